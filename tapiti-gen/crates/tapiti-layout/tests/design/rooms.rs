//! Maps as people type them.

use proptest::prelude::*;
use tapiti_gen::design::{Design, RoomSet, Template};

use crate::samples::{elbow, keep, ring};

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
