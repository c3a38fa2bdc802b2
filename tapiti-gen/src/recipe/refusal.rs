//! How a parameter is refused.

use alloc::string::{String, ToString};
use core::fmt::Display;

/// A parameter that is out of range, or that contradicts another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} is {value}, but {remedy}")]
pub struct ParamsError {
    field: &'static str,
    value: String,
    remedy: String,
}

impl ParamsError {
    #[cold]
    pub(crate) fn new(field: &'static str, value: impl Display, remedy: impl Display) -> Self {
        Self { field, value: value.to_string(), remedy: remedy.to_string() }
    }

    /// The field at fault as a file spells it, such as `scaffold.cols`.
    pub fn field(&self) -> &str {
        self.field
    }
}

/// Returns a [`ParamsError`] for a field and its value unless a condition holds.
macro_rules! require {
    ($holds:expr, $field:expr, $value:expr, $($remedy:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::recipe::ParamsError::new($field, $value, format_args!($($remedy)+)).into());
        }
    };
}
pub(crate) use require;
