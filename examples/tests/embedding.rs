//! A game that builds its gates as the manual's page on embedding shows.

use std::collections::BTreeSet;

use tapiti_gen::design::Design;
use tapiti_gen::geom::glam::Vec2;
use tapiti_gen::link::Lock;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::progression::ItemKind;
use tapiti_gen::{Error, Floor, IVec2, ItemId, Role, RoomId};

#[derive(Default)]
struct Physics {
    chains: usize,
    gates: Vec<([IVec2; 2], Lock)>,
    crossings: Vec<(Vec2, ItemId)>,
}

impl Physics {
    fn add_closed_chain(&mut self, _ring: &[IVec2]) {
        self.chains += 1;
    }

    fn add_gate(&mut self, segment: [IVec2; 2], lock: &Lock) {
        self.gates.push((segment, lock.clone()));
    }

    fn add_crossing(&mut self, center: Vec2, item: ItemId) {
        self.crossings.push((center, item));
    }
}

fn physics_of(floor: &Floor) -> Result<Physics, Error> {
    let mut physics = Physics::default();
    let walls = floor.walls()?;
    for ring in walls.rings() {
        physics.add_closed_chain(ring);
    }
    for doorway in floor.doorways().iter().filter(|doorway| !doorway.lock().is_empty()) {
        physics.add_gate(doorway.segment(), doorway.lock());
    }
    let tiles = floor.tiles()?;
    for (at, tile) in tiles.iter() {
        if let Some(item) = tile.crossed_with() {
            physics.add_crossing(tiles.center_of(at), item);
        }
    }
    Ok(physics)
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Player {
    room: RoomId,
    held: Vec<ItemId>,
    looted: BTreeSet<RoomId>,
    /// The gates that took a key or were opened as shortcuts.
    opened: BTreeSet<usize>,
}

impl Player {
    fn enter(mut self, floor: &Floor, room: RoomId) -> Self {
        let items = floor.rooms()[room.index()].items();
        let loot = Vec::from_iter(items.filter(|&it| floor.item_kind(it) != ItemKind::Toggle));
        if !loot.is_empty() && self.looted.insert(room) {
            self.held.extend(loot);
            self.held.sort();
        }
        Self { room, ..self }
    }

    fn lose(&mut self, item: ItemId) -> bool {
        self.held.iter().position(|&it| it == item).map(|at| self.held.remove(at)).is_some()
    }

    fn flip(mut self, toggle: ItemId) -> Self {
        if !self.lose(toggle) {
            self.held.push(toggle);
            self.held.sort();
        }
        self
    }

    fn pass(mut self, floor: &Floor, number: usize, lock: &Lock) -> Option<Self> {
        if self.opened.contains(&number) {
            return Some(self);
        }
        let gate = lock.admits(self.room, &self.held).then(|| lock.ways()[0].gate())?;
        for key in &gate.spends {
            assert!(self.lose(floor.item_named(key).unwrap()));
        }
        self.opened.extend((gate.shortcut || !gate.spends.is_empty()).then_some(number));
        Some(self)
    }
}

/// Searches with nothing but the physics' gates to say who may pass.
fn can_finish(floor: &Floor, physics: &Physics, may_loot: bool) -> bool {
    let doorways = floor.doorways();
    let (room, held, opened) = (floor.start(), Vec::new(), BTreeSet::new());
    let looted = floor.numbered_rooms().map(|(id, _)| id).filter(|_| !may_loot).collect();
    let mut open = vec![Player { room, held, looted, opened }.enter(floor, room)];
    let mut seen = BTreeSet::new();
    while let Some(player) = open.pop() {
        if player.room == floor.stairs() {
            return true;
        }
        if !seen.insert(player.clone()) {
            continue;
        }
        let items = floor.rooms()[player.room.index()].items();
        let levers = items.filter(|&it| floor.item_kind(it) == ItemKind::Toggle);
        open.extend(levers.map(|lever| player.clone().flip(lever)));
        for ends in doorways.chunks(2) {
            let Some(side) = ends.iter().position(|it| it.room() == player.room) else { continue };
            let is_here = |gate: &(_, _)| ends.iter().any(|it| it.segment() == gate.0);
            let passed = match physics.gates.iter().position(is_here) {
                Some(number) => player.clone().pass(floor, number, &physics.gates[number].1),
                None => Some(player.clone()),
            };
            open.extend(passed.map(|it| it.enter(floor, ends[1 - side].room())));
        }
    }
    false
}

#[test]
fn the_manual_shows_this_code() {
    let page = include_str!("../../docs/embedding.md");
    let snippet = page.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let indented: String = snippet.lines().map(|line| format!("    {line}\n")).collect();
    assert!(indented.contains("add_gate") && include_str!("embedding.rs").contains(&indented));
}

#[test]
fn a_hundred_floors_of_each_preset_can_be_finished_through_their_gates() {
    for (preset, rooms) in
        [(Preset::Quest, 18..=30), (Preset::Cycles, 8..=14), (Preset::Raid, 12..=16)]
    {
        let design = Design::new(Mission::new(preset, rooms)).look(LookKind::Screens);
        for seed in 0..100 {
            let floor = design.generate(seed).unwrap();
            let physics = physics_of(&floor).unwrap();
            assert!(physics.chains > 0 && can_finish(&floor, &physics, true), "{preset} {seed}");
            assert!(preset != Preset::Quest || !can_finish(&floor, &physics, false), "{seed}");

            let report = floor.report();
            let tallies = [report.ambushes(), report.prizes(), report.traps()];
            let counts =
                [Role::Ambush, Role::Prize, Role::Trap].map(|it| floor.rooms_with(it).count());
            assert_eq!(tallies.map(|it| it.delivered() as usize), counts);
            assert!(floor.rooms().iter().all(|room| room.class().is_none()));
        }
    }
}

#[test]
fn the_walls_leave_crossings_open_and_nothing_spawns_beyond_them() {
    let mut mission = Mission::new(Preset::Quest, 20..=28);
    mission.kept_items = 2..=2;
    let mission = mission.crosses("hookshot", "chasm").crosses("hammer", "deep_water");
    for (&look, seed) in LookKind::ALL.iter().cycle().zip(0..24) {
        let floor = Design::new(mission.clone()).look(look).generate(seed).unwrap();
        let (tiles, lookup) = (floor.tiles().unwrap(), floor.lookup().unwrap());
        assert!(!physics_of(&floor).unwrap().crossings.is_empty(), "{look} {seed}");
        let reached = tiles.distances_from(tiles.start());
        let count = tiles.iter().filter(|&(at, _)| reached.get(at).is_some()).count();
        assert_eq!(
            floor.walls().unwrap().area(),
            (count * tiles.tile_size().pow(2) as usize) as f64
        );
        assert_eq!(floor.mesh().unwrap().triangles().len(), 2 * count);

        let tile_of = |point: IVec2| point / tiles.tile_size() as i32;
        let centers = floor.rooms().iter().map(|room| tile_of(room.center()));
        let dry = tiles.distances(centers, |_, to| tiles.get(to).is_walkable());
        let rooms = (0..floor.rooms().len() as u32).map(RoomId);
        let mut points = rooms.flat_map(|room| lookup.spawn_points(room, 4, 0).take(30));
        assert!(points.all(|point| dry.get(tile_of(point)).is_some()), "{look} {seed}");
    }
}

#[test]
fn nothing_spawns_on_a_thing() {
    let stock = toml::from_str(include_str!("../designs/barrow.stock.toml")).unwrap();
    let floor = Design::new(Mission::new(Preset::Quest, 18..=30)).generate(7).unwrap();
    let floor = floor.stocked(&stock).unwrap();
    let (tiles, lookup) = (floor.tiles().unwrap(), floor.lookup().unwrap());
    let points = floor.things().iter().flat_map(|it| lookup.spawn_points(it.room, 2, 0).take(20));
    let points = Vec::from_iter(points.map(|point| point / tiles.tile_size() as i32));
    assert!(points.len() > 100 && points.iter().all(|&tile| tiles.thing_at(tile).is_none()));
}
