//! Floors and campaigns that were stored, and the options that change one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::de::IgnoredAny;
use tapiti_gen::design::Edit;
use tapiti_gen::{Campaign, Floor};

use super::design::DesignOptions;
use super::source::{Dungeon, Order};
use crate::files;

/// Only a campaign has floors.
#[derive(serde::Deserialize)]
#[serde(expecting = "a floor or a campaign")]
pub(super) struct Kind {
    pub(super) floors: Option<IgnoredAny>,
    recipe: Option<IgnoredAny>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A stored floor")]
pub(super) struct StoredOptions {
    /// Start from a floor that was written as JSON; --blueprint and --pin then change it
    #[arg(long, value_name = "FILE", group = "designed")]
    #[arg(conflicts_with_all = ["Selection", "LookOptions", "campaign", "floors", "best_of", "mission", "room_count", "rooms", "links", "longest_corridor", "fit", "start_at", "stairs_at", "entrance"])]
    from: Option<PathBuf>,
    /// Give these places new rooms and spots by --seed: names, or else tags, roles, patterns or zones
    #[arg(long, value_name = "PLACE,...", requires = "from")]
    reroll: Vec<String>,
    /// Spare these places; without --reroll, reroll all others
    #[arg(long, value_name = "PLACE,...", requires = "from")]
    keep: Vec<String>,
}

impl StoredOptions {
    /// What to make of the stored floor, or `None` if none is named.
    pub(super) fn order(&self, design: &DesignOptions) -> Result<Option<Order>> {
        let Some(path) = &self.from else { return Ok(None) };
        let dungeon = read(path).with_context(|| format!("cannot use {}", path.display()))?;
        let mut edit = design.blueprint()?.map(Edit::blueprint).unwrap_or_default();
        (edit.reroll, edit.keep) = (places(&self.reroll, &dungeon), places(&self.keep, &dungeon));
        edit.pins = design.pins();
        Ok(Some(match dungeon {
            dungeon if edit.is_empty() => Order::Stored(dungeon),
            Dungeon::Floor(floor) => Order::Edit { floor, edit },
            Dungeon::Campaign(_) => {
                bail!("{} is a campaign, but only a single floor can be changed", path.display())
            }
        }))
    }
}

fn read(path: &Path) -> Result<Dungeon> {
    let text = files::read_text(path)?;
    let refusal = "it is no stored floor; write one with --format json";
    ensure!(text.trim_start().starts_with('{'), refusal);
    let kind: Kind = tapiti_json::read(&text)?;
    ensure!(kind.recipe.is_some(), refusal);
    Ok(match kind.floors {
        None => tapiti_json::read::<Floor>(&text)?.into(),
        Some(_) => tapiti_json::read::<Campaign>(&text)?.into(),
    })
}

/// Splits lists at their commas, but not a room's name that has one.
fn places(lists: &[String], dungeon: &Dungeon) -> Vec<String> {
    let is_name = |text| dungeon.floors().iter().any(|floor| floor.room_named(text).is_some());
    let words = lists.iter().flat_map(|list| match is_name(list) {
        true => vec![list.as_str()],
        false => list.trim().trim_end_matches(',').split(',').map(str::trim).collect(),
    });
    words.map(String::from).collect()
}
