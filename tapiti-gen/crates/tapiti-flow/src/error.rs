//! Why a flow gave no blueprint.

use tapiti_core::ParamsError;

use crate::blueprint::BlueprintError;
use crate::mission::MissionError;

/// Why a flow gave no blueprint.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// A number of a mission was refused before any work.
    #[error(transparent)]
    Params(#[from] ParamsError),
    /// A blueprint makes no sense, or is not proved safe.
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
    /// Something that a mission asks for finds no place.
    #[error(transparent)]
    Mission(#[from] MissionError),
}
