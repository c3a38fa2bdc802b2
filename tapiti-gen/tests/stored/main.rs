//! Stored floors, campaigns and parameters: round trips, refusals, and damage that must not panic.

mod damaged;
mod designed;
mod games;
mod given;
mod mistyped;
mod released;
#[path = "../../crates/tapiti-floor/tests/built/samples.rs"]
mod samples;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tapiti_gen::{
    Campaign, CampaignParams, Floor, LiftParams, Objective, Params, Profile, ShapeClass, Size,
    Style, generate, generate_campaign,
};

use crate::damaged::pointers;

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
        assert_eq!(generate(loaded.params().unwrap(), loaded.seed()), Ok(floor));
    }
    let campaign = campaign();
    round_trip(&campaign);
    assert_eq!(generate_campaign(&campaign.params().unwrap(), campaign.seed()), Ok(campaign));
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
        (refusal(&floor, "/format", json!(3)), "format"),
        (refusal(&campaign, "/format", json!(3)), "format"),
        (refusal(&campaign, "/floors/1/format", json!(3)), "format"),
        (refusal(&floor, "/recipe/params/edition", json!(3)), "edition"),
        (toml::from_str::<Params>("edition = 3").unwrap_err().to_string(), "edition"),
        // Whatever the newer format has changed, its number is met first.
        (
            serde_json::from_str::<Floor>(r#"{"format":3,"halls":[]}"#).unwrap_err().to_string(),
            "format",
        ),
    ] {
        assert!(error.contains(&format!("{what} 3 is unknown to this release")), "{error}");
    }
    let mut bytes = postcard::to_allocvec(&floor).unwrap();
    assert_eq!(std::mem::replace(&mut bytes[0], 3), 1);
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
