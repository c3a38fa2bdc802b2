//! Two floors with one of everything: one of tiles, and one of polygons.

use tapiti_gen::build::{Area, FloorBuilder, Gate, ItemKind, LinkDraft, Need, RoomDraft, Rules};
use tapiti_gen::geom::{Direction, Form, Gauge, Shape};
use tapiti_gen::room::{TemplateCopy, Terrain};
use tapiti_gen::{Floor, IVec2, Role};

pub(crate) fn both() -> [Floor; 2] {
    [keep().build().unwrap(), polygons().build().unwrap()]
}

pub(crate) fn named(name: &str, corner: [i32; 2], size: [u32; 2]) -> RoomDraft {
    RoomDraft::new(Area::rect(corner, size)).name(name)
}

pub(crate) fn keep() -> FloorBuilder {
    let mut floor = Floor::builder(Rules::tiles(40, 22));
    floor.seed(5).item("key", ItemKind::SmallKey).item("lever", ItemKind::Toggle);
    let gate = floor.room(named("gate", [1, 1], [5, 5]).role(Role::Start).center([2, 2]));
    let ring =
        (0..63).map(|i| [7 + i % 9, 1 + i / 9]).filter(|&[x, y]| y != 4 || !(10..13).contains(&x));
    let hall = RoomDraft::new(Area::tiles(ring)).name("hall <&>").tags(["dark"]).item("lever");
    let hall = floor.room(hall.marker("torch", [8, 2]).template(TemplateCopy::new(
        "ring",
        IVec2::new(6, 0),
        false,
        0,
    )));
    let lake = named("lake", [7, 11], [9, 7])
        .terrain(Terrain::DEEP_WATER, Area::rect([7, 13], [9, 3]))
        .terrain(Terrain::BRIDGE, Area::rect([11, 13], [1, 3]))
        .pickup("key", Some(IVec2::new(14, 17)), Need::ALWAYS)
        .item("bombs");
    let lake = floor.room(lake);
    let den = floor.room(named("den", [21, 1], [5, 7]).pickup("gem", None, "bombs").difficulty(40));
    let cell = floor.room(named("cell", [21, 12], [3, 3]).zone(["bombs"]).pattern("gambit"));
    let exit = floor.room(named("exit", [33, 15], [5, 5]).role(Role::Stairs).cells([[2, 1]]));

    floor.link(LinkDraft::portal(den, exit).gate(Gate::OPEN.requires("gem")));
    floor.link(LinkDraft::door(gate, hall, [6, 3]));
    floor.link(LinkDraft::corridor(hall, lake, [[9, 8], [9, 10]]).gate(Gate::OPEN.one_way()));
    floor.link(
        LinkDraft::corridor(lake, gate, [[6, 17], [3, 17], [3, 6]]).gate(Gate::OPEN.shortcut()),
    );
    let wide = (0..10).map(|i| [16 + i / 2, 3 + i % 2]);
    floor.link(LinkDraft::tiles(hall, den, wide).gate(Gate::OPEN.spends("key")).tags(["iron"]));
    floor.link(
        LinkDraft::corridor(den, cell, [[22, 8], [22, 11]]).gate(Gate::OPEN.requires("lever")),
    );
    floor.link(LinkDraft::further(cell, den).gate(Gate::OPEN.one_way()));
    let cracked = Gate::OPEN.requires(Need::any(["bombs", "gem"])).secret();
    floor.link(
        LinkDraft::corridor(lake, cell, [[16, 12], [20, 12]])
            .gate(cracked.back_requires(Need::off("lever")).one_way()),
    );
    floor
}

pub(crate) fn polygons() -> FloorBuilder {
    let mut floor = Floor::builder(Rules::routes(1000, 640, Gauge::new(32, 16).unwrap()));
    floor.item("key", ItemKind::SmallKey);
    let odd = Area::polygon([[32, 32], [224, 32], [224, 224], [120, 250], [32, 160]]);
    let rock = Area::polygon([[60, 60], [110, 70], [80, 120]]);
    let gate = floor.room(RoomDraft::new(odd).role(Role::Start).terrain(Terrain::OBSTACLE, rock));
    let hall =
        floor.room(named("hall", [240, 32], [160, 192]).item("key").marker("chest", [300, 70]));
    let round = Shape::new(Form::Oct { apothem: 96 }, IVec2::new(800, 128), Direction::East);
    let tower = floor.room(RoomDraft::new(round.unwrap()).item("rope"));
    let exit = floor.room(named("exit", [460, 400], [200, 160]).role(Role::Stairs));
    let fork = floor.junction([560, 128]);
    floor.link(LinkDraft::door(gate, hall, [232, 128]));
    floor.link(
        LinkDraft::corridor(hall, fork, [[400, 128], [560, 128]]).gate(Gate::OPEN.spends("key")),
    );
    floor.link(LinkDraft::corridor(fork, tower, [[560, 128], [704, 128]]));
    floor.link(
        LinkDraft::corridor(fork, exit, [[560, 128], [560, 400]])
            .gate(Gate::OPEN.requires("rope").one_way()),
    );
    floor
}
