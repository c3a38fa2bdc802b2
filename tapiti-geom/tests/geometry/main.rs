//! The geometry against brute force and closed forms.

mod doors;
mod extremes;
mod frozen;
mod grid;
mod oracle;
mod polygons;
mod routes;
mod samples;
mod shapes;
#[cfg(feature = "serde")]
mod stored;
