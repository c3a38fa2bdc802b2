//! Fly today's cave against your ghost. Hold space or the mouse button to climb.
//!
//! `cargo run --release --features games --example fly`

use macroquad::prelude::*;
use tunl_cave::{Cave, CoinKind, Day, Edition, Ghost, Object, ObjectKind, Run, Shape, Viewport};
use tunl_cave::{HEIGHT, SHIP_RADIUS, TICK_SECONDS};

const GHOST_FILE: &str = "out/best.ghost";
/// Keeps the tap that came too late from starting the next run.
const RESTART_SECONDS: f64 = 0.5;
const ROCK: Color = Color::from_hex(0x2A3560);

fn window() -> Conf {
    let window_title = "Today's cave".into();
    Conf { window_title, window_width: 1195, window_height: 550, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let today = Day::today().expect("the clock is set");
    let cave = Cave::daily(today).with_edition(Edition::Two);
    let saved = std::fs::read(GHOST_FILE).ok().and_then(|bytes| Ghost::from_bytes(&bytes).ok());
    let mut best = saved.filter(|ghost| ghost.cave() == &cave);
    let (mut run, mut is_flying) = (Run::new(&cave), false);
    // The real time that no step has used yet.
    let mut lag = RESTART_SECONDS;

    while !is_key_pressed(KeyCode::Escape) {
        let pressed = is_key_pressed(KeyCode::Space) || is_mouse_button_pressed(MouseButton::Left);
        if pressed && !is_flying && lag >= RESTART_SECONDS {
            (run, is_flying, lag) = (Run::new(&cave), true, 0.0);
        }
        lag += f64::from(get_frame_time().min(0.1));
        while is_flying && lag >= TICK_SECONDS {
            run.step(is_key_down(KeyCode::Space) || is_mouse_button_down(MouseButton::Left));
            lag -= TICK_SECONDS;
        }
        is_flying &= run.ending().is_none();
        if !is_flying && run.score() > best.as_ref().map_or(0, Ghost::score) {
            best = Some(run.ghost().clone());
            let save = |()| std::fs::write(GHOST_FILE, run.ghost().to_bytes());
            if let Err(error) = std::fs::create_dir_all("out").and_then(save) {
                eprintln!("cannot save {GHOST_FILE}: {error}");
            }
        }

        draw(&run, best.as_ref());
        let record = best.as_ref().map_or(0, Ghost::score);
        draw_text(format!("{today}   score {}   best {record}", run.score()), 20., 36., 32., WHITE);
        if !is_flying {
            let ending = run.ending().map_or(String::new(), |ending| format!("You {ending}. "));
            draw_text(format!("{ending}Hold space to climb."), 20., 72., 32., GOLD);
        }
        next_frame().await;
    }
}

fn draw(run: &Run, ghost: Option<&Ghost>) {
    let ship = run.position();
    let view = Viewport::fixed([screen_width(), screen_height()], ship.x);
    // Through an array, because macroquad has a glam of its own.
    let at = |point: [f64; 2]| Vec2::from(view.to_screen(point).to_array());
    let fill = |shape, colour| match shape {
        Shape::Triangle([a, b, c]) => {
            draw_triangle(at(a.into()), at(b.into()), at(c.into()), colour);
        }
        Shape::Circle { center, radius } => {
            let center = at(center.into());
            draw_circle(center.x, center.y, radius as f32 * view.scale(), colour);
        }
    };

    clear_background(Color::from_hex(0x071522));
    for object in run.objects(view.object_range()) {
        fill(object.shape(ship.x), colour(&object));
        if let Some(shot) = object.shot(ship.x) {
            fill(shot, ORANGE);
        }
    }
    for x in view.columns() {
        let (left, walls) = (at([x, 0.0]), run.bounds(x));
        draw_rectangle(left.x, left.y, 1.0, walls.top as f32 * view.scale(), ROCK);
        let (floor, depth) = (at([x, walls.bottom]), (HEIGHT - walls.bottom) as f32);
        draw_rectangle(floor.x, floor.y, 1.0, depth * view.scale(), ROCK);
    }
    let ship_at = |y| Shape::Circle { center: ship.with_y(y), radius: SHIP_RADIUS };
    if let Some(y) = ghost.and_then(|ghost| ghost.y_at(ship.x)) {
        fill(ship_at(y), WHITE.with_alpha(0.3));
    }
    fill(ship_at(ship.y), if run.ending().is_some() { RED } else { Color::from_hex(0x5FE0E6) });
    for [corner, opposite] in view.margins() {
        let size = opposite - corner;
        draw_rectangle(corner.x, corner.y, size.x, size.y, BLACK);
    }
}

fn colour(object: &Object) -> Color {
    match (object.kind(), object.coin_kind()) {
        (_, Some(CoinKind::Slow)) => SKYBLUE,
        (_, Some(_)) => GOLD,
        (ObjectKind::Mine, _) => RED,
        (ObjectKind::Cannon, _) => ORANGE,
        _ => ROCK,
    }
}
