//! Each way to build a bad floor is refused, with its cause.

use tapiti_gen::build::{Area, FloorBuilder, Gate, ItemKind, LinkDraft, Need, RoomDraft, Rules};
use tapiti_gen::geom::Gauge;
use tapiti_gen::room::Terrain;
use tapiti_gen::{Floor, IVec2, Role, RoomId, Rule};

use crate::samples::named;

const HALL: RoomId = RoomId(0);
const EXIT: RoomId = RoomId(1);

/// Two rooms with a door between them, and space below.
fn pair(hall: impl FnOnce(RoomDraft) -> RoomDraft, gate: Gate) -> FloorBuilder {
    let mut floor = Floor::builder(Rules::tiles(20, 14));
    floor.room(hall(named("hall", [1, 1], [5, 5]).role(Role::Start)));
    floor.room(named("exit", [7, 1], [5, 5]).role(Role::Stairs));
    floor.link(LinkDraft::door(HALL, EXIT, [6, 3]).gate(gate));
    floor
}

fn with_closet(closet: RoomDraft, link: impl FnOnce(RoomId) -> LinkDraft) -> FloorBuilder {
    let mut floor = pair(|hall| hall, Gate::OPEN);
    let closet = floor.room(closet);
    floor.link(link(closet));
    floor
}

#[test]
fn a_soft_lock_is_refused_with_the_way_into_the_trap() {
    let build = |closet_gate: Gate| {
        let mut floor = pair(|hall| hall.item("key"), Gate::OPEN.spends("key"));
        floor.item("key", ItemKind::SmallKey);
        let closet = floor.room(named("closet", [1, 7], [3, 3]));
        floor.link(LinkDraft::door(HALL, closet, [2, 6]).gate(closet_gate));
        floor.build()
    };
    build(Gate::OPEN).unwrap();
    for gate in [Gate::OPEN.spends("key"), Gate::OPEN.one_way()] {
        let error = build(gate).unwrap_err();
        assert_eq!(error.violations()[0].rule(), Rule::Progression);
        let story = error.to_string();
        assert!(story.contains("can get stuck") && story.contains("closet"), "{story}");
        assert_eq!(error.floor().unwrap().validate(), error.violations());
    }
}

#[test]
fn each_fault_is_named() {
    let closet = || named("closet", [1, 7], [3, 3]);
    let portal = |closet| LinkDraft::portal(HALL, closet);
    let hall = |change: fn(RoomDraft) -> RoomDraft| pair(change, Gate::OPEN);
    let mut floors = vec![
        Floor::builder(Rules::tiles(9, 9)),
        Floor::builder(Rules::tiles(0, 9)),
        Floor::builder(Rules::tiles(u32::MAX, u32::MAX)),
        hall(|it| it.role(Role::Empty)),
        hall(|it| it.name("exit")),
        hall(|it| it.center([9, 9])),
        hall(|it| it.center([i32::MAX, i32::MIN])),
        hall(|it| it.marker("torch", [6, 3])),
        hall(|it| it.center([2, 2]).pickup("gem", Some(IVec2::splat(2)), Need::ALWAYS)),
        hall(|it| (0..25).fold(it, |it, _| it.item("coin"))),
        hall(|it| it.terrain(Terrain::CHASM, Area::rect([4, 1], [1, 5]))),
        hall(|it| it.terrain(Terrain::PILLAR, Area::tiles([[5, 3]]))),
        hall(|it| it.terrain(Terrain::RUBBLE, Area::rect([4, 4], [4, 4]))),
        pair(|it| it, Gate::OPEN.requires("bombs")),
        pair(|it| it.item("bombs"), Gate::OPEN.spends("bombs")),
        pair(|it| it.item("star"), Gate::OPEN.requires(Need::count("star", 2))),
        with_closet(named("closet", [4, 4], [2, 6]), portal),
        with_closet(named("closet", [12, 6], [3, 3]), portal),
        with_closet(named("closet", [0, 8], [3, 3]), portal),
        with_closet(named("closet", [18, 8], [9, 3]), portal),
        with_closet(RoomDraft::new(Area::tiles([[2, 8], [3, 9]])), portal),
        with_closet(RoomDraft::new(Area::tiles((0..).map(|x| [x % 9, 9]))), portal),
        with_closet(closet(), |_| LinkDraft::portal(HALL, RoomId(9))),
        with_closet(closet(), |_| LinkDraft::further(EXIT, HALL)),
        with_closet(closet(), |it| LinkDraft::further(HALL, it)),
        with_closet(closet(), |it| LinkDraft::door(HALL, it, [5, 6])),
        with_closet(closet(), |it| LinkDraft::corridor(EXIT, it, [[9, 6], [4, 8]])),
        with_closet(closet(), |it| LinkDraft::corridor(EXIT, it, [[9, 6], [4, 6], [4, 8]])),
        with_closet(closet(), |it| LinkDraft::corridor(EXIT, it, [[9, 6], [i32::MAX, 6]])),
    ];
    let mut crossed = Floor::builder(Rules::routes(500, 500, Gauge::new(32, 16).unwrap()));
    crossed.room(RoomDraft::new(Area::polygon([[0, 0], [90, 90], [90, 0], [0, 120]])));
    floors.push(crossed);
    let mut walled = Floor::builder(Rules::routes(500, 200, Gauge::new(32, 16).unwrap()));
    let moat = Area::rect([160, 16], [24, 160]);
    walled
        .room(named("hall", [16, 16], [208, 160]).role(Role::Start).terrain(Terrain::CHASM, moat));
    walled.room(named("exit", [240, 16], [160, 160]).role(Role::Stairs));
    walled.link(LinkDraft::door(HALL, EXIT, [230, 96]));
    floors.push(walled);

    let errors = floors.into_iter().map(|it| it.build().unwrap_err().violations()[0].to_string());
    insta::assert_snapshot!(errors.collect::<Vec<_>>().join("\n"));
}

#[test]
fn stated_rules_are_kept() {
    let build = |change: fn(&mut Rules)| {
        let mut rules = Rules::tiles(20, 14);
        change(&mut rules);
        let mut floor = Floor::builder(rules);
        floor.room(named("hall", [1, 1], [5, 5]).role(Role::Start).item("coin"));
        floor.room(named("exit", [7, 1], [5, 5]).role(Role::Stairs));
        floor.link(LinkDraft::door(HALL, EXIT, [6, 3]));
        floor.build().err().map(|error| error.violations()[0].rule())
    };
    assert_eq!(build(|_| ()), None);
    assert_eq!(build(|rules| rules.topology.min_hops = 2), Some(Rule::Stairs));
    assert_eq!(build(|rules| rules.stairs_doors = Some(0)), Some(Rule::Stairs));
    assert_eq!(build(|rules| rules.topology.cycles = Some(1)), Some(Rule::Topology));
    assert_eq!(build(|rules| rules.needs_every_item = true), Some(Rule::Progression));
}
