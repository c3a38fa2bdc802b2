//! Walk a dungeon with the arrow keys, collecting keys to open its locks, and find the stairs.
//!
//! `cargo run --release --features games --example walk`

use macroquad::prelude::*;
use tapiti_gen::{Floor, Item, Params, Region, Size, Style};

const STEP_SECONDS: f64 = 0.06;
const STEPS: [(KeyCode, [i32; 2]); 4] = [
    (KeyCode::Left, [-1, 0]),
    (KeyCode::Right, [1, 0]),
    (KeyCode::Up, [0, -1]),
    (KeyCode::Down, [0, 1]),
];

#[macroquad::main("Find the stairs")]
async fn main() {
    let mut params = Params::new(Size::Small, Style::Rich);
    (params.progression.keys, params.stairs.min_hops) = (2, 5);
    // Tiles leave furniture out, so it would not stop the player.
    params.content.furniture = false;
    for seed in 1.. {
        let Ok(floor) = tapiti_gen::generate(&params, seed) else { continue };
        if !play(&floor).await.expect("a generated floor has every view") {
            break;
        }
    }
}

/// Says whether the player reached the stairs.
async fn play(floor: &Floor) -> Result<bool, tapiti_gen::ViewError> {
    let (tiles, walls, mesh) = (floor.tiles()?, floor.walls()?, floor.mesh()?);
    let (doorways, size) = (floor.doorways(), floor.bounds().size().as_vec2());
    let middle = |id| floor.room(id).expect("the id is this floor's").center();
    let mut player = tiles.position_of(middle(floor.start()));
    let (mut held, mut next_step) = (Vec::new(), 0.0);

    while player != tiles.position_of(middle(floor.stairs())) {
        if is_key_pressed(KeyCode::Escape) {
            return Ok(false);
        }
        let is_due = get_time() >= next_step;
        for (key, step) in STEPS {
            if is_key_pressed(key) || (is_due && is_key_down(key)) {
                next_step = get_time() + STEP_SECONDS;
                let ahead = player + tapiti_gen::IVec2::from(step);
                if tiles.get(ahead).is_open_to(&held) {
                    player = ahead;
                }
            }
        }
        let here = tiles.get(player).region();
        for (item, room) in floor.items() {
            if here == Some(room.into()) && !held.contains(&item) {
                held.push(item);
            }
        }

        let scale = (screen_width() / size.x).min(screen_height() / size.y);
        // Through an array, because macroquad has a glam of its own.
        let at = |point: tapiti_gen::IVec2| Vec2::from(point.as_vec2().to_array()) * scale;
        let line = |[a, b]: [Vec2; 2], width, colour| draw_line(a.x, a.y, b.x, b.y, width, colour);
        let disc = |center: Vec2, radius, colour| draw_circle(center.x, center.y, radius, colour);
        clear_background(Color::from_hex(0x14161E));
        for ([a, b, c], region) in mesh.iter() {
            let shade = if matches!(region, Region::Room(_)) { 0x4A5168 } else { 0x343A4C };
            draw_triangle(at(a), at(b), at(c), Color::from_hex(shade));
        }
        walls.edges().for_each(|edge| line(edge.map(at), 2.0, LIGHTGRAY));
        for doorway in &doorways {
            if let Some(&needed) = doorway.lock().iter().find(|item| !held.contains(item)) {
                line(doorway.segment().map(at), 7.0, colour(needed));
            }
        }
        for (item, room) in floor.items().filter(|(item, _)| !held.contains(item)) {
            disc(at(middle(room)), 8.0, colour(item));
        }
        let stairs = at(middle(floor.stairs()));
        draw_rectangle(stairs.x - 9.0, stairs.y - 9.0, 18.0, 18.0, GREEN);
        disc(at(tiles.center_of(player).as_ivec2()), 6.0, WHITE);
        let status =
            format!("floor {}   keys {}   reach the green stairs", floor.seed(), held.len());
        draw_text(status, 12.0, 20.0, 24.0, WHITE);
        next_frame().await;
    }
    // A key that was pressed in this frame must not count on the next floor too.
    next_frame().await;
    Ok(true)
}

fn colour(item: Item) -> Color {
    if item == Item::Key(0) { GOLD } else { SKYBLUE }
}
