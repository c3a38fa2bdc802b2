//! The library's `Player` decides every step. This adds what has been seen, and the last message.

use std::collections::BTreeSet;

use tapiti_gen::play::{Action, HindranceKind, Player};
use tapiti_gen::{IVec2, Region, Tiles};

pub(crate) struct Game {
    pub(crate) player: Player,
    /// The last thing that happened.
    pub(crate) message: String,
    /// The rooms and corridors that have been entered, each with its floor.
    entered: BTreeSet<(u32, Region)>,
}

impl Game {
    pub(crate) fn new(player: Player) -> Self {
        let mut game =
            Self { player, message: "Find the stairs.".into(), entered: BTreeSet::new() };
        game.look_around();
        game
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        self.player.tiles()
    }

    pub(crate) fn walk(&mut self, step: IVec2) {
        self.play(Action::Step(self.player.tile() + step));
    }

    pub(crate) fn play(&mut self, action: Action) {
        match self.player.play(action) {
            Ok(events) if events.is_empty() => {}
            Ok(events) => {
                self.message = Vec::from_iter(events.iter().map(ToString::to_string)).join(" ");
            }
            Err(hindrance) if hindrance.kind() == HindranceKind::Blocked => {}
            Err(hindrance) => self.message = hindrance.to_string(),
        }
        self.look_around();
    }

    /// Such as `hookshot, key x2`.
    pub(crate) fn inventory(&self) -> String {
        let held = self.player.inventory().map(|(name, count)| match count {
            1 => name.into(),
            _ => format!("{name} x{count}"),
        });
        Vec::from_iter(held).join(", ")
    }

    /// Whether it is in or beside a room or a corridor that the player has entered.
    pub(crate) fn is_seen(&self, tile: IVec2) -> bool {
        let is_entered = |tile| self.part(tile).is_some_and(|part| self.entered.contains(&part));
        (0..9).any(|side| is_entered(tile + IVec2::new(side % 3 - 1, side / 3 - 1)))
    }

    fn look_around(&mut self) {
        self.entered.extend(self.part(self.player.tile()));
    }

    fn part(&self, tile: IVec2) -> Option<(u32, Region)> {
        Some((self.player.floor_index(), self.tiles().get(tile).owner()?))
    }
}
