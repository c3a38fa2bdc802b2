//! A whole floor in each look, from its mission to its tiles.

use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind::{self, Cavern, Keep, Screens, Temple};
use tapiti_gen::mission::{Mission, Preset};

use crate::report::{Bench, duration};

pub(crate) fn measure(bench: &mut Bench) {
    for &kind in LookKind::ALL {
        let design = |&preset: &Preset| Design::new(Mission::new(preset, 30..=30)).look(kind);
        let designs: Vec<_> = Preset::ALL.iter().map(design).collect();
        let mut floors = designs.iter().cycle().zip(0..);
        let whole = bench.time(&format!("look/{kind}"), || {
            let (design, seed) = floors.next().unwrap();
            design.generate(seed).unwrap().tiles().unwrap()
        });
        if let Some(whole) = whole {
            bench.figure(
                &format!("A `{kind}` of 30 rooms, mission to tiles"),
                &duration(whole),
                "",
            );
        }
        crossings(bench, kind);
    }
    let [keep, _, _, temple] = [Keep, Cavern, Screens, Temple].map(|kind| {
        let [quest, delve] = [Preset::Quest, Preset::Delve]
            .map(|preset| time(bench, preset.name(), Mission::new(preset, Preset::ROOMS), kind));
        bench.ratio(&format!("A `delve` in a `{kind}`, against a quest"), delve, quest, 1.5);
        quest
    });
    bench.ratio("A quest in a `temple`, against a `keep`", temple, keep, 1.5);
}

fn time(bench: &mut Bench, name: &str, mission: Mission, kind: LookKind) -> Option<f64> {
    let (design, mut seeds) = (Design::new(mission).look(kind), (0..100).cycle());
    bench.time(&format!("look/{kind}/{name}"), || {
        design.generate(seeds.next().unwrap()).unwrap().tiles().unwrap()
    })
}

/// The same quests, with two items that open doors and with two that cross terrain.
fn crossings(bench: &mut Bench, kind: LookKind) {
    let mut plain = Mission::new(Preset::Quest, 20..=28);
    plain.kept_items = 2..=2;
    let crossed = plain.clone().crosses("hookshot", "chasm").crosses("hammer", "deep_water");
    let doors = time(bench, "doors", plain, kind);
    let crossings = time(bench, "crossings", crossed, kind);
    bench.ratio(&format!("A `{kind}` with two crossings, against doors"), crossings, doors, 1.5);
}
