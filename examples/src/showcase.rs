//! `levelgen` with no arguments.

use std::fs;

use anyhow::{Context, Result};
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Objective, Params, Size, Style};

use crate::files::{self, Destination};
use crate::{Answer, cave};

/// Writes a quest in each look, a floor of the grid generator and today's cave under `out/`.
pub(crate) fn run() -> Result<Answer> {
    fs::create_dir_all("out").context("cannot make the folder out")?;
    for &look in LookKind::ALL {
        write(&format!("out/{look}.svg"), &format!("a quest in the look {look}"), quest(look)?)?;
    }
    write("out/dungeon.svg", "a floor of the grid generator", grid_floor()?)?;
    write("out/cave.svg", "today's cave", cave::todays_picture()?)?;
    files::say("see `levelgen --help` for more");
    Ok(Answer::Yes)
}

/// The seed is the same for each look, and so is the flow.
fn quest(look: LookKind) -> Result<String> {
    let floor = Design::new(Mission::new(Preset::Quest, 16..=20)).look(look).generate(22)?;
    Ok(floor.ink()?.to_string())
}

fn grid_floor() -> Result<String> {
    let mut params = Params::new(Size::Large, Style::Rich);
    params.progression.keys = 2;
    params.progression.objectives = vec![Objective::Boss];
    Ok(tapiti_gen::generate(&params, 7)?.svg().to_string())
}

fn write(path: &str, subject: &str, picture: String) -> Result<()> {
    Destination::new(path).picture(picture)?;
    files::say(format_args!("wrote {subject} to {path}"));
    Ok(())
}
