//! A diagram in the making, and what its blemishes cost.
//!
//! Places take a cell each, in turn. Where a door needs it, an earlier room stretches over more
//! cells, or a straight passage crosses free ones.

use tapiti_arrange::Plan;
use tapiti_arrange::index::{ByPlace, LinkIndex, PlaceIndex};
use tapiti_core::Seed;
use tapiti_geom::{Bounds, IVec2};

use super::board::{Board, LAST_CELL, MIRROR};
use super::diagram::Diagram;
use super::program::{Program, Turn};
use crate::look::brief::Rank;

/// It leaves a row for the vestry, and one behind that.
const SANCTUARY: IVec2 = IVec2::new(0, 2);
/// The most cells of one room.
const LARGEST_BLOCK: i32 = 3;

/// While so many places are left, a room may yet come to lie two steps from those that are laid.
const HORIZON: i32 = 4;
/// About the least that a move which is not plain adds to a score.
pub(super) const LEAST_EXTRA: i32 = 30;

/// Only their ratios matter.
mod cost {
    /// A cell whose mirror image is empty, and what is forgiven of that while a room may yet go there.
    pub(super) const LOPSIDED: i32 = 26;
    pub(super) const HOPE: i32 = 16;
    /// Each room that one side will have too many.
    pub(super) const IMBALANCE: i32 = 12;
    /// A closet whose mirror image is none.
    pub(super) const MISMATCH: i32 = 3;
    /// These are earned by a door with a mirror image: in a wing, and into a room on the axis.
    pub(super) const ECHO: i32 = 5;
    pub(super) const TWINS: i32 = 28;
    /// A room that stretches, for each cell; and one that does so across the axis.
    pub(super) const STRETCH: i32 = 44;
    pub(super) const TRANSEPT: i32 = 46;
    /// A passage, for the square of the cells that it crosses.
    pub(super) const PASSAGE: i32 = 44;
    /// A room of the route that is off the axis, and each column by which the start must miss that.
    pub(super) const DETOUR: i32 = 5;
    pub(super) const SIDE_ENTRANCE: i32 = 56;
    /// A room that lies further out than the start, and one that is straight before it.
    pub(super) const BEFORE_START: i32 = 8;
    pub(super) const SHUT_IN: i32 = 90;
    /// A room behind the sanctuary, and one beside it.
    pub(super) const BEHIND: i32 = 12;
    pub(super) const BESIDE: i32 = 3;
    /// A door for which a room has no free side left, or a cell by which a loop is too wide to close.
    pub(super) const DEBT: i32 = 32;
    /// The most that chance adds to a room's cell.
    pub(super) const WHIM: i32 = 4;
    /// A room beyond the depth that suits the temple, for each row.
    pub(super) const OVERRUN: i32 = 6;
}

/// The cells that a map has space for.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The most columns and rows.
    pub(super) span: IVec2,
    /// A place whose tile is fixed, and where all must lie as counted from its cell.
    pub(super) around: Option<(PlaceIndex, Bounds)>,
    /// The column that suits the start.
    pub(super) start_column: i32,
}

/// What all the drafts of one search share.
pub(super) struct Rules<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) program: &'a Program,
    /// Whether a place's room can be of any length.
    pub(super) is_elastic: &'a ByPlace<bool>,
    pub(super) window: Window,
    /// What a room costs for the square of its distance from the axis. It makes a temple broad or long.
    pub(super) slimness: i32,
    /// A long route winds, rather than go beyond this row.
    pub(super) last_row: i32,
    pub(super) seed: Seed,
}

impl Rules<'_> {
    /// The usual `last_row` for so many places.
    pub(super) fn last_row_for(places: usize) -> i32 {
        (5 + (2 * places as i32).isqrt()).min(LAST_CELL.y - 2)
    }
}

/// A diagram of the places that have had their turn.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    rules: &'a Rules<'a>,
    pub(super) diagram: Diagram,
    /// For each place that has had its turn, its block and the cells beside that.
    surroundings: ByPlace<Board>,
    tally: Tally,
}

/// What follows from a draft's diagram.
#[derive(Clone, Copy, Default)]
struct Tally {
    built: Board,
    /// With the passages.
    taken: Board,
    closets: Board,
    /// The cells that have a door toward the axis, and those that have one toward the sanctuary.
    doors: [Board; 2],
    /// The least and the greatest cell, counted from the sanctuary.
    extent: [IVec2; 2],
    /// The cell of a start that is approached from the foot.
    gate: Option<IVec2>,
    /// The cell of the window's fixed place.
    fixed: Option<IVec2>,
    /// How many more rooms the right will have than the left, and how many are bound to a side or laid.
    lean: i32,
    settled: i32,
    cost: i32,
}

fn cell_block(cell: IVec2) -> Bounds {
    Bounds::new(cell, cell)
}

fn hull(block: Bounds, cell: IVec2) -> Bounds {
    Bounds::new(block.min().min(cell), block.max().max(cell))
}

/// How many steps lie between two blocks, along each axis.
fn apart(a: Bounds, b: Bounds) -> IVec2 {
    (b.min() - a.max()).max(a.min() - b.max()).max(IVec2::ZERO)
}

fn cell_count(block: Bounds) -> i32 {
    (block.max() - block.min() + 1).element_product()
}

/// 1 on the right of the axis, -1 on its left and 0 on it.
fn side(block: Bounds) -> i32 {
    (block.min().x + block.max().x).signum()
}

impl<'a> Draft<'a> {
    pub(super) fn new(rules: &'a Rules<'a>) -> Self {
        let blocks = rules.is_elastic.filled(cell_block(SANCTUARY));
        let diagram = Diagram { blocks, ways: rules.plan.links.filled(None) };
        let surroundings = rules.is_elastic.filled(Board::default());
        Self { rules, diagram, surroundings, tally: Tally::default() }
    }

    /// Becomes like another draft in all that its score depends on.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.diagram.blocks.copy_from_slice(&other.diagram.blocks);
        self.surroundings.copy_from_slice(&other.surroundings);
        self.tally = other.tally;
    }

    /// The same, for one that differs only by a place that it tried to [lay](Self::lay).
    pub(super) fn take_back(&mut self, turn: &Turn, other: &Self) {
        for &(_, place) in &turn.doors {
            self.diagram.blocks[place] = other.diagram.blocks[place];
            self.surroundings[place] = other.surroundings[place];
        }
        self.tally = other.tally;
    }

    /// The plain blocks for a place are the free cells beside its anchor. The others are those a step
    /// further, and three cells across the axis.
    pub(super) fn blocks_for(&self, turn: &Turn, is_plain: bool) -> impl Iterator<Item = Bounds> {
        let Rules { program, is_elastic, .. } = self.rules;
        let anchor = turn.anchor.map_or(self.tally.built, |it| Board::of(self.diagram.blocks[it]));
        let near = match turn.row {
            Some(row) => Board::at(SANCTUARY + IVec2::Y * row),
            None => anchor.grown(),
        };
        let cells = if is_plain || turn.row.is_some() { near } else { near.grown() };
        let may_span = !is_plain && is_elastic[turn.place] && program.doors[turn.place].len() > 1;
        // Of two plans that mirror each other, one will do.
        let is_line =
            self.tally.extent.iter().all(|it| it.x == 0) && self.rules.window.around.is_none();
        let cells = (cells - self.tally.taken).cells().filter(move |it| it.x >= 0 || !is_line);
        cells.flat_map(move |cell| {
            let across =
                (may_span && cell.x == 0).then(|| Bounds::new(cell - IVec2::X, cell + IVec2::X));
            (near.has(cell) == is_plain).then(|| cell_block(cell)).into_iter().chain(across)
        })
    }

    /// Gives a place its block and its links. With `None` that cannot be done, and the draft is spoilt.
    pub(super) fn lay(&mut self, turn: &Turn, block: Bounds) -> Option<()> {
        let (Rules { program, window, seed, .. }, place) = (self.rules, turn.place);
        let cell = (block.min() + block.max()) / 2;
        if cell_count(block) > 1 {
            (Board::of(block) & self.tally.taken).is_empty().then_some(())?;
            self.tally.cost += cost::TRANSEPT;
        }
        self.build(place, block);
        turn.doors.iter().try_for_each(|&(link, other)| self.join(link, block, other))?;
        if let Some(steps) = turn.steps_to_start {
            self.follow_route(cell, steps);
        }
        let (tally, is_closet) = (&mut self.tally, program.ranks[place] == Rank::Closet);
        if is_closet {
            tally.closets = tally.closets | Board::at(cell);
        }
        let is_odd =
            tally.built.has(cell * MIRROR) && tally.closets.has(cell * MIRROR) != is_closet;
        let whim = seed.pair(place.0.into(), (cell.x + 16 * cell.y) as u32).bits() as u16;
        tally.cost += cost::MISMATCH * i32::from(is_odd) + i32::from(whim) % (cost::WHIM + 1);

        // What hangs from a room is taken to stay on its side.
        let anchor_side = turn.anchor.map_or(0, |it| side(self.diagram.blocks[it]));
        tally.lean += turn.mass * (side(block) - anchor_side);
        tally.settled +=
            if side(block) == 0 { 1 } else { turn.mass } - turn.mass * anchor_side.abs();
        if window.around.is_some_and(|it| it.0 == place) {
            tally.fixed = Some(cell);
        }
        self.is_in_window().then_some(())
    }

    /// Gives a place a block, which holds any that it had.
    fn build(&mut self, place: PlaceIndex, block: Bounds) {
        let (tally, board) = (&mut self.tally, Board::of(block));
        let new = board - tally.built;
        let mut charge = |cell: IVec2| {
            tally.cost += self.rules.slimness * (cell.x * cell.x - 1).max(0) / 2;
            tally.cost += cost::OVERRUN * (cell.y - self.rules.last_row).max(0);
            tally.cost += match tally.gate {
                _ if cell.y < SANCTUARY.y - 1 => cost::BEHIND,
                _ if self.rules.program.is_ring => 0,
                _ if cell.y < SANCTUARY.y => cost::BEHIND,
                _ if cell.y == SANCTUARY.y => cost::BESIDE,
                Some(gate) if cell.y > gate.y && cell.x == gate.x => cost::SHUT_IN,
                Some(gate) if cell.y > gate.y => cost::BEFORE_START,
                _ => 0,
            };
        };
        // Most blocks are one new cell.
        if block.min() == block.max() {
            charge(block.min());
        } else {
            new.cells().for_each(charge);
        }
        let [least, most] = tally.extent;
        tally.extent = [least.min(block.min() - SANCTUARY), most.max(block.max() - SANCTUARY)];
        (tally.built, tally.taken) = (tally.built | board, tally.taken | board);
        (self.diagram.blocks[place], self.surroundings[place]) = (block, board.grown());
    }

    /// Draws the route onto the axis, and the start to its foot.
    fn follow_route(&mut self, cell: IVec2, steps_to_start: i32) {
        let (Rules { program, window, .. }, tally) = (self.rules, &mut self.tally);
        tally.cost += cost::DETOUR * i32::from(cell.x != 0);
        if program.is_ring {
            return;
        }
        let miss = (cell.x - window.start_column).abs() - steps_to_start;
        tally.cost += cost::SIDE_ENTRANCE * miss.max(0);
        if steps_to_start == 0 {
            let before = Bounds::new(IVec2::new(-LAST_CELL.x, cell.y + 1), LAST_CELL + 1);
            let ahead = Bounds::new(cell + IVec2::Y, cell.with_y(LAST_CELL.y + 1));
            tally.cost += cost::BEFORE_START * (tally.built & Board::of(before)).count();
            tally.cost += cost::SHUT_IN * i32::from(!(tally.taken & Board::of(ahead)).is_empty());
            tally.gate = Some(cell);
        }
    }

    fn is_in_window(&self) -> bool {
        let (Window { span, around, .. }, [least, most]) = (self.rules.window, self.tally.extent);
        let holds = |((_, cells), fixed): ((_, Bounds), IVec2)| {
            [least, most].iter().all(|it| cells.contains(it + SANCTUARY - fixed))
        };
        (most - least).cmplt(span).all() && around.zip(self.tally.fixed).is_none_or(holds)
    }

    /// The block of a place once it reaches a cell in line with it, if it can stretch that far.
    #[inline]
    fn stretched(&self, place: PlaceIndex, cell: IVec2) -> Option<Bounds> {
        let block = self.diagram.blocks[place];
        let longer = hull(hull(block, cell), if side(block) == 0 { cell * MIRROR } else { cell });
        // A block has no cells but its ends and its middle.
        let is_free = |cell| block.contains(cell) || !self.tally.taken.has(cell);
        let can_stretch = self.rules.is_elastic[place]
            && (side(block) == 0 || longer.min().x * longer.max().x > 0)
            && cell_count(longer) <= LARGEST_BLOCK
            && is_free(longer.min())
            && is_free(longer.max())
            && is_free((longer.min() + longer.max()) >> 1);
        can_stretch.then_some(longer)
    }

    /// Makes a link from a new block to an earlier place, which stretches if they are not in line.
    fn join(&mut self, link: LinkIndex, block: Bounds, other: PlaceIndex) -> Option<()> {
        let before = self.diagram.blocks[other];
        let near = ((block.min() + block.max()) / 2).clamp(before.min(), before.max());
        let far = near.clamp(block.min(), block.max());
        let way_from = |from: Bounds| {
            let end = far.clamp(from.min(), from.max());
            let (step, length) = ((far - end).signum(), end.manhattan_distance(far) as i32 - 1);
            let passage = if length > 0 {
                Board::of(Bounds::new(end + step, far - step))
            } else {
                Board::default()
            };
            let stretch = match cell_count(from) - cell_count(before) {
                2 if from.size().x == 2 && side(from) == 0 => cost::TRANSEPT,
                cells => cells * cost::STRETCH,
            };
            let cost = stretch + cost::PASSAGE * length * length;
            (passage & self.tally.taken).is_empty().then_some((cost, from, end, passage))
        };
        let (cost, from, end, passage) = if near.cmpeq(far).any() {
            way_from(before)?
        } else {
            let corners = [near.with_x(far.x), near.with_y(far.y)].into_iter();
            corners.filter_map(|it| way_from(self.stretched(other, it)?)).min_by_key(|way| way.0)?
        };
        if from != before {
            self.build(other, from);
        }
        let is_first = self.rules.plan.links[link].ends[0] == other;
        self.diagram.ways[link] = Some(if is_first { [end, far] } else { [far, end] });

        let (tally, axis) = (&mut self.tally, usize::from(end.x == far.x));
        let outer = if end.abs()[axis] > far.abs()[axis] { end } else { far };
        if tally.doors[axis].has(outer * MIRROR) {
            tally.cost -= if end.x == 0 || far.x == 0 { cost::TWINS } else { cost::ECHO };
        }
        tally.doors[axis] = tally.doors[axis] | Board::at(outer);
        (tally.taken, tally.cost) = (tally.taken | passage, tally.cost + cost);
        Some(())
    }

    /// Its cost and what it is likely to cost yet, if that is below `bar` and no room is walled in.
    pub(super) fn score(&self, turn: &Turn, bar: i32) -> Option<i32> {
        let (blocks, tally) = (&self.diagram.blocks, &self.tally);
        let shortfall = turn
            .aim
            .map_or(0, |(aim, links)| apart(blocks[turn.place], blocks[aim]).element_sum() - links);
        let foot = turn.steps_to_start.map_or(0, |steps| blocks[turn.place].max().y + steps.min(3));
        let excess = tally.lean.abs() - (blocks.len() as i32 - tally.settled);
        let holes = tally.built.mirrored() - tally.built;
        let mut score = tally.cost
            + cost::DEBT * shortfall.max(0)
            + 2 * cost::OVERRUN * (foot - self.rules.last_row).max(0)
            + cost::IMBALANCE * excess.max(0)
            + (cost::LOPSIDED - cost::HOPE) * holes.count();
        if score >= bar {
            return None;
        }
        let mut reachable = Board::default();
        for &(place, doors) in &turn.waiting {
            let free = self.surroundings[place] - tally.taken;
            if free.is_empty() {
                return None;
            }
            if doors > 1 {
                score += cost::DEBT * (doors - free.count()).max(0);
            }
            reachable = reachable | free;
        }
        if turn.places_left >= HORIZON {
            reachable = reachable.grown() - tally.taken;
        }
        score += cost::HOPE * (holes - reachable).count();
        (score < bar).then_some(score)
    }

    /// Stretches halls into the cells that mirror others, while at most one room in eight is stretched.
    pub(super) fn evened_out(mut self) -> Diagram {
        for hole in (self.tally.built.mirrored() - self.tally.taken).cells() {
            let (blocks, ranks) = (&self.diagram.blocks, &self.rules.program.ranks);
            if blocks.iter().filter(|&&it| cell_count(it) > 1).count() >= blocks.len() / 8 {
                break;
            }
            let halls = blocks.indexed().filter(|&(place, block)| {
                cell_count(*block) == 1
                    && (block.min() - hole).abs() == IVec2::Y
                    && ranks[place] > Rank::Closet
                    && self.tally.built.has(block.min() * MIRROR)
            });
            let longer =
                halls.filter_map(|(place, _)| Some((place, self.stretched(place, hole)?))).last();
            if let Some((place, longer)) = longer {
                self.build(place, longer);
            }
        }
        self.diagram
    }
}
