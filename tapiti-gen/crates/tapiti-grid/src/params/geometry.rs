//! The parameters that size and shape things.

use tapiti_geom::Alphabet;

use super::mix::ShapeMix;

/// The grid of cells that rooms are laid out on, one room to a block of cells.
///
/// The floor stays inside the grid's rectangle, which starts at (0, 0).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ScaffoldParams {
    /// Cells across: 1 to 1,024. The grid has 2 to 65,536 cells.
    pub cols: u32,
    /// Cells down: 1 to 1,024.
    pub rows: u32,
    /// The width of a cell: at most 8,192.
    pub cell_width: u32,
    /// The height of a cell: at most 8,192.
    pub cell_height: u32,
    /// The rock between a room and the border of its block, so rooms are twice this apart.
    pub gap: u32,
    /// How many blocks of two or more cells to make, as far as there is space.
    pub big_blocks: u32,
    /// The fraction of cells to leave without a block: 0 to 0.9. Leaf chambers go in these.
    pub drop: f64,
    /// How far the lines of the grid may shift. It is lowered where a room would no longer fit.
    pub jitter: u32,
    /// Whether rooms may be turned by 45°. It has no effect with four directions.
    pub rotate_rooms: bool,
    /// Puts every wall on a multiple of this, so that tiles of this size are exact. It needs four
    /// directions, rectangles and L shapes only, and a corridor width that it divides; with
    /// junctions, it must divide half the width.
    pub snap: Option<u32>,
}

impl Default for ScaffoldParams {
    fn default() -> Self {
        Self {
            cols: 6,
            rows: 5,
            cell_width: 320,
            cell_height: 288,
            gap: 48,
            big_blocks: 5,
            drop: 0.2,
            jitter: 40,
            rotate_rooms: false,
            snap: None,
        }
    }
}

/// Which shapes rooms have, and which may be joined.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ShapeParams {
    /// How likely each class is.
    pub weights: ShapeWeights,
    /// The most rooms of each class.
    pub quotas: ShapeQuotas,
    /// The fewest cells in a block that holds a star.
    pub star_cells: u32,
    /// Above 0, neighbours tend to share a class; below, to differ: −10 to 10. Each neighbour of a
    /// class multiplies that class's weight by e to this power.
    pub homophily: f64,
    /// How likely a corridor between two classes is.
    pub mix: ShapeMix,
}

impl Default for ShapeParams {
    fn default() -> Self {
        let (weights, quotas) = Default::default();
        Self { weights, quotas, star_cells: 4, homophily: 0.0, mix: ShapeMix::default() }
    }
}

/// The weight of each class of shape: 0 to 1,000,000, where 0 forbids it.
///
/// A class is drawn only for blocks that it fits. Round shapes are less likely in long blocks, and
/// stars more likely in the few that can hold them. In a file `rect` is 1 unless it is given.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ShapeWeights {
    /// Rectangles.
    pub rect: f64,
    /// Discs.
    pub disc: f64,
    /// Octagons.
    pub oct: f64,
    /// L shapes.
    pub l: f64,
    /// Stars.
    pub star: f64,
}

impl ShapeWeights {
    pub(crate) fn by_class(&self) -> [f64; 5] {
        [self.rect, self.disc, self.oct, self.l, self.star]
    }
}

impl Default for ShapeWeights {
    fn default() -> Self {
        Self { rect: 1.0, disc: 0.0, oct: 0.0, l: 0.0, star: 0.0 }
    }
}

/// The most rooms of each class, leaf chambers included. `None` is no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ShapeQuotas {
    /// Rectangles.
    pub rect: Option<u32>,
    /// Discs.
    pub disc: Option<u32>,
    /// Octagons.
    pub oct: Option<u32>,
    /// L shapes.
    pub l: Option<u32>,
    /// Stars.
    pub star: Option<u32>,
}

impl ShapeQuotas {
    pub(crate) fn by_class(&self) -> [u32; 5] {
        [self.rect, self.disc, self.oct, self.l, self.star].map(|quota| quota.unwrap_or(u32::MAX))
    }
}

/// Where doors may stand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct DoorParams {
    /// The directions that doors face and corridors run in.
    pub directions: Alphabet,
    /// How many evenly spaced doors a disc can have. It divides the number of directions.
    pub disc_doors: u32,
    /// Doors stand a multiple of this from the middle of their wall, unless they line up with
    /// another door.
    pub step: u32,
}

impl Default for DoorParams {
    fn default() -> Self {
        Self { directions: Alphabet::Four, disc_doors: 4, step: 16 }
    }
}

/// The dimensions of corridors.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct CorridorParams {
    /// How wide a corridor is: an even number.
    pub width: u32,
    /// The least rock between a corridor and anything that it does not join.
    pub clearance: u32,
    /// How far a corridor runs straight from a door.
    pub exit: u32,
    /// The shortest segment: at least the width.
    pub min_segment: u32,
    /// The least distance between two rooms that a corridor joins.
    pub min_room_distance: u32,
    /// The longest corridor. Each arm of a junction is a corridor of its own, so the way between
    /// two rooms through a junction may be longer.
    pub max_length: Option<u32>,
    /// The most bends in a corridor: 0 to 6. W routes need at least 3.
    pub max_bends: u32,
}

impl Default for CorridorParams {
    fn default() -> Self {
        Self {
            width: 32,
            clearance: 16,
            exit: 32,
            min_segment: 48,
            min_room_distance: 96,
            max_length: None,
            max_bends: 2,
        }
    }
}
