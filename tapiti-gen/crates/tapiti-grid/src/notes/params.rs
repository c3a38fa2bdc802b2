//! The wishes that no seed will meet.

use alloc::format;
use alloc::vec::Vec;

use tapiti_core::Note;
use tapiti_floor::Objective;
use tapiti_geom::{Alphabet, ShapeClass};

use super::list::Notes;
use crate::params::{CLASSES, Pairing, Params};
use crate::settings::Settings;

/// The cells of the largest block but a hub's.
const MOST_CELLS_A_BLOCK: u32 = 4;

/// The settings that have no effect, or not the one that they seem to, whatever the seed.
///
/// No preset has a note, and neither do parameters that fail their [check](Params::check).
///
/// ```
/// use tapiti_gen::{Params, notes};
///
/// let mut params = Params::default();
/// params.routes.weights.w = 1000.0;
/// assert_eq!(
///     notes::on_params(&params)[0].to_string(),
///     "routes.weights.w is 1000, but that has no effect while corridors.max_bends is below 3",
/// );
/// ```
pub fn on_params(params: &Params) -> Vec<Note> {
    gather(params).list
}

pub(super) fn gather(params: &Params) -> Notes<'_> {
    let mut notes = Notes::new(params);
    if let Ok(settings) = Settings::untraced(params) {
        without_effect(params, &mut notes);
        on_space(&settings, &mut notes);
        on_shapes(params, &mut notes);
        on_the_boss(params, &mut notes);
    }
    notes
}

/// Settings that only count together with another.
fn without_effect(params: &Params, notes: &mut Notes) {
    let Params { scaffold, shapes, doors, corridors, routes, topology, stairs, content, .. } =
        params;
    let (kinds, bends) = (&routes.weights, corridors.max_bends);
    let has_no_diagonals = doors.directions == Alphabet::Four;
    let has_no_radius =
        matches!(topology.proximity, Pairing::Gabriel | Pairing::RelativeNeighborhood);
    let is_used = |class: ShapeClass| {
        shapes.weights.by_class()[class as usize] > 0.0 || content.leaf_shapes.contains(&class)
    };
    let has_one_class = shapes.weights.by_class().iter().filter(|&&it| it > 0.0).count() == 1;
    let is_mix_unused = !shapes.mix.uneven_pairs().any(|[a, b]| is_used(a) && is_used(b));
    #[rustfmt::skip]
    let rules = [
        ("scaffold.rotate_rooms", scaffold.rotate_rooms && has_no_diagonals, "doors.directions is 4"),
        ("shapes.star_cells", !is_used(ShapeClass::Star), "shapes.weights.star is 0"),
        ("shapes.homophily", has_one_class, "only one class is in shapes.weights"),
        ("shapes.mix", is_mix_unused, "a class of each pair has 0 in shapes.weights"),
        ("doors.disc_doors", !is_used(ShapeClass::Disc), "shapes.weights.disc is 0"),
        ("corridors.max_bends", bends > 2 && kinds.w == 0.0, "routes.weights.w is 0"),
        ("routes.weights.l", kinds.l > 0.0 && bends < 1, "corridors.max_bends is 0"),
        ("routes.weights.z", kinds.z > 0.0 && bends < 2, "corridors.max_bends is below 2"),
        ("routes.weights.w", kinds.w > 0.0 && bends < 3, "corridors.max_bends is below 3"),
        ("routes.bend_cost", bends == 0, "corridors.max_bends is 0"),
        ("routes.diagonal_cost", has_no_diagonals, "doors.directions is 4"),
        ("routes.junction_conductance", kinds.t + kinds.x == 0.0, "routes.weights.t and x are 0"),
        ("topology.radius", has_no_radius, "topology.proximity is neither delaunay nor near"),
        ("topology.cycle_density", topology.cycles.is_some(), "topology.cycles is set"),
        ("topology.min_branch_depth", topology.min_branches == 0, "topology.min_branches is 0"),
        ("topology.routes_from", topology.min_exit_routes == 1, "topology.min_exit_routes is 1"),
        ("stairs.max_doors", stairs.max_doors < topology.min_exit_routes, "topology.min_exit_routes is more"),
        ("content.leaf_shapes", content.leaves == 0, "content.leaves is 0"),
        ("content.leaf_roles", content.leaves == 0, "content.leaves is 0"),
        ("content.furniture_density", !content.furniture, "content.furniture is false"),
    ];
    for (setting, applies, cause) in rules {
        if applies {
            notes.add_if_changed(setting, format_args!("that has no effect while {cause}"));
        }
    }
    for class in CLASSES.into_iter().filter(|&class| !is_used(class)) {
        let objection = format!("that has no effect while shapes.weights.{class} is 0");
        notes.add_if_changed(&format!("shapes.quotas.{class}"), objection);
    }
}

/// Settings that the generator lowers or raises to make space.
fn on_space(settings: &Settings, notes: &mut Notes) {
    let Params { scaffold, corridors, .. } = &settings.params;
    let apart = 2 * settings.margin as u32;
    for (setting, wished, other) in [
        ("scaffold.gap", 2 * scaffold.gap, "corridors.min_room_distance"),
        ("corridors.min_room_distance", corridors.min_room_distance, "twice scaffold.gap"),
    ] {
        if wished.next_multiple_of(2) < apart {
            let objection = format!(
                "rooms stay {apart} apart, as they also keep {other} and leave space for a \
                 corridor's shortest segment"
            );
            notes.add_if_changed(setting, objection);
        }
    }
    let jitter = settings.most_jitter(0).min(settings.most_jitter(1));
    if scaffold.jitter > jitter as u32 {
        let objection = format!("it is lowered to {jitter}, so that rooms fit their cells");
        notes.add_if_changed("scaffold.jitter", objection);
    }
    let blocks = settings.most_rooms_merged();
    if scaffold.big_blocks > blocks {
        let objection = format!("this grid can spare the rooms for at most {blocks}");
        notes.add_if_changed("scaffold.big_blocks", objection);
    }
}

fn on_shapes(Params { scaffold, shapes, topology, content, .. }: &Params, notes: &mut Notes) {
    let (weights, star_cells) = (shapes.weights.by_class(), shapes.star_cells);
    let largest_block = if scaffold.big_blocks == 0 { 1 } else { MOST_CELLS_A_BLOCK };
    let has_hub = topology.min_hub_degree > 2;
    if shapes.weights.star > 0.0 && star_cells > largest_block && !has_hub {
        let suspects = ["shapes.star_cells", "shapes.weights.star", "scaffold.big_blocks"];
        if let Some(setting) = suspects.into_iter().find(|it| notes.changes.has(it)) {
            let objection = format!(
                "there will be no star: it needs a block of {star_cells} cells (shapes.star_cells), \
                 and the largest has {largest_block}"
            );
            notes.add(setting, objection);
        }
    }
    if content.leaf_shapes.contains(&ShapeClass::Star) && star_cells > 1 {
        let objection = format!(
            "no leaf chamber will be a star: a chamber has one cell, and shapes.star_cells is \
             {star_cells}"
        );
        notes.add("content.leaf_shapes", objection);
    }
    // A file that lists only other classes reads as if it had no rectangles.
    let total: f64 = weights.iter().sum();
    let rect_is_default = shapes.weights.rect == 1.0 && !notes.changes.has("shapes.weights.rect");
    if rect_is_default && total >= 2.0 {
        let percent = (100.0 / total + 0.5) as u32;
        let objection = format!(
            "that is only its default, and gives rectangles {percent}% of the weight; set it to 0 \
             for none"
        );
        notes.add("shapes.weights.rect", objection);
    }
}

fn on_the_boss(Params { topology, stairs, progression, content, .. }: &Params, notes: &mut Notes) {
    if !content.pacing || progression.objectives.contains(&Objective::Boss) {
        return;
    }
    let (setting, how) = match (topology.min_exit_routes, stairs.max_doors) {
        (2.., _) => ("topology.min_exit_routes", "another route passes"),
        (_, 2..) => ("stairs.max_doors", "another door of the stairs may pass"),
        _ => return,
    };
    let objection = format!(
        "{how} by the boss that content.pacing puts before the stairs; add boss to \
         progression.objectives so that it cannot be skipped"
    );
    notes.add(setting, objection);
}
