//! A test that pins a seed, so that a game learns at once if its first level ever changes.
//!
//! `cargo test --example snapshot`

use tapiti_gen::{Floor, Params};

fn first_level() -> Floor {
    let mut params = Params::roguelike(44, 20);
    params.progression.keys = 1;
    tapiti_gen::generate(&params, 7).expect("this seed is known to work")
}

/// What a player would notice: the map, and where a monster waits.
fn describe(floor: &Floor) -> Result<String, tapiti_gen::ViewError> {
    let (tiles, lookup) = (floor.tiles()?, floor.lookup()?);
    let monster = lookup.spawn_points(floor.stairs(), 8, 0).next();
    let (whole, grid) = (floor.fingerprint(), tiles.fingerprint());
    Ok(format!("floor {whole:016x}, tiles {grid:016x}, monster {monster:?}\n{tiles}"))
}

fn main() -> Result<(), tapiti_gen::ViewError> {
    print!("{}", describe(&first_level())?);
    Ok(())
}

#[test]
fn the_first_level_never_changes() {
    insta::assert_snapshot!(describe(&first_level()).unwrap());
}
