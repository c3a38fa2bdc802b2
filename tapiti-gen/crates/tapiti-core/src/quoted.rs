//! Names in a message.

use alloc::string::String;
use core::fmt;

/// Names in quotes, as many as fit in a message.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a [String]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 12;
        for (position, name) in self.0.iter().take(SHOWN).enumerate() {
            write!(formatter, "{}{name:?}", if position == 0 { "" } else { ", " })?;
        }
        match self.0.len().saturating_sub(SHOWN) {
            0 => Ok(()),
            more => write!(formatter, " and {more} more"),
        }
    }
}
