//! What an author asks of a whole game.

mod make;
mod order;
mod planned;
mod schedule;
#[cfg(feature = "serde")]
mod spelling;

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_progression::named::Need;

pub use self::planned::{PlannedFloor, PlannedStairs};
#[cfg(feature = "serde")]
pub use self::spelling::{CampaignFile, WrittenPart};
use crate::recipe::Recipe;

/// A whole game: its parts, how they branch, and the items that are carried between them.
///
/// With the `serde` feature it is read from [a file](crate::guide::adventure).
///
/// ```
/// use tapiti_gen::design::Design;
/// use tapiti_gen::mission::{Mission, Preset};
/// use tapiti_gen::{CampaignPart, CampaignPlan, CarriedItem};
///
/// let design = Design::new(Mission::new(Preset::Cycles, 8..=14));
/// let plan = CampaignPlan::default()
///     .part(CampaignPart::new("keep", design.clone()).floors(2))
///     .part(CampaignPart::new("crypt", design).branches_from("keep 1"))
///     .item(CarriedItem::new("lamp", "crypt").bars(["keep 2"]));
///
/// let campaign = plan.generate(7)?;
/// assert_eq!(campaign.floor_name(2), "crypt");
///
/// let trapped = plan.item(CarriedItem::new("rope", "keep 2").bars(["keep 1"]));
/// assert_eq!(
///     trapped.generate(7).unwrap_err().to_string(),
///     "the item \"rope\" bars the way to itself: it lies on \"keep 2\", which takes \"rope\" to \
///      reach; put it on an earlier floor, or let it open what it now bars",
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct CampaignPlan {
    /// The game begins on the first floor of the first. They have at most 100 floors in all, which
    /// are numbered from 0 in this order.
    pub parts: Vec<CampaignPart>,
    /// The items that are kept for the whole game: at most 256.
    pub items: Vec<CarriedItem>,
    /// The part whose last stairs end the game. By default it is the last that is no branch.
    pub goal: Option<String>,
}

impl CampaignPlan {
    /// Adds a part.
    pub fn part(mut self, part: CampaignPart) -> Self {
        self.parts.push(part);
        self
    }

    /// Adds an item.
    pub fn item(mut self, item: CarriedItem) -> Self {
        self.items.push(item);
        self
    }

    /// Sets the part that ends the game.
    pub fn goal(self, part: impl Into<String>) -> Self {
        Self { goal: Some(part.into()), ..self }
    }
}

/// Floors of one kind, one below another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct CampaignPart {
    /// Its floors are called `keep 1`, `keep 2` and so on, or just `keep` if there is one.
    pub name: String,
    /// How many floors it has.
    pub floors: u32,
    /// What makes each. A mission [grows](crate::mission::Mission::for_floor) with the floor's
    /// depth in the whole game.
    pub each: Recipe,
    /// What makes the last, if that differs.
    pub last: Option<Recipe>,
    /// The floor of an earlier part, or `floor/place`, from which stairs lead to it. Its last stairs
    /// lead back there. With `None` it follows the last part that is no branch.
    pub from: Option<String>,
    /// What it takes to enter it, of the campaign's items.
    pub requires: Need,
}

impl CampaignPart {
    /// One floor, of a design or of the grid's parameters.
    pub fn new(name: impl Into<String>, each: impl Into<Recipe>) -> Self {
        let (name, each) = (name.into(), each.into());
        Self { name, floors: 1, each, last: None, from: None, requires: Need::ALWAYS }
    }

    /// Sets how many floors it has.
    pub fn floors(self, floors: u32) -> Self {
        Self { floors, ..self }
    }

    /// Sets what makes its last floor.
    pub fn last(self, last: impl Into<Recipe>) -> Self {
        Self { last: Some(last.into()), ..self }
    }

    /// Makes it a branch from a floor, or from `floor/place`.
    pub fn branches_from(self, from: impl Into<String>) -> Self {
        Self { from: Some(from.into()), ..self }
    }

    /// Sets what it takes to enter it.
    pub fn requires(self, need: impl Into<Need>) -> Self {
        Self { requires: need.into(), ..self }
    }
}

/// An item that is found on one floor and kept for the whole game. A blueprint may name it in its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "serde", serde(expecting = "an item, with `name` and `found`"))]
#[non_exhaustive]
#[must_use]
pub struct CarriedItem {
    /// Its name, which missions do not give to their own.
    pub name: String,
    /// The floor that it lies on, or on one with a blueprint `floor/place`.
    pub found: String,
    /// Floors or parts that cannot be finished without it. In its own part, that is from its floor
    /// on. A mission locks a door on the way, and any other floor its stairs.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "tapiti_core::stored::names"))]
    pub bars: Vec<String>,
    /// Floors or parts that have an optional prize behind it, even if it is found later.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "tapiti_core::stored::names"))]
    pub opens: Vec<String>,
    /// The terrain that its locks are [made of](crate::mission::Mission::crosses()), such as `chasm`.
    pub crosses: Option<String>,
}

impl CarriedItem {
    /// An item on this floor, which bars and opens nothing.
    pub fn new(name: impl Into<String>, found: impl Into<String>) -> Self {
        let (bars, opens, crosses) = Default::default();
        Self { name: name.into(), found: found.into(), bars, opens, crosses }
    }

    /// Sets the terrain that it crosses.
    pub fn crosses(self, terrain: impl Into<String>) -> Self {
        Self { crosses: Some(terrain.into()), ..self }
    }

    /// Adds floors or parts that cannot be finished without it.
    pub fn bars(mut self, floors: impl IntoIterator<Item: Into<String>>) -> Self {
        self.bars.extend(floors.into_iter().map(Into::into));
        self
    }

    /// Adds floors or parts that have a prize behind it.
    pub fn opens(mut self, floors: impl IntoIterator<Item: Into<String>>) -> Self {
        self.opens.extend(floors.into_iter().map(Into::into));
        self
    }
}
