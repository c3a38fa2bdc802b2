//! Walking on tiles, against the level's own states.

use std::collections::BTreeSet;

use tapiti_gen::graph::EdgeId;
use tapiti_gen::progression::{ItemKind, Level, State};
use tapiti_gen::{Direction, Floor, IVec2, Params, Region, Size, Style, generate};

use crate::samples;

/// Every state of a level that play reaches in a room.
fn states_of_level(level: &Level) -> BTreeSet<State> {
    let mut seen = BTreeSet::from([State::new(level)]);
    let mut open = vec![State::new(level)];
    while let Some(state) = open.pop() {
        let mut after = Vec::new();
        for (edge, _) in level.graph().neighbors(state.place()) {
            let mut next = state.clone();
            after.extend(next.cross(level, edge).is_ok().then_some(next));
        }
        for lever in level.items_at(state.place()) {
            let mut next = state.clone();
            after.extend(next.flip(level, lever).is_ok().then_some(next));
        }
        open.extend(after.into_iter().filter(|next| seen.insert(next.clone())));
    }
    seen.into_iter().filter(|state| level.graph().is_room(state.place())).collect()
}

/// The same, by steps in eight directions.
fn states_on_tiles(floor: &Floor, level: &Level) -> BTreeSet<State> {
    let tiles = floor.tiles().unwrap();
    let first = (tiles.start().to_array(), State::new(level));
    let (mut seen, mut open, mut in_rooms) =
        (BTreeSet::from([first.clone()]), vec![first], BTreeSet::new());
    while let Some((here, state)) = open.pop() {
        let from = IVec2::from(here);
        if let Some(Region::Room(room)) = tiles.get(from).region() {
            assert_eq!(state.place(), room.into(), "at {from}");
            in_rooms.insert(state.clone());
        }
        let mut after = Vec::new();
        for to in
            Direction::ALL.map(|it| from + it.step()).into_iter().chain(tiles.through_portal(from))
        {
            let mut next = state.clone();
            let is_taken = tiles.step(level, &mut next, from, to).is_some();
            assert_eq!(is_taken, tiles.can_step(level, &state, from, to));
            after.extend(is_taken.then_some((to.to_array(), next)));
        }
        for lever in tiles
            .items()
            .iter()
            .filter(|it| it.tile == from && floor.item_kind(it.item) == ItemKind::Toggle)
        {
            let mut next = state.clone();
            next.flip(level, lever.item).unwrap();
            after.push((here, next));
        }
        open.extend(after.into_iter().filter(|next| seen.insert(next.clone())));
    }
    in_rooms
}

#[test]
fn a_walker_reaches_exactly_the_states_of_the_level() {
    let mut params = Params::new(Size::Small, Style::Rich);
    params.progression.keys = 2;
    for floor in
        samples::both().into_iter().chain((0..3).map(|seed| generate(&params, seed).unwrap()))
    {
        let level = floor.level();
        assert_eq!(states_on_tiles(&floor, &level), states_of_level(&level));
    }
}

#[test]
fn a_lock_admits_whom_the_level_does() {
    for floor in samples::both() {
        let (level, locks) = (floor.level(), floor.locks());
        assert!(!locks.is_empty() && floor.params().is_none());
        let state = State::new(&level);
        let held: Vec<_> = level.items().filter(|&item| state.has(item)).collect();
        for (link, lock) in locks {
            let edges = (0..).map(EdgeId).zip(floor.ways()).filter(|(_, way)| way.link() == link);
            for from in lock.ways()[0].ends() {
                let vertex = floor.vertex(from).unwrap();
                let can_cross =
                    edges.clone().any(|(it, _)| state.can_cross_from(&level, it, vertex));
                assert_eq!(lock.admits(from, &held), can_cross, "{lock} from {from}");
            }
        }
    }
}

#[test]
fn every_pickup_is_among_the_items() {
    let floor = samples::keep().build().unwrap();
    let kinds: Vec<_> = floor.items().map(|(item, _)| floor.item_kind(item)).collect();
    assert_eq!(kinds.len(), floor.tiles().unwrap().items().len());
    assert!(kinds.contains(&ItemKind::Toggle));
}

#[test]
fn distances_go_through_portals_and_heed_the_steps_allowed() {
    let floor = samples::keep().build().unwrap();
    let (tiles, level) = (floor.tiles().unwrap(), floor.level());
    let open = tiles.distances_from(tiles.start());
    assert_eq!(open.get([7, 3]), Some(6));
    let [near, far] = tiles.portals()[0];
    assert_eq!(open.get(far), open.get(near).map(|steps| steps + 1));
    assert!(tiles.iter().all(|(at, tile)| tile.is_walkable() == open.get(at).is_some()));

    let state = State::new(&level);
    let now = tiles.distances([tiles.start()], |from, to| tiles.can_step(&level, &state, from, to));
    assert_eq!((now.get([7, 3]), now.get(near)), (Some(6), None));
}
