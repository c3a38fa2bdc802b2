//! The machinery behind the questions in `check`.
//!
//! A level is compiled to a [`Maze`]: steps between nodes, each behind a gate of a [`circuit`].
//! Where it can, [`unfold`] moves the toggles' settings into the nodes. Then:
//!
//! | Question | Answered by |
//! |---|---|
//! | How far might anyone get? | [`flood`], in linear time |
//! | Can this be done from here? | [`search`], over the choices that a [`tour`] leaves open |
//! | Can nobody get stuck? | [`proof`], which lists no states |
//! | Which moves are the fewest? | [`sweep`], over the states of real play |
//! | What if something is left lying? | The same, on the level with [`closets`] |
//!
//! All rest on one fact: having taken more copies never keeps a player from anything.

mod aim;
mod circuit;
mod closets;
mod compile;
mod flood;
mod ids;
mod layout;
mod lists;
mod maze;
mod outline;
mod progress;
mod proof;
mod reach;
mod search;
mod solver;
mod sweep;
mod table;
mod tour;
mod trap;
mod unfold;
mod walker;
mod walkthrough;
mod worst_case;

pub(crate) use aim::{Aim, Ban};
pub(crate) use flood::Flood;
pub(crate) use layout::Layout;
pub(crate) use maze::Maze;
pub(crate) use reach::Seen;
pub(crate) use solver::Solver;
pub(crate) use trap::Safety;
