//! What the layout is asked for.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_core::Odds;
use tapiti_geom::IVec2;
use tapiti_graph::Graph;

use crate::rooms::stencil::Stencil;
pub(crate) use tapiti_flow::LinkBy;

/// Places, the rooms that each may be, and the links between them. All are named by position.
#[derive(Clone)]
pub(crate) struct Plan<'a> {
    pub(crate) stencils: Vec<Stock<'a>>,
    /// For each place. They are tried in an order drawn by their odds.
    pub(crate) offers: Vec<Vec<Offer>>,
    /// At most one between two places, and none from a place to itself.
    pub(crate) links: Vec<Link>,
    /// The one that the stencils were prepared for.
    pub(crate) door_width: i32,
    /// The most tiles between the two doors of a corridor.
    pub(crate) longest_corridor: Option<i32>,
    /// The percentage of links of any kind that would rather be a corridor than a door.
    pub(crate) passages: u32,
    /// The length that a corridor has where it is free to choose.
    pub(crate) corridor: RangeInclusive<i32>,
    /// The origins of any two rooms differ by a multiple of this.
    pub(crate) lattice: IVec2,
    /// The size of the map, walls included.
    pub(crate) fit: Option<IVec2>,
    /// A place, and a tile that must be its floor.
    pub(crate) start: Option<(usize, IVec2)>,
}

/// A room, and how often it may be used.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'a> {
    pub(crate) stencil: &'a Stencil,
    pub(crate) most: Option<u32>,
}

/// A room that a place may be.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) stencil: usize,
    pub(crate) odds: Odds,
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) ends: [usize; 2],
    pub(crate) kind: LinkBy,
    /// Of its corridor, if it gets one. It is no less than the doors'.
    pub(crate) width: i32,
}

impl Link {
    pub(super) fn other_end(self, end: usize) -> usize {
        self.ends[usize::from(self.ends[0] == end)]
    }

    pub(super) fn may_be_door(self) -> bool {
        self.kind != LinkBy::Corridor
    }

    pub(super) fn may_be_corridor(self) -> bool {
        self.kind != LinkBy::Door
    }
}

impl<'a> Plan<'a> {
    /// A plan with no places yet.
    pub(crate) fn new(door_width: i32) -> Self {
        Self {
            stencils: Vec::new(),
            offers: Vec::new(),
            links: Vec::new(),
            door_width,
            longest_corridor: None,
            passages: 30,
            corridor: 1..=4,
            lattice: IVec2::ONE,
            fit: None,
            start: None,
        }
    }

    pub(crate) fn stencil(&self, stencil: usize) -> &'a Stencil {
        self.stencils[stencil].stencil
    }

    /// The links that need room on the map, which is all but portals.
    pub(super) fn solid_links(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.links.len()).filter(|&link| self.links[link].kind != LinkBy::Portal)
    }

    /// Those links at each place.
    pub(super) fn links_by_place(&self) -> Vec<Vec<usize>> {
        let mut at = vec![Vec::new(); self.offers.len()];
        for link in self.solid_links() {
            self.links[link].ends.into_iter().for_each(|end| at[end].push(link));
        }
        at
    }

    /// All the places with some of the links, whose edges are numbered as `links` is.
    pub(super) fn graph(&self, links: &[usize]) -> Graph {
        graph_of(self.offers.len(), links.iter().map(|&link| self.links[link].ends))
    }
}

pub(super) fn graph_of(places: usize, ends: impl Iterator<Item = [usize; 2]>) -> Graph {
    Graph::new(places, 0, ends.map(|[from, to]| (from as u32, to as u32)))
        .expect("links join places, of which there are far fewer than a graph may have")
}
