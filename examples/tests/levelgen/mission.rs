//! `levelgen mission`, and `levelgen dungeon` with a flow.

use crate::{Folder, levelgen, succeeds, with_file};

#[test]
fn a_printed_blueprint_gives_the_floor_that_its_mission_does() {
    let direct =
        succeeds("dungeon --mission quest --room-count 10..12 --seed 5 --format scene", "");
    for name in ["flow.toml", "flow.json"] {
        let folder = Folder::new();
        assert_eq!(
            folder.run(&format!("mission quest --room-count 10..12 --seed 5 -o {name}")).0,
            0
        );
        let (_, scene, errors) =
            folder.run(&format!("dungeon --blueprint {name} --seed 5 --format scene"));
        assert_eq!(scene, direct, "{errors}");
    }
}

#[test]
fn missions_are_printed_one_a_line_or_played_through() {
    assert_eq!(succeeds("mission Raid --room-count 9 --count 3", "").lines().count(), 3);
    let walkthrough = succeeds("mission quest --room-count 8-14 --format text", "");
    assert!(walkthrough.contains("gain boss key") && walkthrough.ends_with("Go to exit\n"));
}

#[test]
fn a_games_words_stay_text_in_the_diagram() {
    let (_, svg, _) =
        with_file("mission --format svg", "m.toml", r#"specials = [{ tag = "<b>&" }]"#);
    assert!(svg.contains(">&lt;b&gt;&amp;</text>"), "{svg}");
}

#[test]
fn bad_requests_are_refused_by_name() {
    for (line, cause) in [
        ("mission quets", "choose from quest, cycles, raid, delve"),
        ("mission quest --room-count 14..8", "the lesser number must come first"),
        ("mission quest --room-count many", "as 8..14"),
        ("mission quest --count 2 --format toml", "use --format json"),
        ("dungeon --room-count 8", "--mission"),
        ("dungeon --mission quest --keys 2", "cannot be used with"),
    ] {
        let (code, _, errors) = levelgen(line, "");
        assert!(code == 2 && errors.contains(cause), "{line}: {errors}");
    }
}

#[test]
fn looks_are_chosen_mixed_and_tuned() {
    let flow = "dungeon --mission quest --room-count 10 --format scene";
    let mixed = succeeds(&format!("{flow} --look Screens --look boss=cavern"), "");
    assert!(mixed.contains(r#""tags":["screens"]"#) && mixed.contains(r#""tags":["cavern"]"#));
    let has_pillars = |options| succeeds(&format!("{flow} {options}"), "").contains("pillar");
    assert!(has_pillars("--furnishing 1") && !has_pillars("--furnishing 0"));
    for (options, cause) in [("--look cave", "keep, cavern, screens"), ("--water 2", "from 0 to 1")]
    {
        let (code, _, errors) = levelgen(&format!("{flow} {options}"), "");
        assert!(code == 2 && errors.contains(cause), "{errors}");
    }
}
