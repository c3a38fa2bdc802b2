//! Why a stock makes no sense, or could not keep a promise.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use tapiti_floor::{ViewError, Violation};

/// A stock that makes no sense, or a count that a floor has no place for. It names a way out.
///
/// ```
/// use tapiti_gen::stock::{Kind, Rule, Stock};
///
/// let stock = Stock::builder().thing("rat", Kind::new()).rule(Rule::count("vermin", "rats", 1..=3));
/// assert_eq!(
///     stock.build().unwrap_err().to_string(),
///     r#"the rule "vermin" draws "rats", which is no thing or table; add it, or choose from "rat""#,
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct StockError {
    rule: Option<String>,
    message: String,
}

impl StockError {
    pub(crate) const fn new(message: String) -> Self {
        Self { rule: None, message }
    }

    pub(crate) fn of_rule(name: &str, fault: impl Display) -> Self {
        Self { rule: Some(name.into()), message: format!("the rule {name:?} {fault}") }
    }

    /// The name of the rule at fault, if it is about one.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }
}

impl From<ViewError> for StockError {
    fn from(error: ViewError) -> Self {
        Self::new(format!("things need tiles to stand on, but {error}"))
    }
}

impl From<Violation> for StockError {
    fn from(violation: Violation) -> Self {
        Self::new(format!("{violation}"))
    }
}
