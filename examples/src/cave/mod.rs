//! The commands for the daily cave.

pub(crate) mod reach;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod verify;

use anyhow::{Context, Result};
use tunl_cave::{Cave, Day, WORLD_END};

/// The options that pick a cave.
#[derive(clap::Args)]
struct Choice {
    /// The day in UTC, as 2026-09-15 or 20260915
    #[arg(long)]
    day: Option<Day>,
    /// A practice cave's seed, instead of a day
    #[arg(long, conflicts_with = "day")]
    seed: Option<u32>,
}

impl Choice {
    fn named(&self) -> Option<Cave> {
        self.day.map(Cave::daily).or(self.seed.map(Cave::from_seed))
    }

    fn or_today(&self) -> Result<Cave> {
        self.named().map_or_else(|| Ok(Cave::daily(Day::today()?)), Ok)
    }

    /// So many caves, of the days or the seeds from the chosen one on.
    fn series(&self, count: u32) -> Result<Vec<Cave>> {
        let first = self.or_today()?;
        let nth = |offset: u32| match first.day() {
            Some(day) => Ok(Cave::daily(day.add_days(offset.try_into()?)?)),
            None => Ok(Cave::from_seed(first.seed().wrapping_add(offset))),
        };
        let caves: Result<_> = (0..count).map(nth).collect();
        caves.with_context(|| format!("there are no {count} caves from {first} on"))
    }
}

/// A cave's name in JSON.
#[derive(serde::Serialize)]
struct Name {
    day: Option<Day>,
    seed: u32,
    edition: tunl_cave::Edition,
}

impl Name {
    fn of(cave: &Cave) -> Self {
        Self { day: cave.day(), seed: cave.seed(), edition: cave.edition() }
    }
}

/// Parses an x of the world.
fn position(text: &str) -> Result<f64, String> {
    let x = text.trim().parse().ok().filter(|x| (0.0..=WORLD_END).contains(x));
    x.ok_or_else(|| format!("must be a number from 0 to {WORLD_END}"))
}

/// Parses how many caves a sweep takes.
fn cave_count() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}

/// Today's cave as SVG.
pub(crate) fn todays_picture() -> Result<String> {
    let cave = Cave::daily(Day::today()?);
    Ok(tunl_cave::Chart::new(&cave, 0.0..show::DEFAULT_LENGTH)?.to_string())
}
