//! A campaign as it is stored.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::stored::{Format, Optional, decimal};

use super::outline::Outline;
use super::params::check_links;
use super::{Campaign, KeyParams, LiftParams, Link, Spot};
use crate::floor::Floor;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields)]
struct Stored<'a> {
    format: Format,
    recipe: Recipe<'a>,
    floors: Cow<'a, [Floor]>,
    links: Cow<'a, [Link]>,
    keys: Cow<'a, [Spot]>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    outline: Optional<Cow<'a, Outline>>,
}

/// Each floor's own parameters are stored with that floor.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe<'a> {
    #[serde(with = "decimal")]
    seed: u64,
    lifts: Cow<'a, [LiftParams]>,
    keys: Cow<'a, [KeyParams]>,
}

impl Serialize for Campaign {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (lifts, keys) = (Cow::Borrowed(&*self.lifts), Cow::Borrowed(&*self.asked_keys));
        let outline = self.outline.as_ref().map(Cow::Borrowed);
        let stored = Stored {
            format: Format,
            recipe: Recipe { seed: self.seed, lifts, keys },
            floors: Cow::Borrowed(&self.floors),
            links: Cow::Borrowed(&self.links),
            keys: Cow::Borrowed(&self.keys),
            outline: Optional::new(outline, serializer.is_human_readable()),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Campaign {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(Stored::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn load(Stored { recipe, floors, links, keys, outline, .. }: Stored) -> Result<Campaign, String> {
    let (lifts, asked_keys) = (recipe.lifts.into_owned(), recipe.keys.into_owned());
    check_links(floors.iter().map(Floor::params), &lifts, &asked_keys)
        .map_err(|it| it.to_string())?;
    let (floors, links, keys) = (floors.into_owned(), links.into_owned(), keys.into_owned());
    let (seed, outline) = (recipe.seed, outline.take().map(Cow::into_owned));
    let mut campaign = Campaign { seed, lifts, asked_keys, floors, links, keys, outline };
    campaign.settle()?;
    Ok(campaign)
}
