//! The validator, which reads only a finished floor, so that a stored one gets the checks of a new.

mod clearance;
mod corridors;
mod doors;
mod furniture;
mod ground;
mod lattice;
mod network;
mod outlines;
mod progression;
mod shores;
mod things;
mod violation;

use alloc::vec::Vec;

use self::doors::Mouths;
pub(crate) use self::lattice::Lattice;
use self::violation::{Checked, Enough, Findings};
pub use self::violation::{Part, Rule, Violation};
use crate::floor::{Floor, Network};
use crate::rules::{RouteRules, Spacing};

/// What follows from a floor's other parts: its main path, and the outlines of its shapes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Derived {
    /// The builder has just worked it out, so doing that again would tell nothing.
    JustNow,
    Unchecked,
}

impl Floor {
    /// Everything that is wrong with it under its [rules](Self::rules), up to 100 violations. A
    /// valid floor has none.
    ///
    /// The generators and the builder have already done this; call it on a floor that was loaded.
    /// [`Rule`] lists what is checked.
    pub fn validate(&self) -> Vec<Violation> {
        match self.network() {
            Ok(network) => self.violations(&network, Derived::Unchecked),
            Err(why) => [Violation::new(Rule::Form, why)].into(),
        }
    }

    /// The same, for a caller that has its network at hand.
    pub(crate) fn violations(&self, network: &Network, derived: Derived) -> Vec<Violation> {
        let mut findings = Findings::default();
        let _ = check(self, network, derived, &mut findings);
        findings.0
    }

    /// The first fault that keeps its rooms and corridors from being cut into tiles or walls.
    pub(crate) fn check_geometry(&self) -> Result<(), Violation> {
        match &self.rules.spacing {
            _ if self.validated.0 => Ok(()),
            Spacing::Tiles(size) => self.lattice(*size).map(drop),
            Spacing::Routes(rules) => without_fault(|findings| {
                outlines::check_shapes(self, findings)?;
                check_routes(self, rules, findings).map(drop)
            }),
        }
    }

    /// A floor of tiles, painted in tiles of a `size` that divides theirs and makes few enough.
    pub(crate) fn lattice(&self, size: u32) -> Result<Lattice<'_>, Violation> {
        let judge = if self.validated.0 { lattice::trust } else { lattice::check };
        without_fault(|findings| judge(self, size, findings))
    }
}

fn without_fault<T>(
    check: impl FnOnce(&mut Findings) -> Result<T, Enough>,
) -> Result<T, Violation> {
    let mut findings = Findings::default();
    match check(&mut findings) {
        Ok(result) if findings.0.is_empty() => Ok(result),
        // A check only ends early once it has found something.
        _ => Err(findings.0.swap_remove(0)),
    }
}

fn check(floor: &Floor, network: &Network, derived: Derived, findings: &mut Findings) -> Checked {
    if derived == Derived::Unchecked {
        outlines::check_shapes(floor, findings)?;
    }
    match &floor.rules.spacing {
        Spacing::Tiles(size) => _ = lattice::check(floor, *size, findings)?,
        Spacing::Routes(rules) => {
            let mouths = check_routes(floor, rules, findings)?;
            furniture::check(floor, &mouths, findings)?;
        }
    }
    shores::check_items(floor, findings)?;
    if findings.0.is_empty() && !floor.things.is_empty() {
        things::check(floor, findings)?;
    }
    match (network::check(floor, network.graph(), derived, findings)?, network) {
        (true, Network::Gated(level)) => progression::check(floor, level, findings),
        _ => Ok(()),
    }
}

fn check_routes(
    floor: &Floor,
    rules: &RouteRules,
    findings: &mut Findings,
) -> Result<Mouths, Enough> {
    outlines::check(floor, findings)?;
    let passages = corridors::check(floor, rules, findings)?;
    let mouths = Mouths::new(floor, &passages);
    doors::check_doors(floor, &mouths, findings)?;
    doors::check_junctions(floor, &mouths, findings)?;
    clearance::check(floor, rules, &passages, findings)?;
    if findings.0.is_empty() {
        ground::check_among_routes(floor, findings)?;
    }
    Ok(mouths)
}
