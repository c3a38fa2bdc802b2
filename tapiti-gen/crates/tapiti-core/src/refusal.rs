//! How a parameter is refused.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

/// A parameter that is out of range, or that contradicts another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParamsError {
    field: &'static str,
    message: String,
}

impl ParamsError {
    /// One that reads `{field} is {value}, but {remedy}`.
    #[cold]
    pub fn new(field: &'static str, value: impl Display, remedy: impl Display) -> Self {
        Self::worded(field, format!("{field} is {value}, but {remedy}"))
    }

    /// One with a message of any form.
    pub fn worded(field: &'static str, message: String) -> Self {
        Self { field, message }
    }

    /// The same, with more said at its end.
    #[must_use]
    pub fn followed_by(self, more: impl Display) -> Self {
        Self::worded(self.field, format!("{self}{more}"))
    }

    /// The field at fault as a file spells it, such as `scaffold.cols`. It is `scaffold` if the
    /// size given to `Params::with_grid` or `Params::roguelike` is at fault.
    pub fn field(&self) -> &str {
        self.field
    }
}

/// Returns a [`ParamsError`] for a field and its value unless a condition holds.
#[macro_export]
macro_rules! require {
    ($holds:expr, $field:expr, $value:expr, $($remedy:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::ParamsError::new($field, $value, format_args!($($remedy)+)).into());
        }
    };
}
