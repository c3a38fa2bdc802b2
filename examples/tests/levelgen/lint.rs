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
}

#[test]
fn json_and_dot_keep_the_exit_code() {
    let json = stdout(&lint(&["levels/crypt-soft-lock.toml", "--format", "json"]).code(1));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["verdict"], "soft_lock");
    assert_eq!(json["soft_lock"][4], "4. Go to treasury, spending small key");
    let dot = stdout(&lint(&["levels/crypt-soft-lock.toml", "--format", "dot"]).code(1));
    assert!(dot.contains(r#"1 -- 6 [label="requires boss key"]"#), "{dot}");
}

#[test]
fn a_spent_budget_fails() {
    assert!(
        stdout(&lint(&["levels/crypt-mended.toml", "--budget", "2"]).code(1))
            .contains("not proved safe")
    );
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
