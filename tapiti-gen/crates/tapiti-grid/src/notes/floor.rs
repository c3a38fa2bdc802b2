//! The wishes that one floor did not meet.

use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::Note;
use tapiti_floor::{Floor, PlaceId};

use super::params::gather;
use crate::params::{CLASSES, Params};

/// A class of shape whose weight should give this many rooms is missing by chance only once in 150.
const ROOMS_EXPECTED: f64 = 5.0;

/// The notes [on its parameters](super::on_params), and then the counts that it falls short of.
///
/// A preset's own count gets a note only if the floor has less than half of it, and a setting of
/// yours may be the reason. [`Floor::report`] has every count.
pub fn on_floor(floor: &Floor, params: &Params) -> Vec<Note> {
    let report = floor.report();
    let mut notes = gather(params);
    let rooms_aside = "each needs a free room off the main path";
    #[rustfmt::skip]
    let counts = [
        ("topology.cycle_density", report.cycles(), "cycles", "more would bring the stairs too near or undo a requirement"),
        ("content.leaves", report.leaves(), "leaf chambers", "each needs a cell that scaffold.drop left empty, and a shape that fits it"),
        ("content.ambushes", report.ambushes(), "ambushes", "each needs a free room"),
        ("content.traps", report.traps(), "traps", rooms_aside),
        ("content.prizes", report.prizes(), "prizes", rooms_aside),
        ("content.furniture_density", report.furniture(), "pieces", "each keeps clear of walls, doors and the others"),
    ];
    let is_preset = notes.changes.list().is_empty();
    for (setting, tally, things, why) in counts {
        let is_far_short = !is_preset && tally.delivered() < tally.asked().div_ceil(2);
        if is_far_short || (tally.delivered() < tally.asked() && notes.changes.has(setting)) {
            notes.add(setting, format_args!("the floor has {tally} {things}; {why}"));
        }
    }

    if let Some(most) = params.corridors.max_length
        && let Some(length) = longest_through_a_junction(floor).filter(|&it| it > f64::from(most))
    {
        let why = "each arm of a junction counts alone; for none, set routes.weights.t and x to 0";
        notes.add(
            "corridors.max_length",
            format_args!("two rooms are {length:.0} apart by a junction; {why}"),
        );
    }

    let weights = params.shapes.weights.by_class();
    let rooms_a_weight = floor.rooms().len() as f64 / weights.iter().sum::<f64>();
    for (class, weight) in CLASSES.into_iter().zip(weights) {
        let is_missing = floor.rooms().iter().all(|room| room.class() != Some(class));
        if is_missing && weight * rooms_a_weight >= ROOMS_EXPECTED {
            let objection =
                "the floor has no such room; a class needs some quota and a block that it fits";
            notes.add_if_changed(&format!("shapes.weights.{class}"), objection);
        }
    }
    notes.list
}

/// The length of the two longest arms that lead from one junction to rooms.
fn longest_through_a_junction(floor: &Floor) -> Option<f64> {
    let mut arms = vec![Vec::new(); floor.junctions().len()];
    for corridor in floor.corridors() {
        if let [PlaceId::Junction(at), PlaceId::Room(_)]
        | [PlaceId::Room(_), PlaceId::Junction(at)] = corridor.ends()
        {
            arms[at.index()].push(corridor.length());
        }
    }
    let longest_two = |mut lengths: Vec<f64>| {
        lengths.sort_by(f64::total_cmp);
        Some(lengths.pop()? + lengths.pop()?)
    };
    arms.into_iter().filter_map(longest_two).max_by(f64::total_cmp)
}
