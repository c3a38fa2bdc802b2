//! The options that pick a cave, and how commands name one.

use anyhow::{Context, Result, bail, ensure};
use tapiti_json::is_same_keyword;
use tunl_cave::game::{Game, GameError};
use tunl_cave::{Cave, Day, DecodeError, Edition, NeedsEdition, ObjectKind, WORLD_END};

use crate::files::say;

#[derive(clap::Args)]
pub(super) struct Choice {
    /// The day in UTC: 2026-09-15, 2026/09/15, 20260915, an RFC 3339 time, or today
    #[arg(long)]
    day: Option<Day>,
    /// A practice cave's seed instead of a day: a number, hex after 0x, or any other text
    #[arg(long, conflicts_with = "day", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u32>,
    /// The cave's edition; 1 is for what was stored with it [default: 2]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,
    /// A game's name, which gives it caves of its own
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// A factor on the room between the walls, from 0.85 to 1.25
    #[arg(long, value_name = "FACTOR")]
    gap: Option<f64>,
    /// Factors on the number of objects, from 0 to 2, such as mine=1.5,cannon=0
    #[arg(long, value_name = "KIND=FACTOR,...", value_delimiter = ',', value_parser = density)]
    density: Vec<(ObjectKind, f64)>,
}

impl Choice {
    /// The chosen cave, which is today's where neither a day nor a seed is given.
    pub(super) fn or_today(&self) -> Result<Cave> {
        Ok(self.series(1)?.remove(0))
    }

    /// So many caves, of the days or the seeds from the chosen one on.
    pub(super) fn series(&self, count: u32) -> Result<Vec<Cave>> {
        let rules = self.rules()?;
        let first = rules.apply(match rules.origin {
            Some(origin) => origin,
            None => Cave::daily(Day::today()?),
        });
        let nth = |offset: u32| {
            let origin = match first.day() {
                Some(day) => Cave::daily(day.add_days(offset.try_into()?)?),
                None => {
                    let seed = first.seed().checked_add(offset);
                    Cave::from_seed(seed.with_context(|| format!("the last seed is {}", u32::MAX))?)
                }
            };
            Ok(rules.apply(origin))
        };
        let caves: Result<_> = (0..count).map(nth).collect();
        caves.with_context(|| format!("there are no {count} caves from {first} on"))
    }

    /// Whether no option was given.
    pub(super) fn is_empty(&self) -> bool {
        self.day.is_none() && self.seed.is_none() && self.edition.is_none() && !self.has_game()
    }

    fn has_game(&self) -> bool {
        self.game.is_some() || self.gap.is_some() || !self.density.is_empty()
    }

    /// Checks the options. Call it once, since it may print a note.
    pub(super) fn rules(&self) -> Result<Rules> {
        let origin = self.day.map(Cave::daily).or(self.seed.map(Cave::from_seed));
        let number = self.edition.unwrap_or(2);
        let edition = Edition::from_number(number).ok_or(DecodeError::UnknownEdition(number))?;
        if !self.has_game() {
            return Ok(Rules { origin, edition, game: None });
        }
        ensure!(edition != Edition::One, "--game, --gap and --density need --edition 2");
        // A released game may have such a name, and must be able to verify its replays.
        if let Some(Err(error @ GameError::Lookalike(_))) = self.game.as_deref().map(Game::new) {
            say(format_args!("note: {error}, unless it is meant"));
        }
        let mut game = self.game.as_deref().map_or_else(|| Ok(Game::default()), Game::verbatim)?;
        for (index, &(kind, factor)) in self.density.iter().enumerate() {
            let is_repeated = self.density[..index].iter().any(|&(earlier, _)| earlier == kind);
            ensure!(!is_repeated, "--density names {kind} twice; give it one factor");
            game = game.with_density(kind, factor)?;
        }
        Ok(Rules { origin, edition, game: Some(game.with_gap(self.gap.unwrap_or(1.0))?) })
    }
}

/// What the options ask for.
pub(super) struct Rules {
    origin: Option<NeedsEdition>,
    edition: Edition,
    game: Option<Game>,
}

impl Rules {
    fn apply(&self, origin: NeedsEdition) -> Cave {
        let cave = origin.with_edition(self.edition);
        match &self.game {
            Some(game) => cave.with_game(game),
            None => cave,
        }
    }

    /// Refuses a replay's cave unless it was asked for. Without a day or a seed, any day passes.
    /// So does any seed, but not in a game: its players could pick an easy one.
    pub(super) fn admit(&self, own: &Cave) -> Result<()> {
        let own_origin = own.day().map_or(Cave::from_seed(own.seed()), Cave::daily);
        let expected = self.apply(self.origin.unwrap_or(own_origin));
        let is_practice = own.game().is_some() && own.day().is_none();
        let options = || options_for(own, is_practice || self.origin.is_some());
        ensure!(
            *own == expected,
            "the replay is for the cave of {}, not of {}; to accept it, give {}",
            full_name(own),
            full_name(&expected),
            options()
        );
        ensure!(
            !is_practice || self.origin.is_some(),
            "the replay is for a practice seed, not a day; to accept it, give {}",
            options()
        );
        Ok(())
    }
}

/// The options that ask for `cave`.
fn options_for(cave: &Cave, with_origin: bool) -> String {
    let mut options = Vec::new();
    if with_origin {
        let seed = || format!("--seed {}", cave.seed());
        options.push(cave.day().map_or_else(seed, |day| format!("--day {day}")));
    }
    options.push(format!("--edition {}", cave.edition().number()));
    if let Some(game) = cave.game() {
        // Quoted for a shell, since the name is a stranger's and the advice may be pasted.
        options.extend(game.name().map(|name| format!("--game='{}'", name.replace('\'', r"'\''"))));
        options.extend((game.gap() != 1.0).then(|| format!("--gap {}", game.gap())));
        let tuned = ObjectKind::ALL.iter().filter(|&&kind| game.density(kind) != 1.0);
        options.extend(tuned.map(|&kind| format!("--density {kind}={}", game.density(kind))));
    }
    options.join(" ")
}

/// A cave's name in words, with its edition even if that is the first.
pub(super) fn full_name(cave: &Cave) -> String {
    if cave.edition() == Edition::One { format!("{cave} (edition 1)") } else { cave.to_string() }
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
