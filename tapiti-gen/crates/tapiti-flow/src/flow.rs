//! A blueprint or a mission, whichever a floor is made from.

use alloc::sync::Arc;

use tapiti_core::Role;

use crate::blueprint::{Blueprint, LinkBy, Place};
use crate::error::Error;
use crate::mission::{self, Mission};

/// Which rooms a floor has, and how they are joined. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Flow {
    /// As a designer wrote it.
    Blueprint(Arc<Blueprint>),
    /// Generated for each seed. A place takes the hand-made rooms that carry its tag, such as
    /// `shop`, or else its role, such as `boss`, if there are any.
    Mission(Arc<Mission>),
}

impl Flow {
    /// The blueprint of one seed, which is safe and leaves nothing to chance. With `links`, places
    /// are joined so wherever a door does not say.
    ///
    /// # Errors
    ///
    /// As [`Blueprint::check`] or [`Mission::blueprint`].
    pub fn blueprint(&self, seed: u64, links: Option<LinkBy>) -> Result<Blueprint, Error> {
        match self {
            Self::Blueprint(blueprint) => {
                Ok(match links.filter(|&links| links != blueprint.links) {
                    Some(links) => {
                        Blueprint { links, ..Blueprint::clone(blueprint) }.settle_safely(seed)?
                    }
                    None => blueprint.settle_safely(seed)?,
                })
            }
            // It is safe by its rewrites, and a finished floor is proved anyway.
            Self::Mission(mission) => {
                let links = links.unwrap_or_default();
                Ok(Blueprint { links, ..mission.unproved_blueprint(seed)? })
            }
        }
    }

    /// Whether some seed could give a place this tag. Any role counts.
    pub fn has_label(&self, label: &str) -> bool {
        match self {
            _ if Role::ALL.iter().any(|role| role.name() == label) => true,
            Self::Blueprint(it) => it.places.iter().flat_map(|it| &it.tags).any(|it| it == label),
            Self::Mission(mission) => mission::may_label(mission, label),
        }
    }

    /// Whether some seed could give a place this [word](Place::words). Any role counts.
    pub fn has_word(&self, word: &str) -> bool {
        match self {
            _ if Role::ALL.iter().any(|role| role.name() == word) => true,
            Self::Blueprint(it) => it.places.iter().flat_map(Place::words).any(|it| it == word),
            Self::Mission(mission) => mission::may_write(mission, word),
        }
    }
}

impl From<Mission> for Flow {
    fn from(mission: Mission) -> Self {
        Self::Mission(mission.into())
    }
}

impl From<Blueprint> for Flow {
    fn from(blueprint: Blueprint) -> Self {
        Self::Blueprint(blueprint.into())
    }
}
