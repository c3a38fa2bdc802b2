//! Text for a terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a message to standard error, which may be closed.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Spells out the control characters that a user's file may have brought in, and that a terminal
/// would obey. The spelling is JSON's, so JSON stays valid.
pub(super) fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            printable += &format!("\\u{:04x}", u32::from(character));
        } else {
            printable.push(character);
        }
    }
    printable
}
