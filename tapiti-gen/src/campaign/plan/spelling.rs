//! Plans as people write them: each part says only what it changes.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use tapiti_progression::named::Need;

use super::{CampaignPart, CampaignPlan, CarriedItem};
use crate::recipe::Recipe;

/// A [`CampaignPlan`] as its file says it, for a reader with spellings of its own. `T` holds any
/// value: here, what a floor's request starts from or what a part changes in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields, expecting = "a campaign, with its `parts`")]
pub struct CampaignFile<T> {
    /// The request that every floor starts from.
    pub each: Option<T>,
    /// As [`CampaignPlan::goal`].
    pub goal: Option<String>,
    /// As [`CampaignPlan::parts`].
    pub parts: Vec<WrittenPart<T>>,
    /// As [`CampaignPlan::items`].
    #[serde(default)]
    pub items: Vec<CarriedItem>,
}

/// A part in a [`CampaignFile`].
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Part", deny_unknown_fields, expecting = "a part, with its `name`")]
pub struct WrittenPart<T> {
    name: String,
    floors: Option<u32>,
    each: Option<T>,
    last: Option<T>,
    from: Option<String>,
    #[serde(default)]
    requires: Need,
}

impl<T> CampaignFile<T> {
    /// The plan. `merge` makes a recipe of requests, of which each changes those before it.
    ///
    /// # Errors
    ///
    /// With the part whose requests `merge` refuses, and why.
    pub fn plan(
        self,
        merge: impl Fn(&[&T]) -> Result<Recipe, String>,
    ) -> Result<CampaignPlan, String> {
        let part = |part: WrittenPart<T>| {
            let WrittenPart { name, floors, each, last, from, requires } = part;
            let recipe = |field, last: Option<&T>| {
                let layers = Vec::from_iter(self.each.iter().chain(&each).chain(last));
                let lacking = || Err("give it a `design` or a `grid`, or the campaign one".into());
                let recipe = if layers.is_empty() { lacking() } else { merge(&layers) };
                recipe.map_err(|why| format!("in `{field}` of the part {name:?}: {why}"))
            };
            let last = last.as_ref().map(|last| recipe("last", Some(last)));
            let (each, last) = (recipe("each", None)?, last.transpose()?);
            Ok(CampaignPart { name, floors: floors.unwrap_or(1), each, last, from, requires })
        };
        let parts = self.parts.into_iter().map(part).collect::<Result<_, String>>()?;
        Ok(CampaignPlan { parts, items: self.items, goal: self.goal })
    }
}

/// It is for formats that name their fields, such as TOML and JSON.
impl<'de> Deserialize<'de> for CampaignPlan {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let merge = |layers: &[&Value]| {
            let mut request = Value::Null;
            layers.iter().for_each(|&layer| change(&mut request, layer.clone(), ""));
            match Request::deserialize(request).map_err(|error| error.to_string())? {
                Request::Grid(params) => Ok(Recipe::Grid(params)),
                Request::Design(design) => Ok(Recipe::Design(design)),
            }
        };
        CampaignFile::deserialize(deserializer)?.plan(merge).map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Grid(Box<crate::Params>),
    Design(Box<crate::design::Design>),
}

/// Changes the `member` of a request, or with "" the whole. Tables merge, but for a choice of another kind.
fn change(value: &mut Value, changes: Value, member: &str) {
    if member == "look" && value.is_string() && changes.is_object() {
        *value = Map::from_iter([("kind".into(), value.take())]).into();
    }
    match (value, changes) {
        (Value::Object(members), Value::Object(changes)) => {
            if matches!(member, "" | "flow") && !changes.is_empty() {
                members.retain(|name, _| changes.contains_key(name));
            }
            for (name, new) in changes {
                change(members.entry(&name).or_insert(Value::Null), new, &name);
            }
        }
        (value, new) => *value = new,
    }
}
