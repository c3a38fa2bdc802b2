//! `levelgen lint`, as a user runs it.

use std::fs;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

fn lint(args: &[&str]) -> Assert {
    cargo_bin_cmd!("levelgen").arg("lint").args(args).assert()
}

fn stdout(assert: &Assert) -> String {
    String::from_utf8_lossy(&assert.get_output().stdout).into_owned()
}

/// Lints the mended crypt after an edit.
fn lint_edited(edit: impl Fn(&str) -> String, args: &[&str]) -> Assert {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    fs::write(&path, edit(include_str!("../../levels/crypt-mended.toml"))).unwrap();
    lint(&[&[path.to_str().unwrap()], args].concat())
}

#[test]
fn the_soft_lock_is_found_and_told_in_words() {
    insta::assert_snapshot!(stdout(&lint(&["levels/crypt-soft-lock.toml"]).code(1)));
}

#[test]
fn the_other_samples_pass() {
    lint(&["levels/crypt-mended.toml", "--strict"]).success();
    lint(&["levels/cistern.json", "--strict"]).success();
    lint(&["levels/keep.toml", "--strict"]).success();
}

#[test]
fn json_and_dot_keep_the_exit_code() {
    let json = stdout(&lint(&["levels/crypt-soft-lock.toml", "--format", "json"]).code(1));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["verdict"], "soft_lock");
    assert_eq!(json["soft_lock"][4], "4. Go to treasury, spending small key");
    assert!(json["soft_lock_is_shortest"] == true && json["walkthrough_is_shortest"] == true);
    assert!(json["states"]["trap"].as_u64() > Some(0));
    let dot = stdout(&lint(&["levels/crypt-soft-lock.toml", "--format", "dot"]).code(1));
    assert!(dot.contains(r#"1 -- 6 [label="requires boss key"]"#), "{dot}");
    assert!(dot.contains(r#"\nstuck"] [color=red"#), "{dot}");
}

#[test]
fn a_spent_budget_fails() {
    let text = stdout(&lint(&["levels/crypt-soft-lock.toml", "--budget", "1"]).code(1));
    assert!(text.contains("not proved safe") && text.contains("What made it hard"), "{text}");
}

#[test]
fn the_output_file_names_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, beginning) in [("r.json", "{"), ("r.dot", "graph"), ("r.txt", "Verdict")] {
        let path = folder.path().join(name);
        lint(&["levels/keep.toml", "-o", path.to_str().unwrap()]).success();
        assert!(fs::read_to_string(path).unwrap().starts_with(beginning), "{name}");
    }
}

#[test]
fn control_characters_in_names_are_spelled_out() {
    let edit = |text: &str| text.replace(r#""hall""#, r#""h\u001b[2J\nVerdict\u009b""#);
    for format in ["text", "json", "dot"] {
        let text = stdout(&lint_edited(edit, &["--format", format]).success());
        assert!(text.contains("[2J") && !text.contains("\nVerdict"), "{text}");
        assert!(text.chars().all(|it| it == '\n' || !it.is_control()), "{text}");
    }
}

#[test]
fn ordinary_spellings_read_the_same() {
    let counted = |count: &str| format!(r#"requires = {{ {count}, of = "boss key" }}"#);
    let edit = |text: &str| {
        let text = text.replace(r#""small_key""#, r#""Small-Key""#).replace("one_way", "ONE-WAY");
        format!(
            "format = 1.0\n{}",
            text.replace(r#"requires = "boss key""#, &counted("Count = 1.0"))
        )
    };
    assert_eq!(
        stdout(&lint_edited(edit, &[]).success()),
        stdout(&lint(&["levels/crypt-mended.toml"]))
    );
}

#[test]
fn a_newer_format_is_refused_by_name_wherever_it_stands() {
    let assert = lint_edited(|text| format!("novelty = 1\n{text}\nformat = 2\n"), &[]).code(2);
    let error = String::from_utf8_lossy(&assert.get_output().stderr);
    assert!(error.contains("format 2"), "{error}");
}

#[test]
fn a_blueprint_is_read_and_checked_without_what_it_leaves_to_chance() {
    let blueprint = |shed: &'static str| {
        move |_: &str| {
            format!(
                r#"start = "a"
                goal = "b"
                links = "door"
                places = ["a", {{ name = "b", tags = ["dark"] }}, {{ name = "shed", {shed} }}]
                items = [{{ name = "key", at = "shed" }}]
                doors = [{{ from = "a", to = "b", requires = "key" }}, {{ from = "a", to = "shed" }}]"#
            )
        }
    };
    lint_edited(blueprint(r#"role = "prize""#), &[]).success();
    lint_edited(blueprint("chance = 0.5"), &[]).code(1);
}

#[test]
fn an_unreached_place_fails_only_when_strict() {
    let edit = |text: &str| text.replace("places = [", r#"places = ["attic", "#);
    assert!(stdout(&lint_edited(edit, &[]).success()).contains("Places never reached:\n  attic"));
    lint_edited(edit, &["--strict"]).code(1);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let saved =
        lint_edited(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")), &[]).success();
    assert_eq!(stdout(&saved), stdout(&lint(&["levels/crypt-mended.toml"])));
}

#[test]
fn mistakes_are_named() {
    let deep = format!("requires = {}{}", "[".repeat(100_000), "]".repeat(100_000));
    for (old, new, message) in [
        (r#"to = "lair""#, r#"to = "liar""#, r#"names "liar", which is not among the places"#),
        ("one_way", "oneway", "line 20"),
        (r#"kind = "small_key", "#, "", "its kind must be small_key"),
        (r#"requires = "boss key""#, &deep, "line 21"),
    ] {
        let assert = lint_edited(|text| text.replace(old, new), &[]).code(2);
        let error = String::from_utf8_lossy(&assert.get_output().stderr);
        assert!(error.contains(message), "{error}");
    }
}
