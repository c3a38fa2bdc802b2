//! The options that pick a cave, and how commands name one.

use anyhow::{Context, Result, bail, ensure};
use tapiti_json::is_same_keyword;
use tunl_cave::game::Game;
use tunl_cave::{Cave, Day, DecodeError, Edition, ObjectKind, WORLD_END};

#[derive(clap::Args)]
pub(super) struct Choice {
    /// The day in UTC: 2026-09-15, 2026/09/15, 20260915, an RFC 3339 time, or today
    #[arg(long)]
    day: Option<Day>,
    /// A practice cave's seed instead of a day: a number, hex after 0x, or any other text
    #[arg(long, conflicts_with = "day", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u32>,
    /// The cave's edition; 2 is the one for new games [default: 1]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,
    /// A game's name, which gives it caves of its own (edition 2)
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// A factor on the room between the walls, from 0.85 to 1.25 (edition 2)
    #[arg(long, value_name = "FACTOR")]
    gap: Option<f64>,
    /// Factors on the number of objects, from 0 to 2, such as mine=1.5,cannon=0 (edition 2)
    #[arg(long, value_name = "KIND=FACTOR,...", value_delimiter = ',', value_parser = density)]
    density: Vec<(ObjectKind, f64)>,
}

impl Choice {
    /// The chosen cave, which is today's where neither a day nor a seed is given.
    pub(super) fn or_today(&self) -> Result<Cave> {
        let plain = match self.plain() {
            Some(cave) => cave,
            None => Cave::daily(Day::today()?),
        };
        Ok(self.rules()?.apply(plain))
    }

    /// So many caves, of the days or the seeds from the chosen one on.
    pub(super) fn series(&self, count: u32) -> Result<Vec<Cave>> {
        let (first, rules) = (self.or_today()?, self.rules()?);
        let nth = |offset: u32| {
            let plain = match first.day() {
                Some(day) => Cave::daily(day.add_days(offset.try_into()?)?),
                None => {
                    let seed = first.seed().checked_add(offset);
                    Cave::from_seed(seed.with_context(|| format!("the last seed is {}", u32::MAX))?)
                }
            };
            Ok(rules.apply(plain))
        };
        let caves: Result<_> = (0..count).map(nth).collect();
        caves.with_context(|| format!("there are no {count} caves from {first} on"))
    }

    /// The cave that a replay of `own` must be for. Without any option that is `own`; an edition
    /// or a game without a day or a seed leaves the day or the seed to the replay.
    pub(super) fn expected(&self, own: &Cave) -> Result<Cave> {
        let rules = self.rules()?;
        Ok(match self.plain() {
            Some(plain) => rules.apply(plain),
            None if self.edition.is_some() => rules.apply(own.clone().with_edition(Edition::One)),
            None => own.clone(),
        })
    }

    /// Refuses options that pick no cave.
    pub(super) fn check(&self) -> Result<()> {
        self.rules().map(drop)
    }

    fn plain(&self) -> Option<Cave> {
        self.day.map(Cave::daily).or(self.seed.map(Cave::from_seed))
    }

    fn rules(&self) -> Result<Rules> {
        let number = self.edition.unwrap_or(1);
        let edition = Edition::from_number(number).ok_or(DecodeError::UnknownEdition(number))?;
        if self.game.is_none() && self.gap.is_none() && self.density.is_empty() {
            return Ok(Rules { edition, game: None });
        }
        ensure!(edition != Edition::One, "--game, --gap and --density need --edition 2");
        let mut game = self.game.as_deref().map_or_else(|| Ok(Game::default()), Game::new)?;
        for (index, &(kind, factor)) in self.density.iter().enumerate() {
            let is_repeated = self.density[..index].iter().any(|&(earlier, _)| earlier == kind);
            ensure!(!is_repeated, "--density names {kind} twice; give it one factor");
            game = game.with_density(kind, factor)?;
        }
        Ok(Rules { edition, game: Some(game.with_gap(self.gap.unwrap_or(1.0))?) })
    }
}

/// All that picks a cave but its day or seed.
struct Rules {
    edition: Edition,
    game: Option<Game>,
}

impl Rules {
    fn apply(&self, plain: Cave) -> Cave {
        let cave = plain.with_edition(self.edition);
        match &self.game {
            Some(game) => cave.with_game(game),
            None => cave,
        }
    }
}

/// A cave's name in JSON.
#[derive(serde::Serialize)]
pub(super) struct Name {
    day: Option<Day>,
    seed: u32,
    edition: Edition,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
}

impl Name {
    pub(super) fn of(cave: &Cave) -> Self {
        let game = cave.game().cloned();
        Self { day: cave.day(), seed: cave.seed(), edition: cave.edition(), game }
    }
}

fn seed(text: &str) -> Result<u32> {
    ensure!(!text.trim().is_empty(), "it is empty; is a variable unset?");
    // Release 0.1.0 took `+5` for 5.
    Ok(text.parse().or_else(|_| tunl_cave::parse_seed(text))?)
}

/// Parses `mine=1.5`.
fn density(text: &str) -> Result<(ObjectKind, f64)> {
    let (word, factor) = text.split_once('=').context("write a kind and a factor, as mine=1.5")?;
    let singular = word.trim().trim_end_matches(['s', 'S']);
    let is_named = |kind: &&ObjectKind| is_same_keyword(&kind.to_string(), singular);
    let Some(&kind) = ObjectKind::ALL.iter().find(is_named) else {
        let kinds: Vec<_> = ObjectKind::ALL.iter().map(ObjectKind::to_string).collect();
        bail!("the kinds are {}", kinds.join(", "));
    };
    Ok((kind, factor.trim().parse().context("the factor must be a number, such as 1.5")?))
}

/// Parses an x of the world.
pub(super) fn position(text: &str) -> Result<f64, String> {
    let x = text.trim().parse().ok().filter(|x| (0.0..=WORLD_END).contains(x));
    x.ok_or_else(|| format!("must be a number from 0 to {WORLD_END}"))
}

/// Parses how many caves a sweep takes.
pub(super) fn cave_count() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}
