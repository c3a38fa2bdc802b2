//! The parameters that say what is in the rooms.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Role;
use tapiti_geom::ShapeClass;

/// Roles, leaf chambers and furniture.
///
/// The counts are wishes: a floor's `Report` says how many it has. Only `leaves`
/// and `leaf_shapes` move any wall.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct ContentParams {
    /// Whether tension rises along the main path: ambushes ever closer together, then a rest, then a
    /// boss before the stairs.
    pub pacing: bool,
    /// How many ambush rooms.
    pub ambushes: u32,
    /// How many trap rooms, besides leaf chambers.
    pub traps: u32,
    /// How many prize rooms, besides leaf chambers. They prefer dead ends far off the main path.
    pub prizes: u32,
    /// How many leaf chambers: small rooms with one door, in cells that the scaffold dropped.
    pub leaves: u32,
    /// The shapes of leaf chambers, drawn evenly. If empty, they follow the
    /// [`weights`](crate::ShapeParams::weights) like other rooms. A chamber is small, so a star
    /// fits only where cells are much larger than in the presets.
    pub leaf_shapes: Vec<ShapeClass>,
    /// The roles of leaf chambers, drawn evenly, so a role listed twice is twice as likely. Start,
    /// stairs and boss are not allowed.
    pub leaf_roles: Vec<Role>,
    /// Whether rooms have stones and crystals.
    pub furniture: bool,
    /// Pieces of furniture for each square of floor that is four corridors wide: 0 to 16.
    pub furniture_density: f64,
}

impl Default for ContentParams {
    fn default() -> Self {
        Self {
            pacing: false,
            ambushes: 2,
            traps: 1,
            prizes: 1,
            leaves: 4,
            leaf_shapes: Vec::new(),
            leaf_roles: vec![Role::Prize, Role::Prize, Role::Trap, Role::Empty, Role::Empty],
            furniture: false,
            furniture_density: 0.8,
        }
    }
}
