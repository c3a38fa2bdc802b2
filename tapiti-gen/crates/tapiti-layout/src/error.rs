//! Why there is no layout.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::ParamsError;

/// Why there is no layout.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// A number was refused before any work.
    #[error(transparent)]
    Params(#[from] ParamsError),
    /// The flow gave no blueprint.
    #[error(transparent)]
    Flow(#[from] tapiti_flow::Error),
    /// A game's own look drew a room badly.
    #[error(transparent)]
    Room(#[from] tapiti_rooms::RoomError),
    /// The blueprint cannot be laid out.
    #[error(transparent)]
    Design(#[from] DesignError),
}

/// A flow cannot be laid out with its rooms on its map. The message names a way out.
///
/// ```
/// use tapiti_gen::Error;
/// use tapiti_gen::blueprint::{Blueprint, LinkBy};
/// use tapiti_gen::design::{Design, DesignErrorKind};
///
/// // Five rooms that all lead to each other cannot lie on one floor.
/// let mut flow = Blueprint::new("a", "e");
/// flow.chain(["a", "b", "c", "d", "e", "a", "c", "e", "b", "d", "a"]);
/// let Err(Error::Design(error)) = Design::new(flow.clone()).generate(7) else { panic!() };
/// assert_eq!(error.kind(), DesignErrorKind::NotPlanar);
///
/// for [from, to] in error.doors() {
///     flow.door(from, to).link(LinkBy::Portal);
/// }
/// assert!(Design::new(flow).generate(7).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct DesignError {
    pub(crate) kind: DesignErrorKind,
    pub(crate) places: Vec<String>,
    pub(crate) doors: Vec<[String; 2]>,
    pub(crate) message: String,
}

/// What stands in the way of a layout. All but the last are found before any search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DesignErrorKind {
    /// Some links would have to cross.
    NotPlanar,
    /// No room suits a place: none has its tag, doors enough or floor enough, or is left to use.
    NoRoom,
    /// The rooms of a loop are such that they cannot share walls.
    LoopCannotClose,
    /// The rooms do not fit on the map, or not around its start tile.
    DoesNotFit,
    /// The search ran out of steps. Another seed may succeed.
    GaveUp,
}

impl DesignError {
    pub(crate) fn new(kind: DesignErrorKind, places: Vec<String>, message: String) -> Self {
        Self { kind, places, doors: Vec::new(), message }
    }

    /// What stands in the way.
    pub fn kind(&self) -> DesignErrorKind {
        self.kind
    }

    /// The places concerned, by name.
    pub fn places(&self) -> &[String] {
        &self.places
    }

    /// Where links would cross, the ends of doors that mend it if they all become portals.
    pub fn doors(&self) -> &[[String; 2]] {
        &self.doors
    }
}
