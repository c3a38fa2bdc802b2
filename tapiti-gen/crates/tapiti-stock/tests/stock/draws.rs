//! What is drawn, and from which stream.

use tapiti_gen::look::LookKind;
use tapiti_gen::stock::{Kind, Rule, Stock, Thing};

use crate::{quest, room, stocked_hall, warren};

#[test]
fn draws_follow_their_weights_through_nested_tables() {
    let names = ["a", "b", "c", "never", "too hard"];
    let kind =
        |name| if name == "too hard" { Kind::new().difficulty(50..=100) } else { Kind::new() };
    let stock = (names.iter().fold(Stock::builder(), |it, &name| it.thing(name, kind(name))))
        .table("all", [("a", 6.0), ("rare", 4.0), ("never", 0.0), ("too hard", 9.0)])
        .table("rare", [("b", 0.75), ("c", 0.25)]);
    let mut counts = [0; 5];
    for seed in 0..200 {
        let floor =
            stocked_hall(room(1, "hall"), seed, stock.clone(), Rule::count("r", "all", 50..=50));
        for thing in floor.things() {
            counts[names.iter().position(|&name| name == thing.name).unwrap()] += 1;
        }
    }
    for (count, expected) in counts.into_iter().zip([6000.0_f64, 3000.0, 1000.0, 0.0, 0.0]) {
        assert!((f64::from(count) - expected).abs() <= 3.0 * expected.sqrt(), "{counts:?}");
    }
}

#[test]
fn a_budget_grows_with_difficulty_and_is_spent_while_anything_fits() {
    let stock = Stock::builder()
        .thing("pair", Kind::new().cost(2).group(2..=5))
        .thing("one", Kind::new())
        .table("both", [("pair", 1000), ("one", 1)]);
    for (difficulty, budget) in [(0, 3), (49, 7), (100, 13), (250, 13)] {
        let hall = room(1, "hall").difficulty(difficulty);
        let floor = stocked_hall(hall, 1, stock.clone(), Rule::budget("r", "both", 3, 13));
        let cost = |thing: &Thing| if thing.name == "pair" { 2 } else { 1 };
        assert_eq!(floor.things().iter().map(cost).sum::<u32>(), budget);
    }
}

#[test]
fn changing_the_last_rule_to_run_moves_nothing_of_the_others() {
    for seed in 0..4 {
        let floor = quest(LookKind::Keep, seed);
        let with = |last: Rule| warren().rule(last).build().unwrap().things(&floor).unwrap();
        let others = warren().build().unwrap().things(&floor).unwrap();
        for last in [Rule::budget("z", "props", 5, 9), Rule::budget("y", "root", 2, 2).at(["wall"])]
        {
            let all = with(last);
            assert!(all.len() > others.len() && all.starts_with(&others));
        }
    }
}

#[test]
fn a_rule_keeps_its_draws_when_one_for_other_rooms_comes_before_it() {
    let floor = quest(LookKind::Keep, 1);
    let fights = |stock: Stock| {
        let things = stock.things(&floor).unwrap().into_iter().filter(|it| it.rule == "fights");
        Vec::from_iter(things.map(|it| (it.name, it.tile)))
    };
    let more = warren().rule(Rule::count("more", "post", 1..=1).rooms(["start"]));
    assert_eq!(fights(more.build().unwrap()), fights(warren().build().unwrap()));
}

#[test]
fn a_seed_is_for_ever() {
    let stock = warren().thing("urn", Kind::new().group(2..=4).mirrored());
    let stock = stock.rule(Rule::budget("props", "props", 3, 3).at(["corner", "hidden"]));
    let stock = stock.rule(Rule::budget("urns", "urn", 4, 4).at(["wall"])).build().unwrap();
    let line = |look| {
        let floor = quest(look, 7).stocked(&stock).unwrap();
        format!("{look}: {} things, {:016x}", floor.things().len(), floor.fingerprint())
    };
    insta::assert_snapshot!(
        [LookKind::Keep, LookKind::Cavern, LookKind::Screens].map(line).join("\n")
    );
}
