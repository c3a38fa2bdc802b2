//! `--stock`, and the printed page.

use serde_json::Value;

use crate::{Folder, succeeds, with_file};

const BARROW: &str = include_str!("../../designs/barrow.stock.toml");

#[test]
fn the_example_stock_reaches_the_scene_and_a_stored_floor_that_checks() {
    let line = "dungeon --mission raid --seed 3 --stock -";
    let scene: Value = succeeds(&format!("{line} --format scene"), BARROW).parse().unwrap();
    let named =
        |name| scene["things"].as_array().unwrap().iter().filter(move |it| it["name"] == name);
    assert_eq!(named("barrow king").map(|it| &it["data"]["hp"]).collect::<Vec<_>>(), [60]);
    assert_eq!(named("epitaph").count(), 1);

    let stored = succeeds(&format!("{line} --format json"), BARROW);
    assert!(stored.contains("epitaph"));
    assert_eq!(succeeds("check -", stored), "1 floor checked, 0 invalid\n");
}

#[test]
fn a_bad_stock_is_bad_input_and_a_broken_promise_is_a_no() {
    let stock = |rule| format!("things.rat = {{}}\nrules = [{{ name = 'r', {rule} }}]");
    let run =
        |rule| with_file("dungeon --mission quest --format scene --stock", "s.toml", stock(rule));
    let (code, _, errors) = run("draw = 'cat', count = 1");
    assert!(code == 2 && errors.contains(r#"the rule "r" draws "cat""#), "{errors}");
    let (code, output, errors) = run("draw = 'rat', count = 900");
    assert!(code == 1 && output.is_empty() && errors.contains("promises 900 draws"), "{errors}");
    let (code, _, errors) = run("draw = 'rat', count = 1, rooms = 'bos'");
    assert!(code == 0 && errors.contains(r#"note: the rule "r" matched no room"#), "{errors}");

    let stray = "things.rat = {}\nrules = [{ name = 'r', draw = 'rat', count = 1, rooms = 'bos' }]";
    let campaign = format!("floors = 2\neach.grid = {{}}\n[stock]\n{stray}");
    let (code, _, errors) = with_file("dungeon --format scene --campaign", "c.toml", campaign);
    assert!(code == 0 && errors.contains(r#"note: the rule "r" matched no room"#), "{errors}");

    let folder = Folder::with("s.toml", BARROW);
    assert_eq!(folder.run("dungeon --stock s.toml --format json -o s.toml").0, 2);
    assert_eq!(folder.read("s.toml"), BARROW);
}

#[test]
fn a_pdf_has_its_paper_and_a_map_in_ink_has_the_seed_as_typed() {
    let (folder, line) = (Folder::new(), "dungeon --mission raid --room-count 8 --seed Moria");
    assert_eq!(folder.run(&format!("{line} --paper letter -o page.pdf")).0, 0);
    let bytes = std::fs::read(folder.path("page.pdf")).unwrap();
    let pdf = String::from_utf8_lossy(&bytes);
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/MediaBox [0 0 612 792]"));

    assert!(succeeds(&format!("{line} --drawing ink"), "").contains(">Seed Moria<"));
    assert!(succeeds(&format!("{line} --drawing ink --title A&B"), "").contains(">A&amp;B<"));
    assert!(!succeeds(&format!("{line} --drawing players"), "").contains("Moria"));
    for options in
        ["--paper a4", "--square 2m", "--format pdf --drawing diagram", "--title a --count 2"]
    {
        assert_eq!(folder.run(&format!("{line} {options}")).0, 2, "{options}");
    }
}
