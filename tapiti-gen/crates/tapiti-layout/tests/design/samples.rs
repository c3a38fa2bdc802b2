//! Flows and rooms to test on, and a check of a floor against them from its scene alone.

use std::collections::BTreeSet;

use tapiti_gen::blueprint::{Blueprint, LinkBy};
use tapiti_gen::design::{Design, Flow, RoomSet, Template};
use tapiti_gen::scene::{Scene, SceneRoom};
use tapiti_gen::{Floor, IVec2};

/// A rectangle with so much floor, and a door site anywhere.
pub(crate) fn hall(width: usize, height: usize) -> Template {
    let (wall, row) = ("#".repeat(width + 2), format!("#{}#\n", ".".repeat(width)));
    Template::new(format!("hall {width}x{height}"), format!("{wall}\n{}{wall}", row.repeat(height)))
}

pub(crate) fn drawn(name: &str, rows: &[&str]) -> Template {
    Template::new(name, rows.join("\n"))
}

pub(crate) fn elbow() -> Template {
    let rows = ["########", "#..C...#", "#.o....#", "#...####", "#...#", "#...#", "#####"];
    drawn("elbow", &rows).marker('C', "chest")
}

/// A square with one door in the middle of each wall.
pub(crate) fn cell() -> Template {
    drawn("cell", &["##+##", "#...#", "+...+", "#...#", "##+##"])
}

pub(crate) fn free_rooms() -> RoomSet {
    RoomSet::new([hall(4, 4), hall(7, 4), elbow()]).unwrap()
}

pub(crate) fn fixed_rooms() -> RoomSet {
    let gallery = drawn("gallery", &["###+#####", "+.......#", "#.......+", "#####+###"]);
    let nook = drawn("nook", &["#+###", "#...#", "#...+", "#####"]);
    RoomSet::new([cell(), gallery, nook]).unwrap()
}

/// Places `0`, `1` and so on, of which the first is the start and the second the goal.
pub(crate) fn flow(edges: impl IntoIterator<Item = (u32, u32)>) -> Blueprint {
    let mut flow = Blueprint::new("0", "1");
    for (from, to) in edges {
        flow.door(&from.to_string(), &to.to_string());
    }
    flow
}

pub(crate) fn ring(count: u32) -> Blueprint {
    flow((0..count).map(|i| (i, (i + 1) % count)))
}

pub(crate) fn grid(width: u32, height: u32) -> Blueprint {
    let across = (0..width * height).filter(|i| i % width > 0).map(|i| (i - 1, i));
    flow(across.chain((width..width * height).map(|i| (i - width, i))))
}

/// Two loops that share a link, a third behind a bridge, and branches on them all.
pub(crate) fn keep() -> Blueprint {
    let loops = [(0, 2), (2, 3), (3, 4), (4, 0), (3, 5), (5, 6), (6, 4), (7, 8), (8, 9), (9, 7)];
    flow(loops.into_iter().chain([(6, 7), (9, 1), (2, 10), (10, 11), (10, 12), (5, 13), (0, 14)]))
}

/// The floor of a seed, once it is shown to have the design's rooms, links and map.
pub(crate) fn checked(design: &Design, seed: u64) -> Floor {
    let floor = design.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    let (scene, Flow::Blueprint(blueprint)) = (floor.scene().unwrap(), &design.flow) else {
        panic!()
    };
    assert_eq!(floor.validate(), []);
    assert!(scene.rooms.iter().map(|it| &it.name).eq(blueprint.places.iter().map(|it| &it.name)));
    for room in &scene.rooms {
        assert_drawn_as(&scene, room, &design.rooms);
    }
    for door in &blueprint.doors {
        let doorway = |room: &str, to: &str| {
            scene.doorways.iter().find(|it| it.room == room && it.to == to).map(|it| &it.tiles)
        };
        let ends = doorway(&door.from, &door.to).zip(doorway(&door.to, &door.from));
        let made = ends
            .map_or(LinkBy::Portal, |(a, b)| if a == b { LinkBy::Door } else { LinkBy::Corridor });
        let asked = door.link.or(design.links).unwrap_or(blueprint.links);
        assert!(
            made == asked || asked == LinkBy::Any && made != LinkBy::Portal,
            "{door:?} is a {made}"
        );
        assert!(ends.is_none_or(|(tiles, _)| tiles.len() as u32 == design.rooms.door_width()));
    }
    assert!(design.fit.is_none_or(|fit| fit.to_array() == [scene.width, scene.height]));
    assert!(design.start_at.is_none_or(|tile| tile.as_ivec2() == scene.start));
    floor
}

fn assert_drawn_as(scene: &Scene, room: &SceneRoom, set: &RoomSet) {
    let copy = room.template.as_ref().unwrap();
    let template = set.rooms().iter().find(|template| template.name == copy.name).unwrap();
    assert!((template.turn || copy.turns == 0) && (template.mirror || !copy.mirrored));

    let mut signs = Vec::new();
    for (y, row) in (0..).zip(template.map.lines()) {
        for (x, sign) in (0..).zip(row.chars()).filter(|&(_, sign)| sign != ' ') {
            let tile = IVec2::new(if copy.mirrored { -x } else { x }, y);
            signs.push(((0..copy.turns).fold(tile, |it, _| IVec2::new(-it.y, it.x)), sign));
        }
    }
    let corner = signs.iter().map(|&(tile, _)| tile).reduce(IVec2::min).unwrap();
    let markers =
        BTreeSet::from_iter(scene.markers.iter().map(|it| (&it.name, it.tile.to_array())));
    for (tile, sign) in signs {
        let tile = tile - corner + copy.origin;
        let allowed = match sign {
            '#' if template.map.contains('+') => "# ",
            '#' | '+' => "# +",
            'o' => "o",
            _ => ".",
        };
        let found = scene.tiles[tile.y as usize].as_bytes()[tile.x as usize] as char;
        assert!(allowed.contains(found), "{sign:?} of {} is {found:?} at {tile}", room.name);
        assert!(template.legend.get(&sign).is_none_or(|it| {
            markers.iter().any(|&(name, at)| *it == name.as_str().into() && at == tile.to_array())
        }));
    }
}

/// How often each room of a set is on a floor.
pub(crate) fn uses(floor: &Floor, set: &RoomSet) -> Vec<usize> {
    let is = |template: &Template| {
        floor.rooms().iter().filter(|room| room.template().unwrap().name == template.name).count()
    };
    set.rooms().iter().map(is).collect()
}
