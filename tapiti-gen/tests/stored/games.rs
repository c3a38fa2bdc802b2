//! The stored forms of release 0.3.0 still load whole, and their recipes still make the same games.
//!
//! The fixtures are never written again.

use tapiti_gen::design::Design;
use tapiti_gen::play::Save;
use tapiti_gen::stock::Stock;
use tapiti_gen::{Campaign, CampaignPlan, Floor};

use crate::designed::{keeps_members, whole};

const STOCK: &str = include_str!("../fixtures/stock-1.toml");
const PLAN: &str = include_str!("../fixtures/plan-1.toml");
pub(crate) const WISHES: &str = include_str!("../fixtures/design-wishes.toml");

pub(crate) fn planned_campaign() -> Campaign {
    whole(include_str!("../fixtures/campaign-planned.json"))
}

pub(crate) fn edited_floor() -> Floor {
    whole(include_str!("../fixtures/floor-2-edited.json"))
}

#[test]
fn a_plan_and_its_stock_make_the_campaign_that_was_stored() {
    let plan: CampaignPlan = toml::from_str(PLAN).unwrap();
    let stock: Stock = toml::from_str(STOCK).unwrap();
    let campaign = planned_campaign();
    assert_eq!(campaign.validate(), []);
    assert_eq!(plan.generate(7).unwrap().stocked(&stock), Ok(campaign));
}

#[test]
fn wishes_and_edits_make_the_floor_that_was_stored() {
    let floor = edited_floor();
    assert_eq!(floor.validate(), []);
    assert_eq!(toml::from_str::<Design>(WISHES).unwrap().generate(7).as_ref(), Ok(&floor));
    assert_eq!(floor.recipe().generate(floor.seed()), Ok(floor));
}

#[test]
fn a_save_goes_on_to_the_end() {
    let mut player = planned_campaign().player().unwrap();
    player.load(whole::<Save>(include_str!("../fixtures/save-1.json"))).unwrap();
    assert!(player.floor_index() == 2 && player.has("rope") && !player.has_finished());
    for action in player.walkthrough().unwrap() {
        player.play(action).unwrap();
    }
    assert!(player.has_finished());
}

#[test]
fn a_scene_of_a_campaign_keeps_its_members() {
    let scenes = planned_campaign().scenes().unwrap();
    keeps_members(include_str!("../fixtures/scene-planned.json"), &scenes[2]);
}
