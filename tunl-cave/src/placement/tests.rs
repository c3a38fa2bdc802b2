use alloc::vec::Vec;

use glam::dvec2;

use super::lane::SLACK;
use super::rules::is_apex_mine;
use super::sites::Series;
use crate::corridor::half_gap;
use crate::object::{BODY_REACH, SHOT_MEETING};
use crate::testing::caves;
use crate::{Cave, Object, ObjectKind, SHIP_RADIUS, Shape, Stream};

fn near_and_far(cave: &Cave) -> impl Iterator<Item = Object> {
    cave.objects(0.0..110_000.0).chain(cave.objects(90_000_000.0..90_010_000.0))
}

/// Moves the ship along both edges of the lane past every hazard, without gold and with the most.
fn assert_free_lane(cave: &Cave) {
    for placed in near_and_far(cave).filter(|object| object.coin_kind().is_none()) {
        let x = placed.position.x;
        let shot_passes = placed.shot(x - SHOT_MEETING).map(|_| x - SHOT_MEETING);
        for passing in [Some(x), shot_passes].into_iter().flatten() {
            for ship_x in (-9..=9).map(|step| passing + 3.0 * f64::from(step)) {
                let lane = cave.lane(ship_x);
                let reach = [dvec2(ship_x, lane - SLACK), dvec2(ship_x, lane + SLACK)];
                let widened = shot_passes.map(|_| placed.following_wall(0.44));
                for object in [Some(placed), widened].into_iter().flatten() {
                    let mut shapes = object.shot(ship_x).into_iter().chain([object.shape(ship_x)]);
                    let is_hit = shapes.any(|shape| shape.is_hit(reach, SHIP_RADIUS));
                    assert!(!is_hit, "{cave}: {object:?} blocks the lane at {ship_x}");
                }
            }
        }
    }
}

#[test]
fn hazards_leave_the_lane_free() {
    caves(40).for_each(|cave| assert_free_lane(&cave));
}

#[test]
#[ignore = "a sweep: cargo test --release -p tunl-cave -- --ignored"]
fn hazards_leave_the_lane_free_for_ten_years() {
    caves(3652).chain((0..500).map(Cave::from_seed)).for_each(|cave| assert_free_lane(&cave));
}

#[test]
fn a_stream_moves_no_earlier_kind() {
    type Pick = fn(&mut Cave) -> &mut Stream;
    let streams: [(ObjectKind, Pick); 4] = [
        (ObjectKind::Stalactite, |cave| &mut cave.streams.stalactite),
        (ObjectKind::Mine, |cave| &mut cave.streams.mine),
        (ObjectKind::Cannon, |cave| &mut cave.streams.cannon),
        (ObjectKind::Coin, |cave| &mut cave.streams.coin),
    ];
    for cave in caves(8) {
        for (kind, stream) in streams {
            let mut changed = cave.clone();
            *stream(&mut changed) = Stream::new(1);
            let earlier = |object: &Object| object.kind() < kind;
            let own = |object: &Object| object.kind() == kind;
            assert!(near_and_far(&cave).filter(earlier).eq(near_and_far(&changed).filter(earlier)));
            assert!(near_and_far(&cave).filter(own).ne(near_and_far(&changed).filter(own)));
        }
    }
}

#[test]
fn boulders_leave_a_passage_above_and_below() {
    let mut count = 0;
    for cave in caves(300) {
        let sites = Series::Boulder.sites(&cave, 0.0..150_000.0);
        for boulder in sites.filter_map(|site| super::rules::place(&cave, site)) {
            let Shape::Circle { center, radius } = boulder.envelope() else { panic!() };
            assert!(center.x >= 9000.0 && radius <= 0.26 * half_gap(center.x));
            assert!(radius < BODY_REACH);
            assert!(cave.bounds(center.x).holds(center.y, radius + 2.6 * SHIP_RADIUS), "{cave}");
            count += 1;
        }
    }
    assert!(count > 300 * 10, "{count}");
}

#[test]
fn apex_mines_start_at_54000() {
    let (mut at_apex, mut drawn_in) = (0, 0);
    for cave in caves(300) {
        for site in Series::Mine.sites(&cave, 0.0..70_000.0) {
            let section = cave.corridor.section(site.x);
            let is_drawn_in = is_apex_mine(&cave, site, &section);
            assert!(!is_drawn_in || site.x >= 54_000.0);
            at_apex += u32::from(site.x >= 54_000.0 && section.swing.abs() > 0.85);
            drawn_in += u32::from(is_drawn_in);
        }
    }
    assert!((f64::from(drawn_in) / f64::from(at_apex) - 0.6).abs() < 0.03);
}

#[test]
fn no_round_body_overlaps_another_object() {
    for cave in caves(20) {
        let objects: Vec<Object> = near_and_far(&cave).collect();
        for (index, object) in objects.iter().enumerate() {
            let neighbours = &objects[index.saturating_sub(6)..objects.len().min(index + 7)];
            for ship_x in [0.0, 260.0, 520.0, 780.0] {
                let Shape::Circle { center, radius } = object.shape(ship_x) else { continue };
                for other in neighbours.iter().filter(|other| other.id != object.id) {
                    let overlaps = other.shape(ship_x).is_hit([center; 2], radius);
                    assert!(!overlaps, "{cave}: {object:?} and {other:?}");
                }
            }
        }
    }
}

#[test]
fn one_coin_is_within_reach_at_a_time() {
    for cave in caves(40) {
        let xs: Vec<f64> = Series::Coin.sites(&cave, 0.0..100_000.0).map(|site| site.x).collect();
        assert!(xs.windows(2).all(|pair| pair[1] - pair[0] > 96.0));
    }
}
