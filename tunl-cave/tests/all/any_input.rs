//! No value makes an entry point panic, hang or give a result that breaks its own rules.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tunl_cave::game::Game;
use tunl_cave::{
    Bounds, Cave, Day, Edition, Ghost, HEIGHT, ObjectKind, Replay, Run, Viewport, WORLD_END,
};

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn any_cave() -> impl Strategy<Value = Cave> {
    let tuning =
        (Game::GAP_RANGE, vec(prop_oneof![Game::DENSITY_RANGE, Just(0.0), Just(0.001)], 5));
    (any::<u32>(), 0..3, tuning).prop_map(|(seed, sort, (gap, densities))| {
        let mut game = Game::new("<a> & \"é\"").unwrap().with_gap(gap).unwrap();
        for (&kind, density) in ObjectKind::ALL.iter().zip(densities) {
            game = game.with_density(kind, density).unwrap();
        }
        match sort {
            0 => crate::seeded(seed),
            1 => Cave::from_seed(seed).with_edition(Edition::Two),
            _ => Cave::from_seed(seed).with_game(&game),
        }
    })
}

fn any_x() -> impl Strategy<Value = f64> {
    prop_oneof![prop::num::f64::ANY, 0.0..1e5, 0.0..1.1e8, Just(f64::NAN), Just(WORLD_END)]
}

/// Noise, bare or after the start of a real header.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let starts = [
        &b""[..],
        b"TUNR\x01\x01\x01",
        b"TUNG\x01\x01\0",
        b"TUNG\x02\x02\x01seed\0\0\0\0",
        b"TUNR\x01\x01\x01seed\x03\0\0\0",
    ];
    (prop::sample::select(starts.to_vec()), vec(any::<u8>(), 0..40))
        .prop_map(|(start, noise)| [start, &noise].concat())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn dates(year: i32, month: u32, day in 0u32..40, seconds: i64, text in "(2026-09-15T)?[0-9 +é:./Z-]{0,14}") {
        let made = [Day::from_ymd(year % 11_000, month % 14, day), Day::from_ymd(year, month, day)];
        let read = [Day::from_unix_seconds(seconds >> day), text.parse()];
        for day in made.into_iter().chain(read) {
            match day {
                Ok(day) => {
                    prop_assert_eq!(day.to_string().parse(), Ok(day));
                    prop_assert!(day.add_days(year).map_or(true, |other| (other > day) == (year > 0)));
                }
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }

    #[test]
    fn walls(cave in any_cave(), xs in vec(any_x(), 0..70), room in 0usize..70) {
        let mut filled = vec![Bounds::default(); room];
        cave.fill_bounds(&xs, &mut filled);
        for (&x, walls) in xs.iter().zip(filled) {
            prop_assert_eq!(walls, cave.bounds(x));
            prop_assert!(0.0 < walls.top && walls.bottom < HEIGHT && walls.gap() > 120.0);
            prop_assert!((walls.top..walls.bottom).contains(&cave.lane(x)));
            prop_assert!(cave.speed(x) > 300.0 && cave.baseline_bounds(x).gap() > 120.0);
            prop_assert_eq!(Run::new(&cave).bounds(x), walls);
        }
    }

    #[test]
    fn objects(cave in any_cave(), from in any_x(), to in any_x(), ship_x in any_x()) {
        for object in cave.objects(from..to).take(50) {
            prop_assert!(object.position().x < to && (0.0..HEIGHT).contains(&object.position().y));
            let shapes = format!("{:?} {:?}", object.shape(ship_x), object.shot(ship_x));
            prop_assert!(!shapes.contains("NaN") && !shapes.contains("inf"));
        }
        prop_assert_eq!(cave.fingerprint(from..from), cave.fingerprint(to..to));
    }

    #[test]
    fn own_hazards(cave in any_cave(), series: u32, [spacing, from, y, radius] in [any_x(), any_x(), any_x(), any_x()]) {
        for slot in cave.slots(series, spacing, from..f64::INFINITY).take(5) {
            prop_assert!((0.0..WORLD_END).contains(&slot.x()) && (0.0..1.0).contains(&slot.draw(series)));
        }
        prop_assert!(!cave.is_clear([from, y], radius) || (0.0..HEIGHT).contains(&y));
    }

    #[test]
    fn views(screen in [prop::num::f32::ANY, prop::num::f32::ANY], ship_x in any_x()) {
        let view = Viewport::new(screen, ship_x);
        let width = view.visible().end - view.visible().start;
        prop_assert!((599.99..956.01).contains(&width) && view.scale() > 0.0);
        prop_assert!(view.margins().as_flattened().iter().all(|corner| corner.is_finite()));
        prop_assert!(view.columns().len() <= 1_000_001);
    }

    #[test]
    fn inputs(cave in any_cave(), inputs in vec(any::<bool>(), 0..300), x in any_x()) {
        let mut run = Run::new(&cave);
        for held in inputs {
            run.step(held);
        }
        let again = run.replay().to_string().parse::<Replay>()?.verify(&cave)?;
        prop_assert_eq!((again.position(), again.ending()), (run.position(), run.ending()));
        prop_assert!(run.ghost().y_at(x).is_none_or(|y| (0.0..=HEIGHT).contains(&y)));
    }

    #[test]
    fn recordings(bytes in any_bytes(), text in "(tunl-(replay|ghost):(VFVOUgEB)?)?[ -~é]{0,40}") {
        prop_assert!(Replay::from_bytes(&bytes).is_err() && Ghost::from_bytes(&bytes).is_err());
        prop_assert!(text.parse::<Replay>().is_err() && text.parse::<Ghost>().is_err());
    }

    #[cfg(feature = "serde")]
    #[test]
    fn positional_data(start in [0u8..3, 0..2, 0..12], noise in any_bytes()) {
        let bytes = [&start[..], &noise].concat();
        prop_assert!(postcard::from_bytes::<Replay>(&bytes).is_err());
        prop_assert!(postcard::from_bytes::<Ghost>(&bytes).is_err());
        if let Ok(cave) = postcard::from_bytes::<Cave>(&bytes) {
            prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&cave).unwrap()), Ok(cave));
        }
    }

    #[cfg(feature = "svg")]
    #[test]
    fn pictures(cave in any_cave(), from in any_x(), best in any_x(), text in vec(any::<char>(), 0..70)) {
        let text = String::from_iter(text);
        let card = tunl_cave::ShareCard::new(&cave, from).with_best(best);
        let elements = |svg: String| {
            let document = roxmltree::Document::parse(&svg).unwrap();
            assert!(!svg.contains("NaN"));
            document.descendants().filter(|node| node.is_element()).count()
        };
        let worded = card.clone().with_title(&text).with_caption(&text);
        prop_assert_eq!(elements(worded.to_string()), elements(card.to_string()));
        if let Ok(chart) = tunl_cave::Chart::new(&cave, from..from + best % 4000.0) {
            prop_assert!(elements(chart.to_string()) > 10);
        }
    }

    #[cfg(feature = "sim")]
    #[test]
    fn pilots(cave in any_cave(), seed: u32, x in any_x(), distances in vec(any_x(), 1..9)) {
        let mut pilot = tunl_cave::Pilot::new(tunl_cave::Tier::Beginner, seed);
        let run = pilot.clone().fly(&cave);
        pilot.decide(&run);
        prop_assert_eq!(run.replay().verify(&cave)?.score(), run.score());
        let mut skill = tunl_cave::Tier::Beginner.skill(cave.edition());
        (skill.delay_seconds, skill.look_ahead_seconds) = (x, distances[0]);
        (skill.aim_noise, skill.shortest_press_seconds) = (distances[0], x);
        tunl_cave::Pilot::with_skill(skill, seed).decide(&Run::new(&cave));
        let reach = tunl_cave::Reach::from_iter(distances);
        prop_assert!((0.0..=1.0).contains(&reach.share_reaching(x)));
        prop_assert!(reach.quantile(x).is_some_and(|x| (0.0..=WORLD_END).contains(&x)));
    }
}
