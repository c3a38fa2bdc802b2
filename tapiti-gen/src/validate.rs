//! The validator, which reads a finished floor and trusts nothing that the generator knew.

mod clearance;
mod corridors;
mod doors;
mod furniture;
mod network;
mod violation;

use alloc::vec::Vec;

pub(crate) use self::violation::{Checked, Findings, found};
pub use self::violation::{Part, Rule, Violation};
use crate::floor::Floor;

impl Floor {
    /// Everything that is wrong with it, up to 100 violations. A valid floor has none.
    ///
    /// [`generate`](crate::generate) has already done this; call it on a floor that was loaded.
    /// [`Rule`] lists what is checked.
    pub fn validate(&self) -> Vec<Violation> {
        let mut findings = Findings::default();
        let _ = check(self, &mut findings);
        findings.0
    }

    /// The first fault that keeps its rooms and corridors from being cut into tiles or walls.
    pub(crate) fn check_geometry(&self) -> Result<(), Violation> {
        let mut findings = Findings::default();
        let _ = check_geometry(self, &mut findings);
        findings.0.into_iter().next().map_or(Ok(()), Err)
    }
}

fn check(floor: &Floor, findings: &mut Findings) -> Checked {
    let mouths = check_geometry(floor, findings)?;
    furniture::check(floor, &mouths, findings)?;
    network::check(floor, findings)
}

fn check_geometry(
    floor: &Floor,
    findings: &mut Findings,
) -> Result<doors::Mouths, violation::Enough> {
    clearance::check_outlines(floor, findings)?;
    let passages = corridors::check(floor, findings)?;
    let mouths = doors::Mouths::new(floor, &passages);
    doors::check_doors(floor, &mouths, findings)?;
    doors::check_junctions(floor, &mouths, findings)?;
    clearance::check(floor, &passages, findings)?;
    Ok(mouths)
}
