//! Maps as people mistype them.

use tapiti_rooms::{RoomSet, Template};

#[test]
fn a_bad_room_is_named_with_its_line_and_column() {
    let cell = || Template::new("cell", "##+##\n#...#\n+...+\n#...#\n##+##");
    let hall = |width: usize, height: usize| {
        let rows = format!("{}\n", ".".repeat(width)).repeat(height);
        Template::new(format!("hall {width}x{height}"), rows).enclose()
    };
    let one = |rows: &[&str]| RoomSet::new([Template::new("crypt", rows.join("\n"))]);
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
