//! A finished sketch as a blueprint, with names, difficulties and zones.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{IndexVec, OrdMap, OrdSet, Position, Role, Sort};
use tapiti_progression::ItemKind;
use tapiti_progression::named::{Gate, LevelFile, Need};

use super::order;
use super::purpose::Purpose;
use super::sketch::{ByKey, ByRoom, KeyId, KeyKind, RoomId, Rule, START, Sketch};
use crate::blueprint::{Blueprint, Door, Place};
use crate::mission::{Mission, Pattern};

/// Places, doors and items are listed in the order of play.
pub(super) fn blueprint(sketch: &Sketch, order: &[RoomId], mission: &Mission) -> Blueprint {
    let mut ranks = sketch.rooms.filled(0);
    order.iter().enumerate().for_each(|(rank, &room)| ranks[room] = rank);
    let mut keys: Vec<KeyId> = sketch.keys.indices().collect();
    keys.order_by(|&key| sketch.keys[key].rooms.first().map(|&room| ranks[room]));

    let (rooms, items) = (room_names(sketch, order, mission), item_names(sketch, &keys, mission));
    let mut blueprint =
        Blueprint::from(LevelFile::new(&rooms[order[0]], &rooms[order[order.len() - 1]]));
    blueprint.spread = mission.spread;

    let (depths, zones) = (order::depths(sketch, order), zones(sketch, order));
    let corner =
        sketch.rooms.iter().fold(sketch.rooms[START].cell, |corner, room| corner.min(room.cell));
    blueprint.places.reserve(order.len());
    blueprint.doors.reserve(sketch.doors.len());
    for &id in order {
        let room = &sketch.rooms[id];
        let (_, role, tag) = labels(room.purpose, mission);
        let mut zone: Vec<String> = Vec::new();
        for name in keys.iter().filter(|key| zones[id].contains(key)).map(|&key| &items[key]) {
            if !zone.contains(name) {
                zone.push(name.clone());
            }
        }
        let size = match room.purpose {
            Purpose::Special(wish) => mission.specials[wish].size_tag(),
            _ => None,
        };
        blueprint.places.push(Place {
            role,
            tags: tag.into_iter().chain(size).map(String::from).collect(),
            difficulty: Some(depths[id]),
            zone,
            pattern: room.pattern.map(|pattern| pattern.name().into()),
            cell: Some((room.cell - corner).to_array()),
            ..Place::new(&rooms[id])
        });
    }
    let mut doors = sketch.doors.clone();
    doors
        .order_by(|door| (ranks[door.from].max(ranks[door.to]), ranks[door.to] < ranks[door.from]));
    for door in doors {
        blueprint.doors.push(Door {
            gate: gate(sketch, door.rule, &items),
            pattern: door.pattern.map(|pattern| pattern.name().into()),
            ..Door::new(&rooms[door.from], &rooms[door.to])
        });
    }
    for key in keys {
        let kind = match sketch.keys[key].kind {
            KeyKind::Small => ItemKind::SmallKey,
            KeyKind::Kept | KeyKind::Carried => ItemKind::Key,
            KeyKind::Last if mission.boss_key => ItemKind::Key,
            KeyKind::Last | KeyKind::Switch => ItemKind::Switch,
            KeyKind::Lever => ItemKind::Toggle,
        };
        if sketch.keys[key].rooms.is_empty() {
            blueprint.bring(&items[key]);
        }
        for &room in &sketch.keys[key].rooms {
            blueprint.item(&items[key], kind, rooms[room].as_str());
        }
    }
    blueprint
}

/// Whether some seed could give a place this tag.
pub(crate) fn may_label(mission: &Mission, word: &str) -> bool {
    Purpose::ALL.iter().any(|purpose| purpose.labels().2 == Some(word))
        || mission
            .specials
            .iter()
            .any(|special| special.tag == word || special.size_tag() == Some(word))
}

/// Whether some seed could give a place this name, tag, pattern or item of its zone.
pub(crate) fn may_write(mission: &Mission, word: &str) -> bool {
    let numbered = word.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
    let labels = Purpose::ALL.map(Purpose::labels);
    (labels.into_iter().flat_map(|(stem, _, tag)| [stem].into_iter().chain(tag)))
        .chain(["key", "boss key", "seal", "switch", "item"])
        .chain(mission.item_names.iter().map(String::as_str))
        .chain(mission.carried.iter().map(|item| item.name.as_str()))
        .chain(mission.specials.iter().map(|special| special.tag.as_str()))
        .chain(mission.patterns.keys().map(|pattern| pattern.name()))
        .chain((mission.min_loops > 0).then_some(Pattern::SmallLoop.name()))
        .any(|known| known == word || numbered.is_some_and(|(stem, _)| stem == known))
}

fn gate(sketch: &Sketch, rule: Rule, items: &ByKey<String>) -> Gate {
    match rule {
        Rule::Open => Gate::OPEN,
        Rule::Secret => Gate::OPEN.secret(),
        Rule::Drop => Gate::OPEN.one_way(),
        Rule::Shortcut => Gate::OPEN.shortcut(),
        Rule::ShutBy(lever) => Gate::OPEN.requires(Need::off(&items[lever])),
        Rule::Lock(key) if sketch.keys[key].kind == KeyKind::Small => {
            sketch.keys[key].rooms.iter().fold(Gate::OPEN, |gate, _| gate.spends(&items[key]))
        }
        Rule::Lock(key) => {
            let copies = sketch.keys[key].rooms.len().max(1);
            Gate::OPEN.requires(Need::count(&items[key], copies as u32))
        }
    }
}

/// For each room, the keys of the locks before it, and those that it takes to fetch these keys.
fn zones(sketch: &Sketch, order: &[RoomId]) -> ByRoom<OrdSet<KeyId>> {
    let mut zones = sketch.rooms.filled(OrdSet::new());
    for &room in order {
        let Some(door) = sketch.rooms[room].way_in.map(|door| sketch.doors[door]) else { continue };
        let mut zone = zones[door.from].clone();
        if let Rule::Lock(key) = door.rule
            && sketch.keys[key].kind != KeyKind::Lever
        {
            zone.insert(key);
            zone.extend(
                sketch.keys[key].rooms.iter().flat_map(|&room| zones[room].iter()).copied(),
            );
        }
        zones[room] = zone;
    }
    zones
}

fn labels(purpose: Purpose, mission: &Mission) -> (&str, Role, Option<&str>) {
    let (stem, role, tag) = purpose.labels();
    match purpose {
        Purpose::Special(wish) => {
            (&mission.specials[wish].tag, role, Some(&mission.specials[wish].tag))
        }
        _ => (stem, role, tag),
    }
}

fn room_names(sketch: &Sketch, order: &[RoomId], mission: &Mission) -> ByRoom<String> {
    let stem = |&room: &RoomId| (room, labels(sketch.rooms[room].purpose, mission).0.into());
    numbered(&Vec::from_iter(order.iter().map(stem)), order.len())
}

/// By key. All small keys share the name of the first.
fn item_names(sketch: &Sketch, in_order: &[KeyId], mission: &Mission) -> ByKey<String> {
    let is_small = |key: KeyId| sketch.keys[key].kind == KeyKind::Small;
    let first_small = in_order.iter().copied().find(|&key| is_small(key));
    let is_own = |name: &&String| mission.carried.iter().all(|item| item.name != **name);
    let mut own_names = mission.item_names.iter().filter(is_own).cloned();
    let (mut kept, mut stems) = (0, Vec::new());
    for &key in in_order {
        if let Some(position) = sketch.keys[key].carried {
            stems.push((key, mission.carried[position].name.clone()));
            continue;
        }
        let stem = match sketch.keys[key].kind {
            KeyKind::Small if Some(key) != first_small => continue,
            KeyKind::Small => "key".into(),
            KeyKind::Last if mission.boss_key => "boss key".into(),
            KeyKind::Last => "seal".into(),
            KeyKind::Switch => "switch".into(),
            KeyKind::Lever => "lever".into(),
            KeyKind::Kept | KeyKind::Carried => {
                kept += 1;
                own_names.next().unwrap_or_else(|| format!("item {kept}"))
            }
        };
        stems.push((key, stem));
    }
    let names = numbered(&stems, in_order.len());
    let namesake = |key| first_small.filter(|_| is_small(key)).unwrap_or(key);
    names.indices().map(|key| names[namesake(key)].clone()).collect()
}

/// Distinct names, by id, from ids and stems in order. A stem that is shared gets numbers.
fn numbered<Id: Position>(stems: &[(Id, String)], ids: usize) -> IndexVec<Id, String> {
    // For each stem, how many share it and the last number given.
    let mut uses = OrdMap::<&str, (u32, u32)>::new();
    stems.iter().for_each(|(_, stem)| uses.or_default(stem).0 += 1);
    let mut names = IndexVec::from_iter((0..ids).map(|_| String::new()));
    for (id, stem) in stems {
        let (total, mut number) = uses[stem.as_str()];
        names[*id] = stem.clone();
        // A game's own word may look like a numbered name.
        while total > 1 && uses.contains_key(names[*id].as_str()) {
            number += 1;
            names[*id] = format!("{stem} {number}");
        }
        uses.insert(stem, (total, number));
    }
    names
}
