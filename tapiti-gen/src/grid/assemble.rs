//! The last step: puts rooms, corridors, locks and the report together as a floor.

use alloc::vec::Vec;

use crate::floor::Floor;
use crate::grid::layout::{LaidRoom, Layout};
use crate::grid::settings::Settings;
use crate::model::{Report, Role, Room, Tally};

/// The floor of an attempt, counted from 0. The validator has yet to see it.
pub(crate) fn assemble(layout: Layout, settings: &Settings, seed: u64, attempt: u32) -> Floor {
    let report = report(&layout, settings, attempt);
    let Layout { rooms, junctions, mut corridors, locks, main_path, long_loop, .. } = layout;
    let mut rooms: Vec<Room> = rooms.into_iter().map(room).collect();
    for lock in locks {
        rooms[lock.room.index()].items.push(lock.item);
        for id in lock.corridors {
            corridors[id.index()].requires.push(lock.item);
        }
    }
    Floor {
        seed,
        params: settings.params.clone(),
        gauge: settings.gauge,
        rooms,
        junctions,
        corridors,
        main_path,
        long_loop,
        report,
    }
}

fn room(LaidRoom { shape, outline, role, is_leaf, furniture }: LaidRoom) -> Room {
    Room { class: shape.class(), shape, outline, role, leaf: is_leaf, items: Vec::new(), furniture }
}

fn report(layout: &Layout, settings: &Settings, attempt: u32) -> Report {
    let (Layout { rooms, cycles, .. }, content) = (layout, &settings.params.content);
    // Leaf chambers draw their roles apart from these counts.
    let tally = |asked, role: Role| Tally {
        asked,
        delivered: rooms.iter().filter(|room| room.role == role && !room.is_leaf).count() as u32,
    };
    Report {
        attempts: attempt + 1,
        reference_cycles: cycles.reference,
        cycles: Tally { asked: cycles.asked, delivered: cycles.delivered },
        leaves: Tally {
            asked: content.leaves,
            delivered: rooms.iter().filter(|room| room.is_leaf).count() as u32,
        },
        ambushes: tally(content.ambushes, Role::Ambush),
        traps: tally(content.traps, Role::Trap),
        prizes: tally(content.prizes, Role::Prize),
        furniture: Tally {
            asked: layout.furniture_asked,
            delivered: rooms.iter().map(|room| room.furniture.len() as u32).sum(),
        },
    }
}
