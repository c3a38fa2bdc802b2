//! What the layout is asked for.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_core::{Odds, OrdMap, Role};
use tapiti_geom::IVec2;
use tapiti_graph::Graph;
use tapiti_rooms::Pose;
use tapiti_rooms::stencil::{Class, Stencil};

use crate::index::{
    ByLink, ByPlace, ByStencil, IndexVec, LinkIndex, PlaceIndex, Position, StencilIndex,
};
use crate::pins::Pins;
pub use tapiti_flow::LinkBy;

/// A second or two of work.
const MOST_STEPS: u64 = 200_000;

/// Places, the rooms that each may be, and the links between them.
#[derive(Clone, Debug)]
pub struct Plan<'a> {
    /// Every room that some place may be.
    pub stencils: ByStencil<Candidate<'a>>,
    /// For each place. They are tried in an order drawn by their odds.
    pub offers: ByPlace<Vec<Offer>>,
    /// At most one between two places, and none from a place to itself.
    pub links: ByLink<Link>,
    /// The class of door site that a link must take in one of a place's rooms, where that is not 0.
    pub classes: OrdMap<(PlaceIndex, StencilIndex, LinkIndex), Class>,
    /// The one that the stencils were prepared for.
    pub door_width: i32,
    /// The most tiles between the two doors of a corridor.
    pub longest_corridor: Option<i32>,
    /// The percentage of links of any kind that would rather be a corridor than a door.
    pub passages: u32,
    /// The length that a corridor has where it is free to choose.
    pub corridor: RangeInclusive<i32>,
    /// The origins of any two rooms differ by a multiple of this.
    pub lattice: IVec2,
    /// The size of the map, walls included.
    pub fit: Option<IVec2>,
    /// A place, and a tile that must be its floor.
    pub start: Option<(PlaceIndex, IVec2)>,
    /// What else is settled.
    pub pins: Pins,
    /// A place, and the step in which a way should stay clear from it to the edge of the map. The
    /// fallback takes no notice of it.
    pub entrance: Option<(PlaceIndex, IVec2)>,
    /// A column and a row for each place, from 0, if the rooms should be spread over the map as those
    /// lie. The search takes over where that fails.
    pub cells: Option<ByPlace<IVec2>>,
    /// Whether to rule out what might break a limit, as an earlier attempt did. That changes the search,
    /// so it is left to the seeds that need it.
    pub is_strict: bool,
    /// The steps after which the search gives up.
    pub budget: u64,
}

/// A room, and how often it may be used.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    /// Its tiles and its door sites.
    pub stencil: &'a Stencil,
    /// With `None`, any number of times.
    pub most: Option<u32>,
    /// As drawn, with the tiles that hold something.
    pub markers: &'a [(String, IVec2)],
    /// Whether it was made for this plan, not drawn.
    pub is_generated: bool,
}

impl<'a> Candidate<'a> {
    /// A room with no markers, to be used any number of times.
    pub const fn generated(stencil: &'a Stencil) -> Self {
        Self { stencil, most: None, markers: &[], is_generated: true }
    }

    /// Whether a tile has a marker, other than one for `purpose`.
    pub fn is_marked(self, pose: Pose, tile: IVec2, purpose: Role) -> bool {
        let others = self.markers.iter().filter(|(name, _)| name != purpose.name());
        others.map(|&(_, at)| pose.apply(self.stencil.size(), at)).any(|at| at == tile)
    }
}

/// A room that a place may be.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// The room.
    pub stencil: StencilIndex,
    /// Against the other offers to that place.
    pub odds: Odds,
}

impl Offer {
    /// Makes a place take a room before any other, whatever the weights.
    pub const FIRST_CHOICE: Odds = Odds::exponent(100.0);
}

/// A way between two places.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The places.
    pub ends: [PlaceIndex; 2],
    /// What it may be built as.
    pub kind: LinkBy,
    /// Of its corridor, if it gets one. It is no less than the doors'.
    pub width: i32,
}

impl Link {
    /// The place at its other end.
    pub fn other_end(self, end: PlaceIndex) -> PlaceIndex {
        self.ends[usize::from(self.ends[0] == end)]
    }

    pub(crate) fn may_be_door(self) -> bool {
        self.kind != LinkBy::Corridor
    }

    pub(crate) fn may_be_corridor(self) -> bool {
        self.kind != LinkBy::Door
    }
}

impl<'a> Plan<'a> {
    /// The most tiles along a side of the map.
    pub const MAX_SIDE: u32 = 8192;

    /// A plan with no places yet.
    pub fn new(door_width: i32) -> Self {
        Self {
            stencils: IndexVec::default(),
            offers: IndexVec::default(),
            links: IndexVec::default(),
            classes: OrdMap::new(),
            door_width,
            longest_corridor: None,
            passages: 30,
            corridor: 1..=4,
            lattice: IVec2::ONE,
            fit: None,
            start: None,
            pins: Pins::default(),
            entrance: None,
            cells: None,
            is_strict: false,
            budget: MOST_STEPS,
        }
    }

    /// The tiles and door sites of a room.
    #[inline]
    pub fn stencil(&self, stencil: StencilIndex) -> &'a Stencil {
        self.stencils[stencil].stencil
    }

    /// The class of door site that a link must take in one of a place's rooms.
    #[inline]
    pub fn class(&self, place: PlaceIndex, stencil: StencilIndex, link: LinkIndex) -> Class {
        self.classes.get(&(place, stencil, link)).copied().unwrap_or(0)
    }

    /// The tile that must be a place's floor, if there is one.
    pub fn start_in(&self, place: PlaceIndex) -> Option<IVec2> {
        let start = self.start.filter(|start| start.0 == place).map(|start| start.1);
        start.or_else(|| self.pins.tiles.get(&place).copied())
    }

    /// The place from which all others must grow, if there is one.
    pub(crate) fn root(&self) -> Option<PlaceIndex> {
        self.start.or(self.entrance).map(|(place, _)| place)
    }

    /// Whether the layout may not be moved on its map.
    pub(crate) fn is_anchored(&self) -> bool {
        self.start.is_some() || self.fit.is_some() && !self.pins.rooms.is_empty()
    }

    /// The tiles of a room that may be the fixed start.
    pub(crate) fn start_tiles(
        &self,
        stencil: StencilIndex,
        pose: Pose,
    ) -> impl Iterator<Item = IVec2> {
        let (candidate, is_strict) = (self.stencils[stencil], self.is_strict);
        candidate
            .stencil
            .floor(pose)
            .filter(move |&it| !(is_strict && candidate.is_marked(pose, it, Role::Start)))
    }

    /// The links that need room on the map, which is all but portals.
    pub(crate) fn solid_links(&self) -> impl Iterator<Item = LinkIndex> + Clone {
        self.links.indices().filter(|&link| self.links[link].kind != LinkBy::Portal)
    }

    /// Those links at each place.
    pub(crate) fn links_by_place(&self) -> ByPlace<Vec<LinkIndex>> {
        let mut at = self.offers.filled(Vec::new());
        for link in self.solid_links() {
            self.links[link].ends.into_iter().for_each(|end| at[end].push(link));
        }
        at
    }

    /// All the places with some of the links, whose edges are numbered as `links` is.
    pub(crate) fn graph(&self, links: &[LinkIndex]) -> Graph {
        graph_of(
            self.offers.len(),
            links.iter().map(|&link| self.links[link].ends.map(Position::index)),
        )
    }
}

pub(crate) fn graph_of(places: usize, ends: impl Iterator<Item = [usize; 2]>) -> Graph {
    Graph::new(places, 0, ends.map(|[from, to]| (from as u32, to as u32)))
        .expect("links join places, of which there are far fewer than a graph may have")
}
