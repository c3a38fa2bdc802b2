// What is timed. It is compiled against both versions, so it uses only what the manual shows.

use std::hint::black_box;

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

pub fn all() -> Vec<Work> {
    let mut all = Vec::new();
    for (style, keys) in [(Style::Plain, 0), (Style::Rich, 0), (Style::Rich, 8)] {
        let mut params = Params::new(Size::Huge, style);
        params.progression.keys = keys;
        let name = format!("A huge {style} grid with {keys} keys");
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
    all
}
