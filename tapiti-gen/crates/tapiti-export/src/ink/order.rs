//! The order in which a party would come to the rooms, which is how a map numbers them.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_floor::{Floor, PlaceId, Way};
use tapiti_progression::ItemKind;

/// A way, and the end of it that the party would come to.
type Step<'a> = (&'a Way, PlaceId);

/// The places that a party reaches which goes as deep as it can with what it holds, takes side
/// ways first, and leaves the boss and the stairs until nothing else is open. Keys never run out.
pub(super) fn of_play(floor: &Floor) -> Vec<PlaceId> {
    let mut onward = steps_from(floor);
    let mut held = BTreeMap::from_iter(floor.brought_items().map(|it| (floor.item_name(it), 1)));
    let mut levers = BTreeSet::new();
    // The steps that are barred, under each item that their gates name.
    let mut barred = BTreeMap::<&str, Vec<Step<'_>>>::new();
    let (mut order, mut met) = (Vec::new(), BTreeSet::new());
    let (mut open, mut last) = (vec![PlaceId::from(floor.start())], Vec::new());
    while let Some(place) = open.pop().or_else(|| last.pop()) {
        if !met.insert(place) {
            continue;
        }
        order.push(place);
        let mut steps = Vec::new();
        for item in place.room().into_iter().flat_map(|it| floor.rooms()[it.index()].items()) {
            let name = floor.item_name(item);
            steps.extend(barred.remove(&*name).unwrap_or_default());
            levers.extend((floor.item_kind(item) == ItemKind::Toggle).then(|| name.clone()));
            *held.entry(name).or_default() += 1;
        }
        steps.extend(onward.remove(&place).unwrap_or_default());
        for step @ (way, to) in steps {
            let role = to.room().map(|it| floor.rooms()[it.index()].role());
            if !admits(step, &held, &levers) {
                for item in way.gate().items() {
                    let waiting = barred.entry(item).or_default();
                    waiting.extend((!waiting.contains(&step)).then_some(step));
                }
            } else if matches!(role, Some(Role::Boss | Role::Stairs)) {
                last.push(to);
            } else {
                open.push(to);
            }
        }
    }
    order
}

/// Those of each place, from the one that leads nearest to the stairs to the farthest.
fn steps_from(floor: &Floor) -> BTreeMap<PlaceId, Vec<Step<'_>>> {
    let mut onward = BTreeMap::<PlaceId, Vec<Step<'_>>>::new();
    for way in floor.ways() {
        let ([from, to], gate) = (way.ends(), way.gate());
        onward.entry(from).or_default().push((way, to));
        onward
            .entry(to)
            .or_default()
            .extend((!gate.one_way && !gate.shortcut).then_some((way, from)));
    }
    let hops = floor.graph().hops_from(floor.stairs()).unwrap_or_default();
    for steps in onward.values_mut() {
        // A secret is found last, however it leads.
        steps.sort_by_key(|&(way, to)| {
            (!way.gate().secret, floor.vertex(to).map(|it| hops[it.index()]))
        });
    }
    onward
}

/// With the levers that it has found all on, or all off.
fn admits((way, to): Step<'_>, held: &BTreeMap<String, u32>, levers: &BTreeSet<String>) -> bool {
    let gate = way.gate();
    let need =
        gate.back_requires.as_ref().filter(|_| to == way.ends()[0]).unwrap_or(&gate.requires);
    let count = |name: &str| held.get(name).copied().unwrap_or(0);
    gate.spends.iter().all(|key| count(key) > 0)
        && (need.holds(count)
            || need.holds(|name| if levers.contains(name) { 0 } else { count(name) }))
}
