use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::{Floor, IVec2, TileKind, Vec2};
use tiled::PropertyValue::ObjectValue;

use crate::{layer, load, objects};

/// A room of 5 by 4 tiles of 32 pixels, one column and one row from its map's top left. An arrow that
/// points east lies at its (1, 1), before a statue.
const ROOM: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="6" height="5" tilewidth="32" tileheight="32">
 <properties><property name="Weight" value="2"/></properties>
 <tileset firstgid="1" name="crypt" tilewidth="32" tileheight="32" tilecount="5" columns="5">
  <image source="crypt.png" width="160" height="32"/>
  <tile id="4" type="obstacle"><animation><frame tileid="4" duration="90"/></animation></tile>
 </tileset>
 <layer name="Floor" width="6" height="5"><data encoding="csv">
0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,1,1,1,0, 0,0,1,1,1,0, 0,0,0,0,0,0</data></layer>
 <group name="above">
  <layer name="walls" width="6" height="5"><data encoding="csv">
0,0,0,0,0,0, 0,2,2,2,2,2, 0,2,0,0,0,2, 0,2,0,0,0,2, 0,2,2,2,2,2</data></layer>
  <layer name="doors" width="6" height="5"><data encoding="csv">
0,0,0,0,0,0, 0,0,0,0,3,0, 0,0,0,0,0,0, 0,3,0,0,0,3, 0,0,0,3,0,0</data></layer>
 </group>
 <layer name="decor" width="6" height="5"><data encoding="csv">
0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,4,5,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0</data></layer>
 <objectgroup name="life">
  <object id="7" name="rat" type="spawn" x="144" y="80"><point/></object>
  <object id="9" type="trap" x="64" y="64" width="64" height="32">
   <properties><property name="wakes" type="object" value="7"/></properties>
  </object>
 </objectgroup>
</map>"#;

fn file(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("tmx");
    fs::write(&path, text).unwrap();
    path
}

fn floor(rooms: &RoomSet, seed: u64) -> Floor {
    let mut flow = Blueprint::new("a", "f");
    flow.chain(["a", "b", "c", "d", "e", "f"]);
    Design::new(flow).rooms(rooms.clone()).generate(seed).unwrap()
}

#[test]
fn a_drawn_room_is_the_same_room_in_text() {
    let room = Template::from_tiled(file("cell", ROOM)).unwrap();
    assert_eq!(room.map, "###+#\n#.oA#\n+...+\n##+##");
    assert_eq!((&*room.name, &room.legend[&'A'], room.weight), ("cell", &"rat".into(), 2.0));
    let from_windows = format!("\u{FEFF}{}", ROOM.replace('\n', "\r\n"));
    assert_eq!(Template::from_tiled(file("cell", &from_windows)).unwrap(), room);
}

/// The fixture is never written again.
#[test]
fn a_drawn_room_that_was_stored_loads_with_its_art() {
    let text = include_str!("../fixtures/rooms-1-drawn.json");
    let stored: RoomSet = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&stored).unwrap(), text.trim_end());
    let map = floor(&stored, 1).tiled_export(None).unwrap().tmx().to_string();
    assert!(map.contains(r#"source="crypt.png""#) && map.contains(r#"name="decor""#));
}

#[test]
fn tiles_and_objects_come_out_as_drawn_in_every_pose() {
    let rooms = RoomSet::from_tiled([file("posed", ROOM)]).unwrap();
    let mut poses = BTreeSet::new();
    for seed in 0..8 {
        let floor = floor(&rooms, seed);
        let (map, tiles) = (load(&floor.tiled_export(None).unwrap()), floor.tiles().unwrap());
        assert_eq!((map.tile_width, map.tilesets().len()), (32, 3));
        assert!(map.tilesets()[2].get_tile(4).unwrap().animation.is_some());
        let tile =
            |name, at: IVec2| layer(&map, name).as_tile_layer().unwrap().get_tile(at.x, at.y);
        for (at, own) in tiles.iter() {
            assert_eq!(tile("walls", at).is_some(), own.kind() == TileKind::Wall && own.is_solid());
            assert_eq!(tile("doors", at).is_some(), own.kind() == TileKind::Door);
            assert!(tile("Floor", at).is_some() || !own.is_walkable());
        }
        let pairs = objects(&map, "life", "spawn").into_iter().zip(objects(&map, "life", "trap"));
        assert_eq!(pairs.len(), floor.rooms().len());
        for ((rat, trap), room) in pairs.zip(floor.rooms()) {
            let template = room.template().unwrap();
            poses.insert((template.mirrored, template.turns));
            let marker = tiles.position_of(room.markers()[0].position());
            assert_eq!(Vec2::new(rat.x, rat.y), (marker.as_vec2() + 0.5) * 32.0);
            assert_eq!(trap.properties["wakes"], ObjectValue(rat.id()));

            // The arrow points at the rat, and its lower edge lies toward the room's other row.
            let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            let east = sides.into_iter().find(|&it| tile("decor", marker - it).is_some()).unwrap();
            let (at, arrow) = (marker - 2 * east, tile("decor", marker - 2 * east).unwrap());
            let flipped = |step: IVec2| {
                let step = if arrow.flip_d { IVec2::new(step.y, step.x) } else { step };
                step * IVec2::from([arrow.flip_h, arrow.flip_v].map(|it| 1 - 2 * i32::from(it)))
            };
            assert_eq!((arrow.id(), flipped(IVec2::X)), (3, east));
            assert_eq!(tiles.get(at + flipped(IVec2::Y)).kind(), TileKind::Floor);
            assert_eq!(Vec2::new(trap.x, trap.y), at.min(at + east).as_vec2() * 32.0);
        }
    }
    assert_eq!(poses.len(), 8);
}

#[test]
fn a_stored_floor_needs_none_of_the_files() {
    let path = file("stored", ROOM);
    let floor = floor(&RoomSet::from_tiled([&path]).unwrap(), 1);
    fs::remove_file(&path).unwrap();
    let from_json: Floor = serde_json::from_str(&serde_json::to_string(&floor).unwrap()).unwrap();
    let from_bytes: Floor = postcard::from_bytes(&postcard::to_allocvec(&floor).unwrap()).unwrap();
    assert!(from_json == floor && from_bytes == floor);

    let mut map = from_json.tiled_export(None).unwrap();
    map.set_folder(path.with_file_name("levels")).unwrap();
    assert!(map.tmx().to_string().contains(r#"source="../crypt.png""#));
    assert!(map.json().to_string().contains(r#""image":"../crypt.png""#));
}

// PyTMX refuses a whole map for one such name.
#[test]
fn no_property_is_named_as_an_attribute_of_objects() {
    const TAKEN: &str = "id name type class x y width height rotation gid visible template points";
    let rooms = RoomSet::from_tiled([file("named", ROOM)]).unwrap();
    let map = load(&floor(&rooms, 7).tiled_export(None).unwrap());
    assert!(objects(&map, "objects", "room")[0].properties.contains_key("template_name"));
    let layers = map.layers().filter_map(|layer| layer.as_object_layer());
    for object in layers.flat_map(|layer| layer.objects()) {
        assert_eq!(TAKEN.split(' ').find(|&name| object.properties.contains_key(name)), None);
    }
}

#[test]
fn a_bad_file_is_refused_by_name() {
    for (from, to, words) in [
        ("\"Floor\"", "\"ground\"", "it has no floor"),
        ("value=\"2\"", "value=\"heavy\"", "`weight` must be a number"),
        ("orthogonal", "isometric", "must be orthogonal"),
        (", 0,2,2,2,2,2<", "<", "has 24 tiles, but is 6 by 5"),
        (r#"tilecount="5""#, r#"tilecount="4294967295""#, "has 4294967295 tiles"),
        ("0,2,0,0,0,2, 0,2,0", "0,0,0,0,0,2, 0,2,0", "line 2, column 2: there is a gap"),
        ("<objectgroup", "<imagelayer name=\"sky\"/><objectgroup", "\"sky\" is an image layer"),
        ("</map>", "", "cannot read"),
        ("<?xml", "{", "save it as TMX"),
    ] {
        let error = RoomSet::from_tiled([file("bad", &ROOM.replace(from, to))]).unwrap_err();
        assert!(error.to_string().contains(words) && error.room() == Some("bad"), "{error}");
    }
    let files = [file("large", ROOM), file("small", &ROOM.replace("\"32\"", "\"16\""))];
    assert!(RoomSet::from_tiled(files).unwrap_err().to_string().contains("tile size is 16"));
}

#[test]
fn a_packed_layer_must_have_just_its_tiles() {
    let with = |name, size: &str, compression: &str, data: &str| {
        let layer = format!(
            r#"<layer name="moss" {size}><data compression='{compression}' encoding='base64'>
               {data}
            </data></layer><objectgroup"#
        );
        let layer = layer.replace("compression=''", "");
        Template::from_tiled(file(name, &ROOM.replace("<objectgroup", &layer)))
    };
    // Each is two empty tiles.
    for (compression, data) in [
        ("", "AAAAAAAAAAA="),
        ("zlib", "eJxjYIAAAAAIAAE="),
        ("gzip", "H4sIAAAAAAACA2NggAAAad8iZQgAAAA="),
    ] {
        assert!(with("packed", r#"width="2" height="1""#, compression, data).is_ok());
        for (width, height) in [(1, 1), (6, 5)] {
            let size = format!(r#"width="{width}" height="{height}""#);
            let error = with("packed", &size, compression, data).unwrap_err().to_string();
            let words = format!(r#"the layer "moss" has 2 tiles, but is {width} by {height}"#);
            assert!(error.contains(&words), "{error}");
        }
        let cut = with("packed", r#"width="2" height="1""#, compression, &data[..5]);
        assert!(cut.unwrap_err().to_string().contains("cannot read"));
    }
    let empty = with("packed", r#"width="2" height="1""#, "", "").unwrap_err();
    assert!(empty.to_string().contains("has 0 tiles"), "{empty}");
}

#[test]
fn an_infinite_map_is_counted_chunk_by_chunk() {
    let endless = ROOM
        .replace("<map ", r#"<map infinite="1" "#)
        .replace(r#""csv">"#, r#""csv"><chunk x="-3" y="0" width="6" height="5">"#)
        .replace("</data>", "</chunk></data>");
    assert_eq!(Template::from_tiled(file("endless", &endless)).unwrap().map.lines().count(), 4);
    let longer = endless.replacen("</chunk>", ",0</chunk>", 1);
    let error = Template::from_tiled(file("endless", &longer)).unwrap_err().to_string();
    assert!(error.contains("has 31 tiles, but is 6 by 5"), "{error}");
}
