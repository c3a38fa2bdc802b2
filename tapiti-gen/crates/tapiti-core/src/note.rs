//! A wish that was not met.

use alloc::string::String;
use core::fmt::{self, Display};

/// A wish that has no effect or was not met. It displays as one line: what was asked, and why not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    setting: &'static str,
    text: String,
}

impl Note {
    /// A note on a setting, which displays as `text`.
    pub const fn new(setting: &'static str, text: String) -> Self {
        Self { setting, text }
    }

    /// The field as a file spells it, such as `content.leaves`, or the measure of a target.
    pub fn setting(&self) -> &str {
        self.setting
    }
}

impl Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}
