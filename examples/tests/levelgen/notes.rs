//! What the dungeon's commands say about wishes, and about the causes of failures.

use crate::{levelgen, with_file};

#[test]
fn a_wish_without_effect_is_noted_once_by_every_command() {
    for command in ["dungeon --count 2", "dungeon --floors 2", "survey --count 2 --brief", "params"]
    {
        let line = format!("{command} --params");
        let (code, output, messages) = with_file(&line, "p.toml", "content.furniture_density = 5");
        assert!(code == 0 && !output.contains("note"), "{command}");
        assert_eq!(messages.matches("while content.furniture is false").count(), 1, "{command}");
    }
}

#[test]
fn a_count_that_falls_short_names_its_seed() {
    let (_, _, messages) =
        with_file("dungeon --seed 4 --count 2 --params", "p.toml", "content.traps = 50");
    assert!(
        messages.contains("note: seed 4: content.traps is 50, but the floor has"),
        "{messages}"
    );
    assert_eq!(messages.lines().count(), 1);
}

#[test]
fn a_target_is_noted_only_if_it_is_missed() {
    let (code, _, messages) = levelgen("dungeon --best-of 8 --target exit_routes=2", "");
    assert!(code == 0 && messages.contains("set topology.min_exit_routes"), "{messages}");
    let (code, _, messages) = levelgen("dungeon --best-of 32 --target rooms=20", "");
    assert_eq!((code, &*messages), (0, ""));
}

#[test]
fn a_failure_names_what_was_typed() {
    for (option, cause) in
        [("--grid 2x2", "grid is 2×2 cells"), ("--roguelike 20x10", "20×10 tiles")]
    {
        let (code, _, message) = levelgen(&format!("dungeon {option}"), "");
        assert!(code == 2 && message.contains(cause), "{message}");
    }
    let (code, _, message) = with_file("dungeon --params", "p.toml", "corridors.max_length = 100");
    assert!(code == 1 && message.contains("put corridors.max_length back"), "{message}");
}
