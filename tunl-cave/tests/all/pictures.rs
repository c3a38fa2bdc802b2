use roxmltree::Document;
use tunl_cave::{Chart, ObjectKind, Palette, Run, ShareCard, WORLD_END};

use crate::{daily, follow_lane};

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(String::from).collect()
}

#[test]
fn a_card_has_its_size_and_its_figures() {
    let card = ShareCard::new(&daily("2026-09-15"), 9240.0);
    let svg = card.clone().with_best(12_600.0).to_string();
    assert!(svg.contains(r#"width="1200" height="630""#));
    assert_eq!(texts(&svg), ["Daily cave", "2026-09-15", "154", "SCORE", "best 210"]);
    assert!(texts(&card.with_best(600.0).to_string()).contains(&"NEW BEST".into()));
}

#[test]
fn a_callers_text_stays_text() {
    let card = ShareCard::new(&daily("2026-09-15"), 100.0);
    let caption = r#"</text><b a="1">&amp; ]]> 'é' 洞窟"#;
    let texts = texts(&card.with_title("a\0b\u{FFFF}c").with_caption(caption).to_string());
    assert!(texts.contains(&caption.into()) && texts.contains(&"a b c".into()));
}

#[test]
fn only_a_crash_gets_a_cross() {
    let has_cross = |run: &Run| ShareCard::of_run(run).to_string().contains("#ff5470");
    let mut run = follow_lane(&daily("2026-09-15"), 0.0, 900.0);
    assert!(!has_cross(&run));
    (0..100).for_each(|_| _ = run.step(false));
    assert!(has_cross(&run));
}

#[test]
fn a_palette_replaces_every_colour() {
    let mut palette = Palette::default();
    let Palette { background, text, faint_text, accent, best, crash, .. } = &mut palette;
    for colour in [background, text, faint_text, accent, best, crash] {
        *colour = [0x12, 0x34, 0x56];
    }
    let card = ShareCard::new(&daily("2026-09-15"), 900.0).with_best(600.0).with_palette(palette);
    assert!(card.to_string().split("\"#").skip(1).all(|rest| rest.starts_with("123456")));
}

#[test]
fn long_text_is_cut_short() {
    let card = ShareCard::new(&daily("2026-09-15"), 100.0).with_title(&"é".repeat(1000));
    assert_eq!(texts(&card.to_string())[0], "é".repeat(23) + "…");
}

#[test]
fn a_chart_draws_every_mine_and_the_ghost() {
    let cave = daily("2026-09-15");
    let chart = Chart::new(&cave, 9000.0..12_000.0).unwrap();
    let svg = chart.with_ghost(follow_lane(&cave, 0.0, 10_000.0).ghost()).to_string();
    let document = Document::parse(&svg).unwrap();
    let is_mine = |node: &roxmltree::Node| node.attribute("href") == Some("#cave-mine");
    let drawn: Vec<_> = document.descendants().filter(is_mine).map(|n| n.attribute("x")).collect();
    for mine in cave.objects(9000.0..12_000.0).filter(|object| object.kind() == ObjectKind::Mine) {
        assert!(drawn.contains(&Some(&format!("{:.1}", mine.position().x - 9000.0))));
    }
    assert!(document.descendants().any(|node| node.has_tag_name("polyline")));
}

#[test]
fn a_chart_refuses_what_it_cannot_draw() {
    let cave = daily("2026-09-15");
    for range in [-1.0..9.0, 5.0..5.0, 9.0..1.0, 0.0..f64::NAN, WORLD_END..WORLD_END + 9.0] {
        assert!(Chart::new(&cave, range).is_err());
    }
    insta::assert_snapshot!(Chart::new(&cave, 0.0..1e6).unwrap_err());
}
