//! Designs as they are read and written.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::{Edition, write_fields};
use tapiti_flow::LinkBy;
use tapiti_geom::{Direction, UVec2};
use tapiti_layout::{Edit, LayoutParams, Look, RoomSet};

use super::{Design, Flow};

/// A file has the layout's fields beside the flow. Serde's `flatten` would let unknown ones pass.
macro_rules! spell {
    ($($field:ident: $Type:ty,)+) => {
        impl Serialize for Design {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let Self { edition, flow, layout: LayoutParams { $($field,)+ .. } } = self;
                write_fields!(serializer, "Design": edition, flow; $($field),+)
            }
        }

        #[derive(Deserialize)]
        #[serde(rename = "Design", deny_unknown_fields, expecting = "a design")]
        struct WrittenDesign {
            #[serde(default)]
            edition: Edition,
            flow: Flow,
            $(#[serde(default)] $field: $Type,)+
        }

        impl<'de> Deserialize<'de> for Design {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let written = WrittenDesign::deserialize(deserializer)?;
                let (edition, flow) = (written.edition, written.flow);
                let mut layout = LayoutParams::default();
                $(layout.$field = written.$field;)+
                layout.prepare(&flow);
                Ok(Self { edition, flow, layout })
            }
        }
    };
}

spell! {
    rooms: RoomSet,
    look: Option<Look>,
    looks_for: BTreeMap<String, Look>,
    links: Option<LinkBy>,
    longest_corridor: Option<u32>,
    fit: Option<UVec2>,
    start_at: Option<UVec2>,
    stairs_at: Option<UVec2>,
    pins: BTreeMap<String, UVec2>,
    entrance: Option<Direction>,
    edits: Vec<Edit>,
}
