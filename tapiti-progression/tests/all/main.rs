//! One test program, so that the helpers are shared and it links once.

mod families;
mod frozen;
mod hostile;
#[cfg(feature = "serde")]
mod leaving;
mod naive;
#[cfg(feature = "serde")]
mod named;
mod planner;
mod random;
mod samples;
mod scale;
#[cfg(feature = "serde")]
mod stored;
mod verdicts;
