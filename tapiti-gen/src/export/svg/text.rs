//! Users' text in a picture.

use core::fmt::{self, Write};

/// Displays as XML text.
pub(crate) struct Text<'a>(pub(crate) &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            // XML cannot hold these at all.
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => out.write_char(' '),
            _ => out.write_char(character),
        })
    }
}
