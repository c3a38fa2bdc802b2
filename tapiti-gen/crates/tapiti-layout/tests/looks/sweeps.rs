//! Many seeds of everything. They print the figures of the manual:
//! `cargo test --release -p tapiti-layout --test looks -- --ignored --nocapture`.
//! `SEEDS` in the environment sets how many.

use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::Preset;

use crate::{design, fill, has_a_grand_boss, roguelike, scene};

fn seeds() -> u64 {
    std::env::var("SEEDS").map_or(10_000, |count| count.parse().unwrap())
}

fn pairs() -> impl Iterator<Item = (LookKind, Preset)> {
    LookKind::ALL.iter().flat_map(|&kind| Preset::ALL.iter().map(move |&preset| (kind, preset)))
}

#[test]
#[ignore = "takes minutes"]
fn no_seed_fails_and_maps_are_full() {
    for (kind, preset) in pairs() {
        let design = design(preset, kind);
        let (mut fills, mut grand) = (Vec::new(), 0);
        for seed in 0..seeds() {
            let scene = scene(&design, seed);
            fills.push(fill(&scene));
            grand += u64::from(has_a_grand_boss(&scene));
        }
        fills.sort();
        let (median, share) = (fills[fills.len() / 2], 100.0 * grand as f64 / seeds() as f64);
        println!("{kind}, {preset}: {median}% full; a grand boss on {share:.1}%");
        assert!(median >= 40 && (share >= 90.0 || kind == LookKind::Screens));
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_quest_with_crossings_fails() {
    for &kind in LookKind::ALL {
        let (design, mut islands) = (crate::crossings::quest(kind), 0);
        for seed in 0..seeds() {
            let floor =
                design.generate(seed).unwrap_or_else(|error| panic!("{kind}, {seed}: {error}"));
            islands +=
                floor.item_ids().filter(|&it| floor.item_name(it).ends_with("prize")).count();
        }
        println!("{kind}: {islands} islands on {} floors", seeds());
        assert!(islands as u64 * 100 >= 2 * seeds() * 99);
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_roguelike_fails_and_its_stairs_line_up() {
    for (kind, preset) in pairs().filter(|&(kind, _)| kind != LookKind::Screens) {
        let design = roguelike(preset, kind);
        for seed in 0..seeds() {
            design
                .generate(seed)
                .unwrap_or_else(|error| panic!("{kind}, {preset}, {seed}: {error}"));
        }
        for seed in 0..seeds() / 10 {
            let campaign = design.generate_campaign(10, seed).unwrap();
            let tiles = Vec::from_iter(campaign.floors().iter().map(|it| it.tiles().unwrap()));
            assert!(tiles.windows(2).all(|pair| pair[0].stairs() == pair[1].start()));
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn no_mix_of_numbers_fails() {
    let mut dice = design(Preset::Quest, LookKind::Keep).generate(0).unwrap().stream(0);
    let mut look = || {
        let mut look = Look::new(*dice.pick(LookKind::ALL).unwrap());
        let least = 3 + dice.below(6);
        look.room_size = least..=least + dice.below(20);
        look.corridor_width = 1 + dice.below(4);
        [look.roughness, look.water, look.chasms, look.furnishing] =
            [(); 4].map(|()| f64::from(dice.below(3)) / 2.0);
        look
    };
    for seed in 0..seeds() / 2 {
        let design = design(Preset::Quest, look()).look_for("hookshot", look());
        design.generate(seed).unwrap_or_else(|error| panic!("{seed}: {error}\n{design:?}"));
    }
}
