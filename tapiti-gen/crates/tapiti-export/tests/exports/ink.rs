use tapiti_gen::build::{Area, FloorBuilder, Gate, LinkDraft, RoomDraft, Rules};
use tapiti_gen::design::Design;
use tapiti_gen::export::ContactSheet;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::room::Terrain;
use tapiti_gen::{CampaignParams, Floor, Params, Role, RoomId, Vec2, generate, generate_campaign};

use crate::samples::{self, named};
use crate::tabletop::distance_to;

pub(crate) fn two_rooms(tags: &[&str]) -> (FloorBuilder, [RoomId; 2]) {
    let mut floor = Floor::builder(Rules::tiles(30, 20));
    let tagged = |room: RoomDraft| room.tags(tags.iter().copied());
    let gate = floor.room(tagged(named("gate", [1, 1], [5, 5])).role(Role::Start));
    let exit = floor.room(tagged(named("exit", [7, 1], [5, 5])).role(Role::Stairs));
    floor.link(LinkDraft::door(gate, exit, [6, 3]));
    (floor, [gate, exit])
}

#[test]
fn the_players_see_the_same_with_and_without_the_secrets() {
    for tags in [&[][..], &["cavern"]] {
        let bare = two_rooms(tags).0.build().unwrap();
        let (mut floor, [gate, exit]) = two_rooms(tags);
        let vault = named("vault", [1, 10], [11, 5]).item("gem").marker("ghost", [2, 11]);
        let vault = floor.room(vault.terrain(Terrain::PILLAR, Area::rect([9, 13], [1, 1])));
        let den = floor.room(named("den", [20, 10], [3, 3]));
        floor.link(LinkDraft::corridor(gate, vault, [[3, 6], [3, 9]]).gate(Gate::OPEN.secret()));
        floor.link(LinkDraft::corridor(vault, exit, [[9, 9], [9, 6]]).gate(Gate::OPEN.one_way()));
        floor.link(LinkDraft::corridor(vault, den, [[12, 11], [19, 11]]));
        floor.link(LinkDraft::portal(exit, den).gate(Gate::OPEN.secret()));
        let full = floor.build().unwrap();

        let players = |floor: &Floor| floor.ink().unwrap().players(true).to_string();
        assert_eq!(players(&full), players(&bare));
        assert!(!players(&full).contains("<text x=\"-8\"") && !players(&full).contains("Seed"));
        let master = full.ink().unwrap().to_string();
        for words in [
            "Vault",
            "The players can find the gem here.",
            "ghost",
            "A secret way leads to 2.",
            "one way",
        ] {
            assert!(master.contains(words), "{words}");
        }
    }
}

/// By the even-odd rule.
fn is_inside(walls: &[Vec<Vec2>], point: Vec2) -> bool {
    let edges = walls.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let crosses = |(a, b): &(&Vec2, &Vec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.lerp(**b, (point.y - a.y) / (b.y - a.y)).x
    };
    edges.filter(crosses).count() % 2 == 1
}

#[test]
fn curved_and_rough_walls_keep_a_rooms_tiles_inside() {
    for look in [LookKind::Keep, LookKind::Cavern] {
        let floor =
            Design::new(Mission::new(Preset::Cycles, 8..=10)).look(look).generate(1).unwrap();
        let (map, tiles) = (floor.battle_map().unwrap(), floor.tiles().unwrap());
        let walls: Vec<_> = map.walls().collect();
        // The start is never hidden, and the picture is the map moved by whole squares.
        let start: Vec<_> = tiles.room_tiles(floor.start()).map(|it| it.as_vec2() + 0.5).collect();
        let size = Vec2::new(tiles.width() as f32, tiles.height() as f32);
        let slack = (size - map.squares().as_vec2()).as_ivec2() + 8;
        let mut shifts = (-4..=slack.x).flat_map(|x| (-4..=slack.y).map(move |y| [x, y]));
        let fits = |[x, y]: [i32; 2]| {
            start.iter().all(|&tile| is_inside(&walls, tile - Vec2::new(x as f32, y as f32)))
        };
        assert!(shifts.any(fits), "{look}");
    }
}

#[test]
fn a_disc_of_tiles_is_a_circle_and_a_cave_has_no_door() {
    let mut floor = Floor::builder(Rules::tiles(20, 12));
    let square = (0..81).map(|i| [i % 9 - 4, i / 9 - 4]);
    let disc = square.filter(|[x, y]| x * x + y * y <= 18).map(|[x, y]| [x + 5, y + 5]);
    let tower = floor.room(RoomDraft::new(Area::tiles(disc)).role(Role::Start));
    let exit = floor.room(named("exit", [11, 4], [3, 3]).role(Role::Stairs));
    floor.link(LinkDraft::door(tower, exit, [10, 5]));
    let floor = floor.build().unwrap();
    let map = floor.battle_map().unwrap();
    let [[left, right]] = map.doors().collect::<Vec<_>>()[..] else { panic!("not one door") };
    let center = left.midpoint(right) - Vec2::new(5.0, 0.0);
    let round: Vec<_> = map.walls().flatten().filter(|point| point.x < left.x - 0.4).collect();
    assert!(round.len() >= 18 && round.iter().all(|it| (it.distance(center) - 4.5).abs() < 0.01));

    assert_eq!(two_rooms(&["cavern"]).0.build().unwrap().battle_map().unwrap().doors().count(), 0);
}

#[test]
fn a_symmetric_room_is_drawn_symmetric() {
    // Rectangles with each corner cut off in so many steps.
    for (size, cut) in
        (4..12).flat_map(|x| (4..12).flat_map(move |y| (1..4).map(move |cut| ([x, y], cut))))
    {
        let [width, height]: [i32; 2] = size;
        if 2 * cut >= width.min(height) {
            continue;
        }
        let all = (0..width).flat_map(|x| (0..height).map(move |y| [x, y]));
        let tiles = all.filter(|&[x, y]| x.min(width - 1 - x) + y.min(height - 1 - y) >= cut);
        let mut floor = Floor::builder(Rules::tiles(30, 20));
        let pod = RoomDraft::new(Area::tiles(tiles.map(|[x, y]| [x + 1, y + 1])));
        let pod = floor.room(pod.role(Role::Start));
        let exit = floor.room(named("exit", [20, 1], [3, 3]).role(Role::Stairs));
        floor.link(LinkDraft::portal(pod, exit));
        let walls: Vec<_> = floor.build().unwrap().battle_map().unwrap().walls().take(1).collect();

        let points = || walls[0].iter().copied();
        let center =
            points().reduce(Vec2::min).unwrap().midpoint(points().reduce(Vec2::max).unwrap());
        for (point, mirror) in points().flat_map(|it| [(it, [-1.0, 1.0]), (it, [1.0, -1.0])]) {
            let image = center + (point - center) * Vec2::from(mirror);
            assert!(distance_to(&walls, image) < 0.06, "{size:?} cut by {cut}");
        }
    }
}

#[test]
fn any_floor_is_drawn_and_its_names_stay_text() {
    let [tiles, polygons] = samples::both();
    let svg = tiles.ink().unwrap().title("<b>\"").to_string();
    assert!(svg.contains("Hall &lt;&amp;&gt;") && svg.contains("&lt;b&gt;&quot;"));
    assert!(!svg.contains("<b>") && !svg.contains("NaN") && svg.len() < 40_000);

    let grid = generate(&Params::default(), 7).unwrap();
    let cycles = grid.graph().cycle_count() as usize;
    assert_eq!(grid.battle_map().unwrap().walls().count(), 1 + cycles);

    let mut sheet = ContactSheet::new();
    sheet.add_ink("a & b", polygons.ink().unwrap());
    sheet.add_diagram("c", polygons.svg());
    assert_eq!(sheet.to_string().matches("</svg>").count(), 3);
    assert!(sheet.to_string().contains("a &amp; b"));

    let campaign = generate_campaign(&CampaignParams::descent(&Params::default(), 3), 7).unwrap();
    let svg = campaign.ink().unwrap().to_string();
    assert!(["Floor 2", "Lift to floor", "Holds campaign key 0"].iter().all(|it| svg.contains(it)));
}

#[test]
fn a_backdrop_is_the_same_whatever_the_gates_and_the_items() {
    let backdrop = |gate: Gate, item: &str| {
        let (mut floor, [_, exit]) = two_rooms(&[]);
        let vault = floor.room(named("vault", [13, 1], [5, 5]).item(item).marker("ghost", [14, 2]));
        floor.link(LinkDraft::door(exit, vault, [12, 3]).gate(gate));
        floor.build().unwrap().ink().unwrap().key(false).backdrop(true).to_string()
    };
    let secret = backdrop(Gate::OPEN.secret(), "gem");
    assert_eq!(secret, backdrop(Gate::OPEN.shortcut(), "rope"));
    assert!(!secret.contains("<text"));
}

#[test]
fn the_frame_says_where_the_map_is_drawn() {
    let floor = two_rooms(&[]).0.build().unwrap();
    let square = floor.tiles().unwrap().tile_size() as f32;
    for ink in [floor.ink().unwrap(), floor.ink().unwrap().key(false)] {
        // A square is 16 units of the picture.
        let [first, last] = ink.frame().map(|corner| corner / square * 16.0);
        let (svg, size) = (ink.to_string(), last - first);
        assert!(svg.contains(&format!("viewBox=\"0 0 {} {}\"", size.x, size.y)));
        assert!(svg.contains(&format!("translate({} {}) scale(0.5)", -first.x, -first.y)));
    }
}
