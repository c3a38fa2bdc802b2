//! The grid itself.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use tapiti_core::Digest;
use tapiti_geom::glam::{UVec2, Vec2};
use tapiti_geom::{Bounds, IVec2};

use super::blocking::Occupants;
use super::entries;
use super::fixtures::{self, Fixtures};
use super::tile::{Entry, Tile};
use crate::canvas::Canvas;
use crate::floor::Floor;
use crate::model::{DoorwayId, LinkId};
use crate::rules::MAX_TILES;
use crate::view::cut::Cut;
use crate::view::error::ViewError;
use crate::view::lookup::pixel;

/// A floor as a grid of square tiles, which has the floor's own connections.
///
/// Tile (0, 0) starts at pixel (0, 0), and everything beyond the grid is rock. Terrain and
/// [furniture](Self::furniture_at) are layers over it. Tiles are frozen with the edition.
///
/// # Walking
///
/// A walker steps on floor tiles, on door tiles whose lock it can open, and on terrain that it has
/// the item to [cross](Tile::crossed_with). Whether it takes four directions or eight,
/// it reaches exactly the rooms that the floor's graph allows. Nothing is
/// assumed about cutting corners: no diagonal step is ever needed, and none leads through a wall or
/// past a lock, even if it may slip between two walls that touch at a corner.
/// [`step`](Self::step) does the walking, with every kind of gate.
///
/// # As text
///
/// It displays as a map, a line for each row without trailing spaces:
///
/// | Sign | Meaning |
/// |---|---|
/// | space, `#`, `.` | Rock, wall, floor |
/// | `<`, `>` | The middle of the start, and of the stairs room |
/// | `+` | A door that stands open |
/// | `a`–`h`, `A`–`H` | Keys 0 to 7, and the doors that they open |
/// | `s`–`z`, `S`–`Z` | Switches 0 to 7, and their doors |
/// | `*`, `=` | An objective, and a door that needs one |
/// | `k`, `K` | A small key, and a door that spends one |
/// | `!`, `&` | A toggle's lever, and a door that it works |
/// | `%`, `?`, `O` | A one-way door or a shortcut, a secret door, a portal |
/// | `o`, `,` | Terrain that blocks the way, and terrain that can be walked |
///
/// A door that needs several items shows the first. Keys and switches take their letters in
/// the order in which they were declared.
///
/// ```
/// use tapiti_gen::{Params, TileKind};
///
/// let floor = tapiti_gen::generate(&Params::roguelike(80, 50), 7)?;
/// let tiles = floor.tiles()?;
/// assert_eq!((tiles.width(), tiles.height()), (80, 50));
/// println!("{tiles}");
///
/// assert_eq!(tiles.get(tiles.start()).kind(), TileKind::Floor);
/// assert_eq!(tiles.get(tiles.start()).region(), Some(floor.start().into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tiles {
    /// Its codes are positions in `entries`.
    pub(crate) canvas: Canvas,
    pub(super) entries: Vec<Entry>,
    pub(super) fixtures: Fixtures,
    pub(super) occupants: Occupants,
    /// By doorway.
    pub(super) doors: Vec<(DoorwayId, IVec2)>,
    /// The box around each room, in pixels.
    pub(super) rooms: Vec<Bounds>,
    /// What each edge of the floor's graph crosses.
    pub(super) links: Vec<LinkId>,
    pub(super) seed: u64,
}

impl Floor {
    /// Its tiles, of a size that works.
    ///
    /// A floor that is made of tiles, or has a [`snap`](tapiti_geom::Gauge::snap), gives exactly
    /// those.
    /// Otherwise it is half the width of a corridor, or the clearance if that is less: 16 pixels for
    /// every preset. A size that would not keep the floor's connections is halved until it does, so
    /// read [`Tiles::tile_size`], or insist on one with [`tiles_of`](Self::tiles_of).
    ///
    /// # Errors
    ///
    /// If there would be more than [`Tiles::MAX_TILES`], if not even single pixels are fine enough,
    /// or if the floor was loaded and its geometry is not valid.
    pub fn tiles(&self) -> Result<Tiles, ViewError> {
        Tiles::new(self, None)
    }

    /// Its tiles, each `size` pixels wide.
    ///
    /// A tile belongs to the room or corridor that holds its middle, unless it would touch another
    /// that the floor does not join there, or be cut off from the rest; then it is wall. For a floor
    /// that is made of tiles, the size must divide theirs.
    ///
    /// # Errors
    ///
    /// As [`tiles`](Self::tiles), and if that size would not keep the floor's connections. The
    /// error names a size that does.
    pub fn tiles_of(&self, size: u32) -> Result<Tiles, ViewError> {
        Tiles::new(self, Some(size))
    }
}

impl Tiles {
    /// The most tiles in a grid, such as 8,192 by 8,192. Each takes four bytes.
    pub const MAX_TILES: u32 = MAX_TILES;

    fn new(floor: &Floor, size: Option<u32>) -> Result<Self, ViewError> {
        let mut cut = Cut::new(floor, size)?;
        let fixtures = fixtures::place(floor, &mut cut);
        let occupants = Occupants::new(floor, &cut.canvas, size.is_none())?;
        let links = floor.ways().iter().map(|way| way.link).collect();
        let entries = entries::mark(floor, &mut cut);
        let rooms = floor.rooms.iter().map(|room| room.outline.bounds()).collect();
        Ok(Self {
            canvas: cut.canvas,
            entries,
            fixtures,
            occupants,
            doors: cut.doors,
            rooms,
            links,
            seed: floor.seed,
        })
    }

    /// The number of columns.
    pub const fn width(&self) -> u32 {
        self.canvas.counts.x
    }

    /// The number of rows.
    pub const fn height(&self) -> u32 {
        self.canvas.counts.y
    }

    /// How many of the floor's pixels a tile is wide and high.
    pub const fn tile_size(&self) -> u32 {
        self.canvas.size
    }

    /// The tile in a column and a row; rock outside the grid.
    #[inline]
    pub fn get(&self, position: impl Into<IVec2>) -> Tile<'_> {
        Tile(&self.entries[self.canvas.code(position.into()) as usize])
    }

    /// The tile under a point in pixels; rock outside the grid.
    #[inline]
    pub fn at(&self, point: impl Into<Vec2>) -> Tile<'_> {
        self.get(self.position_of(pixel(point.into())))
    }

    /// The column and the row of the tile that holds a pixel.
    #[inline]
    pub fn position_of(&self, pixel: impl Into<IVec2>) -> IVec2 {
        self.canvas.position_of(pixel.into())
    }

    /// The middle, in pixels, of the tile in a column and a row.
    #[inline]
    pub fn center_of(&self, position: impl Into<IVec2>) -> Vec2 {
        (position.into().as_vec2() + 0.5) * self.tile_size() as f32
    }

    /// Every tile with its column and row, a row at a time from the top left.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (IVec2, Tile<'_>)> + Clone {
        let codes = self.canvas.codes.iter().enumerate();
        codes.map(|(at, &code)| (self.canvas.position(at), Tile(&self.entries[code as usize])))
    }

    /// A hash of the grid and of every tile's kind, region, lock and terrain, to pin a seed.
    ///
    /// It is the same on every platform and in every release.
    pub fn fingerprint(&self) -> u64 {
        let mut digest = Digest::new();
        digest.word(self.tile_size());
        digest.word(self.width());
        digest.list(&self.entries, |digest, entry| entry.digest(digest));
        digest.list(&self.canvas.codes, |digest, &code| digest.word(code));
        digest.finish()
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut line, mut signs) = (String::new(), self.fixtures.signs.iter().peekable());
        for (at, (position, tile)) in self.iter().enumerate() {
            line.push(signs.next_if(|(place, _)| **place == at).map_or(tile.0.sign, |(_, it)| *it));
            if position.x as u32 + 1 == self.width() {
                writeln!(formatter, "{}", line.trim_end())?;
                line.clear();
            }
        }
        Ok(())
    }
}

/// Leaves out the tiles, which may be millions.
impl fmt::Debug for Tiles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let UVec2 { x, y } = self.canvas.counts;
        (formatter.debug_struct("Tiles").field("width", &x).field("height", &y))
            .field("tile_size", &self.tile_size())
            .finish_non_exhaustive()
    }
}
