//! A campaign, against making each of its floors again by itself.

use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{CampaignPart, CampaignPlan, CarriedItem};

use crate::report::Bench;

pub(crate) fn measure(bench: &mut Bench) {
    let design = Design::new(Mission::new(Preset::Quest, Preset::ROOMS));
    for floors in [10, 100] {
        let plan = CampaignPlan::default()
            .part(CampaignPart::new("keep", design.clone()).floors(floors - 2))
            .part(CampaignPart::new("crypt", design.clone()).floors(2).branches_from("keep 3"))
            .item(CarriedItem::new("lamp", "crypt 2").bars(["keep 6"]).opens(["keep 1"]));
        let whole = bench.time(&format!("campaign/{floors}/whole"), || plan.generate(7).unwrap());
        let campaign = std::cell::LazyCell::new(|| plan.generate(7).unwrap());
        let apart = bench.time(&format!("campaign/{floors}/floors"), || {
            let floors = campaign.floors().iter();
            Vec::from_iter(floors.map(|floor| floor.recipe().generate(floor.seed()).unwrap()))
        });
        let work =
            format!("A campaign of {floors} quests with a branch and an item, against its floors");
        bench.ratio(&work, whole, apart, 1.3);
    }
}
