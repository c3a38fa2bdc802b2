//! Builds a floor by hand, prints its tiles and writes its picture to `own-floor.svg`.
//!
//! `cargo run --example own_floor`

use tapiti_gen::build::{Area, Gate, ItemKind, LinkDraft, RoomDraft, Rules};
use tapiti_gen::room::Terrain;
use tapiti_gen::{Floor, Role};

fn main() -> anyhow::Result<()> {
    let floor = chapel()?;
    println!("{}", floor.tiles()?);
    std::fs::write("own-floor.svg", floor.svg().title("The drowned chapel").to_string())?;
    Ok(())
}

fn chapel() -> Result<Floor, tapiti_gen::build::BuildError> {
    let mut floor = Floor::builder(Rules::tiles(35, 20));
    floor.item("iron key", ItemKind::SmallKey);

    // Positions are tiles. Give only what is open: the walls follow.
    let porch = RoomDraft::new(Area::rect([1, 5], [5, 5])).name("porch").role(Role::Start);
    let apse = [[7, 3], [20, 3], [24, 6], [24, 9], [20, 12], [7, 12]];
    let pillars = [10, 13, 16, 19].into_iter().flat_map(|x| [[x, 5], [x, 9]]);
    let nave = RoomDraft::new(Area::polygon(apse))
        .name("nave")
        .terrain(Terrain::PILLAR, Area::tiles(pillars))
        .marker("altar", [21, 7]);
    let crypt = RoomDraft::new(Area::rect([10, 15], [10, 4]))
        .name("crypt")
        .terrain(Terrain::SHALLOW_WATER, Area::rect([10, 15], [3, 4]))
        .item("iron key");
    let vault = RoomDraft::new(Area::rect([28, 4], [6, 7])).name("vault").role(Role::Stairs);
    let [porch, nave, crypt, vault] = [porch, nave, crypt, vault].map(|room| floor.room(room));

    // A door in a shared wall, a drop into the crypt, the way back up, and the lock.
    let (drop, lock) = (Gate::OPEN.one_way(), Gate::OPEN.spends("iron key"));
    floor.link(LinkDraft::door(porch, nave, [6, 7]));
    floor.link(LinkDraft::corridor(nave, crypt, [[17, 12], [17, 14]]).gate(drop));
    floor.link(
        LinkDraft::corridor(crypt, porch, [[9, 17], [3, 17], [3, 10]]).gate(Gate::OPEN.shortcut()),
    );
    floor.link(LinkDraft::corridor(nave, vault, [[24, 7], [27, 7]]).gate(lock));

    // This checks every wall, and proves that the player can never get stuck.
    floor.build()
}
