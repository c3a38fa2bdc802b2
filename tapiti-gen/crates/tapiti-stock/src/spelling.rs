//! How a file spells a stock.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::ops::RangeInclusive;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use tapiti_core::stored::names;

use crate::builder::StockBuilder;
use crate::error::StockError;
use crate::rule::{Amount, Per, Rule};
use crate::stock::Stock;

impl<'de> Deserialize<'de> for Stock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StockBuilder::deserialize(deserializer)?.build().map_err(Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number from 0, or two such as [1, 3]")]
enum Span {
    One(u32),
    Listed([u32; 1]),
    Two([u32; 2]),
}

impl Span {
    const fn ends(self) -> [u32; 2] {
        match self {
            Self::One(number) | Self::Listed([number]) => [number; 2],
            Self::Two(ends) => ends,
        }
    }
}

pub(crate) fn span<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<RangeInclusive<u32>, D::Error> {
    Span::deserialize(deserializer).map(Span::ends).map(|[low, high]| low..=high)
}

#[derive(Deserialize)]
#[serde(rename = "Rule", deny_unknown_fields, expecting = "a rule")]
struct WrittenRule {
    name: String,
    draw: String,
    #[serde(default, deserialize_with = "some_names")]
    rooms: Vec<String>,
    count: Option<Span>,
    #[serde(default)]
    per: Per,
    budget: Option<Span>,
    #[serde(default, deserialize_with = "some_names")]
    at: Vec<String>,
    before: Option<String>,
}

fn some_names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let refusal = || Error::custom("an empty list can never match; leave it out, or add a word");
    Some(names(deserializer)?).filter(|names| !names.is_empty()).ok_or_else(refusal)
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenRule { name, draw, rooms, count, per, budget, at, before } =
            WrittenRule::deserialize(deserializer)?;
        let amount = match (count.map(Span::ends), budget.map(Span::ends)) {
            (Some([least, most]), None) => Amount::Count(least..=most),
            (None, Some([easiest, hardest])) => Amount::Budget(easiest, hardest),
            (count, _) => {
                let has = if count.is_some() { "both" } else { "neither" };
                let fault = format!("needs either a `count` or a `budget`, but has {has}");
                return Err(Error::custom(StockError::of_rule(&name, fault)));
            }
        };
        Ok(Self { name, draw, amount, per, rooms, at, before })
    }
}

/// Unlike a map, it keeps a name that was given twice, for the checks to refuse.
pub(crate) struct Members<T>(pub(crate) Vec<(String, T)>);

pub(crate) fn members<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<(String, T)>, D::Error> {
    deserializer.deserialize_map(ByName(PhantomData))
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Members<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        members(deserializer).map(Self)
    }
}

struct ByName<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ByName<T> {
    type Value = Vec<(String, T)>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a table of names")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Self::Value, A::Error> {
        core::iter::from_fn(|| table.next_entry().transpose()).collect()
    }
}
