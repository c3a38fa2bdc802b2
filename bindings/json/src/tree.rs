//! A document after parsing, and before it is read as any type.
//!
//! Every format passes through this, so that serde's code for each type is compiled only once.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};

use crate::lenient::is_same_keyword;

/// Up to here, a double holds every whole number, so `4.0` cannot be another one rounded.
const MOST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Clone, Debug)]
pub(crate) enum Tree {
    Null,
    Flag(bool),
    Signed(i64),
    Unsigned(u64),
    Real(f64),
    Text(String),
    List(Vec<Tree>),
    /// Unlike a map, it keeps a member that was given twice, for the type to refuse.
    Table(Vec<(String, Tree)>),
}

impl Tree {
    /// What [`change`](Self::change) calls a whole request for a floor.
    pub(crate) const REQUEST: &str = "each";

    /// Changes the value of a `member`. Tables merge, but for a choice of another kind. Anything else
    /// is replaced.
    pub(crate) fn change(&mut self, changes: Self, member: &str) {
        let is = |keyword| is_same_keyword(member, keyword);
        if is("look") && matches!((&*self, &changes), (Self::Text(_), Self::Table(_))) {
            *self = Self::Table(vec![("kind".into(), self.clone())]);
        }
        match (self, changes) {
            (Self::Table(members), Self::Table(changes)) => {
                if (is(Self::REQUEST) || is("flow")) && !changes.is_empty() {
                    members.retain(|old| changes.iter().any(|new| is_same_keyword(&old.0, &new.0)));
                }
                // The members of these are users' own words, in which letter case counts.
                let is_exact = is("looks_for") || is("legend") || is("crosses") || is("terrain");
                let is_same = |a: &str, b: &str| a == b || !is_exact && is_same_keyword(a, b);
                let known = members.len();
                for (name, new) in changes {
                    match members[..known].iter_mut().find(|(it, _)| is_same(it, &name)) {
                        Some((_, old)) => old.change(new, &name),
                        None => members.push((name, new)),
                    }
                }
            }
            (tree, new) => *tree = new,
        }
    }

    pub(crate) fn member(&self, name: &str) -> Option<&Self> {
        let Self::Table(members) = self else { return None };
        members.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub(crate) fn unexpected(&self) -> Unexpected<'_> {
        match self {
            Self::Null => Unexpected::Unit,
            Self::Flag(value) => Unexpected::Bool(*value),
            Self::Signed(value) => Unexpected::Signed(*value),
            Self::Unsigned(value) => Unexpected::Unsigned(*value),
            Self::Real(value) => Unexpected::Float(*value),
            Self::Text(value) => Unexpected::Str(value),
            Self::List(_) => Unexpected::Seq,
            Self::Table(_) => Unexpected::Map,
        }
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Tree;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value of at most 64 bits")
    }

    fn visit_unit<E: Error>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::Flag(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Tree, E> {
        Ok(Tree::Signed(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Tree, E> {
        Ok(Tree::Unsigned(value))
    }

    /// Whatever takes a real number takes an integer too. The bits keep `-0.0` real.
    fn visit_f64<E: Error>(self, value: f64) -> Result<Tree, E> {
        let whole = value as i64;
        let is_whole = value.abs() < MOST_EXACT && (whole as f64).to_bits() == value.to_bits();
        Ok(if is_whole { Tree::Signed(whole) } else { Tree::Real(value) })
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Tree, E> {
        Ok(Tree::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = list.next_element()? {
            entries.push(entry);
        }
        Ok(Tree::List(entries))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Tree, A::Error> {
        let mut members = Vec::new();
        while let Some(member) = table.next_entry()? {
            members.push(member);
        }
        Ok(Tree::Table(members))
    }
}
