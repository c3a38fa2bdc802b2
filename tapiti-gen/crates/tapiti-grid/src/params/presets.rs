//! Ready-made parameters. Their values are frozen with the edition.

use tapiti_core::named;
use tapiti_geom::Alphabet;
use tapiti_graph::Stretch;

use super::Params;
use super::geometry::ShapeWeights;
use super::intent::Pairing;
use super::routes::RouteWeights;

/// The side of a tile of [`Params::roguelike`], in pixels.
pub(super) const ROGUELIKE_TILE: u32 = 16;

named! {
    /// How large a floor is. For any other size, see [`Params::with_grid`].
    "size" Size {
        /// About 9 rooms, on 4×3 cells.
        Small = "small",
        /// About 22 rooms, on 6×5 cells.
        Medium = "medium",
        /// About 55 rooms, on 10×8 cells.
        Large = "large",
        /// About 130 rooms, on 16×12 cells.
        Huge = "huge",
    }
}

named! {
    /// What a floor is built of.
    "style" Style {
        /// Rectangles, joined by horizontal and vertical corridors.
        Plain = "plain",
        /// All five shapes, with diagonals, detours, junctions, pacing and furniture.
        Rich = "rich",
    }
}

named! {
    /// A named intent for the shape of the network. See [`Params::with_profile`].
    "profile" Profile {
        /// A long main path with deep side branches.
        Spine = "spine",
        /// Two ways to the stairs that share no corridor.
        TwoRoutes = "two-routes",
        /// A great ring, and no small cycles.
        Loop = "loop",
        /// One room that many corridors lead to.
        Hub = "hub",
        /// An hourglass: two routes that meet in one place on the way.
        Bottleneck = "bottleneck",
    }
}

impl Params {
    /// The preset of this size and style.
    pub fn new(size: Size, style: Style) -> Self {
        let (cols, rows, big_blocks, leaves, min_hops) = match size {
            Size::Small => (4, 3, 2, 1, 2),
            Size::Medium => (6, 5, 5, 4, 3),
            Size::Large => (10, 8, 14, 10, 4),
            Size::Huge => (16, 12, 34, 24, 5),
        };
        let mut params = Self::default().with_grid(cols, rows);
        params.scaffold.big_blocks = big_blocks;
        params.content.leaves = leaves;
        params.stairs.min_hops = min_hops;
        if style == Style::Rich {
            params.enrich();
        }
        params
    }

    fn enrich(&mut self) {
        self.scaffold.cell_width = 352;
        self.scaffold.cell_height = 352;
        self.scaffold.jitter = 24;
        self.scaffold.rotate_rooms = true;
        self.shapes.weights = ShapeWeights { rect: 0.3, disc: 0.2, oct: 0.15, l: 0.2, star: 0.15 };
        self.doors.directions = Alphabet::Eight;
        self.doors.disc_doors = 8;
        self.corridors.max_bends = 6;
        self.routes.weights = RouteWeights { i: 1.0, l: 1.0, z: 1.0, w: 30.0, t: 1.2, x: 80.0 };
        self.routes.bend_cost = 1.5;
        self.routes.length_cost = 0.006;
        self.routes.diagonal_cost = -0.4;
        self.topology.proximity = Pairing::Near;
        self.topology.radius = 680;
        self.topology.cycle_density = 0.22;
        self.content.pacing = true;
        self.content.furniture = true;
    }

    /// Sets the grid, and scales the numbers of big blocks, leaf chambers and roles to it.
    ///
    /// A floor has about two rooms for every three cells. Call this before
    /// [`with_profile`](Self::with_profile), which reads the grid.
    ///
    /// Cells keep their size, so the floor grows or shrinks with the grid. That holds for a
    /// [`roguelike`](Self::roguelike) too: `Params::roguelike(80, 50).with_grid(4, 4)` is a map of
    /// 46×40 tiles.
    ///
    /// ```
    /// use tapiti_gen::{Params, Size, Style};
    ///
    /// let params = Params::new(Size::Huge, Style::Plain).with_grid(44, 34);
    /// assert!(tapiti_gen::generate(&params, 7)?.rooms().len() > 950);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    #[must_use]
    pub fn with_grid(mut self, cols: u32, rows: u32) -> Self {
        let cells = cols.saturating_mul(rows);
        self.scaffold.cols = cols;
        self.scaffold.rows = rows;
        self.scaffold.big_blocks = cells / 17 * 3 + cells % 17 * 3 / 17;
        self.content.leaves = cells / 8;
        self.content.ambushes = cells.div_ceil(16);
        self.content.traps = cells / 30;
        self.content.prizes = cells.div_ceil(40);
        self
    }

    /// Adds the requirements of a named profile, in proportion to the grid that is set.
    ///
    /// It also thins the other cycles, so that the intent shows. Profiles can be combined.
    #[must_use]
    pub fn with_profile(mut self, profile: Profile) -> Self {
        let cells = self.scaffold.cols.saturating_mul(self.scaffold.rows);
        let by_size = |values: [u32; 4]| values[[30, 80, 192].partition_point(|&n| n <= cells)];
        let raise = |field: &mut u32, values| *field = by_size(values).max(*field);
        let topology = &mut self.topology;
        match profile {
            Profile::Spine => {
                raise(&mut self.stairs.min_hops, [3, 6, 10, 16]);
                raise(&mut topology.min_branches, [2, 3, 4, 6]);
                raise(&mut topology.min_branch_depth, [1, 2, 2, 3]);
            }
            Profile::TwoRoutes => {
                raise(&mut topology.min_exit_routes, [2; 4]);
                raise(&mut topology.min_girth, [3, 4, 4, 4]);
            }
            Profile::Loop => {
                raise(&mut topology.min_loop, [5, 11, 24, 48]);
                raise(&mut topology.min_girth, [4, 5, 6, 6]);
            }
            Profile::Hub => raise(&mut topology.min_hub_degree, [4, 6, 7, 8]),
            Profile::Bottleneck => {
                raise(&mut topology.min_exit_routes, [2; 4]);
                topology.bottleneck = Some(Stretch { from: 0.3, to: 0.7 });
            }
        }
        if topology.cycle_density > 0.1 {
            topology.cycle_density = 0.1;
        }
        self
    }

    /// A classic roguelike map of `width` by `height` tiles, with corridors one tile wide.
    ///
    /// A tile is 16 pixels, which is what [`snap`](crate::ScaffoldParams::snap) is set to. The map
    /// needs about 20 by 16 tiles or more. The size is made of the grid and its cells, so changing
    /// either afterwards, as [`with_grid`](Self::with_grid) does, changes the size of the map.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
    /// assert_eq!(floor.tiles()?.to_string().lines().count(), 50);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn roguelike(width: u32, height: u32) -> Self {
        const TILE: u32 = ROGUELIKE_TILE;
        // Cells are whole pixels, so their count must leave less than a tile over.
        let divide = |tiles: u32, tiles_a_cell: u32| {
            let pixels = tiles.saturating_mul(TILE);
            let most = (tiles / tiles_a_cell).clamp(2, 1024);
            let count = (1..=most).rev().find(|count| pixels % count < TILE).unwrap_or(1);
            (count, pixels / count)
        };
        let ((cols, cell_width), (rows, cell_height)) = (divide(width, 11), divide(height, 9));
        let mut params = Self::default().with_grid(cols, rows);
        let Self { scaffold, corridors, .. } = &mut params;
        (scaffold.cell_width, scaffold.cell_height) = (cell_width, cell_height);
        (scaffold.gap, scaffold.jitter, scaffold.snap) = (TILE * 3 / 2, TILE, Some(TILE));
        (corridors.width, corridors.clearance, corridors.exit) = (TILE, TILE, TILE);
        (corridors.min_segment, corridors.min_room_distance) = (TILE * 3 / 2, 3 * TILE);
        params.doors.step = TILE;
        params.routes.length_cost = 0.008;
        params.stairs.min_hops = ((cols + rows) / 4).clamp(1, 5);
        params
    }
}
