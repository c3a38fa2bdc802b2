//! What outlives a run: ghosts and replays, as bytes and as text.

mod envelope;
mod error;
mod ghost;
mod replay;
#[cfg(feature = "serde")]
mod serde_forms;

pub use self::error::{DecodeError, VerifyError};
pub use self::ghost::Ghost;
pub use self::replay::Replay;
