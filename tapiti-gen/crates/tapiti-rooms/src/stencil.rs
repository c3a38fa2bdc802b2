//! A room as a layout needs it: its tiles as bits, and its door sites, in each way it can face.

use alloc::vec::Vec;

use tapiti_core::Sort;
use tapiti_geom::{Bounds, IVec2};

pub use crate::mask::Mask;

/// What one tile of a room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// No part of it.
    Outside,
    /// Wall that stays shut.
    Wall,
    /// Wall where a door may go.
    Site,
    /// Wall within a thick one, which is dug out if a door goes before it.
    Shaft,
    /// Where the player walks, and things can be put.
    Floor,
    /// Any other tile of the room's own, on which nothing can be put.
    Obstacle,
}

/// Door sites of one room that serve the same links. Those of a plain room are all of class 0.
pub type Class = u8;

/// What a door in some piece of wall would be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// Which links it serves.
    pub class: Class,
    /// With none it is the set's, or as much of that as the wall has.
    pub width: Option<u8>,
}

/// Where a room lies: mirrored left to right, turned clockwise, then its top left put at `origin`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    /// The tile at the top left of its map, walls included, once that is mirrored and turned.
    pub origin: IVec2,
    /// Whether it is mirrored.
    pub mirrored: bool,
    /// Its quarter turns: 0 to 3.
    pub turns: u8,
}

impl Pose {
    /// Where a tile of a room of this size comes to lie.
    #[inline]
    pub fn apply(self, size: IVec2, tile: IVec2) -> IVec2 {
        self.origin + self.turn(tile) - self.turn(size - 1).min(IVec2::ZERO)
    }

    /// Likewise for each tile of a mask.
    fn tiles(self, mask: &Mask, size: IVec2) -> impl Iterator<Item = IVec2> {
        let corner = self.apply(size, IVec2::ZERO);
        let (along, down) = (self.turn(IVec2::X), self.turn(IVec2::Y));
        mask.tiles().map(move |tile| corner + along * tile.x + down * tile.y)
    }

    #[inline]
    fn turn(self, step: IVec2) -> IVec2 {
        let step = if self.mirrored { IVec2::new(-step.x, step.y) } else { step };
        match self.turns {
            0 => step,
            1 => step.perp(),
            2 => -step,
            _ => -step.perp(),
        }
    }
}

/// The places for a door along one straight piece of outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// One step out of the room.
    pub out: IVec2,
    /// Each tile that may be the top left one of a door.
    pub doors: Bounds,
    /// A door of another width than the set's is laid out as the one of that width in its middle.
    pub site: Site,
}

impl Run {
    /// The run along some tiles of wall, if they are enough for a door.
    fn along(wall: Bounds, out: IVec2, site: Site, door_width: i32) -> Option<Self> {
        let length = wall.size().element_sum() as i32 + 1;
        let width = site.width.map_or(door_width.min(length), i32::from);
        let site = Site { width: (width != door_width).then_some(width as u8), ..site };
        let (across, inset) = (out.perp().abs(), (width - door_width) / 2);
        let doors =
            Bounds::new(wall.min() + across * inset, wall.max() + across * (inset + 1 - width));
        (width <= length).then_some(Self { out, doors, site })
    }

    /// The tiles that a door at one of its sites opens.
    #[inline]
    pub fn opening(self, door: IVec2, door_width: i32) -> impl Iterator<Item = IVec2> + Clone {
        let (across, width) =
            (self.out.perp().abs(), self.site.width.map_or(door_width, i32::from));
        (0..width).map(move |i| door + across * (i - (width - door_width) / 2))
    }

    /// How many tiles may be the top left one of a door.
    #[inline]
    pub fn site_count(self) -> i32 {
        self.doors.size().element_sum() as i32 + 1
    }

    /// Those tiles, clockwise around the room.
    #[inline]
    pub fn sites(self) -> impl DoubleEndedIterator<Item = IVec2> + Clone {
        let along = self.out.perp();
        let first = if along.element_sum() > 0 { self.doors.min() } else { self.doors.max() };
        (0..self.site_count()).map(move |i| first + along * i)
    }

    /// How many doors it holds at once, with a wall between each two.
    #[inline]
    pub fn capacity(self, door_width: i32) -> u32 {
        let width = self.site.width.map_or(0, i32::from).max(door_width);
        ((self.site_count() + width) / (width + 1)) as u32
    }
}

/// A room in one of the ways it can face, with its top left at the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facing {
    /// Its width and height, walls included.
    pub size: IVec2,
    /// Floor, obstacles and shafts.
    pub open: Mask,
    /// Those and the walls, which enclose them.
    pub footprint: Mask,
    /// Clockwise.
    pub runs: Vec<Run>,
    /// Every pose that gives this shape; markers may tell them apart.
    pub poses: Vec<Pose>,
    /// The runs again, [side](side_of) by side and then by class, and where each side's begin and end.
    by_side: Vec<Run>,
    side_starts: [u32; 5],
}

/// A room prepared for layout. It has at least one facing, and no two alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stencil {
    floor: Mask,
    obstacles: Mask,
    facings: Vec<Facing>,
    capacity: u32,
    door_width: i32,
    floor_count: u32,
    open_count: u32,
    has_classes: bool,
}

/// A room's tiles as it is drawn.
struct Masks {
    floor: Mask,
    obstacles: Mask,
    sites: Mask,
    open: Mask,
    footprint: Mask,
}

impl Masks {
    fn of(size: IVec2, sign_at: impl Fn(IVec2) -> Sign) -> Self {
        let mut masks = [size; 5].map(Mask::new);
        for strip in 0..(size.x + 63) >> 6 {
            for y in 0..size.y {
                let mut rows = [0; 6];
                for x in 64 * strip..size.x.min(64 * (strip + 1)) {
                    rows[sign_at(IVec2::new(x, y)) as usize] |= 1 << (x & 63);
                }
                masks
                    .iter_mut()
                    .zip(&rows[1..])
                    .for_each(|(mask, &row)| mask.set_row(strip, y, row));
            }
        }
        // In the order of the signs.
        let [walls, sites, shafts, floor, obstacles] = masks;
        let open = shafts.union(&floor).union(&obstacles);
        let footprint = open.grown().union(&walls).union(&sites);
        Self { floor, obstacles, sites, open, footprint }
    }
}

impl Stencil {
    /// Walls are added around floor and obstacles, which must not lie on the rim of `size`.
    /// With no [`Sign::Site`], a door may go in any straight outer wall.
    pub fn new(
        size: IVec2,
        sign_at: impl Fn(IVec2) -> Sign,
        door_width: i32,
        turn: bool,
        mirror: bool,
    ) -> Self {
        let masks = Masks::of(size, sign_at);
        let sites = if masks.sites.count() == 0 { &masks.footprint } else { &masks.sites };
        let site = Site { class: 0, width: Some(door_width as u8) };
        let site_at = |tile, out: IVec2| {
            (sites.contains(tile) && masks.floor.contains(tile - out)).then_some(site)
        };
        let runs = trace_runs(&masks.footprint, door_width, site_at);
        Self::of(size, masks, runs, door_width, turn, mirror)
    }

    /// The same, with the door sites that `site_at` gives for a tile of outer wall and its step out.
    pub fn with_sites(
        size: IVec2,
        sign_at: impl Fn(IVec2) -> Sign,
        site_at: impl Fn(IVec2, IVec2) -> Option<Site>,
        door_width: i32,
        turn: bool,
        mirror: bool,
    ) -> Self {
        let masks = Masks::of(size, sign_at);
        let runs = trace_runs(&masks.footprint, door_width, site_at);
        Self::of(size, masks, runs, door_width, turn, mirror)
    }

    fn of(
        size: IVec2,
        masks: Masks,
        runs: Vec<Run>,
        door_width: i32,
        turn: bool,
        mirror: bool,
    ) -> Self {
        let Masks { floor, obstacles, open, footprint, .. } = masks;
        let capacity = runs.iter().map(|run| run.capacity(door_width)).sum();

        let (floor_count, open_count) = (floor.count(), open.count());
        let has_classes = runs.iter().any(|run| run.site.class != 0);

        let drawn = Facing::new(size, open, footprint, runs);
        let upright = [&drawn.open, &drawn.footprint];
        let sideways = turn.then(|| upright.map(Mask::transposed));
        let mut facings: Vec<Facing> = Vec::new();
        for mirrored in [false, true].into_iter().take(if mirror { 2 } else { 1 }) {
            for turns in 0..if turn { 4 } else { 1 } {
                let pose = Pose { origin: IVec2::ZERO, mirrored, turns };
                let masks = sideways.as_ref().filter(|_| turns % 2 == 1);
                let facing =
                    drawn.posed(pose, masks.map_or(upright, |it| it.each_ref()), door_width);
                match facings.iter_mut().find(|known| known.has_shape_of(&facing)) {
                    Some(known) => known.poses.push(pose),
                    None => facings.push(facing.listed(pose)),
                }
            }
        }
        Self {
            floor,
            obstacles,
            facings,
            capacity,
            door_width,
            floor_count,
            open_count,
            has_classes,
        }
    }

    /// Its width and height as drawn.
    #[inline]
    pub fn size(&self) -> IVec2 {
        self.facings[0].size
    }

    /// The most doors that it can have.
    #[inline]
    pub fn capacity(&self) -> u32 {
        self.capacity
    }

    /// The most doors of one class that it can have.
    pub fn capacity_of(&self, class: Class) -> u32 {
        let runs = self.facings[0].runs.iter().filter(|run| run.site.class == class);
        runs.map(|run| run.capacity(self.door_width)).sum()
    }

    /// Whether some of its door sites serve only certain links.
    #[inline]
    pub fn has_classes(&self) -> bool {
        self.has_classes
    }

    /// How many tiles wide a door is, where its site does not say.
    pub fn door_width(&self) -> i32 {
        self.door_width
    }

    /// Its door sites where it lies.
    pub fn runs(&self, pose: Pose) -> impl Iterator<Item = Run> {
        let upright = Pose { origin: IVec2::ZERO, ..pose };
        let facings = self.facings.iter().filter(move |facing| facing.poses.contains(&upright));
        facings.flat_map(|it| &it.runs).map(move |&run| Run {
            doors: Bounds::new(run.doors.min() + pose.origin, run.doors.max() + pose.origin),
            ..run
        })
    }

    /// How many tiles of floor it has.
    #[inline]
    pub fn floor_count(&self) -> u32 {
        self.floor_count
    }

    /// How many tiles of floor, obstacles and shafts it has.
    #[inline]
    pub fn open_count(&self) -> u32 {
        self.open_count
    }

    /// The first is the room as drawn.
    #[inline]
    pub fn facings(&self) -> &[Facing] {
        &self.facings
    }

    /// Its floor where it lies.
    pub fn floor(&self, pose: Pose) -> impl Iterator<Item = IVec2> {
        pose.tiles(&self.floor, self.size())
    }

    /// Its obstacles where it lies.
    pub fn obstacles(&self, pose: Pose) -> impl Iterator<Item = IVec2> {
        pose.tiles(&self.obstacles, self.size())
    }
}

/// A number below 4 for a step along an axis.
#[inline]
fn side_of(out: IVec2) -> usize {
    ((out.x & 1) | (out.x + out.y) & 2) as usize
}

impl Facing {
    fn new(size: IVec2, open: Mask, footprint: Mask, runs: Vec<Run>) -> Self {
        let (poses, by_side, side_starts) = Default::default();
        Self { size, open, footprint, runs, poses, by_side, side_starts }
    }

    /// Gives it its first pose, and sorts its runs by side.
    fn listed(mut self, pose: Pose) -> Self {
        self.poses = Vec::from([pose]);
        self.by_side = self.runs.clone();
        self.by_side.order_by(|run| (side_of(run.out), run.site.class));
        for run in &self.runs {
            self.side_starts[side_of(run.out) + 1..].iter_mut().for_each(|start| *start += 1);
        }
        self
    }

    /// Its runs of one class that lead one way, in their order.
    #[inline]
    pub fn runs_toward(&self, out: IVec2, class: Class) -> &[Run] {
        let side = side_of(out);
        let runs =
            &self.by_side[self.side_starts[side] as usize..self.side_starts[side + 1] as usize];
        if class == 0 && runs.last().is_none_or(|last| last.site.class == 0) {
            return runs;
        }
        let mut classes = runs.chunk_by(|one, other| one.site.class == other.site.class);
        classes.find(|runs| runs[0].site.class == class).unwrap_or_default()
    }

    /// `masks` are its own two, transposed if the pose lays it on its side.
    fn posed(&self, pose: Pose, masks: [&Mask; 2], door_width: i32) -> Self {
        let size = pose.turn(self.size).abs();
        let apply = |tile| pose.apply(self.size, tile);
        let posed_run = |run: &Run| {
            let (across, width) =
                (run.out.perp().abs(), run.site.width.map_or(door_width, i32::from));
            let first = run.doors.min() - across * ((width - door_width) / 2);
            let last = first + across * (run.site_count() + width - 2);
            Run::along(
                Bounds::new(apply(first), apply(last)),
                pose.turn(run.out),
                run.site,
                door_width,
            )
        };
        let mut runs = Vec::with_capacity(self.runs.len());
        runs.extend(self.runs.iter().filter_map(posed_run));
        if pose.mirrored {
            runs.reverse();
        }
        // Equal shapes must list their runs alike.
        let first = (0..runs.len()).min_by_key(|&i| runs[i].doors.min().to_array());
        runs.rotate_left(first.unwrap_or(0));
        let [open, footprint] =
            masks.map(|it| it.flipped(pose.turn(IVec2::ONE).cmplt(IVec2::ZERO)));
        Self::new(size, open, footprint, runs)
    }

    fn has_shape_of(&self, other: &Self) -> bool {
        self.runs == other.runs && self.open == other.open && self.footprint == other.footprint
    }
}

/// Walks clockwise around the outside of a room, and gathers the walls that can hold a door.
fn trace_runs(
    footprint: &Mask,
    door_width: i32,
    site_at: impl Fn(IVec2, IVec2) -> Option<Site>,
) -> Vec<Run> {
    let mut runs = Vec::with_capacity(8);
    let Some(start) = outer_corner(footprint) else { return runs };
    let (mut tile, mut out) = (start, IVec2::NEG_Y);
    // The first tile of the row of like sites that is being followed.
    let (mut first, mut site) = (tile, site_at(tile, out));
    loop {
        let (along, last, last_out) = (out.perp(), tile, out);
        if footprint.contains(tile + along + out) {
            (tile, out) = (tile + along + out, -along);
        } else if footprint.contains(tile + along) {
            tile += along;
        } else {
            out = along;
        }
        let next = site_at(tile, out);
        if (next, out) != (site, last_out) {
            runs.extend(
                site.and_then(|it| Run::along(Bounds::new(first, last), last_out, it, door_width)),
            );
            (first, site) = (tile, next);
        }
        if (tile, out) == (start, IVec2::NEG_Y) {
            return runs;
        }
    }
}

/// The leftmost of the topmost tiles of a room.
fn outer_corner(footprint: &Mask) -> Option<IVec2> {
    let tops = footprint.strips().filter_map(|(x, rows)| {
        let (y, row) = (0..).zip(rows).find(|(_, row)| **row != 0)?;
        Some((y, x + row.trailing_zeros() as i32))
    });
    tops.min().map(|(y, x)| IVec2::new(x, y))
}
