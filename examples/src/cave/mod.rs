//! The commands for the daily cave.

mod choice;
pub(crate) mod reach;
mod replays;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod verify;

use anyhow::Result;
use tunl_cave::{Cave, Chart, Day, Edition};

/// Today's cave as SVG.
pub(crate) fn todays_picture() -> Result<String> {
    let cave = Cave::daily(Day::today()?).with_edition(Edition::Two);
    Ok(Chart::new(&cave, 0.0..show::DEFAULT_LENGTH)?.to_string())
}
