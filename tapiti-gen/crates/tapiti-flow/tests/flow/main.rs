//! Blueprints and missions, seen through the public API.

mod blueprints;
mod carried;
mod files;
mod missions;
mod specials;
mod wishes;
