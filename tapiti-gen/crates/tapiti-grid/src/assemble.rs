//! The last step: hands rooms, corridors, items and gates to the builder.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::Sort;
use tapiti_floor::{BuildError, CorridorId, Floor, Gate, LinkDraft, Need, RoomDraft, Wishes};

use tapiti_progression::ItemKind;

use crate::layout::{LaidRoom, Layout, Lock};
use crate::settings::Settings;

/// The floor of an attempt, counted from 0, if it is valid.
pub(crate) fn assemble(
    layout: Layout,
    settings: &Settings,
    seed: u64,
    attempt: u32,
) -> Result<Floor, BuildError> {
    let mut floor = Floor::builder(settings.params.rules_of(settings.gauge));
    floor.reserve(layout.rooms.len(), layout.corridors.len());
    floor.seed(seed).grid_wishes(wishes(&layout, settings, attempt)).long_loop(layout.long_loop);

    let locks = layout.locks.iter().filter_map(|lock| Some((lock, lock.item.declaration()?)));
    let locks: Vec<(&Lock, (String, ItemKind))> = locks.collect();
    let mut items = Vec::from_iter(&locks);
    items.order_by(|(lock, _)| lock.item);
    for (_, (name, kind)) in items {
        floor.item(name, *kind);
    }

    for (id, LaidRoom { shape, role, is_leaf, furniture }) in (0..).zip(layout.rooms) {
        let mut room = RoomDraft::shaped(shape).role(role).leaf(is_leaf);
        if !furniture.is_empty() {
            room = room.furniture(furniture);
        }
        for (_, (name, _)) in locks.iter().filter(|(lock, _)| lock.room.0 == id) {
            room = room.item(name);
        }
        floor.room(room);
    }
    for position in layout.junctions {
        floor.junction(position);
    }
    for (id, corridor) in (0..).map(CorridorId).zip(layout.corridors) {
        let mut needs = locks.iter().filter(|(lock, _)| lock.corridors.contains(&id)).peekable();
        if needs.peek().is_none() {
            floor.link(corridor.into());
        } else {
            let gate = Gate::OPEN.requires(Need::all(needs.map(|it| it.1.0.as_str())));
            floor.link(LinkDraft::from(corridor).gate(gate));
        }
    }
    with_items_checked(floor.build(), settings)
}

fn wishes(layout: &Layout, settings: &Settings, attempt: u32) -> Wishes {
    let content = &settings.params.content;
    Wishes {
        attempts: attempt + 1,
        reference_cycles: layout.cycles.reference,
        cycles: layout.cycles.asked,
        leaves: content.leaves,
        ambushes: content.ambushes,
        traps: content.traps,
        prizes: content.prizes,
        furniture: layout.furniture_asked,
    }
}

/// Adds what only the parameters can tell to what the validator found.
fn with_items_checked(
    built: Result<Floor, BuildError>,
    settings: &Settings,
) -> Result<Floor, BuildError> {
    let (mut violations, floor) = match built {
        Ok(floor) => (Vec::new(), floor),
        Err(error) => error.into_floor()?,
    };
    violations.extend(settings.params.check_items(&floor));
    BuildError::unless_valid(violations, floor)
}
