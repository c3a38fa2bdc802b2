use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tunl_cave::{Archetype, Edition, HEIGHT, Object, ObjectKind, Shape, Viewport};

use crate::{caves, daily, weaving_caves};

const SCREENS: [[f32; 2]; 6] =
    [[667., 375.], [844., 390.], [390., 844.], [1024., 768.], [1920., 1080.], [5120., 1440.]];

#[test]
fn six_screens_see_one_cave() {
    let caves = [Edition::One, Edition::Two].map(|it| daily("2026-09-15").with_edition(it));
    for (cave, start) in caves.iter().flat_map(|it| [(it, 0.0), (it, 50_000.0), (it, 9e7)]) {
        let stretch = start..start + 12_000.0;
        for screen in SCREENS {
            // As a game would: meet each object when it first scrolls into view.
            let mut met = Vec::<Object>::new();
            for frame in 0..130 {
                let view = Viewport::new(screen, start + f64::from(frame) * 97.0);
                assert!(view.visible().end - view.visible().start <= Viewport::MAX_WIDTH);
                for object in cave.objects(view.object_range()) {
                    if stretch.contains(&object.position().x) && !met.contains(&object) {
                        met.push(object);
                    }
                }
            }
            assert!(cave.objects(stretch.clone()).eq(met), "{screen:?} from {start}");
        }
    }
}

#[test]
fn a_view_is_centred_and_the_margins_fill_the_rest() {
    let area = |[from, to]: [tunl_cave::Vec2; 2]| (to - from).element_product();
    for screen in SCREENS {
        let view = Viewport::new(screen, 3000.0);
        let [from, to] = view.screen_area();
        assert!((from + to).abs_diff_eq(screen.into(), 0.01) && from.min_element() == 0.0);
        assert!(((to.y - from.y) / view.scale() - HEIGHT as f32).abs() < 0.01);
        let total = area([from, to]) + view.margins().map(area).iter().sum::<f32>();
        assert!((total / (screen[0] * screen[1]) - 1.0).abs() < 1e-5);
        assert_eq!(view.columns().len() as f32, (to.x - from.x - 0.001).ceil() + 1.0);
    }
}

#[test]
fn columns_run_from_edge_to_edge() {
    for (width, height) in (300..1800_u16).flat_map(|width| [(width, 600.0), (width, 720.0)]) {
        let view = Viewport::new([width.into(), height], 5000.0);
        let columns: Vec<f64> = view.columns().collect();
        assert_eq!(columns[0]..columns[columns.len() - 1], view.visible());
        let mut gaps = columns.windows(2).map(|pair| (pair[1] - pair[0]) as f32 * view.scale());
        assert!(gaps.all(|gap| (0.001..1.001).contains(&gap)), "{width} by {height}");
    }
}

#[test]
fn the_object_range_holds_all_that_shows() {
    let cave = crate::seeded(11);
    for ship_x in (0..3000).map(|frame| 6000.0 + f64::from(frame) * 13.0) {
        let view = Viewport::new(SCREENS[2], ship_x);
        let (left, right) = (view.visible().start, view.visible().end);
        let shows = |shape| match shape {
            Shape::Circle { center, radius } => {
                center.x + radius > left && center.x - radius < right
            }
            Shape::Triangle([a, b, _]) => b.x > left && a.x < right,
        };
        for object in cave.objects(left - 700.0..right + 700.0) {
            let is_seen = shows(object.shape(ship_x)) || object.shot(ship_x).is_some_and(shows);
            assert!(!is_seen || view.object_range().contains(&object.position().x));
        }
    }
}

#[test]
fn objects_come_in_order_with_distinct_ids_from_their_first_x() {
    for cave in caves(20).chain(weaving_caves(20)) {
        let objects: Vec<Object> = cave.objects(0.0..70_000.0).collect();
        assert!(objects.is_sorted_by_key(|object| object.position().x));
        assert_eq!(objects.iter().map(Object::id).collect::<BTreeSet<_>>().len(), objects.len());
        for (kind, first_x) in [
            (ObjectKind::Coin, 500.0),
            (ObjectKind::Stalactite, 1500.0),
            (ObjectKind::Mine, 1800.0),
            (ObjectKind::Cannon, 6000.0),
            (ObjectKind::Boulder, 9000.0),
        ] {
            let first = objects.iter().find(|object| object.kind() == kind).unwrap();
            assert!(first.position().x >= first_x, "{cave}: {first:?}");
        }
    }
}

#[test]
fn a_range_holds_an_object_at_its_start_but_not_at_its_end() {
    for cave in [crate::seeded(2)].into_iter().chain(weaving_caves(4)) {
        for object in cave.objects(0.0..60_000.0).chain(cave.objects(9.99e7..9.991e7)) {
            let x = object.position().x;
            assert!(cave.objects(x..x.next_up()).eq([object]));
            assert!(cave.objects(x - 1.0..x).all(|other| other != object));
        }
    }
}

#[test]
fn each_archetype_trades_one_kind_for_another() {
    let mut counts = BTreeMap::<(Archetype, ObjectKind), u32>::new();
    for archetype in BTreeSet::from_iter(caves(40).map(|cave| cave.archetype())) {
        for cave in caves(400).filter(|cave| cave.archetype() == archetype).take(30) {
            for object in cave.objects(0.0..30_000.0) {
                *counts.entry((archetype, object.kind())).or_default() += 1;
            }
        }
    }
    let ratio = |archetype, kind| {
        f64::from(counts[&(archetype, kind)]) / f64::from(counts[&(Archetype::Classic, kind)])
    };
    assert!(ratio(Archetype::ChicaneDay, ObjectKind::Stalactite) > 1.15);
    assert!(ratio(Archetype::ChicaneDay, ObjectKind::Mine) < 0.85);
    assert!(ratio(Archetype::MineGauntlet, ObjectKind::Mine) > 1.15);
    assert!(ratio(Archetype::MineGauntlet, ObjectKind::Stalactite) < 0.9);
    assert!(ratio(Archetype::CoinRush, ObjectKind::Coin) > 1.3);
    assert!(ratio(Archetype::CoinRush, ObjectKind::Mine) > 1.05);
}

#[test]
fn each_archetype_of_edition_two_has_much_more_of_its_namesake() {
    let share = |archetype, range: Range<f64>, is_namesake: fn(&Object) -> bool| {
        let caves: Vec<_> = weaving_caves(200).filter(|it| it.archetype() == archetype).collect();
        let objects: Vec<_> = caves.iter().flat_map(|cave| cave.objects(range.clone())).collect();
        objects.iter().filter(|object| is_namesake(object)).count() as f64 / objects.len() as f64
    };
    for range in [0.0..9000.0, 20_000.0..30_000.0, 100_000.0..110_000.0] {
        let check = |archetype, is_namesake| {
            let [own, classic] =
                [archetype, Archetype::Classic].map(|it| share(it, range.clone(), is_namesake));
            println!("{archetype} in {range:?}: {:.2}", own / classic);
            assert!(own >= 1.4 * classic, "{archetype} in {range:?}: {own} against {classic}");
        };
        // These ids are those of chicanes' floor spikes.
        check(Archetype::ChicaneDay, |object| object.id().get() % 8 == 2);
        check(Archetype::MineGauntlet, |object| object.kind() == ObjectKind::Mine);
        check(Archetype::CoinRush, |object| object.kind() == ObjectKind::Coin);
    }
}

#[test]
fn a_fixed_view_shows_every_screen_the_same() {
    for screen in SCREENS {
        let view = Viewport::fixed(screen, 3000.0);
        assert_eq!(view.visible(), 2820.0..3776.0);
        assert!(view.screen_area()[1].cmple(tunl_cave::Vec2::from(screen) + 0.01).all());
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "it stands in for another engine")]
fn bobs_and_firings_tell_where_things_are() {
    let cave = daily("2026-09-15").with_edition(Edition::Two);
    let is_at = |shape, at: tunl_cave::DVec2| matches!(shape, Shape::Circle { center, .. } if center.distance(at) < 1e-6);
    for object in cave.objects(0.0..30_000.0) {
        let (at, ship_x) = (object.position(), object.position().x - 333.0);
        assert_eq!(object.bob().is_some(), object.kind() == ObjectKind::Mine);
        assert_eq!(object.firing().is_some(), object.kind() == ObjectKind::Cannon);
        if let Some(bob) = object.bob() {
            let y = at.y + bob.amplitude * ((ship_x - at.x) * bob.rate + bob.phase).sin();
            assert!(is_at(object.shape(ship_x), at.with_y(y)));
        }
        if let Some(firing) = object.firing() {
            let shot = at + firing.velocity * (ship_x - firing.fired_at);
            assert!(is_at(object.shot(ship_x).unwrap(), shot));
            assert!(is_at(object.shot(firing.aim.x).unwrap(), firing.aim));
            assert!(
                object.shot(firing.gone_at - 0.1).is_some()
                    && object.shot(firing.gone_at + 0.1).is_none()
            );
        }
    }
}

#[test]
fn a_point_inside_a_spike_overlaps_it() {
    let spike = Shape::Triangle([[-20.0, 0.0], [20.0, 0.0], [0.0, 100.0]].map(Into::into));
    assert!(spike.overlaps([0.0, 20.0], 0.0) && spike.overlaps([0.0, 104.0], 5.0));
    assert!(!spike.overlaps([15.0, 60.0], 0.0) && !spike.overlaps([f64::NAN, 20.0], 5.0));
}
