//! What a design asks for is kept, or a note or an error says why not.

use tapiti_gen::blueprint::{Blueprint, LinkBy};
use tapiti_gen::design::{Design, RoomSet, Template};
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset, Special};
use tapiti_gen::{IVec2, Role, notes};

use crate::{design, scene};

const BOX: &str = "########\n#......#\n#......#\n#......#\n########";

fn set(rooms: impl IntoIterator<Item = Template>) -> RoomSet {
    RoomSet::new(rooms).unwrap()
}

fn row() -> Blueprint {
    let mut flow = Blueprint::new("west", "east");
    flow.chain(["west", "middle", "east"]);
    flow
}

#[test]
fn the_start_and_the_stairs_keep_off_markers() {
    let map = "#######\n#.....#\n#..^..#\n#.....#\n#######";
    let of = |marker: &str| {
        Design::new(row()).rooms(set([Template::new("pit", map).marker('^', marker)]))
    };
    for seed in 0..10 {
        for scene in [scene(&of("spears"), seed), scene(&of("spears").start_at(20, 20), seed)] {
            assert!(
                scene.markers.iter().all(|it| it.tile != scene.start && it.tile != scene.stairs)
            );
        }
        assert_eq!(scene(&of("spears").start_at(20, 20), seed).start, IVec2::splat(20));
    }
    let scene = scene(&of("start"), 0);
    assert!(scene.markers.iter().any(|marker| marker.tile == scene.start));
}

#[test]
fn a_hand_made_screen_takes_its_cell() {
    let map =
        [&["#############"][..], &["#...........#"; 7], &["#############"]].concat().join("\n");
    let design = design(Preset::Quest, LookKind::Screens)
        .rooms(set([Template::new("own", map).tag("boss")]));
    for seed in 0..20 {
        let floor = design.generate(seed).unwrap();
        assert!(floor.corridors().iter().all(|corridor| corridor.length() <= 16.0), "{seed}");
        assert!(floor.rooms().iter().all(|room| !room.cells().is_empty()), "{seed}");
        let boss = floor.rooms().iter().find(|room| room.role() == Role::Boss).unwrap();
        assert_eq!((boss.template().unwrap().name.as_str(), boss.cells().len()), ("own", 1));
    }
}

#[test]
fn the_look_makes_the_rooms_that_a_set_runs_out_of() {
    let mut vault = Template::new("vault", BOX).tag("prize");
    vault.most = Some(1);
    let design = design(Preset::Quest, LookKind::Keep).rooms(set([vault]));
    for seed in 0..10 {
        let floor = design.generate(seed).unwrap();
        assert!(floor.rooms_with(Role::Prize).count() > 1);
        assert_eq!(floor.rooms().iter().filter(|room| room.template().is_some()).count(), 1);
    }
}

#[test]
fn each_idle_wish_gets_a_note() {
    let quest = || Design::new(Mission::new(Preset::Quest, 18..=30));
    let plain = || Template::new("plain", BOX);
    let bunker = Template::new("bunker", "######\n######\n##..##\n######\n######");
    let mut wide = Look::new(LookKind::Keep);
    wide.corridor_width = 3;
    let (mut all_drawn, mut on_cells) = (row(), row());
    for (name, x) in [("west", 0), ("middle", 1), ("east", 3)] {
        all_drawn.place(name).room("plain");
        on_cells.place(name).cell = Some([x, 0]);
    }
    let (mut own_specials, mut no_secrets) =
        (Mission::new(Preset::Raid, 18..=30), Mission::new(Preset::Quest, 18..=30));
    own_specials.specials = vec![Special::new("forge")];
    no_secrets.secrets = 0..=0;
    let designs = [
        quest().rooms(set([plain(), Template::new("arena", BOX).tag("Boss")])),
        quest().rooms(set([plain(), bunker])),
        quest().rooms(set([plain()])).look(wide),
        Design::new(all_drawn).rooms(set([plain()])).look(LookKind::Cavern),
        design(Preset::Raid, LookKind::Keep).look_for("hookshot", LookKind::Cavern),
        Design::new(on_cells).look(LookKind::Screens),
        Design::new(row()).links(LinkBy::Door).longest_corridor(5),
        Design::new(own_specials),
        Design::new(no_secrets),
    ];
    let lines = designs.map(|design| {
        let (notes, on_floor) =
            (notes::on_design(&design), notes::on_floor(&design.generate(0).unwrap()));
        assert!(notes.len() == 1 && (notes == on_floor || notes[0].setting() == "secrets"));
        format!("{}: {}", notes[0].setting(), notes[0])
    });
    insta::assert_snapshot!(lines.join("\n"));

    for (&preset, &look) in Preset::ALL.iter().zip(LookKind::ALL.iter().cycle()) {
        let design = Design::new(Mission::new(preset, 12..=20)).look(look);
        let campaign = design.generate_campaign(5, 0).unwrap();
        assert!(campaign.floors().iter().all(|floor| notes::on_floor(floor).is_empty()));
    }
}

#[test]
fn the_fallback_gets_a_note() {
    let floor = Design::new(Mission::new(Preset::Quest, 200..=200)).generate(2).unwrap();
    assert!(notes::on_floor(&floor)[0].to_string().contains("the fallback laid them out"));
}

#[test]
fn a_failure_names_the_setting_to_change() {
    let design =
        design(Preset::Quest, LookKind::Screens).links(LinkBy::Corridor).longest_corridor(1);
    let message = design.generate(0).unwrap_err().to_string();
    assert!(message.contains("put longest_corridor back from 1 to none"), "{message}");
    assert!(!message.contains("door sites") && !message.contains("portal"), "{message}");
}
