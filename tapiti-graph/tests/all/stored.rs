//! Stored graphs and profiles. Every later release must read the fixtures.

use proptest::prelude::*;
use tapiti_graph::{Graph, Measure, Profile, Target};

use crate::samples::{keep, multigraph, seeded};

const GRAPH: &str = include_str!("../fixtures/graph-1.json");
const PROFILE: &str = include_str!("../fixtures/profile-1.json");

#[test]
fn format_1_loads() {
    let graph = Graph::new(3, 1, [(0, 3, 120.0), (1, 3, 80.5), (3, 2, 0.0), (0, 0, 1.0)]).unwrap();
    assert_eq!(serde_json::from_str::<Graph>(GRAPH).unwrap(), graph);
    assert_eq!(serde_json::to_string(&graph).unwrap(), GRAPH.trim());

    let profile: Profile = serde_json::from_str(PROFILE).unwrap();
    assert_eq!(serde_json::to_string(&profile).unwrap(), PROFILE.trim());
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&profile).unwrap()), Ok(profile));
}

#[test]
fn a_profile_may_be_brief() {
    for &measure in Measure::ALL {
        let mut profile = Profile::default();
        profile.targets.push(Target::new(measure, 3.0, 1.0));
        let text = format!(r#"{{"targets": [{{"measure": "{measure}", "value": 3}}]}}"#);
        assert_eq!(serde_json::from_str::<Profile>(&text).unwrap(), profile);
    }
    assert!(serde_json::from_str::<Profile>(r#"{"min_loops": 3}"#).is_err());
}

#[test]
fn bad_files_are_refused_by_name() {
    for (old, new, message) in [
        (r#""format":1"#, r#""format":2,"floors":[]"#, "in format 2"),
        ("[3,2,", "[4,2,", "no vertex 4"),
        ("80.5", "-1", "edge 1 has length -1"),
        (r#""rooms":3"#, r#""rooms":4000000000"#, "at most 4194304 vertices"),
    ] {
        let error =
            serde_json::from_str::<Graph>(&GRAPH.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn postcard_round_trips((graph, ..) in multigraph(12, 20)) {
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&graph).unwrap()), Ok(graph));
    }

    #[test]
    fn damaged_bytes_give_an_error_or_a_usable_graph(damage in any::<[(prop::sample::Index, u8); 2]>()) {
        let mut bytes = postcard::to_allocvec(&keep()).unwrap();
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        if let Ok(graph) = postcard::from_bytes::<Graph>(&bytes) {
            assert_eq!(graph.girth().is_some(), graph.cycle_count() > 0);
        }
    }
}
