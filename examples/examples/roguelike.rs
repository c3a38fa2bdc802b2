//! Prints a classic map of 80 by 50 tiles, with two keys and a few monsters.
//!
//! `cargo run --example roguelike -- 7`

use tapiti_gen::{Params, RoomId};

fn main() -> anyhow::Result<()> {
    let seed = std::env::args().nth(1).map_or(Ok(7), |text| text.parse())?;
    let mut params = Params::roguelike(80, 50);
    params.progression.keys = 2;
    let floor = tapiti_gen::generate(&params, seed)?;
    let (tiles, lookup) = (floor.tiles()?, floor.lookup()?);

    let text = tiles.to_string();
    let mut screen: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    for room in (0..floor.rooms().len() as u32).map(RoomId) {
        // The deeper the room, the more monsters.
        let monsters = lookup.depth(room).unwrap_or(0).div_ceil(3) as usize;
        for point in lookup.spawn_points(room, tiles.tile_size() / 2, 0).take(monsters) {
            let at = tiles.position_of(point);
            let sign = &mut screen[at.y as usize][at.x as usize];
            if *sign == '.' {
                *sign = 'M';
            }
        }
    }
    for line in screen {
        println!("{}", String::from_iter(line));
    }
    println!("< start   > stairs   + door   a key   A its door   M monster");
    Ok(())
}
