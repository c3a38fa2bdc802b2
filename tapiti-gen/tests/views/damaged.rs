//! A floor that was loaded may be nonsense, and every view must still come back.

use serde_json::Value;
use tapiti_gen::{Floor, RoomId, Stream, ViewError, generate};

use crate::styles;

fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    match value {
        Value::Array(list) => {
            list.iter().enumerate().for_each(|(i, it)| pointers(it, &format!("{path}/{i}"), found));
        }
        Value::Object(members) => {
            members.iter().for_each(|(key, it)| pointers(it, &format!("{path}/{key}"), found));
        }
        Value::Number(_) => {}
        _ => return,
    }
    found.push(path.into());
}

fn damage(value: &mut Value, stream: &mut Stream) {
    let mut below = |bound: usize| stream.below(bound as u32) as usize;
    if let Some(old) = value.as_i64() {
        let choices =
            [0, 1, -1, old + 1, old - 16, old * 2, old / 2, 8192, 1 << 16, 1 << 24, -(1 << 24)];
        *value = choices[below(choices.len())].into();
    } else if let Some(list) = value.as_array_mut().filter(|list| !list.is_empty()) {
        let [a, b] = [0; 2].map(|_| below(list.len()));
        match below(4) {
            0 => list.push(list[a].clone()),
            1 => list.swap(a, b),
            2 => _ = list.remove(a),
            _ => list.clear(),
        }
    }
}

/// Says whether the views could be made.
fn view(floor: &Floor) -> bool {
    let made = floor.lookup().map(|lookup| {
        for (room, id) in floor.rooms().iter().zip((0..).map(RoomId)) {
            assert_eq!(lookup.region_at(room.center().as_vec2()), Some(id.into()));
            let _ = (lookup.depth(id), lookup.spawn_points(id, 8, 0).nth(2));
        }
    });
    let errors = [
        floor.walls().err(),
        floor.mesh().err(),
        floor.tiles_of(16).map(|tiles| tiles.to_string()).err(),
        floor.tiled_of(32).err(),
    ];
    match made {
        Ok(()) => assert!(floor.validate().is_empty() <= errors[0].is_none()),
        Err(ViewError::Invalid(_)) => assert!(errors.iter().all(Option::is_some)),
        Err(ref error) => panic!("{error}"),
    }
    made.is_ok()
}

#[test]
fn every_view_of_a_damaged_floor_is_an_answer_or_an_error() {
    let mut counts = [0; 2];
    for params in styles() {
        let floor = generate(&params, 2).unwrap();
        let (stored, mut stream) = (serde_json::to_value(&floor).unwrap(), floor.stream(0));
        let mut places = Vec::new();
        pointers(&stored, "", &mut places);
        // The lists and the dimensions are few among the coordinates, and matter most.
        let is_key = |it: &&String| {
            it.matches('/').count() < 2
                || it.contains("scaffold")
                || it.contains("params/corridors")
        };
        let key_places: Vec<_> = places.iter().filter(is_key).cloned().collect();
        for round in 0..250 {
            let mut copy = stored.clone();
            for _ in 0..=stream.below(2) {
                let places = if round % 4 == 0 { &key_places } else { &places };
                let place = &places[stream.below(places.len() as u32) as usize];
                copy.pointer_mut(place).into_iter().for_each(|it| damage(it, &mut stream));
            }
            if let Ok(floor) = serde_json::from_value(copy) {
                counts[usize::from(view(&floor))] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "refused and made: {counts:?}");
}
