//! Gives each block of a diagram its size and shape, from a few measures that the whole temple shares.

use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_arrange::index::{ByPlace, PlaceIndex};
use tapiti_core::{Seed, Sort};
use tapiti_geom::{Bounds, IVec2};

use super::board::MIRROR;
use super::diagram::Diagram;
use super::program::Program;
use crate::look::brief::{Brief, Rank};
use crate::look::plot::{Limits, Plot, least_side, weighted};
use crate::look::shape::RoomShape::{self, Apse, Court, Cross, Hall, Octagon, Rotunda};

/// Lengths are in hundredths of the way from a look's least size to its most.
#[derive(Clone, Copy)]
pub(super) struct Canon {
    small: i32,
    middle: i32,
    large: i32,
    /// The shape of every room that is built round its middle.
    round: RoomShape,
    /// The squares of a chessboard on which rooms have that shape, and whether those of the wings do too.
    round_squares: i32,
    has_round_wings: bool,
    seed: Seed,
}

/// A room about the doorway-sized squares in the middles of its first cell and its last.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// How many tiles it has before the first square, and beyond the last.
    pub(super) reach: [IVec2; 2],
    pub(super) shape: RoomShape,
    /// The way to its place of honour.
    pub(super) heading: IVec2,
}

/// What a room and its mirror image ask for together, so that they come out alike.
#[derive(Clone, Copy)]
struct Pair {
    rank: Rank,
    /// The least reach that holds their things.
    least: i32,
    /// Whether either has a door toward the axis, away from it, toward the sanctuary, and away.
    doors: [bool; 4],
    /// Whether either is of several cells, or must be a rectangle for another reason.
    is_plain: bool,
    /// Whether the mirror image is there at all.
    has_twin: bool,
}

/// A width and a length in the canon's terms, a shape and a heading.
type Wish = ([i32; 2], RoomShape, IVec2);

pub(super) struct Sizing<'a> {
    pub(super) program: &'a Program,
    pub(super) diagram: &'a Diagram,
    pub(super) briefs: &'a ByPlace<Option<Brief<'a>>>,
    /// What each place's own look drew for it.
    pub(super) plots: &'a ByPlace<Option<Plot>>,
    /// The place whose floor must fill its box.
    pub(super) boxed: Option<PlaceIndex>,
    pub(super) canon: Canon,
    pub(super) limits: Limits,
}

impl Canon {
    pub(super) fn draw(seed: Seed) -> Self {
        let stream = &mut seed.stream();
        let sizes = [([12, 25, 50], 6), ([0, 25, 50], 2), ([12, 25, 62], 1)];
        let [small, middle, large] = weighted(&sizes, stream);
        let round = weighted(&[(Rotunda, 4), (Cross, 2), (Octagon, 2)], stream);
        Self {
            small,
            middle,
            large,
            round,
            round_squares: stream.between(0, 1),
            has_round_wings: stream.percent(55),
            seed,
        }
    }

    /// No two round rooms lie side by side.
    fn is_round(&self, cell: IVec2) -> bool {
        cell.element_sum().rem_euclid(2) == self.round_squares
            && (cell.x == 0 || self.has_round_wings)
    }
}

impl Sizing<'_> {
    /// For each place that has a look.
    pub(super) fn parts(&self, doors: &ByPlace<Vec<IVec2>>) -> ByPlace<Option<Part>> {
        let blocks = &self.diagram.blocks;
        let pairs = ByPlace::from_iter(blocks.indices().map(|place| self.pair(place, doors)));
        let courts = self.courts();
        let wish = |place| {
            let (brief, pair) = (self.briefs[place].as_ref()?, pairs[place]);
            Some(self.wish(place, brief, pair, courts.contains(&place)))
        };
        let mut parts = ByPlace::from_iter(blocks.indices().map(wish));
        let wished = parts.clone();
        let row_reach = |row: i32| {
            // The rows before and behind the sanctuary are equally deep.
            let head = blocks[self.program.sanctuary].min().y;
            let rows = [row, if row == head - 1 { head + 1 } else { row }];
            let is_in_row =
                |it: &Bounds| rows.iter().any(|row| (it.min().y..=it.max().y).contains(row));
            let rooms = blocks.iter().zip(&wished).filter(|it| is_in_row(it.0));
            rooms.filter_map(|it| Some((*it.1)?.reach[0].y)).max().unwrap_or(0)
        };
        for place in blocks.indices() {
            let (Some(part), block, pair) = (&mut parts[place], blocks[place], pairs[place]) else {
                continue;
            };
            let rows = [block.min().y, block.max().y].map(row_reach);
            let (spare, has_ends) = (rows[0] - part.reach[0].y, pair.doors[2] || pair.doors[3]);
            let is_chapel = pair.rank == Rank::Closet || part.shape != Hall;
            // A tile short of its row, a room would have a door in a wall that is two tiles thick.
            if pair.is_plain && block.size().y > 0
                || spare == 1 && has_ends
                || spare > 0 && !is_chapel
            {
                [part.reach[0].y, part.reach[1].y] = rows;
                part.shape = if matches!(part.shape, Court | Octagon) { part.shape } else { Hall };
            }
            if block.max().x < 0 {
                part.heading.x = -part.heading.x;
            }
        }
        self.repeat_sizes(&mut parts, &pairs);
        parts
    }

    /// Gives a hall whose size no other has another of the temple's widths, if that mends it.
    fn repeat_sizes(&self, parts: &mut ByPlace<Option<Part>>, pairs: &ByPlace<Pair>) {
        let blocks = &self.diagram.blocks;
        let is_free = |place: PlaceIndex, parts: &ByPlace<Option<Part>>| {
            let is_hall =
                parts[place].is_some_and(|it| it.shape == Hall) && pairs[place].rank < Rank::Boss;
            is_hall && !pairs[place].is_plain && self.briefs[place].is_some_and(|it| it.is_temple())
        };
        let size = |reach: IVec2| (reach.min_element(), reach.max_element());
        for place in blocks.indices() {
            let (Some(part), Some(brief)) = (parts[place], &self.briefs[place]) else { continue };
            let is_shared = |reach: &IVec2| {
                let mut others = parts
                    .indexed()
                    .filter(|&(it, _)| it != place && blocks[it].min() == blocks[it].max());
                others.any(|it| it.1.is_some_and(|it| size(it.reach[0]) == size(*reach)))
            };
            if is_free(place, parts) && !is_shared(&part.reach[0]) {
                let Canon { small, middle, large, .. } = self.canon;
                let widths = [small, middle, large]
                    .map(|it| part.reach[0].with_x(self.reach(brief, pairs[place], it)));
                let nearest = widths
                    .into_iter()
                    .filter(is_shared)
                    .min_by_key(|it| (it.x - part.reach[0].x).abs());
                parts[place] = Some(Part { reach: [nearest.unwrap_or(part.reach[0]); 2], ..part });
            }
        }
    }

    /// The tiles to either side of a room's middle, for a length of the canon.
    fn reach(&self, brief: &Brief<'_>, pair: Pair, length: i32) -> i32 {
        let (sizes, Limits { door_width, scale }) = (&brief.look.room_size, self.limits);
        let least = (*sizes.start() as i32 - door_width + 1).max(0) / 2;
        let most = ((*sizes.end() as i32 - door_width) / 2).max(least);
        (least + ((most - least) * length * scale + 5000) / 10_000).max(pair.least)
    }

    fn pair(&self, place: PlaceIndex, doors: &ByPlace<Vec<IVec2>>) -> Pair {
        let blocks = &self.diagram.blocks;
        let image = Bounds::new(blocks[place].min() * MIRROR, blocks[place].max() * MIRROR);
        let twin = blocks.indices().find(|&it| blocks[it].contains(image.min())).unwrap_or(place);
        let both = [place, twin];
        let has_door = |way: IVec2| {
            let outward = |it| if blocks[it].max().x < 0 { way * MIRROR } else { way };
            both.iter().any(|&it| doors[it].contains(&outward(it)))
        };
        let width = self.limits.door_width;
        let sides =
            both.iter().filter_map(|&it| Some(least_side(self.briefs[it].as_ref()?, width)));
        let is_plain = |it| {
            blocks[it].min() != blocks[it].max()
                || self.boxed == Some(it)
                || self.briefs[it].is_some_and(|it| it.has_island)
        };
        Pair {
            rank: self.program.ranks[place].max(self.program.ranks[twin]),
            least: (sides.max().unwrap_or(width) - width + 1) / 2,
            doors: [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y].map(has_door),
            is_plain: both.into_iter().any(is_plain),
            has_twin: twin != place,
        }
    }

    /// The rooms on the axis that have most doors, one for every dozen places, and none beside another.
    fn courts(&self) -> Vec<PlaceIndex> {
        let (Program { ranks, doors, sanctuary, start, .. }, blocks) =
            (self.program, &self.diagram.blocks);
        let mut rooms = Vec::from_iter(blocks.indices().filter(|&it| {
            blocks[it].min().x == -blocks[it].max().x
                && it != *sanctuary
                && matches!(ranks[it], Rank::Plain | Rank::Great)
        }));
        rooms.order_by(|&it| (it == *start, Reverse((doors[it].len(), ranks[it]))));
        let mut courts = Vec::<PlaceIndex>::new();
        for room in rooms {
            if courts.iter().all(|&it| !blocks[it].grown(1).touches(blocks[room])) {
                courts.push(room);
            }
        }
        courts.truncate((blocks.len() / 12).max(1));
        courts
    }

    /// A room as it would be alone in its row, on the right of the axis.
    fn wish(&self, place: PlaceIndex, brief: &Brief<'_>, pair: Pair, is_court: bool) -> Part {
        let (block, door_width) = (self.diagram.blocks[place], self.limits.door_width);
        let cell = IVec2::new(block.min().x.abs().max(block.max().x.abs()), block.min().y);
        let is_on_axis = block.min().x == -block.max().x;
        let (lengths, shape, heading) = match self.plots[place] {
            Some(Plot { shape, size }) if !brief.is_temple() => {
                let reach = (size - door_width + 1) / 2;
                let shape = if self.boxed == Some(place) { Hall } else { shape };
                return Part { reach: [reach; 2], shape, heading: IVec2::X };
            }
            _ if is_on_axis => self.on_axis(place, pair, is_court),
            _ => self.in_wing(cell, pair),
        };
        let reach = IVec2::from(lengths).map(|it| self.reach(brief, pair, it));
        let shape = if pair.is_plain && shape != Court { Hall } else { shape };
        Part { reach: [reach; 2], shape, heading }
    }

    fn on_axis(&self, place: PlaceIndex, pair: Pair, is_court: bool) -> Wish {
        let (Canon { small, middle, large, round, seed, .. }, program) = (self.canon, self.program);
        let block = self.diagram.blocks[place];
        // Rooms alternate along the axis, and those before and behind the sanctuary are alike.
        let stream = &mut seed.pair(0, block.min().y as u32 % 2).stream();
        let is_round = self.canon.is_round(block.min().with_x(0));
        let lobby = weighted(&[([middle, small], 2), ([small, small], 1)], stream);
        let hall =
            weighted(&[([middle, large], 2), ([large, middle], 2), ([middle, middle], 2)], stream);
        let (lengths, shape) = match pair.rank {
            Rank::Boss => weighted(
                &[(([62, 100], Apse), 5), (([62, 87], Hall), 2), (([87, 87], round), 3)],
                &mut seed.key(u64::MAX).stream(),
            ),
            _ if block.size().x > 0 && is_court => ([small, large], Court),
            _ if block.size().x > 0 => ([small, small], Hall),
            _ if block.size().y > 0 => ([middle, small], Hall),
            _ if is_court => {
                (weighted(&[([large, large], 3), ([large + 25, large], 2)], stream), Court)
            }
            _ if place == program.sanctuary => ([middle + 12, large + 12], Apse),
            _ if Some(place) == program.vestry => (lobby, Hall),
            Rank::Closet => (lobby, Hall),
            _ if place == program.start && !is_round => {
                (weighted(&[([middle, small], 1), (hall, 1)], stream), Hall)
            }
            _ if is_round => ([middle, middle], round),
            _ => (hall, Hall),
        };
        (lengths, shape, IVec2::NEG_Y)
    }

    fn in_wing(&self, cell: IVec2, pair: Pair) -> Wish {
        let Canon { small, middle, large, round, seed, .. } = self.canon;
        // Every other room is alike, along a wing and across it.
        let stream = &mut seed.pair(1 + cell.x as u32 % 2, cell.y as u32 % 2).stream();
        let [inward, outward, ahead, back] = pair.doors;
        let heading = match () {
            () if inward && !outward && !ahead && !back => IVec2::X,
            () if ahead && !back => IVec2::Y,
            () => IVec2::NEG_Y,
        };
        let (is_round, has_apse) = (self.canon.is_round(cell), stream.percent(35));
        let (lengths, shape) = match pair.rank {
            Rank::Boss => ([large + 25, large + 25], round),
            Rank::Closet => ([small, small], Hall),
            _ if pair.is_plain || cell.y <= self.diagram.blocks[self.program.sanctuary].min().y => {
                ([small.max(12), small], Hall)
            }
            _ if has_apse && pair.has_twin && inward && !outward => {
                return ([large, middle], Apse, IVec2::X);
            }
            _ if is_round && pair.has_twin => ([middle, middle], round),
            _ => ([self.wing_width(cell.x), middle], Hall),
        };
        (lengths, shape, heading)
    }

    /// The halls of one column are equally wide, so that their walls run on.
    fn wing_width(&self, column: i32) -> i32 {
        let Canon { small, middle, seed, .. } = self.canon;
        if seed.pair(3, column as u32 % 2).stream().percent(35) { small.max(12) } else { middle }
    }
}
