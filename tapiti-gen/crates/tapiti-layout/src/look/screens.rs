//! The look `screens`: equal rooms on a lattice, some of two or four cells.

use tapiti_core::Stream;
use tapiti_geom::IVec2;

use super::brief::{Brief, Rank};
use super::furnish;
use super::params::{Look, LookKind};
use super::plot::{LARGEST, Limits, Plot, weighted};
use super::shape::RoomShape;
use super::style::Style;

pub(super) const STYLE: Style = Style {
    usual: Look {
        kind: LookKind::Screens,
        room_size: 7..=11,
        corridor_width: 1,
        roughness: 0.0,
        water: 0.3,
        chasms: 0.25,
        furnishing: 0.8,
    },
    plots,
    has_tunnels: false,
    reshape: |_| {},
    furnish: furnish::furnish,
};

fn plots(brief: &Brief<'_>, limits: Limits, stream: &mut Stream) -> [Plot; 2] {
    [screen_cells(brief.rank, stream), IVec2::ONE].map(|it| screens(brief, it, limits.door_width))
}

/// One screen's width and height.
fn screen_size(look: &Look, door_width: i32) -> IVec2 {
    let size = IVec2::new(*look.room_size.end() as i32, *look.room_size.start() as i32);
    size.max(IVec2::splat(door_width))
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
    Plot { shape: RoomShape::Screens(screen), size: size_of(cells) }
}
