//! The properties that say something to us, whichever type the artist gave them.

use alloc::format;
use alloc::string::{String, ToString};
use core::str::FromStr;

use super::Fault;
use crate::art::{Property, Value};

/// Names are read in any letter case, with `-` and `_` alike.
#[derive(Clone, Copy)]
pub(super) struct Settings<'a>(pub(super) &'a [Property]);

pub(super) fn is_named(Property(key, _): &Property, name: &str) -> bool {
    key.trim().replace('-', "_").eq_ignore_ascii_case(name)
}

impl Settings<'_> {
    pub(super) fn get<T: FromStr>(self, name: &str, must_be: &str) -> Result<Option<T>, Fault> {
        let Some(Property(_, value)) = self.0.iter().find(|it| is_named(it, name)) else {
            return Ok(None);
        };
        let value =
            spelled(value).and_then(|it| it.parse().or_else(|_| it.to_lowercase().parse()).ok());
        value.map(Some).ok_or_else(|| format!("its property `{name}` must be {must_be}"))
    }

    /// None if it is empty too.
    pub(super) fn text(self, name: &str) -> Result<Option<String>, Fault> {
        Ok(self.get::<String>(name, "text")?.filter(|text| !text.is_empty()))
    }

    pub(super) fn flag(self, name: &str) -> Result<Option<bool>, Fault> {
        self.get(name, "true or false")
    }

    pub(super) fn whole(self, name: &str) -> Result<Option<u32>, Fault> {
        self.get(name, "a whole number from 0")
    }
}

fn spelled(value: &Value) -> Option<String> {
    match value {
        Value::Bool(it) => Some(it.to_string()),
        Value::Int(it) => Some(it.to_string()),
        Value::Float(it) => Some(it.to_string()),
        Value::Text(it) => Some(it.trim().into()),
        Value::Enum(_, it) => spelled(it),
        _ => None,
    }
}
