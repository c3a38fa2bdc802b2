//! Terrain that an item crosses must let through just those whom the level does.

use tapiti_gen::build::{Area, FloorBuilder, Gate, ItemKind, LinkDraft, Need, RoomDraft, Rules};
use tapiti_gen::room::Terrain;
use tapiti_gen::{Floor, IVec2, Role, RoomId};

use crate::samples::named;

fn chasm() -> Terrain {
    Terrain::CHASM.crossed_by("rope")
}

/// A hall whose east side lies beyond a chasm, and a corridor two tiles wide from there.
fn gorge(hall: fn(RoomDraft) -> RoomDraft, link: fn(LinkDraft) -> LinkDraft) -> FloorBuilder {
    let mut floor = Floor::builder(Rules::tiles(20, 7));
    let split = named("hall", [1, 1], [9, 5]).terrain(chasm(), Area::rect([3, 1], [2, 5]));
    floor.room(hall(split.role(Role::Start).center([1, 3]).item("rope")));
    floor.room(named("exit", [14, 1], [5, 5]).role(Role::Stairs));
    let tiles = (10..14).flat_map(|x| [[x, 2], [x, 3]]);
    floor.link(link(LinkDraft::tiles(RoomId(0), RoomId(1), tiles)));
    floor
}

fn crossing(link: LinkDraft) -> LinkDraft {
    link.crossing(chasm(), Area::rect([11, 2], [2, 2]))
}

#[test]
fn what_lies_beyond_terrain_is_built_if_it_asks_for_the_item() {
    let with_gem = |hall: RoomDraft| hall.pickup("gem", Some(IVec2::new(8, 5)), "rope");
    for link in [crossing, |link: LinkDraft| link.gate(Gate::OPEN.requires("rope"))] {
        let tiles = gorge(with_gem, link).build().unwrap().tiles().unwrap();
        let [rope, gem] = [0, 1].map(|nth| tiles.items()[nth].tile);
        assert!(rope.x < 3 && gem == IVec2::new(8, 5));
        assert!(tiles.free_tiles(RoomId(0), 0).iter().all(|tile| tile.x < 3));
    }
}

#[test]
fn terrain_that_disagrees_with_the_level_is_refused() {
    let mut spent = gorge(|it| it, crossing);
    spent.item("rope", ItemKind::SmallKey);
    let floors = [
        gorge(|it| it, |it| it),
        gorge(|it| it, |it| it.gate(Gate::OPEN.requires("rope").back_requires(Need::ALWAYS))),
        gorge(|it| it.pickup("gem", Some(IVec2::new(8, 5)), Need::ALWAYS), crossing),
        gorge(
            |it| it.item("a").pickup("gem", Some(IVec2::new(8, 5)), Need::any(["rope", "a"])),
            crossing,
        ),
        gorge(|it| it, |it| it.crossing(chasm(), Area::tiles([[11, 2], [12, 3]]))),
        gorge(|it| it, |it| it.crossing(chasm(), Area::rect([11, 2], [9, 2]))),
        gorge(|it| it, |it| crossing(it).gate(Gate::OPEN.requires("rope").one_way())),
        gorge(|it| it.terrain(Terrain::PILLAR, Area::tiles([[8, 5], [9, 4]])), crossing),
        gorge(|it| it.pockets([[8, 5]]), crossing),
        spent,
    ];
    let errors = floors.map(|floor| floor.build().unwrap_err().violations()[0].to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_pocket_that_is_declared_is_floor_that_holds_nothing() {
    let hall = |it: RoomDraft| {
        it.terrain(Terrain::PILLAR, Area::tiles([[1, 2], [2, 1]])).pockets([[1, 1]])
    };
    let floor = gorge(hall, crossing).build().unwrap();
    let scene = floor.scene().unwrap();
    assert_eq!(
        (&scene.rooms[0].pockets[..], scene.rooms[0].runs[0]),
        (&[IVec2::ONE][..], [1, 1, 1])
    );
    assert_eq!(floor.scene_of(8).unwrap().rooms[0].pockets.len(), 4);
    assert_eq!(
        serde_json::from_str::<Floor>(&serde_json::to_string(&floor).unwrap()).unwrap().scene(),
        Ok(scene)
    );
}
