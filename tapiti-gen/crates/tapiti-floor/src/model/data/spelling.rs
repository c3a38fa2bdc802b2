//! Data as itself in formats for people, and as a flat list of tokens in those that go by position.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Data;

/// A list is followed by so many values, and a table by so many pairs of a text and a value.
#[derive(Serialize, Deserialize)]
enum Token<'a> {
    Null,
    Flag(bool),
    Integer(i64),
    Real(f64),
    Text(Cow<'a, str>),
    List(usize),
    Table(usize),
}

impl Data {
    fn flatten<'a>(&'a self, tokens: &mut Vec<Token<'a>>) {
        match self {
            Self::Null => tokens.push(Token::Null),
            Self::Flag(value) => tokens.push(Token::Flag(*value)),
            Self::Integer(value) => tokens.push(Token::Integer(*value)),
            Self::Real(value) => tokens.push(Token::Real(*value)),
            Self::Text(value) => tokens.push(Token::Text(value.into())),
            Self::List(values) => {
                tokens.push(Token::List(values.len()));
                values.iter().for_each(|value| value.flatten(tokens));
            }
            Self::Table(members) => {
                tokens.push(Token::Table(members.len()));
                for (name, value) in members {
                    tokens.push(Token::Text(name.into()));
                    value.flatten(tokens);
                }
            }
        }
    }

    fn unflatten<'a>(tokens: &mut impl Iterator<Item = Token<'a>>, depth: usize) -> Option<Self> {
        let token = tokens.next()?;
        let mut inner = || Self::unflatten(tokens, depth.checked_sub(1)?);
        Some(match token {
            Token::Null => Self::Null,
            Token::Flag(value) => Self::Flag(value),
            Token::Integer(value) => Self::Integer(value),
            Token::Real(value) => Self::Real(value),
            Token::Text(value) => Self::Text(value.into()),
            Token::List(count) => Self::List((0..count).map(|_| inner()).collect::<Option<_>>()?),
            Token::Table(count) => {
                let member = |_| Some((inner()?.as_text()?.into(), inner()?));
                Self::Table((0..count).map(member).collect::<Option<_>>()?)
            }
        })
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            let mut tokens = Vec::new();
            self.flatten(&mut tokens);
            return tokens.serialize(serializer);
        }
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Flag(value) => value.serialize(serializer),
            Self::Integer(value) => value.serialize(serializer),
            Self::Real(value) => value.serialize(serializer),
            Self::Text(value) => value.serialize(serializer),
            Self::List(values) => values.serialize(serializer),
            Self::Table(members) => members.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(AnyData);
        }
        let mut tokens = Vec::deserialize(deserializer)?.into_iter();
        let data = Self::unflatten(&mut tokens, Self::MAX_DEPTH).filter(|_| tokens.len() == 0);
        data.ok_or_else(|| Error::custom("a thing's data is damaged"))
    }
}

struct AnyData;

impl<'de> Visitor<'de> for AnyData {
    type Value = Data;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Data, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Data, E> {
        Ok(value.into())
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Data, E> {
        let refusal = |_| E::custom(format_args!("{value} is too large; write it as text"));
        value.try_into().map(Data::Integer).map_err(refusal)
    }

    fn visit_f64<E>(self, value: f64) -> Result<Data, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Data, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
        let values = core::iter::from_fn(|| list.next_element().transpose());
        values.collect::<Result<_, _>>().map(Data::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Data, A::Error> {
        let members = core::iter::from_fn(|| table.next_entry().transpose());
        let mut members: BTreeMap<String, Data> = members.collect::<Result<_, _>>()?;
        // How TOML hands over a date.
        Ok(members.remove("$__toml_private_datetime").unwrap_or(Data::Table(members)))
    }
}
