//! Has Tiled's own renderer draw our maps, and checks each pixel. `.ci/tiled` runs it.
//!
//! It needs `tmxrasterizer`, so a plain `cargo test` leaves it out.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Floor, IVec2, Params, Size, Style, TileKind, generate};

type Checked<T = ()> = Result<T, Box<dyn Error>>;

/// The side of a tile in each of these maps.
const TILE: i32 = 16;

#[derive(PartialEq)]
struct Picture {
    size: IVec2,
    rgba: Vec<u8>,
}

impl Picture {
    fn open(path: &Path) -> Checked<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut rgba = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut rgba)?;
        assert_eq!(frame.color_type, png::ColorType::Rgba);
        Ok(Self { size: IVec2::new(frame.width as i32, frame.height as i32), rgba })
    }

    fn at(&self, pixel: IVec2) -> [u8; 4] {
        self.rgba.as_chunks().0[(pixel.y * self.size.x + pixel.x) as usize]
    }
}

fn pixels(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

/// In a folder of the file's own, since tests run at once and each map has pictures beside it.
fn path(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tiled").join(name.replace('.', "-"));
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// Tiled exits with 0 even when it has drawn nonsense.
fn draw(map: &Path, layers: &[&str]) -> Checked<Picture> {
    let name = map.file_name().ok_or("no file")?.display();
    let picture = path(&name.to_string()).with_file_name(layers.join("-")).with_extension("png");
    let mut command = Command::new("tmxrasterizer");
    command.env("QT_QPA_PLATFORM", "offscreen");
    command.args(layers.iter().flat_map(|layer| ["--show-layer", layer]));
    assert!(command.arg(map).arg(&picture).status()?.success());
    Picture::open(&picture)
}

fn grid_floor() -> Checked<Floor> {
    let mut params = Params::new(Size::Small, Style::Rich);
    params.progression.keys = 1;
    Ok(generate(&params, 7)?)
}

/// Tiled draws both formats as the `tiled` crate reads the TMX, and that is the floor.
fn check_dungeon(name: &str, floor: &Floor) -> Checked {
    const LAYERS: [&str; 2] = ["dungeon", "features"];
    let [tmx, tmj] = ["tmx", "tmj"].map(|extension| path(&format!("{name}.{extension}")));
    floor.tiled_export(None)?.save(&tmx)?;
    floor.tiled_export(None)?.save(&tmj)?;
    let (tiles, picture) = (floor.tiles()?, draw(&tmx, &LAYERS)?);
    assert!(picture == draw(&tmj, &LAYERS)?);
    assert_eq!(picture.size / TILE, IVec2::new(tiles.width() as i32, tiles.height() as i32));

    let map = tiled::Loader::new().load_tmx_map(&tmx)?;
    let tileset = &map.tilesets()[1];
    let sheet = Picture::open(&tileset.image.as_ref().ok_or("no picture")?.source)?;
    let layers = map.layers().filter(|layer| LAYERS.contains(&&*layer.name));
    let layers = Vec::from_iter(layers.filter_map(|layer| layer.as_tile_layer()));
    for (position, tile) in tiles.iter() {
        let stack = layers.iter().filter_map(|layer| layer.get_tile(position.x, position.y));
        let corner = |id: u32| IVec2::new((id % 8) as i32, (id / 8) as i32) * TILE;
        let corners = Vec::from_iter(stack.map(|it| corner(it.id())));
        for pixel in pixels(IVec2::splat(TILE)) {
            let topmost = corners.iter().map(|&it| sheet.at(it + pixel)).rfind(|it| it[3] > 0);
            assert_eq!(Some(picture.at(position * TILE + pixel)), topmost, "tile {position}");
        }
        let is_light = sheet.at(corners[0] + 5)[0] > 0xA0;
        assert_eq!(is_light, !tile.is_solid(), "tile {position}");
    }
    Ok(())
}

fn quest(look: LookKind) -> Checked<Floor> {
    Ok(Design::new(Mission::new(Preset::Quest, 12..=14)).look(Look::new(look)).generate(7)?)
}

#[test]
fn a_keep_is_drawn_as_it_is_loaded() -> Checked {
    check_dungeon("keep", &quest(LookKind::Keep)?)
}

#[test]
fn a_cavern_is_drawn_as_it_is_loaded() -> Checked {
    check_dungeon("cavern", &quest(LookKind::Cavern)?)
}

#[test]
fn a_floor_of_the_grid_is_drawn_as_it_is_loaded() -> Checked {
    check_dungeon("grid", &grid_floor()?)
}

#[test]
fn drawn_rooms_look_as_in_their_own_files() -> Checked {
    const NAMES: [&str; 3] = ["cell", "nave", "ossuary"];
    const LAYERS: [&str; 3] = ["floor", "furniture", "life"];
    let file = |name: &str| PathBuf::from(format!("../../../examples/designs/drawn/{name}.tmx"));
    let rooms = RoomSet::from_tiled(NAMES.map(file))?;
    let floor = Design::new(Mission::new(Preset::Quest, 20..=24)).rooms(rooms).generate(7)?;
    let (map, tiles) = (path("drawn.tmx"), floor.tiles()?);
    floor.tiled_export(None)?.save(&map)?;
    let export = draw(&map, &LAYERS)?;
    // Our tiles under the artist's only collide.
    let ours = draw(&map, &["dungeon", "features"])?;
    for (position, _) in tiles.iter().filter(|(_, tile)| tile.kind() == TileKind::Wall) {
        assert_eq!(ours.at(position * TILE + TILE / 2)[3], 0, "tile {position}");
    }
    let pins: Vec<_> = floor.rooms().iter().flat_map(|room| room.markers()).collect();
    let mut originals = BTreeMap::new();
    for name in NAMES {
        originals.insert(name, draw(&file(name), &LAYERS)?);
    }
    for (id, room) in floor.numbered_rooms() {
        let template = room.template().ok_or("a room was not drawn")?;
        let original = &originals[&*template.name];
        for pixel in pixels(original.size) {
            let (mut at, mut size) = (pixel, original.size);
            if template.mirrored {
                at.x = size.x - 1 - at.x;
            }
            for _ in 0..template.turns {
                (at, size) = (IVec2::new(size.y - 1 - at.y, at.x), IVec2::new(size.y, size.x));
            }
            at += template.origin * 16;
            // Tiled draws a point as a large pin, which it does not mirror.
            let is_by_pin = pins.iter().any(|pin| (pin.position() - at).abs().max_element() < 40);
            if tiles.at(at.as_vec2()).region() == Some(id.into()) && !is_by_pin {
                assert_eq!(export.at(at), original.at(pixel), "{pixel} of {template:?}");
            }
        }
    }
    Ok(())
}

#[test]
fn the_plain_layer_has_a_colour_for_each_kind_of_tile() -> Checked {
    let (floor, map) = (grid_floor()?, &path("plain.tmj"));
    floor.tiled()?.save(map)?;
    let (tiles, picture) = (floor.tiles()?, draw(map, &["tiles"])?);
    for pixel in pixels(floor.bounds().size().as_ivec2()) {
        let tile = tiles.get(tiles.position_of(pixel));
        let expected = match tile.kind() {
            TileKind::Rock => 0x14161EFF,
            TileKind::Wall => 0x5A6278FF,
            TileKind::Floor => 0xE4DCC8FF,
            TileKind::Door if tile.lock().is_empty() => 0xB8863CFF,
            TileKind::Door => 0xD03C3CFF,
        };
        assert_eq!(u32::from_be_bytes(picture.at(pixel)), expected, "{pixel}");
    }
    let picture = draw(map, &["objects"])?;
    let is_inked = |pixel| picture.at(pixel)[3] > 0;
    assert!(floor.rooms().iter().all(|room| is_inked(room.center())));
    assert!(floor.doorways().iter().all(|doorway| is_inked(doorway.position())));
    assert!(!is_inked(IVec2::ZERO));
    Ok(())
}
