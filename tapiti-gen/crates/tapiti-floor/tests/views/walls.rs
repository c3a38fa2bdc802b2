use std::collections::BTreeSet;

use tapiti_gen::{Floor, IVec2, Region};

use crate::{assortment, floors, odd_gauges, styles};

fn doubled_area(ring: &[IVec2]) -> i64 {
    let after = ring.iter().cycle().skip(1);
    let cross = |(a, b): (&IVec2, &IVec2)| {
        i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
    };
    ring.iter().zip(after).map(cross).sum()
}

/// From the stored outlines: arms overlap in a quarter of the junction for each right angle.
fn area_of_parts(floor: &Floor) -> f64 {
    let rooms = floor.rooms().iter().map(|room| room.outline().area());
    let mut area: f64 = rooms.chain(floor.corridors().iter().map(|it| it.outline().area())).sum();
    for junction in floor.junctions() {
        let mouths = floor.corridors().iter().flat_map(|it| it.route().unwrap().ends());
        let arms: Vec<_> = mouths.filter(|it| it.position() == junction.position()).collect();
        let half =
            arms[0].direction().step() * floor.gauge().half_width(arms[0].direction()) as i32;
        area -= f64::from(half.length_squared() * if arms.len() == 3 { 2 } else { 4 });
    }
    area
}

fn assert_walls_and_mesh(floor: &Floor) {
    let name = format!("seed {}, {:?}", floor.seed(), floor.params().unwrap().corridors);
    let (walls, mesh) = (floor.walls().expect(&name), floor.mesh().expect(&name));
    assert_eq!(walls.holes().len(), floor.graph().cycle_count() as usize, "{name}");
    assert!(doubled_area(walls.boundary()) > 0 && walls.holes().all(|it| doubled_area(it) < 0));
    assert_eq!(walls.area(), area_of_parts(floor), "{name}");

    let areas = mesh.iter().map(|(corners, _)| doubled_area(&corners));
    assert!(areas.clone().all(|area| area > 0), "{name}");
    assert_eq!(areas.sum::<i64>() as f64 / 2.0, walls.area(), "{name}");

    // With a crack or a corner in the middle of an edge, the count of holes would be off.
    let edges = mesh.triangles().iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
    let edges: BTreeSet<_> = edges.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    let (vertices, faces) = (mesh.vertices().len(), mesh.triangles().len());
    assert_eq!(edges.len() + 1, vertices + faces + walls.holes().len(), "{name}");

    for (corners, region) in mesh.iter() {
        let outline = match region {
            Region::Room(room) => floor.rooms()[room.index()].outline(),
            Region::Corridor(corridor) => floor.corridors()[corridor.index()].outline(),
        };
        assert!(corners.iter().all(|&corner| outline.contains(corner)), "{name}");
    }
}

#[test]
fn the_outline_has_a_hole_for_each_cycle_and_the_area_of_the_triangles() {
    assortment(15).for_each(|floor| assert_walls_and_mesh(&floor));
}

#[test]
#[ignore = "a slow sweep"]
fn the_outlines_of_a_thousand_seeds() {
    for params in styles().into_iter().chain(odd_gauges()) {
        floors(&params, 0..1000).for_each(|floor| assert_walls_and_mesh(&floor));
    }
}

#[test]
fn the_outline_is_canonical() {
    let reading = |corner: &IVec2| (corner.y, corner.x);
    for walls in assortment(3).map(|floor| floor.walls().unwrap()) {
        assert!(walls.rings().is_sorted_by_key(|ring| reading(&ring[0])));
        for ring in walls.rings() {
            assert_eq!(ring.iter().map(reading).min(), Some(reading(&ring[0])));
            let turn =
                |i: usize| doubled_area(&[0, 1, 2].map(|step| ring[(i + step) % ring.len()]));
            assert!((0..ring.len()).all(|i| turn(i) != 0));
        }
    }
}
