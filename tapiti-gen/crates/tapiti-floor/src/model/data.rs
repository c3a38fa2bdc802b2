//! A value of the game's own, which a thing carries.

#[cfg(feature = "serde")]
mod spelling;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

/// Any value that JSON or TOML can hold. It is passed on as it is, and no rule reads it.
///
/// ```
/// use tapiti_gen::stock::Data;
///
/// let ogre = Data::from_iter([("hp", Data::from(30)), ("weapon", "club".into())]);
/// assert_eq!(ogre.get("hp").and_then(Data::as_integer), Some(30));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    /// JSON's `null`.
    Null,
    /// True or false.
    Flag(bool),
    /// A whole number.
    Integer(i64),
    /// Any other finite number.
    Real(f64),
    /// A string.
    Text(String),
    /// Values in order.
    List(Vec<Data>),
    /// Values by name.
    Table(BTreeMap<String, Data>),
}

impl Data {
    /// How deep lists and tables may be nested, so that reading them needs little stack.
    pub const MAX_DEPTH: usize = 16;

    /// The member of a table.
    pub fn get(&self, name: &str) -> Option<&Self> {
        if let Self::Table(members) = self { members.get(name) } else { None }
    }

    /// The whole number that it is.
    pub const fn as_integer(&self) -> Option<i64> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    /// The string that it is.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its values and its bytes of text together. None if it has more than `depth` levels, or a
    /// number that no file can hold.
    pub(crate) fn bulk(&self, depth: usize) -> Option<usize> {
        let inner = |value: &Self| value.bulk(depth.checked_sub(1)?);
        let contents = match self {
            Self::Real(number) if !number.is_finite() => return None,
            Self::Text(text) => text.len(),
            Self::List(values) => values.iter().map(inner).sum::<Option<_>>()?,
            Self::Table(members) => {
                members.iter().map(|(name, it)| Some(name.len() + inner(it)?)).sum::<Option<_>>()?
            }
            _ => 0,
        };
        Some(1 + contents)
    }
}

macro_rules! from {
    ($($Source:ty => $Variant:ident),+) => {$(
        impl From<$Source> for Data {
            fn from(value: $Source) -> Self {
                Self::$Variant(value.into())
            }
        }
    )+};
}

from!(bool => Flag, i32 => Integer, i64 => Integer, f64 => Real, &str => Text, String => Text);

/// Makes a table.
impl<Name: Into<String>, Value: Into<Self>> FromIterator<(Name, Value)> for Data {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(members: I) -> Self {
        Self::Table(members.into_iter().map(|(name, it)| (name.into(), it.into())).collect())
    }
}
