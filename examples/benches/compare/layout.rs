//! Whole floors from blueprints, validation included.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use tapiti_gen::blueprint::{Blueprint, LinkBy};
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::{IVec2, Params, Size, Stream, Style, generate};

use crate::report::{Bench, duration, peak_heap};

/// Each figure is the median over this many seeds. Where graphs are random, each seed has its own.
const SEEDS: u64 = 41;

/// Rooms that take a door anywhere, or that have two to four fixed ones.
fn rooms(has_fixed_doors: bool) -> RoomSet {
    let sizes = [(5, 5), (8, 5), (7, 7), (11, 6), (9, 9), (12, 8)];
    let rooms = sizes.into_iter().enumerate().map(|(nth, (width, height))| {
        let mut rows = vec![vec!['#'; width + 2]; height + 2];
        rows[1..=height].iter_mut().for_each(|row| row[1..=width].fill('.'));
        let doors = [(0, 2), (width + 1, height - 1), (width / 2, 0), (2, height + 1)];
        for (x, y) in doors.into_iter().take(if has_fixed_doors { 2 + nth % 3 } else { 0 }) {
            rows[y][x] = '+';
        }
        Template::new(
            nth.to_string(),
            Vec::from_iter(rows.iter().map(String::from_iter)).join("\n"),
        )
    });
    RoomSet::new(rooms).unwrap()
}

/// Pairs of scattered points whose circle holds no third.
fn gabriel_edges(count: usize, stream: &mut Stream) -> Vec<[usize; 2]> {
    let (side, mut points) = ((count * 18_000).isqrt() as i32, Vec::<IVec2>::new());
    while points.len() < count {
        let point = IVec2::new(stream.between(0, side), stream.between(0, side));
        if points.iter().all(|other| other.distance_squared(point) > 8000) {
            points.push(point);
        }
    }
    let is_clear = |&[a, b]: &[usize; 2]| {
        let mut others = (0..count).filter(|&other| other != a && other != b);
        others.all(|other| (points[a] - points[other]).dot(points[b] - points[other]) > 0)
    };
    (0..count).flat_map(|b| (0..b).map(move |a| [a, b])).filter(is_clear).collect()
}

/// A random spanning tree of those pairs and a loop to ten rooms, with at most four doors a room.
fn random_flow(count: usize, stream: &mut Stream) -> Blueprint {
    let mut edges = gabriel_edges(count, stream);
    loop {
        stream.shuffle(&mut edges);
        let (mut parts, mut doors) = (Vec::from_iter(0..count), vec![0; count]);
        let mut kept = Vec::new();
        for closes_loops in [false, true] {
            for &[a, b] in &edges {
                let (from, to) = (parts[a], parts[b]);
                let is_wanted =
                    if closes_loops { kept.len() < count - 1 + count / 10 } else { from != to };
                if is_wanted && doors[a].max(doors[b]) < 4 && !kept.contains(&[a, b]) {
                    parts.iter_mut().filter(|part| **part == from).for_each(|part| *part = to);
                    (doors[a], doors[b]) = (doors[a] + 1, doors[b] + 1);
                    kept.push([a, b]);
                }
            }
        }
        if parts.iter().all(|&part| part == parts[0]) {
            let mut flow = Blueprint::new("0", "1");
            kept.iter().for_each(|[a, b]| _ = flow.door(&a.to_string(), &b.to_string()));
            return flow;
        }
    }
}

pub(crate) fn measure(bench: &mut Bench) {
    let huge = Params::new(Size::Huge, Style::Plain);
    let floor = generate(&huge, 0).unwrap();
    // Criterion times only this, so a filter that leaves it out leaves out all the rest.
    let first = Design::new(random_flow(20, &mut floor.stream(1))).rooms(rooms(false));
    if bench.time("layout/one floor", || first.generate(0).unwrap()).is_none() {
        return;
    }
    if let Some(folder) = std::env::var_os("BLUEPRINTS") {
        from_files(bench, Path::new(&folder));
    }
    at_random(bench, &mut floor.stream(0));
}

/// Some seeds take far longer than most, so criterion's mean over them would mislead.
fn median_floor(bench: &mut Bench, name: &str, designs: &[Design]) {
    let mut times = Vec::from_iter(designs.iter().cycle().zip(0..SEEDS).map(|(design, seed)| {
        let start = Instant::now();
        design.generate(seed).map_or(Duration::MAX, |_| start.elapsed())
    }));
    times.sort();
    let median = times[times.len() / 2];
    assert!(median < Duration::MAX, "most seeds of {name} fail");
    bench.figure(name, &duration(median.as_secs_f64()), "");
}

/// Each `NAME.json`, with the rooms of `NAME.rooms.toml` or else of `basic.rooms.toml`.
fn from_files(bench: &mut Bench, folder: &Path) {
    let files = fs::read_dir(folder).expect("BLUEPRINTS must name a folder");
    let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
    paths.sort();
    for path in paths {
        let own = path.with_extension("rooms.toml");
        let rooms = if own.exists() { own } else { folder.join("basic.rooms.toml") };
        let rooms: RoomSet = parsed(&rooms, |text| Ok(toml::from_str(text)?));
        let flow: Blueprint = parsed(&path, |text| Ok(serde_json::from_str(text)?));
        let design = Design::new(flow).rooms(rooms);
        for (kind, links) in [("doors or corridors", LinkBy::Any), ("wall to wall", LinkBy::Door)] {
            let name = format!("`{}`, {kind}", path.file_stem().unwrap().display());
            median_floor(bench, &name, &[design.clone().links(links)]);
        }
    }
}

fn parsed<T>(path: &Path, parse: impl Fn(&str) -> anyhow::Result<T>) -> T {
    let read = || parse(&fs::read_to_string(path)?);
    read().unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn at_random(bench: &mut Bench, stream: &mut Stream) {
    let kinds = [
        ("doors anywhere", rooms(false), LinkBy::Any),
        ("wall to wall", rooms(false), LinkBy::Door),
        ("fixed doors", rooms(true), LinkBy::Any),
    ];
    for count in [20, 50, 130] {
        let flows = Vec::from_iter((0..SEEDS).map(|_| Design::new(random_flow(count, stream))));
        for (kind, rooms, links) in &kinds {
            let design = |flow: &Design| flow.clone().rooms(rooms.clone()).links(*links);
            let designs = Vec::from_iter(flows.iter().map(design));
            median_floor(bench, &format!("A blueprint of {count} rooms, {kind}"), &designs);
        }
    }
    let (vast, start) =
        (Design::new(random_flow(1000, stream)).rooms(rooms(false)), Instant::now());
    let peak = peak_heap(|| vast.generate(0).unwrap());
    bench.figure("A blueprint of 1,000 rooms", &duration(start.elapsed().as_secs_f64()), "");
    bench.figure("Its peak heap", &format!("{} MB", peak >> 20), "256 MB");
}
