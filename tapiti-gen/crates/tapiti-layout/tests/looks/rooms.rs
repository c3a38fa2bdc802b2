//! What each look promises of its rooms, and what its numbers do.

use std::collections::BTreeSet;

use tapiti_gen::IVec2;
use tapiti_gen::blueprint::{Blueprint, ItemKind, LinkBy};
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::Scene;

use crate::{design, fill, floor_tiles, has_a_grand_boss, roguelike, scene, sign};

fn small(look: Look) -> Design {
    Design::new(Mission::new(Preset::Quest, 10..=12)).look(look)
}

fn look_with(kind: LookKind, change: impl FnOnce(&mut Look)) -> Look {
    let mut look = Look::new(kind);
    change(&mut look);
    look
}

#[test]
fn every_mission_works_in_every_look() {
    for &kind in LookKind::ALL {
        let scenes = Vec::from_iter(Preset::ALL.iter().map(|&it| scene(&design(it, kind), 1)));
        assert!(scenes.iter().any(|it| fill(it) >= 40), "{kind}");
        assert!(scenes.iter().all(has_a_grand_boss) || kind == LookKind::Screens, "{kind}");
        assert!(scenes.iter().flat_map(|it| &it.rooms).all(|room| room.tags[0] == kind.name()));
    }
}

#[test]
fn the_start_may_be_any_tile_of_a_given_map() {
    for &kind in LookKind::ALL {
        for (seed, [x, y]) in (0..).zip([[9, 35], [1, 1], [78, 41], [40, 1]]) {
            let scene = scene(&roguelike(Preset::Cycles, kind).start_at(x, y), seed);
            assert_eq!((scene.width, scene.height), (80, 43));
            assert_eq!(scene.start.as_uvec2().to_array(), [x, y]);
        }
    }
}

#[test]
fn screens_lie_on_their_cells_with_doors_in_the_middle_of_walls() {
    let pitch = IVec2::new(12, 8);
    let scene = scene(&design(Preset::Quest, Look::new(LookKind::Screens).bare()), 3);
    let mut cells = BTreeSet::new();
    for room in &scene.rooms {
        let covered = BTreeSet::from_iter(floor_tiles(room).map(|it| (it / pitch).to_array()));
        assert_eq!(covered, room.cells.iter().map(IVec2::to_array).collect());
        assert!(covered.into_iter().all(|cell| cells.insert(cell)));
    }
    assert!(cells.len() > scene.rooms.len());
    for tile in scene.doorways.iter().flat_map(|doorway| &doorway.tiles) {
        assert!(matches!((tile % pitch).to_array(), [0, 4] | [6, 0]), "{tile}");
    }
}

#[test]
fn a_loop_that_no_lattice_holds_gets_a_passage_or_larger_screens() {
    let mut flow = Blueprint::new("a", "d");
    flow.chain(["a", "b", "c", "a", "d"]);
    for seed in 0..4 {
        let scene = scene(&Design::new(flow.clone()).look(LookKind::Screens), seed);
        assert_eq!(scene.doors.len(), 4);
        assert!(scene.rooms.iter().all(|room| !room.cells.is_empty()));
    }
}

#[test]
fn pillars_in_a_keep_are_symmetric_about_an_axis_of_their_room() {
    let look =
        look_with(LookKind::Keep, |it| (it.water, it.chasms, it.furnishing) = (0.0, 0.0, 1.0));
    let scene = scene(&design(Preset::Raid, look), 2);
    let mut pillars = 0;
    for room in &scene.rooms {
        let min = floor_tiles(room).reduce(IVec2::min).unwrap();
        let max = floor_tiles(room).reduce(IVec2::max).unwrap();
        let floor = Vec::from_iter(floor_tiles(room));
        let mirrors = |axis: IVec2| {
            floor.iter().all(|&it| floor.contains(&(it + (min + max - 2 * it) * axis)))
        };
        assert!(mirrors(IVec2::X) || mirrors(IVec2::Y), "{}", room.name);
        pillars += floor.iter().filter(|&&it| sign(&scene, it + IVec2::X) == b'o').count();
    }
    assert!(pillars > 20);
}

/// The percentage of the walls that face north which are in straight runs of five tiles or more.
fn straight_walls(scene: &Scene) -> usize {
    let is_wall =
        |tile: IVec2| sign(scene, tile) == b'#' && b".o".contains(&sign(scene, tile + IVec2::Y));
    let rows = (0..scene.height as i32)
        .map(|y| Vec::from_iter((0..scene.width as i32).map(|x| is_wall(IVec2::new(x, y)))));
    let runs =
        Vec::from_iter(rows.flat_map(|row| Vec::from_iter(row.split(|it| !it).map(<[_]>::len))));
    100 * runs.iter().filter(|&&run| run >= 5).sum::<usize>() / runs.iter().sum::<usize>()
}

#[test]
fn a_cavern_has_few_straight_walls_and_a_keep_many() {
    let [keep, cavern] = [LookKind::Keep, LookKind::Cavern]
        .map(|it| straight_walls(&scene(&design(Preset::Quest, it), 4)));
    assert!(keep > 45 && cavern < 25, "{keep} {cavern}");
}

#[test]
fn terrain_follows_its_numbers_and_moves_no_wall() {
    for &kind in LookKind::ALL {
        let bare = scene(&small(Look::new(kind).bare()), 5);
        let wet = scene(&small(look_with(kind, |it| (it.water, it.chasms) = (1.0, 0.0))), 5);
        assert!(bare.terrain.iter().all(|terrain| terrain.walkable), "{kind}");
        assert!(wet.terrain.iter().any(|terrain| terrain.name == "deep_water"), "{kind}");
        assert!(wet.terrain.iter().all(|terrain| terrain.name != "chasm"), "{kind}");
        assert_eq!(bare.tiles, Vec::from_iter(wet.tiles.iter().map(|row| row.replace('o', "."))));
    }
}

#[test]
fn a_walker_as_wide_as_the_corridors_gets_everywhere() {
    for (&kind, width) in LookKind::ALL.iter().flat_map(|kind| [(kind, 2), (kind, 3)]) {
        let scene = scene(&small(look_with(kind, |it| it.corridor_width = width as u32)), 6);
        let body = |corner: IVec2| {
            (0..width * width).map(move |it| corner + IVec2::new(it % width, it / width))
        };
        let fits = |corner: IVec2| body(corner).all(|tile| b".+".contains(&sign(&scene, tile)));
        let door = scene.doorways[0].tiles[0];
        let mut next = Vec::from_iter(body(door - width + 1).find(|&it| fits(it)));
        let mut reached = BTreeSet::new();
        while let Some(corner) = next.pop() {
            if fits(corner) && reached.insert(corner.to_array()) {
                next.extend([IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|side| corner + side));
            }
        }
        for room in &scene.rooms {
            let is_entered = floor_tiles(room).any(|tile| reached.contains(&tile.to_array()));
            assert!(is_entered, "{kind}, {width} wide: {}", room.name);
        }
    }
}

#[test]
fn rooms_grow_to_hold_their_doors_and_items() {
    let mut flow = Blueprint::new("hub", "exit");
    flow.door("hub", "exit").link(LinkBy::Portal);
    for spoke in 0..9 {
        flow.door("hub", &format!("spoke {spoke}"));
    }
    for coin in 0..40 {
        flow.item(&format!("coin {coin}"), ItemKind::Key, "spoke 0");
    }
    for &kind in LookKind::ALL {
        let look = look_with(kind, |it| it.room_size = 3..=3);
        assert_eq!(scene(&Design::new(flow.clone()).look(look), 0).items.len(), 40);
    }
}

#[test]
fn numbers_out_of_range_are_named() {
    let refusal = |change: fn(&mut Look)| {
        small(look_with(LookKind::Keep, change)).generate(0).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|it| it.room_size = 2..=9),
        "look.room_size is 2..9, but must lie within 3..64, the least first"
    );
    assert_eq!(
        refusal(|it| it.corridor_width = 0),
        "look.corridor_width is 0, but must be from 1 to 4"
    );
    assert_eq!(refusal(|it| it.water = f64::NAN), "look.water is NaN, but must be from 0 to 1");
}
