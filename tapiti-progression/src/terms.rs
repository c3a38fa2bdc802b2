//! Conditions as lists of terms, whether their items go by id or by name.
//!
//! The terms stand in postfix order, so that no depth of nesting needs recursion. An empty list
//! always holds.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(crate) enum Term<I> {
    Has {
        item: I,
        count: u32,
    },
    Off {
        item: I,
    },
    /// Joins the `of` conditions that stand before it.
    AtLeast {
        count: u32,
        of: u32,
    },
}

/// Longer conditions are only counted: nobody reads them, and nesting makes them costly to write.
const MOST_DESCRIBED: usize = 64;

impl<I> Term<I> {
    pub(crate) fn item(&self) -> Option<&I> {
        match self {
            Self::Has { item, .. } | Self::Off { item } => Some(item),
            Self::AtLeast { .. } => None,
        }
    }

    /// The same term, with its item called something else.
    pub(crate) fn translate<J, E>(
        &self,
        other: impl FnOnce(&I) -> Result<J, E>,
    ) -> Result<Term<J>, E> {
        Ok(match self {
            Self::Has { item, count } => Term::Has { item: other(item)?, count: *count },
            Self::Off { item } => Term::Off { item: other(item)? },
            &Self::AtLeast { count, of } => Term::AtLeast { count, of },
        })
    }
}

/// The condition that `count` of these parts hold, or all of them.
pub(crate) fn join<I>(
    count: Option<u32>,
    parts: impl Iterator<Item = Vec<Term<I>>>,
) -> Vec<Term<I>> {
    let (mut terms, mut of) = (Vec::new(), 0u32);
    for part in parts {
        if part.is_empty() {
            terms.push(Term::AtLeast { count: 0, of: 0 });
        } else if terms.is_empty() {
            terms = part;
        } else {
            terms.extend(part);
        }
        of = of.saturating_add(1);
    }
    match (count.unwrap_or(of), of) {
        (0, 0) | (1, 1) => {}
        (count, of) => terms.push(Term::AtLeast { count, of }),
    }
    terms
}

/// Whether the condition holds for a player with `held(item)` of each item.
pub(crate) fn holds<I>(terms: &[Term<I>], held: impl Fn(&I) -> u32) -> bool {
    holds_by(terms, |term| match term {
        Term::Has { item, count } => held(item) >= *count,
        Term::Off { item } => held(item) == 0,
        Term::AtLeast { .. } => true,
    })
}

/// Whether the condition holds, given whether each term that names an item does.
pub(crate) fn holds_by<I>(terms: &[Term<I>], is_met: impl Fn(&Term<I>) -> bool) -> bool {
    // Searches ask this millions of times, so a short condition keeps its stack in one word.
    if terms.len() < u64::BITS as usize {
        let push = |stack: u64, term: &Term<I>| match *term {
            Term::AtLeast { count, of } => {
                (stack >> of) << 1 | u64::from((stack & !(u64::MAX << of)).count_ones() >= count)
            }
            _ => stack << 1 | u64::from(is_met(term)),
        };
        return terms.iter().fold(1, push) & 1 == 1;
    }
    let value = |term: &Term<I>, stack: &mut Vec<bool>| match *term {
        Term::AtLeast { count, of } => {
            let parts = stack.drain(stack.len() - of as usize..);
            parts.filter(|&holds| holds).count() >= count as usize
        }
        _ => is_met(term),
    };
    let mut stack = Vec::new();
    for term in terms {
        let holds = value(term, &mut stack);
        stack.push(holds);
    }
    stack == [true]
}

/// The condition in English. `is_toggle` tells which items are "on" and not held.
pub(crate) fn describe<I>(
    terms: &[Term<I>],
    name: impl Fn(&I) -> String,
    is_toggle: impl Fn(&I) -> bool,
) -> String {
    if terms.len() > MOST_DESCRIBED {
        return format!("a condition of {} terms", terms.len());
    }
    let mut stack: Vec<String> = Vec::new();
    for term in terms {
        let text = match term {
            Term::Has { item, count: 1 } if is_toggle(item) => name(item) + " on",
            Term::Has { item, count: 1 } => name(item),
            Term::Has { item, count } => format!("{count} of {}", name(item)),
            Term::Off { item } => name(item) + " off",
            &Term::AtLeast { count, of } => {
                let parts = stack.split_off(stack.len() - of as usize).join(", ");
                match count {
                    _ if count == of => format!("all of [{parts}]"),
                    1 => format!("any of [{parts}]"),
                    _ => format!("{count} of [{parts}]"),
                }
            }
        };
        stack.push(text);
    }
    stack.pop().unwrap_or_else(|| "nothing".into())
}

/// Reads a stored list of terms, and refuses one that is not a single condition.
#[cfg(feature = "serde")]
pub(crate) fn load<'de, I: serde::Deserialize<'de>, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Term<I>>, D::Error> {
    let terms: Vec<Term<I>> = serde::Deserialize::deserialize(deserializer)?;
    let left_over = terms.iter().try_fold(0usize, |depth, term| match *term {
        Term::AtLeast { of, .. } => Some(depth.checked_sub(of as usize)? + 1),
        _ => Some(depth + 1),
    });
    match left_over {
        Some(0 | 1) => Ok(terms),
        _ => Err(serde::de::Error::custom("the terms of a condition do not join into one")),
    }
}
