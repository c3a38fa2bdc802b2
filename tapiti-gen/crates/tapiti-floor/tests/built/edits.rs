//! A floor gives back its builder.

use tapiti_gen::build::{Area, FloorBuilder, Gate, ItemKind, LinkDraft};
use tapiti_gen::link::PortalId;
use tapiti_gen::look::LookKind;
use tapiti_gen::room::Terrain;
use tapiti_gen::{CorridorId, Floor, IVec2, Params, Recipe, RoomId};

use crate::samples::{both, keep, named};
use crate::stocked;

#[test]
fn an_untouched_builder_gives_the_same_floor() {
    for floor in both().into_iter().chain(LookKind::ALL.iter().copied().map(stocked)) {
        let again = floor.to_builder().build().unwrap();
        assert_eq!(*again, *floor);
        assert_eq!(*again.recipe(), Recipe::Built);
    }
}

#[test]
fn a_grid_floor_keeps_its_scene_and_can_be_stored_with_labels() {
    let mut params = Params::default();
    (params.progression.keys, params.progression.switches) = (2, 1);
    let floor = tapiti_gen::generate(&params, 17).unwrap();
    let mut edited = floor.to_builder();
    assert_eq!(edited.clone().build().unwrap().scene(), floor.scene());

    edited.edit_room(floor.start(), |room| room.name("porch"));
    let edited = edited.build().unwrap();
    let loaded: Floor = serde_json::from_str(&serde_json::to_string(&edited).unwrap()).unwrap();
    assert_eq!((loaded.room_named("porch"), loaded), (Some(floor.start()), edited));
}

#[test]
fn rooms_and_links_can_be_changed_and_added_beyond_the_old_map() {
    let floor = keep().build().unwrap();
    let exit = floor.stairs();
    let mut edited = floor.to_builder();
    let vault = edited.size([44, 22]).room(named("vault", [39, 16], [3, 3]));
    edited.link(LinkDraft::door(exit, vault, [38, 17]).gate(Gate::OPEN.secret()));
    edited.edit_room(exit, |room| room.terrain(Terrain::PILLAR, Area::tiles([[34, 16]])));
    edited.edit_link(PortalId(0), |portal| portal.tags(["well"]));
    edited.edit_link(CorridorId(0), |door| door.tags(["oak"]));

    let edited = edited.build().unwrap();
    let tiles = edited.tiles().unwrap();
    assert!(tiles.get([38, 17]).is_secret());
    assert_eq!(tiles.get([34, 16]).terrain(), Some(&Terrain::PILLAR));
    assert_eq!(tiles.get(IVec2::new(40, 17)).region(), Some(vault.into()));
    let link_with = |tag| edited.ways().iter().find(|it| it.tags() == [tag]).unwrap().link();
    assert_eq!([link_with("well"), link_with("oak")], [PortalId(0).into(), CorridorId(0).into()]);
}

#[test]
fn a_touch_that_breaks_the_floor_is_refused() {
    let refusal = |touch: &dyn Fn(&mut FloorBuilder)| {
        let mut edited = stocked(LookKind::Screens).to_builder();
        touch(&mut edited);
        edited.build().unwrap_err().to_string()
    };
    let urn = stocked(LookKind::Screens).things()[0].clone();
    let sealed = refusal(&|floor| {
        floor.item("seal", ItemKind::Key);
        floor.edit_link(CorridorId(0), |door| door.gate(Gate::OPEN.requires("seal")));
    });
    assert!(sealed.contains("progression"), "{sealed}");
    let buried = refusal(&|floor| {
        floor.edit_room(urn.room, |room| room.terrain(Terrain::PILLAR, Area::tiles([urn.tile])));
    });
    assert!(buried.contains("is not on free floor"), "{buried}");
    assert!(refusal(&|it| _ = it.edit_room(RoomId(99), |room| room)).contains("no room 99"));
    assert!(refusal(&|it| _ = it.edit_link(PortalId(9), |link| link)).contains("no portal 9"));
    assert!(refusal(&|it| _ = it.size([0, 9])).contains("each side must be"));
}
