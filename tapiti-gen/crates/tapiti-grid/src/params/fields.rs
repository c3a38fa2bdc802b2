//! Every parameter by name, so that two sets of them can be compared and mixed.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use tapiti_geom::Alphabet;
use tapiti_graph::Stretch;

use super::Params;
use super::intent::Pairing;
use super::mix::ShapeMix;

/// One parameter.
pub(crate) struct Field {
    /// As a file spells it.
    pub(crate) name: &'static str,
    pub(crate) differs: fn(&Params, &Params) -> bool,
    /// From the first into the second.
    pub(crate) copy: fn(&Params, &mut Params),
    pub(crate) show: fn(&Params) -> String,
}

/// The table of the fields at these paths.
macro_rules! fields {
    ($($first:ident $(.$rest:ident)*),+ $(,)?) => {
        &[$(Field {
            name: concat!(stringify!($first) $(, ".", stringify!($rest))*),
            differs: |a, b| a.$first$(.$rest)* != b.$first$(.$rest)*,
            copy: |from, to| to.$first$(.$rest)*.clone_from(&from.$first$(.$rest)*),
            show: |params| params.$first$(.$rest)*.show(),
        }),+]
    };
}

/// All but the edition, which has one value.
#[rustfmt::skip]
pub(crate) static FIELDS: &[Field] = fields![
    attempts,
    scaffold.cols, scaffold.rows, scaffold.cell_width, scaffold.cell_height, scaffold.gap,
    scaffold.big_blocks, scaffold.drop, scaffold.jitter, scaffold.rotate_rooms, scaffold.snap,
    shapes.weights.rect, shapes.weights.disc, shapes.weights.oct, shapes.weights.l,
    shapes.weights.star,
    shapes.quotas.rect, shapes.quotas.disc, shapes.quotas.oct, shapes.quotas.l, shapes.quotas.star,
    shapes.star_cells, shapes.homophily, shapes.mix,
    doors.directions, doors.disc_doors, doors.step,
    corridors.width, corridors.clearance, corridors.exit, corridors.min_segment,
    corridors.min_room_distance, corridors.max_length, corridors.max_bends,
    routes.weights.i, routes.weights.l, routes.weights.z, routes.weights.w, routes.weights.t,
    routes.weights.x,
    routes.bend_cost, routes.length_cost, routes.diagonal_cost, routes.facing_bonus,
    routes.junction_conductance,
    topology.proximity, topology.radius, topology.cycle_density, topology.cycles,
    topology.min_branches, topology.min_branch_depth, topology.min_exit_routes,
    topology.routes_from, topology.min_hub_degree, topology.min_girth, topology.min_loop,
    topology.bottleneck,
    stairs.max_doors, stairs.min_hops,
    progression.keys, progression.switches, progression.objectives,
    content.pacing, content.ambushes, content.traps, content.prizes, content.leaves,
    content.leaf_shapes, content.leaf_roles, content.furniture, content.furniture_density,
];

/// A value as a message gives it.
pub(crate) trait Show {
    fn show(&self) -> String;
}

impl Show for u32 {
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Show for bool {
    fn show(&self) -> String {
        self.to_string()
    }
}

impl Show for f64 {
    fn show(&self) -> String {
        // In full, 1e300 would fill four lines.
        if self.abs() < 1e15 { format!("{self}") } else { format!("{self:e}") }
    }
}

impl Show for Alphabet {
    fn show(&self) -> String {
        u32::from(*self).show()
    }
}

impl Show for Pairing {
    fn show(&self) -> String {
        String::from(match self {
            Self::RelativeNeighborhood => "rng",
            Self::Gabriel => "gabriel",
            Self::Delaunay => "delaunay",
            Self::Near => "near",
        })
    }
}

impl Show for Stretch {
    fn show(&self) -> String {
        format!("{}–{}", self.from.show(), self.to.show())
    }
}

impl Show for ShapeMix {
    fn show(&self) -> String {
        let uneven = self.uneven_pairs();
        let pairs = uneven.map(|[a, b]| format!("{a}–{b} {}", self.get(a, b).show()));
        pairs.collect::<Vec<_>>().show()
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self) -> String {
        match self {
            Some(value) => value.show(),
            None => "none".into(),
        }
    }
}

impl<T: Display> Show for Vec<T> {
    fn show(&self) -> String {
        format!("[{}]", self.iter().map(T::to_string).collect::<Vec<_>>().join(", "))
    }
}

#[cfg(all(test, feature = "serde"))]
mod tests {
    use super::*;

    fn paths(prefix: &str, value: &serde_json::Value) -> Vec<String> {
        match value.as_object() {
            Some(table) => {
                table.iter().flat_map(|(key, it)| paths(&format!("{prefix}.{key}"), it)).collect()
            }
            None => alloc::vec![prefix[1..].into()],
        }
    }

    #[test]
    fn the_table_has_every_field_of_a_file() {
        let mut names: Vec<_> = FIELDS.iter().map(|field| field.name).chain(["edition"]).collect();
        let mut written = paths("", &serde_json::to_value(Params::default()).unwrap());
        names.sort_unstable();
        written.sort_unstable();
        assert_eq!(names, written);
    }
}
