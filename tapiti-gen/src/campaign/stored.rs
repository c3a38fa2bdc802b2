//! A campaign as it is stored.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Campaign, CampaignParams, KeyParams, LiftParams, Link, Spot};
use crate::floor::Floor;
use crate::stored::{Format, decimal};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields)]
struct Stored<'a> {
    format: Format,
    recipe: Recipe<'a>,
    floors: Cow<'a, [Floor]>,
    links: Cow<'a, [Link]>,
    keys: Cow<'a, [Spot]>,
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
        let (lifts, keys) = (Cow::Borrowed(&*self.params.lifts), Cow::Borrowed(&*self.params.keys));
        let stored = Stored {
            format: Format,
            recipe: Recipe { seed: self.seed, lifts, keys },
            floors: Cow::Borrowed(&self.floors),
            links: Cow::Borrowed(&self.links),
            keys: Cow::Borrowed(&self.keys),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Campaign {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(Stored::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn load(Stored { recipe, floors, links, keys, .. }: Stored) -> Result<Campaign, String> {
    let params = CampaignParams {
        floors: floors.iter().map(|floor| floor.params().clone()).collect(),
        lifts: recipe.lifts.into_owned(),
        keys: recipe.keys.into_owned(),
    };
    params.check_links().map_err(|error| error.to_string())?;
    let (floors, links, keys) = (floors.into_owned(), links.into_owned(), keys.into_owned());
    let campaign = Campaign { seed: recipe.seed, params, floors, links, keys };
    campaign.check_structure()?;
    Ok(campaign)
}
