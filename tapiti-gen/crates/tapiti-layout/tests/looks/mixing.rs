//! Several looks on one floor, hand-made rooms among them, and looks in files.

use tapiti_gen::blueprint::{Blueprint, LinkBy};
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{IVec2, Role};

use crate::{design, scene, sign};

#[test]
fn a_zone_takes_its_look_and_a_role_comes_before_it() {
    let design = design(Preset::Quest, LookKind::Keep)
        .look_for("hookshot", LookKind::Cavern)
        .look_for("boss", LookKind::Screens);
    let scene = scene(&design, 1);
    for room in &scene.rooms {
        let look = match room.role {
            Role::Boss => "screens",
            _ if room.zone.contains(&"hookshot".into()) => "cavern",
            _ => "keep",
        };
        assert_eq!(room.tags[0], look, "{}", room.name);
    }
    assert!(scene.rooms.iter().any(|room| room.tags[0] == "cavern"));
}

#[test]
fn a_design_is_a_keep_but_where_a_tag_names_another_look() {
    let mut flow = Blueprint::new("gate", "grotto");
    flow.door("gate", "grotto");
    flow.place("grotto").tag("cavern");
    let tags = Vec::from_iter(scene(&Design::new(flow), 0).rooms.into_iter().map(|room| room.tags));
    assert_eq!(tags, [["keep"], ["cavern"]]);
}

#[test]
fn a_word_that_no_place_answers_to_is_refused() {
    let design = design(Preset::Quest, LookKind::Keep).look_for("hokshot", LookKind::Cavern);
    let message = design.generate(0).unwrap_err().to_string();
    assert!(
        message.starts_with("looks_for is given for \"hokshot\", but no place has"),
        "{message}"
    );
}

#[test]
fn any_word_of_a_mission_can_be_given_a_look() {
    for &preset in Preset::ALL {
        let mut mixed = design(preset, LookKind::Keep);
        for seed in 0..20 {
            let flow = Mission::new(preset, 18..=30).blueprint(seed).unwrap();
            for place in flow.places {
                let words = [place.tags, place.zone, vec![place.name]].concat();
                for word in words.into_iter().chain(place.pattern) {
                    mixed = mixed.look_for(word, LookKind::Cavern);
                }
            }
        }
        assert_eq!(mixed.generate(0).err(), None, "{preset}");
    }
}

#[test]
fn screens_leave_the_lattice_only_for_an_odd_room_that_must_share_a_wall() {
    let shrine = Template::new("shrine", "#####\n#...#\n#...#\n#####").tag("shrine");
    let mut flow = Blueprint::new("west", "east");
    flow.door("west", "shrine");
    flow.door("shrine", "east");
    flow.door("shrine", "vestry");
    ["shrine", "vestry"]
        .into_iter()
        .for_each(|name| flow.place(name).rooms = vec!["shrine".into()]);
    let design = Design::new(flow).rooms(RoomSet::new([shrine]).unwrap()).look(LookKind::Screens);
    for (links, has_cells) in [(LinkBy::Any, true), (LinkBy::Door, false)] {
        let rooms = scene(&design.clone().links(links), 0).rooms;
        assert_eq!(rooms.iter().any(|room| !room.cells.is_empty()), has_cells);
    }
}

#[test]
fn a_hand_made_room_keeps_even_its_thick_walls_in_any_look() {
    let map = ["###+###", "#######", "#.....#", "+..o..+", "#.....#", "#######", "#######"];
    let mut arena = Template::new("arena", map.join("\n").replacen('+', "#", 1)).tag("boss");
    (arena.turn, arena.mirror) = (false, false);
    let rooms = RoomSet::new([arena]).unwrap();
    for (seed, &kind) in (0..).zip(LookKind::ALL) {
        let scene = scene(&design(Preset::Raid, kind).rooms(rooms.clone()), seed);
        let hand_made = Vec::from_iter(scene.rooms.iter().filter_map(|it| it.template.as_ref()));
        let [placed] = hand_made[..] else { panic!("{hand_made:?}") };
        for (row, y) in map.iter().zip(0..) {
            for (drawn, x) in row.bytes().zip(0..).filter(|&(drawn, _)| drawn != b'+') {
                let found = sign(&scene, placed.origin + IVec2::new(x, y));
                assert!(found == drawn || [found, drawn] == *b" #", "{kind} at {x},{y}");
            }
        }
    }
}

#[test]
fn a_file_names_a_kind_and_what_differs() {
    let text = "flow.mission.preset = 'raid'\nlook = 'Cavern'\nlooks_for.shop = { kind = 'keep', water = 0 }";
    let design: Design = toml::from_str(text).unwrap();
    let mut dry = Look::new(LookKind::Keep);
    dry.water = 0.0;
    assert_eq!((&design.look, &design.looks_for["shop"]), (&Some(LookKind::Cavern.into()), &dry));

    let json = serde_json::to_string(&design).unwrap();
    assert_eq!(serde_json::from_str::<Design>(&json).unwrap(), design);
    assert_eq!(
        postcard::from_bytes::<Design>(&postcard::to_allocvec(&design).unwrap()).unwrap(),
        design
    );
}
