//! A whole floor in each look, from its mission to its tiles, against a plain huge grid floor.

use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{Params, Size, Style, generate};

use crate::report::Bench;

pub(crate) fn measure(bench: &mut Bench) {
    let (params, mut seeds) = (Params::new(Size::Huge, Style::Plain), 0..);
    let grid = bench.time("look/grid", || generate(&params, seeds.next().unwrap()).unwrap());
    for &kind in LookKind::ALL {
        let design = |&preset: &Preset| Design::new(Mission::new(preset, 30..=30)).look(kind);
        let designs: Vec<_> = Preset::ALL.iter().map(design).collect();
        let mut floors = designs.iter().cycle().zip(0..);
        let whole = bench.time(&format!("look/{kind}"), || {
            let (design, seed) = floors.next().unwrap();
            design.generate(seed).unwrap().tiles().unwrap()
        });
        let work = format!("A `{kind}` of 30 rooms, mission to tiles, against plain, 130 rooms");
        bench.ratio(&work, whole, grid, 15.0);
    }
}
