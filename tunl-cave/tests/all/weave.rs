//! Edition 2 cannot be flown without looking.

use tunl_cave::{Cave, DEEP_START, Reach, Run, Tier, solve};

use crate::weaving_caves;

/// Far past where any of these flights ends.
const FAR: f64 = 20_000.0;

fn fly(cave: &Cave, mut is_held: impl FnMut(&Run) -> bool) -> f64 {
    let mut run = Run::new(cave);
    while run.ending().is_none() && run.distance() < FAR {
        run.step(is_held(&run));
    }
    run.distance()
}

fn hover(cave: &Cave, line: impl Fn(f64) -> f64) -> f64 {
    fly(cave, |run| run.position().y + 0.1 * run.velocity().y > line(run.distance()))
}

/// Flies each day in every blind way; the other day is the next one.
fn assert_blind_flight_fails(days: i32) {
    let caves: Vec<Cave> = weaving_caves(days + 1).collect();
    let good = Reach::simulate(Tier::Good, weaving_caves(days), 1).median().unwrap();
    println!("good pilot: median {good:.0}");
    let check = |name: &str, flight: &dyn Fn(&Cave, &Cave) -> f64| {
        let reach: Reach = caves.windows(2).map(|pair| flight(&pair[0], &pair[1])).collect();
        let (share, median) = (reach.share_reaching(DEEP_START), reach.median().unwrap());
        println!("{name}: {:.1}% reach {DEEP_START}, median {median:.0}", 100.0 * share);
        assert!(share <= 0.05 && median < 0.8 * good, "{name}");
    };
    for y in (100..=340).step_by(10).map(f64::from) {
        check(&format!("y = {y}"), &|cave, _| hover(cave, |_| y));
    }
    check("the centre line", &|cave, _| hover(cave, |x| cave.bounds(x).center()));
    check("another day's lane", &|cave, other| hover(cave, |x| other.lane(x)));
    check("another day's solution", &|cave, other| {
        let solution = solve(other, DEEP_START + 100.0).unwrap();
        let mut inputs = solution.inputs();
        fly(cave, |_| inputs.next() == Some(true))
    });
}

#[test]
fn blind_flight_fails() {
    assert_blind_flight_fails(40);
}

#[test]
#[ignore = "a sweep: cargo test --release -p tunl-cave --features sim -- --ignored --nocapture"]
fn blind_flight_fails_for_a_thousand_days() {
    assert_blind_flight_fails(1000);
}

#[test]
fn the_lane_has_no_step_and_keeps_a_ship_off_the_walls() {
    for cave in weaving_caves(20) {
        assert_eq!(cave.lane(0.0), Run::new(&cave).position().y);
        for x in (0..15_000).map(|step| f64::from(step) * 8.0) {
            let (lane, walls) = (cave.lane(x), cave.bounds(x));
            assert!((cave.lane(x + 8.0) - lane).abs() < 6.0, "{cave} at {x}");
            assert!(walls.top + 21.9 < lane && lane < walls.bottom - 21.9, "{cave} at {x}");
        }
    }
}
