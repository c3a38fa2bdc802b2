//! What is wrong with a tree, and where that is in the text that it was parsed from.

use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, Error, Expected, IgnoredAny, MapAccess, SeqAccess, Unexpected,
    Visitor,
};

/// Boxed, since every step of reading passes one on.
#[derive(Debug)]
pub(crate) struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    message: String,
    /// From the value at fault outwards.
    path: Vec<Step>,
    part: Option<Part>,
}

/// The way into a list or a table.
#[derive(Debug)]
struct Step {
    index: usize,
    name: Option<String>,
}

/// Which part of a value to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Name,
    Start,
    End,
}

impl Fault {
    /// Without the path.
    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    /// The name of the member at fault.
    pub(crate) fn name(&self) -> Option<&str> {
        self.0.path.first()?.name.as_deref()
    }

    /// The first to say which part is at fault knows best.
    pub(crate) fn at(mut self, part: Part) -> Self {
        self.0.part.get_or_insert(part);
        self
    }

    /// Notes that the fault is in an entry of a list, or in a named member of a table.
    pub(crate) fn within(mut self, index: usize, name: Option<&str>) -> Self {
        self.0.path.push(Step { index, name: name.map(String::from) });
        self.at(Part::End)
    }

    /// Parses the text again and stops at the fault, so that the parser's error has its position.
    /// A fault in the sense of the whole document has none.
    pub(crate) fn raise_in<'de, D: Deserializer<'de>>(&self, parser: D) -> Option<D::Error> {
        let Details { message, path, part } = &*self.0;
        Seek { message, path, part: (*part)? }.deserialize(parser).err()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, path, .. } = &*self.0;
        for (depth, Step { index, name }) in path.iter().rev().enumerate() {
            match name {
                Some(name) if depth == 0 => write!(formatter, "{name}")?,
                Some(name) => write!(formatter, ".{name}")?,
                None => write!(formatter, "[{index}]")?,
            }
        }
        write!(formatter, "{}{message}", if path.is_empty() { "" } else { ": " })
    }
}

impl std::error::Error for Fault {}

impl Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(Details { message: message.to_string(), path: Vec::new(), part: None }))
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = if found == Unexpected::Unit { Unexpected::Other("null") } else { found };
        Self::custom(format_args!("invalid type: {found}, expected {expected}")).at(Part::Start)
    }
}

/// Skips to the end of a path, and fails there.
#[derive(Clone, Copy)]
struct Seek<'a> {
    message: &'a str,
    path: &'a [Step],
    part: Part,
}

impl Seek<'_> {
    fn fail<E: Error>(self) -> Result<(), E> {
        Err(E::custom(self.message))
    }

    /// How many entries to skip, and what to seek in the next. At the path's end, it skips all.
    fn next(self) -> (usize, Self) {
        match self.path.split_last() {
            Some((step, path)) => (step.index, Self { path, ..self }),
            None => (usize::MAX, self),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.path.is_empty() && self.part == Part::Start {
            // Asked for a scalar, the JSON parser stops before it opens a list or a table.
            return parser.deserialize_bool(self);
        }
        parser.deserialize_any(self)
    }
}

macro_rules! fail_at {
    ($($method:ident($($Type:ty)?))*) => {$(
        fn $method<E: Error>(self $(, _: $Type)?) -> Result<(), E> {
            self.fail()
        }
    )*};
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("what was parsed before")
    }

    fail_at! {
        visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let (skipped, inner) = self.next();
        for _ in 0..skipped {
            if list.next_element::<IgnoredAny>()?.is_none() {
                return self.fail();
            }
        }
        list.next_element_seed(inner).map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<(), A::Error> {
        let (skipped, inner) = self.next();
        for _ in 0..skipped {
            if table.next_entry::<IgnoredAny, IgnoredAny>()?.is_none() {
                return self.fail();
            }
        }
        if inner.path.is_empty() && inner.part == Part::Name {
            return table.next_key_seed(inner).map(drop);
        }
        table.next_key::<IgnoredAny>()?;
        table.next_value_seed(inner)
    }
}
