//! A whole floor in each look, from its mission to its tiles.

use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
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
    }
}
