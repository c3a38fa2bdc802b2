//! A graph as it is stored.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Graph;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Graph", deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "known_format")]
    format: u32,
    rooms: u32,
    junctions: u32,
    edges: Vec<(u32, u32, f64)>,
}

/// Fails as soon as it is read, so that a newer file is not blamed for its newer fields.
fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT => Ok(FORMAT),
        other => Err(D::Error::custom(format_args!(
            "the graph is in format {other}, but this release reads only format {FORMAT}"
        ))),
    }
}

pub(crate) fn one() -> f64 {
    1.0
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            format: FORMAT,
            rooms: self.room_count() as u32,
            junctions: self.junction_count() as u32,
            edges: self.edges().iter().map(|edge| (edge.from.0, edge.to.0, edge.length)).collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Graph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { rooms, junctions, edges, .. } = Stored::deserialize(deserializer)?;
        Graph::new(rooms as usize, junctions as usize, edges).map_err(D::Error::custom)
    }
}
