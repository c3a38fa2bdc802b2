//! A game's own cave and hazards.

use tunl_cave::game::{Game, GameError, Slot};
use tunl_cave::{
    Cave, DVec2, DecodeError, Edition, Ghost, HEIGHT, ObjectKind, Replay, SHIP_RADIUS, Shape,
    VerifyError,
};

use crate::{daily, follow_lane, weaving_caves};

fn cave_of(game: &Game) -> Cave {
    daily("2026-09-15").with_game(game)
}

fn named(name: &str) -> Game {
    Game::new(name).unwrap()
}

#[test]
fn a_name_gives_other_walls_and_the_default_game_changes_nothing() {
    let walls = |name| cave_of(&named(name)).bounds(700.0);
    assert_eq!(walls("Moth"), walls(" Moth\r\n"));
    assert_ne!(walls("Moth"), walls("moth"));
    assert_ne!(walls("Moth"), daily("2026-09-15").bounds(700.0));
    assert_eq!(cave_of(&Game::default()), daily("2026-09-15").with_edition(Edition::Two));
    assert_eq!(cave_of(&named("Moth")).with_edition(Edition::One), daily("2026-09-15"));
    assert_eq!(cave_of(&named("Moth")).with_edition(Edition::Two).game(), Some(&named("Moth")));
}

#[test]
fn what_is_out_of_range_is_refused() {
    for name in ["", " ", "a\nb", "\u{1B}[2J", &"é".repeat(33)] {
        assert_eq!(Game::new(name), Err(GameError::Name));
    }
    for factor in [-0.1, 2.001, f64::NAN, f64::INFINITY] {
        assert!(Game::default().with_gap(factor).is_err());
        assert!(Game::default().with_density(ObjectKind::Coin, factor).is_err());
    }
}

#[test]
fn the_gap_scales_the_room_between_the_walls() {
    let plain = cave_of(&Game::default());
    for factor in [0.85, 1.25] {
        let tuned = cave_of(&Game::default().with_gap(factor).unwrap());
        for x in [0.0, 8000.0, 200_000.0] {
            let ratio = tuned.baseline_bounds(x).gap() / plain.baseline_bounds(x).gap();
            assert!((ratio - factor).abs() < 1e-9);
        }
    }
}

#[test]
fn a_density_scales_its_kind_and_moves_no_earlier_one() {
    let (plain, range) = (cave_of(&Game::default()), 0.0..200_000.0);
    for &kind in ObjectKind::ALL {
        let count =
            |cave: &Cave| cave.objects(range.clone()).filter(|it| it.kind() == kind).count();
        for factor in [0.0, 0.5, 2.0] {
            let tuned = cave_of(&Game::default().with_density(kind, factor).unwrap());
            let ratio = count(&tuned) as f64 / count(&plain) as f64;
            assert!((ratio - factor).abs() <= 0.2 * factor, "{kind} at {factor}: {ratio}");
            let [before, after] = [&plain, &tuned].map(|cave| cave.objects(range.clone()));
            assert!(before.filter(|it| it.kind() < kind).eq(after.filter(|it| it.kind() < kind)));
        }
    }
}

#[test]
fn recordings_carry_the_game_and_verify_in_no_other() {
    let game = named(&"é".repeat(32)).with_gap(1.1).unwrap();
    let run = follow_lane(&cave_of(&game), 0.0, 3000.0);
    let replay: Replay = run.replay().to_string().parse().unwrap();
    assert_eq!(replay.verify(&cave_of(&game)).as_ref(), Ok(&run));
    assert_eq!(Ghost::from_bytes(&run.ghost().to_bytes()).as_ref(), Ok(run.ghost()));

    let retuned = game.clone().with_density(ObjectKind::Coin, 1.001).unwrap();
    for other in [Game::default(), named("Moth").with_gap(1.1).unwrap(), retuned] {
        assert!(matches!(replay.verify(&cave_of(&other)), Err(VerifyError::WrongCave { .. })));
    }
    let bytes = replay.to_bytes();
    for at in 1..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..at]), Err(DecodeError::Truncated));
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        assert!(Replay::from_bytes(&changed).is_err());
    }
}

#[test]
fn slots_are_the_same_in_any_range_and_differ_by_series_and_game() {
    let cave = cave_of(&named("Moth"));
    for start in [0.0, 9e7] {
        let slots = |cave: &Cave, series| -> Vec<Slot> {
            cave.slots(series, 250.0, start..start + 10_000.0).collect()
        };
        let pieces = (0..100).map(|piece| start + 100.0 * f64::from(piece));
        assert!(pieces.flat_map(|x| cave.slots(1, 250.0, x..x + 100.0)).eq(slots(&cave, 1)));
        let first = (start / 250.0) as u32;
        assert!(slots(&cave, 1).iter().map(Slot::number).eq(first..first + 40));
        assert_ne!(slots(&cave, 1), slots(&cave, 2));
        assert_ne!(slots(&cave, 1), slots(&cave_of(&named("Bat")), 1));
    }
}

#[test]
fn a_clear_disc_touches_no_wall_no_object_and_no_ship_on_the_lane() {
    let (mut clear, mut tried) = (0, 0);
    for cave in weaving_caves(3).chain([daily("2026-09-15")]) {
        for slot in cave.slots(0, 40.0, 100.0..100_000.0) {
            let center = DVec2::new(slot.x(), slot.draw(0) * HEIGHT);
            let radius = 50.0 * slot.draw(1) * slot.draw(2);
            tried += 1;
            if !cave.is_clear(center, radius) {
                continue;
            }
            clear += 1;
            let disc = Shape::Circle { center, radius };
            assert!((cave.bounds(center.x).top..cave.bounds(center.x).bottom).contains(&center.y));
            for x in (-100..=100).map(|step| center.x + 0.7 * f64::from(step)) {
                let (walls, lane) = (cave.bounds(x), cave.lane(x));
                assert!(
                    !disc.overlaps([x, walls.top], 0.0) && !disc.overlaps([x, walls.bottom], 0.0)
                );
                assert!(
                    !disc.is_hit([-12.0, 12.0].map(|off| DVec2::new(x, lane + off)), SHIP_RADIUS)
                );
            }
            for object in cave.objects(center.x - 150.0..center.x + 150.0) {
                assert!(
                    (0..8).all(|n| !object.shape(130.0 * f64::from(n)).overlaps(center, radius))
                );
            }
        }
    }
    assert!(clear > tried / 10, "{clear} of {tried}");
}
