//! The targets that the best of several floors still misses.

use alloc::format;
use alloc::vec::Vec;

use tapiti_core::{Note, rounded};
use tapiti_floor::Floor;
use tapiti_graph::{Measure, Target};

use crate::params::fields::Show;

/// A measure that is no count cannot be hit exactly, so it is met within this share of its target.
const TOLERANCE: f64 = 0.05;

/// The targets that a floor misses, such as the one that `best_of` chose.
///
/// A count must be the nearest whole number to its target, a share within 0.05 of it, and any other
/// measure within 5%.
///
/// ```
/// use tapiti_gen::{Measure, Params, Target, best_of, notes};
///
/// let targets = [Target::new(Measure::ExitRoutes, 2.0, 1.0)];
/// let floor = best_of(&Params::default(), 7, 8, &targets)?;
/// assert_eq!(
///     notes::on_targets(&floor, &targets)[0].to_string(),
///     "the target exit_routes is 2, but the floor has 1; a target only chooses among candidates, \
///      so set topology.min_exit_routes",
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub fn on_targets(floor: &Floor, targets: &[Target]) -> Vec<Note> {
    let mut notes = Vec::new();
    for &Target { measure, value, weight, .. } in targets {
        let objection = if weight == 0.0 {
            "that has no effect while its weight is 0".into()
        } else if let Ok(found) = floor.measure(measure)
            && (found - value).abs() > slack(measure, value)
        {
            let (found, remedy) = (rounded(found).show(), remedy(floor, measure, found < value));
            format!("the floor has {found}; a target only chooses among candidates, so {remedy}")
        } else {
            continue;
        };
        let text = format!("the target {measure} is {}, but {objection}", value.show());
        notes.push(Note::new(measure.name(), text));
    }
    notes
}

fn slack(measure: Measure, target: f64) -> f64 {
    match measure {
        Measure::Length | Measure::AverageDegree | Measure::AlgebraicConnectivity => {
            TOLERANCE * target.abs()
        }
        Measure::Backtracking | Measure::OptionalRooms => TOLERANCE,
        _ => 0.5,
    }
}

/// What moves a measure more surely than chance does.
fn remedy(floor: &Floor, measure: Measure, is_too_low: bool) -> &'static str {
    // The grid generator names no room.
    let is_designed = floor.rooms().iter().any(|room| room.name().is_some());
    match (measure, is_too_low) {
        (Measure::Cycles, true) if is_designed => "set a mission's min_loops",
        (Measure::Hops, true) if is_designed => "set a mission's min_hops",
        _ if is_designed => "make more of them or change the flow",
        (Measure::Rooms | Measure::Corridors, _) => "change the size of the grid",
        (Measure::Cycles, _) => "set topology.cycles",
        (Measure::ExitRoutes, true) => "set topology.min_exit_routes",
        (Measure::Hops, true) => "set stairs.min_hops",
        (Measure::Girth, true) => "set topology.min_girth",
        (Measure::MaxDegree, true) => "set topology.min_hub_degree",
        (Measure::Branches, true) => "set topology.min_branches",
        (Measure::Junctions, true) => "raise routes.weights.t",
        _ => "make more of them or change the parameters",
    }
}
