//! Form, V2, V3 and V4.

use serde_json::json;
use tapiti_gen::geom::Direction;
use tapiti_gen::{Corridor, Floor, IVec2, Params, Part, Rule};

use crate::edit::*;

fn is_straight(corridor: &Corridor) -> bool {
    corridor.path().len() == 2
}

/// A plain floor and a straight corridor of it, with its two rooms, its heading and its length.
fn straight() -> (Floor, usize, [usize; 2], Direction, u32) {
    let (floor, index) = with_corridor(&plain(), is_straight);
    let found = &floor.corridors()[index];
    let rooms = found.ends().map(|end| end.room().unwrap().index());
    let (heading, length) = found.route().unwrap().segments().next().unwrap();
    (floor, index, rooms, heading, length)
}

#[test]
fn a_part_leaves_the_scaffold() {
    let (floor, index, ..) = straight();
    let far = IVec2::new(floor.bounds().max().x, 0);
    let found = after(&floor, |json| move_room(json, &floor, 1, far));
    expect(&found, Rule::Form, &[room(1)], None, "leaves the map");
    let found = after(&floor, |json| copy_corridor(json, &floor, index, far));
    expect(&found, Rule::Form, &[corridor(floor.corridors().len())], None, "leaves the map");
}

#[test]
fn a_wall_is_off_the_snap_grid() {
    let floor = any(&Params::roguelike(80, 50));
    let found = after(&floor, |json| move_room(json, &floor, 1, IVec2::X));
    expect(&found, Rule::Form, &[room(1)], None, "off the snap grid of 16");
    let found = after(&floor, |json| copy_corridor(json, &floor, 0, IVec2::Y));
    expect(&found, Rule::Form, &[corridor(floor.corridors().len())], None, "off the snap grid");
}

#[test]
fn a_room_is_not_its_shape() {
    let floor = any(&plain());
    let mut json = json!(floor);
    json["rooms"][1]["shape"] = json!("star");
    let refusal = serde_json::from_value::<Floor>(json).unwrap_err().to_string();
    assert_eq!(refusal, "the geometry of room 1 is not that of a star");
    let corner = floor.rooms()[1].outline().corners()[0] + 1;
    let found = after(&floor, |json| json["rooms"][1]["outline"][0] = json!(corner));
    expect(&found, Rule::Form, &[room(1)], None, "not that of its rect");
}

#[test]
fn rooms_are_a_pixel_too_close() {
    let (floor, _, [a, b], heading, length) = straight();
    let least = 2 * floor.params().unwrap().scaffold.gap;
    let at = |apart: u32| {
        after(&floor, |json| move_room(json, &floor, a, heading.step() * (length - apart) as i32))
    };
    let parts = [room(a.min(b)), room(a.max(b))];
    expect(&at(least - 1), Rule::Clearance, &parts, least - 1, &format!("must be {least}"));
    assert!(at(least).iter().all(|it| it.parts() != parts));
}

#[test]
fn linked_rooms_are_too_close() {
    let (floor, _, rooms, _, length) = straight();
    let found = asking(&floor, "corridors.min_room_distance", length + 1);
    expect(&found, Rule::Clearance, &rooms.map(room), length, "apart");
}

#[test]
fn a_corridor_passes_a_room() {
    let (floor, index, rooms, ..) = straight();
    let other = (0..).find(|it| !rooms.contains(it)).unwrap();
    let corner = floor.rooms()[other].outline().bounds().min();
    let gauge = floor.gauge();
    let at = |apart: u32| {
        let start = corner - IVec2::Y * (gauge.width() / 2 + apart) as i32;
        after(&floor, |json| reroute(json, &floor, index, &[start, start + IVec2::X * 60]))
    };
    let (parts, least) = ([corridor(index), room(other)], gauge.clearance());
    expect(&at(least - 1), Rule::Clearance, &parts, least - 1, "apart");
    assert!(at(least).iter().all(|it| it.parts() != parts));
}

#[test]
fn a_corridor_runs_on_into_its_own_room() {
    let (floor, index, [from, _], heading, _) = straight();
    let path = floor.corridors()[index].path();
    let found =
        after(&floor, |json| reroute(json, &floor, index, &[path[0] - heading.step(), path[1]]));
    let apart = floor.gauge().clearance() - 1;
    expect(&found, Rule::Clearance, &[corridor(index), room(from)], apart, "apart");
    expect(&found, Rule::Doors, &[room(from), corridor(index)], None, "not squarely in a wall");
}

#[test]
fn corridors_and_their_doors_are_a_pixel_too_close() {
    let (floor, index, rooms, heading, _) = straight();
    let (gauge, pair) = (floor.gauge(), [corridor(index), corridor(floor.corridors().len())]);
    let at = |apart: u32| {
        let aside = heading.turned(2).step() * (gauge.width() + apart) as i32;
        after(&floor, |json| copy_corridor(json, &floor, index, aside))
    };
    let apart = gauge.clearance() - 1;
    expect(&at(apart), Rule::Clearance, &pair, apart, "apart");
    for end in rooms {
        expect(&at(apart), Rule::Doors, &[room(end), pair[0], pair[1]], apart, "the doors of");
    }
    assert!(at(apart + 1).iter().all(|it| !it.parts().ends_with(&pair)));
}

#[test]
fn arms_of_a_junction_are_close_beyond_its_square() {
    let at_junction = |it: &Corridor| it.ends().iter().any(|end| end.room().is_none());
    let (floor, index) = with_corridor(&rich(), at_junction);
    let found = after(&floor, |json| copy_corridor(json, &floor, index, IVec2::ZERO));
    let pair = [corridor(index), corridor(floor.corridors().len())];
    expect(&found, Rule::Clearance, &pair, 0, "apart");
}

#[test]
fn a_corridor_doubles_back() {
    let floor = any(&plain());
    let across = (floor.gauge().width() + floor.gauge().clearance() - 1) as i32;
    let u = [[100, 100], [200, 100], [200, 100 + across], [100, 100 + across]];
    let found = after(&floor, |json| reroute(json, &floor, 0, &u.map(IVec2::from)));
    expect(&found, Rule::Clearance, &[corridor(0)], None, "doubles back");
}

#[test]
fn a_door_is_slanted_or_a_pixel_too_near_a_corner() {
    let (floor, index, [from, _], heading, _) = straight();
    let (outline, gauge) = (floor.rooms()[from].outline(), floor.gauge());
    let door = floor.corridors()[index].route().unwrap().ends()[0];
    let corner = outline.corners()[door.wall(outline, 0).unwrap()];
    let leaving = |inset: u32, heading: Direction| {
        let start = corner + door.direction().turned(2).step() * inset as i32;
        after(&floor, |json| reroute(json, &floor, index, &[start, start + heading.step() * 60]))
    };
    let parts: [Part; 2] = [room(from), corridor(index)];
    let inset = gauge.width() / 2 + gauge.clearance();
    expect(&leaving(inset - 1, heading), Rule::Doors, &parts, None, "from its corners");
    expect(&leaving(inset, heading.turned(1)), Rule::Doors, &parts, None, "not squarely");
    assert!(leaving(inset, heading).iter().all(|it| it.parts() != parts));
}

#[test]
fn a_path_is_no_route() {
    let floor = any(&plain());
    for (path, words) in [
        (json!([[0, 0], [90, 1]]), "not horizontal, vertical or at 45°"),
        (json!([[0, 0], [90, 0], [40, 50]]), "neither 45° nor 90°"),
    ] {
        let found = after(&floor, |json| json["corridors"][0]["path"] = path);
        expect(&found, Rule::Corridors, &[corridor(0)], None, words);
    }
}

#[test]
fn an_outline_is_not_around_its_path() {
    let floor = any(&plain());
    let found = after(&floor, |json| {
        json["corridors"][0]["outline"] = json!(floor.corridors()[1].outline());
    });
    expect(&found, Rule::Corridors, &[corridor(0)], None, "not the strip around its path");
}

#[test]
fn a_diagonal_is_not_allowed() {
    let floor = any(&plain());
    let found = after(&floor, |json| reroute(json, &floor, 0, &[100, 130].map(IVec2::splat)));
    expect(&found, Rule::Corridors, &[corridor(0)], None, "runs diagonally");
    expect(&found, Rule::Corridors, &[corridor(0)], 42, "a segment of 42");
}

#[test]
fn a_corridor_is_a_pixel_too_short_or_too_long() {
    let (floor, index, _, _, length) = straight();
    for (field, limit, words) in [
        ("corridors.min_segment", length + 1, "has a segment"),
        ("corridors.exit", length + 1, "has a segment"),
        ("corridors.max_length", length - 1, "long"),
    ] {
        let parts = [corridor(index)];
        expect(&asking(&floor, field, limit), Rule::Corridors, &parts, length, words);
        assert!(asking(&floor, field, length).iter().all(|it| it.parts() != parts));
    }
}

#[test]
fn a_corridor_bends_too_often() {
    let (floor, index) = with_corridor(&plain(), |it| it.path().len() == 4);
    let found = asking(&floor, "corridors.max_bends", 1);
    expect(&found, Rule::Corridors, &[corridor(index)], 2, "2 bends, but may have 1");
}

#[test]
fn nonsense_is_cut_short() {
    let floor = any(&plain());
    let found = after(&floor, |json| json["rooms"] = json!(vec![&json["rooms"][0]; 500]));
    assert_eq!(found.len(), 100);
}
