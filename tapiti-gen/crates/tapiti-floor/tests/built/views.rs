//! Every view takes a floor that was built, and the views for tile games take any floor.

use std::collections::BTreeSet;

use tapiti_gen::tiles::WallMask;
use tapiti_gen::{Direction, IVec2, Params, Size, Style, TileKind, ViewError, generate};

use crate::samples;

#[test]
fn the_maps() {
    let maps = samples::both().map(|floor| {
        let tiles = floor.tiles().unwrap();
        format!("{tiles}{:016x} {:016x}\n", floor.fingerprint(), tiles.fingerprint())
    });
    insta::assert_snapshot!(maps.join("\n"));
}

#[test]
fn walls_triangles_and_lookups_cover_the_same_ground() {
    for floor in samples::both() {
        let (mesh, lookup) = (floor.mesh().unwrap(), floor.lookup().unwrap());
        let mut doubled = 0;
        for ([a, b, c], region) in mesh.iter() {
            doubled += (b - a).perp_dot(c - a);
            assert_eq!(lookup.region_at((a + b + c).as_vec2() / 3.0), Some(region));
        }
        let area: f64 = floor.islands().unwrap().iter().map(|walls| walls.area()).sum();
        assert_eq!(f64::from(doubled), 2.0 * area);
        for (id, room) in floor.numbered_rooms() {
            let mut points = lookup.spawn_points(id, 4, 0).take(20);
            assert!(points.all(|at| room.terrain_at(at).is_none_or(|it| it.is_walkable())));
        }
    }
    let [keep, polygons] = samples::both();
    assert!(matches!(keep.walls(), Err(ViewError::Islands { count: 2, .. })));
    assert_eq!(polygons.walls().unwrap().holes().len(), 0);
}

#[test]
fn finer_tiles_divide_a_floor_of_tiles() {
    let floor = samples::keep().build().unwrap();
    let (whole, halves) = (floor.tiles().unwrap(), floor.tiles_of(8).unwrap());
    assert!(halves.iter().all(|(at, tile)| tile.region() == whole.get(at / 2).region()));
    assert!(matches!(floor.tiles_of(12), Err(ViewError::TileSize { works: 16, .. })));
}

#[test]
fn a_corridor_of_tiles_has_its_centre_line_and_its_doorways() {
    let floor = samples::keep().build().unwrap();
    let [hall, den] = ["hall <&>", "den"].map(|name| floor.room_named(name).unwrap());
    let doorway = floor.doorway_between(den, hall).unwrap();
    assert_eq!(doorway.segment(), [[21, 5], [21, 3]].map(|it| IVec2::from(it) * 16));
    assert_eq!((doorway.normal(), doorway.holds_gate()), (Direction::West, false));
    let path =
        |id: usize| floor.corridors()[id].path().iter().map(|it| it.to_array()).collect::<Vec<_>>();
    assert_eq!(path(doorway.corridor().index()), [[256, 64], [336, 64]]);
    assert_eq!(path(2), [[112, 280], [56, 280], [56, 96]]);
}

#[test]
fn the_picture_names_each_kind_of_gate_and_keeps_names_as_text() {
    let floor = samples::keep().build().unwrap();
    let svg = floor.svg().to_string();
    for label in [
        "one way",
        "shortcut",
        "secret",
        "some of these keys",
        "open while off",
        "portal 0",
        "lever and lock",
    ] {
        assert!(svg.contains(label), "{label}");
    }
    assert!(floor.to_dot().contains("spends key"));
    assert!(floor.tiled().unwrap().json().to_string().contains("hall <&>"));

    let tall = generate(&Params::default().with_grid(2, 100), 1).unwrap().svg().to_string();
    let height = tall.split("height=\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(height.parse::<u32>().unwrap() < 32_767);
}

#[test]
fn the_scene() {
    let mut scene =
        serde_json::to_value(samples::keep().build().unwrap().scene().unwrap()).unwrap();
    let pieces = scene.as_object_mut().unwrap().remove("wall_pieces").unwrap();
    assert_eq!(pieces[0][0], WallMask::from_bits(!0b1000).piece());
    let members = scene.as_object().unwrap().iter().map(|(name, value)| match value.as_array() {
        Some(list) if !value[0].is_number() => {
            list.iter().map(|it| format!("{name}: {it}\n")).collect()
        }
        _ => format!("{name}: {value}\n"),
    });
    insta::assert_snapshot!(members.collect::<String>());
}

#[test]
fn things_and_free_tiles_never_share_a_tile_and_furniture_cuts_nothing_off() {
    let mut rich = Params::new(Size::Medium, Style::Rich);
    rich.content.furniture_density = 6.0;
    let mut furniture = 0;
    for (mut params, seeds) in [(Params::roguelike(80, 50), 0..40), (rich, 0..10)] {
        params.progression.keys = 2;
        for floor in seeds.map(|seed| generate(&params, seed).unwrap()).chain(samples::both()) {
            let tiles = floor.tiles().unwrap();
            let mut taken = vec![tiles.start(), tiles.stairs()];
            taken.extend(tiles.items().iter().map(|it| it.tile).chain(tiles.portals().concat()));
            taken.extend(floor.numbered_rooms().flat_map(|(id, _)| tiles.free_tiles(id, 0)));
            assert!(
                taken.iter().all(|&at| tiles.get(at).kind() == TileKind::Floor
                    && tiles.furniture_at(at).is_none())
            );
            assert_eq!(BTreeSet::from_iter(taken.iter().map(IVec2::to_array)).len(), taken.len());

            let steps = tiles.distances_from(tiles.start());
            for (at, _) in tiles.iter().filter(|(_, tile)| tile.is_walkable()) {
                assert_ne!(steps.get(at).is_some(), tiles.furniture_at(at).is_some(), "{at}");
                furniture += usize::from(tiles.furniture_at(at).is_some());
            }
        }
    }
    assert!(furniture > 1000, "{furniture}");
}

#[test]
fn masks_number_the_47_pieces_and_the_16() {
    let masks: BTreeSet<_> = (0..=255).map(WallMask::from_bits).collect();
    assert!(masks.iter().eq(&WallMask::ALL));
    assert!(masks.iter().map(|mask| mask.piece()).eq(0..47));

    let tiles = samples::keep().build().unwrap().tiles().unwrap();
    let (north, east, south, west) = (1, 2, 4, 8);
    let (corner, top, tee) =
        (tiles.wall_mask([0, 0]), tiles.wall_mask([3, 0]), tiles.wall_mask([6, 0]));
    assert_eq!((corner.sides(), corner.lines()), (15, east + south));
    assert_eq!((top.sides(), top.lines()), (north + east + west, east + west));
    assert_eq!(tee.lines(), east + south + west);
}

#[test]
fn a_secret_passage_is_hidden_from_both_rooms() {
    use tapiti_gen::build::{Area, Gate, LinkDraft, RoomDraft, Rules};

    let mut floor = tapiti_gen::Floor::builder(Rules::tiles(12, 3));
    let [west, east] = [(1, tapiti_gen::Role::Start), (8, tapiti_gen::Role::Stairs)]
        .map(|(x, role)| floor.room(RoomDraft::new(Area::rect([x, 1], [3, 1])).role(role)));
    floor.link(LinkDraft::corridor(west, east, [[4, 1], [7, 1]]).gate(Gate::OPEN.secret()));
    let floor = floor.build().unwrap();

    let (tiles, door) = (floor.tiles().unwrap(), &floor.scene().unwrap().doors[0]);
    assert_eq!(tiles.to_string().lines().nth(1), Some("#.<.?..?.>.#"));
    assert_eq!((door.tiles[0].x, door.hidden_tiles[0].x), (4, 7));
    assert!(tiles.get([7, 1]).is_secret() && floor.doorways().iter().all(|it| it.is_secret()));
}
