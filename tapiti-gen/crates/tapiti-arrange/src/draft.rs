//! A layout in the making: the rooms and links that lie on the board so far.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::stencil::Facing;

use super::board::{Board, Change};
use super::entrance;
use super::plan::Plan;
use super::rect::Rect;
use crate::index::{ByLink, ByPlace, ByStencil, LinkIndex, PlaceIndex, StencilIndex};

/// Where a place lies, and as which room.
#[derive(Clone, Copy)]
pub(crate) struct Spot<'a> {
    pub(crate) stencil: StencilIndex,
    pub(crate) facing: &'a Facing,
    pub(crate) origin: IVec2,
}

impl PartialEq for Spot<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.stencil, self.origin) == (other.stencil, other.origin)
            && core::ptr::eq(self.facing, other.facing)
    }
}

impl Spot<'_> {
    #[inline]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::at(self.origin, self.facing.size)
    }
}

/// A door in a room's wall, by its top left tile and the step out of the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Doorway {
    pub(crate) tile: IVec2,
    pub(crate) out: IVec2,
}

impl Doorway {
    pub(crate) fn area(self, door_width: i32) -> Bounds {
        Bounds::new(self.tile, self.tile + self.out.perp().abs() * (door_width - 1))
    }

    /// The first `length` tiles of a corridor that leaves straight from it.
    #[inline]
    pub(crate) fn porch(self, door_width: i32, width: i32, length: i32) -> Bounds {
        let across = self.out.perp().abs();
        let corner = self.tile - across * ((width - door_width) / 2);
        Bounds::new(corner + self.out, corner + self.out * length + across * (width - 1))
    }
}

/// How a link is made.
#[derive(PartialEq)]
pub(crate) struct Connection {
    /// At its first end and its second. They are on the same tiles in a shared wall.
    pub(crate) doors: [Doorway; 2],
    /// The straight pieces of its corridor, from the first door to the second.
    pub(crate) pieces: SmallVec<[Bounds; 3]>,
}

// Copies the pieces at once, where the derived one would go piece by piece.
impl Clone for Connection {
    fn clone(&self) -> Self {
        Self { doors: self.doors, pieces: SmallVec::from_slice(&self.pieces) }
    }
}

impl Connection {
    pub(crate) fn reversed(mut self) -> Self {
        self.doors.reverse();
        self.pieces.reverse();
        self
    }
}

/// A corridor as the path of a square brush, from before the one door to before the other.
pub(crate) struct Wire {
    pub(crate) doors: [Doorway; 2],
    /// The brush's top left at the ends and at each bend. There are at least two.
    pub(crate) points: Vec<IVec2>,
    pub(crate) width: i32,
}

impl Wire {
    /// In tiles, from door to door.
    pub(crate) fn length(&self) -> i32 {
        let steps = self.points.windows(2).map(|pair| (pair[1] - pair[0]).abs().element_sum());
        steps.sum::<i32>() + self.width
    }
}

impl From<&Wire> for Connection {
    fn from(wire: &Wire) -> Self {
        let piece = |pair: &[IVec2]| {
            Bounds::new(pair[0].min(pair[1]), pair[0].max(pair[1]) + wire.width - 1)
        };
        Self { doors: wire.doors, pieces: wire.points.windows(2).map(piece).collect() }
    }
}

/// The rooms and links of a draft, without the board that follows from them.
#[derive(Clone)]
pub(crate) struct Pieces<'a> {
    pub(crate) spots: ByPlace<Option<Spot<'a>>>,
    pub(crate) ways: ByLink<Option<Connection>>,
}

/// What the layout must stay within.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The tiles that it may use, if it is pinned down.
    pub(crate) area: Option<Bounds>,
    /// The most that it may span, wherever it lies.
    pub(crate) span: IVec2,
}

impl Frame {
    pub(crate) const MAX_SIDE: i32 = Plan::MAX_SIDE as i32;

    /// Beyond any layout, yet far from overflow.
    pub(crate) const ANYWHERE: Self = Self { area: None, span: IVec2::splat(1 << 24) };

    pub(crate) fn of(plan: &Plan<'_>) -> Self {
        let span = plan.fit.unwrap_or(IVec2::splat(Self::MAX_SIDE));
        Self { area: plan.is_anchored().then(|| Bounds::at(IVec2::ZERO, span)), span }
    }
}

/// A link is made only while both its ends lie on the board, and the board shows just these pieces.
pub(crate) struct Draft<'a> {
    pub(crate) plan: &'a Plan<'a>,
    /// The links at each place, portals apart.
    pub(crate) links_at: &'a ByPlace<Vec<LinkIndex>>,
    pub(crate) frame: Frame,
    board: Board,
    pieces: Pieces<'a>,
    /// How many of each place's links are not made.
    unmade: ByPlace<u32>,
    /// The places on the board that have such links.
    waiting: Vec<PlaceIndex>,
    /// How often each stencil is used.
    uses: ByStencil<u32>,
    extent: Option<Bounds>,
    /// The box around the links that are pinned.
    pinned_extent: Option<Bounds>,
    /// The plan's, if this draft keeps it clear.
    entrance: Option<(PlaceIndex, IVec2)>,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(plan: &'a Plan<'a>, links_at: &'a ByPlace<Vec<LinkIndex>>) -> Self {
        Self {
            plan,
            links_at,
            frame: Frame::of(plan),
            board: Board::default(),
            pieces: Pieces { spots: links_at.filled(None), ways: plan.links.filled(None) },
            unmade: links_at.iter().map(|links| links.len() as u32).collect(),
            waiting: Vec::new(),
            uses: plan.stencils.filled(0),
            extent: None,
            pinned_extent: None,
            entrance: None,
        }
    }

    /// One on which all that is pinned lies already, and which keeps the entrance clear.
    pub(crate) fn pinned(plan: &'a Plan<'a>, links_at: &'a ByPlace<Vec<LinkIndex>>) -> Self {
        let mut draft = Self { entrance: plan.entrance, ..Self::new(plan, links_at) };
        for cut in plan.pins.links.values() {
            for &tile in cut.doors.iter().flatten().chain(&cut.corridor) {
                draft.board.change_corridor(Change::Add, Bounds::new(tile, tile));
                draft.extend_to(Bounds::new(tile - 1, tile + 1));
            }
        }
        draft.pinned_extent = draft.extent;
        for &place in plan.pins.rooms.keys() {
            plan.pinned_spot(place).into_iter().for_each(|spot| draft.put(place, spot));
        }
        draft
    }

    /// The way from the entrance to the edge, if that is this place's and it lay there.
    pub(crate) fn lane(&self, place: PlaceIndex, spot: Spot<'_>) -> Option<Bounds> {
        let (_, out) = self.entrance.filter(|it| it.0 == place)?;
        Some(entrance::lane(self.plan, spot, out))
    }

    /// Where nothing is pinned, no room lies further out than the entrance's.
    #[inline]
    fn area(&self) -> Option<Bounds> {
        self.entrance.and_then(|(place, out)| self.behind(place, out)).or(self.frame.area)
    }

    fn behind(&self, place: PlaceIndex, out: IVec2) -> Option<Bounds> {
        let is_free = |_: &_| self.plan.start.is_none() && self.plan.pins.rooms.is_empty();
        let behind = entrance::behind(self.spot(place).filter(is_free)?, out);
        self.frame.area.unwrap_or_else(|| self.reach()).overlap(behind)
    }

    /// The tiles that keep the layout within the frame's span.
    #[inline]
    fn reach(&self) -> Bounds {
        let (extent, span) = (self.extent.unwrap_or_default(), self.frame.span);
        Bounds::new(extent.max() - span + 1, extent.min() + span - 1)
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn pieces(&self) -> &Pieces<'a> {
        &self.pieces
    }

    pub(crate) fn spot(&self, place: PlaceIndex) -> Option<Spot<'a>> {
        self.pieces.spots[place]
    }

    pub(crate) fn way(&self, link: LinkIndex) -> Option<&Connection> {
        self.pieces.ways[link].as_ref()
    }

    /// The door of a link that is made, at one of its ends.
    pub(crate) fn door(&self, link: LinkIndex, place: PlaceIndex) -> Option<Doorway> {
        Some(self.way(link)?.doors[usize::from(self.plan.links[link].ends[1] == place)])
    }

    pub(crate) fn unmade(&self, place: PlaceIndex) -> u32 {
        self.unmade[place]
    }

    /// The rooms on the board near an area that still need doors.
    pub(crate) fn waiting_near(
        &self,
        area: Bounds,
    ) -> impl Iterator<Item = (PlaceIndex, Spot<'a>)> {
        let spots = self.waiting.iter().filter_map(|&place| Some((place, self.spot(place)?)));
        spots.filter(move |(_, spot)| spot.bounds().touches(area))
    }

    pub(crate) fn uses(&self, stencil: StencilIndex) -> u32 {
        self.uses[stencil]
    }

    /// The box around all that lies on the board, walls included.
    pub(crate) fn extent(&self) -> Option<Bounds> {
        self.extent
    }

    /// The tiles that a further piece may use, if it is not itself too large for the frame.
    #[inline]
    pub(crate) fn allowed(&self) -> Bounds {
        self.area().unwrap_or_else(|| self.reach())
    }

    pub(crate) fn is_in_frame(&self) -> bool {
        let (area, span) = (self.area(), self.frame.span);
        self.extent.is_none_or(|extent| {
            area.is_none_or(|area| area.encloses(extent)) && extent.span().cmple(span).all()
        })
    }

    /// The room must fit there, unless it is pinned and so lies there already.
    pub(crate) fn put(&mut self, place: PlaceIndex, spot: Spot<'a>) {
        if self.spot(place).is_some() {
            return;
        }
        self.change_room(Change::Add, place, spot);
        self.pieces.spots[place] = Some(spot);
        self.uses[spot.stencil] += 1;
        if self.unmade[place] > 0 {
            self.waiting.push(place);
        }
        self.extend_to(spot.bounds());
    }

    /// Takes a room off the board with its links, if it is there. One that is pinned loses only those.
    pub(crate) fn lift(&mut self, place: PlaceIndex) {
        let Some(spot) = self.spot(place) else { return };
        for &link in &self.links_at[place] {
            self.unjoin(link);
        }
        if self.plan.pins.rooms.contains_key(&place) {
            return;
        }
        self.change_room(Change::Remove, place, spot);
        self.pieces.spots[place] = None;
        self.uses[spot.stencil] -= 1;
        self.waiting.retain(|&other| other != place);
        self.shrink_from(spot.bounds());
    }

    /// The way must be free.
    pub(crate) fn join(&mut self, link: LinkIndex, way: Connection) {
        self.change_way(Change::Add, &way);
        for piece in &way.pieces {
            self.extend_to(piece.grown(1));
        }
        self.pieces.ways[link] = Some(way);
        for end in self.plan.links[link].ends {
            self.unmade[end] -= 1;
            if self.unmade[end] == 0 {
                self.waiting.retain(|&other| other != end);
            }
        }
    }

    /// Takes a link off the board, if it is made.
    pub(crate) fn unjoin(&mut self, link: LinkIndex) -> Option<Connection> {
        let way = self.pieces.ways[link].take()?;
        self.change_way(Change::Remove, &way);
        for end in self.plan.links[link].ends {
            if self.unmade[end] == 0 {
                self.waiting.push(end);
            }
            self.unmade[end] += 1;
        }
        if let Some(hull) = way.pieces.iter().copied().reduce(Rect::hull) {
            self.shrink_from(hull.grown(1));
        }
        Some(way)
    }

    /// Changes the draft until it holds just these pieces.
    pub(crate) fn restore(&mut self, pieces: &Pieces<'a>) {
        // Emptied first, so that it is not measured again for each piece that goes.
        self.extent = None;
        for (link, way) in pieces.ways.indexed() {
            if self.pieces.ways[link] != *way {
                self.unjoin(link);
            }
        }
        let places = pieces.spots.indexed();
        let moved = Vec::from_iter(places.filter(|&(place, &spot)| self.spot(place) != spot));
        moved.iter().for_each(|&(place, _)| self.lift(place));
        for (place, spot) in moved {
            spot.iter().for_each(|&spot| self.put(place, spot));
        }
        for (link, way) in pieces.ways.indexed() {
            if let (None, Some(way)) = (self.way(link), way) {
                self.join(link, way.clone());
            }
        }
        self.measure();
    }

    fn change_room(&mut self, change: Change, place: PlaceIndex, spot: Spot<'_>) {
        self.board.change_room(change, spot.facing, spot.origin);
        if let Some(lane) = self.lane(place, spot) {
            self.board.change_cover(change, lane.grown(1));
        }
    }

    fn change_way(&mut self, change: Change, way: &Connection) {
        for &piece in &way.pieces {
            self.board.change_corridor(change, piece);
        }
        for door in way.doors {
            self.board.change_opening(change, door.area(self.plan.door_width));
        }
    }

    fn extend_to(&mut self, area: Bounds) {
        self.extent = Some(self.extent.map_or(area, |extent| extent.hull(area)));
    }

    fn shrink_from(&mut self, freed: Bounds) {
        if self.extent.is_some_and(|extent| !extent.encloses(freed.grown(1))) {
            self.measure();
        }
    }

    fn measure(&mut self) {
        let (mut min, mut max) = (IVec2::MAX, IVec2::MIN);
        let mut add = |first: IVec2, last: IVec2| (min, max) = (min.min(first), max.max(last));
        for spot in self.pieces.spots.iter().flatten() {
            add(spot.origin, spot.origin + spot.facing.size - 1);
        }
        for way in self.pieces.ways.iter().flatten() {
            way.pieces.iter().for_each(|piece| add(piece.min() - 1, piece.max() + 1));
        }
        self.pinned_extent.iter().for_each(|pinned| add(pinned.min(), pinned.max()));
        self.extent = Bounds::between(min, max);
    }
}
