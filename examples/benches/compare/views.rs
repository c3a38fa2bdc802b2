//! Tiles, walls and lookups on floors of 130 and of 10,000 rooms: the cost of each unit of output
//! should not grow.

use tapiti_gen::{Floor, Params, Size, Style, generate};

use crate::report::Bench;

const POINTS: usize = 1000;

/// Seconds for each tile, wall edge, triangle and point.
fn costs(bench: &mut Bench, name: &str, floor: &Floor) -> [Option<f64>; 4] {
    let mut each = |view: &str, work: &dyn Fn() -> usize| {
        Some(bench.time(&format!("views/{view}/{name}"), work)? / work() as f64)
    };
    let (lookup, size, mut stream) =
        (floor.lookup().unwrap(), floor.bounds().size(), floor.stream(0));
    let points = [(); POINTS].map(|()| size.to_array().map(|length| stream.below(length) as f32));
    [
        each("tiles", &|| floor.tiles().unwrap().iter().len()),
        each("walls", &|| floor.walls().unwrap().rings().map(<[_]>::len).sum()),
        each("mesh", &|| floor.mesh().unwrap().triangles().len()),
        each("region_at", &|| {
            points
                .iter()
                .map(|&at| std::hint::black_box(lookup.region_at(at)))
                .fold(0, |count, _| count + 1)
        }),
    ]
}

pub(crate) fn measure(bench: &mut Bench) {
    let huge = Params::new(Size::Huge, Style::Rich);
    let few = costs(bench, "huge", &generate(&huge, 0).unwrap());
    let many = costs(bench, "vast", &generate(&huge.with_grid(140, 106), 0).unwrap());
    for (i, unit) in ["A tile", "An edge of the walls", "A triangle", "A lookup"].iter().enumerate()
    {
        bench.ratio(&format!("{unit}, rich: 10,000 rooms against huge"), many[i], few[i], 2.0);
    }
}
