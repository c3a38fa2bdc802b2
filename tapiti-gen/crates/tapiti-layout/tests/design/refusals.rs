//! What cannot be laid out is named, with a way out.

use tapiti_gen::Error;
use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind, LinkBy};
use tapiti_gen::design::{Design, DesignErrorKind, RoomSet};

use crate::samples::{cell, checked, drawn, fixed_rooms, flow, free_rooms, hall, keep, ring};

fn edited(mut blueprint: Blueprint, edit: impl FnOnce(&mut Blueprint)) -> Blueprint {
    edit(&mut blueprint);
    blueprint
}

fn clique(count: u32) -> Blueprint {
    flow((0..count).flat_map(|b| (0..b).map(move |a| (a, b))))
}

#[test]
fn each_impossible_design_is_named() {
    let with = |blueprint, room| Design::new(blueprint).rooms(RoomSet::new([room]).unwrap());
    let plain = |blueprint| with(blueprint, hall(4, 4));
    let hoard = edited(ring(4), |it| {
        it.item("coin", ItemKind::Key, "2");
        it.item("gem", ItemKind::Key, "2");
    });
    let designs = [
        plain(edited(ring(4), |it| _ = it.door("2", "pit").gate(Gate::OPEN.one_way()))),
        plain(clique(5)),
        with(flow((1..6).map(|leaf| (0, leaf))), cell()),
        plain(edited(ring(4), |it| _ = it.place("2").room("arena"))),
        with(ring(4), cell().tag("arena")),
        with(ring(4), cell().weight(0.0)),
        with(ring(4), cell().most(3)),
        with(hoard, drawn("crossing", &["#+#", "+.+", "#+#"])),
        with(ring(7), cell()).links(LinkBy::Door),
        Design::new(ring(3)).rooms(fixed_rooms()).links(LinkBy::Door),
        plain(ring(4)).fit(5, 40),
        plain(keep()).fit(12, 12),
        with(ring(4), drawn("round", &["  #", " #.#", "#...#", " #.#", "  #"])).start_at(1, 1),
        plain(ring(4)).fit(0, 40),
        plain(ring(4)).fit(40, 40).start_at(39, 2),
        plain(ring(4)).longest_corridor(0),
    ];
    let messages = designs.map(|design| design.generate(0).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n\n"));
}

#[test]
fn the_suggested_portals_mend_a_graph_that_is_not_planar() {
    let mut blueprint = clique(6);
    let design = |blueprint: &Blueprint| Design::new(blueprint.clone()).rooms(free_rooms());
    let Err(Error::Design(error)) = design(&blueprint).generate(0) else { panic!() };
    // A planar graph of six vertices has at most twelve of these fifteen edges.
    assert_eq!((error.kind(), error.doors().len()), (DesignErrorKind::NotPlanar, 3));
    for door in &mut blueprint.doors {
        if error.doors().contains(&[door.from.clone(), door.to.clone()]) {
            door.link(LinkBy::Portal);
        }
    }
    checked(&design(&blueprint), 0);
}

#[test]
#[ignore = "uses the search's whole budget, which is slow without optimisation"]
fn a_search_that_gives_up_names_the_loop() {
    // Two squares of a chessboard have at most two neighbours in common.
    let blueprint = flow([(0, 2), (0, 3), (0, 4), (2, 1), (3, 1), (4, 1)]);
    let design = Design::new(blueprint).rooms(RoomSet::new([cell()]).unwrap()).links(LinkBy::Door);
    let Err(Error::Design(error)) = design.generate(0) else { panic!() };
    assert_eq!(error.kind(), DesignErrorKind::GaveUp);
    assert!(
        !error.places().is_empty() && error.to_string().contains("links back from door to any"),
        "{error}"
    );
}
