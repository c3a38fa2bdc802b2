//! `levelgen` with no arguments.

use std::fs;

use anyhow::{Context, Result};
use tapiti_gen::{Objective, Params, Size, Style};

use crate::files::{self, Destination};
use crate::{Answer, cave};

/// Writes a rich dungeon and today's cave under `out/`.
pub(crate) fn run() -> Result<Answer> {
    let mut params = Params::new(Size::Large, Style::Rich);
    params.progression.keys = 2;
    params.progression.objectives = vec![Objective::Boss];
    let dungeon = tapiti_gen::generate(&params, 7)?.svg().to_string();

    fs::create_dir_all("out").context("cannot make the folder out")?;
    for (path, subject, picture) in [
        ("out/dungeon.svg", "a rich dungeon", dungeon),
        ("out/cave.svg", "today's cave", cave::todays_picture()?),
    ] {
        Destination::new(path).picture(picture)?;
        files::say(format_args!("wrote {subject} to {path}"));
    }
    files::say("see `levelgen --help` for more");
    Ok(Answer::Yes)
}
