//! Locks, roles, leaves and furniture.

use tapiti_gen::Style::{self, Plain, Rich};
use tapiti_gen::progression::{Budget, State};
use tapiti_gen::{
    Floor, JunctionId, Objective, Params, PlaceId, Role, RoomId, ShapeClass, Size, generate,
};

use crate::{floors, preset, total, walls};

fn with_role(role: Role) -> impl Fn(&Floor) -> usize {
    move |floor| {
        floor.rooms_with(role).filter(|room| !floor.rooms()[room.index()].is_leaf()).count()
    }
}

fn leaves(floor: &Floor) -> impl Iterator<Item = &tapiti_gen::Room> {
    floor.rooms().iter().filter(|room| room.is_leaf())
}

/// The roles along the main path, from the start to the stairs.
fn roles_on_the_way(floor: &Floor) -> Vec<Role> {
    let path = floor.graph().path_by_hops(floor.start().0, floor.stairs().0).unwrap();
    let rooms = path.vertices().iter().filter_map(|&at| floor.place(at).and_then(PlaceId::room));
    rooms.map(|room| floor.rooms()[room.index()].role()).collect()
}

#[test]
fn roles_furniture_pacing_and_locks_within_min_hops_move_no_wall() {
    for &style in Style::ALL {
        let bare = preset(Size::Large, style, |it| {
            (it.content.pacing, it.content.furniture) = (false, false);
        });
        let mut full = bare.clone();
        (full.content.pacing, full.content.furniture, full.content.furniture_density) =
            (true, true, 3.0);
        (full.content.ambushes, full.content.traps, full.content.prizes) = (11, 0, 9);
        full.content.leaf_roles = vec![Role::Rest];
        (full.progression.keys, full.progression.switches) = (3, 1);
        full.progression.objectives = vec![Objective::Boss, Objective::Prize];
        for (bare, full) in floors(&bare, 40).iter().zip(&floors(&full, 40)) {
            assert_eq!(walls(bare), walls(full), "{style} {}", bare.seed());
            assert_ne!(bare.fingerprint(), full.fingerprint());
        }
    }
}

#[test]
fn every_item_is_picked_up_on_the_way_to_the_stairs() {
    let params = preset(Size::Huge, Rich, |it| {
        (it.progression.keys, it.progression.switches) = (8, 8);
        it.progression.objectives = vec![Objective::Prize, Objective::Boss];
    });
    for floor in floors(&params, 10) {
        let level = floor.level();
        let (mut player, mut found) = (State::new(&level), Vec::new());
        for step in level.walkthrough(Budget::default()).unwrap().unwrap() {
            found.extend(player.play(&level, step).unwrap());
        }
        assert!(player.has_finished(&level));
        assert_eq!(player.inventory().count(), 18);
        let keys: Vec<_> =
            (0..8).map(|key| floor.item_named(&format!("key {key}")).unwrap()).collect();
        assert!(found.into_iter().filter(|item| keys.contains(item)).is_sorted());
    }
}

#[test]
fn a_key_seldom_lies_beside_its_lock() {
    let beside = |floor: &Floor| {
        let doorways = floor.doorways();
        let is_beside = |&(item, room): &_| {
            doorways.iter().any(|it| it.room() == room && it.lock().items().eq([item]))
        };
        floor.items().filter(is_beside).count()
    };
    let of_60 = total(Plain, |it| it.progression.keys = 3, beside);
    assert!(of_60 <= 2, "{of_60}");
}

#[test]
fn an_id_from_another_floor_names_nothing() {
    let floor = generate(&Params::new(Size::Large, Rich), 0).unwrap();
    let past = RoomId(floor.rooms().len() as u32);
    assert_eq!((floor.room(past), floor.vertex(past)), (None, None));
    assert_eq!(floor.place(floor.vertex(JunctionId(0)).unwrap()), Some(JunctionId(0).into()));
}

#[test]
fn a_boss_objective_lies_in_the_boss_room_and_locks_every_door_of_the_stairs() {
    let params = preset(Size::Large, Plain, |it| {
        it.topology.min_exit_routes = 2;
        it.progression.objectives = vec![Objective::Boss];
    });
    for floor in floors(&params, 20) {
        let boss = floor.item_named("objective boss").unwrap();
        assert!(floor.items().eq(floor.rooms_with(Role::Boss).map(|room| (boss, room))));
        for way in floor.ways() {
            assert_eq!(
                way.gate().items().eq(["objective boss"]),
                way.ends().contains(&floor.stairs().into())
            );
        }
    }
}

#[test]
fn a_lock_stands_in_the_doorway_nearest_the_start() {
    for floor in floors(&preset(Size::Large, Rich, |it| it.progression.keys = 4), 20) {
        let (hops, doorways) =
            (floor.graph().hops_from(floor.start().0).unwrap(), floor.doorways());
        for doors in doorways.chunk_by(|a, b| a.corridor() == b.corridor()) {
            let nearest = doors.iter().min_by_key(|door| hops[door.room().index()]).unwrap();
            let lock = floor.locks().remove(&nearest.corridor().into()).unwrap_or_default();
            assert_eq!(*nearest.lock(), lock);
            assert!(doors.iter().all(|door| door == nearest || door.lock().is_empty()));
        }
    }
}

#[test]
fn pacing_builds_up_to_a_rest_and_a_boss() {
    let (mut early, mut late) = (0, 0);
    for floor in floors(
        &preset(Size::Large, Plain, |it| (it.content.pacing, it.content.ambushes) = (true, 3)),
        20,
    ) {
        let roles = roles_on_the_way(&floor);
        assert!(
            roles.ends_with(&[Role::Ambush, Role::Rest, Role::Boss, Role::Stairs]),
            "{roles:?}"
        );
        let (first, second) = roles[..roles.len() - 2].split_at(roles.len() / 2 - 1);
        early += first.iter().filter(|&&it| it == Role::Ambush).count();
        late += second.iter().filter(|&&it| it == Role::Ambush).count();
    }
    assert!(late > 2 * early, "{early} then {late}");
    assert_eq!(
        total(Plain, |_| {}, |floor| with_role(Role::Boss)(floor) + with_role(Role::Rest)(floor)),
        0
    );
}

#[test]
fn roles_come_in_the_numbers_asked_for() {
    let params = preset(Size::Large, Rich, |it| {
        (it.content.ambushes, it.content.traps, it.content.prizes) = (7, 3, 4);
    });
    for floor in floors(&params, 20) {
        let (report, roles) = (floor.report(), [Role::Ambush, Role::Trap, Role::Prize]);
        assert_eq!(roles.map(|role| with_role(role)(&floor)), [7, 3, 4]);
        assert_eq!(
            [report.ambushes(), report.traps(), report.prizes()].map(|it| it.delivered()),
            [7, 3, 4]
        );
        assert!(!roles_on_the_way(&floor).iter().any(|it| matches!(it, Role::Trap | Role::Prize)));
    }
}

#[test]
fn prizes_prefer_dead_ends() {
    let in_dead_ends = |role| {
        let count = |floor: &Floor| {
            floor.rooms_with(role).filter(|room| floor.graph().degree(room.0) == Ok(1)).count()
        };
        total(
            Plain,
            |it| (it.content.leaves, it.content.traps, it.content.prizes) = (0, 2, 2),
            count,
        )
    };
    assert!(in_dead_ends(Role::Prize) > 3 * in_dead_ends(Role::Trap));
}

#[test]
fn leaves_are_dead_ends_of_the_shapes_and_roles_asked_for() {
    assert_eq!(total(Plain, |it| it.content.leaves = 0, |floor| leaves(floor).count()), 0);
    let params = preset(Size::Large, Plain, |it| {
        (it.content.leaves, it.content.leaf_shapes, it.content.leaf_roles) =
            (6, vec![ShapeClass::Disc], vec![Role::Rest]);
    });
    for floor in floors(&params, 20) {
        assert_eq!(leaves(&floor).count(), 6);
        for (room, degree) in floor.rooms().iter().zip(floor.graph().degrees()) {
            assert_eq!(
                room.is_leaf(),
                (room.class().unwrap(), room.role(), degree) == (ShapeClass::Disc, Role::Rest, 1)
            );
        }
    }
}

#[test]
fn furniture_follows_its_switch_and_its_density() {
    let pieces = |floor: &Floor| floor.rooms().iter().map(|room| room.furniture().len()).sum();
    assert_eq!(total(Rich, |it| it.content.furniture = false, pieces), 0);
    let [sparse, dense] =
        [0.3, 1.2].map(|to| total(Rich, |it| it.content.furniture_density = to, pieces));
    assert!(sparse > 0 && dense > 3 * sparse, "{sparse} {dense}");
}

#[test]
fn a_games_stream_depends_on_the_seed_and_the_key_alone() {
    let draw =
        |params: &Params, seed, key| generate(params, seed).unwrap().stream(key).below(u32::MAX);
    let (plain, rich) = (Params::default(), Params::new(Size::Small, Rich));
    assert_eq!(draw(&plain, 7, 1), draw(&rich, 7, 1));
    assert_ne!(draw(&plain, 7, 1), draw(&plain, 7, 2));
    assert_ne!(draw(&plain, 7, 1), draw(&plain, 8, 1));
}
