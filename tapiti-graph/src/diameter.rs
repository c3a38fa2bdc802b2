//! The diameter, by bounding each room's eccentricity until none can beat the best.

use alloc::vec::Vec;

use crate::hops::HopSearch;
use crate::{Error, Graph, VertexId};

/// A room that may be one end of the diameter, with bounds on its distance to the furthest room.
struct Candidate {
    room: u32,
    at_least: u32,
    at_most: u32,
}

impl Graph {
    /// The most room hops between two rooms that a path joins, or 0 if there are no such two.
    ///
    /// Levels take a few searches. The worst case, a bare ring, takes one for each room.
    ///
    /// # Errors
    ///
    /// If it would take more than [`Graph::MAX_STEPS`], as a ring of 30,000 rooms does.
    pub fn diameter(&self) -> Result<u32, Error> {
        let mut search = HopSearch::new(self);
        let mut candidates = Vec::new();
        let (mut diameter, mut steps) = (0, 0);
        self.for_each_component(|members| {
            let size: usize = members.iter().map(|&vertex| 1 + self.links.of(vertex).len()).sum();
            let rooms = members.iter().filter(|&&vertex| self.is_room(vertex));
            candidates.extend(rooms.map(|&room| Candidate {
                room,
                at_least: 0,
                at_most: u32::MAX,
            }));
            let mut from_rim = true;
            while steps <= Self::MAX_STEPS {
                // Rooms on the rim raise the diameter; central ones rule the others out.
                let source = if from_rim {
                    candidates.iter().max_by_key(|candidate| candidate.at_most)
                } else {
                    candidates.iter().min_by_key(|candidate| candidate.at_least)
                };
                let Some(source) = source else { break };
                let furthest = search.run(self, &[VertexId(source.room)]);
                diameter = diameter.max(furthest);
                candidates.retain_mut(|candidate| {
                    let hops = search.hops[candidate.room as usize];
                    candidate.at_least = candidate.at_least.max(hops).max(furthest - hops);
                    candidate.at_most = candidate.at_most.min(furthest + hops);
                    candidate.at_most > diameter
                });
                from_rim = !from_rim;
                steps += size as u64;
            }
        });
        if candidates.is_empty() {
            Ok(diameter)
        } else {
            Err(Error::TooManySteps { measure: "diameter" })
        }
    }
}
