//! The options that say what to make, and the making of it.

use std::path::PathBuf;
use std::{fmt, slice};

use anyhow::{Context, Result};
use tapiti_gen::design::{Design, DesignErrorKind, Edit};
use tapiti_gen::graph::{Measure, Target};
use tapiti_gen::{Campaign, CampaignParams, Error, Floor, Params};
use tapiti_json::CampaignRequest;

use super::design::DesignOptions;
use super::selection::Selection;
use super::stored::StoredOptions;
use crate::files;

/// A request is bad input if so many seeds are all refused. A refusal comes before any search.
const TRIAL_SEEDS: u64 = 64;

#[derive(clap::Args)]
pub(crate) struct Source {
    /// Make a campaign of this many floors; from three up, one of grids has a key and a lift
    #[arg(long, value_name = "N")]
    floors: Option<u32>,
    /// Make the campaign that a .toml or .json file describes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["floors", "Selection"])]
    campaign: Option<PathBuf>,
    /// Make this many candidates, and keep the one nearest to the targets
    #[arg(long, value_name = "N", requires = "target", conflicts_with_all = ["floors", "campaign"])]
    best_of: Option<u32>,
    /// A measure, its value and perhaps a weight: rooms=20 or backtracking=0.1:2
    #[arg(long, value_name = "MEASURE=VALUE[:WEIGHT]", requires = "best_of", value_parser = target)]
    target: Vec<Target>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    pub(super) design: DesignOptions,
    #[command(flatten)]
    stored: StoredOptions,
}

/// All that it takes to make a dungeon, but the seed. Its files have been read.
pub(crate) enum Order {
    Floor(Params),
    BestOf {
        params: Params,
        candidates: u32,
        targets: Vec<Target>,
    },
    Campaign(CampaignParams),
    Request(CampaignRequest),
    Design {
        design: Box<Design>,
        floors: Option<u32>,
    },
    BestDesign {
        design: Box<Design>,
        candidates: u32,
        targets: Vec<Target>,
    },
    Stored(Dungeon),
    /// The seed is the edit's.
    Edit {
        floor: Box<Floor>,
        edit: Edit,
    },
}

/// What one seed gives.
#[derive(Clone)]
pub(crate) enum Dungeon {
    Floor(Box<Floor>),
    Campaign(Box<Campaign>),
}

/// Why one seed gave nothing. Writing it looks for the cause, which takes longer than failing did.
pub(crate) struct Defeat {
    seed: u64,
    error: Error,
}

impl fmt::Display for Defeat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.error {
            // These name their seeds themselves.
            Error::Exhausted(failure) => write!(formatter, "{failure}"),
            Error::Mission(unmet) => write!(formatter, "{unmet}"),
            error => write!(formatter, "seed {}, {error}", self.seed),
        }
    }
}

impl Source {
    pub(crate) fn order(&self) -> Result<Order> {
        if let Some(order) = self.stored.order(&self.design)? {
            return Ok(order);
        }
        if let Some(path) = &self.campaign {
            return Ok(Order::Request(files::read_document(path)?));
        }
        if let Some(design) = self.design.design()? {
            let (design, targets) = (design.into(), self.target.clone());
            return Ok(match self.best_of {
                Some(candidates) => Order::BestDesign { design, candidates, targets },
                None => Order::Design { design, floors: self.floors },
            });
        }
        let params = self.selection.params()?;
        Ok(match (self.floors, self.best_of) {
            (Some(floors), _) => Order::Campaign(CampaignParams::descent(&params, floors)),
            (_, Some(candidates)) => {
                Order::BestOf { params, candidates, targets: self.target.clone() }
            }
            _ => Order::Floor(params),
        })
    }
}

impl Order {
    /// The dungeon of `seed`, or why that seed has none. An error means that no seed would do.
    pub(crate) fn make(&self, seed: u64) -> Result<Result<Dungeon, Defeat>> {
        // A refusal may be of this seed's own flow or rooms, such as too many for the map.
        let is_stored = self.stored_seed().is_some();
        let is_refused =
            |seed| is_stored || self.generate(seed).is_err_and(|error| !is_bad_luck(&error));
        match self.generate(seed) {
            Err(error) if !is_bad_luck(&error) && (0..TRIAL_SEEDS).all(is_refused) => {
                Err(error.into())
            }
            made => Ok(made.map_err(|error| Defeat { seed, error })),
        }
    }

    /// The seed of the stored dungeon that it starts from, if there is one.
    pub(crate) fn stored_seed(&self) -> Option<u64> {
        match self {
            Self::Stored(Dungeon::Floor(floor)) | Self::Edit { floor, .. } => Some(floor.seed()),
            Self::Stored(Dungeon::Campaign(campaign)) => Some(campaign.seed()),
            _ => None,
        }
    }

    fn generate(&self, seed: u64) -> Result<Dungeon, Error> {
        match self {
            Self::Floor(params) => tapiti_gen::generate(params, seed).map(Dungeon::from),
            Self::BestOf { params, candidates, targets } => {
                tapiti_gen::best_of(params, seed, *candidates, targets).map(Dungeon::from)
            }
            Self::BestDesign { design, candidates, targets } => {
                design.best_of(seed, *candidates, targets).map(Dungeon::from)
            }
            Self::Design { design, floors: None } => design.generate(seed).map(Dungeon::from),
            Self::Design { design, floors: Some(floors) } => {
                design.generate_campaign(*floors, seed).map(Dungeon::from)
            }
            Self::Stored(dungeon) => Ok(dungeon.clone()),
            Self::Edit { floor, edit } => floor.edited(edit.clone().seed(seed)).map(Dungeon::from),
            Self::Request(request) => request.generate(seed).map(Dungeon::from),
            Self::Campaign(params) => {
                tapiti_gen::generate_campaign(params, seed).map(Dungeon::from)
            }
        }
    }
}

impl Dungeon {
    pub(crate) fn floors(&self) -> &[Floor] {
        match self {
            Self::Floor(floor) => slice::from_ref(floor),
            Self::Campaign(campaign) => campaign.floors(),
        }
    }

    /// What to call one of its floors, if it has several.
    pub(crate) fn floor_name(&self, floor: usize) -> Option<String> {
        let Self::Campaign(campaign) = self else { return None };
        Some(campaign.floor_name(floor as u32).escape_debug().to_string())
    }
}

impl From<Floor> for Dungeon {
    fn from(floor: Floor) -> Self {
        Self::Floor(floor.into())
    }
}

impl From<Campaign> for Dungeon {
    fn from(campaign: Campaign) -> Self {
        Self::Campaign(campaign.into())
    }
}

/// Whether a search or a proof failed, where another seed's may succeed.
fn is_bad_luck(error: &Error) -> bool {
    match error {
        Error::InCampaign { error, .. } => is_bad_luck(error),
        Error::Design(error) => error.kind() == DesignErrorKind::GaveUp,
        _ => matches!(error, Error::Exhausted(_) | Error::Mission(_) | Error::Build(_)),
    }
}

fn target(text: &str) -> Result<Target> {
    let (name, numbers) = text.split_once('=').unwrap_or((text, ""));
    let measure: Measure = name.trim().parse()?;
    let (value, weight) = numbers.split_once(':').unwrap_or((numbers, "1"));
    let number = |text: &str| text.trim().parse().ok().context("write it as hops=9 or hops=9:0.5");
    Ok(Target::new(measure, number(value)?, number(weight)?))
}
