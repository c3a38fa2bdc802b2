//! Order and tie-breaks are promised. These snapshots must never change.

use std::fmt::Write;

use tapiti_graph::{Graph, LoopSearch, Measure, Path, Profile, Routes};

use crate::samples::{grid, keep};

fn ids(ids: &[impl ToString]) -> String {
    ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn path(path: &Path) -> String {
    format!("[{}] by [{}]", ids(path.vertices()), ids(path.edges()))
}

fn routes(routes: Routes) -> String {
    let paths: Vec<_> = routes.paths().iter().map(path).collect();
    let cut = format!(
        "cut edges [{}], vertices [{}]",
        ids(routes.cut_edges()),
        ids(routes.cut_vertices())
    );
    format!("{}; {cut}", paths.join(", "))
}

fn results(graph: &Graph, goal: u32, min_loop: u32) -> String {
    let mut text = String::new();
    let mut line = |name: &str, value: String| writeln!(text, "{name}: {value}").unwrap();
    let main = graph.main_path(0, goal).unwrap();
    line("by hops", path(main.path()));
    line("by length", path(&graph.path_by_length(0, goal).unwrap()));
    for (name, wings) in [("branch", main.branches()), ("detour", main.detours())] {
        for wing in wings {
            let (vertices, entrances) = (ids(wing.vertices()), ids(wing.entrances()));
            line(
                name,
                format!(
                    "[{vertices}] from {} by [{entrances}], {} deep",
                    wing.anchor(),
                    wing.depth()
                ),
            );
        }
    }
    line("chords", format!("[{}]", ids(main.chords())));
    line("bottlenecks", format!("[{}]", ids(main.bottlenecks())));
    line("bridges", format!("[{}]", ids(&graph.bridges())));
    line("articulations", format!("[{}]", ids(&graph.articulations())));
    line("edge-disjoint", routes(graph.edge_disjoint_routes(0, goal).unwrap()));
    line("vertex-disjoint", routes(graph.vertex_disjoint_routes(0, goal).unwrap()));
    let LoopSearch::Found(found) = graph.find_loop(min_loop, 100_000) else { panic!("no loop") };
    line("loop", path(&found));
    let mut profile = Profile::default();
    profile.junction_conductance = 0.5;
    for &measure in Measure::ALL.iter().take_while(|&&it| it != Measure::Rooms) {
        line(measure.name(), profile.measure(measure, graph, 0, goal).unwrap().to_string());
    }
    text
}

#[test]
fn a_keep() {
    insta::assert_snapshot!(results(&keep(), 6, 5));
}

#[test]
fn a_grid() {
    insta::assert_snapshot!(results(&grid(6, 5), 22, 30));
}

#[test]
fn dot_keeps_text_as_text() {
    let graph = Graph::new(2, 1, [(0, 2), (2, 1)]).unwrap();
    let labels = ["a\"];\n0 -- 0 [\\", "R&D\r\0 \\N"];
    insta::assert_snapshot!(
        graph.to_dot_with(|room| labels[room.index()], |edge| ["", "<b>"][edge.index()])
    );
}
