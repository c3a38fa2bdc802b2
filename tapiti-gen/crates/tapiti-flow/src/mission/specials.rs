//! Placing the game's own rooms. They come last, when depths can no longer shift far.

use core::ops::RangeInclusive;

use tapiti_core::{Sort, Stream};

use super::purpose::Purpose;
use super::quota::Quota;
use super::sketch::{KeyKind, RoomId, Rule, Sketch};
use super::wish::Wish;
use super::{locks, order, sides};
use crate::mission::{Mission, Placement};

/// Brings a sketch up to its quota of rooms, with its specials and then plain prizes.
pub(super) fn complete(
    mut sketch: Sketch,
    mission: &Mission,
    quota: &Quota,
    dice: &mut Stream,
) -> Result<Sketch, Wish> {
    while sketch.size() + quota.special_dead_ends(mission) < quota.rooms {
        sides::prize(&mut sketch, Rule::Open, dice).ok_or(Wish::Rooms)?;
    }
    // Those with the fewest places to go choose first.
    let mut wishes = quota.specials.clone();
    wishes.order_by(|&wish| mission.specials[wish].at == Placement::Anywhere);
    for wish in wishes {
        let placed = sketch.rewritten(None, |sketch| {
            place(sketch, wish, mission, dice)?;
            (sketch.size() <= *mission.rooms.end() && all_are_at_depth(sketch, mission))
                .then_some(())
        });
        sketch = placed.ok_or(Wish::Special(wish))?;
    }
    Ok(sketch)
}

fn place(sketch: &mut Sketch, wish: usize, mission: &Mission, dice: &mut Stream) -> Option<()> {
    let (special, purpose) = (&mission.specials[wish], Purpose::Special(wish));
    let depths = order::depths(sketch, &order::of_play(sketch));
    let is_plain = |sketch: &Sketch, room: RoomId| sketch.rooms[room].purpose == Purpose::Plain;
    // A dead end is reached one step after the room that leads to it, or that opens it.
    let step = 100 / sketch.size() + 1;
    let just_before = special.depth.start().saturating_sub(step)..=*special.depth.end();
    let mut pick =
        |sketch: &Sketch, span: &RangeInclusive<u32>, is_fit: &dyn Fn(RoomId) -> bool| {
            // A game wants its own rooms found, so they keep near the way that all must take.
            let appeal = |room| if sketch.must_pass(room) { 6 } else { 1 };
            sketch.pick_room(dice, |room| {
                appeal(room) * u32::from(span.contains(&depths[room]) && is_fit(room))
            })
        };
    let can_host = |room| sketch.free_sides(room) > 0;
    match special.at {
        Placement::OnTheWay => {
            let room = pick(sketch, &special.depth, &|room| {
                is_plain(sketch, room) && sketch.must_pass(room)
            })?;
            sketch.assign(room, purpose)
        }
        Placement::Anywhere => {
            let is_spare = |room: RoomId| {
                let room = &sketch.rooms[room];
                room.purpose == Purpose::Plain
                    || (room.purpose == Purpose::Prize && room.pattern.is_none())
            };
            if let Some(room) = pick(sketch, &special.depth, &is_spare) {
                sketch.rooms[room].purpose = purpose;
                return Some(());
            }
            let host = pick(sketch, &just_before, &can_host)?;
            sides::dead_end(sketch, host, purpose, dice).map(drop)
        }
        Placement::DeadEnd | Placement::BehindSecret => {
            let host = pick(sketch, &just_before, &can_host)?;
            let room = sides::dead_end(sketch, host, purpose, dice)?;
            sketch.guard(
                room,
                if special.at == Placement::DeadEnd { Rule::Open } else { Rule::Secret },
            );
            Some(())
        }
        Placement::BehindLock => {
            let switch = pick(sketch, &just_before, &|room| is_plain(sketch, room))?;
            let is_passed = |room| sketch.lineage(switch).skip(1).take(6).any(|it| it == room);
            let host = pick(sketch, &(0..=100), &|room| can_host(room) && is_passed(room))?;
            let room = sides::dead_end(sketch, host, purpose, dice)?;
            locks::lock(sketch, sketch.rooms[room].way_in?, KeyKind::Switch, &[switch])
        }
    }
}

fn all_are_at_depth(sketch: &Sketch, mission: &Mission) -> bool {
    let depths = order::depths(sketch, &order::of_play(sketch));
    sketch.rooms.iter().zip(depths).all(|(room, depth)| match room.purpose {
        Purpose::Special(wish) => mission.specials[wish].depth.contains(&depth),
        _ => true,
    })
}
