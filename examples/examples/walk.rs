//! Play any floor. The arrow keys walk, space pulls a lever or takes a portal, and a wall that
//! looks a little odd may give way.
//!
//! `cargo run --release --features games --example walk -- [quest|cycles|raid|FLOOR.json] [SEED]`

#[path = "walk/draw.rs"]
mod draw;
#[path = "walk/game.rs"]
mod game;

use std::{env, fs, process};

use anyhow::{Context, Result};
use macroquad::prelude::*;
use tapiti_gen::Floor;
use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};

use self::game::Game;

const STEP_SECONDS: f64 = 0.06;
const STEPS: [(KeyCode, [i32; 2]); 4] = [
    (KeyCode::Left, [-1, 0]),
    (KeyCode::Right, [1, 0]),
    (KeyCode::Up, [0, -1]),
    (KeyCode::Down, [0, 1]),
];

#[macroquad::main("Find the stairs")]
async fn main() {
    if let Err(error) = descend().await {
        eprintln!("error: {error:#}");
        process::exit(2);
    }
}

/// Plays a stored floor, or one seed after another of a mission.
async fn descend() -> Result<()> {
    let source = env::args().nth(1).unwrap_or_else(|| "quest".into());
    if source.to_lowercase().ends_with(".json") {
        let text = fs::read_to_string(&source).with_context(|| format!("cannot read {source}"))?;
        let floor: Floor = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        play(Game::new(floor)?).await;
        return Ok(());
    }
    let design = Design::new(Mission::new(source.parse()?, Preset::ROOMS));
    let mut seed = env::args().nth(2).map_or(Ok(1), |text| tapiti_gen::parse_seed(&text))?;
    while play(Game::new(design.generate(seed)?)?).await {
        seed = seed.wrapping_add(1);
    }
    Ok(())
}

/// Says whether the player finished.
async fn play(mut game: Game) -> bool {
    let mut next_step = 0.0;
    while !game.is_won() {
        if is_key_pressed(KeyCode::Escape) {
            return false;
        }
        let is_due = get_time() >= next_step;
        for (key, step) in STEPS {
            if is_key_pressed(key) || (is_due && is_key_down(key)) {
                next_step = get_time() + STEP_SECONDS;
                game.walk(step.into());
            }
        }
        if is_key_pressed(KeyCode::Space) {
            game.act();
        }
        if is_key_pressed(KeyCode::R) {
            game.restart();
        }
        draw::frame(&game);
        next_frame().await;
    }
    // A key that was pressed in this frame must not count on the next floor too.
    next_frame().await;
    true
}
