//! Gives floors to other people's tools, and checks what those make of them.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use polyanya::Triangulation;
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
        for seed in 0..SEEDS {
            check_path(&generate(&params, seed)?)?;
        }
        println!("{name}: Tiled drew every pixel right, and polyanya crossed {SEEDS} floors");
    }
    Ok(())
}

/// Gives the colour of each pixel. Tiled exits with 0 even when it has drawn nonsense.
fn draw(map: &Path, layer: &str) -> Checked<impl Fn(IVec2) -> [u8; 4] + use<>> {
    let picture = map.with_extension(format!("{layer}.png"));
    let mut command = Command::new("tmxrasterizer");
    assert!(command.args(["--show-layer", layer]).arg(map).arg(&picture).status()?.success());
    let mut reader = png::Decoder::new(File::open(picture)?).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes)?;
    assert_eq!(frame.color_type, png::ColorType::Rgba);
    Ok(move |at: IVec2| bytes.as_chunks().0[at.y as usize * frame.width as usize + at.x as usize])
}

fn check_picture(floor: &Floor, map: &Path) -> Checked {
    floor.tiled()?.save(map)?;
    let (tiles, colour) = (floor.tiles()?, draw(map, "tiles")?);
    let size = floor.bounds().size().as_ivec2();
    for pixel in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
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
    let colour = draw(map, "objects")?;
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
