//! From the one logical world to any screen.

use core::ops::Range;

use glam::{DVec2, Vec2, dvec2};

use crate::math::{clamp, max, min};
use crate::object::{BODY_REACH, FIRING_RANGE};
use crate::world::{HEIGHT, confine};

/// How far the ship is from the left edge of the view.
pub(crate) const SHIP_INSET: f64 = 180.0;
/// Keeps every result finite.
const LARGEST_SCREEN: f64 = 1e6;

/// The part of the world that one frame shows, and where on the screen it goes.
///
/// The view is the world's full height, and from [`MIN_WIDTH`](Self::MIN_WIDTH) to
/// [`MAX_WIDTH`](Self::MAX_WIDTH) wide. It is centred on a screen that is wider or taller than
/// that: leave the rest blank. Screen coordinates start at the top left, with y down.
///
/// ```
/// use tunl_cave::{DVec2, Vec2, Viewport};
///
/// let view = Viewport::new([2560.0, 880.0], 5000.0);
/// assert_eq!(view.scale(), 2.0);
/// assert_eq!(view.visible(), 4820.0..5776.0); // No more than a phone sees.
/// assert_eq!(view.screen_area(), [Vec2::new(324.0, 0.0), Vec2::new(2236.0, 880.0)]);
/// assert_eq!(view.to_screen(DVec2::new(5000.0, 220.0)), Vec2::new(684.0, 440.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    left: f64,
    width: f64,
    scale: f64,
    /// The view's top left corner on the screen.
    corner: DVec2,
}

impl Viewport {
    /// No screen sees more of the world than this, so none has longer to react.
    pub const MAX_WIDTH: f64 = 956.0;

    /// No screen sees less than this, so that an upright phone can play.
    pub const MIN_WIDTH: f64 = 600.0;

    /// The view that shows every screen the same stretch, [`MAX_WIDTH`](Self::MAX_WIDTH) wide, so
    /// that every player has as long to react. Edition 2 is made for it.
    ///
    /// It takes what [`new`](Self::new) takes.
    ///
    /// ```
    /// use tunl_cave::Viewport;
    ///
    /// let [phone, cinema] = [[390.0, 844.0], [5120.0, 1440.0]];
    /// assert_eq!(Viewport::fixed(phone, 5000.0).visible(), 4820.0..5776.0);
    /// assert_eq!(Viewport::fixed(cinema, 5000.0).visible(), 4820.0..5776.0);
    /// ```
    pub fn fixed(screen_size: impl Into<[f32; 2]>, ship_x: f64) -> Self {
        Self::at_least(Self::MAX_WIDTH, screen_size.into(), ship_x)
    }

    /// The view on a screen of this width and height, when the ship is at `ship_x`. A narrow screen
    /// gets a larger picture than from [`fixed`](Self::fixed), and so less time to react.
    ///
    /// A side below 1 or NaN counts as 1, and one above a million as a million.
    pub fn new(screen_size: impl Into<[f32; 2]>, ship_x: f64) -> Self {
        Self::at_least(Self::MIN_WIDTH, screen_size.into(), ship_x)
    }

    fn at_least(least_width: f64, screen_size: [f32; 2], ship_x: f64) -> Self {
        let sides = screen_size.map(|side| clamp(f64::from(side), 1.0, LARGEST_SCREEN));
        let screen = DVec2::from(sides);
        let scale = min(screen.y / HEIGHT, screen.x / least_width);
        let width = clamp(screen.x / scale, least_width, Self::MAX_WIDTH);
        let corner = ((screen - dvec2(width, HEIGHT) * scale) / 2.0).max(DVec2::ZERO);
        Self { left: confine(ship_x) - SHIP_INSET, width, scale, corner }
    }

    /// Screen units for each unit of the world.
    pub fn scale(&self) -> f32 {
        self.scale as f32
    }

    /// The x that the view shows. It starts below 0 at the start of a run.
    pub fn visible(&self) -> Range<f64> {
        self.left..self.left + self.width
    }

    /// A range that holds every object whose body or shot may show in the view.
    pub fn object_range(&self) -> Range<f64> {
        let ahead = max(self.width, SHIP_INSET + FIRING_RANGE);
        self.left - BODY_REACH..self.left + ahead + BODY_REACH
    }

    /// The top left and bottom right corners of the view on the screen. Clip drawing to them.
    pub fn screen_area(&self) -> [Vec2; 2] {
        [self.to_screen([self.left, 0.0]), self.to_screen([self.left + self.width, HEIGHT])]
    }

    /// The corners of the screen's parts to the left of the view, to its right, above and below
    /// it. Some are empty. Painting over them is an easy way to clip.
    pub fn margins(&self) -> [[Vec2; 2]; 4] {
        let [start, end] = self.screen_area();
        let size = start + end;
        [
            [Vec2::ZERO, size.with_x(start.x)],
            [Vec2::new(end.x, 0.0), size],
            [Vec2::ZERO, size.with_y(start.y)],
            [Vec2::new(0.0, end.y), size],
        ]
    }

    /// The x of the world at each whole screen unit across the view, to sample the walls at.
    ///
    /// The last is the view's right edge, and so may follow the one before it by less than a unit.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = f64> + Clone + use<> {
        let Self { left, width, scale, .. } = *self;
        // Rounds up, but not for an error in the last bits of a whole number.
        let last = (width * scale + 0.999_999) as u32;
        let offset = move |column| if column == last { width } else { f64::from(column) / scale };
        (0..last + 1).map(move |column| left + offset(column))
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(&self, point: impl Into<DVec2>) -> Vec2 {
        (self.corner + (point.into() - dvec2(self.left, 0.0)) * self.scale).as_vec2()
    }
}
