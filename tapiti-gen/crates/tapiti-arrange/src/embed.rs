//! Chooses how a block of loops lies in the plane: its faces, and which of them is the outside.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Stream;
use tapiti_graph::Embedding;

use super::plan::{Plan, graph_of};
use crate::index::{ByPlace, LinkIndex, PlaceIndex};

/// Loops that no one place splits, drawn without crossings. Its members are named by position.
pub(crate) struct Block {
    /// The first is the entry, by which it hangs from what is placed before it.
    pub(crate) places: Vec<PlaceIndex>,
    /// The members around each inner face, anticlockwise.
    pub(crate) faces: Vec<Vec<usize>>,
    /// The members around the outside, clockwise.
    pub(crate) rim: Vec<usize>,
    /// The block's links at each member, clockwise, and any branch that is kept to one face.
    pub(crate) rings: Vec<Vec<LinkIndex>>,
}

/// The most embeddings that are compared. Two for each loop are enough in a small block.
const MOST_TRIES: usize = 24;
/// What a room costs for being off the rim, beside what hangs from it.
const INNER_ROOM: u64 = 4;
/// What a hanging room costs in a face of one side. A face's area grows as the square of that.
const TRAPPED_ROOM: u64 = 4000;

impl Block {
    /// The one of several embeddings that shuts in the fewest rooms.
    ///
    /// `hanging` counts, for each member, the rooms outside the block that it leads to.
    pub(crate) fn embed(
        plan: &Plan<'_>,
        places: Vec<PlaceIndex>,
        links: &[LinkIndex],
        hanging: &[u32],
        stream: &mut Stream,
    ) -> Option<Self> {
        let mut member_of = plan.offers.filled(0);
        places.iter().enumerate().for_each(|(member, &place)| member_of[place] = member);
        let loops = links.len() + 1 - places.len();
        let tries = if loops < 3 { 1 } else { (2 * loops).min(MOST_TRIES) };

        let mut best: Option<(u64, Drawing)> = None;
        for _ in 0..tries {
            let mut drawing = Drawing::shuffled(plan, &member_of, places.len(), links, stream)?;
            let (cost, outside) = drawing.best_outside(hanging, stream)?;
            if best.as_ref().is_none_or(|best| cost < best.0) {
                drawing.faces.swap(0, outside);
                best = Some((cost, drawing));
            }
        }
        let (_, Drawing { embedding, mut faces, links, vertex_of }) = best?;
        let ring = |&vertex: &usize| {
            embedding.around(vertex as u32).iter().map(|edge| links[edge.index()]).collect()
        };
        let rings = vertex_of.iter().map(ring).collect();
        Some(Self { places, rim: faces.swap_remove(0), faces, rings })
    }

    /// Has a link that is not the block's leave a member into the outside, or else its largest face.
    pub(crate) fn keep_to_open_ground(
        &mut self,
        plan: &Plan<'_>,
        member: usize,
        branch: LinkIndex,
    ) -> Option<()> {
        let largest =
            self.faces.iter().filter(|face| face.contains(&member)).max_by_key(|face| face.len());
        let face = if self.rim.contains(&member) { &self.rim } else { largest? };
        let next = face[(face.iter().position(|&it| it == member)? + 1) % face.len()];
        let leads_on = |&link: &LinkIndex| plan.links[link].ends.contains(&self.places[next]);
        let corner = self.rings[member].iter().position(leads_on)?;
        self.rings[member].insert(corner, branch);
        Some(())
    }
}

/// An embedding of a block whose members and links were numbered at random.
struct Drawing {
    embedding: Embedding,
    /// As members.
    faces: Vec<Vec<usize>>,
    /// The link that each edge is.
    links: Vec<LinkIndex>,
    /// The vertex that each member is.
    vertex_of: Vec<usize>,
}

impl Drawing {
    fn shuffled(
        plan: &Plan<'_>,
        member_of: &ByPlace<usize>,
        count: usize,
        links: &[LinkIndex],
        stream: &mut Stream,
    ) -> Option<Self> {
        let (mut links, mut vertex_of) = (links.to_vec(), Vec::from_iter(0..count));
        stream.shuffle(&mut links);
        vertex_of.swap(0, stream.below(count as u32) as usize);
        let ends =
            links.iter().map(|&link| plan.links[link].ends.map(|end| vertex_of[member_of[end]]));
        let embedding = graph_of(count, ends).embedding()?;
        // One swap is its own inverse.
        let members = |face: &tapiti_graph::Face| {
            face.vertices().iter().map(|vertex| vertex_of[vertex.index()]).collect()
        };
        let faces = embedding.faces().iter().map(members).collect();
        Some(Self { embedding, faces, links, vertex_of })
    }

    /// The face that is best as the outside, with what the members off it then cost.
    fn best_outside(&self, hanging: &[u32], stream: &mut Stream) -> Option<(u64, usize)> {
        let mut largest = vec![0; hanging.len()];
        for face in &self.faces {
            face.iter().for_each(|&member| largest[member] = face.len().max(largest[member]));
        }
        let cost = |member: usize| {
            INNER_ROOM + TRAPPED_ROOM * u64::from(hanging[member]) / (largest[member] as u64).pow(2)
        };
        let total: u64 = (0..hanging.len()).map(cost).sum();
        let inside =
            |face: &Vec<usize>| total - face.iter().map(|&member| cost(member)).sum::<u64>();
        // The noise lets a restart try a face that is nearly as good.
        let drawn = self.faces.iter().map(|face| inside(face) * u64::from(100 + stream.below(40)));
        drawn.zip(0..).min()
    }
}
