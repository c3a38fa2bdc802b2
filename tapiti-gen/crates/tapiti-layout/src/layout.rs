//! A finished layout.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use tapiti_arrange::index::{PlaceIndex, Position};
use tapiti_arrange::{Cut, PlacedRoom};
use tapiti_core::{Note, OrdSet, Role, Seed, Stage, Terrain};
use tapiti_flow::Blueprint;
use tapiti_geom::{IVec2, UVec2};
use tapiti_rooms::prepared::Contents;
use tapiti_rooms::{Pose, RoomSet};

use crate::attempt::Finished;
use crate::doors::Routes;
use crate::joins::Join;
use crate::look::{Dressing, LookKind};
use crate::pins::Earlier;

/// Rooms and links on tiles, whose open tiles touch only through their doors, even diagonally.
///
/// Only what is open is listed: every tile beside that is wall.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// What was laid out, with nothing left to chance.
    pub blueprint: Arc<Blueprint>,
    /// The map's width and height in tiles, walls included.
    pub size: UVec2,
    /// One for each of the blueprint's places.
    pub rooms: Vec<LaidRoom>,
    /// One for each two places that a door joins, in the order of their first doors.
    pub links: Vec<LaidLink>,
    /// The blueprint's goals, as positions in `rooms`.
    pub goals: Vec<usize>,
    /// Whether the search gave up, so that the fallback drew it, with corridors of any length.
    pub is_fallback: bool,
    /// The tile of the start's wall through which a way leads in from the side that was asked for.
    pub entrance: Option<IVec2>,
    /// How far the last edit moved the rooms that it kept.
    pub shift: IVec2,
    /// The wishes that it does not meet, and the rooms that the last edit could not keep or change.
    pub notes: Vec<Note>,
}

/// The room of one place.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LaidRoom {
    /// What made it.
    pub source: RoomSource,
    /// Its floor, with what lies under terrain.
    pub tiles: Vec<IVec2>,
    /// A tile that can be walked: the start that was asked for, or else one near its middle.
    pub center: IVec2,
    /// Its terrain and obstacles, from the bottom up.
    pub terrain: Vec<(Terrain, Vec<IVec2>)>,
    /// Its named tiles.
    pub markers: Vec<(String, IVec2)>,
    /// The tiles of its floor that nobody can get to.
    pub pockets: Vec<IVec2>,
    /// On a lattice of screens, the cells that it fills.
    pub cells: Vec<IVec2>,
    /// What lies in it.
    pub pickups: Vec<LaidPickup>,
    /// Whether its look made it a court under the open sky.
    pub is_courtyard: bool,
    /// Whether it is as it was before the last edit.
    pub is_kept: bool,
    /// What decided all that its hand-made room leaves to chance.
    pub(crate) draws: Option<Seed>,
}

/// One copy of an item in a [`LaidRoom`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LaidPickup {
    /// A position in the blueprint's `items`.
    pub item: usize,
    /// A position in that item's `at`.
    pub copy: usize,
    /// Where it lies, if the room has a spot or an island for it.
    pub tile: Option<IVec2>,
}

/// What made a [`LaidRoom`].
#[derive(Clone, Debug, PartialEq)]
pub enum RoomSource {
    /// It is a copy of the hand-made room of this name.
    Template(String, Pose),
    /// A look generated it.
    Look(LookKind),
}

/// A door in a shared wall, a corridor or a portal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LaidLink {
    /// The doors that share it: a position in the blueprint's `doors`, and the positions in `rooms`
    /// of that door's `from` and `to`.
    pub doors: Vec<(usize, [usize; 2])>,
    /// Its tiles, doorways included. A portal has none.
    pub tiles: Vec<IVec2>,
    /// If it is a crossing, the terrain that stands for its gate, with those of its tiles that have it.
    pub crossing: Option<(Terrain, Vec<IVec2>)>,
}

impl Layout {
    /// A place without a dressing has a hand-made room, or one that is kept from an `earlier` layout.
    pub(crate) fn new(
        Routes { blueprint, joins, crossings, .. }: Routes<'_>,
        Finished { arrangement, dressings, pins }: Finished,
        earlier: Option<&Earlier<'_>>,
        set: &RoomSet,
        seed: u64,
    ) -> Self {
        let kept = pins.rooms.iter().next();
        let shift = kept.map(|(&place, it)| arrangement.rooms[place].pose.origin - it.1.origin);
        let rooms = arrangement.rooms.into_iter().zip(dressings).zip(&joins.pickups);
        let seed = Seed::new(seed, 0).stage(Stage::Terrain).key(2);
        let rooms = rooms.zip(&crossings.islands).zip(0..).map(
            |((((room, dressing), pickups), islands), nth)| {
                let place = PlaceIndex::new(nth);
                let earlier = earlier.filter(|_| pins.rooms.contains_key(&place));
                let (mut room, spots) =
                    match (earlier.and_then(|it| it.moved(place, room.pose.origin)), dressing) {
                        (Some((kept, spots)), _) => {
                            let center = if pins.tiles.contains_key(&place) {
                                room.center
                            } else {
                                kept.center
                            };
                            let cells = if room.cells.is_empty() { kept.cells } else { room.cells };
                            (LaidRoom { center, cells, ..kept }, spots)
                        }
                        (_, Some(it)) => LaidRoom::generated(room, it),
                        (None, None) => {
                            let draws = earlier
                                .and_then(|it| it.room(place).draws)
                                .unwrap_or(seed.key(nth as u64));
                            let islands = Vec::from_iter(
                                islands.iter().map(|it| it.map(|it| &crossings.terrains[it])),
                            );
                            let prepared = &set.prepared()[room.stencil.index()];
                            let is_an_end =
                                matches!(blueprint.places[nth].role, Role::Start | Role::Stairs);
                            let spots = prepared.item_tiles(
                                room.pose,
                                &islands,
                                is_an_end.then_some(room.center),
                            );
                            let contents =
                                prepared.copy(room.pose, &crossings.terrains, &mut draws.stream());
                            (
                                LaidRoom {
                                    draws: Some(draws),
                                    ..LaidRoom::hand_made(room, contents, set)
                                },
                                spots,
                            )
                        }
                    };
                room.is_kept = earlier.is_some();
                room.terrain.iter_mut().for_each(|(it, _)| *it = crossings.resolved(it.clone()));
                let pickups = pickups.iter().zip(spots);
                room.pickups =
                    pickups.map(|(&(item, copy), tile)| LaidPickup { item, copy, tile }).collect();
                room
            },
        );
        let links = joins.links.iter().zip(arrangement.links).zip(&crossings.links);
        let links = links.map(|((join, cut), crossing)| {
            let crossing = crossing.zip(cut.as_ref());
            let gap = crossing.map(|(it, cut)| (crossings.terrains[it.kind].clone(), it.gap(cut)));
            LaidLink::new(join, cut, gap)
        });
        let (size, goals) =
            (arrangement.size.as_uvec2(), joins.goals.iter().map(|it| it.index()).collect());
        let rooms = rooms.collect();
        Self {
            blueprint: Arc::clone(blueprint),
            size,
            rooms,
            links: links.collect(),
            goals,
            is_fallback: arrangement.is_fallback,
            entrance: None,
            shift: shift.unwrap_or_default(),
            notes: Vec::new(),
        }
    }

    /// Leaves out each of a mission's optional prizes whose room has no island for it.
    pub(crate) fn drop_prizes_in_the_open(&mut self) {
        let items = &self.blueprint.items;
        let is_prize = |it: &LaidPickup| !items[it.item].at[it.copy].requires.is_always();
        let pickups = self.rooms.iter().flat_map(|room| &room.pickups);
        let dropped = pickups.filter(|it| it.tile.is_none() && is_prize(it)).map(|it| it.item);
        for item in OrdSet::from_iter(dropped).into_iter().rev() {
            Arc::make_mut(&mut self.blueprint).items.remove(item);
            for room in &mut self.rooms {
                room.pickups.retain(|it| it.item != item);
                room.pickups.iter_mut().for_each(|it| it.item -= usize::from(it.item > item));
            }
        }
    }
}

impl LaidRoom {
    fn bare(source: RoomSource, tiles: Vec<IVec2>, center: IVec2, cells: Vec<IVec2>) -> Self {
        let (terrain, markers, pockets, pickups) = Default::default();
        Self {
            source,
            tiles,
            center,
            terrain,
            markers,
            pockets,
            cells,
            pickups,
            is_courtyard: false,
            is_kept: false,
            draws: None,
        }
    }

    /// With the tiles of those of its pickups that lie on an island.
    fn generated(room: PlacedRoom, dressing: Dressing) -> (Self, Vec<Option<IVec2>>) {
        let Dressing { kind, is_courtyard, terrain, spots, .. } = dressing;
        let bare = Self::bare(RoomSource::Look(kind), room.floor, room.center, room.cells);
        (Self { terrain, is_courtyard, ..bare }, spots)
    }

    fn hand_made(room: PlacedRoom, contents: Contents, set: &RoomSet) -> Self {
        let PlacedRoom { stencil, pose, mut floor, obstacles, center, cells } = room;
        let source = RoomSource::Template(set.rooms()[stencil.index()].name.clone(), pose);
        let Contents { terrain, markers, pockets } = contents;
        floor.extend(obstacles);
        Self { terrain, markers, pockets, ..Self::bare(source, floor, center, cells) }
    }
}

impl LaidLink {
    fn new(join: &Join, cut: Option<Cut>, crossing: Option<(Terrain, Vec<IVec2>)>) -> Self {
        let tiles = cut.map(|Cut { doors: [from, to], corridor }| [from, to, corridor].concat());
        let doors = join.doors.iter().map(|&(door, ends)| (door, ends.map(Position::index)));
        Self { doors: doors.collect(), tiles: tiles.unwrap_or_default(), crossing }
    }
}
