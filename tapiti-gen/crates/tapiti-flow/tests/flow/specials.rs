//! The game's own rooms, and the wishes that cannot be met.

use std::ops::RangeInclusive;

use tapiti_gen::Error;
use tapiti_gen::blueprint::{Blueprint, Place};
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::mission::{Mission, Placement, Preset, Special};

use crate::missions::{cannot_be_skipped, doors_of};

fn tagged<'a>(flow: &'a Blueprint, tag: &str) -> Vec<&'a Place> {
    flow.places.iter().filter(|place| place.tags == [tag]).collect()
}

#[test]
fn each_special_stands_where_and_as_often_as_it_was_wished() {
    let mission = Mission::new(Preset::Quest, 25..=40)
        .special(Special::new("shop").chance(0.6).at(Placement::DeadEnd))
        .special(Special::new("vault").at(Placement::BehindLock).depth(30..=90))
        .special(Special::new("shrine").count(0..=2).depth(60..=100))
        .special(Special::new("fairy").at(Placement::BehindSecret))
        .special(Special::new("smith").at(Placement::OnTheWay).depth(0..=50));
    let (mut shops, mut shrines) = (0, [0; 3]);
    for seed in 0..80 {
        let flow = mission.blueprint(seed).unwrap();
        let only_gate = |place| match doors_of(&flow, place)[..] {
            [door] => door.gate.clone(),
            _ => panic!("{seed}: {place:?} is no dead end"),
        };
        assert!(mission.rooms.contains(&(flow.places.len() as u32)));
        assert!(tagged(&flow, "shop").into_iter().all(|shop| only_gate(shop).is_open()));
        assert!(!only_gate(tagged(&flow, "vault")[0]).requires.is_always());
        assert!(only_gate(tagged(&flow, "fairy")[0]).secret);
        assert!(cannot_be_skipped(&flow.to_level().unwrap(), tagged(&flow, "smith")[0]));
        for special in &mission.specials {
            let mut places = tagged(&flow, &special.tag).into_iter();
            assert!(places.all(|place| special.depth.contains(&place.difficulty.unwrap())));
        }
        shops += tagged(&flow, "shop").len();
        shrines[tagged(&flow, "shrine").len()] += 1;
    }
    assert!((38..=58).contains(&shops) && shrines.iter().all(|&it| it > 15), "{shops} {shrines:?}");
}

#[test]
fn refusals_name_the_wish() {
    let refusal = |change: fn(&mut Mission)| {
        let mut mission = Mission::new(Preset::Quest, 12..=14);
        change(&mut mission);
        mission.blueprint(7).unwrap_err().to_string()
    };
    let refusals = [
        refusal(|it| it.rooms = RangeInclusive::new(14, 8)),
        refusal(|it| it.rooms = 0..=4),
        refusal(|it| it.rooms = 8..=u32::MAX),
        refusal(|it| it.danger = f64::NAN),
        refusal(|it| it.item_names = vec!["rope".into(), "rope".into()]),
        refusal(|it| it.small_keys = 20..=20),
        refusal(|it| it.kept_items = 9..=9),
        refusal(|it| it.secrets = 12..=12),
        refusal(|it| it.specials.push(Special::new("shop").chance(60.0))),
        refusal(|it| it.specials.push(Special::new("shop").count(1..=40))),
        refusal(|it| it.specials.push(Special::new("shop").depth(50..=200))),
        refusal(|it| it.specials.push(Special::new("shop").depth(0..=0))),
        refusal(|it| it.specials.push(Special::new("shop").count(9..=9).at(Placement::BehindLock))),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_floor_tells_all_that_its_mission_does_and_takes_rooms_by_tag() -> Result<(), Error> {
    let map = "#######\n#.....#\n#.....#\n#.....#\n#######";
    let rooms = [
        Template::new("hall", map),
        Template::new("stall", map).tag("shop"),
        Template::new("pit", map).tag("boss"),
    ];
    let mission = Mission::new(Preset::Quest, 14..=14).special(Special::new("shop"));
    let floor = Design::new(mission.clone()).rooms(RoomSet::new(rooms)?).generate(7)?;
    let flow = mission.blueprint(7)?;
    for (room, place) in floor.rooms().iter().zip(&flow.places) {
        let told = (room.name(), room.difficulty(), room.zone(), room.pattern());
        assert_eq!(
            told,
            (Some(&*place.name), place.difficulty, &*place.zone, place.pattern.as_deref())
        );
    }
    let patterns = floor.ways().iter().filter(|way| way.pattern().is_some()).count();
    assert_eq!(patterns, flow.doors.iter().filter(|door| door.pattern.is_some()).count());
    let made_from =
        |name| floor.room(floor.room_named(name)?)?.template().map(|it| it.name.as_str());
    assert_eq!([made_from("shop"), made_from("lair")], [Some("stall"), Some("pit")]);
    Ok(())
}

#[test]
fn a_campaign_grows_within_its_range_and_its_stairs_line_up() -> Result<(), Error> {
    let design = Design::new(Mission::new(Preset::Quest, 8..=13)).fit(80, 43).start_at(9, 35);
    let campaign = design.generate_campaign(3, 7)?;
    let mut start = [9, 35].into();
    for (floor, rooms) in campaign.floors().iter().zip([8..=9, 10..=11, 12..=13]) {
        assert!(rooms.contains(&floor.rooms().len()));
        assert_eq!(floor.tiles()?.start(), start);
        start = floor.tiles()?.stairs();
    }
    Ok(())
}
