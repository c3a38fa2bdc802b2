//! Edits, pins and the entrance, judged from the scenes before and after.

use std::collections::{BTreeMap, BTreeSet};

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
use tapiti_gen::design::{Design, Edit, RoomSet, Template};
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::{Kind, Rule, Stock};
use tapiti_gen::{Direction, Floor, IVec2, Params, Recipe, notes};

use crate::{crossings, design, floor_tiles, roguelike, sign};

/// The rooms of the later floor that have their old tiles, under the shift that most of them share.
fn kept(before: &Floor, after: &Floor) -> BTreeSet<String> {
    by_shift(before, after).into_values().max_by_key(BTreeSet::len).unwrap_or_default()
}

fn by_shift(before: &Floor, after: &Floor) -> BTreeMap<[i32; 2], BTreeSet<String>> {
    let (before, after) = (before.scene().unwrap(), after.scene().unwrap());
    let mut by_shift = BTreeMap::<_, BTreeSet<_>>::new();
    for room in &after.rooms {
        let Some(old) = before.rooms.iter().find(|it| it.name == room.name) else { continue };
        let shift = floor_tiles(room).next().unwrap() - floor_tiles(old).next().unwrap();
        if floor_tiles(old).map(|tile| tile + shift).eq(floor_tiles(room)) {
            by_shift.entry(shift.to_array()).or_default().insert(room.name.clone());
        }
    }
    by_shift
}

fn names(floor: &Floor) -> Vec<String> {
    floor.rooms().iter().map(|room| room.name().unwrap().into()).collect()
}

fn said(floor: &Floor) -> String {
    notes::on_floor(floor).iter().map(|note| format!("{note}\n")).collect()
}

/// Only what is named changes, and each of those does unless a note says otherwise.
fn assert_rerolls(floor: &Floor, places: &[String], seed: u64) -> Floor {
    let after = floor.edited(Edit::reroll(places).seed(seed)).unwrap();
    let (kept, said) = (kept(floor, &after), said(&after));
    for name in names(floor) {
        let should_stay = !places.contains(&name) || said.contains(&format!("{name:?}"));
        assert!(!should_stay || kept.contains(&name), "seed {seed}: {name} moved; {said}");
    }
    assert!(places.iter().any(|it| !kept.contains(it)), "seed {seed}: nothing changed; {said}");
    after
}

fn cells() -> RoomSet {
    RoomSet::new([
        Template::new("cell", "######\n#....#\n#....#\n######"),
        Template::new("hall", "#########\n#.......#\n#.o...o.#\n#.......#\n#########"),
        Template::new("well", "###+###\n###.###\n##...##\n+..o..+\n##...##\n###+###\n###+###"),
    ])
    .unwrap()
}

#[test]
fn a_reroll_changes_only_its_places_and_is_made_again_from_its_recipe() {
    let looks = LookKind::ALL.iter().map(|&look| design(Preset::Quest, look));
    let others = [
        crossings::quest(LookKind::Keep),
        crossings::quest(LookKind::Cavern),
        roguelike(Preset::Cycles, LookKind::Cavern),
        Design::new(Mission::new(Preset::Quest, 12..=16)).rooms(cells()),
    ];
    for (design, seed) in looks.chain(others).zip(0..) {
        let first = design.generate(seed).unwrap();
        let names = names(&first);
        let second = assert_rerolls(&first, &names[names.len() - 3..], seed);
        let third = assert_rerolls(&second, &names[..4], seed);
        assert_eq!(third.recipe().generate(seed).as_ref(), Ok(&third));
        assert!(design.start_at.is_none_or(|it| it.as_ivec2() == third.tiles().unwrap().start()));

        let loaded: Floor = serde_json::from_str(&serde_json::to_string(&third).unwrap()).unwrap();
        assert_eq!(loaded, third);
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&third).unwrap()), Ok(third));
    }
}

#[test]
fn keeping_a_few_rerolls_the_rest() {
    let floor = design(Preset::Quest, LookKind::Keep).generate(3).unwrap();
    let after = floor.edited(Edit::keep(["entrance", "boss", "exit"])).unwrap();
    let kept = kept(&floor, &after);
    assert!(["entrance", "lair", "exit"].iter().all(|&it| kept.contains(it)) && kept.len() < 8);
}

/// The percentage of rooms that stay on each floor when a closet is added to one, from the least.
fn kept_around_a_closet(look: LookKind, seeds: u64) -> Vec<usize> {
    let mission = Mission::new(Preset::Quest, 18..=30);
    let mut shares = Vec::from_iter((0..seeds).map(|seed| {
        let floor = Design::new(mission.clone()).look(look).generate(seed).unwrap();
        let (mut flow, names) = (mission.blueprint(seed).unwrap(), names(&floor));
        flow.wing(&names[seed as usize * 7 % names.len()], ["closet"]);
        let after = floor.edited(Edit::blueprint(flow)).unwrap();
        let said = said(&after);
        let unsaid = names.iter().filter(|it| !said.contains(&format!("{it:?}")));
        let unsaid = BTreeSet::from_iter(unsaid.cloned());
        let Recipe::Design(design) = after.recipe() else { panic!("it has a design") };
        let shift = design.lay_out(&design.flow, seed).unwrap().shift.to_array();
        let stayed = by_shift(&floor, &after).remove(&shift).unwrap_or_default();
        assert!(stayed.is_superset(&unsaid), "{look} {seed}: {said}");
        100 * unsaid.len() / names.len()
    }));
    shares.sort_unstable();
    shares
}

#[test]
fn a_closet_is_added_around_what_stays() {
    for look in [LookKind::Keep, LookKind::Cavern] {
        assert_eq!(kept_around_a_closet(look, 5)[2], 100, "{look}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_closet_costs_few_rooms_in_any_look() {
    for &look in LookKind::ALL {
        assert!(kept_around_a_closet(look, 300)[150] >= 90, "{look}");
    }
}

#[test]
fn a_room_that_no_longer_suits_is_named_and_the_others_stay() {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "yard", "crypt", "exit"]);
    flow.wing("yard", ["cellar"]);
    flow.wing("gate", ["shed"]);
    let floor = Design::new(flow.clone()).generate(1).unwrap();

    flow.place("cellar").tag("cavern");
    flow.item("key", ItemKind::SmallKey, "cellar");
    flow.door("crypt", "exit").gate(Gate::OPEN.spends("key"));
    flow.places.retain(|it| it.name != "shed");
    flow.doors.retain(|it| it.to != "shed");
    flow.door("gate", "crypt");
    let after = floor.edited(Edit::blueprint(flow)).unwrap();
    assert_eq!(Vec::from_iter(kept(&floor, &after)), ["crypt", "exit", "gate", "yard"]);
    assert!(said(&after).starts_with(r#""cellar" could not stay"#), "{}", said(&after));
}

#[test]
fn things_stay_in_the_rooms_that_do() {
    let barrels = Stock::builder().thing("barrel", Kind::new().blocks());
    let stock = barrels.rule(Rule::count("litter", "barrel", 1..=1)).build().unwrap();
    let floor =
        design(Preset::Raid, LookKind::Cavern).generate(2).unwrap().stocked(&stock).unwrap();
    let after = floor.edited(Edit::reroll(["exit"])).unwrap();
    assert_eq!(after.validate(), []);
    assert_eq!(after.things().len(), floor.things().len() - 1);
    assert!(after.things().iter().all(|thing| thing.room != after.stairs()));
}

#[test]
fn places_lie_on_their_pins() {
    for (look, seed) in [LookKind::Keep, LookKind::Cavern].into_iter().zip(0..) {
        let floor = roguelike(Preset::Quest, look)
            .stairs_at(70, 8)
            .pin("boss", 55, 25)
            .generate(seed)
            .unwrap();
        let center = |floor: &Floor, name| {
            floor.scene().unwrap().rooms.iter().find(|it| it.name == name).unwrap().center
        };
        let centers =
            |floor: &Floor| ["entrance", "lair", "exit"].map(|it| center(floor, it).to_array());
        assert_eq!(centers(&floor), [[9, 35], [55, 25], [70, 8]], "{}", said(&floor));

        let moved = floor.edited(Edit::reroll(["exit"]).pin("lair", 68, 28)).unwrap();
        assert_eq!(centers(&moved), [[9, 35], [68, 28], [70, 8]], "{}", said(&moved));
    }
}

#[test]
fn a_way_leads_in_from_each_side_and_outlasts_an_edit() {
    let sides = [Direction::North, Direction::East, Direction::South, Direction::West];
    let designs = LookKind::ALL.iter().map(|&look| design(Preset::Quest, look));
    let hand_made = Design::new(Mission::new(Preset::Cycles, 8..=12)).rooms(cells());
    for design in designs.chain([hand_made]) {
        for (side, seed) in sides.into_iter().zip(0..) {
            let floor = design.clone().entrance(side).generate(seed).unwrap();
            let edited = floor.edited(Edit::keep(["entrance"])).unwrap();
            for scene in [floor, edited].map(|it| it.scene().unwrap()) {
                let (tile, out) = (scene.entrance.unwrap(), side.step());
                let start = scene.rooms.iter().find(|it| it.name == "entrance").unwrap();
                assert!(
                    sign(&scene, tile) == b'#' && floor_tiles(start).any(|it| it == tile - out)
                );
                assert!((1..500).all(|steps| sign(&scene, tile + out * steps) == b' '));
            }
        }
    }
}

#[test]
fn a_wish_that_cannot_be_met_is_noted() {
    let floor = roguelike(Preset::Cycles, LookKind::Keep).stairs_at(10, 35).generate(0).unwrap();
    assert_eq!(floor.tiles().unwrap().start(), IVec2::new(9, 35));
    assert!(said(&floor).starts_with(r#"stairs_at is not met for "exit""#), "{}", said(&floor));

    // A ring of water leaves no floor behind any wall but the one with the door.
    let moat = Template::new("moat", "#####\n#ooo#\n+..o#\n#ooo#\n#####");
    let mut flow = Blueprint::new("a", "b");
    flow.door("a", "b");
    let design = Design::new(flow)
        .rooms(RoomSet::new([moat]).unwrap())
        .links(tapiti_gen::blueprint::LinkBy::Door);
    let floor = design.entrance(Direction::South).generate(0).unwrap();
    assert!(floor.entrance().is_none() && said(&floor).starts_with("entrance is south"));
}

#[test]
fn what_cannot_be_edited_is_refused_by_name() {
    let refusal = |floor: &Floor, edit| floor.edited(edit).unwrap_err().to_string();
    let grid = tapiti_gen::generate(&Params::default(), 0).unwrap();
    assert!(refusal(&grid, Edit::reroll(["start"])).contains("is a grid's"));
    let floor = design(Preset::Raid, LookKind::Keep).generate(0).unwrap();
    assert!(
        refusal(&floor, Edit::reroll(["Lair"])).starts_with(r#"reroll is "Lair", but no place"#)
    );
    assert!(refusal(&floor, Edit::default()).contains("changes nothing"));
    assert!(refusal(&floor, Edit::keep(names(&floor))).contains("no place to reroll"));
    assert!(refusal(&floor, Edit::default().pin("lair", 0, 9)).starts_with("pins is 0,9"));

    let text = serde_json::to_string(&floor).unwrap().replace(r#""seed":"0""#, r#""seed":"1""#);
    let forged = serde_json::from_str(&text).unwrap();
    assert!(refusal(&forged, Edit::reroll(["lair"])).contains("not the one that its recipe makes"));
}
