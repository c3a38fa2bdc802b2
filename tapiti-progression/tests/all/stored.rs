//! Stored levels and states, and level files. Every later release must read the fixtures.

use proptest::prelude::*;
use proptest::sample::Index;
use tapiti_progression::{Budget, ItemId, Level, LevelFile, State, VertexId};

use crate::hostile::interrogate;
use crate::random::EVERYTHING;
use crate::samples::{replay, seeded, temple};

const LEVEL: &str = include_str!("../fixtures/level-1.json");
const STATE: &str = include_str!("../fixtures/state-1.json");
const FILE: &str = include_str!("../fixtures/level-file-1.toml");

fn midway() -> State {
    let (level, mut state) = (temple(), State::new(&temple()));
    [0, 7].iter().for_each(|&edge| _ = state.cross(&level, edge).unwrap());
    state.flip(&level, ItemId(1)).unwrap();
    [6, 4, 2].iter().for_each(|&edge| _ = state.cross(&level, edge).unwrap());
    state
}

fn read_file(text: &str) -> Result<Level, Box<dyn std::error::Error>> {
    Ok(toml::from_str::<LevelFile>(text)?.to_level()?)
}

#[test]
fn format_1_loads() {
    assert_eq!(serde_json::from_str::<Level>(LEVEL).unwrap(), temple());
    assert_eq!(serde_json::from_str::<State>(STATE).unwrap(), midway());
    let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(serde_json::to_value(temple()).unwrap(), json(LEVEL));
    assert_eq!(serde_json::to_value(midway()).unwrap(), json(STATE));
}

#[test]
fn a_level_file_gives_the_level_that_the_builder_does() {
    let (level, temple) = (read_file(FILE).unwrap(), temple());
    assert_eq!((level.graph(), level.doors()), (temple.graph(), temple.doors()));
    assert_eq!(level.check(Budget::default()), temple.check(Budget::default()));
    assert_eq!(level.place_named("crossing"), Some(VertexId(7)));
    assert_eq!(level.item_named("gem"), Some(ItemId(2)));
    assert_eq!(read_file(&FILE.replace("= 1", "= 1.0")).unwrap(), level);
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, impl ToString>, message: &str) {
    let error = outcome.map_err(|error| error.to_string()).unwrap_err();
    assert!(error.contains(message), "{error}");
}

#[test]
fn inconsistent_levels_are_refused() {
    for (old, new, message) in [
        (r#"{"format":1,"graph""#, r#"{"format":2,"new":0,"graph""#, "this is format 2"),
        (r#""goal":0"#, r#""goal":8"#, "no vertex 8"),
        (r#""edge":7"#, r#""edge":8"#, "no edge 8"),
        (r#""edge":7"#, r#""edge":6"#, "each once"),
        (r#""item":3"#, r#""item":5"#, "no item 5"),
        (r#""spends":0"#, r#""spends":2"#, "must be small_key"),
        (r#""of":2"#, r#""of":3"#, "do not join into one"),
        (r#""of":2"#, r#""of":1"#, "do not join into one"),
    ] {
        let compact: String = LEVEL.split_whitespace().collect();
        assert_refused(serde_json::from_str::<Level>(&compact.replace(old, new)), message);
    }
}

#[test]
fn inconsistent_states_are_refused() {
    let read = |old, new| serde_json::from_str::<State>(&STATE.replace(old, new));
    assert_refused(read(r#""format":1"#, r#""format":2"#), "this is format 2");
    assert_refused(read("[1,1]", "[2,1]"), "each once");
    assert_refused(read("[2,2]", "[2,3]").unwrap().validate(&temple()), r#"wrong amount of "gem""#);
    assert_refused(read("[1,4]", "[1,40]").unwrap().validate(&temple()), "no vertex 40");
    let unlocked = read(r#""unlocked":[2]"#, r#""unlocked":[0,2]"#).unwrap();
    assert_refused(unlocked.validate(&temple()), "edge 0, which takes none");
}

#[test]
fn mistakes_in_a_level_file_are_named() {
    for (old, new, message) in [
        ("format = 1", "format = 2", "this is format 2"),
        (
            r#"to = "pit""#,
            r#"to = "pot""#,
            r#"the door from "shrine" to "pot" names "pot", which is not among the places"#,
        ),
        (r#"at = "attic""#, r#"at = "loft""#, r#"the item "bell" names "loft""#),
        (r#""gem", "bell""#, r#""gem", "ball""#, r#"names "ball", which is not among the items"#),
        (r#"["crossing"]"#, r#"["pit"]"#, r#""pit" stands twice"#),
        ("one_way", "oneway", "unknown field `oneway`"),
        ("count = 2, ", "", "just one of"),
        ("count = 2", "count = 2.5", "2.5 is not a whole number"),
        (r#"of = "gem""#, r#"of = ["gem"]"#, r#"to count copies, write `of = "gem"`"#),
        (r#"any = ["gem", "bell"]"#, "any = []", "1 of a list of 0 can never hold"),
        (r#"of = "gem""#, r#"of = "water""#, r#"2 of "water", but a toggle is only on or off"#),
        (
            r#"of = ["water"]"#,
            r#"of = { all = ["water", "gem"] }"#,
            "a list of conditions after `of`",
        ),
    ] {
        assert_refused(read_file(&FILE.replace(old, new)), message);
    }
}

#[test]
fn null_stands_only_for_a_whole_condition() {
    let read = |condition: &str| {
        serde_json::from_str::<LevelFile>(&format!(
            r#"{{"start": "a", "goal": "b", "goal_requires": null, "places": ["a", "b"],
                "items": [{{"name": "k", "at": []}}],
                "doors": [{{"from": "a", "to": "b", "requires": {condition}}}]}}"#
        ))
    };
    assert_eq!(read("null").unwrap().to_level().unwrap().doors(), []);
    for condition in [r#"{"any": ["k", null]}"#, "[null]", r#"{"count": 1, "of": [null]}"#] {
        assert_refused(read(condition), "invalid type: null");
    }
    assert_refused(read(r#"{"all": null}"#), "just one of");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn postcard_round_trips(seed in any::<u64>()) {
        let level = EVERYTHING.sketch(seed).level();
        let state = replay(&level, &level.walkthrough(Budget::default()).unwrap().unwrap_or_default());
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&level).unwrap()), Ok(level));
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&state).unwrap()), Ok(state));
    }

    #[test]
    fn damaged_bytes_give_an_error_or_something_usable(at in any::<Index>(), byte in prop_oneof![0..8u8, any::<u8>()]) {
        let damage = |mut bytes: Vec<u8>| {
            *at.get_mut(&mut bytes) = byte;
            bytes
        };
        let level = postcard::from_bytes(&damage(postcard::to_allocvec(&temple()).unwrap()));
        let state = postcard::from_bytes(&damage(postcard::to_allocvec(&midway()).unwrap()));
        let written = read_file(&String::from_utf8_lossy(&damage(FILE.into())));
        let state = state.unwrap_or_else(|_| midway());
        for level in [level.ok(), written.ok(), Some(temple())].iter().flatten() {
            interrogate(level, &state, Budget::default());
        }
    }
}
