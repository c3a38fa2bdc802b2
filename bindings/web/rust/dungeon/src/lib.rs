//! The wasm module of `tapiti`.

pub mod floor;
pub mod level;
pub mod walk;
