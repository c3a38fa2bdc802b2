//! The options that choose parameters.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tapiti_gen::{Objective, Params, Profile, Size, Style};

use crate::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Parameters")]
pub(crate) struct Selection {
    /// How large the floor is
    #[arg(long, default_value = "medium", value_parser = one_of(Size::ALL, Size::name))]
    size: Size,
    /// What it is built of
    #[arg(long, default_value = "plain", value_parser = one_of(Style::ALL, Style::name))]
    style: Style,
    /// The shape of its network; may be given more than once
    #[arg(long, value_parser = one_of(Profile::ALL, Profile::name))]
    profile: Vec<Profile>,
    /// A grid of any size in cells, such as 40x30
    #[arg(long, value_name = "COLSxROWS", value_parser = dimensions)]
    grid: Option<[u32; 2]>,
    /// A classic map of so many tiles, such as 80x50, with corridors one tile wide
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = dimensions)]
    #[arg(conflicts_with_all = ["size", "style", "grid"])]
    roguelike: Option<[u32; 2]>,
    /// All parameters from a .toml or .json file, as `levelgen params` writes
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["size", "style", "profile", "grid", "roguelike"])]
    params: Option<PathBuf>,
    /// How many keys, each with its lock
    #[arg(long, value_name = "N")]
    keys: Option<u32>,
    /// How many switches, each with its lock
    #[arg(long, value_name = "N")]
    switches: Option<u32>,
    /// What the stairs require; may be given more than once
    #[arg(long, value_parser = one_of(&[Objective::Boss, Objective::Prize], Objective::name))]
    objective: Vec<Objective>,
}

impl Selection {
    /// The parameters chosen, which have passed their checks.
    pub(crate) fn params(&self) -> Result<Params> {
        let mut params = match (&self.params, self.roguelike) {
            (Some(path), _) => files::read_document(path)?,
            (_, Some([width, height])) => Params::roguelike(width, height),
            _ => Params::new(self.size, self.style),
        };
        if let Some([cols, rows]) = self.grid {
            params = params.with_grid(cols, rows);
        }
        params = self.profile.iter().copied().fold(params, Params::with_profile);
        let progression = &mut params.progression;
        progression.keys = self.keys.unwrap_or(progression.keys);
        progression.switches = self.switches.unwrap_or(progression.switches);
        if !self.objective.is_empty() {
            progression.objectives.clone_from(&self.objective);
        }
        params.check()?;
        Ok(params)
    }
}

pub(super) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&it| name(it)))
        .try_map(move |text| all.iter().copied().find(|&it| name(it) == text).ok_or("unknown name"))
}

pub(super) fn dimensions(text: &str) -> Result<[u32; 2], String> {
    let parsed = text
        .split_once(['x', 'X', '×'])
        .and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
    parsed.ok_or_else(|| "write two whole numbers with an x between them, such as 80x50".into())
}
