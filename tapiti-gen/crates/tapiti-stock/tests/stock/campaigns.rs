//! A stock over several floors.

use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::{Kind, Per, Rule, Stock};
use tapiti_gen::{Campaign, CampaignParams, CampaignPart, CampaignPlan, Params, generate_campaign};

fn campaigns() -> [Campaign; 2] {
    let design = Design::new(Mission::new(Preset::Cycles, 8..=10));
    let plan = CampaignPlan::default()
        .part(CampaignPart::new("keep", design.clone()).floors(2))
        .part(CampaignPart::new("crypt", design).branches_from("keep 1"));
    let with_lift = CampaignParams::descent(&Params::roguelike(60, 40), 3);
    [plan.generate(1).unwrap(), generate_campaign(&with_lift, 1).unwrap()]
}

#[test]
fn a_packed_campaign_keeps_its_exits_clear_and_can_be_won() {
    let stock = Stock::builder()
        .thing("crown", Kind::new())
        .thing("wight", Kind::new().hostile().floors(2..=2))
        .thing("crate", Kind::new().blocks())
        .table("all", [("wight", 1), ("crate", 1)])
        .rule(Rule::count("crowns", "crown", 2..=2).per(Per::Campaign))
        .rule(Rule::budget("jam", "all", 999, 999));
    let stock = stock.build().unwrap();
    for empty in campaigns() {
        let campaign = empty.clone().stocked(&stock).unwrap();
        let scenes = campaign.scenes().unwrap();
        let all = scenes.iter().flat_map(|scene| &scene.things);
        assert_eq!(all.filter(|thing| thing.name == "crown").count(), 2);
        let world = campaign.world(None).unwrap();
        for ((at, on), bare) in (0..).zip(world.floors()).zip(empty.world(None).unwrap().floors()) {
            assert_eq!(on.exits(), bare.exits());
            assert!(on.exits().iter().all(|exit| on.tiles().thing_at(exit.tile).is_none()));
            let wights = Vec::from_iter(on.floor().things().iter().filter(|it| it.hostile));
            assert_eq!(wights.is_empty(), campaign.depth(at) != 2);
            let start = on.tiles().start();
            assert!(wights.iter().all(|it| !on.tiles().sees(it.tile, start, |_| false)));
        }
        let mut player = campaign.player().unwrap();
        player.walkthrough().unwrap().into_iter().for_each(|it| _ = player.play(it).unwrap());
        assert!(player.has_finished());

        let json = serde_json::to_string(&campaign).unwrap();
        assert_eq!(serde_json::from_str::<Campaign>(&json).unwrap(), campaign);
        assert_eq!(campaign.validate(), []);
    }
}
