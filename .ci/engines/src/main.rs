//! Gives floors to other people's tools, and checks what those make of them.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use polyanya::Triangulation;
use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Floor, IVec2, Params, Size, Style, TileKind, generate};

type Checked<T = ()> = Result<T, Box<dyn Error>>;

const SEEDS: u64 = 50;

fn main() -> Checked {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the maps")?);
    for (name, mut params) in [
        ("plain", Params::new(Size::Medium, Style::Plain)),
        ("rich", Params::new(Size::Medium, Style::Rich)),
        ("roguelike", Params::roguelike(80, 50)),
    ] {
        params.progression.keys = 2;
        check_picture(&generate(&params, 7)?, &folder.join(name).with_extension("tmj"))?;
        check_formats(&generate(&params, 7)?, &folder.join(name))?;
        for seed in 0..SEEDS {
            check_path(&generate(&params, seed)?)?;
        }
        println!("{name}: Tiled drew every pixel right, and polyanya crossed {SEEDS} floors");
    }
    check_drawn_rooms(&folder)?;
    println!("drawn rooms: Tiled drew each as it draws the room's own file");
    Ok(())
}

/// The `tiled` crate loads the TMX, and Tiled draws it and the JSON alike.
fn check_formats(floor: &Floor, name: &Path) -> Checked {
    let [tmx, tmj] = ["tmx", "full.tmj"].map(|extension| name.with_extension(extension));
    floor.tiled_export(None)?.save(&tmx)?;
    floor.tiled_export(None)?.save(&tmj)?;
    let (tiles, map) = (floor.tiles()?, tiled::Loader::new().load_tmx_map(&tmx)?);
    assert_eq!([map.width, map.height], [tiles.width(), tiles.height()]);

    let layers = ["dungeon", "features"];
    let (from_tmx, from_json) = (draw(&tmx, &layers)?, draw(&tmj, &layers)?);
    assert!(pixels(floor.bounds().size().as_ivec2()).all(|at| from_tmx(at) == from_json(at)));
    let ground = draw(&tmx, &["dungeon"])?;
    for (position, tile) in tiles.iter() {
        let is_light = ground(tiles.center_of(position).as_ivec2() - 3)[0] > 0x90;
        assert!(is_light || tile.is_solid(), "{position} of {}", tmx.display());
        assert!(!is_light || tile.kind() != TileKind::Rock, "{position} of {}", tmx.display());
    }
    Ok(())
}

/// Each pixel of a room's floor is that of the artist's own map, mirrored and turned.
fn check_drawn_rooms(folder: &Path) -> Checked {
    const LAYERS: [&str; 3] = ["floor", "furniture", "life"];
    let file = |name: &str| PathBuf::from(format!("../../examples/designs/drawn/{name}.tmx"));
    let rooms = RoomSet::from_tiled(["cell", "nave", "ossuary"].map(file))?;
    let floor = Design::new(Mission::new(Preset::Quest, 20..=24)).rooms(rooms).generate(7)?;
    let (map, tiles) = (folder.join("drawn.tmx"), floor.tiles()?);
    floor.tiled_export(None)?.save(&map)?;
    let export = draw(&map, &LAYERS)?;
    let pins: Vec<_> = floor.rooms().iter().flat_map(|room| room.markers()).collect();
    for (id, room) in floor.numbered_rooms() {
        let template = room.template().ok_or("a room was not drawn")?;
        let own = tiled::Loader::new().load_tmx_map(file(&template.name))?;
        let size = IVec2::new(own.width as i32, own.height as i32) * 16;
        let original = draw(&file(&template.name), &LAYERS)?;
        for pixel in pixels(size) {
            let (mut at, mut size) = (pixel, size);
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
                assert_eq!(export(at), original(pixel), "{pixel} of {template:?}");
            }
        }
    }
    Ok(())
}

fn pixels(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

/// Gives the colour of each pixel. Tiled exits with 0 even when it has drawn nonsense.
fn draw(map: &Path, layers: &[&str]) -> Checked<impl Fn(IVec2) -> [u8; 4] + use<>> {
    let picture = tempfile::Builder::new().suffix(".png").tempfile()?.into_temp_path();
    let mut command = Command::new("tmxrasterizer");
    command.args(layers.iter().flat_map(|layer| ["--show-layer", layer]));
    assert!(command.arg(map).arg(&picture).status()?.success());
    let mut reader = png::Decoder::new(File::open(&picture)?).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes)?;
    assert_eq!(frame.color_type, png::ColorType::Rgba);
    Ok(move |at: IVec2| bytes.as_chunks().0[at.y as usize * frame.width as usize + at.x as usize])
}

fn check_picture(floor: &Floor, map: &Path) -> Checked {
    floor.tiled()?.save(map)?;
    let (tiles, colour) = (floor.tiles()?, draw(map, &["tiles"])?);
    for pixel in pixels(floor.bounds().size().as_ivec2()) {
        let tile = tiles.get(tiles.position_of(pixel));
        let expected = match tile.kind() {
            TileKind::Rock => 0x14161EFF,
            TileKind::Wall => 0x5A6278FF,
            TileKind::Floor => 0xE4DCC8FF,
            TileKind::Door if tile.lock().is_empty() => 0xB8863CFF,
            TileKind::Door => 0xD03C3CFF,
        };
        assert_eq!(u32::from_be_bytes(colour(pixel)), expected, "{pixel} of {}", map.display());
    }
    let colour = draw(map, &["objects"])?;
    let is_inked = |pixel| colour(pixel)[3] > 0;
    assert!(floor.rooms().iter().all(|room| is_inked(room.center())));
    assert!(floor.doorways().iter().all(|doorway| is_inked(doorway.position())));
    assert!(!is_inked(IVec2::ZERO));
    Ok(())
}

fn check_path(floor: &Floor) -> Checked {
    // Through arrays, because polyanya has a glam of its own.
    let point = |at: &IVec2| at.as_vec2().to_array();
    let walls = floor.walls()?;
    let boundary: Vec<_> = walls.boundary().iter().map(|at| point(at).into()).collect();
    let mut area = Triangulation::from_outer_edges(&boundary);
    area.add_obstacles(
        walls.holes().map(|hole| hole.iter().map(|at| point(at).into()).collect::<Vec<_>>()),
    );

    let mut ends =
        [floor.start(), floor.stairs()].map(|room| floor.rooms()[room.index()].center().as_vec2());
    let mesh = area.as_navmesh();
    let [from, to] = ends.map(|end| end.to_array());
    let path =
        mesh.path(polyanya::Coords::on_mesh(from.into()), polyanya::Coords::on_mesh(to.into()));
    let path = path.ok_or(format!("no path on seed {}", floor.seed()))?;

    // The path grazes corners, so it may be up to a pixel off the floor.
    let lookup = floor.lookup()?;
    for turn in path.path {
        let next = turn.to_array().into();
        for step in 0..=200 {
            let at = ends[0].lerp(next, step as f32 / 200.0);
            let mut near = (0..9).map(|i| at + (IVec2::new(i % 3, i / 3) - 1).as_vec2());
            assert!(near.any(|it| lookup.region_at(it).is_some()), "{at} on seed {}", floor.seed());
        }
        ends[0] = next;
    }
    assert!(ends[0].distance(ends[1]) < 1.0);
    Ok(())
}
