//! What an engine is told of a player.

use serde::Serialize;
use tapiti_gen::IVec2;
use tapiti_gen::play::{Event, Hindrance, Player};
use tapiti_gen::progression::ItemKind;

/// What came of an action: its events, or else what was in the way.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Outcome {
    events: Vec<Told>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hindrance: Option<Hindrance>,
    message: String,
}

#[derive(Clone, Debug, Serialize)]
struct Told {
    #[serde(flatten)]
    event: Event,
    text: String,
}

impl Outcome {
    /// Whether the action was done.
    pub const fn is_done(&self) -> bool {
        self.hindrance.is_none()
    }

    /// All of it in words for the player. It is empty after a step that brought nothing about.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl From<Result<Vec<Event>, Hindrance>> for Outcome {
    fn from(outcome: Result<Vec<Event>, Hindrance>) -> Self {
        let hindrance = outcome.as_ref().err().cloned();
        let told = |event: Event| Told { text: event.to_string(), event };
        let events = Vec::from_iter(outcome.into_iter().flatten().map(told));
        let texts = events
            .iter()
            .map(|it| it.text.clone())
            .chain(hindrance.iter().map(Hindrance::to_string));
        Self { message: Vec::from_iter(texts).join(" "), events, hindrance }
    }
}

/// All of a player's floor that play has changed.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerView<'a> {
    floor: &'a str,
    room: String,
    /// A name for each copy.
    inventory: Vec<&'a str>,
    items: Vec<Lying<'a>>,
    hidden: Vec<IVec2>,
    shut: Vec<IVec2>,
}

#[derive(Clone, Debug, Serialize)]
struct Lying<'a> {
    name: &'a str,
    kind: ItemKind,
    tile: IVec2,
}

impl<'a> PlayerView<'a> {
    /// The view of a player now.
    pub fn of(player: &'a Player) -> Self {
        let doors = player.tiles().iter().filter(|(_, tile)| tile.doorway().is_some());
        let doors = doors.map(|(position, _)| position);
        let (hidden, mut shut): (_, Vec<_>) = doors.partition(|&tile| player.is_hidden(tile));
        shut.retain(|&tile| player.is_shut(tile));
        let copies = |(name, count)| (0..count).map(move |_| name);
        Self {
            floor: player.floor().name(),
            room: player.floor().floor().place_name(player.room()),
            inventory: player.inventory().flat_map(copies).collect(),
            items: player.items().map(|(name, kind, tile)| Lying { name, kind, tile }).collect(),
            hidden,
            shut,
        }
    }
}

/// A player's [distances](Player::distances) row by row, with `u32::MAX` where no way leads.
pub fn distance_rows(player: &Player) -> impl Iterator<Item = u32> {
    let distances = player.distances();
    player.tiles().iter().map(move |(tile, _)| distances.get(tile).unwrap_or(u32::MAX))
}
