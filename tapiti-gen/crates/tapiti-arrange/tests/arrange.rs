//! Arrangements, held against the tiles that they open.

use std::collections::{BTreeMap, BTreeSet};

use tapiti_arrange::index::{PlaceIndex, StencilIndex};
use tapiti_arrange::{
    Candidate, IVec2, Link, LinkBy, Obstruction, Odds, Offer, Plan, Seed, Sign, Stencil, arrange,
};

fn hall() -> Stencil {
    let size = IVec2::new(7, 5);
    let is_floor = |tile: IVec2| tile.min(size - 1 - tile).min_element() > 0;
    Stencil::new(size, |it| if is_floor(it) { Sign::Floor } else { Sign::Wall }, 1, true, true)
}

fn plan<'a>(room: &'a Stencil, places: usize, links: &[[u16; 2]]) -> Plan<'a> {
    let mut plan = Plan::new(1);
    plan.stencils.push(Candidate::generated(room));
    plan.offers.resize(places, vec![Offer { stencil: StencilIndex(0), odds: Odds::default() }]);
    let link = |ends: &[u16; 2]| Link { ends: ends.map(PlaceIndex), kind: LinkBy::Any, width: 1 };
    plan.links.extend(links.iter().map(link));
    plan
}

#[test]
fn a_link_touches_its_own_two_rooms_and_nothing_else_touches() {
    let (room, links) = (hall(), [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 0], [4, 5]]);
    let plan = Plan { fit: Some(IVec2::new(30, 24)), ..plan(&room, 6, &links) };
    let ends = (6..).zip(links).flat_map(|(link, ends)| ends.map(|end| (end, link)));
    let expected = BTreeSet::from_iter(ends);
    for seed in 0..8 {
        let map = arrange(&plan, Seed::new(seed, 0)).unwrap();
        let rooms = map.rooms.iter().map(|room| room.floor.clone());
        let cuts = map.links.iter().flatten();
        let cuts = cuts.map(|cut| [cut.doors.concat(), cut.corridor.clone()].concat());
        let mut owners = BTreeMap::new();
        for (owner, tiles) in (0u16..).zip(rooms.chain(cuts)) {
            for tile in tiles {
                assert!(tile.min(map.size - 1 - tile).min_element() > 0);
                assert_eq!(*owners.entry(tile.to_array()).or_insert(owner), owner);
            }
        }
        let mut touching = BTreeSet::new();
        for (&[x, y], &owner) in &owners {
            // Two doors may meet across the corner of their room.
            let steps = (0..9).filter(|it| owner < 6 || it % 2 == 1);
            let around = steps.filter_map(|it| owners.get(&[x + it % 3 - 1, y + it / 3 - 1]));
            touching.extend(around.filter(|&&it| it > owner).map(|&it| (owner, it)));
        }
        assert_eq!(touching, expected, "seed {seed}");
    }
}

#[test]
fn five_places_that_all_meet_need_one_portal() {
    let links = Vec::from_iter((0..5).flat_map(|to| (0..to).map(move |from| [from, to])));
    let refusal = arrange(&plan(&hall(), 5, &links), Seed::new(0, 0));
    assert!(matches!(refusal, Err(Obstruction::NotPlanar { links }) if links.len() == 1));
}

#[test]
fn a_malformed_plan_is_refused_by_its_field() {
    let room = hall();
    let pair = || plan(&room, 2, &[[0, 1]]);
    for (plan, field) in [
        (plan(&room, 0, &[]), "offers"),
        (Plan { stencils: Default::default(), ..pair() }, "offers"),
        (plan(&room, 2, &[[0, 2]]), "links"),
        (plan(&room, 2, &[[1, 1]]), "links"),
        (plan(&room, 2, &[[0, 1], [1, 0]]), "links"),
        (Plan { door_width: 0, ..pair() }, "door_width"),
        (Plan { lattice: IVec2::X, ..pair() }, "lattice"),
        (Plan { fit: Some(IVec2::MAX), ..pair() }, "fit"),
        (Plan { start: Some((PlaceIndex(2), IVec2::ONE)), ..pair() }, "start"),
        (Plan { cells: Some(Default::default()), ..pair() }, "cells"),
    ] {
        let refusal = arrange(&plan, Seed::new(0, 0)).err();
        assert_eq!(refusal, Some(Obstruction::Malformed { field }));
    }
}
