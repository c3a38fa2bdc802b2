//! Levels by names, and how files spell them.

use serde_json::{Value, json};
use tapiti_progression::named::{Gate, LevelFile, Need};
use tapiti_progression::{Budget, EdgeId, ItemId, Level, Move, State};

use crate::samples::temple;

const FILE: &str = include_str!("../fixtures/level-file-every-rule.toml");

fn file() -> LevelFile {
    toml::from_str(FILE).unwrap()
}

#[test]
fn a_file_is_written_as_people_write_it() {
    assert_eq!(serde_json::to_value(file()).unwrap(), toml::from_str::<Value>(FILE).unwrap());
    assert_eq!(toml::from_str(&toml::to_string(&file()).unwrap()), Ok(file()));
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&file()).unwrap()), Ok(file()));

    let gate = Gate::OPEN.spends("key").secret();
    assert_eq!(serde_json::to_value(&gate).unwrap(), json!({ "spends": "key", "secret": true }));
    for gate in file().doors.into_iter().map(|door| door.gate) {
        let json = serde_json::to_value(&gate).unwrap();
        assert_eq!(gate.is_open(), json == json!({}));
        assert_eq!(serde_json::from_value::<Gate>(json).unwrap(), gate);
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&gate).unwrap()), Ok(gate));
    }
}

#[test]
fn a_level_gives_its_file_back() {
    assert_eq!(file().to_level().unwrap().to_file(), file());
    let unnamed = temple().to_file().to_level().unwrap();
    assert_eq!((unnamed.graph(), unnamed.doors()), (temple().graph(), temple().doors()));
}

#[test]
fn the_stored_forms_hold_every_rule() {
    let level = file().to_level().unwrap();
    let json = serde_json::to_string(&level).unwrap();
    assert_eq!(serde_json::from_str::<Level>(&json).unwrap(), level);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&level).unwrap()), Ok(level.clone()));

    let (mut state, cross) = (State::new(&level), |edge| Move::Cross(EdgeId(edge)));
    let water = Move::Flip(ItemId(2));
    for action in [cross(0), water, cross(1), cross(2), cross(2), Move::Restart, cross(0), cross(3)]
    {
        state.play(&level, action).unwrap();
        let loaded: State = serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
        assert_eq!((loaded.validate(&level), &loaded), (Ok(()), &state));
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&state).unwrap()), Ok(loaded));
    }
    assert!(state.inventory().eq([(ItemId(0), 1), (ItemId(2), 1)]), "the water hides the idol");
    assert!(level.check(Budget::default()).is_safe());

    // The fixture is never written again.
    let stored = include_str!("../fixtures/level-and-state-every-rule.json");
    assert_eq!(serde_json::from_str::<(Level, State)>(stored).unwrap(), (level, state));
}

#[test]
fn no_depth_overflows_the_stack() {
    let nested = |depth| (0..depth).fold(Need::has("a"), |inner, _| Need::all([inner, "b".into()]));
    let deep = nested(200_000);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&deep).unwrap()).as_ref(), Ok(&deep));
    assert!(serde_json::to_string(&deep).unwrap_err().to_string().contains("more than 128 deep"));

    let json = serde_json::to_value(nested(128)).unwrap();
    assert_eq!(serde_json::from_value::<Need>(json.clone()).unwrap(), nested(128));
    let error = serde_json::from_value::<Need>(json!([json])).unwrap_err();
    assert!(error.to_string().contains("more than 128 deep"), "{error}");
}

#[test]
fn ron_is_read_as_it_looks() {
    for (text, need) in [
        (r#"off("k")"#, Need::off("k")),
        (r#"Any("k", "j")"#, Need::any(["k", "j"])),
        (
            r#"Some(any([Off("k"), All("j", "i")]))"#,
            Need::any([Need::off("k"), Need::all(["j", "i"])]),
        ),
        (r#"(count: 2, of: "k")"#, Need::count("k", 2)),
        (r#"{"off": "k"}"#, Need::off("k")),
        (r#"["k", "j"]"#, Need::all(["k", "j"])),
        ("None", Need::ALWAYS),
    ] {
        assert_eq!(ron::from_str(text), Ok(need), "{text}");
    }
    assert!(ron::from_str::<Need>(r#"not("k")"#).unwrap_err().to_string().contains("`not`"));
    assert_eq!(ron::from_str(&ron::to_string(&file()).unwrap()), Ok(file()));
}

#[test]
fn cbor_holds_a_file_as_written_or_as_stored() {
    let (mut written, mut stored) = (Vec::new(), Vec::new());
    ciborium::into_writer(&toml::from_str::<Value>(FILE).unwrap(), &mut written).unwrap();
    ciborium::into_writer(&file(), &mut stored).unwrap();
    for bytes in [written, stored] {
        assert_eq!(ciborium::from_reader::<LevelFile, _>(&bytes[..]).unwrap(), file());
    }
}

#[test]
fn a_report_tells_of_every_rule() {
    let mut file = file();
    file.restart = false;
    let level = file.to_level().unwrap();
    let report = level.check(Budget::default());
    let dot = level.to_dot_with_trap(report.soft_lock().unwrap());
    insta::assert_snapshot!(level.explain(&report) + "\n" + &dot);
}
