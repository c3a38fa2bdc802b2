//! The rules of one door, by names.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::need::Need;

/// What stands between two places, `from` and `to`.
///
/// ```
/// # use tapiti_progression::named::Gate;
/// let cracked_wall = Gate::OPEN.requires("bombs").secret();
/// assert_eq!(cracked_wall.to_string(), "secret; requires bombs");
/// assert_eq!(Gate::OPEN.spends("key").spends("key").to_string(), "spends key, key");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Gate {
    /// What must hold at every crossing.
    pub requires: Need,
    /// What must hold in place of that, at a crossing from `to` to `from`.
    pub back_requires: Option<Need>,
    /// The small keys that the first crossing uses up, a name for each. It then stays open.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::spelling::keys"))]
    pub spends: Vec<String>,
    /// It leads only from `from` to `to`.
    pub one_way: bool,
    /// It leads only from `from` to `to` until it has been crossed once, and then both ways.
    pub shortcut: bool,
    /// It is hidden from the player. Proofs take it for found.
    pub secret: bool,
}

impl Gate {
    /// A passage with no rule. This is the default.
    pub const OPEN: Self = Self {
        requires: Need::ALWAYS,
        back_requires: None,
        spends: Vec::new(),
        one_way: false,
        shortcut: false,
        secret: false,
    };

    /// Sets what must hold at every crossing.
    #[must_use]
    pub fn requires(self, need: impl Into<Need>) -> Self {
        Self { requires: need.into(), ..self }
    }

    /// Sets what must hold on the way back. With [`Need::ALWAYS`] the way back is free.
    #[must_use]
    pub fn back_requires(self, need: impl Into<Need>) -> Self {
        Self { back_requires: Some(need.into()), ..self }
    }

    /// Adds one small key to the price.
    #[must_use]
    pub fn spends(mut self, small_key: impl Into<String>) -> Self {
        self.spends.push(small_key.into());
        self
    }

    /// Makes it lead only from `from` to `to`.
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// Makes it open from `from`, and lead both ways after that.
    #[must_use]
    pub fn shortcut(self) -> Self {
        Self { shortcut: true, ..self }
    }

    /// Hides it from the player.
    #[must_use]
    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    /// Whether it is a passage in plain sight that asks nothing, either way.
    pub fn is_open(&self) -> bool {
        self.requires.is_always()
            && self.back_requires.as_ref().is_none_or(Need::is_always)
            && self.spends.is_empty()
            && !(self.one_way || self.shortcut || self.secret)
    }

    /// The same gate for items that are called something else.
    #[must_use]
    pub fn renamed(&self, new_name: impl Fn(&str) -> String) -> Self {
        Self {
            requires: self.requires.renamed(&new_name),
            back_requires: self.back_requires.as_ref().map(|need| need.renamed(&new_name)),
            spends: self.spends.iter().map(|key| new_name(key)).collect(),
            ..*self
        }
    }

    /// The items that it names: in `requires`, in `back_requires`, and in `spends`.
    pub fn items(&self) -> impl Iterator<Item = &str> + Clone {
        let back = self.back_requires.iter().flat_map(Need::items);
        self.requires.items().chain(back).chain(self.spends.iter().map(String::as_str))
    }
}

/// In English. The wording may change.
impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = [
            self.secret.then(|| "secret".into()),
            self.one_way.then(|| "one way".into()),
            self.shortcut.then(|| "shortcut".into()),
            (!self.requires.is_always()).then(|| format!("requires {}", self.requires)),
            self.back_requires.as_ref().map(|need| format!("the way back requires {need}")),
            (!self.spends.is_empty()).then(|| format!("spends {}", self.spends.join(", "))),
        ];
        let rules: Vec<String> = rules.into_iter().flatten().collect();
        if rules.is_empty() { f.pad("open") } else { f.pad(&rules.join("; ")) }
    }
}
