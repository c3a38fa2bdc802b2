//! The proof floor by floor, against the search of the whole.

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::progression::Budget;
use tapiti_gen::progression::named::Need;
use tapiti_gen::{CampaignPart, CampaignPlan, CarriedItem, Error, Stream};

use crate::finish;

#[test]
fn long_campaigns_are_proved() {
    let cycles = Design::new(Mission::new(Preset::Cycles, Preset::ROOMS));
    assert_eq!(cycles.generate_campaign(15, 44).unwrap().validate(), []);

    let quest = Design::new(Mission::new(Preset::Quest, 12..=20));
    let plan = CampaignPlan::default()
        .part(CampaignPart::new("pit", quest).floors(80))
        .item(CarriedItem::new("rope", "pit 2").bars(["pit"]))
        .item(CarriedItem::new("orb", "pit 80").opens(["pit"]));
    let player = plan.generate(0).unwrap().player().unwrap();
    finish(player.clone(), &player);
}

#[test]
fn a_drop_that_leaves_an_item_behind_is_told_in_the_rooms_names() {
    let mut top = Blueprint::new("gate", "stair");
    top.chain(["gate", "ledge", "stair"]).door("gate", "ledge").gate(Gate::OPEN.one_way());
    top.door("gate", "shed");
    let mut bottom = Blueprint::new("foot", "exit");
    bottom.door("foot", "exit").gate(Gate::OPEN.requires("lamp"));
    let plan = CampaignPlan::default()
        .part(CampaignPart::new("top", Design::new(top)))
        .part(CampaignPart::new("bottom", Design::new(bottom)));

    let lost = plan.clone().item(CarriedItem::new("lamp", "top/shed")).generate(0);
    let story = lost.unwrap_err().to_string();
    assert!(story.contains("Start at top/gate; 1. Go to top/ledge (one way)"), "{story}");
    // Past the drop it cannot be missed for good, though nobody gets back to the start.
    assert!(plan.item(CarriedItem::new("lamp", "top/ledge")).generate(0).is_ok());
}

/// Five rooms in a ring or a line, with rules of every kind.
fn random_flow(dice: &mut Stream) -> Blueprint {
    let places = ["a", "b", "c", "d", "e"];
    let mut flow = Blueprint::new("a", "d");
    let ring = dice.percent(60).then_some(("e", *dice.pick(&places[..2]).unwrap()));
    for (from, to) in [("a", "b"), ("b", "c"), ("c", "d"), ("c", "e")].into_iter().chain(ring) {
        let gate = match dice.below(16) {
            0 | 1 => Gate::OPEN.one_way(),
            2 => Gate::OPEN.shortcut(),
            3 => Gate::OPEN.requires("x"),
            4 => Gate::OPEN.requires("y").back_requires(Need::ALWAYS),
            5 => Gate::OPEN.back_requires("x"),
            6 => Gate::OPEN.spends("key"),
            7 => Gate::OPEN.requires("lever"),
            8 => Gate::OPEN.requires(Need::off("lever")),
            _ => Gate::OPEN,
        };
        flow.door(from, to).gate(gate);
    }
    flow.item("key", ItemKind::SmallKey, *dice.pick(&places[..3]).unwrap());
    flow.item("lever", ItemKind::Toggle, *dice.pick(&places).unwrap());
    flow
}

#[test]
fn what_is_proved_by_floors_is_safe_as_a_whole() {
    let (mut safe, mut refused) = (0, 0);
    for seed in 0..150 {
        let dice = &mut Stream::new(seed, 0);
        let mut design = || loop {
            let flow = random_flow(dice);
            if flow.clone().bring("x").bring("y").check().is_ok() {
                break Design::new(flow);
            }
        };
        let [top, side, last, end] = [(); 4].map(|()| design());
        let mut spot = |floors: &[&str]| {
            format!("{}/{}", dice.pick(floors).unwrap(), dice.pick(&["a", "b", "c", "e"]).unwrap())
        };
        let plan = CampaignPlan::default()
            .part(CampaignPart::new("top", top))
            .part(
                CampaignPart::new("side", side).floors(2).last(last).branches_from(spot(&["top"])),
            )
            .part(CampaignPart::new("end", end))
            .item(CarriedItem::new("x", spot(&["top", "side 1", "side 2"])))
            .item(CarriedItem::new("y", spot(&["top", "side 2", "end"])));
        match plan.generate(seed) {
            Ok(campaign) => {
                let level = campaign.level();
                let report = level.check(Budget::default());
                assert!(report.is_safe(), "{seed}: {}", level.explain(&report));
                assert_eq!(report.unreached_places(), [], "{seed}");
                let player = campaign.player().unwrap();
                finish(player.clone(), &player);
                safe += 1;
            }
            Err(Error::Build(_)) => refused += 1,
            // An item may lie behind its own lock.
            Err(Error::InCampaign { error, .. }) if matches!(*error, Error::Blueprint(_)) => {}
            Err(error) => panic!("{seed}: {error}"),
        }
    }
    assert!(safe >= 20 && refused >= 20, "{safe} safe, {refused} refused");
}
