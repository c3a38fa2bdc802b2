//! Conditions as people write them. Other formats hold the plain list of terms.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::ser::{self, SerializeMap, SerializeStruct};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::need::Need;
use crate::terms::{self, Term};

/// Serde recurses once for each level of nesting. This is as deep as `serde_json` goes.
const MOST_DEPTH: u32 = 128;

fn deeper(depth: u32) -> Result<u32, String> {
    if depth < MOST_DEPTH {
        return Ok(depth + 1);
    }
    Err(format!("a condition is nested more than {MOST_DEPTH} deep"))
}

/// A count, which editors that have only doubles write as `3.0`.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Whole(pub(super) u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let refusal = || format!("{number} is not a whole number from 0 to {}", u32::MAX);
        (f64::from(number as u32) == number).then_some(Self(number as u32)).ok_or_else(refusal)
    }
}

impl Serialize for Need {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Nested { terms: &self.terms, depth: 0 }.serialize(serializer)
        } else {
            let mut fields = serializer.serialize_struct("Need", 1)?;
            fields.serialize_field("terms", &self.terms)?;
            fields.end()
        }
    }
}

/// One whole condition, within `depth` others.
struct Nested<'a> {
    terms: &'a [Term<String>],
    depth: u32,
}

impl Serialize for Nested<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.terms.split_last() {
            None => serializer.collect_seq(self.terms),
            Some((Term::Has { item, count: 1 }, _)) => item.serialize(serializer),
            Some((Term::Has { item, count }, _)) => write_count(serializer, *count, item),
            Some((Term::Off { item }, _)) => serializer.collect_map([("off", item)]),
            Some((&Term::AtLeast { count, of }, before)) => {
                let depth = deeper(self.depth).map_err(ser::Error::custom)?;
                let parts = split(before, depth);
                match count {
                    _ if count > of => Err(ser::Error::custom(never_holds(count, parts.len()))),
                    _ if count == of => parts.serialize(serializer),
                    1 => serializer.collect_map([("any", parts)]),
                    _ => write_count(serializer, count, &parts),
                }
            }
        }
    }
}

fn write_count<S: Serializer>(
    serializer: S,
    count: u32,
    of: &impl Serialize,
) -> Result<S::Ok, S::Error> {
    let mut table = serializer.serialize_map(Some(2))?;
    table.serialize_entry("count", &count)?;
    table.serialize_entry("of", of)?;
    table.end()
}

/// The conditions that stand one after another in these terms.
fn split(terms: &[Term<String>], depth: u32) -> Vec<Nested<'_>> {
    let (mut parts, mut end, mut awaited) = (Vec::new(), terms.len(), 1);
    for (at, term) in terms.iter().enumerate().rev() {
        awaited -= 1;
        if let Term::AtLeast { of, .. } = term {
            awaited += of;
        }
        if awaited == 0 {
            parts.push(Nested { terms: &terms[at..end], depth });
            (end, awaited) = (at, 1);
        }
    }
    parts.reverse();
    parts
}

fn never_holds(count: u32, listed: usize) -> String {
    format!("{count} of a list of {listed} can never hold")
}

impl<'de> Deserialize<'de> for Need {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            buffered(deserializer).map(|Written(need)| need)
        } else {
            Listed::deserialize(deserializer).map(|listed| Self { terms: listed.terms.0 })
        }
    }
}

/// A condition as formats for programs hold it.
#[derive(Deserialize)]
#[serde(rename = "Need", deny_unknown_fields)]
struct Listed {
    terms: Terms,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Terms(#[serde(deserialize_with = "terms::load")] Vec<Term<String>>);

/// A condition as people write it.
struct Written(Need);

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        One { depth: 0 }.deserialize(deserializer).map(Self)
    }
}

/// Reads a value by way of serde's own buffer, where every format is one for people.
///
/// RON tells that buffer the word before a bracket. To anyone else `off("k")` is just `["k"]`.
pub(super) fn buffered<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, bound = "T: Deserialize<'de>")]
    enum Buffer<T> {
        // The error is kept, or it would only say that no variant fits.
        Read(#[serde(deserialize_with = "attempt")] Result<T, String>),
    }

    fn attempt<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Result<T, String>, D::Error> {
        Ok(T::deserialize(deserializer).map_err(|error| format!("{error}")))
    }

    let Buffer::Read(outcome) = Buffer::deserialize(deserializer)?;
    outcome.map_err(|error| de::Error::custom(error.trim_end()))
}

/// Reads one condition, within `depth` others.
#[derive(Clone, Copy)]
struct One {
    depth: u32,
}

impl<'de> DeserializeSeed<'de> for One {
    type Value = Need;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Need, D::Error> {
        deserializer.deserialize_any(self)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    All,
    Any,
    Off,
    Count,
    Of,
    /// Of a [`Listed`] condition, in a format for programs that names its fields.
    Terms,
}

impl Word {
    /// In any letter case.
    fn parse<E: de::Error>(word: &str) -> Result<Self, E> {
        Ok(match &*word.to_ascii_lowercase() {
            "all" => Self::All,
            "any" => Self::Any,
            "off" => Self::Off,
            "count" => Self::Count,
            "of" => Self::Of,
            "terms" => Self::Terms,
            _ => return Err(E::unknown_field(word, &["all", "any", "off", "count", "of"])),
        })
    }
}

impl<'de> Visitor<'de> for One {
    type Value = Need;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an item's name, a list of conditions, or a table such as { any = [...] }")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Need, E> {
        Ok(name.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Need, A::Error> {
        self.parts(list).map(Need::all)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Need, A::Error> {
        let (mut counts, mut operands) = (Vec::new(), Vec::new());
        while let Some(word) = map.next_key::<String>()? {
            let word = Word::parse(&word)?;
            if word == Word::Terms {
                let terms = map.next_value::<Terms>()?.0;
                let whole = Some(Need { terms }).filter(|need| !need.is_always());
                operands.push((Word::All, Operand::List(Vec::from_iter(whole))));
            } else if word == Word::Count {
                counts.extend(map.next_value::<Option<Whole>>()?);
            } else if let Some(operand) = map.next_value_seed(After(self, word))? {
                operands.push((word, operand));
            }
        }
        match (&counts[..], operands.pop().filter(|_| operands.is_empty())) {
            ([], Some((Word::All, Operand::List(parts)))) => Ok(Need::all(parts)),
            ([], Some((Word::Any, Operand::List(parts)))) => at_least(1, parts),
            ([], Some((Word::Off, Operand::Name(name)))) => Ok(Need::off(name)),
            ([count], Some((Word::Of, Operand::Name(name)))) => Ok(Need::count(name, count.0)),
            ([count], Some((Word::Of, Operand::List(parts)))) => at_least(count.0, parts),
            _ => Err(de::Error::custom(
                "a condition has just one of `all` or `any` (a list), `off` (a name), \
                 or `count` with `of` (a name or a list)",
            )),
        }
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Need, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_none<E: de::Error>(self) -> Result<Need, E> {
        self.visit_unit()
    }

    /// A whole condition may be null. Within one, a null would open the door unnoticed.
    fn visit_unit<E: de::Error>(self) -> Result<Need, E> {
        if self.depth == 0 {
            return Ok(Need::ALWAYS);
        }
        Err(E::invalid_type(de::Unexpected::Unit, &self))
    }
}

impl One {
    fn parts<'de, A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Need>, A::Error> {
        let depth = deeper(self.depth).map_err(de::Error::custom)?;
        let mut parts = Vec::new();
        while let Some(part) = list.next_element_seed(Self { depth })? {
            parts.push(part);
        }
        Ok(parts)
    }
}

/// Refuses what could never hold, since nobody writes that on purpose.
fn at_least<E: de::Error>(count: u32, parts: Vec<Need>) -> Result<Need, E> {
    if count as usize <= parts.len() {
        return Ok(Need::at_least(count, parts));
    }
    let mut refusal = never_holds(count, parts.len());
    if let [only] = &parts[..]
        && let [Term::Has { item, count: 1 }] = &only.terms[..]
    {
        refusal += &format!("; to count copies, write `of = {item:?}`");
    }
    Err(E::custom(refusal))
}

/// What follows a word. It is no `Need`, or `{ all = [...] }` would pass for a list to count in.
enum Operand {
    Name(String),
    List(Vec<Need>),
}

/// Reads what follows a word in a condition's table. A null is as if the word were not there.
struct After(One, Word);

impl<'de> DeserializeSeed<'de> for After {
    type Value = Option<Operand>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for After {
    type Value = Option<Operand>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.1 {
            Word::Off => "a toggle's name after `off`",
            Word::Of => "an item's name or a list of conditions after `of`",
            _ => "a list of conditions",
        })
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        Ok(Some(Operand::Name(name.into())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        self.0.parts(list).map(|parts| Some(Operand::List(parts)))
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_none<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }
}
