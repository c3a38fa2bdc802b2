//! The tools that the stages lay corridors with.
//!
//! A [`Router`] weighs a few routes between two rooms without looking at anything else. [`Choices`]
//! draws among those by weight. Only the route that is drawn meets the [`Network`], which tests it
//! against what is already in place.

mod choices;
mod guard;
mod junctions;
mod network;
mod router;
mod site;

pub(crate) use self::choices::{Choices, Ticket};
pub(crate) use self::guard::{Guard, Plan};
pub(crate) use self::network::{Link, Network, UNREACHED};
pub(crate) use self::router::{Effort, Router};
pub(crate) use self::site::Site;
