//! Finds a corridor that bends, by A*.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::stencil::Run;

use super::draft::{Doorway, Draft, Wire};
use super::rect::Rect;
use super::sites::{Runs, all_runs, doors_of, for_each_usable};
use super::straight::can_open;
use crate::index::LinkIndex;

const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// A bend costs as much as this many tiles, which keeps corridors from climbing in stairs.
const BEND: u32 = 4;
/// How many times over the tiles that remain are counted. The search then visits far fewer, for a
/// corridor that is seldom longer.
const HEURISTIC_WEIGHT: u64 = 2;
/// What it costs to block the last door that a room can spare.
const LAST_DOOR: u32 = 24;
/// How far a corridor may stray beyond the box around its doors, at the most.
const DETOUR: i32 = 96;
/// Clearing this many nodes takes about as long as visiting one.
const NODES_PER_VISIT: u64 = 128;
/// The most tiles searched for one corridor, which keeps the nodes to a few megabytes.
const LARGEST_WINDOW: i32 = 1 << 19;

/// The best way known to one position of the brush, a square as wide as the corridor.
#[derive(Clone, Copy, Default)]
struct Node {
    /// Zero until it is reached.
    cost: u32,
    length: u16,
    /// The step that led here, as a position in `STEPS`.
    step: u8,
    toll: u8,
    is_start: bool,
    is_end: bool,
    is_closed: bool,
}

/// Scratch space, kept between corridors.
#[derive(Default)]
pub(crate) struct Router {
    window: Bounds,
    nodes: Vec<Node>,
    /// The estimate of a whole way, what remains of it and the node, packed to compare at once.
    queue: BinaryHeap<Reverse<u64>>,
    /// How many nodes it has visited in all.
    pub(crate) visits: u64,
}

impl Router {
    /// A corridor of at most `longest` tiles for a link, from one of its doors at either end.
    pub(crate) fn route(
        &mut self,
        draft: &Draft<'_>,
        link: LinkIndex,
        runs: [&[Run]; 2],
        longest: i32,
    ) -> Option<Wire> {
        let width = draft.plan.links[link].width;
        let brush = |door: &Doorway| door.porch(draft.plan.door_width, width, width).min();
        let is_free = |tile| draft.board().is_free(Bounds::at(tile, IVec2::splat(width)));
        let brushes =
            |run: &Run| run.doors.moved(brush(&Doorway { tile: IVec2::ZERO, out: run.out }));
        let [from, to] = runs.map(|runs| runs.iter().map(brushes).reduce(Rect::hull));
        let (from, to, most_steps) = (from?, to?, (longest - width).min(u16::MAX.into()));
        let slack = most_steps - from.distance(to);
        if slack < 0 {
            return None;
        }
        let allowed = draft.allowed().overlap(draft.extent()?.grown(2 * width as u32 + 2))?;
        let window = from.hull(to).grown((slack / 2).min(DETOUR) as u32);
        let window = window.overlap(Bounds::between(allowed.min() + 1, allowed.max() - width)?)?;
        if window.span().element_product() > LARGEST_WINDOW {
            return None;
        }
        self.reset(window);
        self.charge_for_doors(draft, link);

        let is_usable = |door: &Doorway| is_free(brush(door)) && can_open(draft, *door, 1);
        // The ends that face each way, boxed. One box for all would hide that doors lie behind a room.
        let mut goals: SmallVec<[(IVec2, Bounds); 4]> = SmallVec::new();
        for door in doors_of(runs[1]).filter(is_usable) {
            let end = Bounds::new(brush(&door), brush(&door));
            let Some(index) = self.index(end.min()) else { continue };
            self.nodes[index].is_end = true;
            match goals.iter_mut().find(|goal| goal.0 == door.out) {
                Some(goal) => goal.1 = goal.1.hull(end),
                None => goals.push((door.out, end)),
            }
        }
        let (first, others) = goals.split_first()?;
        let remaining = |tile: IVec2| {
            let distance = |goal: &(_, Bounds)| (goal.1.nearest(tile) - tile).abs().element_sum();
            others.iter().map(distance).fold(distance(first), i32::min)
        };
        for door in doors_of(runs[0]).filter(is_usable) {
            let Some(index) = self.index(brush(&door)) else { continue };
            let node = &mut self.nodes[index];
            let step = STEPS.iter().position(|&step| step == door.out)? as u8;
            *node = Node { cost: 1 + u32::from(node.toll), step, is_start: true, ..*node };
            self.enqueue(index, remaining(brush(&door)));
        }

        while let Some(Reverse(entry)) = self.queue.pop() {
            let index = (entry % LARGEST_WINDOW as u64) as usize;
            let here = self.nodes[index];
            if here.is_closed {
                continue;
            }
            self.nodes[index].is_closed = true;
            self.visits += 1;
            let tile = self.tile(index);
            if here.is_end {
                let points = self.trace_back(tile)?;
                let door_at = |end: usize, tile| {
                    doors_of(runs[end]).filter(|door| brush(door) == tile).find(is_usable)
                };
                return Some(Wire {
                    doors: [door_at(0, points[0])?, door_at(1, tile)?],
                    points,
                    width,
                });
            }
            for step in 0..4 {
                let next = tile + STEPS[usize::from(step)];
                let Some(index) = self.index(next) else { continue };
                let node = &mut self.nodes[index];
                let bend = if step == here.step { 0 } else { BEND };
                let cost = here.cost + 1 + bend + u32::from(node.toll);
                if node.is_closed || node.cost != 0 && node.cost <= cost {
                    continue;
                }
                if node.cost == 0 && !is_free(next) {
                    node.is_closed = true;
                    continue;
                }
                let remaining = remaining(next);
                if i32::from(here.length) + 1 + remaining <= most_steps {
                    *node = Node { cost, length: here.length + 1, step, is_start: false, ..*node };
                    self.enqueue(index, remaining);
                }
            }
        }
        None
    }

    fn reset(&mut self, window: Bounds) {
        self.window = window;
        self.visits += window.span().element_product() as u64 / NODES_PER_VISIT;
        self.queue.clear();
        self.nodes.clear();
        self.nodes.resize(window.span().element_product() as usize, Node::default());
    }

    /// Makes it dear to pass before the doors of rooms that have few to spare.
    fn charge_for_doors(&mut self, draft: &Draft<'_>, link: LinkIndex) {
        let (door_width, link) = (draft.plan.door_width, draft.plan.links[link]);
        for (place, spot) in draft.waiting_near(self.window.grown(2)) {
            let needed = draft.unmade(place) - u32::from(link.ends.contains(&place));
            if needed == 0 {
                continue;
            }
            let mut free = Runs::new();
            all_runs(spot).for_each(|run| for_each_usable(draft, run, 1, |it| free.push(it)));
            let doors = free.iter().map(|run| run.site_count() as u32).sum::<u32>();
            let toll = (LAST_DOOR * needed / doors.max(1)).min(LAST_DOOR) / 3;
            for run in free.iter().filter(|_| toll > 0) {
                let porch =
                    Doorway { tile: IVec2::ZERO, out: run.out }.porch(door_width, door_width, 2);
                let near = Bounds::new(
                    run.doors.min() + porch.min() - link.width,
                    run.doors.max() + porch.max() + 1,
                );
                let Some(near) = near.overlap(self.window) else { continue };
                for y in near.min().y..near.max().y + 1 {
                    let Some(first) = self.index(near.min().with_y(y)) else { continue };
                    let row = &mut self.nodes[first..][..near.span().x as usize];
                    row.iter_mut().for_each(|node| node.toll = node.toll.max(toll as u8));
                }
            }
        }
    }

    #[inline]
    fn enqueue(&mut self, index: usize, remaining: i32) {
        let estimate = u64::from(self.nodes[index].cost) + HEURISTIC_WEIGHT * remaining as u64;
        let rank = estimate << 16 | remaining as u64;
        self.queue.push(Reverse(rank * LARGEST_WINDOW as u64 + index as u64));
    }

    #[inline]
    fn index(&self, tile: IVec2) -> Option<usize> {
        let (within, span) = ((tile - self.window.min()).as_uvec2(), self.window.span().as_uvec2());
        (within.x < span.x && within.y < span.y).then(|| (within.y * span.x + within.x) as usize)
    }

    fn tile(&self, index: usize) -> IVec2 {
        let width = self.window.span().x;
        self.window.min() + IVec2::new(index as i32 % width, index as i32 / width)
    }

    /// The ends and bends of the way to `end`.
    fn trace_back(&self, end: IVec2) -> Option<Vec<IVec2>> {
        let (mut tile, mut points) = (end, Vec::from([end]));
        let mut heading = self.nodes[self.index(end)?].step;
        loop {
            let node = self.nodes[self.index(tile)?];
            if node.is_start || node.step != heading {
                points.push(tile);
                heading = node.step;
            }
            if node.is_start {
                points.reverse();
                return Some(points);
            }
            tile -= STEPS[usize::from(node.step)];
        }
    }
}
