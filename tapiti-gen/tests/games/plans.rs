//! A plan gives the game that it describes, or says what is wrong with it.

use serde_json::{Value, json};
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::play::ExitKind;
use tapiti_gen::{Campaign, CampaignPart, CampaignPlan, CarriedItem, LinkKind, Recipe};

use crate::{ISLES, MINE, plan};

#[test]
fn parts_branch_and_lead_back() {
    let campaign = plan(MINE).generate(1).unwrap();
    let links = campaign.links().iter().map(|link| {
        let [from, to] = link.ends().map(|end| campaign.floor_name(end.floor));
        format!("{from} > {to} ({:?}, {})", link.kind(), link.requires())
    });
    insta::assert_snapshot!(Vec::from_iter(links).join("\n"), @r"
    shaft 1 > shaft 2 (Stairs, nothing)
    shaft 2 > shaft 3 (Stairs, nothing)
    shaft 2 > seam 1 (Branch, nothing)
    seam 1 > seam 2 (Stairs, nothing)
    shaft 3 > vaults (Stairs, pick)
    seam 2 > shaft 2 (Back, nothing)
    ");
    assert_eq!(Vec::from_iter((0..6).map(|floor| campaign.depth(floor))), [1, 2, 3, 3, 4, 4]);
    assert_eq!(campaign.floor_named("vaults"), Some(campaign.goal().floor));

    let hub = plan(ISLES).generate(1).unwrap();
    let kinds = Vec::from_iter(hub.links().iter().map(|link| link.kind()));
    let (branch, back, stairs) = (LinkKind::Branch, LinkKind::Back, LinkKind::Stairs);
    assert_eq!(kinds, [branch, branch, branch, stairs, stairs, back, back, back]);
}

#[test]
fn items_bar_and_open_the_floors_that_they_name() {
    for seed in 0..6 {
        let campaign = plan(ISLES).generate(seed).unwrap();
        let cost_of = |item: &str, floor: &str| {
            let floor = &campaign.floors()[campaign.floor_named(floor).unwrap() as usize];
            let reach = floor.level().reach_without(floor.item_named(item).as_slice(), &[]);
            let lost = floor.numbered_rooms().filter(|(room, _)| !reach.reaches(*room)).count();
            (!reach.reaches(floor.stairs()), lost.min(2))
        };
        for floor in ["grotto", "barrow", "lighthouse 1"] {
            assert!(cost_of("grapple", floor).0, "{seed} {floor}");
        }
        assert_eq!(cost_of("lamp", "grotto"), (false, 1));
        assert_eq!(cost_of("horn", "grotto"), (false, 0));
        let level = campaign.level();
        let lamp = Vec::from_iter(level.places_of(level.item_named("lamp").unwrap()));
        assert!(matches!(lamp[..], [place] if level.place_name(place).starts_with("barrow/")));
    }
}

#[test]
fn each_floor_is_the_same_when_made_alone_and_its_stairs_line_up() {
    let plan = plan(MINE);
    let stock = toml::from_str(
        r#"
        things = { bat = { hostile = true, floors = [1, 2] }, imp = { hostile = true, floors = [3, 4] } }
        tables.pests = { bat = 1, imp = 1 }
        rules = [{ name = "swarm", draw = "pests", budget = 12 }]
        "#,
    )
    .unwrap();
    let campaign = plan.generate(3).unwrap();
    let stocked = campaign.clone().stocked(&stock).unwrap();
    let (world, mut due) = (campaign.world(None).unwrap(), vec![(0, None)]);
    let mut count = 0;
    while let Some((index, above)) = due.pop() {
        let (alone, whole) =
            (plan.generate_floor(3, index, above).unwrap(), &world.floors()[index as usize]);
        assert_eq!(alone.floor, campaign.floors()[index as usize]);
        assert_eq!(alone.floor.recipe().generate(alone.floor.seed()).as_ref(), Ok(&alone.floor));
        let exits = |kind| whole.exits().iter().filter(move |exit| exit.kind == kind);
        let down = exits(ExitKind::Down).map(|exit| (exit.floor, exit.tile));
        assert!(down.eq(alone.stairs.iter().map(|it| (it.to, it.tile))));
        assert_eq!(exits(ExitKind::Back).next().map(|exit| exit.floor), alone.leads_back_to);
        assert!(exits(ExitKind::Up).all(|exit| exit.to == exit.tile || alone.name == "vaults"));
        assert_eq!(alone.items.len(), usize::from(alone.name == "vaults"));
        let is_last = alone.name == "vaults";
        assert_eq!((alone.depth, alone.is_goal), (campaign.depth(index), is_last));
        assert_eq!(alone.bars.to_string(), if is_last { "canary" } else { "nothing" });
        let filled = alone.clone().stocked(&stock).unwrap().floor;
        assert!(!filled.things().is_empty() && filled == stocked.floors()[index as usize]);
        due.extend(alone.stairs.iter().map(|it| (it.to, Some(it.tile))));
        count += 1;
    }
    assert_eq!(count, 6);
    let unique =
        "things.orb = {}\nrules = [{ name = 'r', draw = 'orb', count = 1, per = 'campaign' }]";
    let first = plan.generate_floor(3, 0, None).unwrap();
    let error = first.stocked(&toml::from_str(unique).unwrap()).unwrap_err().to_string();
    assert!(error.contains("one floor alone cannot keep"), "{error}");
    let error = plan.generate_floor(3, 1, None).unwrap_err().to_string();
    assert!(error.starts_with("stairs_above is missing"), "{error}");
}

#[test]
fn a_file_is_what_the_builder_makes() {
    let mut mission = Mission::new(Preset::Raid, 9..=12);
    let plain = Design::new(mission.clone()).look(LookKind::Cavern);
    mission.boss = false;
    let mut wet = Design::new(mission).look(LookKind::Cavern);
    wet.look.as_mut().unwrap().water = 0.9;
    let built = CampaignPlan::default()
        .part(CampaignPart::new("a", plain).floors(2).last(wet))
        .part(
            CampaignPart::new("b", tapiti_gen::Params::default())
                .branches_from("a 1")
                .requires("x"),
        )
        .item(CarriedItem::new("x", "a 2").opens(["a"]))
        .goal("b");
    let written = plan(
        r#"
        goal = "b"
        each.design = { look = "cavern", flow.mission = { preset = "raid", rooms = [9, 12] } }
        items = [{ name = "x", found = "a 2", opens = "a" }]
        parts = [
            { name = "a", floors = 2, last.design = { look.water = 0.9, flow.mission.boss = false } },
            { name = "b", from = "a 1", requires = "x", each.grid = {} },
        ]"#,
    );
    assert_eq!(written, built);
    assert!(matches!(written.parts[1].each, Recipe::Grid(_)));
}

#[test]
fn a_bad_plan_is_refused_by_name() {
    let changes = [
        (MINE, r#"from = "shaft 2""#, r#"from = "shaft""#),
        (MINE, r#"from = "shaft 2""#, r#"from = "vaults""#),
        (MINE, r#"from = "shaft 2""#, r#"from = "shaft 2/shop""#),
        (MINE, r#"name = "seam", floors = 2"#, r#"name = "shaft", floors = 2"#),
        (MINE, "floors = 3", "floors = 4000000000"),
        (MINE, r#"bars = "shaft 2""#, r#"bars = "shaft 1""#),
        (MINE, r#"bars = "shaft 2""#, r#"bars = "shaft 9""#),
        (MINE, r#"opens = "seam""#, r#"opens = "vaults""#),
        (MINE, r#"requires = "pick""#, r#"requires = "axe""#),
        (MINE, r#"requires = "pick""#, r#"requires = { count = 2, of = "pick" }"#),
        (MINE, "canary", "boss key"),
        (MINE, "each.design = ", "goal = \"shaft\"\neach.design = "),
        (ISLES, "harbour/cove", "harbour/bay"),
        (ISLES, r#"from = "harbour/cove""#, "from = \"harbour/cove\"\nrequires = \"horn\""),
        (ISLES, r#"to = "cove" }"#, r#"to = "cove", requires = "grapple" }"#),
    ];
    let refusals = changes.map(|(text, old, new)| {
        assert!(text.contains(old), "{old}");
        let mut plan = plan(&text.replace(old, new));
        if new.ends_with("\"horn\"") {
            plan.parts[3].requires = "grapple".into();
        }
        plan.generate(0).unwrap_err().to_string()
    });
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_stored_game_comes_back_and_a_damaged_one_is_found_out() {
    let campaign = plan(MINE).generate(2).unwrap();
    let bytes = postcard::to_allocvec(&campaign).unwrap();
    assert_eq!(postcard::from_bytes::<Campaign>(&bytes).unwrap(), campaign);
    let after = |at: &str, value: Value| {
        let mut json = json!(campaign);
        *json.pointer_mut(at).unwrap() = value;
        match serde_json::from_value::<Campaign>(json) {
            Ok(loaded) => {
                Vec::from_iter(loaded.validate().iter().map(ToString::to_string)).join("; ")
            }
            Err(error) => error.to_string(),
        }
    };
    assert_eq!(after("/outline/goal", json!(5)), "");
    for (at, value, words) in [
        ("/outline/goal", json!(6), "end on a floor"),
        ("/outline/items/1", json!("pick"), "two items are named"),
        ("/outline/floors/1/requires", json!("axe"), "requires \"axe\""),
        ("/outline/floors/1/requires", json!("pick"), "the way to \"pick\", \"canary\" is barred"),
        ("/keys/0/floor", json!(0), "lies in one place"),
        ("/links/1/kind", json!("lift"), "no stairs lead to \"shaft 3\""),
        ("/links/5/to/floor", json!(0), "out of place"),
    ] {
        let said = after(at, value);
        assert!(said.contains(words), "{at}: {said}");
    }
}

#[test]
fn scenes_list_each_way_on_both_floors() {
    let scenes = json!(plan(ISLES).generate(0).unwrap().scenes().unwrap());
    let [harbour, grotto] = [&scenes[0], &scenes[1]];
    let (down, up, back) = (&harbour["exits"][0], &grotto["exits"][0], &grotto["exits"][1]);
    assert_eq!([&down["tile"], &down["to"]], [&up["to"], &grotto["start"]]);
    assert_eq!([&back["tile"], &back["to"]], [&grotto["stairs"], &down["tile"]]);
    assert_eq!(harbour["exits"][3]["requires"], json!(["lamp", "horn"]));
    assert_eq!(harbour["carried"], json!(["grapple", "lamp", "horn"]));
    assert_eq!(harbour["level"]["items"][0]["at"], json!([]));
    assert_eq!([&harbour["is_goal"], &scenes[5]["is_goal"]], [false, true]);
}

#[test]
fn the_overview_tells_what_each_floor_has_and_needs() {
    let mut plan = plan(ISLES);
    plan.parts[3].name = "<eyrie>".into();
    plan.items[1].bars.pop();
    plan.items[2] = CarriedItem::new("horn", "<eyrie>");
    let overview = plan.generate(0).unwrap().overview();
    let grotto = &overview.floors[1];
    assert_eq!(
        [&grotto.finds, &grotto.needs, &grotto.rewards],
        [&["grapple"], &["grapple"], &["lamp"]]
    );
    assert!(overview.to_string().contains("&lt;eyrie&gt;"));
}
