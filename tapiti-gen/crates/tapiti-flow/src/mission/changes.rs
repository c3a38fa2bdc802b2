//! What a game changed in a preset, and what those changes do that it may not expect.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::RangeInclusive;

use tapiti_core::{Changes, Note};
use tapiti_progression::Level;

use super::{Mission, Pattern, Preset, Special};

impl Mission {
    /// The preset from which it differs in the fewest fields.
    pub fn nearest_preset(&self) -> Preset {
        let presets = Preset::ALL.iter().copied();
        presets.min_by_key(|&preset| self.changes_since(preset).count()).unwrap_or(Preset::Quest)
    }

    /// The settings that do not have the effect that they seem to, whatever the seed.
    pub fn notes(&self) -> Vec<Note> {
        let preset = self.nearest_preset();
        let (usual, mut notes) = (Self::new(preset, self.rooms.clone()), Vec::new());
        let has_shortcuts = self.patterns.get(&Pattern::HiddenShortcut).is_some_and(|&it| it > 0);
        // A preset has none in few rooms, and that is no wish of the game's.
        if *self.secrets.end() == 0 && *usual.secrets.start() > 0 && has_shortcuts {
            let text = "secrets is 0, but the pattern hidden_shortcut still makes secret doors; \
                        take it out of patterns";
            notes.push(Note::new("secrets", text.into()));
        }
        let mut lost = usual.specials.iter().map(|special| &special.tag);
        if let Some(tag) = lost.find(|&tag| self.specials.iter().all(|own| own.tag != *tag))
            && !self.specials.is_empty()
        {
            let text = format!(
                "specials replaces the list of {preset}, so there is no {tag:?}; add it to yours"
            );
            notes.push(Note::new("specials", text));
        }
        let unfound = self.item_names.iter().skip(*self.kept_items.end() as usize);
        for item in unfound.filter(|&item| self.crosses.contains_key(item)) {
            let most = self.kept_items.end();
            let text = format!(
                "crosses has {item:?}, which is not found while kept_items is at most {most}; \
                 raise that, or move it up in item_names"
            );
            notes.push(Note::new("crosses", text));
        }
        notes
    }

    /// The wishes that one of its levels falls short of: a blueprint's, or a floor's.
    pub fn notes_on(&self, level: &Level) -> Vec<Note> {
        let from_start = level.graph().hops_from(level.start()).unwrap_or_default();
        let ends =
            [level.goal()].into_iter().chain(level.place_named("lair").filter(|_| self.boss));
        let hops = ends.filter_map(|end| from_start[end.index()]).min().unwrap_or(0);
        let wishes = [
            ("min_loops", self.min_loops, level.graph().cycle_count()),
            ("min_hops", self.min_hops, hops),
        ];
        let unmet = wishes.into_iter().filter(|&(_, wished, found)| found < wished);
        let note = |(field, wished, found)| {
            let remedy = "ask for more rooms, or for fewer locks and specials";
            Note::new(field, format!("{field} is {wished}, but the floor has {found}; {remedy}"))
        };
        unmet.map(note).collect()
    }

    /// Those since the nearest preset that bear on whether it finds a place for everything.
    pub(super) fn changes(&self) -> Changes<Self> {
        let mut changes = self.changes_since(self.nearest_preset());
        if self.rooms != Preset::ROOMS {
            changes.add("rooms", span(&self.rooms), span(&Preset::ROOMS), |it| {
                it.rooms = Preset::ROOMS;
            });
        }
        changes
    }

    fn changes_since(&self, preset: Preset) -> Changes<Self> {
        let (usual, mut changes) =
            (Self::new(preset, self.rooms.clone()), Changes::new(self.clone()));
        macro_rules! compare {
            ($($field:ident by $show:expr),+) => {$(
                if self.$field != usual.$field {
                    let (value, old) = ($show(&self.$field), $show(&usual.$field));
                    let usual = usual.clone();
                    changes.add(stringify!($field), value, old, move |it| it.$field.clone_from(&usual.$field));
                }
            )+};
        }
        let flag = |flag: &bool| *flag;
        let specials =
            |specials: &[Special]| list(specials.iter().map(|it| format!("{:?}", it.tag)));
        compare!(
            small_keys by span, kept_items by span, secrets by span, boss by flag, boss_key by flag,
            endings by weights, spread by flag, patterns by weights, specials by specials
        );
        changes
    }
}

fn span(range: &RangeInclusive<u32>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => format!("{least}"),
        (least, most) => format!("{least}..{most}"),
    }
}

fn weights(weights: &BTreeMap<impl Display, u32>) -> String {
    list(weights.iter().map(|(name, weight)| format!("{name} = {weight}")))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}
