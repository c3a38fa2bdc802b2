//! How a floor is played.

use alloc::vec::Vec;

use tapiti_progression::named::{NamedItem, Need};

use super::ids::RoomId;
use super::way::{Portal, Way};

/// Its items, and the rules for moving and finishing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Play {
    /// Names are not empty, and no two are the same.
    pub(crate) items: Vec<NamedItem>,
    pub(crate) portals: Vec<Portal>,
    /// One for each corridor, one for each portal, and then the rest.
    pub(crate) ways: Vec<Way>,
    /// Besides the stairs.
    pub(crate) more_goals: Vec<RoomId>,
    pub(crate) goal_requires: Need,
    pub(crate) restart: bool,
}
