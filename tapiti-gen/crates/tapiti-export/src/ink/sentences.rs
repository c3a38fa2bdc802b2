//! What a key says of each room, in words that can be read out.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::{Footing, OrdMap, OrdSet, Role};
use tapiti_floor::{Floor, Gate, Need, Room, RoomId, Thing};
use tapiti_progression::ItemKind;

use super::key_text::RoomNote;
use super::subject::Subject;
use crate::meaning::is_natural;

/// For each room, in the order of their numbers.
pub(super) fn notes(subject: &Subject<'_>, order: &[RoomId]) -> Vec<RoomNote> {
    let floor = subject.floor;
    let mut things = vec![Vec::new(); floor.rooms().len()];
    floor.things().iter().for_each(|thing| things[thing.room.index()].push(thing));
    let mut remarks = ways(floor, &order.iter().copied().zip(1..).collect());
    if !floor.goal_requires().is_always() {
        let need = needed(floor, floor.goal_requires());
        remarks[floor.stairs().index()].push(format!("Finishing needs {need}."));
    }
    for (room, _, words) in &subject.marks {
        remarks[room.index()].push(format!("{words}."));
    }
    let note = |(number, &id): (u32, &RoomId)| {
        let room = &floor.rooms()[id.index()];
        let mut lines = vec![description(subject, room)];
        lines.extend(contents(room, &things[id.index()]));
        lines.extend(items(floor, room));
        lines.append(&mut remarks[id.index()]);
        RoomNote { room: id, number, name: room.name().map(String::from), lines }
    };
    (1..).zip(order).map(note).collect()
}

/// Its name or else its role, without the number that a mission gives it beside the map's own.
pub(super) fn heading(room: &Room) -> String {
    let role = if room.role() == Role::Empty { "room" } else { room.role().name() };
    let name = room.name().unwrap_or(role);
    let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
    capitalized(numbered.filter(|_| room.difficulty().is_some()).map_or(name, |it| it.0))
}

/// Such as `An ambush waits in a long room with pillars.`
fn description(subject: &Subject<'_>, room: &Room) -> String {
    let lead = match room.role() {
        Role::Start => "The party arrives in a",
        Role::Stairs => "The way on is in a",
        Role::Boss => "The boss holds a",
        Role::Rest => "It is safe to rest in this",
        Role::Ambush => "An ambush waits in a",
        Role::Trap => "A trap is set in a",
        Role::Prize => "A reward lies in a",
        _ => "A",
    };
    let squares = room.outline().bounds().size().as_vec2() / subject.square();
    let size = match squares.element_product() {
        _ if squares.max_element() >= 2.0 * squares.min_element() => "long ",
        ..=25.0 => "small ",
        90.0.. => "large ",
        _ if room.patches().is_empty() => "plain ",
        _ => "",
    };
    let kinds = room.patches().iter().map(|it| it.terrain());
    let terrain = kinds.filter(|it| it.footing() != Footing::Solid).map(|it| match it.name() {
        name @ ("pillar" | "obstacle") => format!("{name}s"),
        name @ ("dais" | "chasm" | "bridge" | "door") => format!("a {name}"),
        name => name.replace('_', " "),
    });
    let with = listed(OrdSet::from_iter(terrain), "and").map(|it| format!(" with {it}"));
    let noun = if is_natural(room) { "cave" } else { "room" };
    format!("{lead} {size}{noun}{}.", with.unwrap_or_default())
}

/// Its dangers, its other things and markers, and then their notes.
fn contents(room: &Room, things: &[&Thing]) -> Vec<String> {
    let names = |hostile| things.iter().filter(move |it| it.hostile == hostile).map(|it| &*it.name);
    let markers = room.markers().iter().map(|marker| marker.name());
    let lists = [("Beware", counted(names(true))), ("Here", counted(names(false).chain(markers)))];
    let lists = lists.into_iter().filter_map(|(lead, list)| Some(format!("{lead}: {}.", list?)));
    let notes = things.iter().filter_map(|it| Some((!it.hostile, &it.name, it.note.as_ref()?)));
    let notes = OrdSet::from_iter(notes).into_iter();
    lists.chain(notes.map(|(_, name, note)| format!("{}: {note}", capitalized(name)))).collect()
}

fn items(floor: &Floor, room: &Room) -> impl Iterator<Item = String> {
    room.pickups().map(|pickup| {
        let (item, name) = (pickup.item(), floor.item_name(pickup.item()));
        let sentence = match floor.item_kind(item) {
            ItemKind::Toggle => format!("The {name} is turned on and off here"),
            ItemKind::Switch => format!("The {name} is thrown here"),
            ItemKind::SmallKey if floor.is_given(item) => format!("One {name} is given here"),
            ItemKind::SmallKey => format!("One {name} lies here"),
            _ if floor.is_given(item) => format!("The players are given the {name} here"),
            _ => format!("The players can find the {name} here"),
        };
        match pickup.requires() {
            need if need.is_always() => sentence + ".",
            need => format!("{sentence}, which needs {}.", needed(floor, need)),
        }
    })
}

/// For each room, a sentence on each gate and each portal that leads from it.
fn ways(floor: &Floor, numbers: &OrdMap<RoomId, u32>) -> Vec<Vec<String>> {
    let mut sentences = vec![Vec::new(); floor.rooms().len()];
    for way in floor.ways() {
        let (gate, is_portal) = (way.gate(), way.link().corridor().is_none());
        let [from, to] = way.ends().map(|end| end.room());
        // A gate is told where the party first meets it, and a secret or a portal at both ends.
        let is_directed = gate.one_way || gate.shortcut;
        let is_both = gate.secret || is_portal || gate.back_requires.is_some();
        let rank = |end: Option<RoomId>| end.map_or(u32::MAX, |room| numbers[&room]);
        let is_forward = from.is_some() && is_directed || rank(from) <= rank(to);
        let ends = [(from, to, false), (to, from, true)].into_iter();
        let told = ends.filter(|it| it.2 != is_forward || is_both && !is_directed);
        for (here, there, is_back) in told.filter(|_| is_portal || !gate.is_open()) {
            let Some(here) = here else { continue };
            let noun = match way.crossing() {
                Some(gap) => format!("way over the {}", gap.terrain().name().replace('_', " ")),
                None => if is_portal { "portal" } else { "way" }.into(),
            };
            let noun = if gate.secret { format!("secret {noun}") } else { noun };
            let aim = there.map_or("to the crossroads".into(), |it| format!("to {}", numbers[&it]));
            sentences[here.index()].push(match listed(demands(floor, gate, is_back), "and") {
                Some(demands) => format!("The {noun} {aim} {demands}."),
                None => format!("A {noun} leads {aim}."),
            });
        }
    }
    sentences
}

/// What a gate does to those who come from one of its ends.
fn demands(floor: &Floor, gate: &Gate, is_back: bool) -> impl Iterator<Item = String> {
    let need = gate.back_requires.as_ref().filter(|_| is_back).unwrap_or(&gate.requires);
    let keys = counted(gate.spends.iter().map(String::as_str));
    let one = if gate.spends.len() == 1 { "one " } else { "" };
    let (side, way) = if is_back { ("the far", "in") } else { ("this", "there") };
    let demands = [
        (!need.is_always()).then(|| format!("needs {}", needed(floor, need))),
        keys.map(|keys| format!("uses up {one}{keys}")),
        gate.one_way.then(|| format!("leads only {way}, with no way back")),
        gate.shortcut.then(|| format!("opens only from {side} side, then stays open")),
    ];
    demands.into_iter().flatten()
}

/// Such as `the bombs or the gem`. One with counts or groups is in the words of a level.
fn needed(floor: &Floor, need: &Need) -> String {
    let names = Vec::from_iter(need.items());
    let one = |name: &&str| match floor.item_named(name).map(|item| floor.item_kind(item)) {
        Some(ItemKind::Toggle) => format!("the {name} on"),
        Some(ItemKind::Switch) => format!("the {name} thrown"),
        _ => format!("the {name}"),
    };
    let words = match names[..] {
        [name] if *need == Need::off(name) => Some(format!("the {name} off")),
        _ if *need == Need::all(names.clone()) => listed(names.iter().map(one), "and"),
        _ if *need == Need::any(names.clone()) => listed(names.iter().map(one), "or"),
        _ => None,
    };
    words.unwrap_or_else(|| need.to_string())
}

/// Such as `chest and goblin ×3`, since a name's plural cannot be known.
fn counted<'a>(names: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut counts = OrdMap::<&str, u32>::new();
    names.for_each(|name| *counts.or_default(name) += 1);
    let word = |(name, count): (&str, u32)| match count {
        1 => name.into(),
        _ => format!("{name}\u{A0}×{count}"),
    };
    listed(counts.into_iter().map(word), "and")
}

/// Such as `a, b and c`; none for no words.
fn listed(words: impl IntoIterator<Item = String>, conjunction: &str) -> Option<String> {
    let mut words = Vec::from_iter(words);
    let last = words.pop()?;
    Some(if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) })
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
