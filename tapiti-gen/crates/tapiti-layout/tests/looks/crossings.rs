//! Locks that are built of terrain, judged on the scene's tiles alone.

#![expect(clippy::disallowed_types, reason = "no set is read in order")]

use std::collections::HashSet;

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind, Pickup};
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::Scene;
use tapiti_gen::{Floor, IVec2};

use crate::{scene, sign};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub(crate) fn quest(look: impl Into<Look>) -> Design {
    let mut mission = Mission::new(Preset::Quest, 20..=28);
    (mission.kept_items, mission.item_names) = (2..=2, vec!["rope".into(), "raft".into()]);
    Design::new(mission.crosses("rope", "chasm").crosses("raft", "deep_water")).look(look)
}

/// Where a player gets to in eight directions with every item but one, and every door open but
/// those that lead the wrong way.
fn reach_without(scene: &Scene, item: &str) -> HashSet<IVec2> {
    let crossed =
        scene.terrain.iter().filter(|it| it.crossed_with.as_ref().is_some_and(|it| it != item));
    let crossed: HashSet<_> = crossed.flat_map(|kind| kind.tiles.iter().copied()).collect();
    let shut = scene.doors.iter().filter(|it| it.door.gate.one_way || it.door.gate.shortcut);
    let shut: HashSet<_> = shut.flat_map(|door| door.tiles.iter().copied()).collect();
    let (mut reached, mut stack) = (HashSet::new(), vec![scene.start]);
    while let Some(tile) = stack.pop() {
        let is_open = matches!(sign(scene, tile), b'.' | b'+') || crossed.contains(&tile);
        if is_open && !shut.contains(&tile) && reached.insert(tile) {
            stack.extend((0..9).map(|i| tile + IVec2::new(i % 3 - 1, i / 3 - 1)));
        }
    }
    reached
}

/// The same by the level's doors.
fn places_without<'a>(scene: &'a Scene, item: &str) -> HashSet<&'a String> {
    let is_open =
        |gate: &Gate| !gate.one_way && !gate.shortcut && !gate.items().any(|it| it == item);
    let mut places = HashSet::from([&scene.level.start]);
    for door in scene.rooms.iter().flat_map(|_| &scene.level.doors).filter(|it| is_open(&it.gate)) {
        if places.contains(&door.from) || places.contains(&door.to) {
            places.extend([&door.from, &door.to]);
        }
    }
    places
}

/// The fewest tiles of a gap in a straight line from the floor on one side to that on the other.
fn depth(scene: &Scene, gap: &[IVec2], through: IVec2, across: IVec2) -> Option<usize> {
    let [ahead, behind] = [across, -across].map(|step| {
        let count = (1..).take_while(|&it| gap.contains(&(through + step * it))).count();
        matches!(sign(scene, through + step * (count as i32 + 1)), b'.' | b'+').then_some(count)
    });
    Some(ahead? + behind? + 1)
}

#[test]
fn each_lock_of_a_crossing_item_is_a_gap_that_nothing_else_passes() {
    for (&kind, seed) in LookKind::ALL.iter().flat_map(|it| (0..6).map(move |seed| (it, seed))) {
        let mut look = Look::new(kind);
        [look.water, look.chasms] = [(seed % 2) as f64; 2];
        let scene = scene(&quest(look), seed);
        for (item, terrain) in [("rope", "chasm"), ("raft", "deep_water")] {
            let kinds = Vec::from_iter(scene.terrain.iter().filter(|it| it.name == terrain));
            assert!(matches!(kinds[..], [it] if it.crossed_with.as_deref() == Some(item)));
            let locks = scene.doors.iter().filter(|it| it.door.gate == Gate::OPEN.requires(item));
            assert!(locks.clone().count() > 0);
            for lock in locks {
                assert_eq!(lock.terrain.as_deref(), Some(terrain));
                assert!(lock.tiles.iter().all(|tile| kinds[0].tiles.contains(tile)));
                let lines = lock.tiles.iter().flat_map(|&it| SIDES.map(|side| (it, side)));
                let mut depths =
                    lines.filter_map(|(it, side)| depth(&scene, &lock.tiles, it, side));
                assert!(depths.any(|it| (2..=4).contains(&it)), "{kind}, seed {seed}");
            }
            let reached = reach_without(&scene, item);
            let entered = scene.rooms.iter().filter(|room| reached.contains(&room.center));
            let entered = HashSet::from_iter(entered.map(|room| &room.name));
            assert_eq!(entered, places_without(&scene, item), "{kind}, seed {seed}");
            let prize = scene.items.iter().find(|it| it.name == format!("{item} prize")).unwrap();
            assert!(!reached.contains(&prize.tile), "{kind}, seed {seed}");
        }
    }
}

fn ford(terrain: &str) -> Blueprint {
    let mut flow = Blueprint::new("camp", "exit");
    flow.item("boots", ItemKind::Key, "camp").crosses("boots", terrain);
    flow.item("ruby", ItemKind::Key, Pickup::new("camp").requires("boots"));
    flow.door("camp", "exit").gate(Gate::OPEN.requires("boots"));
    flow
}

#[test]
fn terrain_of_the_games_own_is_crossed_stored_and_drawn() {
    let floor = Design::new(ford("lava")).generate(3).unwrap();
    let (scene, tiles) = (floor.scene().unwrap(), floor.tiles().unwrap());
    let reached = reach_without(&scene, "boots");
    assert!(!reached.contains(&scene.stairs) && !reached.contains(&scene.items[1].tile));
    assert!(reach_without(&scene, "").is_superset(&[scene.stairs, scene.items[1].tile].into()));
    assert!(tiles.distances_from(tiles.start()).get(tiles.stairs()).is_some());

    let (lava, boots) = (tiles.get(scene.doors[0].tiles[0]), floor.item_named("boots").unwrap());
    assert!(lava.is_open_to(&[boots]) && !lava.is_open_to(&[]) && !lava.is_walkable());

    let json = serde_json::to_string(&floor).unwrap();
    assert_eq!(serde_json::from_str::<Floor>(&json).unwrap(), floor);
    let bytes = postcard::to_allocvec(&floor).unwrap();
    assert_eq!(postcard::from_bytes::<Floor>(&bytes).unwrap(), floor);
    assert!(floor.tiled_export(None).unwrap().tmx().to_string().contains("crossed_with"));
}

#[test]
fn what_cannot_be_crossed_is_refused() {
    let mut twice = ford("chasm");
    twice.crosses("ruby", "chasm");
    let mut swapped = ford("chasm");
    swapped.crosses("lava", "boots");
    let mission = Mission::new(Preset::Quest, 18..=30).crosses("hookshoot", "chasm");
    let designs = [ford("dais"), twice, swapped].map(Design::new).into_iter();
    let errors =
        designs.chain([Design::new(mission)]).map(|it| it.generate(0).unwrap_err().to_string());
    insta::assert_snapshot!(Vec::from_iter(errors).join("\n"));
}
