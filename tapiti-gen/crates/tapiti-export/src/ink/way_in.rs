//! The passage from a floor's entrance out through the rock.

use core::fmt::{self, Write};

use tapiti_floor::Entrance;
use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;

use super::pen::{INK, PAPER, in_units};
use super::subject::Subject;
use super::trace::TileSet;

/// Where it comes into the open, in squares.
#[derive(Clone, Copy)]
pub(super) struct WayIn {
    mouth: Vec2,
    out: IVec2,
}

impl WayIn {
    /// Opens its tiles to a little beyond all others, if the floor has an entrance.
    pub(super) fn dig(
        subject: &Subject<'_>,
        open: &mut TileSet,
        natural: &mut TileSet,
    ) -> Option<Self> {
        let Entrance { tile, facing } = subject.floor.entrance()?;
        let out = facing.step();
        let depths = open.iter().map(|&it| (IVec2::from(it) - tile).dot(out));
        let length = depths.fold(0, i32::max) + 3;
        let tiles = (0..=length).map(|steps| (tile + out * steps).to_array());
        natural.extend(tiles.clone().filter(|_| subject.is_natural(subject.floor.start().into())));
        open.extend(tiles);
        Some(Self { mouth: (tile + out * length).as_vec2() + 0.5, out })
    }

    /// Blanks the wall across its end with the rock around that, and points inwards.
    pub(super) fn draw(self, out: &mut impl Write) -> fmt::Result {
        let (IVec2 { x, y }, IVec2 { x: cos, y: sin }) = (in_units(self.mouth), self.out);
        writeln!(
            out,
            r#"<g transform="matrix({cos} {sin} {} {cos} {x} {y})"><path d="M0-100H104V100H0z" fill="{PAPER}"/><path d="M12 0 44-18V-6H72V6H44V18z" fill="{INK}"/></g>"#,
            -sin
        )
    }
}
