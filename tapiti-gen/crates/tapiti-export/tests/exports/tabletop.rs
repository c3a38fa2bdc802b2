use tapiti_gen::build::{Area, Gate, LinkDraft, Rules};
use tapiti_gen::design::Design;
use tapiti_gen::export::BattleMap;
use tapiti_gen::geom::Gauge;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::room::Terrain;
use tapiti_gen::{Floor, Role, Vec2};

use crate::ink::two_rooms;
use crate::samples::named;

/// From a point to the nearest edge of some rings.
pub(crate) fn distance_to(rings: &[Vec<Vec2>], point: Vec2) -> f32 {
    let edges = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let distances = edges.map(|(&from, &to)| {
        let share = (point - from).dot(to - from) / from.distance_squared(to);
        point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
    });
    distances.fold(f32::MAX, f32::min)
}

/// How many rings the floor has in a picture. Its path is the second, after the rock's.
fn islands(svg: &str) -> usize {
    svg.lines().filter(|line| line.starts_with("<defs>")).nth(1).unwrap().matches('z').count()
}

/// A vault with a pillar, four tiles south of the start, and perhaps a corridor to it.
fn with_vault(corridor: Option<Gate>) -> Floor {
    let (mut floor, [gate, _]) = two_rooms(&[]);
    let vault = named("vault", [1, 10], [5, 5]).item("gem");
    let vault = floor.room(vault.terrain(Terrain::PILLAR, Area::rect([4, 13], [1, 1])));
    floor.link(match corridor {
        Some(rule) => LinkDraft::corridor(gate, vault, [[3, 6], [3, 9]]).gate(rule),
        None => LinkDraft::portal(gate, vault).gate(Gate::OPEN.secret()),
    });
    floor.build().unwrap()
}

#[test]
fn a_secret_passage_is_there_behind_doors_that_look_like_wall() {
    let [open, secret] = [Gate::OPEN, Gate::OPEN.secret()].map(Some).map(with_vault);
    let (open, map) = (open.battle_map().unwrap(), secret.battle_map().unwrap());
    assert!(map.walls().eq(open.walls()) && map.walls().count() == 1);

    // The picture starts two squares before the floor's top left.
    let flush = [[5.0, 8.0, 6.0, 8.0], [5.0, 12.0, 6.0, 12.0]];
    let doors = map.secret_doors().map(|[a, b]| [a.min(b), a.max(b)]);
    assert_eq!(Vec::from_iter(doors.map(|[a, b]| [a.x, a.y, b.x, b.y])), flush);
    assert_eq!(map.doors().count(), 3);

    // The floor is drawn as three islands, with no door but the plain one.
    let svg = map.svg(70).to_string();
    assert_eq!(islands(&svg), 3);
    assert_eq!(svg.matches(")rotate(").count(), 1);
    assert!(!svg.contains("<text"));
}

#[test]
fn a_secret_door_between_polygons_is_drawn_as_wall() {
    let mut floor = Floor::builder(Rules::routes(500, 300, Gauge::new(32, 16).unwrap()));
    let gate = floor.room(named("gate", [32, 32], [192, 192]).role(Role::Start));
    let exit = floor.room(named("exit", [240, 32], [192, 192]).role(Role::Stairs));
    floor.link(LinkDraft::door(gate, exit, [232, 128]).gate(Gate::OPEN.secret()));
    let floor = floor.build().unwrap();
    let map = floor.battle_map().unwrap();
    assert_eq!((map.walls().count(), map.secret_doors().count()), (1, 2));
    assert_eq!(islands(&map.svg(70).to_string()), 3);
}

#[test]
fn a_secret_portal_has_no_sign() {
    let floor = with_vault(None);
    let map = floor.battle_map().unwrap();
    assert!(map.walls().count() == 2 && !map.svg(70).to_string().contains("<text"));
}

#[test]
fn the_players_map_ends_at_the_secret_door() {
    let (full, bare) = (with_vault(Some(Gate::OPEN.secret())), two_rooms(&[]).0.build().unwrap());
    let [full, bare] = [&full, &bare].map(|floor| floor.battle_map().unwrap().players(true));
    assert!(full.walls().eq(bare.walls()) && full.doors().eq(bare.doors()));
    assert!(full.pillars().count() == 0 && full.svg(70).to_string() == bare.svg(70).to_string());
}

#[test]
fn a_pillar_stops_sight() {
    let pillars: Vec<_> = with_vault(Some(Gate::OPEN)).battle_map().unwrap().pillars().collect();
    assert_eq!(pillars.len(), 1);
    assert!(pillars[0].iter().all(|it| (it.distance(Vec2::new(6.5, 15.5)) - 0.33).abs() < 0.01));
}

#[test]
fn a_large_floor_keeps_within_the_limit_and_its_doors_meet_its_walls() {
    for (look, rooms) in [(LookKind::Cavern, 60), (LookKind::Keep, 100)] {
        let design = Design::new(Mission::new(Preset::Quest, rooms..=rooms)).look(look);
        let floor = design.generate(3).unwrap();
        let map = floor.battle_map().unwrap();
        let walls: Vec<_> = map.walls().collect();
        let segments = map.walls().chain(map.pillars()).flatten().count() + map.doors().count();
        assert!(segments == map.segments() && segments <= BattleMap::MOST_SEGMENTS, "{segments}");
        assert!(map.secret_doors().count() > 0 && map.doors().all(|[a, b]| a.distance(b) > 0.6));
        let gap = map.doors().flatten().map(|post| distance_to(&walls, post)).fold(0.0, f32::max);
        assert!(gap < 0.001, "{look}: {gap}");
    }
}
