//! Has polyanya, a navigation crate, find paths on floors' merged outlines.

use std::error::Error;

use polyanya::Triangulation;
use tapiti_gen::{Floor, IVec2, Params, Size, Style, generate};

type Checked = Result<(), Box<dyn Error>>;

const SEEDS: u64 = 50;

fn main() -> Checked {
    for (name, mut params) in [
        ("plain", Params::new(Size::Medium, Style::Plain)),
        ("rich", Params::new(Size::Medium, Style::Rich)),
        ("roguelike", Params::roguelike(80, 50)),
    ] {
        params.progression.keys = 2;
        for seed in 0..SEEDS {
            check_path(&generate(&params, seed)?)?;
        }
        println!("{name}: polyanya crossed {SEEDS} floors");
    }
    Ok(())
}

fn check_path(floor: &Floor) -> Checked {
    // Through arrays, because polyanya has a glam of its own.
    let point = |at: &IVec2| at.as_vec2().to_array();
    let walls = floor.walls()?;
    let boundary: Vec<_> = walls.boundary().iter().map(|at| point(at).into()).collect();
    let mut area = Triangulation::from_outer_edges(&boundary);
    area.add_obstacles(
        walls.holes().map(|hole| hole.iter().map(|at| point(at).into()).collect::<Vec<_>>()),
    );

    let mut ends =
        [floor.start(), floor.stairs()].map(|room| floor.rooms()[room.index()].center().as_vec2());
    let mesh = area.as_navmesh();
    let [from, to] = ends.map(|end| end.to_array());
    let path =
        mesh.path(polyanya::Coords::on_mesh(from.into()), polyanya::Coords::on_mesh(to.into()));
    let path = path.ok_or(format!("no path on seed {}", floor.seed()))?;

    // The path grazes corners, so it may be up to a pixel off the floor.
    let lookup = floor.lookup()?;
    for turn in path.path {
        let next = turn.to_array().into();
        for step in 0..=200 {
            let at = ends[0].lerp(next, step as f32 / 200.0);
            let mut near = (0..9).map(|i| at + (IVec2::new(i % 3, i / 3) - 1).as_vec2());
            assert!(near.any(|it| lookup.region_at(it).is_some()), "{at} on seed {}", floor.seed());
        }
        ends[0] = next;
    }
    assert!(ends[0].distance(ends[1]) < 1.0);
    Ok(())
}
