//! A condition on items, by their names.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;

use crate::terms::{self, Term};

/// A test on what the player holds: a [`Condition`](crate::Condition) by names. A name converts to
/// "has this item".
///
/// ```
/// # use tapiti_progression::named::Need;
/// let need = Need::all([Need::any(["bombs", "hammer"]), Need::count("star", 3)]);
/// assert_eq!(need.to_string(), "all of [any of [bombs, hammer], 3 of star]");
/// assert!(need.holds(|item| if item == "bombs" { 0 } else { 3 }));
/// ```
///
/// A format for people holds conditions up to 128 deep, and no list that could never hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Need {
    pub(crate) terms: Vec<Term<String>>,
}

impl Need {
    /// Asks for nothing. This is the default.
    pub const ALWAYS: Self = Self { terms: Vec::new() };

    /// The player holds the item, or the switch or toggle is on.
    pub fn has(item: impl Into<String>) -> Self {
        Self::count(item, 1)
    }

    /// The player holds `count` or more copies of the item.
    pub fn count(item: impl Into<String>, count: u32) -> Self {
        Self { terms: vec![Term::Has { item: item.into(), count }] }
    }

    /// The toggle is off.
    pub fn off(toggle: impl Into<String>) -> Self {
        Self { terms: vec![Term::Off { item: toggle.into() }] }
    }

    /// Every one of these holds, as it does if there are none.
    pub fn all(needs: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self { terms: terms::join(None, needs.into_iter().map(|need| need.into().terms)) }
    }

    /// At least one of these holds.
    pub fn any(needs: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::at_least(1, needs)
    }

    /// At least `count` of these hold.
    pub fn at_least(count: u32, needs: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self { terms: terms::join(Some(count), needs.into_iter().map(|need| need.into().terms)) }
    }

    /// Whether it is [`ALWAYS`](Self::ALWAYS). One that merely cannot fail is not.
    pub fn is_always(&self) -> bool {
        self.terms.is_empty()
    }

    /// The items that it names, in the order written.
    pub fn items(&self) -> impl Iterator<Item = &str> + Clone {
        self.terms.iter().filter_map(Term::item).map(String::as_str)
    }

    /// Whether it holds for a player with `held(item)` of each item. A toggle counts 1 while on.
    pub fn holds(&self, held: impl Fn(&str) -> u32) -> bool {
        terms::holds(&self.terms, |item| held(item))
    }

    /// The same condition on items that are called something else.
    #[must_use]
    pub fn renamed(&self, new_name: impl Fn(&str) -> String) -> Self {
        let new_name = |item: &String| Ok::<_, Infallible>(new_name(item));
        Self { terms: self.terms.iter().flat_map(|term| term.translate(new_name)).collect() }
    }

    /// A hash that is the same on every platform and in every release: FNV-1a over its terms.
    ///
    /// ```
    /// # use tapiti_progression::named::Need;
    /// assert_eq!(Need::any(["bombs", "hammer"]).fingerprint(), 0x081870b79bd0fa9e);
    /// ```
    pub fn fingerprint(&self) -> u64 {
        let bytes = self.terms.iter().flat_map(|term| {
            let (words, name) = match term {
                Term::Has { item, count } => ([0, *count, item.len() as u32], item.as_str()),
                Term::Off { item } => ([1, 0, item.len() as u32], item.as_str()),
                Term::AtLeast { count, of } => ([2, *count, *of], ""),
            };
            words.into_iter().flat_map(u32::to_le_bytes).chain(name.bytes())
        });
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }
}

impl From<&str> for Need {
    fn from(item: &str) -> Self {
        Self::has(item)
    }
}

impl From<String> for Need {
    fn from(item: String) -> Self {
        Self::has(item)
    }
}

/// In English. One of more than 64 terms is only counted. The wording may change.
impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&terms::describe(&self.terms, String::clone, |_| false))
    }
}
