//! A floor as it is stored.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Floor;
use crate::model::{Corridor, CorridorId, Junction, Play, Report, Room};
use crate::recipe::Recipe;
use crate::recipe::grid::Params;
use crate::rules::Rules;
use crate::stored::{Optional, decimal, known_version};

/// A floor of the grid generator is format 1, whose rules follow from `recipe.params`. Any other is
/// format 2, and has the optional members here in place of those.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Floor", deny_unknown_fields)]
struct Stored<'a> {
    #[serde(deserialize_with = "known_format")]
    format: u32,
    recipe: StoredRecipe<'a>,
    rooms: Cow<'a, [Room]>,
    junctions: Cow<'a, [Junction]>,
    corridors: Cow<'a, [Corridor]>,
    main_path: Cow<'a, [CorridorId]>,
    long_loop: Cow<'a, [CorridorId]>,
    report: Cow<'a, Report>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    rules: Optional<Cow<'a, Rules>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    play: Optional<Cow<'a, Play>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recipe", deny_unknown_fields)]
struct StoredRecipe<'a> {
    #[serde(with = "decimal")]
    seed: u64,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    params: Optional<Cow<'a, Params>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    source: Optional<Cow<'a, Recipe>>,
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    known_version("format", 2, deserializer)
}

impl Serialize for Floor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_built = !self.is_from_grid();
        let stored = Stored {
            format: 1 + u32::from(is_built),
            recipe: StoredRecipe {
                seed: self.seed,
                params: Optional::new(!is_built, &self.params, &serializer),
                source: Optional::new(is_built, &self.recipe, &serializer),
            },
            rooms: Cow::Borrowed(&self.rooms),
            junctions: Cow::Borrowed(&self.junctions),
            corridors: Cow::Borrowed(&self.corridors),
            main_path: Cow::Borrowed(&self.main_path),
            long_loop: Cow::Borrowed(&self.long_loop),
            report: Cow::Borrowed(&self.report),
            rules: Optional::new(is_built, &self.rules, &serializer),
            play: Optional::new(is_built, &self.play, &serializer),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Floor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(Stored::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn load(stored: Stored) -> Result<Floor, String> {
    let StoredRecipe { seed, params, source } = stored.recipe;
    let members = (params.take(), source.take(), stored.rules.take(), stored.play.take());
    let empty = match (stored.format, members) {
        (1, (Some(params), None, None, None)) => {
            let (params, gauge) = params.well_formed().map_err(|error| error.to_string())?;
            Floor::empty_grid(params, gauge)
        }
        (2, (None, Some(recipe), Some(rules), Some(play))) if !matches!(recipe, Recipe::Grid(_)) => {
            Floor { recipe, play, ..Floor::empty(rules)? }
        }
        (1, _) => return Err("format 1 has recipe.params, and no recipe.source, rules or play".into()),
        _ => return Err("format 2 has rules, play and a recipe.source other than the grid, and no recipe.params".into()),
    };
    let floor = Floor {
        seed,
        rooms: stored.rooms.into_owned(),
        junctions: stored.junctions.into_owned(),
        corridors: stored.corridors.into_owned(),
        main_path: stored.main_path.into_owned(),
        long_loop: stored.long_loop.into_owned(),
        report: stored.report.into_owned(),
        ..empty
    };
    floor.check_structure()?;
    floor.check_lists()?;
    Ok(floor)
}
