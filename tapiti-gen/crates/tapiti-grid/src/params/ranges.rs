//! The range of each parameter taken alone.

use core::ops::RangeInclusive;

use tapiti_core::{ParamsError, Role, require, rounded};
use tapiti_geom::Route;

use super::Params;
use super::fields::Show;

/// About 45,000 rooms: far above any real floor, and still made in well under a second.
const MAX_CELLS: u32 = 1 << 16;
/// With [`MAX_CELL_SIDE`], this keeps every coordinate exact as an `f32`.
const MAX_GRID_SIDE: u32 = 1024;
/// Keeps a block of several cells within the geometry's longest length.
const MAX_CELL_SIDE: u32 = 8192;
/// With the least weight, a millionth, this spans more than any design needs.
const MAX_WEIGHT: f64 = 1e6;
/// Keeps the cost of the longest route, in millionths, within an `i64`.
const MAX_COST: f64 = 100.0;

#[inline]
fn whole(field: &'static str, value: u32, range: RangeInclusive<u32>) -> Result<(), ParamsError> {
    require!(range.contains(&value), field, value, "must be {} to {}", range.start(), range.end());
    Ok(())
}

/// Checks a real parameter, and rounds it to the millionths that count.
#[inline]
fn real(field: &'static str, value: &mut f64, low: f64, high: f64) -> Result<(), ParamsError> {
    require!((low..=high).contains(value), field, value.show(), "must be {low} to {high}");
    *value = rounded(*value);
    Ok(())
}

fn weight(field: &'static str, value: &mut f64) -> Result<(), ParamsError> {
    // Rounding a tiny weight to zero would silently turn "rarely" into "never".
    let vanishes = *value > 0.0 && *value < 1.0 && rounded(*value) == 0.0;
    require!(!vanishes, field, *value, "must be 0 or at least 0.000001");
    real(field, value, 0.0, MAX_WEIGHT)
}

/// A copy of `params` with its real numbers rounded, if every field is in range.
pub(super) fn in_range(params: &Params) -> Result<Params, ParamsError> {
    let mut params = params.clone();
    whole("attempts", params.attempts, 1..=256)?;
    geometry(&mut params)?;
    weights(&mut params)?;
    intent(&mut params)?;
    content(&mut params)?;
    Ok(params)
}

fn geometry(Params { scaffold, doors, corridors, .. }: &mut Params) -> Result<(), ParamsError> {
    whole("scaffold.cols", scaffold.cols, 1..=MAX_GRID_SIDE)?;
    let rows = 2_u32.div_ceil(scaffold.cols)..=MAX_GRID_SIDE.min(MAX_CELLS / scaffold.cols);
    require!(
        rows.contains(&scaffold.rows),
        "scaffold.rows",
        scaffold.rows,
        "must be {} to {}, as a grid has 2 to {MAX_CELLS} cells",
        rows.start(),
        rows.end()
    );
    for (field, length) in [
        ("scaffold.cell_width", scaffold.cell_width),
        ("scaffold.cell_height", scaffold.cell_height),
        ("scaffold.gap", scaffold.gap),
        ("scaffold.snap", scaffold.snap.unwrap_or(1)),
        ("doors.step", doors.step),
        ("corridors.width", corridors.width),
        ("corridors.clearance", corridors.clearance),
        ("corridors.exit", corridors.exit),
        ("corridors.min_segment", corridors.min_segment),
    ] {
        whole(field, length, 1..=MAX_CELL_SIDE)?;
    }
    whole("scaffold.jitter", scaffold.jitter, 0..=MAX_CELL_SIDE)?;
    real("scaffold.drop", &mut scaffold.drop, 0.0, 0.9)?;
    whole("corridors.min_room_distance", corridors.min_room_distance, 0..=MAX_CELL_SIDE)?;
    whole("corridors.max_bends", corridors.max_bends, 0..=Route::MAX_BENDS as u32)
}

fn weights(Params { shapes, routes, .. }: &mut Params) -> Result<(), ParamsError> {
    weight("shapes.weights.rect", &mut shapes.weights.rect)?;
    weight("shapes.weights.disc", &mut shapes.weights.disc)?;
    weight("shapes.weights.oct", &mut shapes.weights.oct)?;
    weight("shapes.weights.l", &mut shapes.weights.l)?;
    weight("shapes.weights.star", &mut shapes.weights.star)?;
    real("shapes.homophily", &mut shapes.homophily, -10.0, 10.0)?;
    shapes.mix.0.as_flattened_mut().iter_mut().try_for_each(|mix| weight("shapes.mix", mix))?;
    weight("routes.weights.i", &mut routes.weights.i)?;
    weight("routes.weights.l", &mut routes.weights.l)?;
    weight("routes.weights.z", &mut routes.weights.z)?;
    weight("routes.weights.w", &mut routes.weights.w)?;
    weight("routes.weights.t", &mut routes.weights.t)?;
    weight("routes.weights.x", &mut routes.weights.x)?;
    real("routes.bend_cost", &mut routes.bend_cost, -MAX_COST, MAX_COST)?;
    real("routes.length_cost", &mut routes.length_cost, -MAX_COST, MAX_COST)?;
    real("routes.diagonal_cost", &mut routes.diagonal_cost, -MAX_COST, MAX_COST)?;
    real("routes.facing_bonus", &mut routes.facing_bonus, -MAX_COST, MAX_COST)?;
    let mut conductance = routes.junction_conductance.iter_mut();
    conductance.try_for_each(|value| weight("routes.junction_conductance", value))
}

fn intent(Params { topology, stairs, progression, .. }: &mut Params) -> Result<(), ParamsError> {
    real("topology.cycle_density", &mut topology.cycle_density, 0.0, 1.0)?;
    real("topology.routes_from", &mut topology.routes_from, 0.0, 1.0)?;
    if let Some(stretch) = &mut topology.bottleneck {
        // The start and the stairs themselves are no bottleneck.
        real("topology.bottleneck.from", &mut stretch.from, 0.0, 0.99)?;
        let least = if stretch.from > 0.01 { stretch.from } else { 0.01 };
        real("topology.bottleneck.to", &mut stretch.to, least, 1.0)?;
    }
    for (field, count) in [
        ("topology.cycles", topology.cycles.unwrap_or(0)),
        ("topology.min_branches", topology.min_branches),
        ("topology.min_branch_depth", topology.min_branch_depth),
        ("topology.min_girth", topology.min_girth),
        ("topology.min_loop", topology.min_loop),
        ("stairs.min_hops", stairs.min_hops),
    ] {
        whole(field, count, 0..=MAX_CELLS)?;
    }
    whole("topology.min_exit_routes", topology.min_exit_routes, 1..=4)?;
    whole("topology.min_hub_degree", topology.min_hub_degree, 0..=12)?;
    whole("stairs.max_doors", stairs.max_doors, 1..=MAX_CELLS)?;
    whole("progression.keys", progression.keys, 0..=8)?;
    whole("progression.switches", progression.switches, 0..=8)?;
    for (i, objective) in progression.objectives.iter().enumerate() {
        require!(
            !progression.objectives[..i].contains(objective),
            "progression.objectives",
            format_args!("a list with {objective} twice"),
            "must name each objective at most once"
        );
    }
    Ok(())
}

fn content(Params { content, .. }: &mut Params) -> Result<(), ParamsError> {
    real("content.furniture_density", &mut content.furniture_density, 0.0, 16.0)?;
    for role in &content.leaf_roles {
        require!(
            !matches!(role, Role::Start | Role::Stairs | Role::Boss),
            "content.leaf_roles",
            format_args!("a list with {role}"),
            "may hold only rest, ambush, trap, prize and empty"
        );
    }
    Ok(())
}
