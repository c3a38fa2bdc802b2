//! The wasm module of `tapiti`: all of `play`, and the rest.

pub mod export;
pub mod floor;
pub mod level;
