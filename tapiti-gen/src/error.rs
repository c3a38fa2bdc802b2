//! Why no floor or campaign was made.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};

use tapiti_core::ParamsError;
use tapiti_floor::ViewError;
use tapiti_flow::{BlueprintError, MissionError};
use tapiti_layout::{DesignError, RoomError};

use crate::build::BuildError;
use crate::floor::Floor;
use crate::stock::StockError;

/// Every attempt of the grid generator broke some rule. This holds the one that came closest.
pub type Exhausted = tapiti_grid::Exhausted<Floor>;

/// Why no floor or campaign was made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The parameters were refused before any work.
    #[error(transparent)]
    Params(#[from] ParamsError),
    /// No attempt gave a valid floor.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    /// A floor could not be scored against the targets.
    #[error(transparent)]
    Score(#[from] tapiti_graph::Error),
    /// A view could not be made. Generating never gives this; it lets `?` take both kinds of error.
    #[error(transparent)]
    View(#[from] ViewError),
    /// A floor or a campaign that was put together is not valid.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// A blueprint makes no sense, or is not proved safe.
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
    /// Something that a mission asks for finds no place.
    #[error(transparent)]
    Mission(#[from] MissionError),
    /// A hand-made room is badly drawn.
    #[error(transparent)]
    Room(#[from] RoomError),
    /// A design cannot be laid out.
    #[error(transparent)]
    Design(#[from] DesignError),
    /// A stock makes no sense, or cannot keep a count.
    #[error(transparent)]
    Stock(#[from] StockError),
    /// One floor of a campaign failed.
    #[error("floor {}: {error}", name.as_ref().map_or(floor.to_string(), |name| format!("{name:?}")))]
    #[non_exhaustive]
    InCampaign {
        /// Its position in the campaign, from 0.
        floor: u32,
        /// Its name, if the campaign has a plan.
        name: Option<String>,
        /// Why it failed.
        error: Box<Error>,
    },
}

impl Error {
    pub(crate) fn on_floor(self, floor: u32) -> Self {
        Self::InCampaign { floor, name: None, error: Box::new(self) }
    }
}

impl From<tapiti_flow::Error> for Error {
    fn from(error: tapiti_flow::Error) -> Self {
        match error {
            tapiti_flow::Error::Params(error) => error.into(),
            tapiti_flow::Error::Blueprint(error) => error.into(),
            tapiti_flow::Error::Mission(error) => error.into(),
        }
    }
}

impl From<tapiti_layout::Error> for Error {
    fn from(error: tapiti_layout::Error) -> Self {
        match error {
            tapiti_layout::Error::Params(error) => error.into(),
            tapiti_layout::Error::Flow(error) => error.into(),
            tapiti_layout::Error::Room(error) => error.into(),
            tapiti_layout::Error::Design(error) => error.into(),
        }
    }
}
