//! JSON as text, so that all which is not edited keeps its every byte.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::iter;
use core::ops::Range;

use serde::Serialize;
use serde::de::IgnoredAny;
use tapiti_core::Sort;

/// One value in a text.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(crate) text: &'a str,
    start: usize,
}

impl<'a> Node<'a> {
    pub(crate) fn root(text: &'a str) -> Self {
        Self { text, start: 0 }.after(0)
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(crate) fn string(self) -> Option<String> {
        serde_json::from_str(self.text).ok()
    }

    /// The values at a path such as `defs.layers.*.uid`, where `*` is each entry of a list.
    pub(crate) fn select(self, path: &str) -> Vec<Self> {
        path.split('.').fold([self].into(), |nodes: Vec<Self>, step| match step {
            "*" => nodes.into_iter().flat_map(|node| node.within('[')).collect(),
            name => nodes.into_iter().filter_map(|node| node.member(name)).collect(),
        })
    }

    pub(crate) fn member(self, name: &str) -> Option<Self> {
        let mut parts = self.within('{');
        let mut members = iter::from_fn(|| parts.next().zip(parts.next()));
        members.find(|(key, _)| key.string().as_deref() == Some(name)).map(|(_, value)| value)
    }

    /// The entries of a list, or the keys and the values of an object in turn.
    fn within(self, bracket: char) -> impl Iterator<Item = Self> {
        let mut rest = self.text.starts_with(bracket).then(|| self.after(1));
        iter::from_fn(move || {
            let from = rest?;
            let mut parser = serde_json::Deserializer::from_str(from.text).into_iter();
            let _: IgnoredAny = parser.next()?.ok()?;
            rest = Some(from.after(parser.byte_offset()));
            Some(Self { text: &from.text[..parser.byte_offset()], ..from })
        })
    }

    /// All from the first value that follows so many bytes.
    fn after(self, bytes: usize) -> Self {
        let text = self.text[bytes..].trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        Self { text, start: self.span().end - text.len() }
    }
}

/// Changes to a text, none within another.
pub(crate) struct Edits<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub(crate) const fn of(text: &'a str) -> Self {
        Self { text, edits: Vec::new() }
    }

    pub(crate) fn replace(&mut self, span: &Range<usize>, new: String) {
        self.edits.push((span.clone(), new));
    }

    /// Adds entries at the end of a list. Call it once for each list.
    pub(crate) fn append(&mut self, list: &Range<usize>, entries: impl Iterator<Item = String>) {
        let old = self.text[list.start..list.end - 1].trim_end();
        let end = list.start + old.len();
        for (nth, entry) in entries.enumerate() {
            let comma = if nth == 0 && old == "[" { "\n\t\t" } else { ",\n\t\t" };
            self.edits.extend([(end..end, comma.into()), (end..end, entry)]);
        }
    }

    /// Adds an entry at the start of a list that has some.
    pub(crate) fn prepend(&mut self, list: &Range<usize>, entry: String) {
        let start = list.start + 1;
        self.edits.push((start..start, alloc::format!("\n\t\t{entry},")));
    }

    pub(crate) fn apply(mut self) -> String {
        self.edits.order_by(|(span, _)| span.start);
        let added: usize = self.edits.iter().map(|(_, new)| new.len()).sum();
        let (mut text, mut done) = (String::with_capacity(self.text.len() + added), 0);
        for (span, new) in &self.edits {
            text.extend([&self.text[done..span.start], new]);
            done = span.end;
        }
        text + &self.text[done..]
    }
}

/// Displays a value as JSON.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: Serialize> Display for Json<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}

/// The entries of a list, with commas between.
pub(crate) fn listed(entries: impl Iterator<Item = String>) -> String {
    Vec::from_iter(entries).join(", ")
}
