//! The last step: hands rooms, corridors, locks and the report to the builder.

use alloc::vec::Vec;

use crate::build::{BuildError, FloorBuilder};
use crate::floor::Floor;
use crate::grid::layout::{LaidRoom, Layout};
use crate::grid::settings::Settings;
use crate::model::{Report, Role, Room, Tally};

/// The floor of an attempt, counted from 0, if it is valid.
pub(crate) fn assemble(
    layout: Layout,
    settings: &Settings,
    seed: u64,
    attempt: u32,
) -> Result<Floor, BuildError> {
    let report = report(&layout, settings, attempt);
    let Layout { rooms, junctions, mut corridors, locks, main_path, long_loop, .. } = layout;
    let mut rooms: Vec<Room> = rooms.into_iter().map(room).collect();
    for lock in locks {
        rooms[lock.room.index()].items.push(lock.item);
        for id in lock.corridors {
            corridors[id.index()].requires.push(lock.item);
        }
    }
    let mut floor = Floor::empty_grid(settings.params.clone(), settings.gauge);
    (floor.rooms, floor.junctions, floor.corridors) = (rooms, junctions, corridors);
    (floor.main_path, floor.long_loop) = (main_path, long_loop);
    (floor.seed, floor.report) = (seed, report);
    FloorBuilder::of_grid(floor).build()
}

fn room(LaidRoom { shape, outline, role, is_leaf, furniture }: LaidRoom) -> Room {
    Room { role, leaf: is_leaf, furniture, ..Room::of_shape(shape, outline) }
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
