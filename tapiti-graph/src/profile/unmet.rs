//! A requirement that a level fails.

use core::fmt;

use super::Stretch;

/// A requirement of a [`Profile`](crate::Profile) that is not met: what was asked, and found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unmet {
    /// The main path is too short.
    #[non_exhaustive]
    Hops {
        /// The fewest room hops allowed.
        asked: u32,
        /// Its room hops.
        found: u32,
    },
    /// The number of independent cycles is not the one asked for.
    #[non_exhaustive]
    Cycles {
        /// The number asked for.
        asked: u32,
        /// The number there are.
        found: u32,
    },
    /// Too few branches are deep enough.
    #[non_exhaustive]
    Branches {
        /// The fewest allowed.
        asked: u32,
        /// How many are deep enough.
        found: u32,
        /// The room hops that make a branch deep enough.
        depth: u32,
    },
    /// Too few edge-disjoint routes lead to the goal.
    #[non_exhaustive]
    ExitRoutes {
        /// The fewest allowed.
        asked: u32,
        /// The most there are.
        found: u32,
    },
    /// No vertex has enough edges.
    #[non_exhaustive]
    HubDegree {
        /// The degree asked for.
        asked: u32,
        /// The greatest degree.
        found: u32,
    },
    /// Some cycle is too short.
    #[non_exhaustive]
    Girth {
        /// The fewest edges allowed.
        asked: u32,
        /// The edges of the shortest cycle.
        found: u32,
    },
    /// No loop that is long enough was found.
    #[non_exhaustive]
    Loop {
        /// The fewest edges allowed.
        asked: u32,
        /// The edges of the longest loop seen, or 0.
        found: u32,
        /// Whether there is none. If not, the search ran out of budget.
        proved: bool,
    },
    /// No bottleneck lies in the stretch.
    #[non_exhaustive]
    Bottleneck {
        /// The stretch.
        asked: Stretch,
        /// The nearest bottleneck, as a fraction of the main path, if there is any.
        found: Option<f64>,
    },
}

impl Unmet {
    /// The field of the profile that is not met, such as `min_girth`.
    pub const fn requirement(&self) -> &'static str {
        match self {
            Self::Hops { .. } => "min_hops",
            Self::Cycles { .. } => "cycles",
            Self::Branches { .. } => "min_branches",
            Self::ExitRoutes { .. } => "min_exit_routes",
            Self::HubDegree { .. } => "min_hub_degree",
            Self::Girth { .. } => "min_girth",
            Self::Loop { .. } => "min_loop",
            Self::Bottleneck { .. } => "bottleneck",
        }
    }
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} asks for ", self.requirement())?;
        match *self {
            Self::Hops { asked, found }
            | Self::Cycles { asked, found }
            | Self::ExitRoutes { asked, found } => write!(f, "{asked}, but the level has {found}"),
            Self::Branches { asked, found, depth } => {
                write!(f, "{asked} of depth {depth} or more, but the level has {found}")
            }
            Self::HubDegree { asked, found } => {
                write!(f, "{asked}, but the busiest place has degree {found}")
            }
            Self::Girth { asked, found } => write!(f, "{asked}, but there is a cycle of {found}"),
            Self::Loop { asked, found, proved } => {
                let why =
                    if proved { "no loop is that long" } else { "the search ran out of steps" };
                write!(f, "{asked}, but {why}; the longest seen has {found}")
            }
            Self::Bottleneck { asked: Stretch { from, to }, found } => {
                write!(f, "one from {from} to {to} of the way, but ")?;
                match found {
                    Some(fraction) => write!(f, "the nearest is at {fraction:.2}"),
                    None => f.write_str("the level has none"),
                }
            }
        }
    }
}

impl core::error::Error for Unmet {}
