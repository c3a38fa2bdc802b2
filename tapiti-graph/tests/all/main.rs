//! One test program, so that the helpers are shared and it links once.

mod closed_forms;
mod frozen;
mod hostile;
mod oracles;
mod planarity;
mod profiles;
mod samples;
mod scale;
#[cfg(feature = "serde")]
mod stored;
