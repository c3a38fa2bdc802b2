//! Stocks on generated floors and on small built ones.

mod campaigns;
mod draws;
mod files;
mod places;
mod promises;

use tapiti_gen::build::{Area, FloorBuilder, LinkDraft, RoomDraft, Rules};
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::{Kind, Per, Rule, Stock, StockBuilder};
use tapiti_gen::{Floor, Role, RoomId};

fn warren() -> StockBuilder {
    Stock::builder()
        .thing("mole", Kind::new().group(2..=4).difficulty(0..=60).hostile())
        .thing("badger", Kind::new().cost(5).size(2).hostile().data(12))
        .thing("queen", Kind::new().hostile().note("She is deaf."))
        .thing("root", Kind::new())
        .thing("post", Kind::new().blocks().group(1..=3))
        .thing("boulder", Kind::new().blocks().size(2).cost(2))
        .table("beasts", [("mole", 3), ("badger", 1)])
        .table("props", [("post", 3), ("boulder", 1)])
        .rule(Rule::budget("fights", "beasts", 4, 14).rooms(["ambush"]))
        .rule(Rule::count("queen", "queen", 1..=1).rooms(["boss"]).at(["dais", "anywhere"]))
        .rule(Rule::count("food", "root", 2..=2).per(Per::Floor).before("boss"))
}

fn quest(look: LookKind, seed: u64) -> Floor {
    Design::new(Mission::new(Preset::Quest, 12..=16)).look(look).generate(seed).unwrap()
}

/// A room of 9 by 7 tiles, the `nth` of a row.
fn room(nth: i32, name: &str) -> RoomDraft {
    RoomDraft::new(Area::rect([1 + 10 * nth, 1], [9, 7])).name(name)
}

/// The start, and through a door in the middle of its east wall the stairs.
fn two_rooms(hall: RoomDraft) -> (FloorBuilder, [RoomId; 2]) {
    let mut floor = Floor::builder(Rules::tiles(41, 9));
    let rooms =
        [room(0, "gate").role(Role::Start), hall.role(Role::Stairs)].map(|it| floor.room(it));
    floor.link(LinkDraft::door(rooms[0], rooms[1], [10, 4]));
    (floor, rooms)
}

/// That floor with the things of one rule, which fills the second room.
fn stocked_hall(hall: RoomDraft, seed: u64, stock: StockBuilder, rule: Rule) -> Floor {
    let (mut floor, _) = two_rooms(hall);
    floor.seed(seed);
    let stock = stock.rule(rule.rooms(["hall"])).build().unwrap();
    floor.build().unwrap().stocked(&stock).unwrap()
}
