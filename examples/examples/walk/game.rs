//! The rules. `Tiles` and `State` decide every step; this adds what the player has seen.

use std::collections::BTreeSet;

use tapiti_gen::link::{LinkId, Way};
use tapiti_gen::progression::{EdgeId, ItemId, ItemKind, Level, State};
use tapiti_gen::tiles::ItemTile;
use tapiti_gen::{Floor, IVec2, Region, Tiles, ViewError};

pub(crate) struct Game {
    pub(crate) floor: Floor,
    pub(crate) tiles: Tiles,
    pub(crate) level: Level,
    pub(crate) state: State,
    pub(crate) player: IVec2,
    /// What is still lying about, levers included.
    pub(crate) items: Vec<ItemTile>,
    /// The last thing that happened.
    pub(crate) message: String,
    /// The doors, in the order of the level's edges.
    ways: Vec<Way>,
    entered: BTreeSet<Region>,
    /// The links whose doors are all secret, and that have not been found.
    hidden: Vec<LinkId>,
}

impl Game {
    pub(crate) fn new(floor: Floor) -> Result<Self, ViewError> {
        let (tiles, level, ways) = (floor.tiles()?, floor.level(), floor.ways().to_vec());
        let is_hidden =
            |&link: &LinkId| ways.iter().all(|it| it.link() != link || it.gate().secret);
        let mut game = Self {
            state: State::new(&level),
            player: tiles.start(),
            items: tiles.items().into(),
            message: "Find the stairs.".into(),
            entered: BTreeSet::new(),
            hidden: ways.iter().map(Way::link).filter(is_hidden).collect(),
            floor,
            tiles,
            level,
            ways,
        };
        game.arrive(game.player, game.state.inventory().map(|(item, _)| item).collect());
        Ok(game)
    }

    /// Of several goals, only the first has stairs to walk to.
    pub(crate) fn is_won(&self) -> bool {
        let is_in_the_last_room = self.region(self.player) == Some(self.floor.stairs().into());
        self.state.has_finished(&self.level)
            && (!is_in_the_last_room || self.player == self.tiles.stairs())
    }

    pub(crate) fn walk(&mut self, step: IVec2) {
        let ahead = self.player + step;
        if self.is_hidden(ahead) {
            let link = self.link_at(ahead);
            self.hidden.retain(|&hidden| Some(hidden) != link);
            self.message = "The wall gives way: a secret door!".into();
        } else if !self.go(ahead)
            && let Some(way) = self.tiles.get(ahead).ways().first()
        {
            self.message = format!("It will not open from here ({}).", way.gate());
        }
    }

    /// Takes the portal under the player, or pulls a lever within reach.
    pub(crate) fn act(&mut self) {
        if let Some(beyond) = self.tiles.through_portal(self.player) {
            if !self.go(beyond) {
                self.message = "The portal is shut.".into();
            }
            return;
        }
        let within_reach =
            self.items.iter().filter(|it| it.tile.chebyshev_distance(self.player) <= 1);
        for lever in within_reach.map(|it| it.item) {
            if let Ok(is_on) = self.state.flip(&self.level, lever) {
                let setting = if is_on { "on" } else { "off" };
                self.message = format!("You turn {} {setting}.", self.level.item_name(lever));
            }
        }
    }

    /// Goes back to the start, on a floor that allows it.
    pub(crate) fn restart(&mut self) {
        if let Ok(gained) = self.state.restart(&self.level) {
            self.arrive(self.tiles.start(), gained);
        }
    }

    fn go(&mut self, to: IVec2) -> bool {
        let gained = self.tiles.step(&self.level, &mut self.state, self.player, to);
        gained.map(|gained| self.arrive(to, gained)).is_some()
    }

    fn arrive(&mut self, tile: IVec2, gained: Vec<ItemId>) {
        let (before, here) = (self.region(self.player), self.region(tile));
        self.player = tile;
        self.entered.extend(here);
        if let Some(room) = here.and_then(Region::room).filter(|_| here != before) {
            self.message = self.floor.place_name(room);
        }
        for id in gained {
            let is_it = |it: &ItemTile| Some(it.room.into()) == here && it.item == id;
            if let Some(position) = self.items.iter().position(is_it) {
                self.items.remove(position);
            }
            self.message += &format!("; you find {}", self.level.item_name(id));
        }
    }

    fn region(&self, tile: IVec2) -> Option<Region> {
        self.tiles.get(tile).region()
    }

    fn link_at(&self, tile: IVec2) -> Option<LinkId> {
        let Some(Region::Corridor(corridor)) = self.region(tile) else { return None };
        Some(corridor.into())
    }

    /// Whether it is part of a secret passage that still looks like wall.
    pub(crate) fn is_hidden(&self, tile: IVec2) -> bool {
        self.link_at(tile).is_some_and(|link| self.hidden.contains(&link))
    }

    /// Whether it is in or beside a room or a corridor that the player has entered.
    pub(crate) fn is_seen(&self, tile: IVec2) -> bool {
        let is_entered = |tile| match self.tiles.get(tile).terrain() {
            // A pillar or a lake is in no region, but it lies in a room's outline.
            Some(_) => self.is_in_an_entered_room(tile),
            None => self.region(tile).is_some_and(|region| self.entered.contains(&region)),
        };
        (0..9).any(|side| is_entered(tile + IVec2::new(side % 3 - 1, side / 3 - 1)))
    }

    fn is_in_an_entered_room(&self, tile: IVec2) -> bool {
        let pixel = self.tiles.center_of(tile).as_ivec2();
        let mut rooms = self.entered.iter().filter_map(|region| self.floor.room(region.room()?));
        rooms.any(|room| room.terrain_at(pixel).is_some())
    }

    /// Whether a door would now let the player through from either side, at no price.
    pub(crate) fn is_open(&self, way: &Way) -> bool {
        let is_it = |&(_, other): &(u32, &Way)| other == way;
        let Some(edge) = (0..).zip(&self.ways).find(is_it).map(|(id, _)| EdgeId(id)) else {
            return false;
        };
        let mut ends = way.ends().into_iter().filter_map(|end| self.floor.vertex(end));
        (way.gate().spends.is_empty() || self.state.has_unlocked(edge))
            && ends.all(|end| self.state.can_cross_from(&self.level, edge, end))
    }

    pub(crate) fn is_lever(&self, item: &ItemTile) -> bool {
        self.floor.item_kind(item.item) == ItemKind::Toggle
    }
}
