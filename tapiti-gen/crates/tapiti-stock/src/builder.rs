//! A stock as it is written, and its checks.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Digest, OrdMap, Sort};

use crate::error::StockError;
use crate::kind::Kind;
use crate::rule::{Amount, Rule};
#[cfg(feature = "serde")]
use crate::spelling::{Members, members};
use crate::spot::Spot;
use crate::stock::{PreparedRule, Stock};
use crate::tables::Tables;

/// The things, tables and rules of a [`Stock`]. Only the order of the rules counts.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename = "Stock"))]
#[must_use]
pub struct StockBuilder {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "members"))]
    things: Vec<(String, Kind)>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "tables"))]
    tables: Vec<(String, Vec<(String, f64)>)>,
    rules: Vec<Rule>,
}

#[cfg(feature = "serde")]
#[expect(clippy::type_complexity, reason = "it is the field's type")]
fn tables<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(String, Vec<(String, f64)>)>, D::Error> {
    let tables = members::<_, Members<f64>>(deserializer)?;
    Ok(tables.into_iter().map(|(name, entries)| (name, entries.0)).collect())
}

impl StockBuilder {
    /// Adds a kind of thing.
    pub fn thing(mut self, name: impl Into<String>, kind: Kind) -> Self {
        self.things.push((name.into(), kind));
        self
    }

    /// Adds a table of things or other tables, with their weights. A weight of 0 is never drawn.
    pub fn table(
        mut self,
        name: impl Into<String>,
        entries: impl IntoIterator<Item = (impl Into<String>, impl Into<f64>)>,
    ) -> Self {
        let entries = entries.into_iter().map(|(name, weight)| (name.into(), weight.into()));
        self.tables.push((name.into(), entries.collect()));
        self
    }

    /// Adds a rule.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Checks it, and works out what each rule may draw.
    ///
    /// # Errors
    ///
    /// If a name is unknown or taken twice, a table names nothing or itself, a rule can never match,
    /// or a limit is passed.
    pub fn build(self) -> Result<Stock, StockError> {
        self.check_counts().and_then(|()| self.check_names()).map_err(StockError::new)?;
        let Self { things, tables, mut rules } = self;
        let kinds = Vec::from_iter(OrdMap::from_iter(things));
        let longest = rules.iter().map(|rule| &*rule.name).max_by_key(|name| name.len());
        let check = |(name, kind): &(String, Kind)| kind.check(name, longest.unwrap_or(""));
        kinds.iter().try_for_each(check).map_err(StockError::new)?;
        let tables = Tables::new(&kinds, tables).map_err(StockError::new)?;

        rules.order_by(|rule| matches!(rule.amount, Amount::Budget(..)));
        let rules = rules.into_iter().map(|rule| prepare(rule, &kinds, &tables));
        Ok(Stock { rules: rules.collect::<Result<_, _>>()?, kinds })
    }

    fn check_counts(&self) -> Result<(), String> {
        if self.rules.is_empty() {
            return Err("the stock has no rules, so it would place nothing; add one".into());
        }
        let entries = self.tables.iter().map(|(_, entries)| entries.len()).sum();
        for (what, count, most) in [
            ("things", self.things.len(), Stock::MAX_KINDS),
            ("tables", self.tables.len(), Stock::MAX_KINDS),
            ("entries in its tables", entries, Stock::MAX_ENTRIES),
            ("rules", self.rules.len(), Stock::MAX_RULES),
        ] {
            if count > most {
                return Err(format!("the stock has {count} {what}, but may have at most {most}"));
            }
        }
        Ok(())
    }

    fn check_names(&self) -> Result<(), String> {
        let drawn = self.things.iter().map(|it| &it.0).chain(self.tables.iter().map(|it| &it.0));
        let drawn = Vec::from_iter(drawn.map(|name| (name, name.clone())));
        let rules = self.rules.iter().map(|rule| (&rule.name, without_blanks(&rule.name)));
        for (what, names) in [("things or tables", drawn), ("rules", rules.collect())] {
            let mut seen = OrdMap::new();
            for (name, key) in names {
                if key.trim().is_empty() {
                    return Err(format!("one of the {what} has an empty name; give it one"));
                }
                match seen.insert(key, name) {
                    Some(other) if other == name => {
                        return Err(format!("two {what} are named {name:?}; rename one"));
                    }
                    Some(other) => {
                        return Err(format!(
                            "the {what} {other:?} and {name:?} differ only in spaces; rename one"
                        ));
                    }
                    None => {}
                }
            }
        }
        Ok(())
    }
}

fn prepare(
    rule: Rule,
    kinds: &[(String, Kind)],
    tables: &Tables,
) -> Result<PreparedRule, StockError> {
    let refuse = |fault: String| StockError::of_rule(&rule.name, fault);
    // The name keys the draws, so two spellings that look alike would stock a floor differently.
    if let Some(mark) = rule.name.chars().find(|&it| is_combining_mark(it)) {
        return Err(refuse(format!(
            "has a mark in its name that is apart from its letter (U+{:04X}); \
             type the two as one character, or leave the mark out",
            u32::from(mark)
        )));
    }
    rule.fault().map_or(Ok(()), Err).map_err(refuse)?;
    let odds = tables.odds(&rule.draw).map_err(|why| refuse(format!("draws {why}")))?;
    if let Amount::Budget(easiest, hardest) = rule.amount {
        let drawn = odds.iter().map(|&(kind, _)| &kinds[kind]);
        match drawn.min_by_key(|(_, kind)| kind.least_cost()) {
            Some((name, kind)) if kind.cost == 0 => {
                return Err(refuse(format!(
                    "would never spend its budget on {name:?}, which costs 0; give that a cost"
                )));
            }
            Some((name, kind)) if kind.least_cost() > easiest.max(hardest).into() => {
                return Err(refuse(format!(
                    "can never match: its cheapest draw, {name:?}, costs {}; raise its budget",
                    kind.least_cost()
                )));
            }
            _ => {}
        }
    }
    let mut spots = Vec::from_iter(rule.at.iter().map(|word| Spot::of(word)));
    spots.extend(spots.is_empty().then_some(Spot::Anywhere));
    let mut key = Digest::new();
    key.text(&without_blanks(&rule.name));
    Ok(PreparedRule { rule, key: key.finish(), odds, spots })
}

/// What of a rule's name seeds its draws.
fn without_blanks(name: &str) -> String {
    name.replace(is_blank, "")
}

/// Spaces of any kind, and what pasting brings in unseen.
const fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// Accents, the voicing of kana, and the vowels and finals of Hangul.
const fn is_combining_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}' | '\u{1161}'..='\u{11C2}')
}
