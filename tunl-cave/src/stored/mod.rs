//! What outlives a run: ghosts and replays, as bytes and as text.

#[cfg(feature = "serde")]
mod cave_form;
mod envelope;
mod error;
mod ghost;
#[cfg(feature = "serde")]
mod recording_form;
mod replay;

#[cfg(feature = "serde")]
pub use self::cave_form::CaveRequest;
pub use self::error::DecodeError;
pub use self::ghost::Ghost;
pub use self::replay::Replay;
