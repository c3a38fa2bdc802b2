//! A campaign as it is stored, and the checks that let it be used without panics.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::params::{MAX_EXTRAS, MAX_FLOORS};
use super::{Campaign, CampaignParams, KeyParams, LiftParams, Link, Spot};
use crate::floor::Floor;
use crate::stored::{Format, decimal};

/// Of rooms, junctions and corridors in all: several times what the largest campaign has.
const MAX_PARTS: usize = 1 << 20;
/// Of items, and of locks: each lift of the longest campaign may require every item.
const MAX_ITEMS: usize = 1 << 15;
const MAX_LOCKS: usize = 1 << 20;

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
        floors: floors.iter().map(|floor| floor.params.clone()).collect(),
        lifts: recipe.lifts.into_owned(),
        keys: recipe.keys.into_owned(),
    };
    params.check_links().map_err(|error| error.to_string())?;
    let (floors, links, keys) = (floors.into_owned(), links.into_owned(), keys.into_owned());
    let campaign = Campaign { seed: recipe.seed, params, floors, links, keys };

    let (floors, links, items) = (&campaign.floors, &campaign.links, campaign.distinct_items());
    let corridors = floors.iter().flat_map(|floor| &floor.corridors);
    let locks =
        corridors.map(|it| it.requires.len()).chain(links.iter().map(|it| it.requires.len()));
    let parts = floors.iter().map(|it| it.rooms.len() + it.junctions.len() + it.corridors.len());
    for (what, count, most) in [
        ("links", links.len(), MAX_FLOORS + MAX_EXTRAS),
        ("keys", campaign.keys.len(), MAX_EXTRAS),
        ("rooms, junctions and corridors", parts.sum(), MAX_PARTS),
        ("items", items.len().max(campaign.items().count()), MAX_ITEMS),
        ("locks", locks.sum(), MAX_LOCKS),
    ] {
        if count > most {
            return Err(format!("the campaign has {count} {what}, but may have at most {most}"));
        }
    }
    let exists = |spot: &Spot| {
        floors.get(spot.floor as usize).is_some_and(|floor| floor.has(spot.room.into()))
    };
    if let Some(spot) = links
        .iter()
        .flat_map(Link::ends)
        .chain(campaign.keys.iter().copied())
        .find(|it| !exists(it))
    {
        return Err(format!("a link or a key is in {spot}, which the campaign does not have"));
    }
    if let Some(item) =
        links.iter().flat_map(|link| &link.requires).find(|it| items.binary_search(it).is_err())
    {
        return Err(format!("a link requires {item}, which the campaign does not have"));
    }
    Ok(campaign)
}
