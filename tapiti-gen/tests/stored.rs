//! Stored floors, campaigns and parameters: round trips, refusals, and damage that must not panic.

#![cfg(feature = "serde")]

use std::fmt::Debug;
use std::hint::black_box;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapiti_gen::graph::Measure;
use tapiti_gen::progression::Budget;
use tapiti_gen::{
    Campaign, CampaignParams, Floor, LiftParams, Objective, Params, Profile, ShapeClass, Size,
    Stream, Style, generate, generate_campaign,
};

fn locked(size: Size) -> Params {
    let mut params = Params::new(size, Style::Rich);
    (params.progression.keys, params.progression.switches) = (1, 1);
    params.progression.objectives = vec![Objective::Boss];
    params
}

fn presets() -> Vec<Params> {
    let mut odd = locked(Size::Medium);
    (odd.scaffold.drop, odd.routes.junction_conductance) = (0.1 + 0.2, Some(1.0 / 3.0));
    (odd.corridors.max_length, odd.shapes.quotas.star) = (Some(900), Some(1));
    odd.shapes.mix.set(ShapeClass::Star, ShapeClass::Disc, 0.25);
    let profiles = Profile::ALL.iter().map(|&it| Params::default().with_profile(it));
    profiles.chain([Params::default(), Params::roguelike(80, 50), odd]).collect()
}

/// A small floor with a junction, a loop, locks and furniture.
fn floor() -> Floor {
    let params = locked(Size::Small).with_profile(Profile::Loop);
    let mut floors = (0..500).filter_map(|seed| generate(&params, seed).ok());
    floors.find(|floor| !floor.junctions().is_empty()).unwrap()
}

fn campaign_params() -> CampaignParams {
    let mut params = CampaignParams::descent(&locked(Size::Small), 3);
    params.lifts.push(LiftParams::two_way(0, 2));
    params
}

fn campaign() -> Campaign {
    (0..20).find_map(|back| generate_campaign(&campaign_params(), u64::MAX - back).ok()).unwrap()
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

fn through_toml<T: Serialize + DeserializeOwned>(value: &T) -> T {
    toml::from_str(&toml::to_string(value).unwrap()).unwrap()
}

/// The error from loading `value` with what is at `pointer` replaced.
fn refusal<T: Serialize + DeserializeOwned>(value: &T, pointer: &str, with: Value) -> String {
    let mut json = json!(value);
    *json.pointer_mut(pointer).unwrap() = with;
    serde_json::from_value::<T>(json).err().expect(pointer).to_string()
}

#[test]
fn parameters_come_back() {
    for params in presets() {
        round_trip(&params);
        assert_eq!(through_toml(&params), params);
    }
    round_trip(&campaign_params());
    assert_eq!(through_toml(&campaign_params()), campaign_params());
}

#[test]
fn floors_and_campaigns_come_back_and_can_be_made_again() {
    for params in presets() {
        let floor = (0..20).find_map(|back| generate(&params, u64::MAX - back).ok()).unwrap();
        round_trip(&floor);
        let loaded: Floor = serde_json::from_str(&json!(floor).to_string()).unwrap();
        assert_eq!(generate(loaded.params(), loaded.seed()), Ok(floor));
    }
    let campaign = campaign();
    round_trip(&campaign);
    assert_eq!(generate_campaign(campaign.params(), campaign.seed()), Ok(campaign));
}

/// The files under `fixtures` were written by release 0.1.0, and are never written again.
#[test]
fn what_the_first_release_stored_loads_whole() {
    let floor: Floor = serde_json::from_str(include_str!("fixtures/floor-1.json")).unwrap();
    assert_eq!(floor.validate(), []);
    assert_eq!(generate(floor.params(), floor.seed()).as_ref(), Ok(&floor));
    let params: Params = toml::from_str(include_str!("fixtures/params-1.toml")).unwrap();
    assert_eq!(&params, floor.params());

    let campaign: Campaign =
        serde_json::from_str(include_str!("fixtures/campaign-1.json")).unwrap();
    assert_eq!(campaign.validate(), []);
    assert_eq!(generate_campaign(campaign.params(), campaign.seed()).as_ref(), Ok(&campaign));
    let params: CampaignParams =
        toml::from_str(include_str!("fixtures/campaign-params-1.toml")).unwrap();
    assert_eq!(&params, campaign.params());

    let stream: Stream = serde_json::from_str(include_str!("fixtures/stream-1.json")).unwrap();
    assert_eq!(stream, floor.stream(1));
}

#[test]
fn missing_parameters_default_and_unknown_ones_are_errors() {
    let mut expected = Params::default();
    assert_eq!(serde_json::from_str::<Params>("{}").unwrap(), expected);
    (expected.scaffold.drop, expected.shapes.weights.disc) = (0.0, 2.0);
    let text = "[scaffold]\ndrop = 0\n[shapes.weights]\ndisc = 2\n";
    assert_eq!(toml::from_str::<Params>(text).unwrap(), expected);

    let defaults = json!(Params::default());
    for group in pointers(&defaults).iter().filter(|it| defaults.pointer(it).unwrap().is_object()) {
        let mut json = defaults.clone();
        *json.pointer_mut(group).unwrap() = json!({});
        assert_eq!(serde_json::from_value::<Params>(json).unwrap(), Params::default(), "{group}");
        let error = refusal(&Params::default(), group, json!({ "colour": 1 }));
        assert!(error.contains("unknown field `colour`"), "{group}: {error}");
    }
}

#[test]
fn a_newer_format_or_edition_is_refused_by_name() {
    let (floor, campaign) = (floor(), campaign());
    for (error, what) in [
        (refusal(&floor, "/format", json!(2)), "format"),
        (refusal(&campaign, "/format", json!(2)), "format"),
        (refusal(&campaign, "/floors/1/format", json!(2)), "format"),
        (refusal(&floor, "/recipe/params/edition", json!(2)), "edition"),
        (toml::from_str::<Params>("edition = 2").unwrap_err().to_string(), "edition"),
        // Whatever the newer format has changed, its number is met first.
        (
            serde_json::from_str::<Floor>(r#"{"format":2,"halls":[]}"#).unwrap_err().to_string(),
            "format",
        ),
    ] {
        assert!(error.contains(&format!("{what} 2 is unknown to this release")), "{error}");
    }
    let mut bytes = postcard::to_allocvec(&floor).unwrap();
    assert_eq!(std::mem::replace(&mut bytes[0], 2), 1);
    assert!(postcard::from_bytes::<Floor>(&bytes).is_err());
}

#[test]
fn inconsistent_files_are_errors() {
    let (floor, campaign) = (floor(), campaign());
    let stone = |radius| json!({ "kind": "stone", "center": [0, 0], "radius": radius });
    let of_floor = [
        ("/recipe/seed", json!("-1")),
        ("/recipe/params/corridors/width", json!(33)),
        ("/recipe/params/scaffold/cols", json!(0)),
        (
            "/recipe/params/shapes/mix",
            json!(vec![json!({ "between": ["l", "oct"], "weight": 2 }); 2]),
        ),
        ("/rooms", json!([])),
        ("/rooms/0/outline", json!([[0, 0]])),
        ("/rooms/0/furniture", json!([stone(0)])),
        ("/rooms/0/furniture", json!(vec![stone(1); 257])),
        ("/rooms/0/items", json!(vec![json!({ "key": 0 }); 257])),
        ("/junctions/0/position", json!([0, i32::MIN])),
        ("/corridors/0/to", json!({ "room": 900 })),
        ("/corridors/0/from", json!({ "junction": 900 })),
        ("/corridors/0/path", json!([[0, 0]])),
        ("/main_path/0", json!(900)),
        ("/long_loop/0", json!(900)),
    ];
    let of_campaign = [
        ("/floors", json!([])),
        ("/recipe/lifts/0/to", json!(3)),
        ("/links/0/to", json!({ "floor": 3, "room": 0 })),
        ("/keys/0", json!({ "floor": 0, "room": 900 })),
        ("/links/0/requires", json!([{ "key": 1 }])),
        ("/links/0/requires", json!([{ "on_floor": { "floor": u32::MAX, "item": { "key": 0 } } }])),
    ];
    let errors = of_floor.map(|(at, with)| refusal(&floor, at, with));
    let more = of_campaign.map(|(at, with)| refusal(&campaign, at, with));
    insta::assert_snapshot!([errors.join("\n"), more.join("\n")].join("\n"));
}

/// The JSON pointer of every value in `json`.
fn pointers(json: &Value) -> Vec<String> {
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

struct Dice(Stream);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        (rand_core::Rng::next_u64(&mut self.0) % count as u64) as usize
    }

    fn pick<'a, T>(&mut self, list: &'a [T]) -> &'a T {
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

    let mut dice = Dice(floor().stream(0));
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
    assert!(invalid.iter().all(|&count| count > rounds / 20), "only {invalid:?} loaded as invalid");
}

/// Calls everything, and says whether the floor is valid.
fn exercise_floor(floor: &Floor) -> bool {
    _ = black_box((floor.graph(), floor.level().check(Budget::default()), floor.doorways()));
    black_box((floor.to_dot(), floor.fingerprint(), floor.report().cycle_density()));
    black_box((floor.bounds(), floor.params().check().is_ok()));
    Measure::ALL.iter().for_each(|&measure| drop(black_box(floor.measure(measure))));
    #[cfg(feature = "svg")]
    black_box(floor.svg().main_path(true).to_string());
    floor.validate().is_empty()
}

fn exercise_campaign(campaign: &Campaign) -> bool {
    black_box((campaign.graph(), campaign.level(), campaign.fingerprint()));
    #[cfg(feature = "svg")]
    black_box(campaign.svg().main_path(true).to_string());
    campaign.validate().is_empty()
}

#[test]
fn a_damaged_floor_never_panics() {
    survives(&floor(), 2000, exercise_floor);
}

#[test]
fn a_damaged_campaign_never_panics() {
    survives(&campaign(), 500, exercise_campaign);
}

#[test]
#[ignore = "a long sweep"]
fn no_damage_panics_in_a_long_sweep() {
    survives(&floor(), 50_000, exercise_floor);
    survives(&campaign(), 15_000, exercise_campaign);
}
