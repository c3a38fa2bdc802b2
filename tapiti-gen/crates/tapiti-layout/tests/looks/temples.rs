//! What makes a temple look planned, as its tiles show it.

use std::collections::BTreeSet;

use tapiti_gen::blueprint::{Blueprint, LinkBy};
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::{Scene, SceneRoom};
use tapiti_gen::{Direction, IVec2, Role};

use crate::{floor_tiles, scene};

fn temple(preset: Preset) -> Design {
    Design::new(Mission::new(preset, 13..=19)).look(LookKind::Temple)
}

fn with_role(scene: &Scene, role: Role) -> &SceneRoom {
    scene.rooms.iter().find(|room| room.role == role).unwrap()
}

/// Twice its middle, so that this is whole.
fn middle(room: &SceneRoom) -> IVec2 {
    floor_tiles(room).reduce(IVec2::min).unwrap() + floor_tiles(room).reduce(IVec2::max).unwrap()
}

/// The percentage of all floor whose mirror image, across the line through a room, is floor too.
fn symmetry(scene: &Scene, room: &SceneRoom) -> usize {
    let tiles =
        BTreeSet::from_iter(scene.rooms.iter().flat_map(floor_tiles).map(|it| it.to_array()));
    let axis = middle(room).x;
    100 * tiles.iter().filter(|&&[x, y]| tiles.contains(&[axis - x, y])).count() / tiles.len()
}

fn assert_has_an_approach(scene: &Scene) {
    let boss = with_role(scene, Role::Boss);
    let doors = scene.doorways.iter().filter(|it| it.room == boss.name);
    let offsets = doors.map(|it| (2 * it.tiles[0] - middle(boss)).signum().to_array());
    assert_eq!(BTreeSet::from_iter(offsets), [[0, -1], [0, 1]].into());
    assert!(middle(with_role(scene, Role::Stairs)).y < middle(boss).y);
}

#[test]
fn the_boss_is_entered_on_the_axis_and_the_wings_mirror_each_other() {
    for preset in [Preset::Quest, Preset::Cycles, Preset::Raid] {
        let scenes = [0, 1, 2, 3, 4].map(|seed| scene(&temple(preset), seed));
        scenes.iter().for_each(assert_has_an_approach);
        let mut shares = scenes.each_ref().map(|it| symmetry(it, with_role(it, Role::Boss)));
        shares.sort();
        assert!(shares[2] >= 80, "{preset}: {shares:?}");
        let rooms = scenes.iter().flat_map(|it| &it.rooms);
        assert!(rooms.filter(|room| room.tags.contains(&"courtyard".into())).count() >= 4);
    }
}

#[test]
fn a_blueprint_with_odd_loops_a_hub_and_a_portal_is_planned_too() {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "hub", "west", "east", "hub", "porch", "lair", "exit"]);
    for chapel in ["a", "b"] {
        flow.door("hub", chapel);
    }
    flow.door("a", "crypt").link(LinkBy::Portal);
    flow.door("gate", "hub").link(LinkBy::Corridor);
    flow.place("lair").role(Role::Boss);
    for seed in 0..3 {
        let scene = scene(&Design::new(flow.clone()).look(LookKind::Temple), seed);
        assert_has_an_approach(&scene);
        assert!(symmetry(&scene, with_role(&scene, Role::Boss)) >= 80);
    }
}

#[test]
fn a_hand_made_arena_turns_to_lie_on_the_axis() {
    let map = "#########\n#.......#\n+..o.o..+\n#.......#\n#########";
    let rooms = RoomSet::new([Template::new("arena", map).tag("boss")]).unwrap();
    let scene = scene(&temple(Preset::Raid).rooms(rooms), 2);
    assert_eq!(with_role(&scene, Role::Boss).template.as_ref().unwrap().turns % 2, 1);
    assert_has_an_approach(&scene);
}

#[test]
fn a_temple_faces_its_entrance() {
    for side in [Direction::North, Direction::East, Direction::South, Direction::West] {
        let scene = scene(&temple(Preset::Raid).entrance(side), 5);
        let to_boss = middle(with_role(&scene, Role::Boss)) - 2 * scene.entrance.unwrap();
        assert_eq!(to_boss.signum(), -side.step());
    }
}

#[test]
fn the_tag_temple_is_only_a_word() {
    let mut flow = Blueprint::new("gate", "shrine");
    flow.door("gate", "shrine");
    flow.place("shrine").tag("temple");
    assert_eq!(scene(&Design::new(flow), 0).rooms[1].tags, ["keep", "temple"]);
}

#[test]
fn one_too_large_to_mirror_gets_a_note() {
    let notes = |rooms| {
        let design = Design::new(Mission::new(Preset::Quest, 30..=rooms)).look(LookKind::Temple);
        tapiti_gen::notes::on_design(&design)
    };
    assert!(notes(64).is_empty());
    assert!(notes(65)[0].to_string().starts_with("a temple of over 64 rooms is not mirrored"));
}
