//! Each entry of a legend and each option of a set, as a file has it.

use std::collections::BTreeMap;

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind, LinkBy, Pickup};
use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::{Scene, SceneRoom};
use tapiti_gen::{Floor, IVec2, Role, notes};

/// A room with its rows between bars.
fn room(name: &str, fields: &str, rows: &str) -> String {
    let map = rows.replace('|', "\n");
    format!("[[rooms]]\nname = '{name}'\n{fields}\nmap = '''\n{map}\n'''\n")
}

fn plain() -> String {
    room("plain", "", "#######|#.....#|#.....#|#.....#|#.....#|#######")
}

fn set(text: &str) -> RoomSet {
    toml::from_str(text).unwrap()
}

/// From `a` through `b`, which is the room tagged `it`, to `c`.
fn row() -> Blueprint {
    let mut flow = Blueprint::new("a", "c");
    flow.chain(["a", "b", "c"]).place("b").room("it");
    flow
}

fn scenes(design: &Design) -> impl Iterator<Item = Scene> {
    (0..12).map(|seed| design.generate(seed).unwrap().scene().unwrap())
}

fn named<'a>(scene: &'a Scene, name: &str) -> &'a SceneRoom {
    scene.rooms.iter().find(|room| room.name == name).unwrap()
}

/// The tiles of the doorway from `b` to another place, on the map of a room that faces one way.
fn doorway(scene: &Scene, to: &str) -> Vec<[i32; 2]> {
    let origin = named(scene, "b").template.as_ref().unwrap().origin;
    let doorway = scene.doorways.iter().find(|it| it.room == "b" && it.to == to).unwrap();
    doorway.tiles.iter().map(|&tile| (tile - origin).into()).collect()
}

fn with_it(flow: Blueprint, fields: &str, rows: &str) -> Design {
    let fields = format!("tags = 'it'\nturn = false\nmirror = false\n{fields}");
    Design::new(flow).rooms(set(&(plain() + &room("it", &fields, rows))))
}

#[test]
fn a_throne_room_is_entered_by_its_in_site() {
    let legend = "tags = 'boss'\nlegend = { v = { door = 'in' }, T = 'throne' }";
    let rooms = set(&(plain() + &room("throne", legend, "#+###+#|#..T..#|+.....+|###v###")));
    let design = Design::new(Mission::new(Preset::Quest, 12..=24)).rooms(rooms);
    for seed in 0..60 {
        let scene = design.generate(seed).unwrap().scene().unwrap();
        let boss = scene.rooms.iter().find(|room| room.role == Role::Boss).unwrap();
        let ways = scene.doorways.iter().filter(|it| it.room == boss.name);
        let way_in = ways.min_by_key(|it| named(&scene, &it.to).difficulty).unwrap();
        assert_eq!(way_in.tiles[0] - way_in.facing.step() * 2, scene.markers[0].tile);
        assert_eq!(boss.unused_sites.len(), 3);
    }
}

#[test]
fn a_site_of_a_kind_serves_only_its_links_and_has_its_width() {
    let mut flow = row();
    flow.door("b", "c").tag("grand");
    flow.wing("b", ["d"]).role(Role::Prize);
    let legend = "legend = { G = { door = 'grand', width = 3 }, p = { door = 'prize' }, x = { door = 'boss' } }";
    for scene in scenes(&with_it(flow, legend, "##GGG##|p.....x|#.....#|###+###")) {
        assert_eq!(doorway(&scene, "c"), [[2, 0], [3, 0], [4, 0]]);
        assert_eq!([doorway(&scene, "d"), doorway(&scene, "a")], [[[0, 1]], [[3, 3]]]);
    }
}

#[test]
fn a_short_row_of_sites_is_a_narrow_door() {
    let it = room("it", "tags = 'it'", "##++##|#....#|#....+|#....#|######");
    for scene in scenes(&Design::new(row()).rooms(set(&format!("door_width = 2\n{}{it}", plain()))))
    {
        let mut widths = ["a", "c"].map(|to| doorway(&scene, to).len());
        widths.sort();
        assert_eq!(widths, [1, 2]);
    }
}

#[test]
fn doors_go_through_thick_walls_and_keep_off_fixtures() {
    let marked = with_it(row(), "", "###+###|###+###|##...+#|##...##|#######|#######");
    for scene in scenes(&marked) {
        let mut doors = ["a", "c"].map(|to| doorway(&scene, to)[0]);
        doors.sort();
        assert_eq!(doors, [[3, 0], [6, 2]]);
    }
    let bare = with_it(row(), "", "#######|#######|##...##|##...##|#######|#######");
    assert_eq!(scenes(&bare).count(), 12);
    let shelves =
        with_it(row(), "legend = { s = { marker = 'shelf' } }", "#####|#sss#|#...#|#sss#|#####");
    assert!(scenes(&shelves).all(|it| ["a", "c"].iter().all(|to| doorway(&it, to)[0][1] == 2)));
}

#[test]
fn other_signs_an_added_wall_and_inner_doors() {
    let legend = "enclose = true\nlegend = { x = { as = '#' }, '#' = { as = '.' }, '.' = { terrain = 'dais' } }";
    for scene in scenes(&with_it(row(), legend, "##x##|#.+##|##x##")) {
        let IVec2 { x, y } = named(&scene, "b").template.as_ref().unwrap().origin;
        assert_eq!(&scene.tiles[y as usize + 2][x as usize + 1..][..5], "..+..");
        let kinds = scene.terrain.iter().map(|it| (&*it.name, it.blocks_sight, it.tiles.len()));
        assert_eq!(Vec::from_iter(kinds), [("dais", false, 1), ("door", true, 1)]);
    }
}

#[test]
fn things_go_where_the_map_holds_them() {
    let legend = "legend = { S = { holds = 'start' }, E = { holds = 'stairs' }, K = { holds = 'item' }, s = 'S', e = 'E', k = 'K' }";
    let mut flow = Blueprint::new("a", "b");
    flow.chain(["a", "b"]).item("key", ItemKind::Key, "a");
    let rooms = set(&room("den", legend, "#######|#S...E#|#s...e#|#..kK.#|#######"));
    for scene in scenes(&Design::new(flow).rooms(rooms)) {
        for (tile, beside) in [(scene.start, "S"), (scene.stairs, "E"), (scene.items[0].tile, "K")]
        {
            assert!(
                scene
                    .markers
                    .iter()
                    .any(|it| it.name == beside && it.tile.distance_squared(tile) == 1)
            );
        }
    }
}

#[test]
fn sealed_and_diagonal_floor_is_a_pocket() {
    let rows = "#########|#.......#|#.###.#.#|#.#C##.##|#.###.#.#|#.......#|#########";
    for scene in scenes(&with_it(row(), "pockets = true\nlegend = { C = 'chest' }", rows)) {
        let room = named(&scene, "b");
        let origin = room.template.as_ref().unwrap().origin;
        assert_eq!(room.pockets, [origin + IVec2::new(3, 3), origin + IVec2::new(6, 3)]);
        assert_eq!(scene.markers[0].tile, room.pockets[0]);
    }
    let floor = with_it(row(), "pockets = true", &rows.replace('C', ".")).generate(0).unwrap();
    let tiles = floor.tiles().unwrap();
    let open = tiles.iter().filter(|(_, tile)| tile.is_walkable()).count() as u32 - 2;
    assert_eq!(floor.walls().unwrap().area(), f64::from(open * tiles.tile_size().pow(2)));
}

#[test]
fn each_copy_has_its_own_draw_and_none_cuts_the_room() {
    let legend = "legend = { '?' = { one_of = ['o', 'o', '.'], each = true }, w = { one_of = ['~', '.'] }, '~' = { terrain = 'shallow_water' } }";
    let mut counts = Vec::new();
    for scene in scenes(&with_it(row(), legend, "#######|#w.?..#|+..?..+|#w.?..#|#######")) {
        let count =
            |name| scene.terrain.iter().filter(|it| it.name == name).map(|it| it.tiles.len()).sum();
        counts.push([count("obstacle"), count("shallow_water")]);
    }
    assert!(
        counts.iter().all(|&[rocks, water]: &[usize; 2]| rocks < 3 && water != 1),
        "{counts:?}"
    );
    assert!(counts.contains(&[2, 0]) && counts.contains(&[2, 2]), "{counts:?}");
}

#[test]
fn what_lies_beyond_terrain_needs_its_item() {
    let (legend, rows) =
        ("legend = { '~' = { terrain = 'chasm' } }", "#+######|#..~~..#|+..~~..+|########");
    let mut flow = row();
    let unused = with_it(flow.clone(), legend, rows);
    assert!(unused.generate(0).unwrap_err().to_string().contains("add it to `crosses`"));
    assert!(notes::on_design(&unused)[0].to_string().contains("no item crosses the \"chasm\""));

    flow.item("rope", ItemKind::Key, "a").crosses("rope", "chasm");
    flow.item("gem", ItemKind::Key, Pickup::new("b").requires("rope"));
    flow.door("b", "c").gate(Gate::OPEN.requires("rope"));
    for scene in scenes(&with_it(flow, legend, rows)) {
        let origin = named(&scene, "b").template.as_ref().unwrap().origin;
        assert!(doorway(&scene, "c") == [[7, 2]] && doorway(&scene, "a")[0][0] < 2);
        assert!(scene.items[1].tile.x - origin.x > 4 && scene.doors[1].tiles.len() == 2);
    }
}

#[test]
fn rooms_that_repeat_apart_are_all_used_and_never_joined_to_a_copy() {
    let rooms = (4..10).map(|width| {
        let (wall, floor) = ("#".repeat(width + 2), format!("#{}#", ".".repeat(width)));
        room(&format!("w{width}"), "", &[&*wall, &floor, &floor, &floor, &wall].join("|"))
    });
    let rooms = set(&format!("repeat = 'apart'\n{}", String::from_iter(rooms)));
    for scene in scenes(&Design::new(Mission::new(Preset::Quest, 18..=30)).rooms(rooms)) {
        let of = |name: &str| &named(&scene, name).template.as_ref().unwrap().name;
        assert!(scene.doors.iter().all(|it| of(&it.door.from) != of(&it.door.to)));
        let mut uses = BTreeMap::<_, u32>::new();
        scene.rooms.iter().for_each(|room| *uses.entry(of(&room.name)).or_default() += 1);
        assert!(uses.len() == 6 && uses.values().all(|&it| it >= 2), "{uses:?}");
    }
}

#[test]
fn a_mission_takes_another_flow_only_where_the_rooms_cannot_house_its_first() {
    let porch = room("porch", "tags = 'start'", "##+##|#...#|#...#|##+##");
    let mission = Mission::new(Preset::Quest, 14..=20);
    let design =
        Design::new(mission.clone()).rooms(set(&(plain() + &porch))).links(LinkBy::Corridor);
    let mut others = 0;
    for seed in 0..30 {
        let (first, scene) =
            (mission.blueprint(seed).unwrap(), design.generate(seed).unwrap().scene().unwrap());
        let is_housed =
            first.doors.iter().filter(|it| [&it.from, &it.to].contains(&&first.start)).count() <= 2;
        let ends = first.doors.iter().map(|it| (&it.from, &it.to));
        assert_eq!(ends.eq(scene.level.doors.iter().map(|it| (&it.from, &it.to))), is_housed);
        others += u32::from(!is_housed);
    }
    assert!(others > 0);
}

#[test]
fn a_marker_that_is_named_as_terrain_gets_a_note() {
    let design = with_it(row(), "legend = { w = 'chasm' }", "#####|#.w.#|#...#|#####");
    assert!(notes::on_design(&design)[0].to_string().contains("{ terrain = \"chasm\" }"));
}

#[test]
fn a_bad_set_lists_all_its_faults() {
    let rooms = [
        room("open", "", "....|...."),
        room("sealed", "", "#######|#..#.##|#..##.#|#######"),
        room(
            "strange",
            "legend = { l = { terrain = 'lava' }, n = { one_of = ['+'] } }",
            "#####|#xln#|#####",
        ),
        room("wide", "legend = { G = { door = 'grand', width = 3 } }", "#GG##|#...#|#####"),
        room(
            "moat",
            "legend = { S = { holds = 'start' }, '~' = { terrain = 'chasm' } }",
            "######|+..~S#|######",
        ),
    ];
    insta::assert_snapshot!(toml::from_str::<RoomSet>(&rooms.concat()).unwrap_err().message());
    let two = toml::from_str::<RoomSet>(&room(
        "two",
        "legend = { x = { as = '#', holds = 'item' } }",
        "x",
    ));
    assert!(two.unwrap_err().message().contains("a sign has one of"));
}

#[test]
fn every_entry_is_stored_with_the_floor() {
    let floor = Design::new(Mission::new(Preset::Raid, 8..=8))
        .rooms(set(&crate::play::rooms("pockets = true\nenclose = true", "...")))
        .generate(1)
        .unwrap();
    assert_eq!(
        serde_json::from_str::<Floor>(&serde_json::to_string(&floor).unwrap()).unwrap(),
        floor
    );
    assert_eq!(
        postcard::from_bytes::<Floor>(&postcard::to_allocvec(&floor).unwrap()).unwrap(),
        floor
    );
}
