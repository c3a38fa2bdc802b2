//! The colours, the unsteady hand and the short paths of a drawing.

use core::fmt::{self, Display};

use tapiti_core::mix;
use tapiti_geom::IVec2;
use tapiti_geom::glam::Vec2;
use tapiti_progression::ItemId;

pub(super) const INK: &str = "#2a2521";
pub(super) const PAPER: &str = "#efe6d2";
pub(super) const FLOOR: &str = "#fffcf3";
pub(super) const STONE: &str = "#b5ac9b";
pub(super) const RED: &str = "#a3301f";

/// The attributes that all of a drawing inherits.
pub(super) const STYLE: &str =
    r##"font-family="Georgia, 'DejaVu Serif', serif" fill="#2a2521" stroke-linejoin="round""##;

/// How many units of a path a square is wide. Whole numbers are then fine enough, and short.
pub(super) const UNITS: f32 = 32.0;

/// What an item and its locks share.
pub(super) fn color_of(item: ItemId) -> &'static str {
    const COLORS: [&str; 8] =
        ["#d9a520", "#c2402e", "#3572b0", "#3f8f4f", "#8d4fa8", "#dd7a2a", "#2a9d9a", "#c95f8e"];
    COLORS[item.index() % COLORS.len()]
}

/// From -1 to 1, and always the same for one point and one purpose.
pub(super) fn noise(point: IVec2, purpose: u8) -> f32 {
    let key = u64::from(point.x as u32) << 32 | u64::from(point.y as u32);
    (mix(mix(key) ^ u64::from(purpose)) >> 48) as f32 / 32_768.0 - 1.0
}

/// Two such numbers, which take this purpose and the next.
pub(super) fn scatter(point: IVec2, purpose: u8) -> Vec2 {
    Vec2::new(noise(point, purpose), noise(point, purpose + 1))
}

/// A point in squares, in the units of a path.
pub(super) fn in_units(point: Vec2) -> IVec2 {
    (point * UNITS).round().as_ivec2()
}

/// Displays lines, which are in squares, as the data of a path.
pub(super) struct Path<'a, Line> {
    lines: &'a [Line],
    is_closed: bool,
}

pub(super) const fn closed<Line>(lines: &[Line]) -> Path<'_, Line> {
    Path { lines, is_closed: true }
}

pub(super) const fn open<Line>(lines: &[Line]) -> Path<'_, Line> {
    Path { lines, is_closed: false }
}

impl<Line: AsRef<[Vec2]>> Display for Path<'_, Line> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every point is given from the one before, which takes half the digits.
        let mut pen = IVec2::ZERO;
        for line in self.lines {
            let Some(&first) = line.as_ref().first() else { continue };
            for (index, &point) in line.as_ref().iter().enumerate() {
                let IVec2 { x, y } = in_units(point) - pen;
                let space = |number| if number < 0 { "" } else { " " };
                write!(out, "{}{x}{}{y}", if index == 0 { "m" } else { space(x) }, space(y))?;
                pen = in_units(point);
            }
            if self.is_closed {
                out.write_str("z")?;
                pen = in_units(first);
            }
        }
        Ok(())
    }
}
