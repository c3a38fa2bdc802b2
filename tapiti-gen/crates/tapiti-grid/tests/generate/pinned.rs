//! Edition 1. A change that moves one of these snapshots breaks the crate's promise.

use std::fmt::Write;

use tapiti_gen::{Measure, Objective, Params, Profile, Size, Style, Target};
use tapiti_gen::{best_of, generate, generate_campaign};

use crate::campaigns::five_floors;
use crate::preset;

#[test]
fn presets_and_profiles() {
    let mut table = String::new();
    let mut pin = |name: String, params: &Params| {
        let floor = generate(params, 7).unwrap();
        let (own, of_tiles) = (floor.fingerprint(), floor.tiles().unwrap().fingerprint());
        writeln!(table, "{name:24}{:4} {own:016x} {of_tiles:016x}", floor.rooms().len()).unwrap();
    };
    for style in [Style::Plain, Style::Rich] {
        for size in [Size::Small, Size::Medium, Size::Large, Size::Huge] {
            pin(format!("{size} {style}"), &Params::new(size, style));
        }
        for &profile in &Profile::ALL[..5] {
            pin(
                format!("large {style} {profile}"),
                &Params::new(Size::Large, style).with_profile(profile),
            );
        }
    }
    insta::assert_snapshot!(table);
}

#[test]
fn a_map_with_locks() {
    let mut params = Params::roguelike(64, 36);
    (params.progression.keys, params.progression.switches) = (1, 1);
    params.progression.objectives = vec![Objective::Prize];
    let tiles = generate(&params, 7).unwrap().tiles().unwrap();
    // Which sign stands for what is free to change, so only the shape is drawn.
    let mut map = String::new();
    for (at, tile) in tiles.iter() {
        map.push(match (tile.is_walkable(), tile.lock().is_empty()) {
            (false, _) => '#',
            (true, true) => ' ',
            (true, _) => '+',
        });
        map.extend((at.x == 63).then_some('\n'));
    }
    insta::assert_snapshot!(format!("{map}{:016x}", tiles.fingerprint()));
}

#[test]
fn campaigns_winners_spawn_points_and_streams() {
    let params = preset(Size::Medium, Style::Rich, |it| it.progression.keys = 2);
    let floor = generate(&params, 7).unwrap();
    let lookup = floor.lookup().unwrap();
    let points = lookup.spawn_points(floor.stairs(), 12, 3).take(4).map(|point| point.to_array());
    let target = Target::new(Measure::Hops, 12.0, 1.0);
    let (mut stream, mut deck) = (floor.stream(1), [0, 1, 2, 3, 4, 5, 6, 7]);
    stream.shuffle(&mut deck);
    let lines = [
        format!("campaign {:016x}", generate_campaign(&five_floors(), 7).unwrap().fingerprint()),
        format!("best of 16 {}", best_of(&params, 7, 16, &[target]).unwrap().seed()),
        format!("spawn points {:?}", points.collect::<Vec<_>>()),
        format!("stream {deck:?} {:?} {}", stream.pick(&deck), stream.between(-100, 100)),
    ];
    insta::assert_snapshot!(lines.join("\n"));
}
