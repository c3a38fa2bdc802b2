//! Checks over many seeds. The long ones run with `cargo test --release -p tapiti-grid -- --ignored`.

use tapiti_gen::{Floor, Params, Profile, ShapeClass, Size, Style, generate_campaign};

use crate::bad_input::is_made_or_fairly_refused;
use crate::campaigns::{assert_playable, five_floors};
use crate::dice::Dice;
use crate::floors;

fn from_medium_up() -> impl Iterator<Item = (Size, Style)> {
    Size::ALL[1..].iter().flat_map(|&size| Style::ALL.iter().map(move |&style| (size, style)))
}

#[test]
fn profiles_are_met_at_once_and_seldom_by_chance() {
    for (size, style) in from_medium_up() {
        let plain = floors(&Params::new(size, style), 20);
        for &profile in Profile::ALL {
            let params = Params::new(size, style).with_profile(profile);
            let at_once =
                floors(&params, 20).iter().filter(|it| it.report().attempts() == 1).count();
            let meets = |it: &&Floor| {
                params
                    .requirements()
                    .check(&it.graph(), it.start().0, it.stairs().0)
                    .unwrap()
                    .is_empty()
            };
            let by_chance = plain.iter().filter(meets).count();
            assert!(
                at_once >= 18 && by_chance < 10,
                "{size} {style} {profile}: {at_once} {by_chance}"
            );
        }
    }
}

#[test]
fn rich_floors_show_every_shape_route_and_junction() {
    let floors = floors(&Params::new(Size::Large, Style::Rich), 100);
    let have = |what: &str, has: &dyn Fn(&Floor) -> bool| {
        let count = floors.iter().filter(|floor| has(floor)).count();
        println!("{what}: {count} of 100");
        assert!(count >= 15, "{what}: {count}");
    };
    for class in
        [ShapeClass::Rect, ShapeClass::Disc, ShapeClass::Oct, ShapeClass::L, ShapeClass::Star]
    {
        have(&class.to_string(), &|floor| {
            floor.rooms().iter().any(|room| room.class().unwrap() == class)
        });
    }
    have("diagonal", &|floor| floor.doorways().iter().any(|door| door.normal().is_diagonal()));
    have("W", &|floor| floor.corridors().iter().any(|it| it.path().len() > 4));
    for (what, arms) in [("T", 3), ("X", 4)] {
        have(what, &|floor| floor.graph().degrees().skip(floor.rooms().len()).any(|it| it == arms));
    }
}

#[test]
fn floors_have_a_cycle_and_their_leaves() {
    for (size, style) in from_medium_up() {
        let reports: Vec<_> =
            floors(&Params::new(size, style), 50).iter().map(|it| it.report().clone()).collect();
        let with_cycle = reports.iter().filter(|it| it.cycles().delivered() > 0).count();
        let leaves: u32 = reports.iter().map(|it| it.leaves().delivered()).sum();
        let asked = 50 * reports[0].leaves().asked();
        println!("{size} {style}: {with_cycle} of 50 have a cycle, {leaves} of {asked} leaves");
        assert!(with_cycle >= 45 && 100 * leaves >= 95 * asked);
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_thousand_campaigns_can_be_finished() {
    (0..1000).for_each(|seed| assert_playable(&generate_campaign(&five_floors(), seed).unwrap()));
}

#[test]
#[ignore = "a long sweep"]
fn many_more_parameters_never_panic() {
    let mut dice = Dice::new(2);
    for seed in 0..30_000 {
        is_made_or_fairly_refused(&dice.plausible(), seed);
        is_made_or_fairly_refused(&dice.extreme(), seed);
    }
}
