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
