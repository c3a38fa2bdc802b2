use std::collections::BTreeSet;

use tapiti_gen::geom::Direction;
use tapiti_gen::{
    Alphabet, Floor, IVec2, ItemId, Params, PlaceId, Region, RoomId, Size, Style, TileKind, Tiles,
    ViewError, generate,
};

use crate::{floors, odd_gauges, styles, with_locks};

fn rooms_by_graph(floor: &Floor, held: &[ItemId]) -> BTreeSet<RoomId> {
    let mut places = BTreeSet::from([PlaceId::from(floor.start())]);
    loop {
        let before = places.len();
        for way in floor.ways() {
            let is_open =
                way.gate().items().all(|it| held.contains(&floor.item_named(it).unwrap()));
            if is_open && way.ends().iter().any(|end| places.contains(end)) {
                places.extend(way.ends());
            }
        }
        if places.len() == before {
            return places.into_iter().filter_map(PlaceId::room).collect();
        }
    }
}

/// Eight directions cut every corner. Also counts the tiles reached.
fn flood(
    floor: &Floor,
    tiles: &Tiles,
    held: &[ItemId],
    steps: Alphabet,
) -> (BTreeSet<RoomId>, usize) {
    let mut seen = vec![false; tiles.iter().len()];
    let (mut is_reached, mut count) = (vec![false; floor.rooms().len()], 0);
    let mut open = vec![tiles.position_of(floor.rooms()[floor.start().index()].center())];
    while let Some(at) = open.pop() {
        if let Some(Region::Room(room)) = tiles.get(at).region() {
            is_reached[room.index()] = true;
        }
        for to in steps.directions().iter().map(|step| at + step.step()) {
            let index = (to.y * tiles.width() as i32 + to.x) as usize;
            if tiles.get(to).is_open_to(held) && !std::mem::replace(&mut seen[index], true) {
                open.push(to);
                count += 1;
            }
        }
    }
    (
        (0..is_reached.len() as u32).map(RoomId).filter(|room| is_reached[room.index()]).collect(),
        count,
    )
}

/// Plays the floor, picking up one item at a time.
fn assert_faithful(floor: &Floor, tiles: &Tiles) {
    let name = format!("seed {}, {:?}, {tiles:?}", floor.seed(), floor.params().unwrap().corridors);
    let mut held = Vec::new();
    loop {
        let rooms = rooms_by_graph(floor, &held);
        let (by_four, count) = flood(floor, tiles, &held, Alphabet::Four);
        assert_eq!(by_four, rooms, "{name}");
        assert_eq!(flood(floor, tiles, &held, Alphabet::Eight).0, rooms, "{name}");
        match floor.items().find(|(item, room)| rooms.contains(room) && !held.contains(item)) {
            Some((item, _)) => held.push(item),
            None => {
                assert_eq!(count, tiles.iter().filter(|it| it.1.is_walkable()).count(), "{name}");
                break;
            }
        }
    }
    assert!(held.len() >= 4, "{name} has no locks to test");
    assert_touch_only_where_joined(floor, tiles, &name);
}

/// Reaching the same rooms would not show a leak between two that no lock parts.
fn assert_touch_only_where_joined(floor: &Floor, tiles: &Tiles, name: &str) {
    let (doorways, mut opened) = (floor.doorways(), BTreeSet::new());
    let ends = |corridor: tapiti_gen::CorridorId| floor.corridors()[corridor.index()].ends();
    for (at, tile) in tiles.iter() {
        let around = Direction::ALL.map(|step| tiles.get(at + step.step()));
        let Some(region) = tile.region() else {
            let is_wall = around.iter().any(|it| it.is_walkable());
            assert_eq!(tile.kind() == TileKind::Wall, is_wall, "{name} at {at}");
            continue;
        };
        for other in around.iter().filter_map(|it| it.region()).filter(|&it| it != region) {
            match (region, other) {
                (Region::Corridor(corridor), Region::Room(room)) => {
                    let doorway = &doorways[tile.doorway().expect(name).index()];
                    assert_eq!((doorway.room(), doorway.corridor()), (room, corridor), "{name}");
                    assert_eq!((tile.kind(), tile.lock()), (TileKind::Door, doorway.lock()));
                    opened.insert(tile.doorway());
                }
                (Region::Corridor(a), Region::Corridor(b)) => assert!(
                    ends(a).iter().any(|end| end.room().is_none() && ends(b).contains(end)),
                    "{name} at {at}"
                ),
                (Region::Room(_), _) => assert!(other.room().is_none(), "{name} at {at}"),
            }
        }
    }
    assert_eq!(opened.len(), doorways.len(), "{name}");
}

fn sweep(seeds: u64) {
    for params in styles() {
        floors(&params, 0..seeds).for_each(|it| assert_faithful(&it, &it.tiles_of(16).unwrap()));
    }
}

#[test]
fn walking_the_tiles_reaches_what_the_graph_does_at_every_stage() {
    sweep(25);
}

#[test]
#[ignore = "a slow sweep"]
fn walking_the_tiles_of_a_thousand_seeds() {
    sweep(1000);
}

#[test]
#[ignore = "a slow sweep"]
fn sixteen_pixels_suit_every_preset() {
    for (&size, &style) in Size::ALL.iter().flat_map(|a| Style::ALL.iter().map(move |b| (a, b))) {
        for floor in floors(&Params::new(size, style), 0..5000) {
            assert!(floor.tiles_of(16).is_ok(), "{size} {style} {}", floor.seed());
        }
    }
}

#[test]
fn any_size_is_faithful_or_names_one_that_is() {
    let (mut made, mut refused) = (0, 0);
    for params in styles().into_iter().chain(odd_gauges()) {
        let floor = generate(&params, 1).unwrap();
        let chosen = floor.tiles().unwrap();
        // Smaller tiles are too many to flood in a quick test.
        if chosen.tile_size() >= 4 {
            assert_faithful(&floor, &chosen);
        }
        for size in [0, 7, 11, 13, 17, 19, 22, 24, 27, 32, 40, 64, 1000, u32::MAX] {
            match floor.tiles_of(size) {
                Ok(tiles) => {
                    assert_faithful(&floor, &tiles);
                    made += 1;
                }
                Err(ViewError::TileSize { works, .. }) => {
                    assert_eq!(works, chosen.tile_size());
                    refused += 1;
                }
                Err(error) => panic!("{error}"),
            }
        }
    }
    assert!(made > 10 && refused > 40, "{made} made, {refused} refused");
}

#[test]
fn snapped_tiles_are_exact() {
    let mut wide = with_locks(Params::default());
    wide.scaffold.snap = Some(16);
    wide.shapes.weights.l = 1.0;
    wide.routes.weights.t = 5.0;
    let mut narrow = wide.clone();
    narrow.scaffold.snap = Some(32);
    narrow.routes.weights.t = 0.0;
    for params in [wide, narrow, with_locks(Params::roguelike(80, 50))] {
        for floor in floors(&params, 0..6) {
            let tiles = floor.tiles().unwrap();
            assert_eq!(Some(tiles.tile_size()), params.scaffold.snap);
            assert_faithful(&floor, &tiles);
            let rooms = floor.rooms().iter().map(|room| room.outline());
            let outlines: Vec<_> =
                rooms.chain(floor.corridors().iter().map(|it| it.outline())).collect();
            for (at, tile) in tiles.iter() {
                let middle = tiles.center_of(at).as_ivec2();
                assert_eq!(tile.is_walkable(), outlines.iter().any(|it| it.contains(middle)));
            }
        }
    }
}

#[test]
fn a_roguelike_map_has_its_size_doors_of_one_tile_and_a_wall_all_round() {
    for width in (20..200).step_by(7).chain([80, 400, 1001]) {
        for height in [16, 21, 24, 25, 43, 50, 97] {
            let floor = generate(&Params::roguelike(width, height), width.into()).unwrap();
            let tiles = floor.tiles().unwrap();
            assert_eq!((tiles.width(), tiles.height(), tiles.tile_size()), (width, height, 16));
            let doors = tiles.iter().filter(|(_, tile)| tile.kind() == TileKind::Door);
            assert_eq!(doors.count(), floor.doorways().len());
            let last = IVec2::new(width as i32, height as i32) - 1;
            let is_inside = |at: IVec2| at.min_element() > 0 && at.cmplt(last).all();
            assert!(tiles.iter().all(|(at, tile)| !tile.is_walkable() || is_inside(at)));
        }
    }
}

#[test]
fn the_text_shows_every_tile_and_item() {
    for floor in floors(&with_locks(Params::roguelike(80, 50)), 0..10) {
        let tiles = floor.tiles().unwrap();
        let text = tiles.to_string();
        let lines: Vec<_> = text.lines().map(str::as_bytes).collect();
        assert_eq!(lines.len(), 50);
        for (at, tile) in tiles.iter() {
            let allowed = match (tile.kind(), tile.lock().is_empty()) {
                (TileKind::Rock, _) => " ",
                (TileKind::Wall, _) => "#",
                (TileKind::Floor, _) => ".<>abs*",
                (TileKind::Door, true) => "+",
                (TileKind::Door, _) => "ABS=",
            };
            let sign = lines[at.y as usize].get(at.x as usize).unwrap_or(&b' ');
            assert!(allowed.as_bytes().contains(sign), "{at} in\n{text}");
        }
        assert!("<>abs*".chars().all(|sign| text.matches(sign).count() == 1), "{text}");
    }
}

#[test]
fn everything_outside_is_rock() {
    let tiles = generate(&Params::default(), 0).unwrap().tiles().unwrap();
    for far in [IVec2::MIN, IVec2::MAX, IVec2::NEG_X, IVec2::new(tiles.width() as i32, 9)] {
        assert_eq!(tiles.get(far).kind(), TileKind::Rock);
        assert_eq!(tiles.at(tiles.center_of(far)).kind(), TileKind::Rock);
    }
    assert_eq!(tiles.at([f32::NAN, f32::INFINITY]).kind(), TileKind::Rock);
    assert!(tiles.iter().all(|(at, tile)| tiles.at(tiles.center_of(at)) == tile));
}

#[test]
fn too_many_tiles_are_refused() {
    let floor = generate(&Params::default().with_grid(40, 40), 0).unwrap();
    let error = floor.tiles_of(1).unwrap_err();
    assert!(matches!(error, ViewError::TooManyTiles { size: 1, .. }), "{error}");
}

#[test]
fn the_fingerprint_sees_tiles_and_locks() {
    let floor = generate(&Params::default(), 0).unwrap();
    let locked = generate(&with_locks(Params::default()), 0).unwrap();
    let all = [floor.tiles(), floor.tiles_of(16), floor.tiles_of(8), locked.tiles()];
    let prints = all.map(|tiles| tiles.unwrap().fingerprint());
    assert_eq!(prints[0], prints[1]);
    assert_eq!(BTreeSet::from(prints).len(), 3);
}
