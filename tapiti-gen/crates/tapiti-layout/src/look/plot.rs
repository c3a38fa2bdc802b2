//! The rooms that a place is offered: size and shape follow purpose.

use tapiti_core::Stream;
use tapiti_geom::IVec2;

use super::brief::{Brief, Rank};
use super::form::Form;
use crate::look::params::{Look, LookKind};

/// With its walls, a room must fit the 256 tiles that a stencil may have.
const LARGEST: i32 = 250;

/// The ground that a room takes in the layout. It is no higher than wide, unless it is of screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plot {
    pub(super) form: Form,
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

/// One screen's width and height.
pub(super) fn screen_size(look: &Look, door_width: i32) -> IVec2 {
    let size = IVec2::new(*look.room_size.end() as i32, *look.room_size.start() as i32);
    size.max(IVec2::splat(door_width))
}

/// The plot that a place should have, and a plainer one for when that does not fit.
pub(super) fn plots(brief: &Brief<'_>, limits: Limits, stream: &mut Stream) -> [Plot; 2] {
    if brief.look.kind == LookKind::Screens {
        let cells = [screen_cells(brief.rank, stream), IVec2::ONE];
        return cells.map(|cells| screens(brief, cells, limits.door_width));
    }
    // In hundredths of the way from the least size to the most.
    let (length, breadth) = match brief.rank {
        Rank::Closet => (stream.between(5, 30), stream.between(0, 20)),
        Rank::Plain if stream.percent(20) => (stream.between(45, 75), stream.between(0, 20)),
        Rank::Plain => (stream.between(20, 50), stream.between(12, 35)),
        Rank::Great => (stream.between(55, 75), stream.between(30, 48)),
        Rank::Boss => (100, stream.between(62, 80)),
    };
    let wished = IVec2::new(length.max(breadth), length.min(breadth));
    let size = size_at(brief, limits, wished);
    let plot = match brief.look.kind {
        LookKind::Cavern if size.y >= limits.door_width + 4 && brief.doors <= 4 => {
            Plot { form: Form::Boulder, size }
        }
        LookKind::Keep => built(brief, size, limits.door_width, stream),
        _ => Plot { form: Form::Hall, size },
    };
    let smaller = wished * if brief.rank == Rank::Boss { 9 } else { 7 } / 10;
    [plot, Plot { form: Form::Hall, size: size_at(brief, limits, smaller) }]
}

fn size_at(brief: &Brief<'_>, limits: Limits, hundredths: IVec2) -> IVec2 {
    let (least, most) = (*brief.look.room_size.start() as i32, *brief.look.room_size.end() as i32);
    // Twice the wall that its doors take, and four times the floor that its things do.
    let for_doors = (brief.doors as i32 * (limits.door_width + 1) + 1) / 2 - 1;
    let needed = for_doors.max(limits.door_width).max((4 * brief.things as i32).isqrt());
    hundredths.map(|part| {
        let side = (least + ((most - least) * part * limits.scale + 5000) / 10_000).max(needed);
        // A door can be in the very middle only of a wall that is as odd or even as itself.
        let is_off = brief.look.kind == LookKind::Keep && (side - limits.door_width) % 2 != 0;
        let centred =
            [side - 1, side + 1].into_iter().find(|it| (least.max(needed)..=most).contains(it));
        centred.filter(|_| is_off).unwrap_or(side).min(LARGEST)
    })
}

fn built(brief: &Brief<'_>, size: IVec2, door_width: i32, stream: &mut Stream) -> Plot {
    let across = size.y + (size.x - size.y + 2) / 4 * 2;
    let fits =
        |breadth: i32, least: i32| u32::from(brief.doors <= 4 && breadth >= least + door_width);
    let is_squarish = u32::from(size.x <= 2 * size.y);
    let [hall, octagon, rotunda, cross, apse] = match (brief.rank, brief.is_shrine) {
        (Rank::Boss, _) => [1, 1, 2, 2, 8],
        (Rank::Great, true) => [1, 1, 2, 3, 6],
        (Rank::Great, false) => [5, 2, 3, 4, 1],
        (_, true) => [6, 1, 3, 2, 4],
        (_, false) => [16, 1, 2, 2, 2],
    };
    let forms = [
        (Form::Hall, hall),
        (Form::Octagon, octagon * fits(size.y, 6)),
        (Form::Rotunda, rotunda * fits(across, 6) * is_squarish),
        (Form::Cross, cross * fits(across, 6) * is_squarish),
        (Form::Apse, apse * fits(size.y, 6) * fits(size.x, 8) * u32::from(brief.doors <= 3)),
    ];
    match weighted(&forms, stream) {
        form @ (Form::Rotunda | Form::Cross) => Plot { form, size: IVec2::splat(across) },
        form => Plot { form, size },
    }
}

/// How many screens wide and high a room would like to be.
pub(super) fn screen_cells(rank: Rank, stream: &mut Stream) -> IVec2 {
    let [one, two, four] = match rank {
        Rank::Closet => return IVec2::ONE,
        Rank::Plain => [10, 1, 0],
        Rank::Great => [1, 3, 2],
        Rank::Boss => return IVec2::splat(2),
    };
    weighted(&[([1, 1], one), ([2, 1], two), ([1, 2], two), ([2, 2], four)], stream).into()
}

/// So many screens, or as many more as its doors and things need.
fn screens(brief: &Brief<'_>, mut cells: IVec2, door_width: i32) -> Plot {
    let screen = screen_size(brief.look, door_width);
    let size_of = |cells: IVec2| cells * (screen + 1) - 1;
    while 2 * cells.element_sum() < brief.doors as i32
        || size_of(cells).element_product() < brief.things as i32
    {
        let more = cells + if cells.x <= cells.y { IVec2::X } else { IVec2::Y };
        if size_of(more).max_element() > LARGEST {
            break;
        }
        cells = more;
    }
    Plot { form: Form::Screens(screen), size: size_of(cells) }
}
