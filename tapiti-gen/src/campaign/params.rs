//! What a designer asks of a campaign.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{ParamsError, require};
use tapiti_grid::{Generator, Params};

use crate::error::Error;

pub(super) const MAX_FLOORS: usize = 100;
/// Of lifts, and of keys.
pub(super) const MAX_EXTRAS: usize = 256;
/// Twice the largest single floor.
const MAX_CELLS: u64 = 1 << 17;

/// Everything that decides a campaign, apart from its seed. Floors are numbered from 0.
///
/// Two-way stairs always lead from each floor's stairs room to the next floor's start.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct CampaignParams {
    /// The parameters of each floor: 1 to 100 of them, with at most 131,072 cells in all.
    pub floors: Vec<Params>,
    /// Shortcuts between floors: at most 256.
    pub lifts: Vec<LiftParams>,
    /// Keys that lie on one floor and open stairs further on: at most 256.
    pub keys: Vec<KeyParams>,
}

/// Asks for a lift between a room on one floor and a room on another, or on the same.
///
/// A lift never leads past a lock that is still closed: where it would, it requires the same items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct LiftParams {
    /// The floor that it leaves from.
    pub from: u32,
    /// The floor that it goes to.
    pub to: u32,
    /// Whether it cannot be ridden back. A file may leave this out for `false`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub one_way: bool,
}

impl LiftParams {
    /// A lift that can be ridden both ways.
    pub const fn two_way(from: u32, to: u32) -> Self {
        Self { from, to, one_way: false }
    }

    /// A lift that cannot be ridden back.
    pub const fn one_way(from: u32, to: u32) -> Self {
        Self { from, to, one_way: true }
    }
}

/// Asks for a campaign key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct KeyParams {
    /// The floor that it lies on.
    pub floor: u32,
    /// The floor whose stairs to the next it opens: the same one or a later, but not the last.
    pub opens: u32,
}

impl KeyParams {
    /// A key on `floor` for the stairs that leave floor `opens`.
    pub const fn new(floor: u32, opens: u32) -> Self {
        Self { floor, opens }
    }
}

impl CampaignParams {
    /// These floors, joined by stairs alone.
    pub const fn new(floors: Vec<Params>) -> Self {
        Self { floors, lifts: Vec::new(), keys: Vec::new() }
    }

    /// `count` floors alike. With three or more, the last stairs need a key from the floor before
    /// theirs, and a one-way lift leads from the last floor back to the first.
    ///
    /// A count above the limit is kept just above it, to be refused when the campaign is generated.
    pub fn descent(floor: &Params, count: u32) -> Self {
        let count = count.min(MAX_FLOORS as u32 + 1);
        let mut params = Self::new(vec![floor.clone(); count as usize]);
        if count >= 3 {
            params.keys.push(KeyParams::new(count - 3, count - 2));
            params.lifts.push(LiftParams::one_way(count - 1, 0));
        }
        params
    }

    /// Checks the floors, lifts and keys, as [`generate_campaign`](crate::generate_campaign) does first.
    ///
    /// # Errors
    ///
    /// Names the first field at fault, and its floor if it is one floor's.
    pub fn check(&self) -> Result<(), Error> {
        self.generators().map(drop)
    }

    pub(super) fn generators(&self) -> Result<Vec<Generator>, Error> {
        check_links(self.floors.iter().map(Some), &self.lifts, &self.keys)?;
        let checked = |(i, it)| Generator::new(it).map_err(|error| Error::from(error).on_floor(i));
        (0..).zip(&self.floors).map(checked).collect()
    }
}

/// Checks all but each floor's own parameters.
pub(super) fn check_links<'a>(
    floors: impl ExactSizeIterator<Item = Option<&'a Params>>,
    lifts: &[LiftParams],
    keys: &[KeyParams],
) -> Result<(), ParamsError> {
    let (floors, grids) = (floors.len(), floors.flatten());
    require!(floors > 0, "floors", "empty", "a campaign needs at least one");
    require!(floors <= MAX_FLOORS, "floors", "too many", "a campaign has at most {MAX_FLOORS}");
    let sizes = grids.map(|it| u64::from(it.scaffold.cols) * u64::from(it.scaffold.rows));
    let cells = sizes.fold(0, u64::saturating_add);
    require!(
        cells <= MAX_CELLS,
        "floors",
        format_args!("{cells} cells"),
        "a campaign has at most {MAX_CELLS}"
    );
    for (field, count) in [("lifts", lifts.len()), ("keys", keys.len())] {
        require!(
            count <= MAX_EXTRAS,
            field,
            format_args!("{count} long"),
            "may be at most {MAX_EXTRAS}"
        );
    }
    let last = floors as u32 - 1;
    for lift in lifts {
        require!(lift.from <= last, "lifts.from", lift.from, "the floors are 0 to {last}");
        require!(lift.to <= last, "lifts.to", lift.to, "the floors are 0 to {last}");
    }
    for &KeyParams { floor, opens } in keys {
        require!(
            opens < last,
            "keys.opens",
            opens,
            "must be below {last}, as no stairs leave the last floor"
        );
        require!(
            floor <= opens,
            "keys.floor",
            floor,
            "must be at most {opens}, or the key lies behind its own lock"
        );
    }
    Ok(())
}
