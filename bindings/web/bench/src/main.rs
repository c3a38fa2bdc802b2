//! Makes floors of 30 rooms, and prints the milliseconds and the fingerprint of each seed.

use std::error::Error;
use std::time::Instant;

use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Params, Recipe, Size, Style};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, kind, seeds] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bench grid|keep|cavern|screens SEEDS".into());
    };
    let recipe = if kind == "grid" {
        Recipe::Grid(Params::new(Size::Medium, Style::Rich).with_grid(7, 6).into())
    } else {
        let quest = Design::new(Mission::new(Preset::Quest, 30..=30));
        Recipe::Design(quest.look(kind.parse::<LookKind>()?).into())
    };
    for seed in 0..seeds.parse()? {
        let began = Instant::now();
        let floor = recipe.generate(seed)?;
        println!("{} {:016x}", began.elapsed().as_secs_f64() * 1000.0, floor.fingerprint());
    }
    Ok(())
}
