//! Parameters as a user edits them in a file.

use tapiti_gen::Params;
use toml::{Table, Value};

/// Values that someone might try for each setting, as TOML with `|` between them.
#[rustfmt::skip]
pub(crate) const VALUES: &[(&str, &str)] = &[
    ("attempts", "1|2|300"),
    ("scaffold.cols", "1|2|3|12"), ("scaffold.rows", "1|2|9"),
    ("scaffold.cell_width", "100|170|600"), ("scaffold.cell_height", "100|170|600"),
    ("scaffold.gap", "10|90|150"), ("scaffold.big_blocks", "0|100"),
    ("scaffold.drop", "0|0.6|0.9"), ("scaffold.jitter", "0|200"),
    ("scaffold.rotate_rooms", "true|false"), ("scaffold.snap", "8|12|32"),
    ("shapes.weights.rect", "0"), ("shapes.weights.disc", "1|50"), ("shapes.weights.oct", "5"),
    ("shapes.weights.l", "5"), ("shapes.weights.star", "5"),
    ("shapes.quotas.rect", "0|5"), ("shapes.quotas.disc", "1"),
    ("shapes.star_cells", "1|5"), ("shapes.homophily", "3|20"),
    ("shapes.mix", "[{between=['rect','rect'],weight=0}]|[{between=['disc','rect'],weight=0}]"),
    ("doors.directions", "4|8"), ("doors.disc_doors", "1|2|8"), ("doors.step", "1|200"),
    ("corridors.width", "8|48|64"), ("corridors.clearance", "2|60|120"),
    ("corridors.exit", "100|200"), ("corridors.min_segment", "20|120|200"),
    ("corridors.min_room_distance", "10|200|300"), ("corridors.max_length", "50|100|200"),
    ("corridors.max_bends", "0|1|4"),
    ("routes.weights.i", "0"), ("routes.weights.l", "0|100"), ("routes.weights.z", "0"),
    ("routes.weights.w", "0|1000"), ("routes.weights.t", "50"), ("routes.weights.x", "1000"),
    ("routes.bend_cost", "-5|500"), ("routes.length_cost", "-1"), ("routes.diagonal_cost", "-5"),
    ("routes.facing_bonus", "-9"),
    ("topology.proximity", "'rng'|'near'"), ("topology.radius", "0|5000"),
    ("topology.cycle_density", "0|1"), ("topology.cycles", "0|12|40"),
    ("topology.min_branches", "3|9"), ("topology.min_branch_depth", "3|6"),
    ("topology.min_exit_routes", "2|3|4"), ("topology.routes_from", "0.5"),
    ("topology.min_hub_degree", "5|9|12"), ("topology.min_girth", "9|30"),
    ("topology.min_loop", "8|19|60"), ("topology.bottleneck", "{from=0.3,to=0.7}|{from=0.5,to=0.5}"),
    ("stairs.max_doors", "0|9"), ("stairs.min_hops", "8|19|40"),
    ("progression.keys", "3|8"), ("progression.switches", "8"), ("progression.objectives", "['boss']"),
    ("content.pacing", "true|false"), ("content.ambushes", "50"), ("content.traps", "50"),
    ("content.prizes", "50"), ("content.leaves", "0|50"), ("content.leaf_shapes", "['star']|['disc']"),
    ("content.leaf_roles", "['rest']|['boss']"), ("content.furniture", "true|false"),
    ("content.furniture_density", "5|20"),
];

/// A preset with some lines of TOML laid over it.
pub(crate) fn edited(preset: &Params, lines: &str) -> Params {
    let mut table = Table::try_from(preset).unwrap();
    overlay(&mut table, lines.parse().unwrap());
    table.try_into().unwrap()
}

fn overlay(table: &mut Table, edits: Table) {
    for (key, edit) in edits {
        match (table.get_mut(&key), edit) {
            (Some(Value::Table(group)), Value::Table(edits)) => overlay(group, edits),
            (_, edit) => drop(table.insert(key, edit)),
        }
    }
}
