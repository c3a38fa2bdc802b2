//! Where locks stand, and the plain locks that belong to no pattern.

use alloc::vec::Vec;

use tapiti_core::Stream;

use super::purpose::Purpose;
use super::sides;
use super::sketch::{ByRoom, DoorId, KeyId, KeyKind, RoomId, Rule, START, Sketch};

/// The hops from a kept item to its locks. In Zelda's dungeons, three in four lie this far.
pub(super) const FAR: u32 = 3;

/// Draws a door to lock with a kind of key.
pub(super) fn site(sketch: &Sketch, kind: KeyKind, dice: &mut Stream) -> Option<DoorId> {
    match kind {
        KeyKind::Last => Some(sketch.last_door).filter(|&door| sketch.can_lock(door)),
        KeyKind::Kept => great_divide(sketch, dice),
        _ => sketch.pick_door(dice, |door| solitude(sketch, door)),
    }
}

/// A lock is best away from the start, from other locks and from keys.
pub(super) fn solitude(sketch: &Sketch, door: DoorId) -> u32 {
    if !sketch.can_lock(door) {
        return 0;
    }
    let (from, to) = (sketch.doors[door].from, sketch.doors[door].to);
    let is_beside_a_lock = sketch.doors.iter().any(|other| {
        matches!(other.rule, Rule::Lock(_) | Rule::ShutBy(_))
            && (other.to == from || other.from == to)
    });
    let is_beside_a_key =
        sketch.keys.iter().any(|key| key.rooms.contains(&to) || key.rooms.contains(&from));
    if from == START || is_beside_a_lock || is_beside_a_key { 1 } else { 12 }
}

/// Draws a door behind which lies most of the rooms between one kept item's lock and the next.
fn great_divide(sketch: &Sketch, dice: &mut Stream) -> Option<DoorId> {
    let begins_a_zone = |room: RoomId| match sketch.rule_into(room) {
        Some(Rule::Lock(key)) => sketch.keys[key].kind == KeyKind::Kept,
        rule => rule.is_none(),
    };
    let (mut behind, mut zone_of) = (sketch.rooms.filled(0_u32), ByRoom::default());
    for room in sketch.rooms.indices() {
        let first =
            sketch.lineage(room).inspect(|&it| behind[it] += 1).find(|&it| begins_a_zone(it));
        zone_of.push(first.unwrap_or(START));
    }
    sketch.pick_door(dice, |door| {
        let (from, to) = (sketch.doors[door].from, sketch.doors[door].to);
        if !sketch.can_lock(door) {
            return 0;
        }
        let before = behind[zone_of[to]] - behind[to];
        behind[to].min(4 * before).pow(3) * (1 + 8 * sketch.free_sides(from).min(1))
    })
}

/// Locks a door, and lays a copy of its key in each of these rooms.
pub(super) fn lock(
    sketch: &mut Sketch,
    door: DoorId,
    kind: KeyKind,
    rooms: &[RoomId],
) -> Option<()> {
    let is_major = matches!(kind, KeyKind::Kept | KeyKind::Last);
    for &room in rooms {
        sketch.assign(room, if is_major { Purpose::Shrine } else { Purpose::Key })?;
        // A room in which a way ends takes no more doors, and nor does one that a player looks for.
        sketch.rooms[room].is_closed |= is_major || sketch.rooms[room].doors == 1;
    }
    let key = sketch.add_key(kind, rooms);
    sketch.set_rule(door, Rule::Lock(key));
    Some(())
}

/// Adds a lock on the way to the goal. Its key lies at the end of a wing of `length` rooms, or
/// with 0, is won in a fight in a room that the player passes anyway.
pub(super) fn plain(
    sketch: &mut Sketch,
    kind: KeyKind,
    length: u32,
    dice: &mut Stream,
) -> Option<()> {
    let door = site(sketch, kind, dice)?;
    lock_plainly(sketch, door, kind, length, dice)
}

/// Adds a prize behind a lock, and a small key for it that the player may as well spend elsewhere.
pub(super) fn optional(sketch: &mut Sketch, length: u32, dice: &mut Stream) -> Option<()> {
    let host = sides::host(sketch, dice)?;
    let vault = sides::dead_end(sketch, host, Purpose::Vault, dice)?;
    lock_plainly(sketch, sketch.rooms[vault].way_in?, KeyKind::Small, length, dice)
}

fn lock_plainly(
    sketch: &mut Sketch,
    door: DoorId,
    kind: KeyKind,
    length: u32,
    dice: &mut Stream,
) -> Option<()> {
    let hall = sketch.doors[door].from;
    if length == 0 {
        // A key just behind a lock would only hand back what the player has spent.
        let is_free = |&room: &RoomId| {
            sketch.rooms[room].purpose == Purpose::Plain
                && !matches!(sketch.rule_into(room), Some(Rule::Lock(_)))
        };
        let rooms: Vec<_> = passed_before(sketch, hall).filter(is_free).take(4).collect();
        let room = *dice.pick(&rooms)?;
        lock(sketch, door, kind, &[room])?;
        sketch.rooms[room].purpose = Purpose::Fight;
        return Some(());
    }
    // The way to a small key may branch off earlier; that to a kept item begins at its lock.
    let weights: &[u32] = if kind == KeyKind::Small { &[1, 3, 3, 2, 2, 1] } else { &[1] };
    let fork = sketch.pick_before(hall, weights, dice)?;
    let wing = sketch.wing(fork, length, dice)?;
    if let &[.., before, _] = &wing[..] {
        sketch.assign(before, Purpose::Guardian)?;
    }
    lock(sketch, door, kind, &[*wing.last()?])
}

/// Rooms that the player has been through on reaching `hall`, latest first: those that lead to it,
/// and the last few on the way to each kept item that they need.
fn passed_before(sketch: &Sketch, hall: RoomId) -> impl Iterator<Item = RoomId> {
    let errand = |room: RoomId| match sketch.rule_into(room) {
        Some(Rule::Lock(key)) if sketch.keys[key].kind == KeyKind::Kept => {
            Some(sketch.keys[key].rooms[0])
        }
        _ => None,
    };
    let steps = sketch.lineage(hall).flat_map(move |room| {
        let errand = errand(room).into_iter().flat_map(|shrine| sketch.lineage(shrine).take(4));
        [room].into_iter().chain(errand)
    });
    steps.skip(1)
}

/// Adds a prize that the player passes before finding a kept item, and can come back for with it.
pub(super) fn tease(sketch: &mut Sketch, item: KeyId, dice: &mut Stream) -> Option<()> {
    let shrine = sketch.keys[item].rooms[0];
    let is_far = |room: RoomId| sketch.distance(room, shrine) >= FAR;
    let hosts: Vec<_> = sketch.lineage(shrine).filter(|&room| is_far(room)).collect();
    let vault = sides::dead_end(sketch, *dice.pick(&hosts)?, Purpose::Vault, dice)?;
    sketch.guard(vault, Rule::Lock(item));
    (sketch.distance(vault, shrine) >= FAR).then_some(())
}

/// Asks for a kept item once more, some way behind its first lock.
pub(super) fn reprise(sketch: &mut Sketch, item: KeyId, dice: &mut Stream) -> Option<()> {
    let first = sketch.doors.iter().find(|door| door.rule == Rule::Lock(item))?.to;
    let shrine = sketch.keys[item].rooms[0];
    let door = sketch.pick_door(dice, |door| {
        let (from, to) = (sketch.doors[door].from, sketch.doors[door].to);
        let is_far = sketch.distance(from, shrine) >= FAR && sketch.distance(to, shrine) >= FAR;
        let is_behind = sketch.lineage(from).skip(1).any(|room| room == first);
        if is_far && is_behind { solitude(sketch, door) } else { 0 }
    })?;
    sketch.set_rule(door, Rule::Lock(item));
    Some(())
}
