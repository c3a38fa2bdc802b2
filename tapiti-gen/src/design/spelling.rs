//! Designs as they are read and written.

use alloc::collections::BTreeMap;
use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::{Edition, write_fields};
use tapiti_flow::LinkBy;
use tapiti_geom::UVec2;
use tapiti_layout::{Look, RoomSet};

use super::{Design, Flow};

impl Serialize for Design {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { edition, flow, rooms, look, looks_for, links, longest_corridor, fit, start_at } =
            self;
        write_fields!(serializer, "Design": edition, flow;
            rooms, look, looks_for, links, longest_corridor, fit, start_at)
    }
}

#[derive(Deserialize)]
#[serde(remote = "Design", rename = "Design", deny_unknown_fields, expecting = "a design")]
struct WrittenDesign {
    #[serde(default)]
    edition: Edition,
    flow: Flow,
    #[serde(default)]
    rooms: RoomSet,
    look: Option<Look>,
    #[serde(default)]
    looks_for: BTreeMap<String, Look>,
    links: Option<LinkBy>,
    longest_corridor: Option<u32>,
    fit: Option<UVec2>,
    start_at: Option<UVec2>,
}

impl<'de> Deserialize<'de> for Design {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        WrittenDesign::deserialize(deserializer)
    }
}
