//! Conditions, counts and lists as people write them.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::stored::Format;
use crate::{Condition, Error, ItemId};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Rule {
    Has(String),
    Off(String),
    Count(u32, String),
    All(Vec<Rule>),
    AtLeast(u32, Vec<Rule>),
}

impl Default for Rule {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl Rule {
    /// This recurses no deeper than the parser that made the rule did.
    pub(super) fn resolve(
        &self,
        item: &dyn Fn(&str) -> Result<ItemId, Error>,
    ) -> Result<Condition, Error> {
        let each = |rules: &[Self]| {
            rules.iter().map(|rule| rule.resolve(item)).collect::<Result<Vec<_>, _>>()
        };
        Ok(match self {
            Self::Has(name) => Condition::has(item(name)?),
            Self::Off(name) => Condition::off(item(name)?),
            Self::Count(count, name) => Condition::count(item(name)?, *count),
            Self::All(rules) => Condition::all(each(rules)?),
            Self::AtLeast(count, rules) => Condition::at_least(*count, each(rules)?),
        })
    }
}

/// A count, which editors that have only doubles write as `3.0`.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Whole(u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let refusal = || alloc::format!("{number} is not a whole number from 0 to {}", u32::MAX);
        (f64::from(number as u32) == number).then_some(Self(number as u32)).ok_or_else(refusal)
    }
}

pub(super) fn format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
    Format::try_from(Whole::deserialize(deserializer)?.0).map_err(de::Error::custom)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    all: Option<Vec<Rule>>,
    any: Option<Vec<Rule>>,
    off: Option<String>,
    count: Option<Whole>,
    of: Option<Counted>,
}

/// What `of` takes. It is no `Rule`, or `{ all = [...] }` would pass for a list to count in.
struct Counted(NameOrList<Rule>);

impl<'de> Deserialize<'de> for Counted {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        name_or_list(deserializer, "an item's name or a list of conditions after `of`").map(Self)
    }
}

struct RuleVisitor;

impl<'de> Visitor<'de> for RuleVisitor {
    type Value = Rule;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an item's name, a list of conditions, or a table such as { any = [...] }")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Rule, E> {
        Ok(Rule::Has(name.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Rule, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Rule::All)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Rule, A::Error> {
        let Table { all, any, off, count, of } =
            Table::deserialize(MapAccessDeserializer::new(map))?;
        match (all, any, off, count.map(|Whole(count)| count), of.map(|Counted(of)| of)) {
            (Some(rules), None, None, None, None) => Ok(Rule::All(rules)),
            (None, Some(rules), None, None, None) => at_least(1, rules),
            (None, None, Some(name), None, None) => Ok(Rule::Off(name)),
            (None, None, None, Some(count), Some(NameOrList::Name(name))) => {
                Ok(Rule::Count(count, name))
            }
            (None, None, None, Some(count), Some(NameOrList::List(rules))) => {
                at_least(count, rules)
            }
            _ => Err(de::Error::custom(
                "a condition has just one of `all`, `any`, `off`, or `count` with `of` (a name or a list)",
            )),
        }
    }
}

/// Refuses what could never hold, since nobody writes that on purpose.
fn at_least<E: de::Error>(count: u32, rules: Vec<Rule>) -> Result<Rule, E> {
    if count as usize <= rules.len() {
        return Ok(Rule::AtLeast(count, rules));
    }
    let advice = match &rules[..] {
        [Rule::Has(name)] => alloc::format!("; to count copies, write `of = {name:?}`"),
        _ => String::new(),
    };
    let listed = rules.len();
    Err(E::custom(format_args!("{count} of a list of {listed} can never hold{advice}")))
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RuleVisitor)
    }
}

/// Reads a whole condition, which may be null. Within one, a null would open the door unnoticed.
pub(super) fn or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rule, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// Reads one name, or a list of them.
pub(super) fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(match name_or_list(deserializer, "a place's name, or a list of them")? {
        NameOrList::Name(name) => vec![name],
        NameOrList::List(names) => names,
    })
}

enum NameOrList<T> {
    Name(String),
    List(Vec<T>),
}

/// Unlike an untagged enum, this keeps the error of an entry in the list.
fn name_or_list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static str,
) -> Result<NameOrList<T>, D::Error> {
    struct Expecting<T>(&'static str, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Expecting<T> {
        type Value = NameOrList<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
            Ok(NameOrList::Name(name.into()))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(list)).map(NameOrList::List)
        }
    }

    deserializer.deserialize_any(Expecting(expected, PhantomData))
}
