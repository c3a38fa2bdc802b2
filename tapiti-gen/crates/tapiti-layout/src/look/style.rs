//! What each kind of look does. Nothing else asks which kind a look is.
//!
//! A new look is a variant of [`LookKind`], a file with its `STYLE`, and a row of the table here.

use tapiti_arrange::index::ByLink;
use tapiti_arrange::{Arrangement, Plan};
use tapiti_core::{Seed, Stream};
use tapiti_geom::IVec2;

use super::brief::Brief;
use super::ground::Ground;
use super::params::{Look, LookKind};
use super::plot::{Limits, Plot};
use super::site::{Site, Sites};
use super::terrain_map::TerrainMap;
use super::{cavern, keep, screens, temple};

impl LookKind {
    pub(crate) const fn style(self) -> &'static Style {
        match self {
            Self::Keep => &keep::STYLE,
            Self::Cavern => &cavern::STYLE,
            Self::Screens => &screens::STYLE,
            Self::Temple => &temple::STYLE,
        }
    }
}

/// One kind of look, as its stages in order.
pub(crate) struct Style {
    /// With the numbers that suit it.
    pub(crate) usual: Look,
    /// The plot that a place should have, and a plainer one for when that does not fit.
    pub(super) plots: fn(&Brief<'_>, Limits, &mut Stream) -> [Plot; 2],
    /// Whether its links are tunnels, which are longer than passages and need rock to wind in.
    pub(super) has_tunnels: bool,
    /// Changes the walls of its own rooms, and their links, once all is laid out.
    pub(super) reshape: fn(&mut Reshaping<'_, '_>),
    /// Lays a room's terrain, from the floor's noise and the room's stream. Gives the tile that its
    /// centre should be near.
    pub(super) furnish: fn(&mut TerrainMap, &Site<'_>, Seed, &mut Stream) -> IVec2,
}

/// A finished layout whose generated rooms may still change shape.
pub(super) struct Reshaping<'r, 'a> {
    pub(super) ground: &'r mut Ground,
    pub(super) arrangement: &'r mut Arrangement,
    pub(super) sites: &'r mut Sites<'a>,
    pub(super) plan: &'r Plan<'r>,
    /// A link with a gate keeps doors of the plan's width, so that a game can put the gate there.
    pub(super) is_gated: &'r ByLink<bool>,
    pub(super) seed: Seed,
}
