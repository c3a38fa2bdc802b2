//! The order of play: that in which a thorough player first enters the places.
//!
//! [`Level::order_of_play`] gives it for any level. A generator that grows its level as a tree knows
//! how each place is reached, and can [`walk`] that tree without making a level.

mod scout;

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{Level, VertexId};

/// How one place is first reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Approach {
    /// The place before it. The start has none.
    pub from: Option<VertexId>,
    /// The places that hold what opens the door from there.
    pub after: Vec<VertexId>,
    /// Whether it is left until nothing else is open, as a boss is.
    pub is_last: bool,
    /// Of two ways with as many places behind them, the one with more of this is taken first.
    pub precedence: u32,
}

/// The places in the order of play, given an approach for each. One that is never reached is left out.
///
/// The player looks into each dead end as soon as it can be opened, takes the smaller way at a fork,
/// follows it to its end, and takes the way to the goal last.
pub fn walk(approaches: &[Approach], start: VertexId, goal: VertexId) -> Vec<VertexId> {
    let count = approaches.len();
    if start.index() >= count {
        return Vec::new();
    }
    let mut children = vec![Vec::new(); count];
    for (place, approach) in approaches.iter().enumerate().filter(|it| it.0 != start.index()) {
        if let Some(siblings) = approach.from.and_then(|from| children.get_mut(from.index())) {
            siblings.push(place);
        }
    }
    let behind = weights(&children, start.index(), goal.index());

    // Each entry is how urgent a place is, when it was first seen, and the place.
    let mut open = BinaryHeap::from([((true, true), 0, start.index())]);
    let (mut order, mut is_entered) = (Vec::with_capacity(count), vec![false; count]);
    let (mut waiting_for, mut seen) = (vec![Vec::new(); count], 0);
    while let Some(entry @ (_, _, place)) = open.pop() {
        let mut after = approaches[place].after.iter();
        if let Some(missing) = after.find(|it| is_entered.get(it.index()) == Some(&false)) {
            waiting_for[missing.index()].push(entry);
            continue;
        }
        is_entered[place] = true;
        order.push(VertexId(place as u32));
        open.extend(waiting_for[place].drain(..));
        children[place].sort_by_key(|&it| (Reverse(behind[it]), approaches[it].precedence));
        for &child in &children[place] {
            seen += 1;
            open.push(((!approaches[child].is_last, behind[child] == 1), seen, child));
        }
    }
    order
}

/// For each place, how many lie behind it, with itself. The goal outweighs all the others.
fn weights(children: &[Vec<usize>], start: usize, goal: usize) -> Vec<usize> {
    let (mut downward, mut next) = (vec![start], 0);
    while let Some(&place) = downward.get(next) {
        downward.extend(&children[place]);
        next += 1;
    }
    let mut behind = vec![0; children.len()];
    for place in downward.into_iter().rev() {
        let own = if place == goal { children.len() } else { 1 };
        behind[place] = own + children[place].iter().map(|&child| behind[child]).sum::<usize>();
    }
    behind
}

impl Level {
    /// The places in the order in which a thorough player first enters them, who takes everything,
    /// and leaves the goals and the places in `last`, such as a boss's, until nothing else is open.
    ///
    /// A door is passed only the way that it opens, and only with what it takes. Of two doors into a
    /// place, the way in is the first in the list that is no secret. The rest is as in [`walk`].
    ///
    /// ```
    /// # use tapiti_progression::{Graph, ItemKind, Level, VertexId};
    /// // A locked closet and a hall lie beside the start. The key lies beyond the hall.
    /// let graph = Graph::from_edges([(0, 1), (0, 2), (2, 3), (2, 4)])?;
    /// let mut level = Level::builder(graph, 0, 3);
    /// let key = level.add_item(ItemKind::Key, "key");
    /// let level = level.put(key, 4).require(0, key).build()?;
    /// assert_eq!(level.order_of_play(&[]), [0, 2, 4, 1, 3].map(VertexId));
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn order_of_play(&self, last: &[VertexId]) -> Vec<VertexId> {
        let mut approaches = scout::approaches(self);
        for place in last.iter().chain(self.goals()) {
            if let Some(approach) = approaches.get_mut(place.index()) {
                approach.is_last = true;
            }
        }
        walk(&approaches, self.start(), self.goal())
    }
}
