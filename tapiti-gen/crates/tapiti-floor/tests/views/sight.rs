//! Sight and cut ways, each against a slow twin.

use std::collections::BTreeSet;

use tapiti_gen::build::{Area, LinkDraft, RoomDraft, Rules};
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::room::{Footing, Terrain};
use tapiti_gen::{Floor, IVec2, Role, Stream, TileKind, Tiles};

/// Two rooms and a door, with fog strewn over the first.
fn foggy(seed: u64) -> Tiles {
    let mut dice = Stream::new(seed, 0);
    let mut hall = RoomDraft::new(Area::rect([1, 1], [13, 11])).role(Role::Start);
    for _ in 0..6 + 5 * seed {
        let tile = Area::rect([dice.between(1, 13), dice.between(1, 11)], [1, 1]);
        hall = hall.terrain(Terrain::new("fog", Footing::Walkable).opaque(), tile);
    }
    let mut floor = Floor::builder(Rules::tiles(20, 13));
    let hall = floor.room(hall);
    let exit = floor.room(RoomDraft::new(Area::rect([15, 3], [4, 7])).role(Role::Stairs));
    floor.link(LinkDraft::door(hall, exit, [14, 6]));
    floor.build().unwrap().tiles().unwrap()
}

/// Follows a ray in real numbers, aimed a little to one side of a tile's middle.
fn ray_is_clear(from: IVec2, to: IVec2, aside: f64, is_opaque: impl Fn(IVec2) -> bool) -> bool {
    let (span, steps) = ((to - from).as_dvec2(), (to - from).abs().max_element());
    let minor = if span.x.abs() >= span.y.abs() { IVec2::Y } else { IVec2::X };
    let aim = span + minor.as_dvec2() * aside;
    let tile = |step| from + (aim * f64::from(step) / f64::from(steps)).round().as_ivec2();
    (1..steps).all(|step| !is_opaque(tile(step)))
}

#[test]
fn sight_agrees_with_rays_both_ways_and_with_the_field_of_view() {
    let (mut seen, mut unseen) = (0, 0);
    for seed in 0..4 {
        let (tiles, is_shut) = (foggy(seed), |_| seed % 2 == 0);
        let is_opaque = |at: IVec2| {
            let tile = tiles.get(at);
            tile.is_solid()
                || tile.terrain().is_some()
                || tile.kind() == TileKind::Door && is_shut(at)
        };
        for (from, _) in tiles.iter().filter(|(_, tile)| tile.is_walkable()) {
            let view = tiles.field_of_view(from, u32::MAX, is_shut);
            for (to, _) in tiles.iter() {
                let is_clear = |aside| ray_is_clear(from, to, aside, is_opaque);
                let sees = is_clear(-1e-6) || is_clear(1e-6);
                assert_eq!(tiles.sees(from, to, is_shut), sees, "{seed}: {from} to {to}");
                assert_eq!(tiles.sees(to, from, is_shut), sees, "{seed}: {to} to {from}");
                assert!(view.contains(&to) == sees || is_opaque(to) && !sees, "{from} to {to}");
                *if sees { &mut seen } else { &mut unseen } += 1;
            }
        }
    }
    assert!(seen > 30_000 && unseen > 30_000, "{seen} {unseen}");
}

#[test]
fn a_view_has_every_wall_of_a_room_and_ends_at_its_radius() {
    let (tiles, corner) = (foggy(0), IVec2::new(18, 3));
    let view = tiles.field_of_view(corner, 20, |_| true);
    assert_eq!(view.len(), 6 * 9);
    assert!(view.iter().all(|tile| (14..=19).contains(&tile.x) && (2..=10).contains(&tile.y)));
    assert!(tiles.field_of_view(IVec2::new(16, 6), 20, |_| false).iter().any(|tile| tile.x < 14));
    assert_eq!(tiles.field_of_view(corner, 0, |_| true), [corner]);
    assert_eq!(tiles.field_of_view(corner, 1, |_| true).len(), 9);
    assert!(tiles.field_of_view(IVec2::MIN, 9, |_| true).is_empty());
    assert!(!tiles.sees(IVec2::MIN, IVec2::MAX, |_| false) && !tiles.cuts_way(IVec2::MAX));
}

#[test]
fn a_tile_that_cuts_no_way_leaves_all_others_in_reach() {
    let design = Design::new(Mission::new(Preset::Cycles, 8..=8)).look(LookKind::Cavern);
    let tiles = design.generate(1).unwrap().tiles().unwrap();
    let ground = Vec::from_iter(tiles.iter().filter(|it| it.1.is_walkable()).map(|it| it.0));
    let mut verdicts = BTreeSet::new();
    let items = tiles.items().iter().map(|item| item.tile).chain([tiles.start(), tiles.stairs()]);
    let taken = Vec::from_iter(items.chain(tiles.portals().iter().flatten().copied()));
    let is_vacant = |&&tile: &&IVec2| {
        tiles.get(tile).is_walkable() && !tiles.is_obstructed(tile) && !taken.contains(&tile)
    };
    for &blocked in ground.iter().filter(is_vacant) {
        let steps = tiles.distances([tiles.start()], |_, to| to != blocked);
        let parts = ground.iter().any(|&tile| tile != blocked && steps.get(tile).is_none());
        verdicts.insert((parts, tiles.cuts_way(blocked)));
    }
    // A way round a loop of rooms does not count.
    assert_eq!(verdicts, [(false, false), (false, true), (true, true)].into());
    assert!(tiles.cuts_way(tiles.stairs()));
}
