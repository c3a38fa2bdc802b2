//! Parameters that have passed their checks, with what follows from them.

use alloc::format;

use tapiti_core::{ParamsError, require};
use tapiti_geom::{Bounds, Direction, Fit, Gauge, IVec2, Shape, ShapeClass, UVec2};

use crate::params::causes::trace_refusal;
use crate::params::{CLASSES, Params, feasible};

/// Big blocks may cost this many rooms in a hundred, so that small floors keep enough of them.
const MOST_MERGED_PERCENT: u32 = 34;
/// The quota of each class, as a file spells it.
const QUOTAS: [&str; 5] = [
    "shapes.quotas.rect",
    "shapes.quotas.disc",
    "shapes.quotas.oct",
    "shapes.quotas.l",
    "shapes.quotas.star",
];

/// What the stages read. Holding one proves that the parameters are sound.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// With its real numbers rounded.
    pub(crate) params: Params,
    pub(crate) gauge: Gauge,
    /// The rock inside a block's border: enough that any two rooms may be joined.
    pub(crate) margin: i32,
    /// The side of the smallest square in which some room always fits.
    pub(crate) least_side: i32,
    /// Between the places that doors are tried at, on straight and on diagonal walls.
    door_steps: [u32; 2],
}

impl Settings {
    pub(crate) fn new(params: &Params) -> Result<Self, ParamsError> {
        Self::untraced(params)
            .map_err(|refusal| trace_refusal(params, refusal, |it| Self::untraced(it).is_ok()))
    }

    /// The same, but a refusal is not traced to what the user changed.
    pub(crate) fn untraced(params: &Params) -> Result<Self, ParamsError> {
        let (params, gauge) = params.well_formed()?;
        feasible::check(&params)?;

        let Params { scaffold, corridors, .. } = &params;
        let run =
            corridors.exit.max(corridors.min_segment).max(gauge.width() / 2 + gauge.clearance());
        let apart = corridors.min_room_distance.max(run).max(2 * scaffold.gap);
        let longest = corridors.max_length.unwrap_or(u32::MAX);
        require!(
            longest >= apart,
            "corridors.max_length",
            longest,
            "must be at least {apart}, as rooms are that far apart"
        );

        let door_steps = [Direction::East, Direction::SouthEast].map(|along| {
            along.steps(params.doors.step).next_multiple_of(scaffold.snap.unwrap_or(1))
        });
        let margin = apart.div_ceil(2) as i32;
        let mut settings = Self { margin, least_side: 0, door_steps, gauge, params };
        settings.least_side = settings.find_least_side()?;
        Ok(settings)
    }

    fn find_least_side(&self) -> Result<i32, ParamsError> {
        let Params { scaffold, shapes, content, .. } = &self.params;
        let rooms = self.params.live_cells().saturating_add(content.leaves);
        let (weights, quotas) = (shapes.weights.by_class(), shapes.quotas.by_class());
        let in_any_block = CLASSES.into_iter().filter(|&class| {
            weights[class as usize] > 0.0 && (class != ShapeClass::Star || shapes.star_cells <= 1)
        });
        let Some(first) = in_any_block.clone().next() else {
            let remedy = "stars need blocks of shapes.star_cells cells; set that to 1, or give \
                          another class some weight";
            return Err(ParamsError::new("shapes.weights", "only for stars", remedy));
        };
        let unlimited = in_any_block.filter(|&class| quotas[class as usize] >= rooms);
        let Some(side) = unlimited.map(|class| self.least_side_of(class)).min() else {
            let remedy = format!(
                "the floor may have {rooms} rooms, and no class is free to take them all; give \
                 another class some weight and no quota"
            );
            return Err(ParamsError::new(QUOTAS[first as usize], quotas[first as usize], remedy));
        };
        // Both borders of a block may have to move inward to a whole tile.
        let side = side + 2 * (scaffold.snap.unwrap_or(1) as i32 - 1);
        let least = (side + 2 * self.margin) as u32;
        for (field, length) in [
            ("scaffold.cell_width", scaffold.cell_width),
            ("scaffold.cell_height", scaffold.cell_height),
        ] {
            require!(
                length >= least,
                field,
                length,
                "must be at least {least}: {side} for a room with doors, and {} of rock on each side",
                self.margin
            );
        }
        Ok(side)
    }

    /// The smallest square, in whole grains, that a shape of this class fits.
    fn least_side_of(&self, class: ShapeClass) -> i32 {
        /// Bounds the search. With strides of an eighth of a wall, that is 32 walls.
        const MOST_SIDES_TRIED: i32 = 256;
        let wall = (self.gauge.width() + 2 * self.gauge.clearance()) as i32;
        let stride = self.grain() * (wall / 8 / self.grain()).max(1);
        let first = (wall + stride - 1) / stride;
        for side in (first..first + MOST_SIDES_TRIED).map(|strides| strides * stride) {
            let frame = Bounds::new(IVec2::ZERO, IVec2::splat(side));
            if Shape::fit(class, frame, self.upright(), &self.gauge).is_some() {
                return side;
            }
        }
        i32::MAX / 2
    }

    /// The plainest choices for a shape: not turned, and with half of an L cut out.
    pub(crate) fn upright(&self) -> Fit {
        let mut fit = Fit::default();
        fit.disc_doors = self.params.doors.disc_doors;
        fit
    }

    /// Rooms are sized and placed in multiples of this, so that their walls often line up.
    pub(crate) fn grain(&self) -> i32 {
        self.params.scaffold.snap.unwrap_or((self.gauge.width() / 8 * 2).max(2)) as i32
    }

    pub(crate) fn cell(&self) -> IVec2 {
        UVec2::new(self.params.scaffold.cell_width, self.params.scaffold.cell_height).as_ivec2()
    }

    /// The shorter side of a cell, which stages use as their yardstick.
    pub(crate) fn cell_side(&self) -> i32 {
        self.cell().min_element()
    }

    /// How far a line of the grid may shift along an axis, with a room still fitting every cell.
    pub(crate) fn most_jitter(&self, axis: usize) -> i32 {
        (self.cell()[axis] - 2 * self.margin - self.least_side) / 2
    }

    /// How many rooms big blocks may cost, by taking the cells of several each.
    pub(crate) fn most_rooms_merged(&self) -> u32 {
        let live = self.params.live_cells();
        // A third more rooms than the requirements take leaves the skeleton some choice.
        let unneeded = live.saturating_sub(self.params.rooms_needed().saturating_mul(4) / 3 + 1);
        (live * MOST_MERGED_PERCENT / 100).min(unneeded)
    }

    /// The steps between the places that doors are tried at, on a wall that faces this way.
    pub(crate) fn door_step(&self, facing: Direction) -> u32 {
        self.door_steps[usize::from(facing.is_diagonal())]
    }

    pub(crate) fn grid(&self) -> IVec2 {
        UVec2::new(self.params.scaffold.cols, self.params.scaffold.rows).as_ivec2()
    }
}

impl Params {
    /// Checks that each value is in range and that none contradicts another.
    ///
    /// Generating does this first. Passing is no promise that geometry will
    /// allow a very demanding wish.
    ///
    /// # Errors
    ///
    /// Names the first field at fault, its value and what would work. Where fields contradict each
    /// other, it names one that differs from the nearest preset.
    ///
    /// ```
    /// use tapiti_gen::{Params, Size, Style};
    ///
    /// let mut params = Params::new(Size::Small, Style::Plain);
    /// params.progression.keys = 8;
    /// params.progression.switches = 8;
    /// assert_eq!(
    ///     params.check().unwrap_err().to_string(),
    ///     "progression.keys is 8, but with the switches that makes 16 locks, and a 4×3 grid \
    ///      holds at most 8; use a larger grid or fewer locks; or put progression.switches \
    ///      back from 8 to 0",
    /// );
    /// ```
    pub fn check(&self) -> Result<(), ParamsError> {
        Settings::new(self).map(drop)
    }
}
