//! What lies between two tiles, whoever asks.
//!
//! A gate is passed by stepping onto it, so its tiles count as the side that the player is heading for.

use tapiti_floor::{CorridorId, DoorwayId, LinkId, PlaceId, PortalId, Region, RoomId};
use tapiti_geom::IVec2;
use tapiti_graph::VertexId;

use crate::world::WorldFloor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage<'a> {
    Free,
    /// A gate of this link, from this end in the world's level.
    Through(LinkId, VertexId),
    /// Terrain of this name, for the holder of this item.
    Over(&'a str, &'a str),
}

#[derive(Clone, Copy, PartialEq)]
struct Gateway {
    doorway: DoorwayId,
    corridor: CorridorId,
    room: RoomId,
}

impl WorldFloor {
    /// What a step passes, or `None` if nobody can take it. `walker` is the tile and the place of
    /// the one who asks, which matters if that is in a gate.
    pub(crate) fn passage(
        &self,
        [from, to]: [IVec2; 2],
        walker: Option<(IVec2, VertexId)>,
    ) -> Option<Passage<'_>> {
        if !self.is_ground(from) || !self.is_ground(to) || self.tiles.is_obstructed(to) {
            return None;
        }
        if (to - from).abs().max_element() != 1 {
            let is_between = |&ends: &[IVec2; 2]| ends == [from, to] || ends == [to, from];
            let portal = PortalId(self.tiles.portals().iter().position(is_between)? as u32);
            return Some(self.through(portal.into(), self.room_at(from)?.into()));
        }
        let (left, entered) = (self.gateway(from), self.gateway(to));
        if left.is_some() && left == entered {
            return Some(Passage::Free);
        }
        let onward = match (entered, self.crossing(to)) {
            (Some(gate), _) => self.through(gate.corridor.into(), self.side(gate, from)?),
            (_, Some((terrain, item))) => Passage::Over(terrain, item),
            _ => self.between_junctions([from, to]).unwrap_or(Passage::Free),
        };
        let Some(gate) = left else { return Some(onward) };
        let side = self.place_vertex(self.side(gate, to)?);
        match walker.filter(|&(tile, place)| self.gateway(tile) == left && place != side) {
            None => Some(onward),
            Some((_, place)) if onward == Passage::Free => {
                Some(Passage::Through(gate.corridor.into(), place))
            }
            Some(_) => None,
        }
    }

    fn through(&self, link: LinkId, end: PlaceId) -> Passage<'_> {
        let end = self.place_vertex(end);
        if self.gated.contains(&link) { Passage::Through(link, end) } else { Passage::Free }
    }

    fn gateway(&self, position: IVec2) -> Option<Gateway> {
        let tile = self.tiles.get(position);
        let link = tile.ways().first()?.link();
        let doorway = tile.doorway()?;
        Some(Gateway { doorway, corridor: link.corridor()?, room: self.doorways[doorway.index()] })
    }

    /// The end of a gate's corridor that a tile beside the gate belongs to.
    fn side(&self, gate: Gateway, tile: IVec2) -> Option<PlaceId> {
        let [first, last] = self.floor.corridor(gate.corridor)?.ends();
        let beyond = if first == gate.room.into() { last } else { first };
        let is_within = self.tiles.get(tile).region()? == Region::Room(gate.room);
        Some(if is_within { gate.room.into() } else { beyond })
    }

    /// A corridor between two junctions has no doorway, so its gate stands halfway along it.
    fn between_junctions(&self, [from, to]: [IVec2; 2]) -> Option<Passage<'_>> {
        let id = self.tiles.get(from).region()?.corridor()?;
        if !self.gated.contains(&id.into()) || self.tiles.get(to).region() != Some(id.into()) {
            return None;
        }
        let ends = self.floor.corridor(id)?.ends();
        let position = |end: PlaceId| Some(self.floor.junction(end.junction()?)?.position());
        let middles = [position(ends[0])?, position(ends[1])?].map(|it| self.tiles.position_of(it));
        let end_of = |tile: IVec2| {
            usize::from(tile.manhattan_distance(middles[1]) < tile.manhattan_distance(middles[0]))
        };
        (end_of(from) != end_of(to)).then(|| self.through(id.into(), ends[end_of(from)]))
    }
}
