use alloc::vec::Vec;

use glam::dvec2;

use super::Objects;
use super::boulders::Boulders;
use super::plan::Plan;
use super::rules::is_apex;
use super::sites::Series;
use crate::cave::Cave;
use crate::edition::Edition;
use crate::object::{BODY_REACH, Object, ObjectKind, SHOT_MEETING};
use crate::random::Stream;
use crate::shape::Shape;
use crate::testing::{caves, days, tuned_caves};
use crate::world::SHIP_RADIUS;

/// What [`Cave::lane`] promises.
const SLACK: f64 = 12.0;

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
                let widened = shot_passes.map(|_| placed.following_wall(cave.corridor(), 0.44));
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
    caves(20).chain(tuned_caves(64).skip(58)).for_each(|cave| assert_free_lane(&cave));
}

#[test]
#[ignore = "a sweep: cargo test --release -p tunl-cave -- --ignored"]
fn hazards_leave_the_lane_free_for_ten_years() {
    caves(3652).chain(tuned_caves(500)).for_each(|cave| assert_free_lane(&cave));
}

#[cfg(feature = "sim")]
#[test]
#[ignore = "a sweep: cargo test --release -p tunl-cave --features sim -- --ignored"]
fn every_tuning_can_be_flown() {
    for cave in tuned_caves(200) {
        let replay =
            crate::sim::solve(&cave, 100_000.0).unwrap_or_else(|why| panic!("{cave}: {why}"));
        assert!(replay.verify(&cave).unwrap().distance() >= 100_000.0);
    }
}

#[test]
fn a_stream_moves_no_earlier_kind() {
    type Pick = fn(&mut Plan) -> &mut Stream;
    let streams: [(ObjectKind, Pick); 4] = [
        (ObjectKind::Stalactite, |plan| &mut plan.streams.stalactite),
        (ObjectKind::Mine, |plan| &mut plan.streams.mine),
        (ObjectKind::Cannon, |plan| &mut plan.streams.cannon),
        (ObjectKind::Coin, |plan| &mut plan.streams.coin),
    ];
    for cave in caves(4) {
        for (kind, stream) in streams {
            let mut changed = cave.plan().clone();
            *stream(&mut changed) = Stream::new(1);
            let [before, after] =
                [cave.plan(), &changed].map(|it| Objects::new(it, 0.0..110_000.0));
            let earlier = |object: &Object| object.kind() < kind;
            let own = |object: &Object| object.kind() == kind;
            assert!(before.clone().filter(earlier).eq(after.clone().filter(earlier)));
            assert!(before.filter(own).ne(after.filter(own)));
        }
    }
}

#[test]
fn boulders_leave_a_passage_above_and_below() {
    let mut count = 0;
    for cave in caves(150).chain(tuned_caves(100)) {
        for boulder in Boulders::new(cave.plan(), 0.0..150_000.0) {
            let Shape::Circle { center, radius } = boulder.envelope() else { panic!() };
            assert!(center.x >= 9000.0 && radius <= 0.26 * cave.corridor().half_gap(center.x));
            assert!(radius < BODY_REACH);
            assert!(cave.bounds(center.x).holds(center.y, radius + 2.6 * SHIP_RADIUS), "{cave}");
            count += 1;
        }
    }
    assert!(count > 300 * 10, "{count}");
}

#[test]
fn boulders_of_edition_two_keep_their_size_and_number_at_any_depth() {
    for start in [12_000.0, 50_000.0, 100_000.0, 90_000_000.0] {
        let (mut count, mut size) = (0.0, 0.0);
        for cave in days(Edition::Two, 100) {
            for boulder in Boulders::new(cave.plan(), start..start + 10.0 * 3400.0) {
                let Shape::Circle { center, radius } = boulder.envelope() else { panic!() };
                count += 1.0;
                size += radius / cave.corridor().half_gap(center.x);
            }
        }
        assert!(count > 850.0 && size / count > 0.23, "from {start}: {count}, {}", size / count);
    }
}

#[test]
fn apex_mines_of_edition_two_reach_the_centre_from_54000() {
    for start in [54_000.0, 100_000.0] {
        let central_share = |edition| {
            let (mut at_apex, mut central) = (0, 0);
            for cave in days(edition, 60) {
                for mine in cave.objects(start..start + 20_000.0).filter(|it| it.bob().is_some()) {
                    let section = cave.corridor().section(mine.position.x);
                    if is_apex(mine.position.x, &section) {
                        let offset = (mine.position.y - section.center).abs();
                        at_apex += 1;
                        central += u32::from(offset <= 0.25 * section.half_gap);
                    }
                }
            }
            f64::from(central) / f64::from(at_apex)
        };
        let [one, two] = [Edition::One, Edition::Two].map(central_share);
        assert!(two >= 0.5 && two > 1.5 * one, "from {start}: {one}, {two}");
    }
    for cave in days(Edition::Two, 20) {
        assert!(
            cave.objects(0.0..54_000.0).filter_map(|it| it.bob()).all(|bob| bob.amplitude > 8.0)
        );
    }
}

#[test]
fn a_chamber_of_edition_two_has_at_most_half_the_hazards() {
    for start in [9000.0, 54_000.0, 99_000.0] {
        // Outside chambers, and inside.
        let (mut lengths, mut hazards) = ([0.0; 2], [0.0; 2]);
        for cave in days(Edition::Two, 60) {
            let place = |x| usize::from(cave.corridor().section(x).is_chamber);
            for step in 0..300 {
                lengths[place(start + 100.0 * f64::from(step))] += 100.0;
            }
            for hazard in
                cave.objects(start..start + 30_000.0).filter(|it| it.coin_kind().is_none())
            {
                hazards[place(hazard.position.x)] += 1.0;
            }
        }
        let ratio = (hazards[1] / lengths[1]) / (hazards[0] / lengths[0]);
        assert!((0.2..=0.5).contains(&ratio), "from {start}: {ratio}");
    }
}

#[test]
fn no_round_body_overlaps_another_object() {
    for cave in caves(10).chain(tuned_caves(64).skip(62)) {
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
    for cave in caves(20).chain(tuned_caves(64).skip(32)) {
        let xs: Vec<f64> =
            Series::Coin.sites(cave.plan(), 0.0..100_000.0).map(|site| site.x).collect();
        assert!(xs.windows(2).all(|pair| pair[1] - pair[0] > 96.0));
    }
}
