//! A pilot's handicaps.

use core::fmt;

use crate::edition::Edition;

/// How well a [`Pilot`](crate::Pilot) flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Tier {
    /// Hardly ever reaches the deep features.
    Beginner,
    /// Reaches them in about one run of thirty.
    Average,
    /// Reaches them in about one run of four.
    Good,
    /// Reaches them in about two runs of three.
    Expert,
}

/// The handicaps of a [`Pilot`](crate::Pilot), for a game that has its own idea of its players.
///
/// Start from a [tier's](Tier::skill). A figure outside its range counts as the nearer end, and NaN
/// as the lower one.
///
/// ```
/// use tunl_cave::{Cave, Edition, Pilot, Tier};
///
/// // A good player on a screen that lags.
/// let mut skill = Tier::Good.skill(Edition::Two);
/// skill.delay_seconds += 0.08;
/// let run = Pilot::with_skill(skill, 1).fly(&Cave::from_seed(7).with_edition(Edition::Two));
/// assert!(run.ending().is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Skill {
    /// From a choice to its press: 0 to 1.
    pub delay_seconds: f64,
    /// How far ahead it looks: 0 to 2, but never past the edge of the screen.
    pub look_ahead_seconds: f64,
    /// The standard deviation of its aim, in units of the world: 0 to 440.
    pub aim_noise: f64,
    /// The shortest press or release: 0 to 1.
    pub shortest_press_seconds: f64,
}

impl Tier {
    /// Every tier, from worst to best.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Average, Self::Good, Self::Expert];

    /// Its handicaps in caves of `edition`. Its aim is calibrated for each edition, so the figures
    /// may change between releases.
    pub fn skill(self, edition: Edition) -> Skill {
        let (delay_seconds, look_ahead_seconds, shortest_press_seconds, aims) = match self {
            Self::Beginner => (0.3, 0.5, 0.13, [60.0, 48.0]),
            Self::Average => (0.23, 0.75, 0.12, [51.0, 40.5]),
            Self::Good => (0.17, 1.0, 0.08, [41.0, 33.0]),
            Self::Expert => (0.12, 1.25, 0.07, [31.0, 24.4]),
        };
        let aim_noise = if edition == Edition::One { aims[0] } else { aims[1] };
        Skill { delay_seconds, look_ahead_seconds, aim_noise, shortest_press_seconds }
    }
}

/// Its name in English, such as `expert`.
impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Average => "average",
            Self::Good => "good",
            Self::Expert => "expert",
        })
    }
}
