//! Matches our words with a project's identifiers.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};

use crate::schema::{Defs, LayerDef, Style, ValueDef};

/// In a table, what is to be left empty or left out.
pub(crate) const NONE: &str = "none";

/// What else a project may call a value, an entity or a field of ours.
fn synonyms(ours: &str) -> &'static [&'static str] {
    match ours {
        "wall" => &["solid", "collision"],
        "outside" => &["void"],
        "deep_water" => &["water"],
        "shallow_water" => &["shallows"],
        "chasm" => &["pit", "hole", "abyss"],
        "pillar" => &["column"],

        "start" => &["player_start", "player", "spawn", "hero"],
        "stairs" => &["exit", "goal"],
        "gate" => &["locked_door"],
        "secret_door" => &["secret_wall"],
        "portal" => &["teleport", "teleporter"],
        "item" => &["pickup"],
        "lever" => &["switch", "button"],
        "monster" => &["enemy", "mob"],
        "thing" => &["prop"],

        "name" => &["type", "kind", "item", "id"],
        "requires" | "spends" => &["locked_with", "key"],
        "destination" => &["target"],
        "facing" => &["direction"],
        _ => &[],
    }
}

/// What counts in a name: its letters and digits, in any case and with or without an `s`.
fn letters(name: &str) -> impl Iterator<Item = char> {
    let name = name.strip_suffix(['s', 'S']).filter(|it| !it.is_empty()).unwrap_or(name);
    name.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
}

pub(crate) fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The project's word for some of ours.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names(BTreeMap<String, String>);

impl Names {
    pub(crate) fn new(table: &BTreeMap<String, String>) -> Self {
        Self(table.iter().map(|(ours, theirs)| (letters(ours).collect(), theirs.clone())).collect())
    }

    fn given(&self, ours: &str) -> Option<&str> {
        let ours = (!self.0.is_empty()).then(|| String::from_iter(letters(ours)))?;
        self.0.get(&ours).map(String::as_str)
    }

    pub(crate) fn is_left_out(&self, ours: &str) -> bool {
        self.given(ours).is_some_and(|it| same(it, NONE))
    }

    /// What the project may call it, the likeliest first.
    pub(crate) fn words<'a>(&'a self, ours: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        self.given(ours).into_iter().chain([ours]).chain(synonyms(ours).iter().copied())
    }

    pub(crate) fn means(&self, theirs: &str, ours: &str) -> bool {
        self.words(ours).any(|word| same(word, theirs))
    }

    /// The value that stands for one of our words.
    pub(crate) fn value<'a>(&self, defs: &'a Defs, ours: &str) -> Option<(&'a LayerDef, u16)> {
        let named = |word| defs.values().find(|(layer, value)| is_called(layer, value, word));
        self.words(ours).find_map(named).map(|(layer, value)| (layer, value.value))
    }
}

/// A value goes by its identifier or its number, alone or after its layer's. A layer's only value
/// goes by the layer's identifier if it has none.
pub(crate) fn is_called(layer: &LayerDef, value: &ValueDef, word: &str) -> bool {
    let only = Some(&layer.identifier).filter(|_| layer.int_grid_values.len() == 1);
    let name = value.identifier.as_ref().or(only);
    let is_own =
        |word: &str| name.is_some_and(|it| same(it, word)) || word.parse() == Ok(value.value);
    match word.split_once('.') {
        Some((first, rest)) => same(first, &layer.identifier) && is_own(rest),
        None => is_own(word),
    }
}

impl Style {
    /// A name as the editor would have it.
    pub(crate) fn identifier(self, name: &str) -> String {
        let word = name.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        let mut word = match self {
            Self::Uppercase => word.to_ascii_uppercase(),
            Self::Lowercase => word.to_ascii_lowercase(),
            Self::Capitalize | Self::Free => word,
        };
        if word.chars().next().is_none_or(|it| it.is_ascii_digit()) {
            word.insert(0, '_');
        }
        if self == Self::Capitalize {
            word[..1].make_ascii_uppercase();
        }
        word
    }
}

/// Identifiers that differ even as the names of files on Windows.
#[derive(Default)]
pub(crate) struct Taken(BTreeSet<String>);

impl Taken {
    pub(crate) fn of<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        Self(names.map(|it| it.to_ascii_lowercase()).collect())
    }

    /// Takes a name, with a number after it if it is not free.
    pub(crate) fn take(&mut self, name: &str) -> String {
        let names = [name.to_string()].into_iter().chain((2..).map(|it| format!("{name}_{it}")));
        { names }.find(|it| self.0.insert(it.to_ascii_lowercase())).unwrap_or_default()
    }
}
