//! The wasm module of the npm package. The TypeScript in `../src` documents it and checks its
//! arguments' types; values cross as JSON.

pub mod cave;
pub mod failure;
pub mod floor;
pub mod level;
pub mod walk;

fn to_json(value: &impl serde::Serialize) -> failure::Result<String> {
    serde_json::to_string(value).map_err(|error| failure::Kind::Generate.of(error))
}
