//! Painting a floor with an LDtk project's rules, against making that floor.
//!
//! The project is the example's, or the one that `LDTK_PROJECT` names.

use std::{env, fs};

use tapiti_gen::design::Design;
use tapiti_gen::ldtk::Project;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};

use crate::report::Bench;

const SEEDS: u64 = 16;

pub(crate) fn measure(bench: &mut Bench) {
    let named = env::var_os("LDTK_PROJECT").map(|path| fs::read_to_string(path).unwrap());
    let text = named.as_deref().unwrap_or(include_str!("../../designs/crypt.ldtk"));
    let project = Project::new(text).unwrap();
    for &kind in LookKind::ALL {
        let design = Design::new(Mission::new(Preset::Quest, 30..=30)).look(kind);
        let make = || Vec::from_iter((0..SEEDS).map(|seed| design.generate(seed).unwrap()));
        let mut floors = None;
        let painting = bench.time(&format!("ldtk/{kind}/painting"), || {
            let floors = floors.get_or_insert_with(make).iter();
            Vec::from_iter(floors.map(|floor| project.paint(&[floor.scene().unwrap()]).unwrap()))
        });
        let making = bench.time(&format!("ldtk/{kind}/making"), make);
        let [painting, making] = [painting, making].map(|it| it.map(|time| time / SEEDS as f64));
        let work = format!("Painting a `{kind}` of 30 rooms by LDtk's rules, against making it");
        bench.ratio(&work, painting, making, 3.0);
    }
}
