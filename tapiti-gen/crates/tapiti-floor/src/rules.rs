//! What valid means for one floor.

use alloc::format;
use alloc::string::{String, ToString};

use tapiti_geom::{Alphabet, Bounds, Gauge, IVec2, MAX_COORDINATE, MAX_LENGTH, Route, UVec2};
use tapiti_graph::Profile;

/// The most tiles in a grid, such as 8,192 by 8,192. Each takes four bytes.
pub(crate) const MAX_TILES: u32 = 1 << 26;

/// The rules that a floor keeps, and is validated against.
///
/// Whatever they say, a valid floor is in one piece, has no way through that its graph lacks, lets
/// the player reach every room, and can be finished whatever the player does.
///
/// ```
/// use tapiti_gen::build::Rules;
///
/// let mut rules = Rules::tiles(80, 50);
/// rules.topology.min_hops = 5;
/// rules.stairs_doors = Some(1);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Rules {
    /// The width and height of the map, which starts at (0, 0): in tiles or in pixels, as the
    /// [`spacing`](Self::spacing) has it.
    pub size: UVec2,
    /// How rooms and corridors are kept apart.
    pub spacing: Spacing,
    /// What the network must have, from the start to the stairs. The default asks for nothing.
    pub topology: Profile,
    /// The most doors of the stairs room. The default is no limit.
    pub stairs_doors: Option<u32>,
    /// Whether it is a fault if the floor can be finished without some item. By default it is not.
    pub needs_every_item: bool,
}

/// How a floor's rooms and corridors are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Spacing {
    /// Everything is whole tiles of so many pixels: an even number up to 1,024.
    ///
    /// One tile of wall is enough between any two things, and a corridor may have any shape. The
    /// map's outermost tiles are left for walls.
    Tiles(u32),
    /// Rooms are polygons in pixels, and each corridor is a strip along a route.
    Routes(RouteRules),
}

/// The distances and limits under [`Spacing::Routes`], in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct RouteRules {
    /// The width and clearance of corridors, and their shortest segments.
    pub gauge: Gauge,
    /// The directions that corridors run in.
    pub directions: Alphabet,
    /// The most bends in a corridor.
    pub max_bends: u32,
    /// The longest corridor.
    pub max_length: Option<u32>,
    /// The least distance between any two rooms: at least 1.
    pub room_gap: u32,
    /// The least distance between two rooms that a corridor joins.
    pub linked_gap: u32,
    /// Whether a straight corridor between two rooms may be as short as the wall between them,
    /// which makes it a door.
    pub shared_walls: bool,
}

impl RouteRules {
    /// Corridors of this gauge in eight directions and of any length, with rooms the gauge's
    /// clearance apart and doors in shared walls.
    pub const fn new(gauge: Gauge) -> Self {
        Self {
            gauge,
            directions: Alphabet::Eight,
            max_bends: Route::MAX_BENDS as u32,
            max_length: None,
            room_gap: gauge.clearance(),
            linked_gap: gauge.clearance(),
            shared_walls: true,
        }
    }
}

impl Rules {
    /// A map of so many tiles, walls included. Tiles are 16 pixels wide.
    pub fn tiles(width: u32, height: u32) -> Self {
        Self::new(UVec2::new(width, height), Spacing::Tiles(16))
    }

    /// A map of so many pixels, under [`RouteRules::new`].
    pub fn routes(width: u32, height: u32, gauge: Gauge) -> Self {
        Self::new(UVec2::new(width, height), Spacing::Routes(RouteRules::new(gauge)))
    }

    /// A map of this size and spacing, with no further wish.
    pub fn new(size: UVec2, spacing: Spacing) -> Self {
        let topology = Profile::default();
        Self { size, spacing, topology, stairs_doors: None, needs_every_item: false }
    }

    /// The pixels in one unit of `size`, and of the positions that the builder takes.
    pub(crate) const fn unit(&self) -> u32 {
        match self.spacing {
            Spacing::Tiles(size) => size,
            Spacing::Routes(_) => 1,
        }
    }

    /// The rules must be [sound](Self::sound_gauge).
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::new(IVec2::ZERO, (self.size * self.unit()).as_ivec2())
    }

    /// The gauge of a floor under these rules, if each of their numbers is in range.
    pub(crate) fn sound_gauge(&self) -> Result<Gauge, String> {
        /// Keeps a tile's picture small, and 16,384 tiles within the range of coordinates.
        const MAX_TILE_SIZE: u32 = 1024;

        self.topology.validate().map_err(|error| format!("in the rules' topology, {error}"))?;
        let UVec2 { x, y } = self.size;
        let gauge = match self.spacing {
            Spacing::Tiles(size) if size % 2 == 1 || !(2..=MAX_TILE_SIZE).contains(&size) => {
                return Err(format!(
                    "tiles are {size} pixels wide, but must be even and 2 to {MAX_TILE_SIZE}"
                ));
            }
            Spacing::Tiles(_) if u64::from(x) * u64::from(y) > MAX_TILES.into() => {
                return Err(format!("the map has {x}×{y} tiles, but may have {MAX_TILES} in all"));
            }
            Spacing::Tiles(size) => Gauge::new(size, size)
                .and_then(|it| it.with_snap(size))
                .map_err(|error| error.to_string())?,
            Spacing::Routes(RouteRules { gauge, room_gap, linked_gap, .. }) => {
                if !(1..=MAX_LENGTH).contains(&room_gap) || linked_gap > MAX_LENGTH {
                    return Err(format!(
                        "the gaps between rooms are {room_gap} and {linked_gap}, but must be 1 to {MAX_LENGTH}"
                    ));
                }
                gauge
            }
        };
        let most = MAX_COORDINATE as u32 / self.unit();
        if x.min(y) == 0 || x.max(y) > most {
            return Err(format!("the map is {x}×{y}, but each side must be 1 to {most}"));
        }
        Ok(gauge)
    }
}
