//! Damaged requests and wild numbers give answers or errors, and never a panic.

use tapiti::*;
use tapiti_gen::Stream;

use crate::calls::{self, get, get_text, Answer};
use crate::caves::replay;
use crate::floors::{CAMPAIGNS, FLOORS, LEVEL};

const CAVE: &str =
    r#"{"edition": 2, "seed": 7, "game": {"name": "Moth", "gap": 1.1, "density": {"mine": 1.5}}}"#;

const STOCKED: &str = include_str!("../../../../.ci/fuzz/requests/stocked.json");
const PLAN: &str = include_str!("../../../../.ci/fuzz/requests/plan.json");

/// What a word or a number is swapped for. No number is both allowed and slow.
const WORDS: [&str; 14] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.5",
    "1e308",
    "4294967295",
    "18446744073709551616",
    "null",
    "[]",
    "{}",
    r"\u0000",
    "洞窟",
];

const NUMBERS: [f64; 8] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1.0, 0.0, 9e3, TAPITI_CAVE_END];

fn pick<T: Copy>(choices: &[T], chance: &mut Stream) -> T {
    choices[chance.below(choices.len() as u32) as usize]
}

fn mutated(text: &str, chance: &mut Stream) -> Vec<u8> {
    let mut pieces: Vec<_> = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
        .collect();
    let places = Vec::from_iter(0..pieces.len());
    let with = |is_it: fn(&u8) -> bool| {
        let found = Vec::from_iter(places.iter().copied().filter(|&at| is_it(&pieces[at][0])));
        if found.is_empty() {
            places.clone()
        } else {
            found
        }
    };
    let (numbers, words) = (with(u8::is_ascii_digit), with(u8::is_ascii_alphabetic));
    let stray = [1 + chance.below(255) as u8];
    match chance.below(8) {
        0 => pieces.truncate(pick(&places, chance)),
        1 => pieces[pick(&places, chance)] = &stray,
        2 => pieces[pick(&places, chance)] = pick(&WORDS, chance).as_bytes(),
        3 | 4 => pieces[pick(&words, chance)] = pieces[pick(&words, chance)],
        _ => pieces[pick(&numbers, chance)] = pick(&WORDS, chance).as_bytes(),
    }
    pieces.concat()
}

/// Uses a cave with wild numbers, but never for a long stretch, which is only slow.
fn explore(cave: &TapitiCave, chance: &mut Stream) -> Answer<()> {
    let [x, other] = [(); 2].map(|()| pick(&NUMBERS, chance));
    let mut run = get(|run| tapiti_run_new(Some(cave), run))?;
    (0..40).for_each(|_| _ = tapiti_run_step(Some(&mut run), chance.below(3) == 0));
    calls::cave_objects(cave, [x, x + 900.0, other]);
    calls::run_objects(&run, [x + 900.0, x]);
    for walls in calls::walls(cave, &run, [x, other]).as_flattened() {
        assert!(walls.top < walls.bottom);
    }
    get(|it| tapiti_cave_fingerprint(Some(cave), x - 900.0, x, it))?;
    assert!(get(|y| tapiti_cave_lane(Some(cave), x, y))?.is_finite());
    assert!(get(|view| tapiti_view(x, view))?.left.is_finite());
    let ghost = calls::ghost(get_text(|text| tapiti_run_ghost(Some(&run), text))?)?;
    assert!(get(|y| tapiti_ghost_y(Some(&ghost), x, y))?.is_finite());
    Ok(())
}

fn sweep(rounds: u64) {
    let cave = calls::cave_of_replay(replay()).unwrap();
    let run = calls::verify(replay(), Some(&cave)).unwrap();
    let ghost = get_text(|text| tapiti_run_ghost(Some(&run), text)).unwrap();
    let mut chance = tapiti_gen::generate(&Default::default(), 7).unwrap().stream(0);
    assert!(calls::floor(STOCKED, 7).is_ok() && calls::campaign(PLAN, 7).is_ok());
    let mut statuses = [0; TapitiStatus::Panic as usize];
    for seed in 0..rounds {
        let mut attempt = |text: &str, call: &dyn Fn(&[u8], &mut Stream) -> Answer<()>| {
            let text = mutated(text, &mut chance);
            let (status, message) =
                call(&text, &mut chance).err().unwrap_or((TapitiStatus::Ok, "worked".into()));
            let is_clean = status != TapitiStatus::Panic && !message.is_empty();
            assert!(is_clean, "{message}, on seed {seed} of {}", text.escape_ascii());
            statuses[status as usize] += 1;
        };
        attempt(FLOORS[seed as usize % FLOORS.len()], &|it, _| calls::floor(it, seed).map(drop));
        attempt(CAMPAIGNS[seed as usize % 2], &|it, _| calls::campaign(it, seed).map(drop));
        attempt(STOCKED, &|it, _| calls::floor(it, seed).map(drop));
        attempt(PLAN, &|it, _| calls::campaign(it, seed).map(drop));
        attempt(LEVEL, &|it, chance| calls::lint(it, pick(&[0, 1, 9, u32::MAX], chance)).map(drop));
        attempt(CAVE, &|it, chance| explore(&*calls::cave(it)?, chance));
        attempt(replay(), &|it, _| calls::verify(it, Some(&cave)).map(drop));
        attempt(replay(), &|it, _| calls::inputs(it).map(drop));
        attempt(replay(), &|it, _| calls::cave_of_replay(it).map(drop));
        attempt(&ghost, &|it, _| calls::ghost(it).map(drop));
        attempt("0x7", &|it, _| calls::parse_seed(it).map(drop));
    }
    // Damage that every check caught at once would prove little.
    assert!(statuses[..TapitiStatus::Verify as usize].iter().all(|&count| count > 0));
}

#[test]
fn damage_gives_an_error_or_an_answer() {
    sweep(200);
}

#[test]
#[ignore = "a long sweep"]
fn much_damage_gives_an_error_or_an_answer() {
    sweep(5000);
}
