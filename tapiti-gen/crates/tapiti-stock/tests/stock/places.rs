//! Where things stand.

use tapiti_gen::build::Area;
use tapiti_gen::look::LookKind;
use tapiti_gen::room::Terrain;
use tapiti_gen::stock::{Kind, Rule, Stock, Thing};
use tapiti_gen::{Direction, IVec2, Params, RoomId, Size, Style, generate};

use crate::{quest, room, stocked_hall, two_rooms, warren};

fn one_kind(kind: Kind, seed: u64, rule: Rule) -> Vec<Thing> {
    let hall = room(1, "hall").item("gem").marker("niche", [12, 6]);
    let hall = hall.terrain(Terrain::DAIS, Area::rect([17, 2], [2, 1]));
    let hall = hall.terrain(Terrain::WALL, Area::rect([13, 1], [1, 2]));
    stocked_hall(hall, seed, Stock::builder().thing("it", kind), rule).things().into()
}

#[test]
fn each_word_gives_just_its_tiles() {
    let words = ["anywhere", "wall", "Corner", "open", "hidden", "by-item", "dais", "niche"];
    let maps = words.map(|word| {
        let things = one_kind(Kind::new(), 0, Rule::budget("r", "it", 99, 99).at([word]));
        let sign = |tile: IVec2| match things.iter().find(|it| it.tile == tile) {
            Some(thing) => ['>', 'v', '<', '^'][thing.facing as usize / 2],
            None => '.',
        };
        (1..8)
            .map(|y| String::from_iter((11..20).map(|x| sign(IVec2::new(x, y)))))
            .collect::<Vec<_>>()
    });
    let rows = (0..7).map(|y| maps.each_ref().map(|map| &*map[y]).join(" "));
    let heading = words.map(|word| format!("{word:9}")).join(" ");
    insta::assert_snapshot!([heading].into_iter().chain(rows).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_group_stands_together_and_shrinks_to_fit() {
    for seed in 0..20 {
        let pack = one_kind(Kind::new().group(4..=4), seed, Rule::count("r", "it", 1..=1));
        assert!(
            pack.len() == 4 && pack.iter().all(|it| it.tile.chebyshev_distance(pack[0].tile) <= 2)
        );
        let rule = Rule::count("r", "it", 1..=1).at(["dais"]);
        assert_eq!(one_kind(Kind::new().group(2..=6), seed, rule).len(), 2);
    }
}

#[test]
fn a_mirrored_pair_flanks_the_line_of_the_door() {
    for seed in 0..20 {
        let kind = Kind::new().group(2..=4).mirrored().blocks();
        let things = one_kind(kind, seed, Rule::count("r", "it", 1..=1).at(["wall"]));
        for pair in things.chunks(2) {
            assert_eq!(pair[1].tile, IVec2::new(pair[0].tile.x, 8 - pair[0].tile.y));
        }
    }
}

#[test]
fn what_is_hostile_keeps_out_of_sight_of_the_start() {
    let floor = stocked_hall(
        room(1, "hall"),
        0,
        Stock::builder().thing("it", Kind::new().hostile()),
        Rule::budget("r", "it", 99, 99),
    );
    let tiles = floor.tiles().unwrap();
    let free = tiles.free_tiles(floor.stairs(), 0);
    assert!(floor.things().iter().all(|it| !tiles.sees(tiles.start(), it.tile, |_| false)));
    assert!(!free.is_empty() && free.iter().all(|&it| tiles.sees(tiles.start(), it, |_| false)));
}

#[test]
fn rooms_that_are_packed_with_blocks_keep_every_way() {
    let stock = warren().rule(Rule::budget("jam", "props", 999, 999)).build().unwrap();
    let grid = generate(&Params::new(Size::Small, Style::Rich), 1).unwrap();
    for floor in LookKind::ALL.iter().map(|&look| quest(look, 2)).chain([grid]) {
        let floor = floor.stocked(&stock).unwrap();
        let tiles = floor.tiles().unwrap();
        let steps = tiles.distances_from(tiles.start());
        for (at, tile) in tiles.iter().filter(|(_, tile)| tile.is_walkable()) {
            assert_eq!(steps.get(at).is_none(), tiles.is_obstructed(at), "{at}: {tile:?}");
        }
        assert!(floor.things().iter().filter(|it| it.blocks).count() > 5 * floor.rooms().len());
        assert_eq!(floor.validate(), []);
    }
}

#[test]
fn the_validator_finds_things_that_stand_badly() {
    let mut floor = two_rooms(room(1, "hall")).0.build().unwrap();
    let mut block = Thing::new("crate", RoomId(1), [11, 4]);
    (block.blocks, block.facing) = (true, Direction::East);
    let rat = |tile: [i32; 2]| Thing::new("rat", RoomId(0), tile);
    floor.set_things(vec![block, rat([2, 2]), rat([2, 2]), rat([5, 4]), rat([12, 2])]).unwrap();
    assert_eq!(
        Vec::from_iter(floor.validate().iter().map(ToString::to_string)),
        [
            r#"things: "crate" at [11, 4] cuts a way"#,
            r#"things: "rat" at [2, 2] is not on free floor of its room"#,
            r#"things: "rat" at [5, 4] is not on free floor of its room"#,
            r#"things: "rat" at [12, 2] is not on free floor of its room"#,
        ]
    );
    assert!(floor.set_things(vec![Thing::new("rat", RoomId(2), [2, 2])]).is_err());
}
