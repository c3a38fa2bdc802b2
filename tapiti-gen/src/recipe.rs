//! Each generator's parameters, as plain data.

pub(crate) mod blueprint;
mod edition;
#[cfg(feature = "serde")]
mod fields;
pub(crate) mod grid;
mod refusal;

pub use self::edition::Edition;
pub use self::refusal::ParamsError;
pub(crate) use self::refusal::require;
