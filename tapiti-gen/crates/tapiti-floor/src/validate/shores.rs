//! V6 for terrain that an item crosses: the tiles let each player go just where the level does.
//!
//! A room is one place of the level, which stands for the piece of floor around its centre. Whatever
//! lies beyond that must ask for the items that it takes to get there.

use alloc::vec::Vec;

use tapiti_core::{Footing, OrdMap, OrdSet};
use tapiti_geom::{Alphabet, IVec2, neighbours};
use tapiti_progression::named::{Gate, Need};

use super::violation::{Checked, Enough, Findings, Part, found};
use crate::canvas::{Canvas, Covered, Run, Scrap};
use crate::flood::{TileSet, flood};
use crate::floor::Floor;
use crate::model::{CorridorId, Region, RoomId};

/// Each tile of a corridor with each room that it touches.
type Doors = [(CorridorId, RoomId, IVec2)];

/// What lies beyond the main piece of each room, and is not on the canvas.
pub(super) struct Shores<'a> {
    floor: &'a Floor,
    /// Each tile of floor, and each of terrain with the item that crosses it.
    beyond: OrdMap<RoomId, OrdMap<[i32; 2], Option<&'a str>>>,
}

impl<'a> Shores<'a> {
    /// Leaves each room on the canvas in one piece. Only pockets and crossable terrain excuse more.
    pub(super) fn take_from(
        canvas: &mut Canvas,
        runs: &[Run],
        floor: &'a Floor,
        terrain: &[Covered<'a>],
        findings: &mut Findings,
    ) -> Result<Self, Enough> {
        let with_pockets = floor.numbered_rooms().filter(|(_, room)| !room.pockets().is_empty());
        let mut beyond = OrdMap::from_iter(with_pockets.map(|(id, _)| (id, OrdMap::new())));
        for tile in terrain {
            if let (Region::Room(room), item @ Some(_)) =
                (tile.region, tile.patch.terrain.crossed_with())
            {
                beyond.or_default(room).insert(canvas.position(tile.index).into(), item);
            }
        }
        let centers = beyond.keys().map(|room| floor.rooms[room.index()].center());
        let centers = Vec::from_iter(centers.map(|center| canvas.position_of(center)));
        for Scrap { code, tiles } in canvas.keep_one_piece(runs, &centers) {
            let Some(region) = floor.region_of(code) else { continue };
            match region {
                Region::Room(room) if beyond.contains_key(&room) => {
                    beyond.or_default(room).extend(tiles.iter().map(|&it| (it.into(), None)));
                }
                Region::Corridor(id) if floor.ways()[id.index()].crossing.is_some() => {
                    tiles.into_iter().for_each(|tile| canvas.set(tile, code));
                }
                _ => cut_off(floor, region.into(), tiles[0], findings)?,
            }
        }
        Ok(Self { floor, beyond })
    }

    /// Paints the floor again that was taken, and lists it.
    pub(super) fn give_back(self, canvas: &mut Canvas) -> Vec<IVec2> {
        let mut apart = Vec::new();
        for (room, tiles) in self.beyond {
            for (tile, _) in tiles.into_iter().filter(|(_, item)| item.is_none()) {
                canvas.set(tile.into(), self.floor.code_of(room.into()));
                apart.push(tile.into());
            }
        }
        apart
    }

    pub(super) fn has_floor(&self, room: RoomId, tile: IVec2) -> bool {
        self.beyond.get(&room).and_then(|tiles| tiles.get(&tile.to_array())) == Some(&None)
    }

    /// The tiles beyond a room's main piece that a player can get to, whichever of `needs` they meet.
    pub(super) fn reach(&self, room: RoomId, needs: &[&Need], canvas: &Canvas) -> TileSet {
        let is_kept = |name| self.floor.is_kept(name);
        // A need that names a toggle may hold while that is off, so nothing follows from it here.
        let implies = |need: &Need, item: &str| {
            !need.holds(|it| if it == item { 0 } else { u32::MAX }) && need.holds(|_| u32::MAX)
        };
        let is_monotone = needs.iter().flat_map(|need| need.items()).all(is_kept);
        self.flood(room, canvas, |item| is_monotone && needs.iter().all(|need| implies(need, item)))
    }

    fn flood(&self, room: RoomId, canvas: &Canvas, holds: impl Fn(&str) -> bool) -> TileSet {
        let Some(tiles) = self.beyond.get(&room) else { return TileSet::new() };
        let is_open =
            |tile: IVec2| tiles.get(&tile.to_array()).is_some_and(|it| it.is_none_or(&holds));
        let is_main = |tile| canvas.code(tile) == self.floor.code_of(room.into());
        let firsts = tiles.keys().map(|&tile| IVec2::from(tile));
        flood(
            firsts.filter(|&it| neighbours(it, Alphabet::Four).any(is_main)),
            Alphabet::Four,
            is_open,
        )
    }

    /// Whether all whom a corridor admits can get to its doorway in a room, over terrain.
    pub(super) fn lead_to(
        &self,
        id: CorridorId,
        room: RoomId,
        doors: &Doors,
        canvas: &Canvas,
    ) -> bool {
        let gates = self.floor.ways().iter().filter(|way| way.link == id.into()).map(|it| &it.gate);
        let needs = gates.flat_map(|gate| [&gate.requires].into_iter().chain(&gate.back_requires));
        let reached = self.reach(room, &Vec::from_iter(needs), canvas);
        let mut beside = door_tiles(doors, id, room).flat_map(|it| neighbours(it, Alphabet::Four));
        beside.any(|tile| reached.contains(&tile.to_array()))
    }

    /// A room's pockets are just the floor that no item gets a player to.
    pub(super) fn check_pockets(&self, canvas: &Canvas, findings: &mut Findings) -> Checked {
        let floor = self.floor;
        let whole_tile = |pixel: IVec2| pixel.div_euclid(IVec2::splat(floor.rules.unit() as i32));
        for (&id, tiles) in &self.beyond {
            let (room, part) = (&floor.rooms[id.index()], Part::Room(id));
            if room.pockets().is_empty() && tiles.values().all(Option::is_some) {
                continue;
            }
            let reached = self.flood(id, canvas, |_| true);
            let lost =
                tiles.iter().filter(|(tile, item)| item.is_none() && !reached.contains(*tile));
            let lost = lost.map(|(&tile, _)| whole_tile(IVec2::from(tile) * canvas.size as i32));
            let lost: TileSet = OrdSet::from_iter(lost.map(Into::into));
            let pockets =
                OrdSet::from_iter(room.pockets().iter().map(|&it| whole_tile(it).to_array()));
            if let Some(&tile) = lost.iter().find(|&it| !pockets.contains(it)) {
                cut_off(floor, part, tile.into(), findings)?;
            }
            if let Some(tile) = pockets.iter().find(|&it| !lost.contains(it)) {
                found!(
                    findings,
                    Furniture,
                    [part],
                    "the tile {tile:?} is no pocket of {}",
                    part.on(floor)
                );
            }
        }
        Ok(())
    }
}

fn cut_off(floor: &Floor, part: Part, tile: IVec2, findings: &mut Findings) -> Checked {
    found!(
        findings,
        Furniture,
        [part],
        "the tile {tile} is cut off from the rest of {}",
        part.on(floor)
    );
    Ok(())
}

fn door_tiles(doors: &Doors, id: CorridorId, room: RoomId) -> impl Iterator<Item = IVec2> {
    doors.iter().filter(move |door| (door.0, door.1) == (id, room)).map(|door| door.2)
}

/// A crossing is its corridor's whole rule, and not even a diagonal step gets round it.
pub(super) fn check_crossings(
    floor: &Floor,
    canvas: &Canvas,
    doors: &Doors,
    findings: &mut Findings,
) -> Checked {
    for ((id, corridor), way) in floor.numbered_corridors().zip(floor.ways()) {
        let Some(terrain) = way.crossing().map(|patch| &patch.terrain) else { continue };
        let (part, name) = (Part::Corridor(id), terrain.name());
        let is_only_way = floor.ways().iter().filter(|it| it.link == way.link).count() == 1;
        if !is_only_way
            || terrain.crossed_with().is_none_or(|it| way.gate != Gate::OPEN.requires(it))
        {
            found!(
                findings,
                Furniture,
                [part],
                "{name:?} lies across {}, so its one rule must be the item that crosses that",
                part.on(floor)
            );
        }
        let [Some(from), Some(to)] = corridor.ends().map(|end| end.room()) else { continue };
        let is_dry = |tile| canvas.code(tile) == floor.code_of(id.into());
        let reached = flood(door_tiles(doors, id, from), Alphabet::Eight, is_dry);
        if door_tiles(doors, id, to).any(|tile| reached.contains(&tile.to_array())) {
            found!(
                findings,
                Furniture,
                [part],
                "one can walk round the {name:?} in {}",
                part.on(floor)
            );
        }
    }
    Ok(())
}

/// What crosses terrain cannot be lost, or a player could be stranded beyond it.
pub(super) fn check_items(floor: &Floor, findings: &mut Findings) -> Checked {
    for (region, _, patches) in floor.terrain() {
        for terrain in patches.iter().map(|patch| &patch.terrain) {
            let Some(item) = terrain.crossed_with() else { continue };
            if terrain.footing() != Footing::Blocked || !floor.is_kept(item) {
                let (part, name) = (Part::from(region), terrain.name());
                found!(
                    findings,
                    Furniture,
                    [part],
                    "the {name:?} in {} is crossed with {item:?}, so it must block the way, and \
                     that must be an item of the floor that is kept for good",
                    part.on(floor)
                );
            }
        }
    }
    Ok(())
}

impl Floor {
    fn is_kept(&self, name: &str) -> bool {
        self.item_named(name).is_some_and(|item| self.item_kind(item).is_kept())
    }
}
