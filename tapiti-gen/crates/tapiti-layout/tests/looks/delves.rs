//! Rooms that are spread over the map, and the lakes and chasms between them.

use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Floor, IVec2, Role, Room, RoomId};

use crate::{fill, scene};

fn delve(look: impl Into<Look>) -> Design {
    Design::new(Mission::new(Preset::Delve, 8..=14)).look(look).fit(80, 43)
}

/// The rooms whose tiles touch, with the terrain that parts them.
fn confluences(floor: &Floor) -> Vec<([RoomId; 2], String)> {
    let tiles = floor.tiles().unwrap();
    let pairs = tiles.iter().flat_map(|(at, _)| [[at, at + IVec2::X], [at, at + IVec2::Y]]);
    let confluence = |pair: [IVec2; 2]| {
        let [a, b] = pair.map(|it| tiles.get(it));
        let rooms = [a.owner()?.room()?, b.owner()?.room()?];
        let blocked = if a.is_walkable() { b } else { a };
        (rooms[0] != rooms[1]).then(|| (rooms, blocked.terrain().unwrap().name().into()))
    };
    pairs.filter_map(confluence).collect()
}

#[test]
fn a_delve_fills_its_map_and_ends_at_the_far_side() {
    for (kind, seed) in [LookKind::Keep, LookKind::Cavern].into_iter().cycle().zip(0..12) {
        let scene = scene(&delve(kind), seed);
        assert!(fill(&scene) >= 30, "{kind} {seed}: {}", fill(&scene));
        assert!(scene.start.x.abs_diff(scene.stairs.x) >= 30, "{kind} {seed}");
    }
}

#[test]
fn lakes_and_chasms_run_on_but_past_no_gate_and_no_boss() {
    let mut mission = Mission::new(Preset::Delve, 16..=20);
    (mission.kept_items, mission.boss) = (1..=1, true);
    let mut met = Vec::new();
    for seed in 0..8 {
        let floor = Design::new(mission.clone()).look(LookKind::Cavern).generate(seed).unwrap();
        for (rooms, terrain) in confluences(&floor) {
            let [a, b] = rooms.map(|it| floor.room(it).unwrap());
            let is_plain =
                |it: &Room| it.role() != Role::Boss && !it.tags().contains(&"secret".into());
            let side = |it: &Room| (it.zone().to_vec(), it.difficulty() == Some(100));
            assert!(side(a) == side(b) && is_plain(a) && is_plain(b), "{seed}");
            met.push(terrain);
        }
    }
    assert!(met.contains(&"deep_water".into()) && met.contains(&"chasm".into()));
}

#[test]
fn terrain_that_an_item_crosses_stays_in_its_chambers() {
    let mut mission = Mission::new(Preset::Delve, 14..=18).crosses("hookshot", "chasm");
    mission.kept_items = 1..=1;
    let design = Design::new(mission).look(LookKind::Cavern);
    let met = Vec::from_iter((0..6).flat_map(|seed| confluences(&design.generate(seed).unwrap())));
    assert!(!met.is_empty() && met.iter().all(|(_, terrain)| terrain == "deep_water"));
}

#[test]
fn a_bare_cavern_has_none() {
    let floor = delve(Look::new(LookKind::Cavern).bare()).generate(2).unwrap();
    assert_eq!(confluences(&floor), []);
}
