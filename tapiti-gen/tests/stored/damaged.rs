//! What was loaded may be nonsense, and every call on it must still come back.

use std::hint::black_box;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapiti_gen::graph::Measure;
use tapiti_gen::progression::Budget;
use tapiti_gen::{Campaign, Floor, Params, RoomId, Stream, ViewError, generate};

use crate::designed::designed_floor;
use crate::games::{edited_floor, planned_campaign};
use crate::{campaign, floor, samples};

/// The JSON pointer of every value in `json`.
pub(crate) fn pointers(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(list) => list.iter().enumerate().map(|(i, it)| (i.to_string(), it)).collect(),
        Value::Object(map) => map.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| {
        pointers(child).into_iter().map(move |rest| format!("/{key}{rest}"))
    });
    std::iter::once(String::new()).chain(below).collect()
}

pub(crate) struct Dice(Stream);

impl Dice {
    pub(crate) fn new() -> Self {
        Self(floor().stream(0))
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u32) as usize
    }

    pub(crate) fn pick<'a, T>(&mut self, list: &'a [T]) -> &'a T {
        &list[self.below(list.len())]
    }
}

/// Changes a value to another of its kind, so that the file has a chance to load.
fn damage(value: &mut Value, dice: &mut Dice) {
    const EDGES: [i64; 11] =
        [0, 1, 2, 255, 8192, 65_536, 1 << 24, -(1 << 24), -(1 << 31), (1 << 31) - 1, (1 << 32) - 1];
    match value {
        Value::Number(_) | Value::Null => {
            *value = match dice.below(3) {
                0 => json!(value.as_i64().unwrap_or(0) + dice.below(9) as i64 - 4),
                _ => json!(dice.pick(&EDGES)),
            };
        }
        Value::Bool(flag) => *flag ^= true,
        Value::String(_) => {
            *value = json!(dice.pick(&["start", "stairs", "empty", "disc", "lift", "north_west"]));
        }
        Value::Array(list) if !list.is_empty() => {
            let [a, b] = [0; 2].map(|_| dice.below(list.len()));
            match dice.below(4) {
                0 => list.truncate(a),
                1 => list.swap(a, b),
                2 => list[a] = list[b].clone(),
                _ => list.push(list[a].clone()),
            }
        }
        Value::Array(list) => list.push(json!({ "key": dice.below(3) })),
        Value::Object(_) => {
            *value = json!({ *dice.pick(&["room", "junction", "switch"]): dice.below(3) });
        }
    }
}

/// Damages the JSON and the postcard bytes of `value`, and hands what still loads to `exercise`.
fn survives<T: Serialize + DeserializeOwned>(value: &T, rounds: usize, exercise: fn(&T) -> bool) {
    let (json, bytes) = (json!(value), postcard::to_allocvec(value).unwrap());
    // Each field is as likely as any other, however many coordinates there are.
    let mut all = pointers(&json);
    let field = |pointer: &String| pointer.replace(|it: char| it.is_ascii_digit(), "");
    all.sort_by_key(field);
    let fields: Vec<_> = all.chunk_by(|a, b| field(a) == field(b)).collect();

    let mut dice = Dice::new();
    let mut invalid = [0; 2];
    for _ in 0..rounds {
        let (mut json, mut bytes) = (json.clone(), bytes.clone());
        for _ in 0..=dice.below(4) {
            let field = *dice.pick(&fields);
            if let Some(value) = json.pointer_mut(dice.pick::<String>(field)) {
                damage(value, &mut dice);
            }
        }
        let at = dice.below(bytes.len());
        match dice.below(8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(at..at, [0xff; 3])),
            _ => bytes[at] ^= 1 << dice.below(8),
        }
        let loaded = [serde_json::from_value(json).ok(), postcard::from_bytes(&bytes).ok()];
        for (loaded, invalid) in loaded.iter().zip(&mut invalid) {
            *invalid += usize::from(loaded.as_ref().is_some_and(|it| !exercise(it)));
        }
    }
    // The share is least in a designed floor, most of whose fields are its recipe.
    assert!(invalid.iter().all(|&count| count > rounds / 40), "only {invalid:?} loaded as invalid");
}

/// Calls everything, and says whether the floor is valid.
fn exercise_floor(floor: &Floor) -> bool {
    _ = black_box((floor.graph(), floor.level().check(Budget::default()), floor.doorways()));
    black_box((floor.to_dot(), floor.fingerprint(), floor.report().cycle_density()));
    black_box((floor.bounds(), floor.params().map(Params::check)));
    Measure::ALL.iter().for_each(|&measure| drop(black_box(floor.measure(measure))));
    black_box(floor.svg().main_path(true).to_string());
    black_box((floor.ways(), floor.walls().is_ok()));
    exercise_views(floor);
    floor.validate().is_empty()
}

/// Each view is an answer or an error.
fn exercise_views(floor: &Floor) {
    let made = floor.lookup().map(|lookup| {
        for (room, id) in floor.rooms().iter().zip((0..).map(RoomId)) {
            assert_eq!(lookup.region_at(room.center().as_vec2()), Some(id.into()));
            let _ = (lookup.depth(id), lookup.spawn_points(id, 8, 0).nth(2));
        }
    });
    let errors = [
        floor.islands().err(),
        floor.scene().err(),
        floor.mesh().err(),
        floor
            .tiles_of(16)
            .map(|tiles| (tiles.to_string(), tiles.distances_from(tiles.start())))
            .err(),
        floor.tiled_export(Some(32)).err(),
    ];
    match made {
        Ok(()) => assert!(floor.validate().is_empty() <= errors[0].is_none(), "{errors:?}"),
        Err(ViewError::Invalid(_)) => assert!(errors.iter().all(Option::is_some)),
        Err(ref error) => panic!("{error}"),
    }
}

fn exercise_campaign(campaign: &Campaign) -> bool {
    black_box((campaign.graph(), campaign.level(), campaign.fingerprint()));
    black_box(campaign.svg().main_path(true).to_string());
    _ = black_box((campaign.scenes(), campaign.player().map(|player| player.walkthrough())));
    campaign.validate().is_empty()
}

/// Where a recipe is long, nearly all damage would fall on that.
fn without_recipe(floor: &Floor) -> Floor {
    floor.to_builder().build().unwrap()
}

#[test]
fn a_damaged_floor_never_panics() {
    survives(&floor(), 1000, exercise_floor);
    survives(&generate(&Params::roguelike(60, 30), 2).unwrap(), 300, exercise_floor);
}

#[test]
fn a_damaged_floor_that_was_built_never_panics() {
    samples::both().iter().for_each(|floor| survives(floor, 400, exercise_floor));
}

#[test]
fn a_damaged_floor_that_was_designed_never_panics() {
    survives(&designed_floor(), 300, exercise_floor);
    survives(&without_recipe(&edited_floor()), 200, exercise_floor);
}

#[test]
fn a_damaged_campaign_never_panics() {
    survives(&campaign(), 500, exercise_campaign);
    survives(&planned_campaign(), 150, exercise_campaign);
}

#[test]
#[ignore = "a long sweep"]
fn no_damage_panics_in_a_long_sweep() {
    survives(&floor(), 50_000, exercise_floor);
    samples::both().iter().for_each(|floor| survives(floor, 20_000, exercise_floor));
    survives(&designed_floor(), 20_000, exercise_floor);
    survives(&campaign(), 15_000, exercise_campaign);
    survives(&without_recipe(&edited_floor()), 10_000, exercise_floor);
    survives(&planned_campaign(), 5_000, exercise_campaign);
}
