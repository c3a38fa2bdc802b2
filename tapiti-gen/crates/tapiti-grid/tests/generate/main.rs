//! What `generate` promises, seen through the public API.

mod bad_input;
mod campaigns;
mod causes;
mod content;
mod dice;
mod edits;
mod geometry;
mod notes;
mod pinned;
mod sweeps;
mod topology;

use tapiti_gen::{Floor, Params, Size, Style};

fn preset(size: Size, style: Style, change: impl FnOnce(&mut Params)) -> Params {
    let mut params = Params::new(size, style);
    change(&mut params);
    params
}

/// The floors of the first so many seeds, which must all be valid.
fn floors(params: &Params, seeds: u64) -> Vec<Floor> {
    (0..seeds).map(|seed| tapiti_gen::generate(params, seed).unwrap()).collect()
}

/// The sum of something over 20 large floors, after a change to the preset.
fn total(style: Style, change: impl FnOnce(&mut Params), count: impl Fn(&Floor) -> usize) -> usize {
    floors(&preset(Size::Large, style, change), 20).iter().map(count).sum()
}

/// Everything that a player could bump into, furniture aside.
fn walls(floor: &Floor) -> Vec<tapiti_gen::geom::Polygon> {
    let rooms = floor.rooms().iter().map(|room| room.outline());
    rooms.chain(floor.corridors().iter().map(|corridor| corridor.outline())).cloned().collect()
}
