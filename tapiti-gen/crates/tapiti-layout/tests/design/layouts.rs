//! What can be laid out, and what the floors are like.

use std::collections::BTreeSet;
use std::sync::Arc;

use tapiti_gen::Role;
use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind, LinkBy};
use tapiti_gen::design::{Design, Flow, RoomSet};

use crate::samples::{
    cell, checked, drawn, elbow, fixed_rooms, flow, free_rooms, grid, hall, keep, ring, uses,
};

#[test]
fn loops_close_with_each_kind_of_link() {
    for links in [LinkBy::Door, LinkBy::Corridor, LinkBy::Any] {
        let design = Design::new(keep()).rooms(free_rooms()).links(links);
        let floors = BTreeSet::from_iter((0..6).map(|seed| checked(&design, seed).fingerprint()));
        assert_eq!(floors.len(), 6);
    }
}

#[test]
fn rooms_with_fixed_doors_close_loops() {
    let cells = RoomSet::new([cell()]).unwrap();
    for seed in 0..3 {
        checked(&Design::new(keep()).rooms(fixed_rooms()), seed);
        checked(&Design::new(grid(4, 3)).rooms(cells.clone()).links(LinkBy::Door), seed);
        checked(&Design::new(ring(5)).rooms(cells.clone()), seed);
    }
}

/// Two rings with triangles between them: four doors in every room, and no room for any to spare.
fn drum(count: u32) -> Blueprint {
    flow((0..2 * count).flat_map(|i| [1, 2].map(|step| (i, (i + step) % (2 * count)))))
}

#[test]
fn a_graph_too_dense_for_the_search_still_succeeds() {
    let rooms = RoomSet::with_widths([cell()], 1, 2).unwrap();
    checked(&Design::new(drum(5)).rooms(rooms), 0);
}

#[test]
#[ignore = "takes a minute without optimisation"]
fn every_planar_graph_succeeds_on_every_seed() {
    for seed in 0..20 {
        for blueprint in [drum(3), drum(12), grid(9, 9), ring(80), keep()] {
            checked(&Design::new(blueprint.clone()).rooms(free_rooms()), seed);
            checked(&Design::new(blueprint).rooms(fixed_rooms()).links(LinkBy::Corridor), seed);
        }
    }
    checked(&Design::new(grid(40, 25)).rooms(free_rooms()), 0);
}

#[test]
fn doors_and_corridors_have_any_width() {
    for (door, corridor) in [(1, 3), (2, 2), (2, 3), (4, 4)] {
        let rooms = RoomSet::with_widths([hall(7, 7), hall(11, 6)], door, corridor).unwrap();
        for links in [LinkBy::Door, LinkBy::Corridor] {
            checked(&Design::new(keep()).rooms(rooms.clone()).links(links), door.into());
        }
    }
}

#[test]
fn rooms_may_be_tiny_vast_or_thickly_walled() {
    let crossing = drawn("crossing", &["#+#", "+.+", "#+#"]);
    let tower = drawn(
        "tower",
        &["###+###", "###.###", "##...##", "+.....+", "##...##", "###.###", "###+###"],
    );
    let round = drawn("round", &["  ###", " #...#", "#.....#", "#.....#", " #...#", "  ###"]);
    for room in [crossing, tower, round, hall(130, 5)] {
        checked(&Design::new(keep()).rooms(RoomSet::new([room]).unwrap()), 1);
    }
}

#[test]
fn a_floor_keeps_to_its_map_and_its_start_tile() {
    for (seed, [x, y]) in (0..).zip([[1, 1], [9, 28], [58, 30], [30, 15]]) {
        checked(&Design::new(keep()).rooms(free_rooms()).fit(60, 32).start_at(x, y), seed);
    }
    checked(&Design::new(keep()).rooms(free_rooms()).fit(90, 18), 0);
    checked(&Design::new(keep()).rooms(free_rooms()).start_at(3, 40), 0);
}

#[test]
fn corridors_keep_to_their_longest() {
    let design =
        Design::new(ring(3)).rooms(fixed_rooms()).links(LinkBy::Corridor).longest_corridor(6);
    for seed in 0..5 {
        let scene = checked(&design, seed).scene().unwrap();
        let in_rooms: i32 = scene.rooms.iter().flat_map(|room| &room.runs).map(|run| run[2]).sum();
        let floor = scene.tiles.concat().matches('.').count() as i32;
        assert!((3..=18).contains(&(floor - in_rooms)), "{}", scene.tiles.join("\n"));
    }
}

#[test]
fn portals_join_parts_that_lie_apart() {
    let mut blueprint = keep();
    blueprint.door("1", "isle").link(LinkBy::Portal);
    blueprint.chain(["isle", "cove", "reef", "isle"]);
    blueprint.door("reef", "0").link(LinkBy::Portal).gate(Gate::OPEN.one_way());
    let floor = checked(&Design::new(blueprint).rooms(free_rooms()), 3);
    assert_eq!(floor.scene().unwrap().portals.len(), 2);
    checked(&Design::new(keep()).rooms(free_rooms()).links(LinkBy::Portal), 3);
}

#[test]
fn the_blueprints_rules_and_words_reach_the_floor() {
    let mut blueprint = Blueprint::new("gate", "exit");
    blueprint.chain(["gate", "hall", "crypt"]);
    blueprint.door("hall", "lair").gate(Gate::OPEN.spends("key")).tag("iron");
    blueprint.door("lair", "hall").gate(Gate::OPEN.one_way());
    blueprint.door("lair", "exit").gate(Gate::OPEN.secret());
    blueprint.item("key", ItemKind::SmallKey, "crypt");
    blueprint.place("lair").role(Role::Boss).tag("dark").room("arena");
    let rooms = RoomSet::new([hall(4, 4), elbow().tag("arena")]).unwrap();

    let scene = checked(&Design::new(blueprint.clone()).rooms(rooms), 0).scene().unwrap();
    for room in &scene.rooms {
        assert_eq!(room.template.as_ref().unwrap().name == "elbow", room.name == "lair");
        assert_eq!(
            (room.role == Role::Boss, room.tags == ["dark"]),
            (room.name == "lair", room.name == "lair")
        );
    }
    for door in &blueprint.doors {
        let mut doors = scene.level.doors.iter();
        assert!(doors.any(|it| (&it.from, &it.to, &it.gate) == (&door.from, &door.to, &door.gate)));
    }
    assert!(scene.doors.iter().any(|door| door.tags == ["iron"]));
    assert_eq!((scene.items.len(), scene.items[0].room.as_str()), (1, "crypt"));
}

#[test]
fn rooms_are_used_by_their_weights() {
    let rooms =
        RoomSet::new([hall(7, 5).weight(4.0), hall(4, 4).weight(2.0), elbow(), cell().weight(0.0)])
            .unwrap();
    let design = Design::new(keep()).rooms(rooms.clone());
    let mut totals = [0; 4];
    for seed in 0..30 {
        let uses = uses(&design.generate(seed).unwrap(), &rooms);
        totals.iter_mut().zip(uses).for_each(|(total, uses)| *total += uses);
    }
    for (total, weight) in totals.into_iter().zip([4.0, 2.0, 1.0]) {
        let ratio = total as f64 / (30.0 * 15.0) / (weight / 7.0);
        assert!((1.0 / 1.5..1.5).contains(&ratio), "{totals:?}");
    }
    assert_eq!(totals[3], 0);
}

#[test]
fn a_scarce_room_is_kept_for_the_place_that_needs_it() {
    let rooms =
        RoomSet::new([hall(4, 4).most(1).weight(100.0), hall(5, 4).most(2), hall(6, 4).most(3)])
            .unwrap();
    let mut blueprint = flow([(0, 2), (2, 3), (3, 4), (4, 5), (5, 1)]);
    blueprint.place("1").room("hall 4x4");
    let design = Design::new(blueprint).rooms(rooms.clone());
    for seed in 0..8 {
        assert_eq!(uses(&checked(&design, seed), &rooms), [1, 2, 3]);
    }
}

#[test]
fn what_a_seed_gives_never_changes() {
    let design = || Design::new(keep()).rooms(free_rooms());
    let designs = [
        design().links(LinkBy::Door),
        design().links(LinkBy::Corridor),
        design().fit(50, 30).start_at(9, 25),
        design().rooms(fixed_rooms()),
        Design::new(grid(5, 4)).rooms(free_rooms()),
    ];
    let fingerprints =
        designs.map(|it| format!("{:016x}\n", it.generate(7).unwrap().fingerprint()));
    let map = design().generate(7).unwrap().tiles().unwrap().to_string();
    insta::assert_snapshot!(fingerprints.concat() + &map);
}

#[test]
fn floors_are_compact() {
    let design = Design::new(keep()).rooms(free_rooms());
    let tiles: String =
        (0..8).map(|seed| checked(&design, seed).scene().unwrap().tiles.concat()).collect();
    assert!(2 * tiles.matches(' ').count() < tiles.len());
}

#[test]
fn a_design_that_changes_after_it_was_prepared_gives_what_a_new_one_does() {
    let new = |flow: Blueprint| Design::new(flow).rooms(free_rooms());
    let mut design = new(ring(6));
    let before = design.generate(7).unwrap();

    design.links = Some(LinkBy::Corridor);
    let linked = design.generate(7).unwrap();
    assert_eq!(linked, new(ring(6)).links(LinkBy::Corridor).generate(7).unwrap());
    assert_ne!(linked.fingerprint(), before.fingerprint());

    design.links = None;
    let Flow::Blueprint(blueprint) = &mut design.flow else { panic!("it has a blueprint") };
    Arc::make_mut(blueprint).door("0", "pit").gate(Gate::OPEN.one_way());
    assert!(matches!(design.generate(7), Err(tapiti_gen::Error::Blueprint(_))));
}
