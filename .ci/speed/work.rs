// What is timed. It is compiled against both versions, so it uses only what the manual shows.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Error, Floor, Params, Size, Style};

use crate::{SEEDS, Work};

fn work(name: String, generate: impl Fn(u64) -> Result<Floor, Error> + 'static) -> Work {
    (name, Box::new(move |seed| drop(black_box(generate(seed).unwrap()))))
}

fn rectangle([width, height]: [usize; 2]) -> Template {
    let (wall, inside) = ("#".repeat(width + 2), format!("#{}#\n", ".".repeat(width)));
    Template::new(format!("{width}x{height}"), format!("{wall}\n{}{wall}", inside.repeat(height)))
}

fn tiles(name: &str, generate: impl Fn(u64) -> Result<Floor, Error>) -> Work {
    let floors: Vec<_> = (0..SEEDS).map(|seed| generate(seed).unwrap()).collect();
    let cut = move |seed| drop(black_box(floors[seed as usize].tiles().unwrap()));
    (format!("The tiles of {name}"), Box::new(cut))
}

/// Each `NAME.json`, with the rooms of `NAME.rooms.toml` or else of `basic.rooms.toml`.
fn from_files(folder: &Path) -> Vec<Work> {
    let files = fs::read_dir(folder).expect("BLUEPRINTS must name a folder");
    let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
    paths.sort();
    let designs = paths.iter().map(|path| {
        let own = path.with_extension("rooms.toml");
        let rooms = if own.exists() { own } else { folder.join("basic.rooms.toml") };
        let rooms: RoomSet = toml::from_str(&fs::read_to_string(rooms).unwrap()).unwrap();
        let flow: Blueprint = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        let design = Design::new(flow).rooms(rooms);
        let name = format!("`{}`", path.file_stem().unwrap().display());
        work(name, move |seed| design.generate(seed))
    });
    designs.collect()
}

pub fn all() -> Vec<Work> {
    let mut all = Vec::new();
    for (size, style, keys) in [
        (Size::Small, Style::Plain, 3),
        (Size::Huge, Style::Plain, 0),
        (Size::Huge, Style::Rich, 0),
        (Size::Huge, Style::Rich, 8),
    ] {
        let mut params = Params::new(size, style);
        params.progression.keys = keys;
        let name = format!("A {size} {style} grid with {keys} keys");
        all.push(work(name, move |seed| tapiti_gen::generate(&params, seed)));
    }
    for preset in [Preset::Quest, Preset::Cycles, Preset::Raid] {
        for look in [LookKind::Keep, LookKind::Cavern, LookKind::Screens] {
            let design = Design::new(Mission::new(preset, 30..=30)).look(look);
            let name = format!("`{preset}` in the look `{look}`, 30 rooms");
            all.push(work(name, move |seed| design.generate(seed)));
        }
    }
    let rooms = RoomSet::new([[5, 5], [8, 5], [7, 7], [11, 6], [12, 8]].map(rectangle)).unwrap();
    for count in [20, 50, 130] {
        let mission = Mission::new(Preset::Cycles, count..=count);
        let design = |seed| Design::new(mission.blueprint(seed).unwrap()).rooms(rooms.clone());
        let designs: Vec<_> = (0..SEEDS).map(design).collect();
        let name = format!("A blueprint of {count} hand-made rooms");
        all.push(work(name, move |seed| designs[seed as usize].generate(seed)));
    }
    let (grid, quest) =
        (Params::new(Size::Huge, Style::Rich), Mission::new(Preset::Quest, 30..=30));
    all.push(tiles("a huge rich grid", |seed| tapiti_gen::generate(&grid, seed)));
    all.push(tiles("a quest in a keep", |seed| Design::new(quest.clone()).generate(seed)));
    if let Some(folder) = std::env::var_os("BLUEPRINTS") {
        all.extend(from_files(Path::new(&folder)));
    }
    all
}
