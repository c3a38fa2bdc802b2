//! What release 0.1.0 stored still loads, and its recipes still write the same bytes.
//!
//! Neither the fixtures nor the snapshot is ever written again.

use serde::Serialize;
use tapiti_gen::{
    Campaign, CampaignParams, Floor, Params, Profile, Size, Stream, Style, generate,
    generate_campaign,
};

use crate::{campaign, campaign_params, floor, locked, presets};

#[test]
fn what_the_first_release_stored_loads_whole() {
    let floor: Floor = serde_json::from_str(include_str!("../fixtures/floor-1.json")).unwrap();
    assert_eq!(floor.validate(), []);
    assert_eq!(generate(floor.params().unwrap(), floor.seed()).as_ref(), Ok(&floor));
    let params: Params = toml::from_str(include_str!("../fixtures/params-1.toml")).unwrap();
    assert_eq!(&params, floor.params().unwrap());

    let campaign: Campaign =
        serde_json::from_str(include_str!("../fixtures/campaign-1.json")).unwrap();
    assert_eq!(campaign.validate(), []);
    assert_eq!(
        generate_campaign(&campaign.params().unwrap(), campaign.seed()).as_ref(),
        Ok(&campaign)
    );
    let params: CampaignParams =
        toml::from_str(include_str!("../fixtures/campaign-params-1.toml")).unwrap();
    assert_eq!(Some(params), campaign.params());

    let stream: Stream = serde_json::from_str(include_str!("../fixtures/stream-1.json")).unwrap();
    assert_eq!(stream, floor.stream(1));
}

/// Shows what differs, which the checksums below cannot.
#[test]
fn the_fixtures_are_written_again_byte_for_byte() {
    let text = include_str!("../fixtures/floor-1.json").trim_end();
    let floor: Floor = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&floor).unwrap(), text);

    let text = include_str!("../fixtures/campaign-1.json").trim_end();
    let campaign: Campaign = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&campaign).unwrap(), text);
}

fn checksum(text: &str) -> String {
    format!("{:6} bytes, CRC {:08x}", text.len(), crc32fast::hash(text.as_bytes()))
}

fn as_json(name: &str, value: &impl Serialize) -> String {
    format!("{name:32}JSON {}", checksum(&serde_json::to_string(value).unwrap()))
}

fn as_json_and_toml(name: &str, value: &impl Serialize) -> String {
    format!("{}; TOML {}", as_json(name, value), checksum(&toml::to_string(value).unwrap()))
}

#[test]
fn released_recipes_write_the_same_bytes() {
    let named_profiles = Profile::ALL[..5].iter().map(|&profile| {
        (profile.to_string(), Params::new(Size::Large, Style::Rich).with_profile(profile))
    });
    let others = [
        ("plain", Params::default()),
        ("roguelike", Params::roguelike(80, 50)),
        ("large with locks", locked(Size::Large)),
        ("odd settings", presets().pop().unwrap()),
    ];
    let mut lines = Vec::new();
    for (name, params) in named_profiles.chain(others.map(|(name, it)| (name.to_owned(), it))) {
        lines.push(as_json_and_toml(&format!("parameters, {name}"), &params));
        lines.push(as_json(&format!("floor, {name}"), &generate(&params, 7).unwrap()));
    }

    let floor = floor();
    assert!(!floor.locks().is_empty());
    assert!(floor.rooms().iter().any(|room| !room.furniture().is_empty()));
    lines.push(as_json("floor with a junction", &floor));

    let plain = CampaignParams::descent(&Params::default(), 4);
    lines.push(as_json_and_toml("parameters, plain campaign", &plain));
    lines.push(as_json("plain campaign", &generate_campaign(&plain, 7).unwrap()));
    lines.push(as_json_and_toml("parameters, rich campaign", &campaign_params()));
    lines.push(as_json("rich campaign", &campaign()));
    insta::assert_snapshot!(lines.join("\n"));
}
