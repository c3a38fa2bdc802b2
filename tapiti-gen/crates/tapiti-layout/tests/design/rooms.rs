//! Maps as people type them, and as they mistype them.

use proptest::prelude::*;
use tapiti_gen::design::{Design, RoomSet, Template};

use crate::samples::{cell, drawn, elbow, hall, keep, ring};

#[test]
fn a_bad_room_is_named_with_its_line_and_column() {
    let one = |rows: &[&str]| RoomSet::new([drawn("crypt", rows)]);
    let sets = [
        one(&["####", "#..#", "#.. ", "####"]),
        one(&["#####", "#.#.#", "#####"]),
        one(&["", "  ####", "  #.é#", "  ####"]),
        one(&["+###", "#..#", "####"]),
        one(&["####", "#..#", "\t###"]),
        one(&["#####", "#.#o#", "#####"]),
        one(&["### #", "#.#", "###"]),
        one(&["", "   "]),
        RoomSet::with_widths([cell()], 5, 5),
        RoomSet::with_widths([hall(4, 4)], 2, 1),
        RoomSet::new([cell().marker('\t', "orc")]),
        RoomSet::new([cell().weight(f64::NAN)]),
        RoomSet::new([cell(), cell()]),
        RoomSet::new([hall(255, 3)]),
        RoomSet::new(std::iter::repeat(cell())),
    ];
    insta::assert_snapshot!(sets.map(|set| set.unwrap_err().to_string()).join("\n"));
}

#[test]
fn blanks_indentation_and_line_ends_change_nothing() {
    let fingerprint = |map: String| {
        let mut room = elbow();
        room.map = map;
        Design::new(keep()).rooms(RoomSet::new([room]).unwrap()).generate(1).unwrap().fingerprint()
    };
    let clean = elbow().map;
    let each_line = |before, after| {
        clean.lines().map(|line| format!("{before}{line}{after}")).collect::<String>()
    };
    for map in [
        each_line("", "\r\n"),
        each_line("    ", " \t\n"),
        format!("\n \n{}\t", each_line("\t", "\n")),
    ] {
        assert_eq!(fingerprint(map), fingerprint(clean.clone()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_room_that_is_accepted_can_be_built(rows in prop::collection::vec("[.]{0,2}[.#o][.#][.]{0,2}", 2..5)) {
        let rows = rows.iter().map(|row| format!("#{row:#<6}#\n")).collect::<String>();
        if let Ok(set) = RoomSet::new([Template::new("any", format!("########\n{rows}########"))]) {
            let outcome = Design::new(ring(3)).rooms(set).generate(0);
            prop_assert!(!matches!(outcome, Err(tapiti_gen::Error::Build(_))), "{outcome:?}");
        }
    }
}
