//! Walking on tiles by the rules of the floor's level.

use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_graph::{EdgeId, VertexId};
use tapiti_progression::{ItemId, Level, State};

use super::grid::Tiles;
use crate::model::{CorridorId, LinkId, PortalId, Region};

/// What a step that is allowed does to the player's state.
enum Step {
    Stay,
    Cross(EdgeId),
}

impl Tiles {
    /// Whether a player can go from one tile to another: to one of its eight neighbours, or from
    /// one end of a portal to the other.
    ///
    /// Walls and [whatever is in the way](Self::is_obstructed) stop the player, and every kind of gate
    /// does what it should. A secret door counts as found. `level` must be the floor's own, and not a
    /// campaign's. A `Player` of `tapiti-play` keeps the same rules, and does the rest of the walking too.
    pub fn can_step(&self, level: &Level, state: &State, from: IVec2, to: IVec2) -> bool {
        self.judge(level, state, from, to).is_some()
    }

    /// Takes a step, if it [can be taken](Self::can_step), and gives what was gained by it.
    ///
    /// The state moves on as the player enters another room, which is when a small key is spent and
    /// the room's items are gained, [given](crate::Floor::is_given) or not. Flip a lever with
    /// [`State::flip`].
    ///
    /// ```
    /// use tapiti_gen::progression::State;
    /// use tapiti_gen::{IVec2, Params};
    ///
    /// let floor = tapiti_gen::generate(&Params::roguelike(80, 50), 7)?;
    /// let (tiles, level) = (floor.tiles()?, floor.level());
    /// let (mut player, mut state) = (tiles.start(), State::new(&level));
    ///
    /// // Walk east as far as the way leads.
    /// while let Some(gained) = tiles.step(&level, &mut state, player, player + IVec2::X) {
    ///     gained.into_iter().for_each(|item| println!("found {}", level.item_name(item)));
    ///     player += IVec2::X;
    /// }
    /// assert!(player.x > tiles.start().x);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn step(
        &self,
        level: &Level,
        state: &mut State,
        from: IVec2,
        to: IVec2,
    ) -> Option<Vec<ItemId>> {
        match self.judge(level, state, from, to)? {
            Step::Stay => Some(Vec::new()),
            Step::Cross(edge) => state.cross(level, edge).ok(),
        }
    }

    /// The other end of the portal on a tile, if there is one.
    pub fn through_portal(&self, tile: IVec2) -> Option<IVec2> {
        self.portal_at(tile).map(|(_, beyond)| beyond)
    }

    fn portal_at(&self, tile: IVec2) -> Option<(PortalId, IVec2)> {
        let at = self.fixtures.portals.iter().position(|ends| ends.contains(&tile))?;
        let [first, last] = self.fixtures.portals[at];
        Some((PortalId(at as u32), if first == tile { last } else { first }))
    }

    fn judge(&self, level: &Level, state: &State, from: IVec2, to: IVec2) -> Option<Step> {
        let region = |tile| {
            let tile = self.get(tile);
            let can_cross = tile.crossed_with().is_some_and(|item| state.has(item));
            tile.owner().filter(|_| tile.is_walkable() || can_cross)
        };
        let (here, there) = (region(from)?, region(to)?);
        if self.is_obstructed(to) {
            return None;
        }
        if (to - from).abs().max_element() != 1 {
            let (portal, _) = self.portal_at(from).filter(|&(_, beyond)| beyond == to)?;
            return self.cross(level, state, portal.into(), here.room()?.into());
        }
        if !self.passes_gate(level, state, from, to) {
            return None;
        }
        let Region::Corridor(corridor) = here else { return Some(Step::Stay) };
        let arrival = match there {
            Region::Room(room) => room.into(),
            Region::Corridor(same) if same == corridor => return Some(Step::Stay),
            Region::Corridor(other) => shared_junction(level, corridor, other)?,
        };
        if state.place() == arrival {
            return Some(Step::Stay);
        }
        let end = level.graph().edge(corridor).ok()?.other_end(arrival)?;
        // A player who has not come from there has passed the gate already, or has none to pass.
        self.cross(level, state, corridor.into(), end)
            .or(Some(Step::Stay).filter(|_| state.place() != end))
    }

    fn passes_gate(&self, level: &Level, state: &State, from: IVec2, to: IVec2) -> bool {
        let (here, there) = (self.get(from), self.get(to));
        let (Some(way), Some((doorway, room))) = (there.ways().first(), there.0.doorway) else {
            return true;
        };
        let Some(ends) = way.link.corridor().and_then(|id| level.graph().edge(id).ok()) else {
            return false;
        };
        // Whoever has looked past a gate without going on may come back through it.
        let side = match here.region().and_then(Region::room) {
            _ if here.doorway() == Some(doorway) => return true,
            Some(room) => Some(room.into()),
            None if ends.other_end(state.place()).is_some() => Some(state.place()),
            None => ends.other_end(room.into()),
        };
        side.is_some_and(|side| self.cross(level, state, way.link, side).is_some())
    }

    fn cross(&self, level: &Level, state: &State, link: LinkId, end: VertexId) -> Option<Step> {
        let is_way = |edge: EdgeId| self.links.get(edge.index()) == Some(&link);
        state.cheapest_edge(level, end, is_way).map(Step::Cross)
    }
}

fn shared_junction(level: &Level, one: CorridorId, other: CorridorId) -> Option<VertexId> {
    let graph = level.graph();
    let (one, other) = (graph.edge(one).ok()?, graph.edge(other).ok()?);
    [one.from, one.to]
        .into_iter()
        .find(|&end| !graph.is_room(end) && other.other_end(end).is_some())
}
