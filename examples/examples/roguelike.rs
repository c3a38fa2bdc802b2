//! Prints a classic map of 80 by 50 tiles, with joined walls, two keys and monsters that get worse
//! with the distance from the start.
//!
//! `cargo run --example roguelike -- 7`

use tapiti_gen::{IVec2, Params, TileKind};

/// By the sides toward which a wall goes on. A game would index its sprite sheet instead.
const WALLS: [char; 16] =
    ['□', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
/// Rats, goblins, orcs and dragons.
const MONSTERS: [char; 4] = ['r', 'g', 'o', 'D'];

fn main() -> anyhow::Result<()> {
    let seed = std::env::args().nth(1).map_or(Ok(7), |text| text.parse())?;
    let mut params = Params::roguelike(80, 50);
    params.progression.keys = 2;
    let floor = tapiti_gen::generate(&params, seed)?;
    let tiles = floor.tiles()?;

    let mut screen = vec![vec![' '; tiles.width() as usize]; tiles.height() as usize];
    let mut draw = |at: IVec2, sign| screen[at.y as usize][at.x as usize] = sign;
    for (at, tile) in tiles.iter() {
        match tile.kind() {
            TileKind::Rock => {}
            TileKind::Wall => draw(at, WALLS[usize::from(tiles.wall_mask(at).lines())]),
            TileKind::Floor => draw(at, '.'),
            TileKind::Door => draw(at, if tile.lock().is_empty() { '+' } else { '=' }),
        }
    }
    draw(tiles.start(), '<');
    draw(tiles.stairs(), '>');
    tiles.items().iter().for_each(|key| draw(key.tile, 'k'));

    let steps = tiles.distances_from(tiles.start());
    for (room, _) in floor.numbered_rooms().filter(|&(room, _)| room != floor.start()) {
        for at in tiles.free_tiles(room, 0).into_iter().take(2) {
            let danger = steps.get(at).unwrap_or(0) as usize / 30;
            draw(at, MONSTERS[danger.min(MONSTERS.len() - 1)]);
        }
    }

    for line in screen {
        println!("{}", String::from_iter(line).trim_end());
    }
    println!("< start   > stairs   + door   = locked door   k key   r g o D monsters");
    Ok(())
}
