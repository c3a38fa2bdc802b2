//! Stocking a floor with the example stock, against making that floor.

use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::Stock;

use crate::report::Bench;

const SEEDS: u64 = 16;

pub(crate) fn measure(bench: &mut Bench) {
    let stock: Stock = toml::from_str(include_str!("../../designs/barrow.stock.toml")).unwrap();
    for &kind in LookKind::ALL {
        let design = |rooms| Design::new(Mission::new(Preset::Quest, rooms..=rooms)).look(kind);
        let make =
            |design: &Design| Vec::from_iter((0..SEEDS).map(|it| design.generate(it).unwrap()));
        let [small, large] = [30, 300].map(|rooms| {
            let mut floors = None;
            bench.time(&format!("stock/{kind}/{rooms}"), || {
                let floors = floors.get_or_insert_with(|| make(&design(rooms)));
                floors.iter().map(|floor| stock.things(floor).unwrap().len()).sum::<usize>()
            })
        });
        let making = bench.time(&format!("stock/{kind}/making"), || make(&design(30)));
        let each = |time: Option<f64>| time.map(|time| time / SEEDS as f64);
        let (small, large, making) = (each(small), each(large), each(making));
        bench.ratio(
            &format!("Stocking a `{kind}` of 30 rooms, against making it"),
            small,
            making,
            0.5,
        );
        bench.ratio(&format!("Stocking a `{kind}` of 300 rooms, against 30"), large, small, 12.0);
    }
}
