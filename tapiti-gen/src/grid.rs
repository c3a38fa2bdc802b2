//! The grid generator: rooms on a scaffold of cells, joined by routed corridors.

mod advice;
mod assemble;
mod attempts;
mod block;
mod generate;
mod layout;
mod routing;
pub(crate) mod settings;
mod site;
mod stages;

pub(crate) use self::generate::generate_from;
pub use self::generate::{best_of, generate};
