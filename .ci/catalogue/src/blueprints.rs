//! The blueprints and hand-made rooms that the catalogue covers.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_gen::Role;
use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind, LinkBy};
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::look::LookKind;

/// Each with its name and how many seeds to take.
pub(crate) fn all() -> Vec<(String, Design, usize)> {
    let free = Design::new(manor()).rooms(rooms(1, false));
    let designs = [
        ("manor", free.clone(), 6),
        ("manor-doors", free.clone().links(LinkBy::Door), 3),
        ("manor-corridors", free.clone().links(LinkBy::Corridor).longest_corridor(12), 3),
        ("manor-fitted", free.clone().fit(56, 40).start_at(3, 3), 3),
        ("manor-among-caverns", free.look(LookKind::Cavern), 3),
        ("manor-wide", Design::new(manor()).rooms(rooms(2, false)), 3),
        ("manor-fixed", Design::new(manor()).rooms(rooms(1, true)), 6),
        ("tree-screens", Design::new(tree(13)).look(LookKind::Screens), 3),
        ("lattice-fixed", Design::new(lattice(5)).rooms(rooms(1, true)), 2),
        ("tree", Design::new(tree(121)).rooms(rooms(1, false)), 1),
    ];
    designs.into_iter().map(|(name, design, seeds)| (name.into(), design, seeds)).collect()
}

fn manor() -> Blueprint {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "yard", "hall", "gallery", "chapel", "yard"]);
    flow.one_way_loop("hall", ["cellar", "crypt", "well"]);
    flow.wing("gallery", ["study", "vault"]).room("rich");
    flow.wing("chapel", ["vestry"]).chance(0.5);
    flow.item("key", ItemKind::SmallKey, "crypt");
    flow.door("yard", "lair").between(1..=3).gate(Gate::OPEN.spends("key"));
    flow.place("lair").role(Role::Boss);
    flow.door("lair", "exit");
    flow.door("vault", "gate").link(LinkBy::Portal).gate(Gate::OPEN.shortcut());
    flow
}

fn lattice(side: u32) -> Blueprint {
    let mut flow = Blueprint::new("0 0", "1 1");
    for line in 0..side {
        flow.chain((0..side).map(|at| format!("{line} {at}")));
        flow.chain((0..side).map(|at| format!("{at} {line}")));
    }
    flow
}

/// Three branches at each room, which is too bushy for the first attempts.
fn tree(places: u32) -> Blueprint {
    let mut flow = Blueprint::new("0", "1");
    for place in 1..places {
        flow.door(&format!("{}", (place - 1) / 3), &format!("{place}"));
    }
    flow
}

fn rooms(door_width: u32, has_fixed_doors: bool) -> RoomSet {
    let room = |name: &str, rows: &[&str]| {
        let map = rows.join("\n");
        Template::new(name, if has_fixed_doors { map } else { map.replace('+', "#") })
    };
    let cell = ["###+###", "#.....#", "+.....#", "#.....+", "#.....#", "##+####"];
    let hall = ["####+#####", "#........#", "+..o..o..+", "#........#", "#........#", "######+###"];
    let nook = ["##+##", "#...#", "#...####", "#......+", "+......#", "########"];
    let vault = ["###+###", "#.....#", "#..C..#", "#.....#", "#######"];
    let rooms = [
        room("cell", &cell).weight(2.5),
        room("hall", &hall).mirror(false),
        room("nook", &nook).most(3),
        room("vault", &vault).tag("rich").marker('C', "chest").turn(false),
    ];
    RoomSet::with_widths(rooms, door_width, door_width + 1).unwrap()
}
