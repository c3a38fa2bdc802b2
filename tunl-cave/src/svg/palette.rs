//! The colours of a share card.

use core::fmt;

/// The colours of a [`ShareCard`](crate::ShareCard), each as red, green and blue.
///
/// ```
/// use tunl_cave::{Cave, Edition, Palette, ShareCard};
///
/// let mut palette = Palette::default();
/// palette.accent = [0xFF, 0x80, 0x00];
/// let cave = Cave::from_seed(7).with_edition(Edition::Two);
/// let card = ShareCard::new(&cave, 9240.0).with_palette(palette);
/// assert!(card.to_string().contains("#ff8000"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Palette {
    /// The card itself.
    pub background: [u8; 3],
    /// The title and the score.
    pub text: [u8; 3],
    /// The smaller words, and more faintly the tunnel that was not flown.
    pub faint_text: [u8; 3],
    /// The archetype, and the tunnel that was flown.
    pub accent: [u8; 3],
    /// The marks of the best run.
    pub best: [u8; 3],
    /// The cross where the ship crashed.
    pub crash: [u8; 3],
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            background: [0x08, 0x0B, 0x16],
            text: [0xEE, 0xF4, 0xFF],
            faint_text: [0x93, 0xA3, 0xC8],
            accent: [0x5F, 0xE0, 0xE6],
            best: [0xFF, 0xCF, 0x4A],
            crash: [0xFF, 0x54, 0x70],
        }
    }
}

/// A colour as SVG spells it.
#[derive(Clone, Copy)]
pub(super) struct Hex(pub(super) [u8; 3]);

impl Hex {
    /// The colour that is `percent` of the way from this one to `other`.
    pub(super) fn toward(self, other: Self, percent: u16) -> Self {
        let mix =
            |at: usize| u16::from(self.0[at]) * (100 - percent) + u16::from(other.0[at]) * percent;
        Self([0, 1, 2].map(|at| (mix(at) / 100) as u8))
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
