//! Floors that a game builds: the builder's refusals, and every view and stored form of them.

mod campaigns;
mod crossings;
mod edits;
mod play;
mod refusals;
mod samples;
mod stored;
mod views;
