//! Play any floor or campaign. The arrow keys walk, space takes stairs or a portal or pulls a lever,
//! and a wall that looks a little odd may give way. Hold H to be led to the end.
//!
//! `cargo run --release --features games --example walk -- [quest|cycles|raid|delve|GAME.toml|FLOOR.json] [SEED]`

#[path = "walk/draw.rs"]
mod draw;
#[path = "walk/game.rs"]
mod game;

use std::collections::BTreeMap;
use std::{env, fs, process};

use anyhow::{Context, Result};
use macroquad::prelude::*;
use serde::de::IgnoredAny;
use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::play::{Action, Player};
use tapiti_gen::{Campaign, Floor};
use tapiti_json::{CampaignRequest, read_json_or_toml};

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

/// Plays a stored floor or campaign, the file of a game, or one seed after another of a mission.
async fn descend() -> Result<()> {
    let source = env::args().nth(1).unwrap_or_else(|| "quest".into());
    let mut seed = env::args().nth(2).map_or(Ok(1), |text| tapiti_gen::parse_seed(&text))?;
    if source.contains('.') {
        let text = fs::read_to_string(&source).with_context(|| format!("cannot read {source}"))?;
        play(Game::new(player_in(&text, seed)?)).await;
        return Ok(());
    }
    let design = Design::new(Mission::new(source.parse()?, Preset::ROOMS));
    while play(Game::new(design.generate(seed)?.player()?)).await {
        seed = seed.wrapping_add(1);
    }
    Ok(())
}

fn player_in(text: &str, seed: u64) -> Result<Player> {
    let members: BTreeMap<String, IgnoredAny> = read_json_or_toml(text)?;
    Ok(match ["recipe", "floors"].map(|name| members.contains_key(name)) {
        [true, true] => read_json_or_toml::<Campaign>(text)?.player()?,
        [true, false] => read_json_or_toml::<Floor>(text)?.player()?,
        _ => read_json_or_toml::<CampaignRequest>(text)?.generate(seed)?.player()?,
    })
}

/// Says whether the player finished.
async fn play(mut game: Game) -> bool {
    let (mut next_step, mut hint) = (0.0, Vec::new().into_iter());
    while !game.player.has_finished() {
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
            game.play(Action::Act);
        }
        if is_key_pressed(KeyCode::R) {
            game.play(Action::Restart);
        }
        if is_key_pressed(KeyCode::H) {
            hint = game.player.walkthrough().unwrap_or_default().into_iter();
        }
        if is_key_down(KeyCode::H) {
            hint.next().into_iter().for_each(|action| game.play(action));
        }
        draw::frame(&game);
        next_frame().await;
    }
    // A key that was pressed in this frame must not count on the next floor too.
    next_frame().await;
    true
}
