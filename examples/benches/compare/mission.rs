//! Making and proving a mission, against laying out the blueprint that it gives.

use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};

use crate::report::Bench;

const SEEDS: u64 = 64;

pub(crate) fn measure(bench: &mut Bench) {
    for &preset in Preset::ALL {
        let (mission, mut seeds) = (Mission::new(preset, 40..=40), (0..SEEDS).cycle());
        let made = bench.time(&format!("mission/{preset}/make"), || {
            mission.blueprint(seeds.next().unwrap()).unwrap()
        });
        let design = |seed| (seed, Design::new(mission.blueprint(seed).unwrap()));
        let designs: Vec<_> = (0..SEEDS).map(design).collect();
        let mut designs = designs.iter().cycle();
        let laid_out = bench.time(&format!("mission/{preset}/lay out"), || {
            let (seed, design) = designs.next().unwrap();
            design.generate(*seed).unwrap()
        });
        let work = format!("A `{preset}` of 40 rooms, made and proved, against its layout");
        bench.ratio(&work, made, laid_out, 1.0);
    }
}
