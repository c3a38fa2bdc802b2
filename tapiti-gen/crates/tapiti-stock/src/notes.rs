//! Says which rules had no effect, and why.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Note, OrdSet, Quoted};
use tapiti_floor::Floor;

use crate::rule::{Amount, has_word};
use crate::spot::Spot;
use crate::stock::{PreparedRule, Stock};

/// A floor may well have none of these, so naming one is no slip.
const OUR_TERRAIN: [&str; 4] = ["dais", "bridge", "rubble", "shallow_water"];

impl Stock {
    /// What had no effect on some floors that it has filled: one floor, or those of a campaign.
    /// `tapiti_gen::notes::on_stock` gives the same for the floors of that crate.
    pub fn notes<'a>(&self, floors: impl IntoIterator<Item = &'a Floor>) -> Vec<Note> {
        let floors = Vec::from_iter(floors);
        let rooms = floors.iter().flat_map(|&it| it.numbered_rooms().map(move |room| (it, room)));
        let is_had = |word: &String| rooms.clone().any(|(it, (id, _))| has_word(it, id, word));
        let spots = rooms.clone().flat_map(|(_, (_, room))| {
            let terrain = room.patches().iter().map(|patch| patch.terrain().name());
            terrain.chain(room.markers().iter().map(|marker| marker.name()))
        });
        let spots = OrdSet::from_iter(spots.chain(OUR_TERRAIN));
        let things = floors.iter().flat_map(|floor| floor.things());
        let busy = OrdSet::from_iter(things.map(|thing| &thing.rule));

        let is_paced = rooms.clone().any(|(_, (_, room))| room.difficulty().is_some());

        let note = |PreparedRule { rule, odds, spots: at, .. }: &PreparedRule| {
            let is_graded = matches!(rule.amount, Amount::Budget(easy, hard) if easy != hard)
                || odds.iter().any(|it| *self.kinds[it.0].1.difficulty.start() > 0);
            let is_unknown = |it: &&Spot| matches!(it, Spot::Named(it) if !spots.contains(&**it));
            let is_optional = matches!(&rule.amount, Amount::Count(count) if *count.start() == 0);
            let (setting, why) = match (&rule.before, at.iter().find(is_unknown)) {
                _ if !rule.rooms.is_empty() && !rule.rooms.iter().any(is_had) => {
                    let words = Quoted(&rule.rooms);
                    let how = "as its name, role, pattern, tag or zone";
                    ("stock.rooms", format!("matched no room: none has {words} {how}"))
                }
                (Some(word), _) if !is_had(word) => {
                    ("stock.before", format!("rests: there is no {word:?} room to come before"))
                }
                (_, Some(Spot::Named(word))) => {
                    let known = "anywhere, wall, corner, open, hidden or by_item";
                    ("stock.at", format!("is at {word:?}: no terrain or marker here, nor {known}"))
                }
                _ if is_graded && !is_paced => (
                    "stock.difficulty",
                    "goes by difficulty, which no room here has, so all count as 0; use a mission, \
                     or a blueprint that is `paced`"
                        .into(),
                ),
                _ if !is_optional && !busy.contains(&rule.name) => (
                    "stock.draw",
                    "placed nothing: no draw suits its rooms' difficulty, budget and space".into(),
                ),
                _ => return None,
            };
            Some(Note::new(setting, format!("the rule {:?} {why}", rule.name)))
        };
        self.rules.iter().filter_map(note).collect()
    }
}
