//! The keyed page: its numbers, its sentences, its things and its paper.

use tapiti_gen::build::{Gate, ItemKind, LinkDraft, Need, Rules};
use tapiti_gen::export::Paper;
use tapiti_gen::stock::Thing;
use tapiti_gen::{Floor, Role, RoomId};

use crate::ink::two_rooms;
use crate::samples::named;

fn thing(name: &str, room: u32, tile: [i32; 2], hostile: bool) -> Thing {
    let mut thing = Thing::new(name, RoomId(room), tile);
    thing.hostile = hostile;
    thing
}

#[test]
fn rooms_are_numbered_as_they_are_played_and_told_in_sentences() {
    let mut floor = Floor::builder(Rules::tiles(30, 20));
    floor.item("key", ItemKind::SmallKey);
    floor.item("sluice", ItemKind::Toggle);
    let gate = floor.room(named("gate", [7, 1], [5, 5]).role(Role::Start));
    let vault = floor.room(named("vault", [1, 1], [5, 5]).role(Role::Prize).item("rope"));
    let exit = floor.room(named("exit", [13, 1], [5, 5]).role(Role::Stairs));
    let hall = floor.room(named("hall 2", [1, 7], [17, 5]).role(Role::Ambush).difficulty(9));
    let well = floor.room(named("well", [7, 13], [5, 5]).item("key").item("sluice"));
    let den = floor.room(named("den", [13, 13], [5, 5]).role(Role::Rest));
    floor.link(LinkDraft::door(gate, vault, [6, 3]).gate(Gate::OPEN.spends("key")));
    floor.link(
        LinkDraft::door(exit, gate, [12, 3])
            .gate(Gate::OPEN.requires(Need::all(["rope", "sluice"]))),
    );
    floor.link(LinkDraft::door(gate, hall, [9, 6]));
    floor.link(LinkDraft::door(hall, well, [9, 12]));
    floor.link(LinkDraft::door(vault, hall, [3, 6]).gate(Gate::OPEN.shortcut()));
    floor.link(LinkDraft::door(well, den, [12, 15]).gate(Gate::OPEN.secret()));
    let mut floor = floor.build().unwrap();
    let mut things = vec![thing("rat", 3, [2, 9], true), thing("rat", 3, [3, 9], true)];
    things.extend([thing("cot", 3, [5, 9], false), thing("imp", 3, [7, 9], true)]);
    things[3].note = Some("It lies.".into());
    floor.set_things(things).unwrap();

    let rooms = floor.ink().unwrap().key_text().rooms.into_iter();
    let entries =
        rooms.map(|it| format!("{} {}: {}", it.number, it.name.unwrap(), it.lines.join(" ")));
    assert_eq!(
        Vec::from_iter(entries),
        [
            "1 gate: The party arrives in a small room. The way to 5 uses up one key. \
             The way to 6 needs the rope and the sluice on.",
            "2 hall 2: An ambush waits in a long room. Beware: imp and rat\u{A0}×2. Here: cot. \
             Imp: It lies.",
            "3 well: A small room. One key lies here. The sluice is turned on and off here. \
             A secret way leads to 4.",
            "4 den: It is safe to rest in this small room. A secret way leads to 3.",
            "5 vault: A reward lies in a small room. The players can find the rope here. \
             The way to 2 opens only from this side, then stays open.",
            "6 exit: The way on is in a small room.",
        ]
    );
    assert!(floor.ink().unwrap().to_string().contains(">Hall</text>"));
}

#[test]
fn the_players_see_the_same_with_and_without_what_is_hostile() {
    let players = |things: &[Thing]| {
        let mut floor = two_rooms(&[]).0.build().unwrap();
        floor.set_things(things.into()).unwrap();
        floor.ink().unwrap().players(true).to_string()
    };
    let things = [thing("<urn>", 1, [8, 1], false), thing("undead", 1, [9, 1], true)];
    assert_eq!(players(&things), players(&things[..1]));
    assert!(players(&things).contains("&lt;urn&gt;") && !players(&things).contains("<urn>"));
}

#[test]
fn a_key_runs_on_over_pages_and_loses_no_word() {
    let mut floor = two_rooms(&[]).0.build().unwrap();
    let pages = floor.ink().unwrap().square("2 m").pages(Paper::A4);
    assert!(pages.len() == 1 && pages[0].contains("0 0 595 842") && pages[0].contains("is 2 m"));

    let wordy = |x| {
        let mut thing = thing(&format!("scroll {x}"), 0, [x, 1], false);
        thing.note = Some("lorem ".repeat(600));
        thing
    };
    floor.set_things((1..5).map(wordy).collect()).unwrap();
    let pages = floor.ink().unwrap().pages(Paper::Letter);
    assert!(pages.len() > 2 && pages[1].contains("0 0 612 792"));
    assert_eq!(pages.concat().matches("lorem").count(), 4 * 600);
}
