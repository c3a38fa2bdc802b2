//! A floor as a grid of square tiles.
//!
//! Regions are painted, tiles that touch where the floor does not are shaved off, doors are marked,
//! and what is left is checked against the floor's own connections.

mod canvas;
mod contacts;
mod faithful;
mod text;
mod tile;

use alloc::vec::Vec;
use core::{fmt, iter};

use tapiti_geom::glam::{UVec2, Vec2};
use tapiti_geom::{IVec2, Polygon};

use self::canvas::Canvas;
use self::contacts::Contacts;
use self::tile::Entry;
pub use self::tile::{Tile, TileKind};
use super::lookup::pixel;
use super::pieces::pieces;
use crate::digest::Digest;
use crate::floor::Floor;
use crate::model::Region;
use crate::view::ViewError;

/// A floor as a grid of square tiles, which has the floor's own connections.
///
/// Tile (0, 0) starts at pixel (0, 0), and everything beyond the grid is rock. Furniture is not in
/// it. Tiles are frozen with the edition.
///
/// # Walking
///
/// A walker steps on floor tiles, and on door tiles whose lock it can open. Whether it takes four
/// directions or eight, it reaches exactly the rooms that the floor's graph allows. Nothing is
/// assumed about cutting corners: no diagonal step is ever needed, and none leads through a wall or
/// past a lock, even if it may slip between two walls that touch at a corner.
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
///
/// A door that needs several items shows the first.
///
/// ```
/// use tapiti_gen::{Params, TileKind};
///
/// let floor = tapiti_gen::generate(&Params::roguelike(80, 50), 7)?;
/// let tiles = floor.tiles()?;
/// assert_eq!((tiles.width(), tiles.height()), (80, 50));
/// println!("{tiles}");
///
/// let player = tiles.position_of(floor.room(floor.start()).unwrap().center());
/// assert_eq!(tiles.get(player).kind(), TileKind::Floor);
/// assert_eq!(tiles.get(player).region(), Some(floor.start().into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tiles {
    /// Its codes are positions in `entries`.
    canvas: Canvas,
    entries: Vec<Entry>,
    /// The signs of the start, the stairs and the items, by position in the canvas.
    signs: text::Signs,
}

impl Floor {
    /// Its tiles, of a size that works.
    ///
    /// That is [`snap`](crate::ScaffoldParams::snap) where it is set, and then tiles are exact.
    /// Otherwise it is half the width of a corridor, or the clearance if that is less: 16 pixels for
    /// every preset. A size that would not keep the floor's connections is halved until it does, so
    /// read [`Tiles::tile_size`], or insist on one with [`tiles_of`](Self::tiles_of).
    ///
    /// # Errors
    ///
    /// If there would be more than [`Tiles::MAX_TILES`], if not even single pixels are fine enough,
    /// or if the floor was loaded and its geometry is not valid.
    pub fn tiles(&self) -> Result<Tiles, ViewError> {
        any_size(self, &pieces(self)?)
    }

    /// Its tiles, each `size` pixels wide.
    ///
    /// A tile belongs to the room or corridor that holds its middle, unless it would touch another
    /// that the floor does not join there, or be cut off from the rest; then it is wall.
    ///
    /// # Errors
    ///
    /// As [`tiles`](Self::tiles), and if that size would not keep the floor's connections. The
    /// error names a size that does.
    pub fn tiles_of(&self, size: u32) -> Result<Tiles, ViewError> {
        let pieces = pieces(self)?;
        match of_size(self, &pieces, size)? {
            Some(tiles) => Ok(tiles),
            None => Err(ViewError::TileSize { size, works: any_size(self, &pieces)?.tile_size() }),
        }
    }
}

fn any_size(floor: &Floor, pieces: &[(Region, Polygon)]) -> Result<Tiles, ViewError> {
    let gauge = &floor.gauge;
    let first = gauge.snap().unwrap_or(gauge.clearance().min(gauge.width() / 2));
    iter::successors(Some(first), |&size| (size > 1).then_some(size / 2))
        .find_map(|size| of_size(floor, pieces, size).transpose())
        .unwrap_or(Err(ViewError::TooFine))
}

/// Gives `None` if tiles of this size would not be faithful.
fn of_size(
    floor: &Floor,
    pieces: &[(Region, Polygon)],
    size: u32,
) -> Result<Option<Tiles>, ViewError> {
    if size == 0 || size > floor.bounds().size().min_element() {
        return Ok(None);
    }
    let mut canvas = Canvas::new(floor.bounds().size(), size)?;
    let contacts = Contacts::new(floor, size);
    canvas.paint(pieces.iter().map(|(_, piece)| piece));
    if !contacts.shave(&mut canvas) {
        return Ok(None);
    }
    canvas.keep_largest_patches(pieces.len());
    let Some(doors) = faithful::doors(floor, &contacts, &canvas) else { return Ok(None) };
    canvas.add_walls();

    let mut entries = alloc::vec![Entry::ROCK, Entry::WALL];
    entries.extend(pieces.iter().map(|&(region, _)| Entry::floor(region)));
    doors.iter().for_each(|(&at, &door)| canvas.codes[at] = (entries.len() + door) as u32);
    entries.extend(contacts.doorways.iter().enumerate().map(Entry::door));
    Ok(Some(Tiles { signs: text::signs(floor, &canvas), canvas, entries }))
}

impl Tiles {
    /// The most tiles in a grid, such as 8,192 by 8,192. Each takes four bytes.
    pub const MAX_TILES: u32 = 1 << 26;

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

    /// A hash of the grid and of every tile's kind, region and lock, for tests that pin a seed.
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

/// Leaves out the tiles, which may be millions.
impl fmt::Debug for Tiles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let UVec2 { x, y } = self.canvas.counts;
        (formatter.debug_struct("Tiles").field("width", &x).field("height", &y))
            .field("tile_size", &self.tile_size())
            .finish_non_exhaustive()
    }
}
