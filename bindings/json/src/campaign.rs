//! How a campaign is asked for, and what an engine gets of it.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use tapiti_gen::design::Design;
use tapiti_gen::scene::Scene;
use tapiti_gen::{
    Campaign, CampaignParams, Error, KeyParams, LiftParams, Link, Recipe, Spot, ViewError,
    generate_campaign,
};

use crate::floor::{FloorRequest, Grid};

/// So many `floors` of one request, `each`; or [`CampaignParams`] whose floors may name presets.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenRequest")]
pub struct CampaignRequest(Plan);

#[derive(Clone, Debug, PartialEq)]
enum Plan {
    Grids(CampaignParams),
    Designed { design: Box<Design>, floors: u32 },
}

impl CampaignRequest {
    /// The campaign of one seed.
    ///
    /// # Errors
    ///
    /// As [`generate_campaign`] and [`Design::generate_campaign`].
    pub fn generate(&self, seed: u64) -> Result<Campaign, Error> {
        match &self.0 {
            Plan::Grids(params) => generate_campaign(params, seed),
            Plan::Designed { design, floors } => design.generate_campaign(*floors, seed),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a campaign, with its `floors`")]
struct WrittenRequest {
    floors: Floors,
    each: Option<FloorRequest>,
    #[serde(default)]
    lifts: Vec<LiftParams>,
    #[serde(default)]
    keys: Vec<KeyParams>,
}

impl TryFrom<WrittenRequest> for CampaignRequest {
    type Error = &'static str;

    fn try_from(written: WrittenRequest) -> Result<Self, Self::Error> {
        let WrittenRequest { floors, each, lifts, keys } = written;
        if each.as_ref().is_some_and(|each| each.stock.is_some()) {
            return Err("a `stock` fills one floor, so `each` takes none");
        }
        Ok(Self(match (floors, each.map(FloorRequest::into_recipe)) {
            (Floors::List(grids), None) => {
                let mut params = CampaignParams::new(grids.into_iter().map(|it| it.0).collect());
                (params.lifts, params.keys) = (lifts, keys);
                Plan::Grids(params)
            }
            (Floors::Count(_), _) if !lifts.is_empty() || !keys.is_empty() => {
                return Err("`lifts` and `keys` go with a list of `floors`, not with a number");
            }
            (Floors::Count(floors), Some(Recipe::Grid(params))) => {
                Plan::Grids(CampaignParams::descent(&params, floors))
            }
            (Floors::Count(floors), Some(Recipe::Design(design))) => {
                Plan::Designed { design, floors }
            }
            _ => return Err("give `floors` as a number with `each`, or as a list without"),
        }))
    }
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
    links: Vec<Link>,
    keys: Vec<Spot>,
}

impl CampaignScene {
    /// The scene of a campaign.
    ///
    /// # Errors
    ///
    /// If a floor has no tiles, as its `scene` says.
    pub fn of(campaign: &Campaign) -> Result<Self, ViewError> {
        Ok(Self {
            seed: campaign.seed().to_string(),
            floors: campaign
                .floors()
                .iter()
                .map(|floor| floor.scene())
                .collect::<Result<_, _>>()?,
            links: campaign.links().into(),
            keys: campaign.keys().into(),
        })
    }
}
