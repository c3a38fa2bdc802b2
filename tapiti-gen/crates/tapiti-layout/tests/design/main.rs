//! Designs: one test program, so that the helpers are shared and it links once.

mod layouts;
mod legend;
mod play;
mod refusals;
mod rooms;
mod samples;
mod stored;
