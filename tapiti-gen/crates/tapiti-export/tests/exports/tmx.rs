use std::collections::BTreeSet;

use serde_json::Value;
use tapiti_gen::progression::named::Need;
use tapiti_gen::stock::{Data, Thing};
use tapiti_gen::{
    CampaignParams, Direction, Entrance, Params, Size, Style, generate, generate_campaign,
    parse_seed,
};
use tapiti_gen::{CampaignPart, CampaignPlan, CarriedItem};
use tiled::PropertyValue::{BoolValue, IntValue, StringValue};

use crate::{collision, layer, load, objects, samples};

#[test]
fn the_tiled_crate_finds_each_wall_by_its_mask_and_collides_where_the_floor_does() {
    let [of_tiles, of_polygons] = samples::both();
    for floor in [of_tiles, of_polygons, generate(&Params::roguelike(60, 30), 7).unwrap()] {
        let (map, tiles) = (load(&floor.tiled_export(None).unwrap()), floor.tiles().unwrap());
        let dungeon = layer(&map, "dungeon").as_tile_layer().unwrap();
        let wang = &map.tilesets()[1].wang_sets[0].wang_tiles;
        for (at, tile) in tiles.iter() {
            let ground = dungeon.get_tile(at.x, at.y).unwrap();
            if let Some(colors) = wang.get(&ground.id()) {
                let bits: u8 = (0..8).map(|bit| colors.wang_id.0[bit] << bit).sum();
                assert_eq!(bits, tiles.wall_mask(at).bits());
            }
            let [collides, _] = collision(&map, at);
            assert_eq!(collides, !tile.is_walkable() || tiles.furniture_at(at).is_some(), "{at}");
        }
    }
}

#[test]
fn gates_tags_markers_and_portals_are_objects() {
    let mut floor = samples::keep();
    floor.entrance(Entrance { tile: [3, 0].into(), facing: Direction::North });
    let map = load(&floor.build().unwrap().tiled_export(None).unwrap());
    let entrance = &objects(&map, "things", "entrance")[0];
    assert_eq!((entrance.x, entrance.y), (56.0, 8.0));
    let text = |text: &str| StringValue(text.into());
    let hall = &objects(&map, "objects", "room")[1];
    assert_eq!((&*hall.name, &hall.properties["tags"]), ("hall <&>", &text("dark")));
    assert_eq!(hall.properties["godot_node_type"], text("area"));
    let gates = objects(&map, "things", "gate");
    let iron =
        gates.iter().find(|gate| gate.properties.get("tags") == Some(&text("iron"))).unwrap();
    assert_eq!((iron.x, iron.y, &iron.properties["spends"]), (256.0, 48.0, &text("key")));
    assert_eq!(gates.len(), 6);
    let torch = &objects(&map, "things", "marker")[0];
    assert_eq!((&*torch.name, torch.x, torch.y), ("torch", 136.0, 40.0));
    assert_eq!(objects(&map, "things", "portal").len(), 2);
    assert_eq!(objects(&map, "objects", "item").len(), 4);
}

#[test]
fn importers_are_told_what_each_object_is_and_that_only_what_blocks_is_solid() {
    let (floor, [gate, _]) = crate::ink::two_rooms(&[]);
    let (mut stocked, mut urn) = (floor.build().unwrap(), Thing::new("urn", gate, [1, 2]));
    urn.blocks = true;
    stocked.set_things(vec![urn, Thing::new("bat", gate, [2, 2])]).unwrap();
    let rich = generate(&Params::new(Size::Medium, Style::Rich), u64::MAX).unwrap();

    let mut solid = BTreeSet::new();
    for floor in [stocked, samples::keep().build().unwrap(), rich] {
        let map = load(&floor.tiled().unwrap());
        let StringValue(seed) = &map.properties["seed_hex"] else { panic!("no text") };
        assert!(seed.starts_with("0x") && parse_seed(seed) == Ok(floor.seed()));
        for object in map.layers().filter_map(|it| it.as_object_layer()).flat_map(|it| it.objects())
        {
            let is_trigger = object.properties.get("unity:IsTrigger") == Some(&BoolValue(true));
            let is_point = matches!(object.shape, tiled::ObjectShape::Point(..));
            assert_eq!(object.properties.contains_key("godot_node_type"), is_trigger && !is_point);
            if !is_trigger {
                solid.insert(object.name.split(' ').next().unwrap().to_string());
            }
            if ["door", "gate", "portal"].contains(&&*object.user_type) {
                assert_eq!(object.name, format!("{} {}", object.user_type, object.id()));
            }
        }
    }
    assert_eq!(Vec::from_iter(solid), ["furniture", "urn"]);
}

#[test]
fn the_json_has_the_layers_and_the_tiles_of_the_tmx() {
    let floor = samples::polygons().build().unwrap();
    let export = floor.tiled_export(None).unwrap();
    let json: Value = serde_json::from_str(&export.json().to_string()).unwrap();
    let tmx = load(&export);
    let names = ["tiles", "dungeon", "features", "objects", "things"];
    assert!(json["layers"].as_array().unwrap().iter().map(|it| &it["name"]).eq(&names));
    assert!(tmx.layers().map(|it| it.name.clone()).eq(names));
    let dungeon = layer(&tmx, "dungeon").as_tile_layer().unwrap();
    for (number, index) in json["layers"][1]["data"].as_array().unwrap().iter().zip(0..) {
        let tile = dungeon.get_tile(index % tmx.width as i32, index / tmx.width as i32).unwrap();
        assert_eq!(*number, tile.id() + 6);
    }
}

#[test]
fn the_items_and_the_stairs_of_a_grid_floor_have_a_tile_each() {
    let mut params = Params::default();
    (params.progression.keys, params.progression.switches) = (2, 2);
    for seed in 10..20 {
        let map = load(&generate(&params, seed).unwrap().tiled_export(None).unwrap());
        let points =
            ["start", "stairs", "item"].into_iter().flat_map(|it| objects(&map, "objects", it));
        let tiles: BTreeSet<_> =
            points.map(|it| [it.x, it.y].map(|at| at as u32 / map.tile_width)).collect();
        assert_eq!(tiles.len(), 6, "seed {seed}");
    }
}

#[test]
fn a_campaign_has_both_ends_of_each_link() {
    let campaign =
        generate_campaign(&CampaignParams::descent(&Params::roguelike(60, 30), 3), 7).unwrap();
    let maps: Vec<_> = campaign.tiled_exports(None).map(|map| load(&map.unwrap())).collect();
    assert_eq!(maps[2].properties["floor"], IntValue(2));
    let count = |class| maps.iter().map(|map| objects(map, "things", class).len()).sum::<usize>();
    assert_eq!(["stairs_down", "stairs_up", "lift", "campaign_key"].map(count), [2, 2, 2, 1]);
}

#[test]
fn stairs_tell_a_choice_of_items_from_a_list() {
    let both = ["lamp", "torch"];
    for (need, words) in
        [(Need::all(both), "lamp, torch"), (Need::any(both), "any of [lamp, torch]")]
    {
        let plan = CampaignPlan::default()
            .part(CampaignPart::new("hall", Params::roguelike(60, 30)))
            .part(CampaignPart::new("pit", Params::roguelike(60, 30)).requires(need))
            .item(CarriedItem::new("lamp", "hall"))
            .item(CarriedItem::new("torch", "hall"));
        let map = load(&plan.generate(7).unwrap().tiled_exports(None).next().unwrap().unwrap());
        let stairs = objects(&map, "things", "stairs_down");
        assert_eq!(stairs[0].properties["requires"], StringValue(words.into()));
    }
}

#[test]
fn a_thing_is_a_square_with_its_data_as_properties() {
    let (floor, [gate, _]) = crate::ink::two_rooms(&[]);
    let (mut floor, mut ogre) = (floor.build().unwrap(), Thing::new("ogre <1>", gate, [1, 2]));
    let drops = Data::List(vec!["club".into()]);
    ogre.data =
        Some(Data::from_iter([("hp", 30.into()), ("room", "den".into()), ("drops", drops)]));
    ogre.size = 2;
    floor.set_things(vec![ogre]).unwrap();

    let map = load(&floor.tiled().unwrap());
    let [ogre] = &objects(&map, "things", "thing")[..] else { panic!("not one thing") };
    assert_eq!((&*ogre.name, ogre.x, ogre.y), ("ogre <1>", 16.0, 32.0));
    assert_eq!(ogre.shape, tiled::ObjectShape::Rect { width: 32.0, height: 32.0 });
    let values = ["hp", "room", "data.room", "drops.0"].map(|name| ogre.properties[name].clone());
    assert_eq!(
        values,
        [IntValue(30), IntValue(0), StringValue("den".into()), StringValue("club".into())]
    );
}
