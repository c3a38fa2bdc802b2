//! The files in `fixtures` were written by releases, and are never written again: every later
//! release must read them.

use tunl_cave::{Cave, DecodeError, Ending, Ghost, Replay, Run, Side, VerifyError};

use crate::{daily, follow_lane};

const REPLAY: &[u8] = include_bytes!("../fixtures/v1-replay.bin");
const REPLAY_TEXT: &str = include_str!("../fixtures/v1-replay.txt");
const GHOST: &[u8] = include_bytes!("../fixtures/v1-ghost.bin");
const GHOST_TEXT: &str = include_str!("../fixtures/v1-ghost.txt");
const SEEDED_REPLAY_TEXT: &str = include_str!("../fixtures/v1-seeded-replay.txt");

fn stored_run() -> Run {
    Replay::from_bytes(REPLAY).unwrap().verify(&daily("2026-09-15")).unwrap()
}

#[test]
fn stored_replays_keep_their_scores() {
    let practice: Replay = SEEDED_REPLAY_TEXT.parse().unwrap();
    let runs = [stored_run(), practice.verify(&crate::seeded(7)).unwrap()];
    let outcomes = runs.map(|run| (run.score(), run.distance(), run.coins(), run.ending()));
    insta::assert_snapshot!(format!("{:?}\n{:?}", outcomes[0], outcomes[1]));
}

#[test]
fn stored_forms_are_read_and_written_to_the_byte() {
    let run = stored_run();
    assert_eq!(run.replay().to_bytes(), REPLAY);
    assert_eq!(run.replay().to_string(), REPLAY_TEXT.trim());
    assert_eq!(REPLAY_TEXT.parse().as_ref(), Ok(run.replay()));
    assert_eq!(run.ghost().to_bytes(), GHOST);
    assert_eq!(run.ghost().to_string(), GHOST_TEXT.trim());
    assert_eq!(Ghost::from_bytes(GHOST).as_ref(), Ok(run.ghost()));
    assert_eq!(GHOST_TEXT.parse().as_ref(), Ok(run.ghost()));
}

#[test]
fn text_survives_being_wrapped_and_saved_on_windows() {
    let lines = REPLAY_TEXT.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap());
    let text = format!("\u{FEFF}\r\n {}", lines.collect::<Vec<_>>().join("\r\n\u{A0}\t"));
    assert_eq!(text.parse(), Replay::from_bytes(REPLAY));
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let text = REPLAY_TEXT.trim();
    for length in 1..REPLAY.len() {
        assert_eq!(Replay::from_bytes(&REPLAY[..length]), Err(DecodeError::Truncated));
    }
    for length in "tunl-replay:".len()..text.len() {
        assert_eq!(text[..length].parse::<Replay>(), Err(DecodeError::Truncated));
    }
    for bit in 0..8 * GHOST.len() {
        let mut bytes = GHOST.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(Ghost::from_bytes(&bytes).is_err(), "bit {bit}");
    }
}

#[test]
fn errors_name_the_cause() {
    let changed = |at: usize, byte| {
        let mut bytes = REPLAY.to_vec();
        bytes[at] = byte;
        Replay::from_bytes(&bytes).unwrap_err()
    };
    let errors = [
        Replay::from_bytes(GHOST).unwrap_err(),
        REPLAY_TEXT.parse::<Ghost>().unwrap_err(),
        changed(4, 3),
        changed(5, 3),
        changed(14, 0xFF),
        changed(20, 0xFF),
        Replay::from_bytes(&[REPLAY, &[0]].concat()).unwrap_err(),
        Ghost::from_bytes(&[GHOST, &vec![0; Ghost::MAX_BYTES]].concat()).unwrap_err(),
        "tunl-replay:VFVO…".parse::<Replay>().unwrap_err(),
    ];
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
}

#[test]
fn a_replay_proves_nothing_in_another_cave() {
    let replay = Replay::from_bytes(REPLAY).unwrap();
    for cave in [daily("2026-09-16"), crate::seeded(20260915)] {
        assert!(matches!(replay.verify(&cave), Err(VerifyError::WrongCave { .. })));
    }
}

#[test]
fn inputs_after_the_end_are_refused() {
    // 100 ticks without a press on 2026-09-15, put together by the format's description.
    let replay: Replay = "tunl-replay:VFVOUgEBADMoNQEBAAAAZKZ_lVA".parse().unwrap();
    let error = replay.verify(replay.cave()).unwrap_err();
    let VerifyError::InputsAfterEnd { ending, ticks: 100, .. } = error else { panic!("{error}") };
    assert!(matches!(ending, Ending::Wall { side: Side::Floor, .. }));
}

#[test]
fn runs_of_any_length_round_trip() {
    for distance in [0.0, 1.0, 400.0, 30_000.0] {
        let run = follow_lane(&crate::seeded(u32::MAX), 0.0, distance);
        let replay = Replay::from_bytes(&run.replay().to_bytes()).unwrap();
        assert_eq!(replay.verify(run.cave()).as_ref(), Ok(&run));
        assert_eq!(run.ghost().to_string().parse().as_ref(), Ok(run.ghost()));
        assert_eq!(run.ghost().to_bytes().len(), 20 + run.score() as usize);
    }
}

#[cfg(feature = "serde")]
mod with_serde {
    use serde::{Deserialize, Serialize};
    use tunl_cave::game::Game;
    use tunl_cave::{Archetype, Bounds, CoinKind, DVec2, Day, Edition, ObjectKind, Shape};

    use super::*;

    /// Every type with a serde form but `Tier`, which needs a feature of its own.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Save {
        day: Day,
        edition: Edition,
        caves: [Cave; 2],
        replay: Replay,
        ghost: Ghost,
        endings: Vec<Ending>,
        kinds: (Archetype, ObjectKind, CoinKind),
        bounds: Bounds,
        shapes: [Shape; 2],
    }

    fn save() -> Save {
        let run = stored_run();
        // Only the crate can make an ending, so all but one are read.
        let others = r#"[{"wall": {"side": "floor"}}, {"shot": {"cannon": 4}}, {"world_end": {}}]"#;
        let mut endings: Vec<Ending> = serde_json::from_str(others).unwrap();
        endings.extend(run.ending());
        Save {
            day: run.cave().day().unwrap(),
            edition: Edition::One,
            caves: [run.cave().clone(), crate::seeded(7)],
            replay: run.replay().clone(),
            ghost: run.ghost().clone(),
            endings,
            kinds: (Archetype::ChicaneDay, ObjectKind::Boulder, CoinKind::Slow),
            bounds: Bounds { top: 40.5, bottom: 300.0 },
            shapes: [
                Shape::Circle { center: DVec2::ONE, radius: 2.5 },
                Shape::Triangle([DVec2::ZERO, DVec2::X, DVec2::Y]),
            ],
        }
    }

    #[test]
    fn stored_json_is_read() {
        let stored = include_str!("../fixtures/v1-serde.json");
        assert_eq!(serde_json::from_str::<Save>(stored).unwrap(), save());
    }

    #[test]
    fn every_form_round_trips() {
        let json = serde_json::to_vec(&save()).unwrap();
        assert_eq!(serde_json::from_reader::<_, Save>(&json[..]).unwrap(), save());
        let bytes = postcard::to_allocvec(&save()).unwrap();
        assert_eq!(postcard::from_bytes::<Save>(&bytes).unwrap(), save());
        assert!(bytes.windows(REPLAY.len()).any(|window| window == REPLAY));
    }

    #[test]
    fn the_first_editions_caves_keep_their_bytes() {
        let caves = [daily("2026-09-15"), crate::seeded(7)];
        let text =
            r#"[{"edition":1,"day":"2026-09-15","seed":null},{"edition":1,"day":null,"seed":7}]"#;
        assert_eq!(serde_json::to_string(&caves).unwrap(), text);
        let bytes = b"\x01\x01\x0A2026-09-15\0\x01\0\x01\x07";
        assert_eq!(postcard::to_allocvec(&caves).unwrap(), bytes);
        assert_eq!(postcard::from_bytes(bytes), Ok(caves));
    }

    #[test]
    fn later_caves_round_trip_with_their_game() {
        let game = Game::new("Moth").unwrap().with_density(ObjectKind::Mine, 1.234).unwrap();
        let second = daily("2026-09-15").with_edition(Edition::Two);
        let caves = [Cave::from_seed(7).with_game(&game), second, crate::seeded(7)];
        let text = serde_json::to_string(&caves).unwrap();
        assert_eq!(serde_json::from_str::<[Cave; 3]>(&text).unwrap(), caves);
        assert_eq!(toml::from_str::<Cave>(&toml::to_string(&caves[0]).unwrap()).unwrap(), caves[0]);
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&caves).unwrap()), Ok(caves));
    }

    /// Edition 2, and format 2 of recordings, which names a game.
    #[test]
    fn a_games_stored_cave_and_recordings_are_read() {
        let game = Game::new("Moth").unwrap().with_density(ObjectKind::Mine, 1.5).unwrap();
        let cave = daily("2026-09-15").with_game(&game.with_gap(1.1).unwrap());
        let text = include_str!("../fixtures/v2-serde.json");
        let (stored, replay, ghost, score): (Cave, Replay, Ghost, u32) =
            serde_json::from_str(text).unwrap();
        let run = replay.verify(&stored).unwrap();
        assert_eq!((stored, run.ghost(), run.score()), (cave, &ghost, score));
    }

    #[test]
    fn toml_may_have_its_own_dates_and_seeds_as_typed() {
        for day in ["2026-09-15", "2026-09-14T20:00:00-07:00", "20260915", "'2026/09/15'"] {
            assert_eq!(toml::from_str(&format!("day = {day}")), Ok(daily("2026-09-15")), "{day}");
        }
        assert_eq!(toml::from_str("seed = 'foobar'"), Ok(crate::seeded(0xBF9C_F968)));
    }

    #[test]
    fn a_request_needs_an_edition_or_a_game() {
        let read = |json| serde_json::from_str(json).map(|tunl_cave::CaveRequest(cave)| cave);
        assert_eq!(read(r#"{"edition": 1, "seed": 7}"#).unwrap(), crate::seeded(7));
        let moth = Cave::from_seed(7).with_game(&Game::new("Moth").unwrap());
        assert_eq!(read(r#"{"seed": 7, "game": {"name": "Moth"}}"#).unwrap(), moth);
        for json in [r#"{"seed": 7}"#, r#"{"day": "2026-09-15", "seed": null, "game": null}"#] {
            assert!(read(json).unwrap_err().to_string().contains(r#"add "edition": 2"#), "{json}");
        }
    }

    #[test]
    fn a_lookalike_name_is_refused_when_asked_for_and_kept_when_stored() {
        for name in ["Cafe\u{301}", "Moth\u{A0}Run", "Moth\u{200B}", "か\u{3099}"] {
            assert!(matches!(Game::new(name), Err(tunl_cave::game::GameError::Lookalike(_))));
            let asked = serde_json::json!({"edition": 2, "seed": 7, "game": {"name": name}});
            let error =
                serde_json::from_value::<tunl_cave::CaveRequest>(asked.clone()).unwrap_err();
            assert!(error.to_string().contains("has other caves"), "{error}");

            let cave = Cave::from_seed(7).with_game(&Game::verbatim(name).unwrap());
            assert_eq!(serde_json::from_value::<Cave>(asked).unwrap(), cave);
            let stored = serde_json::from_value(serde_json::json!(cave)).unwrap();
            assert_eq!(tunl_cave::CaveRequest(cave.clone()), stored);
            let replay = Run::new(&cave).replay().to_string();
            assert_eq!(replay.parse::<Replay>().unwrap().cave(), &cave);
        }
        assert!(
            ["Café", "洞窟\u{3000}探検", "Moth\u{A0}"].iter().all(|name| Game::new(name).is_ok())
        );
    }

    #[test]
    fn a_later_release_is_named_wherever_its_number_stands() {
        let later = r#""day": {"week": 3}, "game": {"wind": 2}, "new": []"#;
        for (version, cause) in
            [(r#""format": 2"#, "format 2 is"), (r#""edition": 3"#, "edition 3 is")]
        {
            for json in [format!("{{{version}, {later}}}"), format!("{{{later}, {version}}}")] {
                let error = serde_json::from_str::<Cave>(&json).unwrap_err().to_string();
                assert!(error.starts_with(cause), "{json}: {error}");
            }
        }
    }

    #[test]
    fn a_cave_is_checked_as_it_is_read() {
        let read = |json| serde_json::from_str::<Cave>(json).map_err(|error| error.to_string());
        assert_eq!(read(r#"{"day": "20260915"}"#), Ok(daily("2026-09-15")));
        let wrong = [
            r#"{"edition": 3, "seed": 7}"#,
            r#"{"day": "2026-02-30"}"#,
            r#"{"day": "2026-09-15", "seed": 7}"#,
            "{}",
            r#"{"sead": 7}"#,
            r#"{"seed": 7, "game": {"name": "Moth"}}"#,
            r#"{"edition": 2, "seed": 7, "game": {"density": {"mine": 9}}}"#,
        ];
        insta::assert_snapshot!(wrong.map(|json| read(json).unwrap_err()).join("\n"));
    }
}
