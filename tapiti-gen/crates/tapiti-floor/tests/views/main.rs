//! Tiles, walls, queries and Tiled maps, each held against the floor that it shows.

mod lookup;
mod sight;
mod tiled;
mod tiles;
mod walls;

use std::ops::Range;

use tapiti_gen::{Floor, Objective, Params, Size, Style, generate};

fn with_locks(mut params: Params) -> Params {
    params.progression.keys = 2;
    params.progression.switches = 1;
    params.progression.objectives = vec![Objective::Prize];
    params
}

/// Plain, rich and roguelike, with locks.
fn styles() -> [Params; 3] {
    let medium = |style| Params::new(Size::Medium, style);
    [medium(Style::Plain), medium(Style::Rich), Params::roguelike(80, 50)].map(with_locks)
}

/// Rich floors full of junctions and diagonals, in corridors of odd and extreme dimensions.
fn odd_gauges() -> impl Iterator<Item = Params> {
    [(2, 1), (6, 1), (10, 7), (22, 3), (32, 4), (14, 30), (48, 16)].into_iter().map(
        |(width, clearance)| {
            let mut params = with_locks(Params::new(Size::Medium, Style::Rich));
            let corridors = &mut params.corridors;
            (corridors.width, corridors.clearance) = (width, clearance);
            (corridors.exit, corridors.min_segment) = (width, width);
            params.routes.diagonal_cost = -1.0;
            params.routes.weights.t = 20.0;
            params.topology.cycle_density = 0.8;
            params
        },
    )
}

fn floors(params: &Params, seeds: Range<u64>) -> impl Iterator<Item = Floor> {
    seeds.map(|seed| generate(params, seed).unwrap())
}

/// Some floors of each style and of each odd gauge.
fn assortment(each: u64) -> impl Iterator<Item = Floor> {
    let all = styles().into_iter().chain(odd_gauges());
    all.flat_map(move |params| floors(&params, 0..each).collect::<Vec<_>>())
}
