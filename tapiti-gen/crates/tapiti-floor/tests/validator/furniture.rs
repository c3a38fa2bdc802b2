//! V6.

use serde_json::{Value, json};
use tapiti_gen::geom::Direction;
use tapiti_gen::{Floor, IVec2, Part, Rule, Violation};

use crate::edit::*;

fn furnished(floor: &Floor, index: usize, stones: &[(IVec2, u32)]) -> Vec<Violation> {
    let stone = |&(center, radius)| json!({ "kind": "stone", "center": center, "radius": radius });
    let stones: Value = stones.iter().map(stone).collect();
    after(floor, |json| json["rooms"][index]["furniture"] = stones)
}

#[test]
fn a_stone_sticks_out() {
    let floor = any(&plain());
    let at = floor.rooms()[1].outline().bounds().min() + 5;
    expect(&furnished(&floor, 1, &[(at, 6)]), Rule::Furniture, &[room(1)], None, "sticks out");
    assert_eq!(furnished(&floor, 1, &[(at, 5)]), []);
}

#[test]
fn a_stone_is_in_a_doorway() {
    let floor = any(&plain());
    let door = &floor.doorways()[0];
    let at = door.position() - door.normal().step() * (floor.gauge().exit() + 3) as i32;
    let (index, parts) =
        (door.room().index(), [Part::Room(door.room()), Part::Corridor(door.corridor())]);
    expect(&furnished(&floor, index, &[(at, 4)]), Rule::Furniture, &parts, None, "in the doorway");
    assert!(furnished(&floor, index, &[(at, 3)]).iter().all(|it| it.parts() != parts));
}

#[test]
fn a_boulder_plugs_a_door_just_past_a_short_exit() {
    let mut params = plain();
    params.corridors.exit = 8;
    let floor = any(&params);
    let door = &floor.doorways()[0];
    let (index, at) = (door.room().index(), door.position() - door.normal().step() * 32);
    let found = furnished(&floor, index, &[(at, 24)]);
    expect(&found, Rule::Furniture, &[room(index)], None, "cuts off a door");
}

#[test]
fn stones_are_crowded() {
    let (floor, index) = search(&plain(), |floor| {
        floor.rooms().iter().position(|it| it.outline().bounds().size().min_element() > 150)
    });
    let (at, least) = (floor.rooms()[index].center(), floor.gauge().clearance());
    let pair =
        |apart| furnished(&floor, index, &[(at, 4), (at + IVec2::X * (9 + apart) as i32, 5)]);
    expect(&pair(least - 1), Rule::Furniture, &[room(index)], least - 1, "apart");
    assert_eq!(pair(least), []);
}

#[test]
fn a_boulder_parts_the_doors() {
    // A long room with doors at its two ends only.
    let (floor, index) = search(&plain(), |floor| {
        let doorways = floor.doorways();
        (0..floor.rooms().len()).find(|&index| {
            let size = floor.rooms()[index].outline().bounds().size();
            let doors = doorways.iter().filter(|it| it.room().index() == index);
            let mut normals: Vec<_> = doors.map(|it| it.normal()).collect();
            normals.sort();
            size.x > size.y + 80 && size.y % 2 == 0 && normals == [Direction::East, Direction::West]
        })
    });
    let bounds = floor.rooms()[index].outline().bounds();
    let leaving = |gap| furnished(&floor, index, &[(bounds.center(), bounds.size().y / 2 - gap)]);
    let least = floor.gauge().clearance();
    expect(&leaving(least - 1), Rule::Furniture, &[room(index)], None, "cuts off a door");
    assert_eq!(leaving(least), []);
}
