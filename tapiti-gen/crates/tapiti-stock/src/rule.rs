//! What a stock puts where.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use tapiti_core::named;
use tapiti_floor::{Floor, RoomId};

named! {
    /// What a rule's count is for.
    #[derive(Default)]
    "per" Per {
        /// Each of its rooms.
        #[default]
        Room = "room",
        /// Each floor that has any of its rooms. The draws are spread over them.
        Floor = "floor",
        /// All floors together.
        Campaign = "campaign",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Count(RangeInclusive<u32>),
    /// At difficulty 0 and at 100.
    Budget(u32, u32),
}

/// Draws from a thing or a table, and stands what it draws in some rooms.
///
/// Rules run in order, but all with a count first. Each draws from its own stream, keyed by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rule {
    pub(crate) name: String,
    pub(crate) draw: String,
    pub(crate) amount: Amount,
    pub(crate) per: Per,
    pub(crate) rooms: Vec<String>,
    pub(crate) at: Vec<String>,
    pub(crate) before: Option<String>,
}

impl Rule {
    /// The highest count, and the highest budget.
    pub const MAX_AMOUNT: u32 = 100_000;
    /// The most words in its `rooms`, and in its `at`.
    pub const MAX_WORDS: usize = 64;

    /// One that draws so many times. That is a promise: it is kept, or the error names the rule.
    pub fn count(
        name: impl Into<String>,
        draw: impl Into<String>,
        count: RangeInclusive<u32>,
    ) -> Self {
        Self::new(name.into(), draw.into(), Amount::Count(count))
    }

    /// One that draws in each room for as long as anything fits its space and its budget. That is
    /// `easiest` at difficulty 0 and `hardest` from 100, rounded down between.
    pub fn budget(
        name: impl Into<String>,
        draw: impl Into<String>,
        easiest: u32,
        hardest: u32,
    ) -> Self {
        Self::new(name.into(), draw.into(), Amount::Budget(easiest, hardest))
    }

    pub(crate) const fn new(name: String, draw: String, amount: Amount) -> Self {
        Self { name, draw, amount, per: Per::Room, rooms: Vec::new(), at: Vec::new(), before: None }
    }

    /// Sets what its count is for.
    pub fn per(self, per: Per) -> Self {
        Self { per, ..self }
    }

    /// Keeps it to rooms that have one of these words: as their name, role, pattern, a tag, or an
    /// item of their zone.
    pub fn rooms(self, words: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { rooms: words.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets where each member of a group stands, in order of preference.
    ///
    /// | Word | Stands |
    /// |---|---|
    /// | `anywhere` | On any free floor, which is the default |
    /// | `wall`, `corner` | By a wall, or by two that meet |
    /// | `open` | With no wall around it |
    /// | `hidden` | Out of sight of the room's doors |
    /// | `by_item` | Within 3 tiles of an item or a lever of the room |
    /// | Any other | On the terrain or the marker of that name |
    pub fn at(self, words: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { at: words.into_iter().map(Into::into).collect(), ..self }
    }

    /// Keeps it to rooms from which its things can be fetched before any room with this word is
    /// entered: with no secret found, and whatever the player has done. That is proved. On a floor
    /// with no such room the rule rests.
    pub fn before(self, word: impl Into<String>) -> Self {
        Self { before: Some(word.into()), ..self }
    }

    pub(crate) fn names(&self, floor: &Floor, room: RoomId) -> bool {
        self.rooms.is_empty() || self.rooms.iter().any(|word| has_word(floor, room, word))
    }

    /// What is wrong with it, whatever it draws.
    pub(crate) fn fault(&self) -> Option<String> {
        let most = match &self.amount {
            Amount::Count(count) if count.is_empty() => {
                let (low, high) = (count.start(), count.end());
                return Some(format!("counts from {low} to {high}; put the lower number first"));
            }
            Amount::Budget(..) if self.per != Per::Room => {
                return Some("has a budget, which is for each room; leave out `per`".into());
            }
            Amount::Count(count) => *count.end(),
            Amount::Budget(easiest, hardest) => *easiest.max(hardest),
        };
        let words = self.rooms.len().max(self.at.len());
        Some(match &self.before {
            _ if most > Self::MAX_AMOUNT => {
                format!("asks for {most}, but a count or budget is at most {}", Self::MAX_AMOUNT)
            }
            _ if words > Self::MAX_WORDS => {
                format!("lists {words} words, but may list at most {}", Self::MAX_WORDS)
            }
            Some(word) if !self.rooms.is_empty() && self.rooms.iter().all(|it| it == word) => {
                format!("can never match: no {word:?} room comes before itself; change its `rooms`")
            }
            Some(word) if word == "start" => {
                "can never match: nothing comes before the start; leave out `before`".into()
            }
            _ => return None,
        })
    }
}

pub(crate) fn has_word(floor: &Floor, id: RoomId, word: &str) -> bool {
    let room = &floor.rooms()[id.index()];
    room.role().name() == word
        || room.pattern() == Some(word)
        || room.tags().iter().chain(room.zone()).any(|it| it == word)
        || match room.name() {
            Some(name) => name == word,
            None => word.starts_with("room ") && floor.place_name(id) == word,
        }
}
