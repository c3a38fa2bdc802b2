//! What can be wrong with a level, a move or a plan.

use alloc::string::String;

use crate::{EdgeId, ItemId, VertexId};

/// Why a level could not be built, a move made, or a question answered.
///
/// ```
/// # use tapiti_progression::{Graph, ItemId, Level};
/// let mut level = Level::builder(Graph::from_edges([(0, 1)])?, 0, 1);
/// level.require(0, ItemId(4));
/// let error = level.build().unwrap_err();
/// assert_eq!(error.to_string(), "there is no item 4: the level has 0, numbered from 0");
/// # Ok::<(), tapiti_progression::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something is wrong with the graph, or with a vertex or edge id.
    #[error(transparent)]
    Graph(#[from] tapiti_graph::Error),
    /// An item id is out of range.
    #[error("there is no item {item}: the level has {count}, numbered from 0")]
    #[non_exhaustive]
    UnknownItem {
        /// The id given.
        item: ItemId,
        /// How many items there are.
        count: usize,
    },
    /// A level file uses a name that it does not list.
    #[error("{user} names {name:?}, which is not among the {list}")]
    #[non_exhaustive]
    UnknownName {
        /// The name.
        name: String,
        /// What uses it.
        user: String,
        /// Where it was looked for: `places` or `items`.
        list: &'static str,
    },
    /// A level file lists a name twice.
    #[error("{name:?} stands twice among the {list}")]
    #[non_exhaustive]
    RepeatedName {
        /// The name.
        name: String,
        /// Where: `places` or `items`.
        list: &'static str,
    },
    /// A level file's list of goals is empty.
    #[error("goal is an empty list; name the place where the player finishes")]
    NoGoal,
    /// A door spends an item of another kind.
    #[error("a door spends {name:?}, so its kind must be small_key")]
    #[non_exhaustive]
    NotASmallKey {
        /// The item's name.
        name: String,
    },
    /// A condition asks for an item of another kind to be off.
    #[error("a condition asks for {name:?} to be off, so its kind must be toggle")]
    #[non_exhaustive]
    NotAToggle {
        /// The item's name.
        name: String,
    },
    /// A condition asks for more than one of a toggle.
    #[error("a condition asks for {count} of {name:?}, but a toggle is only on or off")]
    #[non_exhaustive]
    CountedToggle {
        /// The toggle's name.
        name: String,
        /// How many are asked for.
        count: u32,
    },
    /// A toggle is said to be given.
    #[error("{name:?} is a toggle, which is flipped at will and so cannot be given")]
    #[non_exhaustive]
    GivenToggle {
        /// The toggle's name.
        name: String,
    },
    /// One of the limits of [`Level`](crate::Level) is passed.
    #[error("a level holds at most {limit} {what}")]
    #[non_exhaustive]
    TooMany {
        /// What there are too many of.
        what: &'static str,
        /// The limit.
        limit: usize,
    },
    /// The search ran out of its [`Budget`](crate::Budget).
    #[error("the search ran out of its budget of {states} states; give it a larger one")]
    #[non_exhaustive]
    OutOfBudget {
        /// The budget.
        states: u32,
    },
    /// The player is at neither end of the edge.
    #[error("edge {edge} does not touch place {place}, where the player is")]
    #[non_exhaustive]
    NotAtEdge {
        /// The edge.
        edge: EdgeId,
        /// Where the player is.
        place: VertexId,
    },
    /// The edge is one-way, and the player is at its far end.
    #[error("edge {edge} leads only the other way")]
    #[non_exhaustive]
    WrongWay {
        /// The edge.
        edge: EdgeId,
    },
    /// The player does not meet the edge's condition, or has no key to spend on it.
    #[error("edge {edge} is locked")]
    #[non_exhaustive]
    Locked {
        /// The edge.
        edge: EdgeId,
    },
    /// The player tries to return to the start of a level that does not allow it.
    #[error("this level does not let the player restart")]
    CannotRestart,
    /// The item is no toggle, or has no lever that can be pulled where the player is.
    #[error("item {item} cannot be flipped at place {place}")]
    #[non_exhaustive]
    CannotFlip {
        /// The item.
        item: ItemId,
        /// Where the player is.
        place: VertexId,
    },
    /// The copy is not in hand, was taken elsewhere, or cannot be missed.
    #[error("item {item} cannot be left at place {place}")]
    #[non_exhaustive]
    CannotLeave {
        /// The item.
        item: ItemId,
        /// Where the player is.
        place: VertexId,
    },
    /// A state holds more or less of an item than its own record of play gives, or has not taken
    /// one that lies where the player is.
    #[error("the state does not fit this level: it has the wrong amount of {name:?}")]
    #[non_exhaustive]
    ForeignState {
        /// The item's name.
        name: String,
    },
    /// A state has spent a key on an edge that takes none.
    #[error(
        "the state does not fit this level: it has spent a key on edge {edge}, which takes none"
    )]
    #[non_exhaustive]
    ForeignUnlock {
        /// The edge.
        edge: EdgeId,
    },
    /// More locks are asked for than there are hops.
    #[error(
        "{asked} locks are asked for, but the goal is {hops} hops away and one fits at each hop; \
         ask for fewer or move the goal"
    )]
    #[non_exhaustive]
    TooManyLocks {
        /// The locks asked for.
        asked: usize,
        /// The room hops from start to goal.
        hops: u32,
    },
    /// The radii of cuts do not rise, or reach the goal.
    #[error("a cut at radius {radius} must lie beyond the one before it, and below {hops} hops")]
    #[non_exhaustive]
    BadRadius {
        /// The first radius that does not fit.
        radius: u32,
        /// The room hops from start to goal.
        hops: u32,
    },
    /// Locks are to be planned from a junction, where the first item might have no room.
    #[error("locks are planned from a room, but vertex {start} is a junction")]
    #[non_exhaustive]
    StartIsJunction {
        /// The start given.
        start: VertexId,
    },
}
