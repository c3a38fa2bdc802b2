//! A line for each floor that is built or designed, each mission, and each seed from text.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_gen::build::{Area, Gate, ItemKind, LinkDraft, RoomDraft, Rules};
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Placement, Preset, Special};
use tapiti_gen::room::Terrain;
use tapiti_gen::{Error, Floor, Role, parse_seed};

use crate::floors::{SEEDS, line, word};
use crate::{blueprints, hash};

pub(crate) fn lines() -> Vec<String> {
    let mut lines = vec![line("built", "chapel", 0, chapel().and_then(|it| facts(&it)))];
    for (name, design, seeds) in missions().into_iter().chain(blueprints::all()) {
        for &seed in &SEEDS[..seeds] {
            let floor = design.generate(seed);
            lines.push(line("design", &name, seed, floor.and_then(|it| facts(&it))));
        }
    }
    for &kind in LookKind::ALL {
        let campaign = classic(Preset::Cycles, kind).generate_campaign(4, 7);
        let facts = campaign.map(|it| format!("{:016x}", it.fingerprint()));
        lines.push(line("design-campaign", kind.name(), 7, facts));
    }
    for text in ["007", "0xff", "Moria", " moria ", "-5", "龍の巣"] {
        let seeds = (parse_seed(text).unwrap(), tunl_cave::parse_seed(text).unwrap());
        lines.push(format!("text {text:?} floor={:016x} cave={:08x}", seeds.0, seeds.1));
    }
    lines
}

/// On 80 by 43 tiles, which screens would not fit on.
pub(crate) fn classic(preset: Preset, kind: LookKind) -> Design {
    let design = Design::new(Mission::new(preset, 8..=14)).look(kind);
    if kind == LookKind::Screens { design } else { design.fit(80, 43).start_at(9, 35) }
}

/// Each with its name and how many seeds to take.
fn missions() -> Vec<(String, Design, usize)> {
    let mut all = Vec::new();
    for &kind in LookKind::ALL {
        for preset in [Preset::Quest, Preset::Cycles, Preset::Raid] {
            let design = Design::new(Mission::new(preset, Preset::ROOMS)).look(kind);
            all.push((format!("{preset}-{kind}"), design, 6));
            all.push((format!("{preset}-{kind}-small"), classic(preset, kind), 3));
        }
        let mut look = Look::new(kind);
        (look.room_size, look.corridor_width) = (6..=15, 2);
        (look.roughness, look.water, look.chasms, look.furnishing) = (0.9, 0.7, 1.0 / 3.0, 1.0);
        let design = Design::new(Mission::new(Preset::Quest, 20..=24)).look(look);
        all.push((format!("quest-{kind}-tuned"), design, 3));
    }
    let shrine =
        Special::new("shrine").count(1..=2).chance(0.75).at(Placement::DeadEnd).depth(20..=90);
    let mixed = Design::new(Mission::new(Preset::Quest, 60..=70).special(shrine));
    all.push(("mixed".to_string(), mixed.look_for("hookshot", LookKind::Cavern), 3));
    all
}

fn chapel() -> Result<Floor, Error> {
    let mut floor = Floor::builder(Rules::tiles(30, 14));
    floor.seed(7).item("key", ItemKind::SmallKey);
    let porch = RoomDraft::new(Area::rect([1, 3], [5, 5])).role(Role::Start).item("key");
    let nave =
        RoomDraft::new(Area::polygon([[7, 1], [17, 1], [21, 4], [21, 7], [17, 10], [7, 10]]))
            .terrain(Terrain::PILLAR, Area::tiles([[10, 3], [13, 3], [10, 7], [13, 7]]))
            .marker("altar", [18, 5]);
    let vault = RoomDraft::new(Area::rect([24, 3], [5, 6])).role(Role::Stairs);
    let [porch, nave, vault] = [porch, nave, vault].map(|room| floor.room(room));
    floor.link(LinkDraft::door(porch, nave, [6, 5]));
    floor.link(LinkDraft::corridor(nave, vault, [[21, 5], [23, 5]]).gate(Gate::OPEN.spends("key")));
    floor.link(LinkDraft::portal(vault, porch).gate(Gate::OPEN.one_way()));
    Ok(floor.build()?)
}

pub(crate) fn facts(floor: &Floor) -> Result<String, Error> {
    let (tiles, scene) = (floor.tiles()?, floor.scene()?);
    let free = floor.numbered_rooms().flat_map(|(id, _)| tiles.free_tiles(id, 1));
    let steps = tiles.distances_from(tiles.start()).get(tiles.stairs());
    let queries = free.map(word).chain(steps.map(u64::from));

    let text = scene.tiles.iter().chain(scene.rooms.iter().map(|room| &room.name));
    let bytes = text.flat_map(|it| it.bytes()).chain(scene.wall_pieces.concat());
    let doors = scene.doors.iter().chain(&scene.portals).flat_map(|door| &door.tiles);
    let places = (doors.chain(scene.terrain.iter().flat_map(|it| &it.tiles)))
        .chain(scene.items.iter().map(|item| &item.tile))
        .chain(scene.markers.iter().map(|marker| &marker.tile));
    Ok(format!(
        "{:016x} tiles={:016x} queries={:016x} scene={:016x}",
        floor.fingerprint(),
        tiles.fingerprint(),
        hash(queries),
        hash(bytes.map(u64::from).chain(places.copied().map(word))),
    ))
}
