//! How a floor that was built is played.

use alloc::vec::Vec;

use tapiti_progression::named::Need;

use super::details::NamedItem;
use super::ids::RoomId;
use super::way::{Portal, Way};

/// Empty for a floor of the grid generator, whose rooms and corridors list their own items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Play {
    pub(crate) items: Vec<NamedItem>,
    pub(crate) portals: Vec<Portal>,
    /// One for each corridor, one for each portal, and then the rest.
    pub(crate) ways: Vec<Way>,
    /// Besides the stairs.
    pub(crate) more_goals: Vec<RoomId>,
    pub(crate) goal_requires: Need,
    pub(crate) restart: bool,
}
