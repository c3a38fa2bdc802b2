//! What joins the floors of a campaign.

use serde_json::{Value, json};
use tapiti_gen::{Campaign, CampaignParams, Params, Rule, Spot, Violation};

use crate::edit::{expect, push};

/// Links 0 and 1 are stairs, and 1 needs the campaign's key. Link 2 is a one-way lift back up.
fn descent() -> Campaign {
    let mut floor = Params::default();
    floor.progression.keys = 1;
    let campaign = tapiti_gen::generate_campaign(&CampaignParams::descent(&floor, 3), 7).unwrap();
    assert_eq!(after(&campaign, |_| {}), []);
    campaign
}

fn after(campaign: &Campaign, edit: impl FnOnce(&mut Value)) -> Vec<Violation> {
    let mut json = json!(campaign);
    edit(&mut json);
    serde_json::from_value::<Campaign>(json).unwrap().validate()
}

fn start(campaign: &Campaign, floor: u32) -> Spot {
    Spot { floor, room: campaign.floors()[floor as usize].start() }
}

fn stairs(campaign: &Campaign, floor: u32) -> Spot {
    Spot { floor, room: campaign.floors()[floor as usize].stairs() }
}

#[test]
fn a_fault_of_one_floor_names_it() {
    let campaign = descent();
    let found = after(&campaign, |json| {
        json["floors"][1]["rooms"][stairs(&campaign, 1).room.index()]["role"] = json!("empty");
    });
    expect(&found, Rule::Stairs, &[], 0, "floor 1: stairs (V5): ");
    assert!(found.iter().all(|it| it.floor() == Some(1)));
}

#[test]
fn stairs_are_missing_misplaced_or_one_way() {
    let campaign = descent();
    let words =
        format!("no two-way stairs lead from {} to {}", stairs(&campaign, 1), start(&campaign, 2));
    for (field, value) in
        [("kind", json!("lift")), ("to", json!(stairs(&campaign, 2))), ("one_way", json!(true))]
    {
        let found = after(&campaign, |json| json["links"][1][field] = value);
        expect(&found, Rule::Campaign, &[], None, &words);
    }
}

#[test]
fn stairs_are_one_flight_too_many() {
    let campaign = descent();
    let found = after(&campaign, |json| push(&mut json["links"], json!(campaign.links()[0])));
    expect(&found, Rule::Campaign, &[], None, "one flight too many");
}

#[test]
fn a_lift_skips_a_lock() {
    let campaign = descent();
    let moved = |from: Spot, to: Spot, one_way: bool, requires: Value| {
        after(&campaign, |json| {
            json["links"][2] = json!({
                "kind": "lift", "from": from, "to": to, "one_way": one_way, "requires": requires
            });
        })
    };
    let (before, behind) = (start(&campaign, 0), stairs(&campaign, 0));
    let words = "leads past the lock of key 0 of floor 0";
    expect(&moved(before, behind, true, json!([])), Rule::Campaign, &[], None, words);
    expect(&moved(behind, before, false, json!([])), Rule::Campaign, &[], None, words);
    assert_eq!(moved(behind, before, true, json!([])), []);
    assert_eq!(
        moved(before, behind, false, json!([{ "on_floor": { "floor": 0, "item": { "key": 0 } } }])),
        []
    );

    let found = moved(stairs(&campaign, 1), start(&campaign, 2), true, json!([]));
    expect(&found, Rule::Campaign, &[], None, "leads past the lock of campaign key 0");
}

#[test]
fn a_key_is_behind_its_own_stairs() {
    let campaign = descent();
    let found = after(&campaign, |json| json["keys"][0] = json!(start(&campaign, 2)));
    expect(&found, Rule::Campaign, &[], None, "the verdict on the joint graph");
    let rooms = campaign.floors()[2].rooms().len() as u32;
    expect(&found, Rule::Campaign, &[], rooms, "cannot be reached");
}

#[test]
fn a_key_opens_nothing() {
    let found = after(&descent(), |json| json["links"][1]["requires"] = json!([]));
    expect(&found, Rule::Campaign, &[], None, "can be reached without campaign key 0");
}

#[test]
fn a_lift_that_was_asked_for_must_be_there() {
    let found = after(&descent(), |json| json["links"].as_array_mut().unwrap().truncate(2));
    expect(&found, Rule::Campaign, &[], 0, "lifts is 0, but must be 1");
}
