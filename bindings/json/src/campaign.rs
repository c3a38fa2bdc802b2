//! How a campaign is asked for, and what an engine gets of it.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use tapiti_gen::design::Design;
use tapiti_gen::scene::Scene;
use tapiti_gen::stock::Stock;
use tapiti_gen::{
    Campaign, CampaignFile, CampaignItem, CampaignParams, CampaignPlan, CarriedItem, Error,
    KeyParams, LiftParams, Link, LinkKind, Recipe, Spot, WrittenPart, generate_campaign,
};

use crate::floor::{FloorRequest, Grid};
use crate::lenient::read_tree;
use crate::tree::Tree;

/// A [`CampaignPlan`]; so many `floors` of one request, `each`; or [`CampaignParams`] whose floors
/// may name presets. Any of them may have a `stock`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenRequest")]
pub struct CampaignRequest(Form, Option<Stock>);

#[derive(Clone, Debug, PartialEq)]
enum Form {
    Grids(CampaignParams),
    Designed { design: Box<Design>, floors: u32 },
    Planned(CampaignPlan),
}

impl CampaignRequest {
    /// What fills its floors, if anything does.
    pub const fn stock(&self) -> Option<&Stock> {
        self.1.as_ref()
    }

    /// The campaign of one seed.
    ///
    /// # Errors
    ///
    /// As [`CampaignPlan::generate`], [`generate_campaign`] and [`Design::generate_campaign`].
    pub fn generate(&self, seed: u64) -> Result<Campaign, Error> {
        let campaign = match &self.0 {
            Form::Grids(params) => generate_campaign(params, seed),
            Form::Designed { design, floors } => design.generate_campaign(*floors, seed),
            Form::Planned(plan) => plan.generate(seed),
        }?;
        Ok(if let Some(stock) = &self.1 { campaign.stocked(stock)? } else { campaign })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a campaign, with its `parts` or its `floors`")]
struct WrittenRequest {
    parts: Option<Vec<WrittenPart<Tree>>>,
    floors: Option<Floors>,
    /// With parts, it need not be a whole request.
    each: Option<Tree>,
    goal: Option<String>,
    #[serde(default)]
    items: Vec<CarriedItem>,
    #[serde(default)]
    lifts: Vec<LiftParams>,
    #[serde(default)]
    keys: Vec<KeyParams>,
    stock: Option<Stock>,
}

impl TryFrom<WrittenRequest> for CampaignRequest {
    type Error = String;

    fn try_from(written: WrittenRequest) -> Result<Self, String> {
        let WrittenRequest { parts, floors, each, goal, items, lifts, keys, stock } = written;
        let form = match (parts, floors, each) {
            (None, None, _) | (Some(_), Some(_), _) => Err("give either `parts` or `floors`"),
            (None, ..) if goal.is_some() || !items.is_empty() => {
                Err("`goal` and `items` go with `parts`, not with `floors`")
            }
            (None, Some(Floors::List(grids)), None) => {
                let mut params = CampaignParams::new(grids.into_iter().map(|it| it.0).collect());
                (params.lifts, params.keys) = (lifts, keys);
                Ok(Form::Grids(params))
            }
            (_, None | Some(Floors::Count(_)), _) if !lifts.is_empty() || !keys.is_empty() => {
                Err("`lifts` and `keys` go with a list of `floors`, not with a number or `parts`")
            }
            (Some(parts), None, each) => {
                Ok(Form::Planned(CampaignFile { each, goal, parts, items }.plan(merged)?))
            }
            (None, Some(Floors::Count(floors)), Some(each)) => {
                match merged(&[&each]).map_err(|why| format!("each: {why}"))? {
                    Recipe::Design(design) => Ok(Form::Designed { design, floors }),
                    Recipe::Grid(params) => {
                        Ok(Form::Grids(CampaignParams::descent(&params, floors)))
                    }
                    _ => Err("`each` needs a `grid` or a `design`"),
                }
            }
            _ => Err("give `floors` as a number with `each`, or as a list without"),
        };
        Ok(Self(form?, stock))
    }
}

/// The recipe of requests, of which each changes those before it.
fn merged(layers: &[&Tree]) -> Result<Recipe, String> {
    let mut request = Tree::Null;
    layers.iter().for_each(|&layer| request.change(layer.clone(), Tree::REQUEST));
    let request: FloorRequest = read_tree(&request).map_err(|fault| fault.to_string())?;
    if request.stock().is_some() {
        return Err(
            "a campaign has one `stock`; put it at the top, and give its things `floors`".into()
        );
    }
    Ok(request.into_recipe())
}

/// Read by hand, since an untagged enum would hide what is wrong with a floor of the list.
enum Floors {
    Count(u32),
    List(Vec<Grid>),
}

struct CountOrList;

impl<'de> Visitor<'de> for CountOrList {
    type Value = Floors;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number of floors, or a list of their parameters")
    }

    fn visit_i64<E: de::Error>(self, count: i64) -> Result<Floors, E> {
        let refusal = |_| E::invalid_value(Unexpected::Signed(count), &self);
        count.try_into().map(Floors::Count).map_err(refusal)
    }

    fn visit_u64<E: de::Error>(self, count: u64) -> Result<Floors, E> {
        let refusal = |_| E::invalid_value(Unexpected::Unsigned(count), &self);
        count.try_into().map(Floors::Count).map_err(refusal)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Floors, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Floors::List)
    }
}

impl<'de> Deserialize<'de> for Floors {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CountOrList)
    }
}

/// A campaign for an engine: each floor's [`Scene`], and what joins them.
///
/// The `room` of a link or a key is a position in its floor's `rooms`.
#[derive(Clone, Debug, Serialize)]
pub struct CampaignScene {
    /// Text, because JavaScript cannot hold every `u64`.
    seed: String,
    floors: Vec<Scene>,
    links: Vec<SceneLink>,
    keys: Vec<Spot>,
}

impl CampaignScene {
    /// The scene of a campaign.
    ///
    /// # Errors
    ///
    /// As [`Campaign::scenes`].
    pub fn of(campaign: &Campaign) -> Result<Self, Error> {
        Ok(Self {
            seed: campaign.seed().to_string(),
            floors: campaign.scenes()?,
            links: campaign.links().iter().map(|link| SceneLink::of(campaign, link)).collect(),
            keys: campaign.keys().into(),
        })
    }
}

/// A link as it is stored, with the items of a plan too. A stored campaign keeps those in its outline.
#[derive(Clone, Debug, Serialize)]
struct SceneLink {
    kind: LinkKind,
    from: Spot,
    to: Spot,
    one_way: bool,
    requires: Vec<Value>,
}

impl SceneLink {
    fn of(campaign: &Campaign, link: &Link) -> Self {
        let mut requires = json!(link)["requires"].as_array().cloned().unwrap_or_default();
        for key in 0..campaign.keys().len() as u32 {
            let (name, listed) =
                (campaign.item_name(CampaignItem::Key(key)), json!({ "key": key }));
            let is_needed = !link.requires().holds(|item| if item == name { 0 } else { u32::MAX });
            if is_needed
                && link.requires().items().any(|it| it == name)
                && !requires.contains(&listed)
            {
                requires.push(listed);
            }
        }
        let [from, to] = link.ends();
        Self { kind: link.kind(), from, to, one_way: link.is_one_way(), requires }
    }
}
