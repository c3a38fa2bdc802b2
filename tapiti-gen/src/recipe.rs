//! Each generator's parameters, as plain data.

mod edition;
pub(crate) mod grid;
mod refusal;

pub use self::edition::Edition;
pub use self::refusal::ParamsError;
pub(crate) use self::refusal::require;
