//! Users' text in XML.

use core::fmt::{self, Write};

/// Displays as the text of an element, or of an attribute in double quotes.
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '"' => out.write_str("&quot;"),
            // A reader would turn these into spaces in an attribute.
            '\t' | '\n' | '\r' => write!(out, "&#{};", u32::from(character)),
            // XML cannot hold these at all.
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => out.write_char(' '),
            _ => out.write_char(character),
        })
    }
}
