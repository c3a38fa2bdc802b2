//! The player who walks past things, and items that are given.

use tapiti_progression::{Budget, EdgeId, ItemId, Level, LevelFile, Move, State, Verdict};

/// Both items lie before the slide, but only the crank is needed after it.
const MILL: &str = r#"
    start = "yard"
    goal = "race"
    places = ["yard", "loft", "cellar", "race", "shed"]
    items = [{ name = "lamp", at = "loft" }, { name = "crank", at = "loft" }]
    doors = [
        { from = "yard", to = "loft" },
        { from = "loft", to = "cellar", one_way = true },
        { from = "cellar", to = "race", requires = "crank" },
        { from = "yard", to = "shed", requires = "lamp" },
    ]
"#;
const LEAVE_CRANK: Move = Move::Leave { item: ItemId(1), copy: 0 };

fn file(old: &str, new: &str) -> LevelFile {
    toml::from_str(&MILL.replace(old, new)).unwrap()
}

fn with_given_crank() -> LevelFile {
    file(r#"name = "crank""#, r#"name = "crank", given = true"#)
}

#[test]
fn the_story_names_what_was_left_behind_and_no_more() {
    let level = file("", "").to_level().unwrap();
    let report = level.check(Budget::default());
    assert_eq!(
        level.narrate(report.soft_lock().unwrap()).unwrap(),
        [
            "Start at yard",
            "1. Go to loft; gain lamp",
            "2. Leave crank behind",
            "3. Go to cellar (one way)"
        ]
    );
    assert!(level.to_dot_with_trap(report.soft_lock().unwrap()).contains("move 2: leave crank"));
}

#[test]
fn a_gift_a_lock_on_the_drop_or_a_restart_mends_it() {
    let locked = file("one_way = true", r#"one_way = true, requires = "crank""#);
    for file in [with_given_crank(), locked, file("start =", "restart = true\nstart =")] {
        let report = file.to_level().unwrap().check(Budget::default());
        assert_eq!((report.verdict(), report.state_counts().trap), (Verdict::Safe, 0));
    }
}

#[test]
fn what_was_left_is_saved_and_can_be_fetched() {
    let (level, door) = (file("", "").to_level().unwrap(), Move::Cross(EdgeId(0)));
    let mut state = State::new(&level);
    assert!(state.play(&level, LEAVE_CRANK).is_err());
    state.play(&level, door).unwrap();
    let with_both = state.clone();
    state.play(&level, LEAVE_CRANK).unwrap();
    assert!(state.play(&level, LEAVE_CRANK).is_err());
    state.play(&level, door).unwrap();

    let mut state: State = postcard::from_bytes(&postcard::to_allocvec(&state).unwrap()).unwrap();
    assert_eq!(state.validate(&level), Ok(()));
    assert_eq!(state.play(&level, door), Ok(vec![ItemId(1)]));
    assert_eq!(state, with_both);
    assert!(state.play(&with_given_crank().to_level().unwrap(), LEAVE_CRANK).is_err());
}

#[test]
fn every_format_keeps_what_is_given() {
    fn round_trip<T>(value: &T)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let (json, mut cbor) = (serde_json::to_string(value).unwrap(), Vec::new());
        assert_eq!(json.matches("given").count(), 1);
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
        assert_eq!(&ron::from_str::<T>(&ron::to_string(value).unwrap()).unwrap(), value);
        assert_eq!(
            &postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(),
            value
        );
        ciborium::into_writer(value, &mut cbor).unwrap();
        assert_eq!(&ciborium::from_reader::<T, _>(&cbor[..]).unwrap(), value);
    }
    let level: Level = with_given_crank().to_level().unwrap();
    round_trip(&with_given_crank());
    round_trip(&level);
    assert_eq!(level.to_file(), with_given_crank());
}

#[test]
fn a_toggle_cannot_be_given() {
    let file = file(r#"name = "crank""#, r#"name = "crank", kind = "toggle", given = true"#);
    assert!(file.to_level().unwrap_err().to_string().contains("cannot be given"));
}
