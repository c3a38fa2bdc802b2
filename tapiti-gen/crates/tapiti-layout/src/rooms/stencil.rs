//! A room as the layout needs it: its tiles as bits, and its door sites, in each way it can face.

use alloc::vec::Vec;

use tapiti_geom::{Bounds, IVec2};

use super::mask::Mask;

/// What one tile of a room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Outside,
    Wall,
    /// Wall where a door may go.
    Site,
    Floor,
    Obstacle,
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
pub(crate) struct Run {
    /// One step out of the room.
    pub(crate) out: IVec2,
    /// Each tile that may be the top left one of a door.
    pub(crate) doors: Bounds,
}

impl Run {
    pub(crate) fn len(self) -> i32 {
        self.doors.size().element_sum() as i32 + 1
    }

    /// Those tiles, clockwise around the room.
    pub(crate) fn sites(self) -> impl DoubleEndedIterator<Item = IVec2> + Clone {
        let along = self.out.perp();
        let first = if along.element_sum() > 0 { self.doors.min() } else { self.doors.max() };
        (0..self.len()).map(move |i| first + along * i)
    }

    /// How many doors it holds at once, with a wall between each two.
    pub(crate) fn capacity(self, door_width: i32) -> u32 {
        ((self.len() + door_width) / (door_width + 1)) as u32
    }
}

/// A room in one of the ways it can face, with its top left at the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Facing {
    pub(crate) size: IVec2,
    /// Floor and obstacles.
    pub(crate) open: Mask,
    /// Those and the walls, which enclose them.
    pub(crate) footprint: Mask,
    /// Clockwise.
    pub(crate) runs: Vec<Run>,
    /// Every pose that gives this shape; markers may tell them apart.
    pub(crate) poses: Vec<Pose>,
}

/// A room prepared for layout. It has at least one facing, and no two alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stencil {
    floor: Mask,
    obstacles: Mask,
    facings: Vec<Facing>,
    capacity: u32,
}

impl Stencil {
    /// Walls are added around floor and obstacles, which must not lie on the rim of `size`.
    /// With no [`Sign::Site`], a door may go in any straight outer wall.
    pub(crate) fn new(
        size: IVec2,
        sign_at: impl Fn(IVec2) -> Sign,
        door_width: i32,
        turn: bool,
        mirror: bool,
    ) -> Self {
        let [mut floor, mut obstacles, mut walls, mut sites] = [size; 4].map(Mask::new);
        for y in 0..size.y {
            for tile in (0..size.x).map(|x| IVec2::new(x, y)) {
                match sign_at(tile) {
                    Sign::Outside => {}
                    Sign::Wall => walls.insert(tile),
                    Sign::Site => sites.insert(tile),
                    Sign::Floor => floor.insert(tile),
                    Sign::Obstacle => obstacles.insert(tile),
                }
            }
        }
        let open = floor.clone().union(&obstacles);
        let footprint = open.grown().union(&walls).union(&sites);
        let sites = if sites.count() == 0 { &footprint } else { &sites };
        let is_site = |tile, out: IVec2| sites.contains(tile) && floor.contains(tile - out);
        let runs = trace_runs(&footprint, door_width, is_site);
        let capacity = runs.iter().map(|run| run.capacity(door_width)).sum();

        let drawn = Facing { size, open, footprint, runs, poses: Vec::new() };
        let upright = [&drawn.open, &drawn.footprint];
        let sideways = turn.then(|| upright.map(Mask::transposed));
        let mut facings: Vec<Facing> = Vec::with_capacity(8);
        for mirrored in [false, true].into_iter().take(if mirror { 2 } else { 1 }) {
            for turns in 0..if turn { 4 } else { 1 } {
                let pose = Pose { origin: IVec2::ZERO, mirrored, turns };
                let masks = sideways.as_ref().filter(|_| turns % 2 == 1);
                let facing =
                    drawn.posed(pose, masks.map_or(upright, |it| it.each_ref()), door_width);
                match facings.iter_mut().find(|known| known.has_shape_of(&facing)) {
                    Some(known) => known.poses.push(pose),
                    None => facings.push(facing),
                }
            }
        }
        Self { floor, obstacles, facings, capacity }
    }

    /// Its width and height as drawn.
    pub(crate) fn size(&self) -> IVec2 {
        self.facings[0].size
    }

    /// The most doors that it can have.
    pub(crate) fn capacity(&self) -> u32 {
        self.capacity
    }

    pub(crate) fn floor_count(&self) -> u32 {
        self.floor.count()
    }

    /// The first is the room as drawn.
    pub(crate) fn facings(&self) -> &[Facing] {
        &self.facings
    }

    pub(crate) fn floor(&self, pose: Pose) -> impl Iterator<Item = IVec2> {
        pose.tiles(&self.floor, self.size())
    }

    pub(crate) fn obstacles(&self, pose: Pose) -> impl Iterator<Item = IVec2> {
        pose.tiles(&self.obstacles, self.size())
    }
}

impl Facing {
    /// `masks` are its own two, transposed if the pose lays it on its side.
    fn posed(&self, pose: Pose, masks: [&Mask; 2], door_width: i32) -> Self {
        let size = pose.turn(self.size).abs();
        let apply = |tile| pose.apply(self.size, tile);
        let posed_run = |run: &Run| {
            let last = run.doors.max() + run.out.perp().abs() * (door_width - 1);
            let (wall, out) =
                (Bounds::new(apply(run.doors.min()), apply(last)), pose.turn(run.out));
            let last_door = wall.max() - out.perp().abs() * (door_width - 1);
            Run { out, doors: Bounds::new(wall.min(), last_door) }
        };
        let mut runs: Vec<_> = self.runs.iter().map(posed_run).collect();
        if pose.mirrored {
            runs.reverse();
        }
        // Equal shapes must list their runs alike.
        let first = (0..runs.len()).min_by_key(|&i| runs[i].doors.min().to_array());
        runs.rotate_left(first.unwrap_or(0));
        let [open, footprint] =
            masks.map(|it| it.flipped(pose.turn(IVec2::ONE).cmplt(IVec2::ZERO)));
        Self { size, open, footprint, runs, poses: Vec::from([pose]) }
    }

    fn has_shape_of(&self, other: &Self) -> bool {
        self.runs == other.runs && self.open == other.open && self.footprint == other.footprint
    }
}

/// Walks clockwise around the outside of a room, and gathers the walls that can hold a door.
fn trace_runs(
    footprint: &Mask,
    door_width: i32,
    is_site: impl Fn(IVec2, IVec2) -> bool,
) -> Vec<Run> {
    let mut runs = Vec::with_capacity(8);
    let Some(start) = outer_corner(footprint) else { return runs };
    let (mut tile, mut out) = (start, IVec2::NEG_Y);
    let mut in_a_row = 0;
    loop {
        let along = out.perp();
        in_a_row = if is_site(tile, out) { in_a_row + 1 } else { 0 };
        let door = tile.min(tile - along * (door_width - 1));
        match runs.last_mut() {
            Some(Run { doors, .. }) if in_a_row > door_width => {
                *doors = Bounds::new(doors.min().min(door), doors.max().max(door));
            }
            _ if in_a_row == door_width => runs.push(Run { out, doors: Bounds::new(door, door) }),
            _ => {}
        }
        if footprint.contains(tile + along + out) {
            (tile, out, in_a_row) = (tile + along + out, -along, 0);
        } else if footprint.contains(tile + along) {
            tile += along;
        } else {
            (out, in_a_row) = (along, 0);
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
