//! How values and errors leave wasm: as JSON. The TypeScript documents each call, and checks the
//! types of its arguments.

use std::fmt::Display;

use serde::Serialize;
use tapiti_gen::blueprint::BlueprintError;
use tapiti_gen::{Error, ViewError};
use tapiti_json::ReadError;
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Kind::Generate.of(error))
}

/// The TypeScript's `ErrorKind` says what each means.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Argument,
    Request,
    Generate,
    Decode,
    Verify,
}

impl Kind {
    pub fn of(self, error: impl Display) -> Failure {
        Failure { kind: self, message: error.to_string(), position: None, places: Vec::new() }
    }
}

#[derive(Serialize)]
pub struct Failure {
    kind: Kind,
    message: String,
    position: Option<[usize; 2]>,
    places: Vec<String>,
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self { position: error.position(), ..Kind::Request.of(error.fault()) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { places: places(&error), ..Kind::Generate.of(error) }
    }
}

impl From<ViewError> for Failure {
    fn from(error: ViewError) -> Self {
        Kind::Generate.of(error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_json(&failure).unwrap_or_default().into()
    }
}

fn places(error: &Error) -> Vec<String> {
    match error {
        Error::Design(error) => error.places().into(),
        Error::Blueprint(BlueprintError::Place { name, .. }) => vec![name.clone()],
        Error::Blueprint(BlueprintError::Door { from, to, .. }) => vec![from.clone(), to.clone()],
        Error::Blueprint(BlueprintError::Unreached { places, .. }) => places.clone(),
        _ => Vec::new(),
    }
}
