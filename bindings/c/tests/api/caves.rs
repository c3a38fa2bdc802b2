use tapiti::*;
use tunl_cave::{Event, Replay, Run, Shape};

use crate::calls::{self, get, get_text};

/// One that the solver flew, in edition 2.
pub(crate) fn replay() -> &'static str {
    include_str!("../../../../.ci/catalogue/replays-2.txt").lines().next().unwrap()
}

/// What each object and shot would be drawn as: its id, and its centre or its tip.
fn drawn(objects: impl Iterator<Item = tunl_cave::Object>, ship_x: f64) -> Vec<(u32, [f64; 2])> {
    let point = |shape| match shape {
        Shape::Circle { center: point, .. } | Shape::Triangle([_, _, point]) => point.to_array(),
    };
    let parts = |it: tunl_cave::Object| {
        let shapes = [it.shape(ship_x)].into_iter().chain(it.shot(ship_x));
        shapes.map(move |shape| (it.id().get(), point(shape)))
    };
    objects.flat_map(parts).collect()
}

fn listed(objects: &[TapitiObject]) -> Vec<(u32, [f64; 2])> {
    let entry = |it: &TapitiObject| {
        let is_spike = it.kind == TapitiObjectKind::Stalactite;
        let point = if is_spike { it.corners[2] } else { it.position };
        (it.id, [point.x, point.y])
    };
    objects.iter().map(entry).collect()
}

#[test]
fn a_replay_is_watched_frame_by_frame_as_in_rust() {
    let cave = calls::cave_of_replay(replay()).unwrap();
    let mut run = get(|run| tapiti_run_new(Some(&cave), run)).unwrap();
    let mut native = Run::new(replay().parse::<Replay>().unwrap().cave());
    let mut kinds = Vec::new();
    for held in calls::inputs(replay()).unwrap() {
        assert_eq!(tapiti_run_step(Some(&mut run), held), TapitiStatus::Ok);
        let happened = native.step(held).iter().filter(|it| !matches!(it, Event::Ended { .. }));
        assert_eq!(calls::events(&run).len(), happened.count());
        if !native.ticks().is_multiple_of(16) {
            continue;
        }
        let x = native.distance();
        let view = get(|view| tapiti_view(x, view)).unwrap();
        assert!(view.objects_from < view.left && view.left < x && view.right < view.objects_to);
        let (from, to) = (view.objects_from, view.objects_to);
        let objects = calls::run_objects(&run, [from, to]);
        assert_eq!(listed(&objects), drawn(native.objects(from..to), x));
        let untouched = calls::cave_objects(&cave, [from, to, x]);
        assert_eq!(listed(&untouched), drawn(native.cave().objects(from..to), x));
        kinds.extend(objects.iter().map(|it| it.kind as u32));

        let walls = calls::walls(&cave, &run, [x, 50.0]).map(|[_, ahead]| ahead);
        assert_eq!(
            walls,
            [native.cave().bounds(x + 50.0), native.bounds(x + 50.0)].map(Into::into)
        );
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds, Vec::from_iter(0..TapitiObjectKind::Other as u32));

    let state = |run| get(|state| tapiti_run_state(Some(run), state)).unwrap();
    let verified = calls::verify(replay(), Some(&cave)).unwrap();
    assert_eq!(state(&verified), state(&run));
    assert_eq!((state(&run).score, state(&run).pace), (native.score(), native.pace()));
    assert_eq!(get_text(|text| tapiti_run_replay(Some(&run), text)).unwrap(), replay());

    let ghost = calls::ghost(get_text(|text| tapiti_run_ghost(Some(&run), text)).unwrap()).unwrap();
    let y_at = |x| get(|y| tapiti_ghost_y(Some(&ghost), x, y)).ok();
    assert_eq!([y_at(5000.0), y_at(1e6)], [native.ghost().y_at(5000.0), Some(-1.0)]);
}

#[test]
fn a_run_outlives_its_cave_and_tells_which_wall_it_hit() {
    for (held, ending) in [(true, TapitiEnding::Ceiling), (false, TapitiEnding::Floor)] {
        let cave = calls::cave(r#"{"edition": 2, "seed": "practice"}"#).unwrap();
        let mut run = get(|run| tapiti_run_new(Some(&cave), run)).unwrap();
        tapiti_cave_free(Some(cave));
        (0..100).for_each(|_| assert_eq!(tapiti_run_step(Some(&mut run), held), TapitiStatus::Ok));
        assert_eq!(get(|state| tapiti_run_state(Some(&run), state)).unwrap().ending, ending);
    }
}
