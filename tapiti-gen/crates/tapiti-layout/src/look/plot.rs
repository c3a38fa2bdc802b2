//! The rooms that a place is offered: size and shape follow purpose.

use tapiti_core::Stream;
use tapiti_geom::IVec2;

use super::brief::{Brief, Rank};
use super::gaps::ISLAND;
use super::shape::RoomShape;

/// With its walls, a room must fit the 256 tiles that a stencil may have.
pub(super) const LARGEST: i32 = 250;

/// How far from the least size to the most, in hundredths, a scale above 100 takes a room.
const GROWN: i32 = 80;

/// The ground that a room takes in the layout. It is no higher than wide, unless it is of screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plot {
    pub(super) shape: RoomShape,
    /// Walls apart.
    pub(super) size: IVec2,
}

/// What the whole floor asks of every plot.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) door_width: i32,
    /// The percentage of the span from the least size to the most that is in use.
    pub(super) scale: i32,
}

/// One of `choices`, by their weights, of which the first is above 0.
pub(super) fn weighted<T: Copy>(choices: &[(T, u32)], stream: &mut Stream) -> T {
    let mut left = stream.below(choices.iter().map(|choice| choice.1).sum());
    for &(choice, weight) in choices {
        match left.checked_sub(weight) {
            Some(rest) => left = rest,
            None => return choice,
        }
    }
    choices[0].0
}

/// A plot of a size that suits a place, which `shaped` gives its shape, and a smaller rectangle for when
/// that does not fit. Walls are centred on their doors if `is_centred`.
pub(super) fn by_rank(
    brief: &Brief<'_>,
    limits: Limits,
    is_centred: bool,
    stream: &mut Stream,
    shaped: impl FnOnce(IVec2, &mut Stream) -> Plot,
) -> [Plot; 2] {
    // In hundredths of the way from the least size to the most.
    let (length, breadth) = match brief.rank {
        Rank::Closet => (stream.between(5, 30), stream.between(0, 20)),
        Rank::Plain if stream.percent(20) => (stream.between(45, 75), stream.between(0, 20)),
        Rank::Plain => (stream.between(20, 50), stream.between(12, 35)),
        Rank::Great => (stream.between(55, 75), stream.between(30, 48)),
        Rank::Boss => (100, stream.between(62, 80)),
    };
    let wished = IVec2::new(length.max(breadth), length.min(breadth));
    let plot = shaped(size_at(brief, limits, is_centred, wished), stream);
    let smaller = wished * if brief.rank == Rank::Boss { 9 } else { 7 } / 10;
    [plot, Plot { shape: RoomShape::Hall, size: size_at(brief, limits, is_centred, smaller) }]
}

/// The least side of a room with four times the floor that its things take, and space for its island.
pub(super) fn least_side(brief: &Brief<'_>, door_width: i32) -> i32 {
    let for_island = if brief.has_island { ISLAND + 2 * door_width } else { 0 };
    (4 * brief.things as i32).isqrt().max(for_island).max(door_width)
}

pub(super) fn size_at(
    brief: &Brief<'_>,
    limits: Limits,
    is_centred: bool,
    hundredths: IVec2,
) -> IVec2 {
    let (least, most) = (*brief.look.room_size.start() as i32, *brief.look.room_size.end() as i32);
    // Twice the wall that its doors take.
    let for_doors = (brief.doors as i32 * (limits.door_width + 1) + 1) / 2 - 1;
    let needed = for_doors.max(least_side(brief, limits.door_width));
    hundredths.map(|part| {
        // However the others grow, the boss's room stays the largest.
        let part = (part * limits.scale).min(100 * part.max(GROWN));
        let side = (least + ((most - least) * part + 5000) / 10_000).max(needed);
        // A door can be in the very middle only of a wall that is as odd or even as itself.
        let is_off = is_centred && (side - limits.door_width) % 2 != 0;
        let centred =
            [side - 1, side + 1].into_iter().find(|it| (least.max(needed)..=most).contains(it));
        centred.filter(|_| is_off).unwrap_or(side).min(LARGEST)
    })
}
