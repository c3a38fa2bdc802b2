//! Files of rooms, and floors that carry their design.

use tapiti_gen::blueprint::LinkBy;
use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::{Floor, Recipe};

use crate::samples::{elbow, hall, keep};

#[test]
fn a_file_of_rooms_reads_as_the_builder_writes() {
    let file = r#"
        door_width = 2

        [[rooms]]
        name = "elbow"
        tags = ["bent"]
        legend = { C = "chest" }
        turn = false
        weight = 3
        most = 2
        map = "MAP"
    "#;
    let file = file.replace("MAP", &elbow().map.replace('\n', "\\n"));
    let built =
        RoomSet::with_widths([elbow().tag("bent").turn(false).weight(3.0).most(2)], 2, 2).unwrap();
    assert_eq!(toml::from_str::<RoomSet>(&file).unwrap(), built);
    assert_eq!(toml::from_str::<RoomSet>(&toml::to_string(&built).unwrap()).unwrap(), built);

    let refusal =
        |from, to| toml::from_str::<RoomSet>(&file.replace(from, to)).unwrap_err().to_string();
    assert!(refusal("most", "moost").contains("unknown field `moost`"));
    assert!(
        refusal("C =", "D =").contains("\"elbow\", line 2, column 4: 'C' is not in the legend")
    );
    assert!(refusal("door_width", "format").contains("format 2 is unknown"));
}

#[test]
fn a_stored_floor_loads_whole_and_makes_itself_again() {
    let rooms =
        RoomSet::with_widths([hall(5, 4).weight(0.25), elbow().mirror(false)], 1, 2).unwrap();
    let design = Design::new(keep())
        .rooms(rooms)
        .links(LinkBy::Any)
        .fit(70, 50)
        .start_at(9, 35)
        .longest_corridor(20);
    let floor = design.generate(7).unwrap();
    let from_json: Floor = serde_json::from_str(&serde_json::to_string(&floor).unwrap()).unwrap();
    let from_bytes: Floor = postcard::from_bytes(&postcard::to_allocvec(&floor).unwrap()).unwrap();
    for loaded in [from_json, from_bytes] {
        assert!(loaded == floor);
        let Recipe::Design(design) = loaded.recipe() else { panic!() };
        assert!(design.generate(loaded.seed()).unwrap() == floor);
    }
}
