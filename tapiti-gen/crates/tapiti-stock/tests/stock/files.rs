//! Stocks as files, their refusals, and things in stored floors and scenes.

use tapiti_gen::look::LookKind;
use tapiti_gen::stock::{Data, Kind, Rule, Stock};
use tapiti_gen::{Floor, Params, generate};

use crate::{quest, room, stocked_hall, two_rooms, warren};

#[test]
fn a_file_means_what_the_builder_does_in_any_order() {
    let file = r#"
        tables = { props = { boulder = 1, post = 3 }, beasts = { badger = 1.0, mole = 3 } }
        rules = [
            { name = "queen", draw = "queen", count = 1, rooms = "boss", at = ["dais", "anywhere"] },
            { name = "food", draw = "root", count = [2], per = "floor", before = "boss" },
            { name = "fights", draw = "beasts", budget = [4, 14], rooms = ["ambush"] },
        ]
        [things]
        root = {}
        queen = { hostile = true, note = "She is deaf." }
        post = { blocks = true, group = [1, 3] }
        mole = { group = [2, 4], difficulty = [0, 60], hostile = true }
        boulder = { blocks = true, size = 2, cost = 2 }
        badger = { cost = 5, size = 2, hostile = true, data = 12 }
    "#;
    assert_eq!(toml::from_str::<Stock>(file).unwrap(), warren().build().unwrap());
}

#[test]
fn rules_that_would_draw_alike_are_refused() {
    let rules = ["dire rats", "direrats"].map(|name| Rule::count(name, "rat", 1..=1));
    let stock = rules
        .into_iter()
        .fold(Stock::builder().thing("rat", Kind::new()), |it, rule| it.rule(rule));
    let error = stock.build().unwrap_err().to_string();
    assert_eq!(error, r#"the rules "dire rats" and "direrats" differ only in spaces; rename one"#);
}

#[test]
fn each_fault_is_named_with_a_way_out() {
    let floor = two_rooms(room(1, "hall")).0.build().unwrap();
    let fault = |(more, rule): (&str, &str)| {
        let file = format!("things.rat = {{}}\n{more}\nrules = [{{ name = 'r', {rule} }}]");
        match toml::from_str::<Stock>(&file) {
            Err(error) => error.message().into(),
            Ok(stock) => match floor.clone().stocked(&stock) {
                Ok(floor) => format!("note: {}", stock.notes([&*floor])[0]),
                Err(error) => error.to_string(),
            },
        }
    };
    let (rat, imp) = ("draw = 'rat', count = 1", "draw = 'imp', count = 1");
    let long = format!("things.imp.note = '{}'", "a".repeat(5000));
    let faults = [
        ("tables.t = {}", rat),
        ("tables.t = { cat = 1 }", rat),
        ("tables.t = { rat = -1 }", rat),
        ("tables.t = { t = 1 }", rat),
        ("tables = { a = { b = 1 }, b = { rat = 1, c = 1 }, c = { b = 1 } }", rat),
        ("tables.rat = { rat = 1 }", rat),
        ("things.imp.group = [3, 1]", rat),
        ("things.imp.group = 65", rat),
        ("things.imp.size = 0", rat),
        ("things.imp.floors = 0", rat),
        ("things.imp.mirrored = true", rat),
        ("things.imp.data = nan", rat),
        (&long, rat),
        ("things.imp.cost = 0", "draw = 'imp', budget = 3"),
        ("things.imp = { cost = 2, group = 2 }", "draw = 'imp', budget = [1, 3]"),
        ("", "draw = 'rat'"),
        ("", "draw = 'rat', budget = 1, per = 'floor'"),
        ("", "draw = 'rat', count = 4000000000"),
        ("", "draw = 'rat', count = 1, rooms = []"),
        ("", "draw = 'rat', count = 1, rooms = 'boss', before = 'boss'"),
        ("", "draw = 'rat', count = 100000, per = 'floor'"),
        ("", "draw = 'rat', count = 5, at = 'corner'"),
        ("", "draw = 'rat', count = 1, before = 'hall'"),
        ("", "draw = 'rat', count = 1, per = 'campaign', rooms = 'shop'"),
        ("things.imp.difficulty = [50, 100]", imp),
        ("things.imp.hostile = true", imp),
        ("", "draw = 'rat', count = 1, before = 'boss'"),
        ("", "draw = 'rat', budget = 1, at = ['corners', 'wall']"),
        ("things.imp.floors = [2, 9]", "draw = 'imp', budget = 1"),
        ("", "draw = 'rat', budget = [1, 5]"),
    ];
    insta::assert_snapshot!(faults.map(fault).join("\n"));
}

#[test]
fn a_deep_chain_of_tables_needs_no_stack() {
    let link = |stock: tapiti_gen::stock::StockBuilder, at: usize| {
        stock.table(format!("t{at}"), [(format!("t{}", at + 1), 1), ("root".into(), 1)])
    };
    let stock = (0..4000).fold(warren(), link).table("t4000", [("post", 1)]);
    let stock = stock.rule(Rule::count("r", "t0", 1..=1)).build().unwrap();
    assert!(stock.things(&quest(LookKind::Keep, 0)).unwrap().iter().any(|it| it.rule == "r"));
}

#[test]
fn things_are_stored_whole_and_scaled_in_a_finer_scene() {
    let drops = Data::List(vec![Data::Null, 0.5.into(), true.into(), "club".into()]);
    let data = Data::from_iter([("hp", Data::from(30)), ("drops", drops)]);
    let stock =
        Stock::builder().thing("ogre", Kind::new().size(2).blocks().note("Slow.").data(data));
    let floor = stocked_hall(room(1, "hall"), 0, stock, Rule::count("r", "ogre", 2..=2));

    let json = serde_json::to_string(&floor).unwrap();
    assert!(json.contains(r#""data":{"drops":[null,0.5,true,"club"],"hp":30}"#));
    assert_eq!(serde_json::from_str::<Floor>(&json).unwrap(), floor);
    let bytes = postcard::to_allocvec(&floor).unwrap();
    assert_eq!(postcard::from_bytes::<Floor>(&bytes).unwrap(), floor);
    assert!(serde_json::from_str::<Floor>(&json.replace(r#""size":2"#, r#""size":99"#)).is_err());

    let half = floor.tiles().unwrap().tile_size() / 2;
    let (own, fine) = (&floor.things()[1], &floor.scene_of(half).unwrap().things[1]);
    assert_eq!((fine.tile, fine.size, &*fine.room), (own.tile * 2, 4, "hall"));
    assert!(fine.tiles().all(|tile| floor.tiles_of(half).unwrap().thing_at(tile) == Some(1)));
}

#[test]
fn a_floor_of_polygons_has_things_only_on_its_own_tiles() {
    let stock = warren().rule(Rule::budget("props", "props", 2, 2)).build().unwrap();
    let floor = generate(&Params::default(), 7).unwrap().stocked(&stock).unwrap();
    assert_eq!(
        serde_json::from_str::<Floor>(&serde_json::to_string(&floor).unwrap()).unwrap(),
        floor
    );
    assert_eq!(floor.scene_of(16), floor.scene());
    assert_eq!(
        floor.scene_of(8).unwrap_err().to_string(),
        "this floor's things stand on tiles of 16 pixels, not 8; use that size"
    );
    assert_eq!(floor.clone().stocked(&stock).unwrap(), floor);
}

#[test]
fn names_of_a_rule_that_look_alike_never_stock_differently() {
    let read = |name: &str| {
        let rules = format!(r#"rules = [{{ name = "{name}", draw = "urn", count = 2 }}]"#);
        toml::from_str::<Stock>(&format!("things.urn = {{}}\n{rules}"))
    };
    let floor = generate(&Params::roguelike(80, 50), 7).unwrap();
    let tiles = |name| {
        let things = read(name).unwrap().things(&floor).unwrap();
        Vec::from_iter(things.iter().map(|thing| thing.tile))
    };
    assert_eq!(tiles("old urns"), tiles("old\u{A0}urns\u{200B}"));
    assert_ne!(tiles("old urns"), tiles("caf\u{E9}"));
    let error = read("cafe\u{301}").unwrap_err().to_string();
    assert!(error.contains("apart from its letter (U+0301)"), "{error}");
}
