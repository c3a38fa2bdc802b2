use tapiti_gen::geom::Door;
use tapiti_gen::{IVec2, Params, Region, RoomId, Size, Style, generate};

use crate::assortment;

#[test]
fn a_point_is_in_the_region_whose_outline_holds_it() {
    for floor in assortment(1) {
        let (lookup, size, mut stream) =
            (floor.lookup().unwrap(), floor.bounds().size(), floor.stream(0));
        let rooms =
            floor.rooms().iter().zip(0..).map(|(it, id)| (Region::Room(RoomId(id)), it.outline()));
        let corridors = floor.corridors().iter().zip(0..);
        let corridors = corridors.map(|(it, id)| (tapiti_gen::CorridorId(id).into(), it.outline()));
        let outlines: Vec<_> = rooms.chain(corridors).collect();
        for _ in 0..5000 {
            let point = IVec2::from([size.x, size.y].map(|length| stream.below(length) as i32));
            match lookup.region_at(point.as_vec2()) {
                Some(found) => assert!(
                    outlines
                        .iter()
                        .any(|&(region, it)| region == found && it.is_near_point(point, 1))
                ),
                None => assert!(outlines.iter().all(|(_, it)| !it.contains_disc(point, 1))),
            }
        }
        let is_open = |point: IVec2| lookup.region_at(point.as_vec2()).is_some();
        assert!(floor.junctions().iter().all(|junction| is_open(junction.position())));
        assert!(floor.doorways().iter().all(|doorway| is_open(doorway.position())));
    }
}

#[test]
fn depth_counts_the_rooms_from_the_start() {
    for floor in assortment(2) {
        let lookup = floor.lookup().unwrap();
        let ends = floor.main_path().iter().flat_map(|id| floor.corridors()[id.index()].ends());
        let hops = ends.filter_map(|end| end.room()).count() as u32 / 2;
        assert_eq!(
            [floor.start(), floor.stairs()].map(|room| lookup.depth(room)),
            [Some(0), Some(hops)]
        );
    }
}

#[test]
fn spawn_points_are_clear_of_everything() {
    const RADIUS: u32 = 10;
    let is_apart = |a: IVec2, b: IVec2, by: u32| a.distance_squared(b) as u32 >= by * by;
    for floor in assortment(2) {
        let (lookup, doorways) = (floor.lookup().unwrap(), floor.doorways());
        for (room, id) in floor.rooms().iter().zip((0..).map(RoomId)) {
            let points: Vec<_> = lookup.spawn_points(id, RADIUS, 0).take(12).collect();
            assert!(!points.is_empty() || room.outline().area() < 8000.0);
            for (i, &point) in points.iter().enumerate() {
                assert!(room.outline().contains_disc(point, RADIUS));
                assert!(is_apart(point, room.center(), floor.gauge().width() / 2 + RADIUS));
                assert!(points[..i].iter().all(|&other| is_apart(point, other, 2 * RADIUS)));
                assert!(room.furniture().iter().all(|it| is_apart(
                    point,
                    it.center(),
                    it.radius() + RADIUS
                )));
                for doorway in doorways.iter().filter(|it| it.room() == id) {
                    let inward =
                        Door::new(doorway.position(), doorway.normal().opposite()).unwrap();
                    assert!(!inward.exit_strip(floor.gauge()).is_near_point(point, RADIUS));
                }
            }
        }
    }
}

#[test]
fn spawn_points_follow_the_key_and_come_to_an_end() {
    let floor = generate(&Params::new(Size::Small, Style::Rich), 3).unwrap();
    let lookup = floor.lookup().unwrap();
    let points = |radius, key| lookup.spawn_points(floor.start(), radius, key).collect::<Vec<_>>();
    assert_eq!(points(12, 5), points(12, 5));
    assert_ne!(points(12, 5), points(12, 6));
    assert_eq!(points(0, 0).len(), 1024);
    assert_eq!(points(u32::MAX, u64::MAX), []);
}

#[test]
fn what_does_not_exist_is_none() {
    let floor = generate(&Params::default(), 0).unwrap();
    let lookup = floor.lookup().unwrap();
    for room in [floor.rooms().len() as u32, u32::MAX].map(RoomId) {
        assert_eq!((lookup.depth(room), lookup.spawn_points(room, 1, 0).next()), (None, None));
    }
    for far in [f32::NAN, f32::INFINITY, f32::MIN, -0.5, 1e9] {
        assert_eq!(lookup.region_at([far, 200.0]).or(lookup.region_at([200.0, far])), None);
    }
}
