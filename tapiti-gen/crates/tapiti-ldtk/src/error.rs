//! Why a project is refused.

use alloc::string::{String, ToString};
use core::fmt::Display;

/// Why a project cannot be read, or cannot do what was asked. It names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LdtkError(String);

pub(crate) type Result<T> = core::result::Result<T, LdtkError>;

impl LdtkError {
    #[cold]
    pub(crate) fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}

/// Returns an error with this message unless a condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::LdtkError::new(format_args!($($message)+)));
        }
    };
}

pub(crate) use ensure;
