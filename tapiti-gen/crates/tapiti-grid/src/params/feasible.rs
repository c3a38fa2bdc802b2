//! Refuses parameters that are each in range, but contradict one another.

use alloc::format;
use alloc::string::String;

use tapiti_core::{ParamsError, require, share};
use tapiti_geom::{Alphabet, ShapeClass};

use super::Params;
use super::intent::Pairing;
use super::mix::{CLASSES, class_pairs};

/// Fewer rooms than this hardly ever lie so that two routes meet in one of them and part again.
const ROOMS_FOR_AN_HOURGLASS: u32 = 12;

impl Params {
    /// The cells that the scaffold keeps, which is the most blocks that there can be.
    pub(crate) fn live_cells(&self) -> u32 {
        let cells = self.scaffold.cols * self.scaffold.rows;
        (cells - share(self.scaffold.drop, cells)).max(2)
    }

    /// The fewest hops of any main path that meets the requirements.
    pub(crate) fn shortest_main_path(&self) -> u32 {
        self.hops_needed().max(1 + u32::from(self.topology.bottleneck.is_some()))
    }

    /// The fewest rooms that meet the requirements, if junctions are not counted on.
    pub(crate) fn rooms_needed(&self) -> u32 {
        let topology = &self.topology;
        let hops = self.shortest_main_path();
        let legs = 1 + u32::from(topology.bottleneck.is_some());
        let doubled = hops - share(topology.routes_from, hops);
        let other_routes = (topology.min_exit_routes - 1) * doubled.saturating_sub(legs).max(1);
        let branches = topology.min_branches.saturating_mul(topology.min_branch_depth.max(1));
        let cycle = topology.min_loop.max(topology.min_girth * self.cycles_needed().min(1));
        let main = (hops + 1 + other_routes).max(cycle + u32::from(self.stairs_doors() == 1));
        main.saturating_add(branches).max(topology.min_hub_degree + 1)
    }

    /// The cycles that the routes and the loop make by themselves.
    fn cycles_needed(&self) -> u32 {
        let topology = &self.topology;
        // Routes that begin before the bottleneck part again after it.
        let twice =
            topology.bottleneck.is_some_and(|at| topology.routes_from < at.from.clamp(1e-6, 1.0));
        ((topology.min_exit_routes - 1) << u32::from(twice)).max(topology.min_loop.min(1))
    }
}

pub(crate) fn check(params: &Params) -> Result<(), ParamsError> {
    links(params)?;
    network(params)
}

/// Why no place can have the hub's corridors, if that is for want of doors. It is no refusal, so
/// that a game may still play the floor that came closest.
pub(crate) fn hub_lacks_doors(Params { shapes, doors, topology, .. }: &Params) -> Option<String> {
    let (disc_doors, degree) = (doors.disc_doors, topology.min_hub_degree);
    let mut classes = CLASSES.into_iter().zip(shapes.weights.by_class());
    if degree <= disc_doors
        || classes.any(|(class, weight)| class != ShapeClass::Disc && weight > 0.0)
    {
        return None;
    }
    Some(format!(
        "all rooms are discs and doors.disc_doors is {disc_doors}, so raise it (8 needs \
         doors.directions to be 8)"
    ))
}

pub(super) fn lattice(
    Params { scaffold, shapes, doors, corridors, routes, content, .. }: &Params,
) -> Result<(), ParamsError> {
    let (width, directions) = (corridors.width, u32::from(doors.directions));
    require!(width % 2 == 0, "corridors.width", width, "must be even, such as {}", width + 1);
    let segment = corridors.min_segment;
    require!(
        segment >= width,
        "corridors.min_segment",
        segment,
        "must be at least the width, {width}"
    );
    require!(
        doors.disc_doors > 0 && directions % doors.disc_doors == 0,
        "doors.disc_doors",
        doors.disc_doors,
        "must divide doors.directions, which is {directions}"
    );
    let Some(snap) = scaffold.snap else { return Ok(()) };
    require!(
        width % snap == 0,
        "scaffold.snap",
        snap,
        "must divide corridors.width, which is {width}"
    );
    require!(
        doors.directions == Alphabet::Four,
        "scaffold.snap",
        snap,
        "needs doors.directions to be 4"
    );
    // An arm ends flat in the middle of its junction.
    require!(
        routes.weights.t + routes.weights.x == 0.0 || width / 2 % snap == 0,
        "scaffold.snap",
        snap,
        "junctions need it to divide half of corridors.width; set routes.weights.t and x to 0"
    );
    for (class, weight) in CLASSES.into_iter().zip(shapes.weights.by_class()) {
        let is_used = weight > 0.0 || content.leaf_shapes.contains(&class);
        require!(
            !is_used || matches!(class, ShapeClass::Rect | ShapeClass::L),
            "scaffold.snap",
            snap,
            "allows only rect and l; take {class} out of shapes.weights and content.leaf_shapes"
        );
    }
    Ok(())
}

fn links(
    Params { scaffold, shapes, corridors, routes, topology, .. }: &Params,
) -> Result<(), ParamsError> {
    let weights = shapes.weights.by_class();
    let any_link = class_pairs()
        .any(|[a, b]| shapes.mix.get(a, b) * weights[a as usize] * weights[b as usize] > 0.0);
    require!(weights != [0.0; 5], "shapes.weights", "0 for every class", "one must be above 0");
    require!(any_link, "shapes.mix", "0 between all classes in use", "one must be above 0");

    let kinds = [routes.weights.i, routes.weights.l, routes.weights.z, routes.weights.w];
    require!(
        kinds.iter().take(corridors.max_bends as usize + 1).any(|&weight| weight > 0.0),
        "routes.weights",
        format_args!("0 for every route of at most {} bends", corridors.max_bends),
        "one of i, l, z and w must be above 0 and within corridors.max_bends"
    );
    if matches!(topology.proximity, Pairing::Delaunay | Pairing::Near) {
        let most = 4 * scaffold.cell_width.min(scaffold.cell_height);
        let radius = topology.radius;
        require!(radius <= most, "topology.radius", radius, "must be at most {most}, four cells");
    }
    Ok(())
}

fn network(params: &Params) -> Result<(), ParamsError> {
    let Params { scaffold, topology, stairs, progression, .. } = params;
    let (cols, rows) = (scaffold.cols, scaffold.rows);
    // One block is big, unless there are to be none.
    let rooms = params.live_cells() - u32::from(scaffold.big_blocks > 0 && params.live_cells() > 4);
    let (hops, locks) = (rooms - 1, progression.keys + progression.switches);
    let (field, count) = match progression.keys {
        0 => ("progression.switches", locks),
        keys => ("progression.keys", keys),
    };
    require!(
        locks <= hops,
        field,
        count,
        "{}a {cols}×{rows} grid holds at most {hops}; use a larger grid or fewer locks",
        if count == locks {
            "".into()
        } else {
            format!("with the switches that makes {locks} locks, and ")
        }
    );
    require!(
        stairs.min_hops <= hops,
        "stairs.min_hops",
        stairs.min_hops,
        "a {cols}×{rows} grid holds at most {hops}; use a larger grid or fewer hops"
    );

    let needed = params.cycles_needed();
    // A level lies flat, so it has no more cycles than a triangulation of its rooms and junctions.
    let most = if cols.min(rows) == 1 { rooms.saturating_sub(2) } else { 2 * rooms };
    if let Some(cycles) = topology.cycles {
        require!(
            cycles >= needed,
            "topology.cycles",
            cycles,
            "the routes and the loop asked for make {needed}; raise it, or leave it out"
        );
        require!(
            cycles <= most,
            "topology.cycles",
            cycles,
            "a {cols}×{rows} grid holds at most {most}"
        );
    }
    require!(
        topology.bottleneck.is_none()
            || topology.min_exit_routes == 1
            || rooms >= ROOMS_FOR_AN_HOURGLASS,
        "topology.bottleneck",
        "set",
        "several routes on each side of it take {ROOMS_FOR_AN_HOURGLASS} rooms, and a {cols}×{rows} \
         grid with scaffold.drop at {} holds at most {rooms}; use a larger grid or drop less",
        scaffold.drop
    );

    let branches = topology.min_branches.saturating_mul(topology.min_branch_depth.max(1));
    let demands = [
        ("progression.objectives", progression.objectives.len() as u32, 0),
        ("stairs.min_hops", stairs.min_hops, stairs.min_hops),
        (field, count, locks),
        (
            "topology.min_exit_routes",
            topology.min_exit_routes,
            (topology.min_exit_routes - 1) * params.hops_needed(),
        ),
        ("topology.min_hub_degree", topology.min_hub_degree, topology.min_hub_degree),
        ("topology.min_girth", topology.min_girth, topology.min_girth * needed.min(1)),
        ("topology.min_loop", topology.min_loop, topology.min_loop),
        ("topology.min_branches", topology.min_branches, branches),
    ];
    let (field, value, _) = demands.into_iter().max_by_key(|demand| demand.2).unwrap_or(demands[0]);
    require!(
        params.rooms_needed() <= rooms,
        field,
        value,
        "with the other requirements that takes {} rooms, and a {cols}×{rows} grid holds at most \
         {rooms}; use a larger grid or ask for less",
        params.rooms_needed()
    );
    Ok(())
}
