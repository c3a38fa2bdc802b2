//! A requirement that a level fails.

use core::fmt;

use super::Stretch;

/// A requirement of a [`Profile`](crate::Profile) that is not met: what was asked, and found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its `asked` and `found` count")]
pub enum Unmet {
    /// The main path has too few room hops.
    Hops { asked: u32, found: u32 },
    /// The number of independent cycles is not the one asked for.
    Cycles { asked: u32, found: u32 },
    /// Too few branches are at least `depth` hops deep.
    Branches { asked: u32, found: u32, depth: u32 },
    /// Too few edge-disjoint routes lead to the goal.
    ExitRoutes { asked: u32, found: u32 },
    /// No vertex has that many edges.
    HubDegree { asked: u32, found: u32 },
    /// The shortest cycle has too few edges.
    Girth { asked: u32, found: u32 },
    /// No loop of that many edges was found; `found` is the longest seen. Unless that is
    /// `proved`, the search ran out of budget.
    Loop { asked: u32, found: u32, proved: bool },
    /// No bottleneck lies in the stretch. `found` is the nearest one, as a fraction of the path.
    Bottleneck { asked: Stretch, found: Option<f64> },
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
