//! Everything that the editions freeze, as lines of text. Lines are only ever added.

#![no_std]

extern crate alloc;

mod blueprints;
mod caves;
mod designs;
mod floors;
mod games;
mod recipes;

use alloc::string::String;

pub fn text() -> String {
    let first = floors::lines().chain(caves::lines());
    let all = first.chain(caves::edition_two_lines()).chain(designs::lines());
    all.chain(games::lines()).map(|line| line + "\n").collect()
}

/// FNV-1a, for what has no fingerprint of its own.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    words.into_iter().flat_map(u64::to_le_bytes).fold(0xCBF2_9CE4_8422_2325, step)
}
