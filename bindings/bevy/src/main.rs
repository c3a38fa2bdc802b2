//! Shows a generated quest as a Bevy tile map, and walks it. Find the keys, and then the stairs.
//!
//! The arrow keys walk, space pulls a lever, R goes back to the start where a floor allows it, and M
//! shows the whole map. The window's title tells what happens.
//!
//! `cargo run --manifest-path bindings/bevy/Cargo.toml -- [SEED]`

// The rules know no engine, so they are those of the `walk` example.
#[path = "../../../examples/examples/walk/game.rs"]
mod game;
mod play;
mod sprites;
mod view;

use std::env;
use std::process::ExitCode;

use bevy::prelude::*;

use self::play::Quest;

fn main() -> ExitCode {
    match first_quest() {
        Ok(quest) => {
            let exit = App::new()
                .add_plugins(DefaultPlugins.set(ImagePlugin::default_nearest()))
                .insert_resource(quest)
                .add_plugins((play::plugin, view::plugin))
                .run();
            if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn first_quest() -> Result<Quest, Box<dyn std::error::Error>> {
    let seed = env::args_os().nth(1).unwrap_or("1".into());
    Ok(Quest::new(tapiti_gen::parse_seed(&seed.to_string_lossy())?)?)
}
