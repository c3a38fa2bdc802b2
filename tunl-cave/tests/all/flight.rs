use tunl_cave::{
    Cave, CoinKind, DVec2, Ending, Event, Object, ObjectKind, Run, SHIP_RADIUS, Shape, Side,
};

use crate::{caves, follow_lane, steer};

fn events_along(run: &mut Run, line: impl Fn(f64) -> f64, distance: f64) -> Vec<Event> {
    let mut events = Vec::new();
    while run.ending().is_none() && run.distance() < distance {
        events.extend(run.step(steer(run, &line)));
    }
    events
}

/// A cave whose first coin is of this kind, and so far from the lane that a ship there misses it.
fn first_coin_aside(coin: CoinKind) -> (Cave, Object) {
    let first = |cave: Cave| Some((cave.clone(), cave.objects(0.0..1000.0).next()?));
    let is_aside = |cave: &Cave, at: DVec2| (60.0..80.0).contains(&(at.y - cave.lane(at.x)).abs());
    let mut firsts = caves(1000).filter_map(first);
    firsts.find(|(cave, o)| o.coin_kind() == Some(coin) && is_aside(cave, o.position())).unwrap()
}

#[test]
fn a_ship_left_alone_or_held_down_hits_a_wall_and_stays_there() {
    for (held, side) in [(false, Side::Floor), (true, Side::Ceiling)] {
        let mut run = Run::new(&crate::seeded(1));
        let events: Vec<Event> = (0..100).flat_map(|_| run.step(held).to_vec()).collect();
        let [Event::Ended { ending, .. }] = events[..] else { panic!("{events:?}") };
        assert!(matches!(ending, Ending::Wall { side: hit, .. } if hit == side));
        assert!(run.ticks() < 40);
        assert_eq!(run.replay().verify(run.cave()).unwrap(), run);
        assert_ne!(Run::new(run.cave()), run);
    }
}

#[test]
fn gold_is_collected_once_and_widens_the_run_but_not_the_cave() {
    let (cave, coin) = first_coin_aside(CoinKind::Gold);
    let (mut run, at) = (Run::new(&cave), coin.position());
    let events = events_along(&mut run, |_| at.y, at.x + 100.0);
    assert!(matches!(events[..], [Event::Collected { coin: taken, .. }] if taken == coin));
    assert!(run.coins() == 1 && run.widening() > 0.14);
    assert!(run.bounds(at.x).gap() > cave.bounds(at.x).gap() + 20.0);
    assert!(run.objects(0.0..2000.0).all(|object| object.id() != coin.id()));
    for object in run.objects(0.0..20_000.0) {
        let (at, walls) = (object.position(), run.bounds(object.position().x));
        match object.side() {
            Some(Side::Ceiling) => assert_eq!(at.y, walls.top),
            Some(Side::Floor) => assert_eq!(at.y, walls.bottom),
            None => assert!(cave.objects(at.x..at.x + 1.0).any(|placed| placed == object)),
        }
    }
}

#[test]
fn a_ghost_stays_in_step_through_a_slow_coin() {
    let (cave, coin) = first_coin_aside(CoinKind::Slow);
    let mut slowed = Run::new(&cave);
    let mut path = Vec::new();
    while slowed.distance() < 3000.0 {
        let line = |x| if x < coin.position().x { coin.position().y } else { cave.lane(x) };
        slowed.step(steer(&slowed, line));
        assert_eq!(slowed.ending(), None);
        path.push(slowed.position());
    }
    // By time the two runs are far apart, but by distance the ghost is where its ship was.
    assert!(slowed.ticks() > follow_lane(&cave, 0.0, 3000.0).ticks() + 30);
    let ghost = slowed.ghost();
    assert_eq!(ghost.score(), slowed.score());
    for at in path.iter().filter(|at| at.x <= ghost.distance()) {
        // Samples are a quarter of a second apart at the slowest, which cuts a sharp turn short.
        let leeway = if at.x % 60.0 < 1.0 { 2.0 } else { 8.0 };
        assert!((ghost.y_at(at.x).unwrap() - at.y).abs() < leeway, "at {at}");
    }
}

#[test]
fn each_cannon_fires_once_as_its_shot_appears() {
    let cave = crate::seeded(4);
    let mut run = Run::new(&cave);
    let mut fired = Vec::new();
    while run.distance() < 30_000.0 {
        let before = run.distance();
        run.step(steer(&run, |x| cave.lane(x)));
        for event in run.events() {
            if let Event::Fired { cannon, .. } = event {
                assert!(cannon.shot(before).is_none() && cannon.shot(run.distance()).is_some());
                fired.push(cannon.id());
            }
        }
        assert_eq!(run.ending(), None);
    }
    let in_range = cave.objects(0.0..run.distance() + 590.0);
    let cannons = in_range.filter(|object| object.kind() == ObjectKind::Cannon);
    assert!(fired.len() > 5 && cannons.map(|cannon| cannon.id()).eq(fired));
}

/// How far the ship is from touching a shape, by sampling its outline.
fn gap(ship: DVec2, shape: Shape) -> f64 {
    let to_outline = match shape {
        Shape::Circle { center, radius } => ship.distance(center) - radius,
        Shape::Triangle([left, right, tip]) => (0..=100)
            .flat_map(|i| [left, right].map(|base| base + (tip - base) * (f64::from(i) / 100.0)))
            .map(|point| ship.distance(point))
            .min_by(f64::total_cmp)
            .unwrap(),
    };
    to_outline - SHIP_RADIUS
}

#[test]
fn a_run_ends_when_what_is_drawn_touches_and_no_sooner() {
    let mut causes = std::collections::BTreeSet::new();
    for (cave, offset) in caves(240).zip([-45.0, 45.0].into_iter().cycle()) {
        let mut run = Run::new(&cave);
        // Leaving the lane late lets the deep kinds have their turn.
        let leaves_at = 2000.0 + f64::from(cave.seed() % 7) * 2000.0;
        while run.ending().is_none() {
            run.step(steer(&run, |x| cave.lane(x) + if x > leaves_at { offset } else { 0.0 }));
            let ship = run.position();
            for object in
                run.objects(ship.x - 60.0..ship.x + 260.0).filter(|o| o.coin_kind().is_none())
            {
                let this = (object.kind(), object.id());
                let by_body = run.ending().filter(|&ending| {
                    matches!(ending, Ending::Object { kind, id, .. } if (kind, id) == this)
                });
                let by_shot = run.ending().filter(|&ending| {
                    matches!(ending, Ending::Shot { cannon, .. } if cannon == object.id())
                });
                for (ending, shape) in
                    [(by_body, Some(object.shape(ship.x))), (by_shot, object.shot(ship.x))]
                {
                    let Some(shape) = shape.filter(|_| ship.x > leaves_at) else { continue };
                    if let Some(ending) = ending {
                        assert!(gap(ship, shape) < 4.0, "{cave}: {ending:?}");
                        causes.insert(ending.to_string());
                    }
                    assert!(run.ending().is_some() || gap(ship, shape) >= 0.0, "{cave}");
                }
            }
        }
    }
    assert!(causes.len() >= 4, "{causes:?}");
}
