//! Rooms as artists really save them: each loads, and comes out as Tiled shows it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, Holds, Meaning, RoomSet, Template};
use tapiti_gen::scene::Data;
use tapiti_gen::{Floor, IVec2, TileKind};
use tiled::PropertyValue::{BoolValue, StringValue};

use crate::{collision, layer, load, objects};

/// Its tiles are floor, wall, door, an obstacle and a prop.
const TILESET: &str = r#"<tileset firstgid="1" name="keep" tilewidth="8" tileheight="8" tilecount="5" columns="5">
<image source="keep.png" width="40" height="8"/>
<tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="2" type="door"/><tile id="3" type="obstacle"/></tileset>"#;

/// A layer of six tiles by five, with a digit for each.
fn tiles(attributes: &str, digits: &str) -> String {
    let numbers = Vec::from_iter(digits.matches(char::is_numeric)).join(",");
    format!(
        r#"<layer {attributes} width="6" height="5"><data encoding="csv">{numbers}</data></layer>"#
    )
}

fn shell() -> String {
    tiles(r#"name="shell""#, "222222 211112 211112 211112 222222")
}

fn prop(attributes: &str, tile: u32) -> String {
    tiles(attributes, &format!("000000 0{tile}0000 000000 000000 000000"))
}

fn save(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("saved").join(name);
    fs::create_dir_all(path.with_file_name("")).unwrap();
    fs::write(&path, text).unwrap();
    path
}

fn map(name: &str, tileset: &str, body: &str) -> PathBuf {
    let head = r#"<map version="1.10" orientation="orthogonal" width="6" height="5" tilewidth="8" tileheight="8">"#;
    save(&format!("{name}.tmx"), &format!("{head}{tileset}{body}</map>"))
}

fn room(name: &str, body: &str) -> Template {
    Template::from_tiled(map(name, TILESET, body)).unwrap()
}

fn floor(files: &[PathBuf], seed: u64) -> Floor {
    let mut flow = Blueprint::new("a", "f");
    flow.chain(["a", "b", "c", "d", "e", "f"]);
    Design::new(flow).rooms(RoomSet::from_tiled(files).unwrap()).generate(seed).unwrap()
}

const PLAIN: &str = "######\n#....#\n#....#\n#....#\n######";

#[test]
fn what_tiled_opens_loads() {
    let uncounted = TILESET.replace(r#" tilecount="5" columns="5""#, "");
    assert_eq!(Template::from_tiled(map("uncounted", &uncounted, &shell())).unwrap().map, PLAIN);

    let elements =
        "222222211112211112211112222222".chars().map(|it| format!(" <tile gid=\"{it}\"/>\n"));
    let xml = format!(
        r#"<layer name="all" width="6" height="5"><data>{}</data></layer>"#,
        String::from_iter(elements)
    );
    assert_eq!(room("elements", &xml).map, PLAIN);

    let walls = tiles(r#"name="stone""#, "555555 500005 500005 500005 555555");
    let floor = tiles(r#"name="moss""#, "000000 011110 011110 011110 000000");
    assert_eq!(
        room("grouped", &format!(r#"{floor}<group name="Walls">{walls}</group>"#)).map,
        PLAIN
    );

    assert_eq!(room("draft", &(shell() + &prop(r#"name="old" visible="0""#, 4))).map, PLAIN);
    assert!(
        room("hidden", &(shell() + &prop(r#"name="obstacles" visible="0""#, 5))).map.contains('o')
    );

    let thick =
        map("thick", TILESET, &tiles(r#"name="all""#, "223222 223222 211113 211112 222222"));
    assert!(self::floor(&[thick], 0).scene().unwrap().rooms.iter().any(|it| it.runs.len() == 3));
}

#[test]
fn a_tileset_in_a_file_of_its_own_is_as_good_as_one_within() {
    let apart =
        TILESET.replace(r#"firstgid="1" "#, "").replace(r#" tilecount="5" columns="5""#, "");
    save("sets/keep.tsx", &apart);
    let (link, body) =
        (r#"<tileset firstgid="1" source="sets/keep.tsx"/>"#, shell() + &prop(r#"name="urns""#, 4));
    let within = map("within", &TILESET.replace("keep.png", "sets/keep.png"), &body);
    let files = [map("linked", link, &body), map("linked too", link, &body)];
    let [within, linked] = [&within, &files[0]].map(|file| Template::from_tiled(file).unwrap());
    assert!(linked.map.contains("#o...#") && (linked.map, linked.art) == (within.map, within.art));

    // Both rooms share it, and its picture is found from its own folder.
    let mut export = floor(&files, 0).tiled().unwrap();
    export.set_folder(files[0].with_file_name("")).unwrap();
    let map = load(&export);
    let [_, _, keep] = map.tilesets() else { panic!("not one tileset of the artist's") };
    assert_eq!(keep.image.as_ref().unwrap().source, Path::new("sets/keep.png"));
    assert!(export.tmx().to_string().contains(r#"tilecount="5" columns="5""#));

    let lost = self::map("lost", &link.replace("keep", "gone"), &body);
    let error = Template::from_tiled(lost).unwrap_err().to_string();
    assert!(error.contains("cannot read") && error.contains("gone.tsx"), "{error}");
}

#[test]
fn what_cannot_be_walked_collides_and_an_artists_shape_is_not_doubled() {
    let round = r#"type="obstacle"><objectgroup><object id="1" width="8" height="8"><ellipse/></object></objectgroup></tile>"#;
    let shaped = TILESET.replace(r#"type="obstacle"/>"#, round);
    let pit = r#"<objectgroup name="pits"><object id="1" class="chasm" x="32" y="24" width="8" height="8"/></objectgroup>"#;
    for (tileset, layer, has_own) in [
        (TILESET, r#"name="obstacles""#, false),
        (&shaped, r#"name="obstacles""#, true),
        (&shaped, r#"name="obstacles" visible="0""#, false),
    ] {
        let floor = floor(&[map("solid", tileset, &(shell() + &prop(layer, 4) + pit))], 1);
        let (map, tiles) = (load(&floor.tiled().unwrap()), floor.tiles().unwrap());
        let urns = self::layer(&map, "obstacles").as_tile_layer().unwrap();
        for (at, tile) in tiles.iter().filter(|(_, tile)| tile.kind() != TileKind::Rock) {
            let is_shaped = has_own && urns.get_tile(at.x, at.y).is_some();
            let blocks = !tile.is_walkable();
            assert_eq!(collision(&map, at), [blocks, blocks && !is_shaped], "{at}");
        }
    }
}

#[test]
fn a_shape_that_stands_for_tiles_is_no_solid_body_across_a_door() {
    let shapes = r#"<objectgroup name="walls"><object id="1" x="0" y="0" width="48" height="8"/>
 <object id="2" class="floor" x="8" y="8" width="8" height="8"><properties><property name="godot_node_type" value="navigation"/></properties></object>
 <object id="3" class="crate" x="16" y="16" width="8" height="8"/></objectgroup>"#;
    let map = load(&floor(&[map("bodies", TILESET, &(shell() + shapes))], 0).tiled().unwrap());
    let [wall, ground, own] = ["", "floor", "crate"].map(|it| objects(&map, "walls", it)[0]);
    assert_eq!(wall.properties["unity:IsTrigger"], BoolValue(true));
    assert_eq!(ground.properties["godot_node_type"], StringValue("navigation".into()));
    assert!(own.properties.is_empty());
}

#[test]
fn shapes_say_what_tiles_do() {
    let shapes = r#"<objectgroup name="floor"><object id="1" x="0" y="0" width="48" height="40"/></objectgroup>
<objectgroup name="walls"><object id="2" x="0" y="0" width="48" height="3"/>
 <object id="3" x="8" y="0" width="40" height="8" rotation="90"/>
 <object id="4" x="0" y="32"><polygon points="0,0 40,0 40,-32 48,-32 48,8 0,8"/></object></objectgroup>
<objectgroup name="more"><object id="5" class="obstacle" x="8" y="8" width="8" height="8"><ellipse/></object>
 <object id="6" class="door" x="24" y="0" width="8" height="8"/>
 <object id="7" class="door" x="16" y="32" width="8" height="8"><properties><property name="kind" value="in"/></properties></object>
 <object id="8" class="terrain" name="lava" x="32" y="8" width="8" height="16"><properties><property name="crossed_with" value="boots"/></properties></object>
 <object id="9" class="holds" name="start" x="20" y="20"><point/></object>
 <object id="10" class="one_of" name="rubble, floor" x="8" y="24" width="8" height="8"/></objectgroup>"#;
    let set = RoomSet::from_tiled([map("shapes", TILESET, shapes)]).unwrap();
    let room = &set.rooms()[0];
    assert_eq!(room.map, "###+##\n#o..A#\n#.B.A#\n#D...#\n##E###");
    assert_eq!(room.legend[&'B'], Meaning::Holds(Holds::Start));
    assert_eq!(room.legend[&'D'], Meaning::OneOf { signs: vec!['C', '.'], each: false });
    assert_eq!(room.legend[&'E'], Meaning::Door { kind: Some("in".into()), width: None });
    assert_eq!((set.options().terrain[0].crossed_with(), room.markers.len()), (Some("boots"), 0));
}

#[test]
fn every_named_object_is_a_marker_and_properties_reach_the_scene() {
    let body = r#"<properties><property name="song" value="harp"/><property name="turn" value="false"/><property name="mirror" value="false"/></properties>
<objectgroup name="life" offsetx="8"><object id="1" name="bat" x="2" y="10"><point/></object>
 <object id="2" name="moth" x="6" y="14"><point/></object><object id="3" name="lamp" x="12" y="4"><point/></object>
 <object id="4" name="trap" x="8" y="16" width="8" height="8"/><object id="5" name="urn" gid="5" x="24" y="32" width="8" height="8"/></objectgroup>"#;
    let scene = floor(&[map("marked", TILESET, &(shell() + body))], 0).scene().unwrap();
    let (room, origin) = (&scene.rooms[0], scene.rooms[0].template.as_ref().unwrap().origin);
    let markers = scene.markers.iter().filter(|it| it.room == room.name);
    let markers = BTreeSet::from_iter(markers.map(|it| (&*it.name, (it.tile - origin).to_array())));
    let drawn =
        [("bat", [1, 1]), ("moth", [1, 1]), ("lamp", [2, 0]), ("trap", [2, 2]), ("urn", [4, 3])];
    assert_eq!(markers, drawn.into());
    assert_eq!(room.properties, [("song".into(), Data::Text("harp".into()))].into());
}

#[test]
fn an_unused_site_is_wall_though_floor_lies_under_it() {
    let ground = tiles(r#"name="ground""#, "221222 211112 111111 211112 221222");
    let doors = tiles(r#"name="props""#, "003000 000000 300003 000000 003000");
    let floor = floor(&[map("holes", TILESET, &(ground + &doors))], 1);
    let (map, scene) = (load(&floor.tiled_export(None).unwrap()), floor.scene().unwrap());
    let sites = Vec::from_iter(scene.rooms.iter().flat_map(|room| &room.unused_sites));
    let ground = layer(&map, "ground").as_tile_layer().unwrap();
    assert_eq!(sites.len(), 14);
    assert!(sites.iter().all(|it| ground.get_tile(it.x, it.y).unwrap().id() == 1));
}

#[test]
fn layers_and_tilesets_that_differ_stay_apart_under_names_of_their_own() {
    let other = TILESET
        .replace("keep.png\"", "other.png\" trans=\"ff00ff\"")
        .replace("columns", "tilerendersize=\"grid\" columns");
    let files = [
        map("shown", TILESET, &(shell() + &prop(r#"name="objects""#, 5))),
        map("unshown", &other, &(prop(r#"name="objects" visible="0""#, 5) + &shell())),
    ];
    let floor = floor(&files, 2);
    let export = floor.tiled_export(None).unwrap();
    let map = load(&export);
    assert_eq!(
        BTreeSet::from_iter(map.layers().map(|it| it.name.clone())).len(),
        map.layers().len()
    );
    assert_eq!(BTreeSet::from_iter(map.tilesets().iter().map(|it| &it.name)).len(), 4);
    let props = map.layers().filter(|it| it.name.starts_with("objects "));
    assert_eq!(BTreeSet::from_iter(props.map(|it| it.visible)).len(), 2);
    let tmx = export.tmx().to_string();
    assert!(tmx.contains(r#"trans="ff00ff""#) && tmx.contains(r#"tilerendersize="grid""#));
}

#[test]
fn offsets_turn_and_props_keep_their_order_and_their_templates_paths() {
    save(
        "parts/urn.tx",
        r#"<template><object class="urn" width="8" height="8"><properties><property name="loot" type="file" value="coins.json"/><property name="glaze" propertytype="Glaze" value="blue"/></properties></object></template>"#,
    );
    let things = r#"<objectgroup name="things in it"><object id="1" name="front" template="parts/urn.tx" x="16" y="20"/>
<object id="2" name="back" template="parts/urn.tx" x="16" y="16"/></objectgroup>"#;
    let files =
        [map("offset", TILESET, &(shell() + &prop(r#"name="decor" offsetx="3""#, 5) + things))];
    let floor = floor(&files, 3);
    let mut export = floor.tiled_export(None).unwrap();
    let map = load(&export);
    let names =
        Vec::from_iter(objects(&map, "things in it", "urn").into_iter().map(|it| it.name.clone()));
    assert_eq!(names[..2], ["back", "front"]);

    let decor = Vec::from_iter(map.layers().filter(|it| it.name.starts_with("decor")));
    assert!(decor.len() > 1);
    for layer in decor {
        let tiles = floor.tiles().unwrap();
        let stamps =
            tiles.iter().filter_map(|(at, _)| layer.as_tile_layer().unwrap().get_tile(at.x, at.y));
        for stamp in stamps {
            let east = if stamp.flip_d { IVec2::Y } else { IVec2::X };
            let east =
                east * IVec2::from([stamp.flip_h, stamp.flip_v].map(|it| 1 - 2 * i32::from(it)));
            assert_eq!([layer.offset_x, layer.offset_y], (east * 3).as_vec2().to_array());
        }
    }
    export.set_folder(files[0].with_file_name("")).unwrap();
    let tmx = export.tmx().to_string();
    assert!(tmx.contains(r#"value="parts/coins.json""#) && tmx.contains(r#"propertytype="Glaze""#));
}

#[test]
fn the_faults_of_all_the_files_are_listed() {
    let askew = r#"<objectgroup name="walls"><object id="1" class="wall" x="8" y="8" width="8" height="8" rotation="30"/></objectgroup>"#;
    let open = tiles(r#"name="all""#, "222222 211111 211112 211112 222222");
    let error = RoomSet::from_tiled([
        map("open", TILESET, &open),
        map("askew", TILESET, &(shell() + askew)),
    ])
    .unwrap_err();
    assert_eq!(
        Vec::from_iter(error.faults().iter().map(|it| it.room())),
        [Some("askew"), Some("open")]
    );
}
