//! Spreads rooms over the whole map, much as their cells lie, and then joins them.

use alloc::vec::Vec;

use tapiti_core::{Seed, Sort, Stream};
use tapiti_geom::{Bounds, IVec2};

use crate::draft::{Connection, Draft, Spot};
use crate::effort::Effort;
use crate::entrance;
use crate::index::{ByPlace, LinkIndex, PlaceIndex};
use crate::propose::{Aim, Request};
use crate::rect::Rect;
use crate::route::Router;
use crate::sites::{Runs, all_runs, doors_for};
use crate::straight::straight_way;
use crate::supply::Supply;
use crate::task::Task;

/// A try is cheap, and nearly every floor takes one or two.
const TRIES: u32 = 12;
/// From this try on, each place takes the smallest room that it is offered.
const FIRST_FRUGAL_TRY: u32 = 6;
/// How often all rooms make way for each other. In the first half they ask for less space each time.
const ROUNDS: i32 = 24;
/// The percentage of links whose rooms move together to share a wall, where they lie near enough.
/// Each floor draws one, so that some are clusters of rooms and some all passages.
const DOCKED: [u32; 3] = [0, 50, 100];
/// Linked rooms whose middles are out of line by no more tiles than this are lined up, which spares a jog.
const JOG: u32 = 3;
/// With no map to fill, a cell is so much wider than a typical room.
const ROCK_IN_A_CELL: i32 = 5;
/// Rooms whose cells lie further apart than this, along either axis, do not meet.
const NEAR: u32 = 2;

/// A whole draft, or `None` if the rooms do not fit like that. `cells` has one for each place.
pub(crate) fn lay_out<'a>(
    task: &'a Task<'a>,
    cells: &ByPlace<IVec2>,
    seed: Seed,
) -> Option<Draft<'a>> {
    let mut router = Router::default();
    (0..TRIES).find_map(|nth| {
        let (seed, mut draft) = (seed.key(nth.into()), Draft::pinned(task.plan, &task.links_at));
        let stream = &mut seed.key(0).stream();
        let supply = Supply::new(task, 0, seed.key(1)).ok()?;
        let mut spots = choose_rooms(&draft, &supply, nth >= FIRST_FRUGAL_TRY, stream)?;
        let start = task.plan.start.map(|(place, _)| place);
        if let Some(place) = start {
            let (stencil, effort) = (spots[place].stencil, Effort::new(task, 0, nth));
            let request =
                Request { draft: &draft, place, stencil, anchors: &[], aim: &Aim::Branch, effort };
            let mut found = Vec::new();
            request.propose(&mut seed.stream(), &mut found);
            spots[place] = stream.pick(&found)?.spot;
        }
        let sheet = Sheet::new(task, cells, stream);
        sheet.scatter(&mut spots, start, stream);
        sheet.relax(&mut spots, start, draft.frame.span, task.plan.door_width);
        if let Some((place, out)) = task.plan.entrance.filter(|_| start.is_none()) {
            let depth = |spot: &Spot<'_>| entrance::depth(spot.bounds(), out);
            let step = out * (spots.iter().map(depth).max()? - depth(&spots[place]));
            spots[place].origin += step;
        }
        for (place, &spot) in spots.indexed() {
            draft.board().fits(spot.facing, spot.origin).then(|| draft.put(place, spot))?;
        }
        let mut links = Vec::from_iter(task.plan.solid_links());
        let docked = *stream.pick(&DOCKED)?;
        stream.shuffle(&mut links);
        links.iter().for_each(|&link| _ = align(&mut draft, link));
        links
            .retain(|&it| !(stream.percent(docked) && dock(&mut draft, it, sheet.pitch).is_some()));
        links.order_by(|&link| distance(&draft, link));
        for link in links {
            let way = way_for(&draft, link, sheet.pitch.element_sum(), &mut router, stream)?;
            draft.join(link, way);
        }
        draft.is_in_frame().then_some(draft)
    })
}

/// A room for each place, all at the origin. Most lie lengthwise, as the map does.
fn choose_rooms<'a>(
    draft: &Draft<'a>,
    supply: &Supply<'a>,
    is_frugal: bool,
    stream: &mut Stream,
) -> Option<ByPlace<Spot<'a>>> {
    let (plan, mut uses) = (draft.plan, draft.plan.stencils.filled(0));
    let choose = |place| {
        let mut stencils = supply.stencils(draft, place, 0);
        stencils.retain(|it| plan.stencils[*it].most.is_none_or(|most| uses[*it] < most));
        if is_frugal {
            stencils.order_by(|&it| -plan.stencil(it).size().element_product());
        }
        let stencil = stencils.pop()?;
        uses[stencil] += 1;
        let facings = plan.stencil(stencil).facings();
        let [one, other] = [stream.pick(facings)?, stream.pick(facings)?];
        let facing = if one.size.x >= other.size.x { one } else { other };
        Some(Spot { stencil, facing, origin: IVec2::ZERO })
    };
    plan.offers.indices().map(choose).collect()
}

/// The cells, stretched over the map.
struct Sheet {
    /// They begin at the origin.
    cells: ByPlace<IVec2>,
    /// The last column and row.
    last: IVec2,
    /// The tiles across one cell.
    pitch: IVec2,
}

impl Sheet {
    /// Turns the cells to suit the map, and mirrors them so that the start lies toward its tile, or the
    /// side of its entrance.
    fn new(task: &Task<'_>, cells: &ByPlace<IVec2>, stream: &mut Stream) -> Self {
        let plan = task.plan;
        let is_upright = plan.fit.is_some_and(|fit| fit.y > fit.x);
        let turned = |&cell: &IVec2| if is_upright { IVec2::new(cell.y, cell.x) } else { cell };
        let cells = ByPlace::from_iter(cells.iter().map(turned));
        let last = cells.iter().copied().fold(IVec2::ZERO, IVec2::max);
        let pitch = match plan.fit {
            Some(fit) => fit / (last + 1),
            None => IVec2::splat(task.room + ROCK_IN_A_CELL),
        };
        let mirrored = |cell: IVec2, axes: IVec2| (last * axes - cell).abs();
        let mut ways = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        stream.shuffle(&mut ways);
        if let Some((place, tile)) = plan.start {
            let middle = |axes| mirrored(cells[place], axes) * pitch + pitch / 2;
            ways.order_by(|&axes| middle(axes).manhattan_distance(tile));
        } else if let Some((place, out)) = plan.entrance {
            ways.order_by(|&axes| -mirrored(cells[place], axes).dot(out));
        }
        Self { cells: cells.iter().map(|&cell| mirrored(cell, ways[0])).collect(), last, pitch }
    }

    /// The middle of a place's cell, moved toward where it would be if the rooms of its row, and those
    /// of its column, were evenly spaced. So cells that are empty get filled, and no grid shows.
    fn middle(&self, place: PlaceIndex) -> IVec2 {
        let cell = self.cells[place];
        let middle = cell * self.pitch + self.pitch / 2;
        let even = [0, 1].map(|axis| {
            let line = self.cells.iter().filter(|it| it[1 - axis] == cell[1 - axis]);
            let before = line.clone().filter(|it| it[axis] < cell[axis]).count() as i32;
            (self.last[axis] + 1) * self.pitch[axis] * (2 * before + 1) / (2 * line.count() as i32)
        });
        middle
            + ((IVec2::from(even) - middle) * 2 / 3).clamp(-self.pitch * 2 / 3, self.pitch * 2 / 3)
    }

    /// Puts each room somewhere in its cell. Those near a fixed start follow that part of the way.
    fn scatter(
        &self,
        spots: &mut ByPlace<Spot<'_>>,
        start: Option<PlaceIndex>,
        stream: &mut Stream,
    ) {
        let middle = |place| self.middle(place);
        let drift = start.map(|it| (self.cells[it], spots[it].bounds().center() - middle(it)));
        for place in spots.indices().filter(|&it| Some(it) != start) {
            let size = spots[place].facing.size;
            let play = ((self.pitch - size) / 2).max(self.pitch / 4);
            let stray = play.map(|most| stream.between(-most, most));
            let drift = drift.map_or(IVec2::ZERO, |(cell, drift)| {
                drift / (1 + cell.x.abs_diff(self.cells[place].x) as i32)
            });
            spots[place].origin = middle(place) - size / 2 + stray + drift;
        }
    }

    /// Pushes the rooms apart, at first far enough to move them into the cells that are empty.
    fn relax(
        &self,
        spots: &mut ByPlace<Spot<'_>>,
        start: Option<PlaceIndex>,
        map: IVec2,
        gap: i32,
    ) {
        let pairs =
            spots.indices().flat_map(|a| spots.indices().take(a.0.into()).map(move |b| [a, b]));
        let pairs = Vec::from_iter(
            pairs.filter(|&[a, b]| self.cells[a].chebyshev_distance(self.cells[b]) <= NEAR),
        );
        let shift = |spots: &mut ByPlace<Spot<'_>>, place, step: IVec2| {
            let spot: &mut Spot<'_> = &mut spots[place];
            if Some(place) != start {
                spot.origin = (spot.origin + step).min(map - spot.facing.size).max(IVec2::ZERO);
            }
        };
        spots.indices().for_each(|place| shift(spots, place, IVec2::ZERO));
        for round in 0..ROUNDS {
            let gap = gap + self.pitch.min_element() * (ROUNDS / 2 - round).max(0) / ROUNDS;
            for &[a, b] in &pairs {
                // The start stands firm, so the other must find a way that stays on the map.
                let [a, b] = if Some(a) == start { [b, a] } else { [a, b] };
                let (one, other, is_firm) =
                    (spots[a].bounds(), spots[b].bounds(), Some(b) == start);
                let stays = |step: &IVec2| {
                    !is_firm || Bounds::at(IVec2::ZERO, map).encloses(one.moved(*step))
                };
                if let Some(push) =
                    ways_out(one, other, self.cells[a] - self.cells[b], gap).find(stays)
                {
                    let share = if is_firm { push } else { (push + push.signum()) / 2 };
                    shift(spots, a, share);
                    shift(spots, b, -share);
                }
            }
        }
    }
}

/// The steps that put `gap` tiles between one box and another, if they are nearer, the best first.
/// That is a short one, along an axis on which their cells differ. None reverses the order of those.
fn ways_out(one: Bounds, other: Bounds, cells: IVec2, gap: i32) -> impl Iterator<Item = IVec2> {
    let (ahead, back) = (other.max() + gap + 1 - one.min(), other.min() - gap - 1 - one.max());
    let steps = one.grown(gap as u32).touches(other).then(|| {
        let mut steps = [ahead * IVec2::X, back * IVec2::X, ahead * IVec2::Y, back * IVec2::Y];
        steps.order_by(|it| it.abs().element_sum() * if it.dot(cells) > 0 { 1 } else { 3 });
        steps
    });
    steps.into_iter().flatten().filter(move |step| step.dot(cells) >= 0)
}

fn distance(draft: &Draft<'_>, link: LinkIndex) -> Option<i32> {
    let [from, to] = draft.plan.links[link].ends.map(|end| draft.spot(end));
    Some(from?.bounds().distance(to?.bounds()))
}

/// The end of a link that is freer to move, and the other.
fn loose_end(draft: &Draft<'_>, link: LinkIndex) -> Option<[PlaceIndex; 2]> {
    let link = draft.plan.links[link];
    let is_loose = |&end: &PlaceIndex| {
        draft.plan.root() != Some(end) && draft.unmade(end) as usize == draft.links_at[end].len()
    };
    let place = link.ends.into_iter().filter(is_loose).min_by_key(|&end| draft.unmade(end))?;
    Some([place, link.other_end(place)])
}

/// Moves a room that has no links yet, if it then keeps its distance from all rooms but one.
fn slide(draft: &mut Draft<'_>, [place, other]: [PlaceIndex; 2], step: IVec2) -> Option<()> {
    let spot = draft.spot(place)?;
    let moved = Spot { origin: spot.origin + step, ..spot };
    let reach = moved.bounds().grown(draft.plan.door_width as u32);
    let others = draft.pieces().spots.indexed().filter(|it| it.0 != place && it.0 != other);
    let is_clear = others.filter_map(|it| *it.1).all(|it| !it.bounds().touches(reach));
    draft.lift(place);
    let fits = is_clear
        && draft.allowed().encloses(moved.bounds())
        && draft.board().fits(moved.facing, moved.origin);
    draft.put(place, if fits { moved } else { spot });
    fits.then_some(())
}

fn align(draft: &mut Draft<'_>, link: LinkIndex) -> Option<()> {
    let ends = loose_end(draft, link)?;
    let offset = draft.spot(ends[1])?.bounds().center() - draft.spot(ends[0])?.bounds().center();
    slide(draft, ends, offset.map(|it| if it.unsigned_abs() <= JOG { it } else { 0 }))
}

/// Slides one room of a link straight up to the other, by at most two thirds of a cell, and makes a door there.
fn dock(draft: &mut Draft<'_>, link: LinkIndex, pitch: IVec2) -> Option<()> {
    let ends = loose_end(draft, link)?;
    let [own, theirs] = [draft.spot(ends[0])?.bounds(), draft.spot(ends[1])?.bounds()];
    let (ahead, behind) = (theirs.min() - own.max(), theirs.max() - own.min());
    let step = ahead.max(IVec2::ZERO) + behind.min(IVec2::ZERO);
    slide(draft, ends, Some(step).filter(|it| it.abs().cmple(pitch * 2 / 3).all())?)?;
    match straight(draft, link, 0, None) {
        Some(door) => draft.join(link, door),
        None => return slide(draft, ends, -step).and(None),
    }
    Some(())
}

fn straight(
    draft: &Draft<'_>,
    index: LinkIndex,
    longest: i32,
    scatter: Option<&mut Stream>,
) -> Option<Connection> {
    let link = draft.plan.links[index];
    let [near, far] = [draft.spot(link.ends[0])?, draft.spot(link.ends[1])?];
    let class = |end: usize, spot: Spot<'_>| draft.plan.class(link.ends[end], spot.stencil, index);
    let runs = Runs::from_iter(all_runs(near).filter(|run| run.site.class == class(0, near)));
    straight_way(draft, link, &runs, (far, class(1, far)), longest, scatter)
}

/// A straight way if there is one, and else one that bends. `slack` is how much longer than the
/// distance between its rooms that may be.
fn way_for(
    draft: &Draft<'_>,
    index: LinkIndex,
    slack: i32,
    router: &mut Router,
    stream: &mut Stream,
) -> Option<Connection> {
    let (link, longest) = (draft.plan.links[index], distance(draft, index)? + slack);
    let longest = longest.min(draft.plan.longest_corridor.unwrap_or(longest));
    straight(draft, index, longest, Some(stream)).or_else(|| {
        let [from, to] = link.ends.map(|end| doors_for(draft, end, index, &[]));
        let wire =
            link.may_be_corridor().then(|| router.route(draft, index, [&from, &to], longest));
        wire.flatten().as_ref().map(Connection::from)
    })
}
