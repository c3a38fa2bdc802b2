//! Draws the spots at which a room could lie, given its neighbours on the board.
//!
//! For one run of door sites on each of two rooms, the origins at which they meet form a
//! rectangle. A room with several neighbours must lie where such rectangles overlap.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::Stream;
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::stencil::{Class, Facing, Run};

use super::draft::{Draft, Spot};
use super::effort::Effort;
use super::plan::Link;
use super::rect::Rect;
use super::sites::Runs;
use crate::index::{LinkIndex, PlaceIndex, StencilIndex};

/// How many spots are drawn beside one neighbour.
const DRAWS: usize = 12;
/// How many rectangles of origins are kept for each neighbour, since their pairs are all tried.
const MOST_RECTANGLES: usize = 48;

/// A neighbour on the board, and the doors that it can give.
pub(crate) struct Anchor<'a> {
    pub(crate) index: LinkIndex,
    pub(crate) link: Link,
    pub(crate) spot: Spot<'a>,
    pub(crate) runs: Runs,
    /// The distance from door to door that the link would like, which is 0 for a shared wall.
    pub(crate) gap: i32,
}

/// A spot that is free, and how many of its links, counted from the last, may have to bend.
#[derive(Clone, Copy)]
pub(crate) struct Proposal<'a> {
    pub(crate) spot: Spot<'a>,
    pub(crate) bends: usize,
    /// Zero until it is ranked.
    pub(crate) cost: i32,
}

/// What the rest of the graph asks of a room.
pub(crate) enum Aim {
    /// It closes no loop.
    Branch,
    /// It lies between pins, with its middle near here.
    Near(IVec2),
    /// The sketch has its middle here, and its links leave it in this order, clockwise.
    Loop { middle: IVec2, ring: SmallVec<[Toward; 4]> },
}

/// Where one link of a room in a loop should lead.
#[derive(Clone, Copy)]
pub(crate) enum Toward {
    /// To where the sketch has a neighbour that is still to come.
    Tile(IVec2),
    /// To the anchor of this link if it has one, and else anywhere.
    Link(LinkIndex),
}

/// One room in want of a spot.
pub(crate) struct Request<'r, 'a> {
    pub(crate) draft: &'r Draft<'a>,
    pub(crate) place: PlaceIndex,
    pub(crate) stencil: StencilIndex,
    /// Those whose links cannot be corridors come first.
    pub(crate) anchors: &'r [Anchor<'a>],
    pub(crate) aim: &'r Aim,
    pub(crate) effort: Effort,
}

impl<'a> Request<'_, 'a> {
    /// Fills an empty list with spots.
    pub(crate) fn propose(&self, stream: &mut Stream, found: &mut Vec<Proposal<'a>>) {
        let plan = self.draft.plan;
        if let Some(spot) = plan.pinned_spot(self.place) {
            return found.push(Proposal { spot, bends: self.anchors.len(), cost: 0 });
        }
        let Some(tile) = plan.start_in(self.place) else {
            return self.by_neighbours(stream, found);
        };
        let around = self.around(tile, stream);
        if !self.anchors.is_empty() {
            self.by_neighbours(stream, found);
        }
        found.splice(..0, around);
        found.retain(|Proposal { spot, .. }| {
            plan.start_tiles(spot.stencil, spot.facing.poses[0]).any(|it| spot.origin + it == tile)
        });
    }

    fn by_neighbours(&self, stream: &mut Stream, found: &mut Vec<Proposal<'a>>) {
        let count = self.anchors.len();
        let rigid = self.anchors.iter().filter(|anchor| !anchor.link.may_be_corridor()).count();
        if count > 1 {
            self.between(count, stream, found);
        }
        if rigid > 1 && rigid < count {
            self.between(rigid, stream, found);
        } else if rigid <= 1 && count > 0 {
            self.beside(stream, found);
        }
        if count == 0 || rigid == 0 && self.effort.strays() {
            self.anywhere(stream, found);
        }
    }

    /// The spots that put a fixed tile on the floor, near the middle.
    fn around(&self, start: IVec2, stream: &mut Stream) -> Vec<Proposal<'a>> {
        let stencil = self.draft.plan.stencil(self.stencil);
        let mut found = Vec::new();
        for facing in stencil.facings() {
            let Some(allowed) = self.allowed(facing) else { continue };
            let blur = facing.size * self.effort.failures.min(4) as i32 / 8;
            let aim = facing.size / 2 + jitter(blur, stream);
            let tiles = self
                .draft
                .plan
                .start_tiles(self.stencil, facing.poses[0])
                .filter(|&tile| allowed.contains(start - tile));
            if let Some(tile) = tiles.min_by_key(|&tile| (2 * (tile - aim) + 1).length_squared()) {
                let spot = Spot { stencil: self.stencil, facing, origin: start - tile };
                if self.draft.plan.is_pinned() {
                    self.keep(facing, self.on_lattice(spot.origin), self.anchors.len(), &mut found);
                } else {
                    found.push(Proposal { spot, bends: 0, cost: 0 });
                }
            }
        }
        found
    }

    fn target(&self) -> Option<IVec2> {
        match *self.aim {
            Aim::Branch => None,
            Aim::Near(middle) | Aim::Loop { middle, .. } => Some(middle),
        }
    }

    fn facings(&self) -> &'a [Facing] {
        self.draft.plan.stencil(self.stencil).facings()
    }

    /// The class of the room's runs that serve the link to a neighbour.
    fn class(&self, anchor: &Anchor<'_>) -> Class {
        self.draft.plan.class(self.place, self.stencil, anchor.index)
    }

    /// The origins that keep a room within the frame.
    fn allowed(&self, facing: &Facing) -> Option<Bounds> {
        let allowed = self.draft.allowed();
        let fits = facing.size.cmple(self.draft.frame.span).all();
        Bounds::between(allowed.min(), allowed.max() - facing.size + 1).filter(|_| fits)
    }

    /// Spots straight before a door of the first neighbour.
    fn beside(&self, stream: &mut Stream, found: &mut Vec<Proposal<'a>>) {
        let (anchor, facings) = (&self.anchors[0], self.facings());
        let (class, runs, allowed) = (self.class(anchor), &anchor.runs[..], self.draft.allowed());
        let is_free_to_choose = self.target().is_some() || self.effort.failures > 0;
        for _ in 0..DRAWS {
            let (Some(facing), Some(&ours)) = (stream.pick(facings), stream.pick(runs)) else {
                return;
            };
            let Some(&theirs) = stream.pick(facing.runs_toward(-ours.out, class)) else { continue };
            let gaps = match self.gaps(anchor.link) {
                [door, corridor] if is_free_to_choose && stream.percent(50) => {
                    if stream.percent(50) { door.or(corridor) } else { corridor.or(door) }
                }
                _ => Some((anchor.gap, anchor.gap)),
            };
            let Some(gaps) = gaps else { continue };
            let origins = meeting(
                before(ours, gaps),
                theirs,
                [allowed.min(), allowed.max() - facing.size + 1],
            );
            if let Some(origins) =
                origins.filter(|_| facing.size.cmple(self.draft.frame.span).all())
            {
                self.offer(facing, origins, self.anchors.len() - 1, stream, found);
            }
        }
    }

    /// Spots straight before a door of each of the first `count` neighbours.
    fn between(&self, count: usize, stream: &mut Stream, found: &mut Vec<Proposal<'a>>) {
        let anchors = &self.anchors[..count];
        let [mut common, mut own, mut both] = [(); 3].map(|()| Vec::with_capacity(MOST_RECTANGLES));
        for facing in self.facings() {
            let reach = |anchor: &Anchor<'_>| {
                let gap = self.gaps(anchor.link)[1].map_or(0, |gaps| gaps.1);
                let near = anchor.spot.bounds().grown(gap as u32);
                Bounds::new(near.min() - facing.size + 1, near.max())
            };
            let window = self.allowed(facing);
            let window =
                anchors.iter().map(reach).fold(window, |window, reach| window?.overlap(reach));
            let Some(window) = window else { continue };
            let is_in_reach = |&[min, max]: &[IVec2; 2]| {
                (max.cmpge(window.min()) & min.cmplt(window.max() + facing.size)).all()
            };
            for (nth, anchor) in anchors.iter().enumerate() {
                own.clear();
                let (class, gaps) = (self.class(anchor), self.gaps(anchor.link));
                for &ours in &anchor.runs {
                    let reach = |gaps: Option<_>| Some(before(ours, gaps?)).filter(is_in_reach);
                    let (door, corridor) = (reach(gaps[0]), reach(gaps[1]));
                    if door.is_none() && corridor.is_none() {
                        continue;
                    }
                    for &theirs in facing.runs_toward(-ours.out, class) {
                        let mut add = |tiles: Option<_>| {
                            if let Some(origins) = tiles
                                .and_then(|it| meeting(it, theirs, [window.min(), window.max()]))
                            {
                                own.push(origins);
                            }
                        };
                        add(door);
                        add(corridor);
                    }
                }
                thin(&mut own, MOST_RECTANGLES, stream);
                if nth > 0 {
                    both.clear();
                    for &known in &common {
                        for origins in own.iter().filter(|it| it.touches(known)) {
                            both.push(Bounds::new(
                                origins.min().max(known.min()),
                                origins.max().min(known.max()),
                            ));
                        }
                    }
                    thin(&mut both, MOST_RECTANGLES, stream);
                }
                core::mem::swap(&mut common, if nth > 0 { &mut both } else { &mut own });
                if common.is_empty() {
                    break;
                }
            }
            thin(&mut common, 2 * DRAWS / self.facings().len(), stream);
            for &origins in &common {
                self.offer(facing, origins, self.anchors.len() - count, stream, found);
            }
        }
    }

    /// Spots near the target, the first neighbour or the whole layout, wherever its doors face.
    fn anywhere(&self, stream: &mut Stream, found: &mut Vec<Proposal<'a>>) {
        let near = self.anchors.first().map(|anchor| anchor.spot.bounds()).or(self.draft.extent());
        for draw in 0..2 * DRAWS as i32 {
            let Some(facing) = stream.pick(self.facings()) else { return };
            let Some(allowed) = self.allowed(facing) else { continue };
            let (middle, radius) = match (self.target(), near) {
                (Some(target), _) => (target, IVec2::ZERO),
                (None, Some(near)) => (near.center(), (near.span() + facing.size) / 2),
                (None, None) => (IVec2::ZERO, IVec2::ZERO),
            };
            let stray = near.map_or(0, |_| self.effort.longest_bent * draw / (4 * DRAWS as i32));
            let origin = allowed.nearest(middle - facing.size / 2 + jitter(radius + stray, stream));
            self.keep(facing, self.on_lattice(origin), self.anchors.len(), found);
        }
    }

    /// The least and greatest distance from door to door: in a shared wall, and by a corridor.
    fn gaps(&self, link: Link) -> [Option<(i32, i32)>; 2] {
        let corridor = (2, self.effort.longest_straight + 1);
        [link.may_be_door().then_some((0, 0)), link.may_be_corridor().then_some(corridor)]
    }

    /// Picks one of `origins`: near the target, or in line with the first neighbour, as a mason would.
    #[inline(always)]
    fn offer(
        &self,
        facing: &'a Facing,
        origins: Bounds,
        bends: usize,
        stream: &mut Stream,
        found: &mut Vec<Proposal<'a>>,
    ) {
        let beside = self.anchors[0].spot.bounds();
        let spare = beside.span() - facing.size;
        let aim = match (stream.below(6), self.target()) {
            (0..=2, Some(target)) => target - facing.size / 2 + jitter(facing.size / 4, stream),
            (0 | 3, _) => beside.min() + spare * stream.between(0, 1),
            (4, _) => beside.min() + spare / 2,
            _ => {
                let (min, max) = (origins.min(), origins.max());
                IVec2::new(stream.between(min.x, max.x), stream.between(min.y, max.y))
            }
        };
        let origin = self.on_lattice(origins.nearest(aim));
        if origins.contains(origin) {
            self.keep(facing, origin, bends, found);
        }
    }

    #[inline]
    fn on_lattice(&self, origin: IVec2) -> IVec2 {
        match self.draft.plan.lattice {
            IVec2::ONE => origin,
            lattice => self.snapped(origin, lattice),
        }
    }

    fn snapped(&self, origin: IVec2, lattice: IVec2) -> IVec2 {
        let known = self.draft.pieces().spots.iter().flatten().next();
        let phase = known.map_or(origin, |spot| spot.origin);
        phase + (origin - phase + lattice / 2).div_euclid(lattice) * lattice
    }

    #[inline]
    fn keep(&self, facing: &'a Facing, origin: IVec2, bends: usize, found: &mut Vec<Proposal<'a>>) {
        let spot = Spot { stencil: self.stencil, facing, origin };
        if self.draft.board().fits(facing, origin) && !found.iter().any(|it| it.spot == spot) {
            found.push(Proposal { spot, bends, cost: 0 });
        }
    }
}

/// The first and the last of the tiles that lie before a run's doors, across one of these gaps.
#[inline]
fn before(run: Run, (least, most): (i32, i32)) -> [IVec2; 2] {
    let (near, far) = (run.out * least, run.out * most);
    [run.doors.min() + near.min(far), run.doors.max() + near.max(far)]
}

/// The origins of a room, from `first` to `last`, at which its run has a door on one of those tiles.
#[inline]
fn meeting([min, max]: [IVec2; 2], theirs: Run, [first, last]: [IVec2; 2]) -> Option<Bounds> {
    Bounds::between(first.max(min - theirs.doors.max()), last.min(max - theirs.doors.min()))
}

fn jitter(radius: IVec2, stream: &mut Stream) -> IVec2 {
    IVec2::new(stream.between(-radius.x, radius.x), stream.between(-radius.y, radius.y))
}

/// Drops items at random until at most `most` are left.
fn thin<T>(items: &mut Vec<T>, most: usize, stream: &mut Stream) {
    while items.len() > most {
        items.swap_remove(stream.below(items.len() as u32) as usize);
    }
}
