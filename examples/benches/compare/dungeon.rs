//! `generate`, with validation and retries and a new seed each time, against the mapgen crate.

use std::time::Instant;

use mapgen::{BspRooms, MapBuilder, NearestCorridors, SimpleRooms};
use rand::SeedableRng;
use tapiti_gen::{Params, Profile, Size, Style, generate};

use crate::report::{Bench, peak_heap};

fn ours(bench: &mut Bench, name: &str, params: &Params) -> Option<f64> {
    let mut seeds = 0..;
    bench.time(&format!("dungeon/{name}"), || generate(params, seeds.next().unwrap()).unwrap())
}

/// With no `passes` of simple rooms, it partitions the map.
fn mapgen(
    bench: &mut Bench,
    rooms: &str,
    [width, height]: [usize; 2],
    passes: usize,
) -> Option<f64> {
    let mut builder = MapBuilder::new(width, height);
    if passes == 0 {
        builder.with(BspRooms::new());
    }
    for _ in 0..passes {
        builder.with(SimpleRooms::new());
    }
    builder.with(NearestCorridors::new());
    let mut rng = rand::rngs::StdRng::seed_from_u64(0);
    bench.time(&format!("dungeon/mapgen/{rooms}"), || builder.build_with_rng(&mut rng))
}

fn mean_rooms(params: &Params) -> f64 {
    (0..4).map(|seed| generate(params, seed).unwrap().rooms().len() as f64).sum::<f64>() / 4.0
}

pub(crate) fn measure(bench: &mut Bench) {
    let styles = [Style::Plain, Style::Rich];
    let huge = styles.map(|style| Params::new(Size::Huge, style));
    let sizes = [
        ("55", styles.map(|style| Params::new(Size::Large, style)), [230, 180], 0, 1.0),
        ("130", huge.clone(), [184, 150], 12, 0.5),
        ("1,000", huge.clone().map(|it| it.with_grid(44, 34)), [496, 410], 93, 0.2),
    ];
    let times = sizes.map(|(rooms, [plain, rich], tiles, passes, most)| {
        let peer = mapgen(bench, rooms, tiles, passes);
        let (plain, rich) = (
            ours(bench, &format!("plain/{rooms}"), &plain),
            ours(bench, &format!("rich/{rooms}"), &rich),
        );
        bench.ratio(&format!("Plain, {rooms} rooms, against mapgen"), plain, peer, most);
        bench.ratio(&format!("Rich, {rooms} rooms, against plain"), rich, plain, 4.0);
        [plain, rich]
    });
    for ((style, huge), at_130) in styles.into_iter().zip(&huge).zip(times[1]) {
        vast(bench, style, huge, at_130);
    }
    for (size, style) in [Size::Medium, Size::Large, Size::Huge]
        .into_iter()
        .flat_map(|size| styles.map(|style| (size, style)))
    {
        intents(bench, size, style);
    }
    if times[1][1].is_some() {
        slowest_seed(bench, &huge[1]);
    }
}

fn vast(bench: &mut Bench, style: Style, huge: &Params, at_130: Option<f64>) {
    let vast = huge.clone().with_grid(140, 107);
    let Some(time) = ours(bench, &format!("{style}/10,000"), &vast) else { return };
    let rooms = mean_rooms(&vast);
    let each = at_130.map(|time| time / mean_rooms(huge));
    bench.ratio(
        &format!("10,000 {style} rooms, time a room against 130"),
        Some(time / rooms),
        each,
        2.0,
    );
    let bytes = peak_heap(|| generate(&vast, 0)) as f64 / rooms;
    bench.figure(
        &format!("10,000 {style} rooms, peak heap a room"),
        &format!("{:.1} KB", bytes / 1000.0),
        "8 KB",
    );
}

/// The dearest of the profiles and of eight keys, against the same floor without.
fn intents(bench: &mut Bench, size: Size, style: Style) {
    let base = Params::new(size, style);
    let mut keyed = base.clone();
    keyed.progression.keys = 8;
    let profiled = Profile::ALL.iter().map(|&it| (it.name(), base.clone().with_profile(it)));
    let without = ours(bench, &format!("intent/{size}-{style}/none"), &base);
    let timed = profiled.chain([("8 keys", keyed)]).filter_map(|(name, params)| {
        Some((ours(bench, &format!("intent/{size}-{style}/{name}"), &params)?, name))
    });
    if let Some((time, name)) = timed.max_by(|a, b| a.0.total_cmp(&b.0)) {
        bench.ratio(
            &format!("Dearest intent on {size} {style} ({name}), against none"),
            Some(time),
            without,
            2.0,
        );
    }
}

/// Each seed counts with its best of three runs, so that it is the seed that is slow, not the machine.
fn slowest_seed(bench: &mut Bench, params: &Params) {
    let mut times = vec![f64::INFINITY; 1000];
    for _ in 0..3 {
        for (seed, best) in (0..).zip(&mut times) {
            let start = Instant::now();
            std::hint::black_box(generate(params, seed).unwrap());
            *best = std::cmp::min_by(*best, start.elapsed().as_secs_f64(), f64::total_cmp);
        }
    }
    times.sort_by(f64::total_cmp);
    bench.ratio(
        "Slowest of 1,000 huge rich seeds, against the median",
        Some(times[999]),
        Some(times[500]),
        5.0,
    );
}
