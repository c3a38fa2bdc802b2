//! A file of rooms, a blueprint or a design with slips of the hand gives a valid floor, or an error
//! that blames the file.

use serde::de::DeserializeOwned;
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::{Error, Floor};

use crate::damaged::Dice;
use crate::designed::{BLUEPRINT, DESIGN, ROOMS};
use crate::games::WISHES;

const SIGNS: [&str; 12] = ["#", ".", "+", "o", " ", "\t", "\r", "\n", "", "é", "\"", "<"];
/// No number here is both allowed and slow.
const NUMBERS: [&str; 9] = ["0", "1", "2", "3", "4", "-1", "0.5", "nan", "4294967295"];

fn mistyped(text: &str, dice: &mut Dice) -> String {
    let is_word = |it: u8| it.is_ascii_alphanumeric() || it == b'_';
    let words = text.as_bytes().chunk_by(|&a, &b| is_word(a) && is_word(b));
    let mut pieces = Vec::from_iter(words.map(|it| std::str::from_utf8(it).unwrap()));
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    let (piece, line) = (dice.below(pieces.len()), dice.below(lines.len()));
    let mut any = |is_it: fn(usize, &[&str]) -> bool| {
        *dice.pick(&Vec::from_iter((1..pieces.len()).filter(|&at| is_it(at, &pieces))))
    };
    let [name, other] = [(); 2].map(|()| any(|at, pieces| pieces[at - 1] == "\""));
    let number = any(|at, pieces| pieces[at].parse::<u32>().is_ok());
    match dice.below(6) {
        0 => pieces[name] = pieces[other],
        1 => pieces[number] = dice.pick::<&str>(&NUMBERS),
        2 => pieces = [&lines[..line], &lines[line + 1..]].concat(),
        3 => {
            lines.insert(line, lines[line]);
            pieces = lines;
        }
        _ => pieces[piece] = dice.pick::<&str>(&SIGNS),
    }
    pieces.concat()
}

fn check(floor: &Floor) {
    assert_eq!(floor.validate(), []);
    let stored = serde_json::to_string(floor).unwrap();
    assert_eq!(serde_json::from_str::<Floor>(&stored).unwrap().scene(), floor.scene());
    assert!(floor.ink().unwrap().to_string().ends_with("</svg>\n"));
}

fn survives<T: DeserializeOwned>(text: &str, rounds: u64, design: impl Fn(T) -> Design) {
    let mut dice = Dice::new();
    let (mut made, mut refused) = (0, 0);
    for seed in 0..rounds {
        let text = mistyped(text, &mut dice);
        match toml::from_str(&text).map(|it| design(it).generate(seed)) {
            Ok(Ok(floor)) => {
                check(&floor);
                made += 1;
            }
            // These would blame the generator's own work.
            Ok(Err(error @ (Error::Build(_) | Error::View(_)))) => panic!("{error}\n{text}"),
            _ => refused += 1,
        }
    }
    assert!(made.min(refused) > rounds / 20, "{made} made, and {refused} refused");
}

fn sweep(rounds: u64) {
    let blueprint: Blueprint = toml::from_str(BLUEPRINT).unwrap();
    let rooms: RoomSet = toml::from_str(ROOMS).unwrap();
    survives(ROOMS, rounds, |it| Design::new(blueprint.clone()).rooms(it));
    survives(BLUEPRINT, rounds, |it: Blueprint| Design::new(it).rooms(rooms.clone()));
    survives(DESIGN, rounds, |it| it);
    survives(WISHES, rounds / 2, |it| it);
}

#[test]
fn a_slip_gives_a_floor_or_an_error() {
    sweep(150);
}

#[test]
#[ignore = "a long sweep"]
fn no_slip_panics_in_a_long_sweep() {
    sweep(10_000);
}
