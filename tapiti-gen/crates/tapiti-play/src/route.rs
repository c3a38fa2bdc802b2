//! Ways over the tiles: the player's to a tile and to the end, and a monster's to the player.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_floor::{Distances, RoomId};
use tapiti_geom::{Alphabet, IVec2, neighbours};
use tapiti_graph::{EdgeId, VertexId};
use tapiti_progression::{Budget, Move, State};

use crate::passage::Passage;
use crate::player::{Action, Player};
use crate::world::Pickup;

impl Player {
    /// The fewest steps to a tile of this floor, in four directions and through portals, or `None`
    /// if the player cannot get there as things stand.
    ///
    /// It spends keys only if there is no other way, and uses no secret that has not been found.
    pub fn path_to(&self, tile: impl Into<IVec2>) -> Option<Vec<IVec2>> {
        let tile = tile.into();
        if tile == self.tile() {
            return Some(Vec::new());
        }
        [Self::is_free, Self::admits].into_iter().find_map(|allows| {
            let is_open = |to, passage| allows(self, passage) && !self.is_hidden(to);
            let path = self.search(is_open, |to, passage| to == tile && is_open(to, passage))?;
            // Each door may be within the player's means, and yet not all of them.
            let mut trial = self.clone();
            path.iter().all(|&step| trial.step(step).is_ok()).then_some(path)
        })
    }

    /// The steps from each tile of this floor to the player, for a monster that gives chase by
    /// moving to a neighbour that is one step nearer.
    ///
    /// It passes only the doors that the player could pass now without spending a key, and in their
    /// direction. It knows no secret that the player has not found, and has no item to cross terrain.
    pub fn distances(&self) -> Distances {
        self.tiles().distances([self.tile()], |to, from| {
            let on = self.floor();
            on.passage([from, to], None).is_some_and(|passage| self.is_free(passage))
                && on.crossing(from).is_none()
                && !self.is_hidden(from)
        })
    }

    /// Actions that finish the game from here. It is `None` only if the player is stuck, which a
    /// floor or a campaign that is valid rules out, or if the search runs out of its budget.
    pub fn walkthrough(&self) -> Option<Vec<Action>> {
        let (level, state) = (&self.world.level, &self.progress.state);
        let moves = match *state == State::new(level) {
            true => level.walkthrough(Budget::default()),
            false => level.walkthrough_from(state, Budget::default()),
        };
        let mut bot = Bot { player: self.clone(), place: state.place(), actions: Vec::new() };
        for step in moves.ok()?? {
            bot.make(step)?;
        }
        bot.finish()
    }

    /// The tiles of a shortest way whose steps are all `open`, but for one that is its `last`.
    fn search<'a>(
        &'a self,
        is_open: impl Fn(IVec2, Passage<'a>) -> bool,
        is_last: impl Fn(IVec2, Passage<'a>) -> bool,
    ) -> Option<Vec<IVec2>> {
        let (tiles, start) = (self.tiles(), self.tile());
        let index = |tile: IVec2| tile.y as usize * tiles.width() as usize + tile.x as usize;
        let mut came_from = vec![None; tiles.width() as usize * tiles.height() as usize];
        came_from[index(start)] = Some(start);
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            for to in neighbours(from, Alphabet::Four).chain(tiles.through_portal(from)) {
                let Some(passage) = self.passage([from, to]) else { continue };
                if is_last(to, passage) {
                    let back = core::iter::successors(Some(from), |&tile| came_from[index(tile)]);
                    let mut path = Vec::from_iter(back.take_while(|&tile| tile != start));
                    path.reverse();
                    path.push(to);
                    return Some(path);
                }
                if came_from[index(to)].is_none() && is_open(to, passage) {
                    came_from[index(to)] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        None
    }
}

/// Turns moves on the level into actions. It passes no gate but those that the moves name.
struct Bot {
    player: Player,
    /// Where the moves so far have led. The player catches up when there is something to do.
    place: VertexId,
    actions: Vec<Action>,
}

impl Bot {
    fn make(&mut self, step: Move) -> Option<()> {
        match step {
            Move::Cross(edge) => self.cross(edge),
            Move::Flip(toggle) => {
                let on = self.player.floor();
                let is_it = |it: &&Pickup| it.item == toggle && on.vertex(it.room) == self.place;
                self.go_to(on.pickups.iter().find(is_it)?.tile)?;
                self.play(Action::Act)
            }
            Move::Restart => {
                self.place = self.player.world.level.start();
                self.play(Action::Restart)
            }
            _ => None,
        }
    }

    fn cross(&mut self, edge: EdgeId) -> Option<()> {
        let (on, from) = (self.player.floor(), self.place);
        self.place = self.player.world.level.graph().edge(edge).ok()?.other_end(from)?;
        let is_here = |tile| on.room_at(tile).map(|room| on.vertex(room)) == Some(from);
        if let Some(exit) = on.exits.iter().find(|exit| exit.edge == edge && is_here(exit.tile)) {
            self.go_to(exit.tile)?;
            return self.play(Action::Act);
        }
        if let Some(pickup) = on.pickups.iter().find(|pickup| pickup.closet == Some(self.place)) {
            let is_taken = self.player.progress.taken.contains(&self.place);
            return if is_taken { Some(()) } else { self.go_to(pickup.tile) };
        }
        let way = edge.0.checked_sub(on.first_edge).and_then(|it| on.floor.ways().get(it as usize));
        match way.map(|way| way.link()).filter(|link| on.gated.contains(link)) {
            Some(link) => self.walk(|_, passage| passage == Passage::Through(link, from)),
            None => Some(()),
        }
    }

    fn finish(mut self) -> Option<Vec<Action>> {
        let on = self.player.floor();
        let room = RoomId(self.place.0.checked_sub(on.first_vertex)?);
        let end = match room == on.floor.stairs() {
            true => on.tiles.stairs(),
            false => on.tiles.position_of(on.floor.room(room)?.center()),
        };
        self.go_to(end)?;
        self.player.has_finished().then_some(self.actions)
    }

    fn go_to(&mut self, tile: IVec2) -> Option<()> {
        if self.player.tile() == tile {
            return Some(());
        }
        self.walk(|to, passage| to == tile && !matches!(passage, Passage::Through(..)))
    }

    fn walk(&mut self, is_last: impl Fn(IVec2, Passage<'_>) -> bool) -> Option<()> {
        let is_open =
            |_, passage| !matches!(passage, Passage::Through(..)) && self.player.admits(passage);
        let path = self.player.search(is_open, is_last)?;
        path.into_iter().try_for_each(|tile| self.play(Action::Step(tile)))
    }

    fn play(&mut self, action: Action) -> Option<()> {
        self.player.play(action).ok()?;
        self.actions.push(action);
        Some(())
    }
}
