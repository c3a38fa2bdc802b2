//! Closure: spread from a place, take what is found, and pass each door as it opens.

use alloc::vec;
use alloc::vec::Vec;

use super::layout::{get, set};
use crate::{ItemId, Level, NONE, VertexId};

/// What the player does without.
#[derive(Default)]
pub(crate) struct Ban {
    /// By pickup. Those past the end are allowed.
    pub(crate) pickups: Vec<bool>,
    /// In ascending order.
    pub(crate) doors: Vec<usize>,
    pub(crate) place: Option<VertexId>,
}

impl Ban {
    pub(super) fn allows(&self, pickup: usize) -> bool {
        self.pickups.get(pickup) != Some(&true)
    }
}

/// How far a flood goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    Finished,
    Everywhere,
}

/// Each run takes time linear in the level.
pub(crate) struct Flood<'a> {
    level: &'a Level,
    /// The signals that each gate still needs.
    missing: Vec<u32>,
    counts: Vec<u32>,
    next_watcher: Vec<u32>,
    is_reached: Vec<bool>,
    is_hopeful: bool,
    edges_tried: usize,
    avoided: Option<VertexId>,
    pub(crate) reached: Vec<VertexId>,
    /// The pickups gained, and the round of each: its doors opened on the rounds before.
    pub(crate) found: Vec<(usize, u32)>,
}

impl<'a> Flood<'a> {
    pub(crate) fn new(level: &'a Level) -> Self {
        Self {
            level,
            missing: Vec::new(),
            counts: vec![0; level.items().len()],
            next_watcher: Vec::new(),
            is_reached: vec![false; level.graph().vertex_count()],
            is_hopeful: false,
            edges_tried: 0,
            avoided: None,
            reached: Vec::with_capacity(level.graph().vertex_count()),
            found: Vec::with_capacity(level.parts.pickups.len()),
        }
    }

    /// From the start, as if keys were never used up and a toggle once reached were on and off.
    ///
    /// No player gets further, and in a level that only opens up, every player can get as far.
    pub(crate) fn hope(&mut self, ban: &Ban, until: Until) {
        self.reset(ban, None);
        self.spread(self.level.start(), ban, until, None);
    }

    /// By reversible moves other than flips. What is taken is added to `bits`.
    pub(super) fn roam(&mut self, from: VertexId, bits: &mut [u32], ban: &Ban) {
        self.reset(ban, Some(bits));
        self.spread(from, ban, Until::Everywhere, Some(bits));
    }

    pub(crate) fn has_reached(&self, place: VertexId) -> bool {
        self.is_reached[place.index()]
    }

    pub(super) fn has_opened(&self, door: usize) -> bool {
        self.missing[door] == 0
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.has_reached(self.level.goal()) && self.has_opened(self.level.doors().len())
    }

    /// About the work of the last run.
    pub(crate) fn effort(&self) -> usize {
        let (circuit, edges) = (&self.level.circuit, self.edges_tried);
        let inputs = circuit.watchers.len() + circuit.while_off.len();
        edges + inputs + self.missing.len() + self.counts.len() + self.level.parts.pickups.len()
    }

    fn reset(&mut self, ban: &Ban, bits: Option<&[u32]>) {
        let (level, circuit) = (self.level, &self.level.circuit);
        for place in self.reached.drain(..) {
            self.is_reached[place.index()] = false;
        }
        self.found.clear();
        self.edges_tried = 0;
        (self.is_hopeful, self.avoided) = (bits.is_none(), ban.place);
        self.next_watcher.clone_from(&circuit.first_watcher);
        self.missing.clone_from(&circuit.needs);
        for &door in &ban.doors {
            self.missing[door] = NONE;
        }
        for item in level.items() {
            self.counts[item.index()] = bits.map_or(0, |bits| level.layout.count(bits, item));
            self.notify(item);
        }
        for &gate in &circuit.always {
            self.signal(gate);
        }
        for &(toggle, gate) in &circuit.while_off {
            if self.counts[toggle.index()] == 0 {
                self.signal(gate);
            }
        }
        let Some(bits) = bits else { return };
        for (index, door) in level.doors().iter().enumerate() {
            if door.spends.is_some() && level.layout.is_unlocked(bits, index) {
                self.signal(index as u32);
            }
        }
    }

    fn spread(&mut self, from: VertexId, ban: &Ban, until: Until, mut bits: Option<&mut [u32]>) {
        let level = self.level;
        self.reach(from);
        let (mut next, mut gained, mut round) = (0, 0, 0);
        while next < self.reached.len() && !(until == Until::Finished && self.has_finished()) {
            while let Some(&place) = self.reached.get(next) {
                next += 1;
                for pickup in level.layout.pickups_at(place).filter(|&pickup| ban.allows(pickup)) {
                    match &mut bits {
                        Some(bits) if level.is_lever(pickup) || get(bits, pickup) => continue,
                        Some(bits) => set(bits, pickup),
                        None => {}
                    }
                    self.found.push((pickup, round));
                }
                for (edge, beyond) in level.graph().neighbors(place) {
                    self.edges_tried += 1;
                    match level.door_index(edge) {
                        None => self.reach(beyond),
                        Some(door) if self.has_opened(door) => self.pass(door),
                        Some(_) => {}
                    }
                }
            }
            while let Some(&(pickup, _)) = self.found.get(gained) {
                gained += 1;
                let item = level.parts.pickups[pickup].item;
                self.counts[item.index()] += 1;
                self.notify(item);
            }
            round += 1;
        }
    }

    #[inline]
    fn reach(&mut self, place: VertexId) {
        if !self.has_reached(place) && Some(place) != self.avoided {
            self.is_reached[place.index()] = true;
            self.reached.push(place);
        }
    }

    /// Goes through an open door from whichever side has been reached.
    fn pass(&mut self, door: usize) {
        let door = &self.level.doors()[door];
        let edge = self.level.graph().edges()[door.edge.index()];
        if self.has_reached(edge.from) && (self.is_hopeful || !door.one_way) {
            self.reach(edge.to);
        } else if self.has_reached(edge.to) && !door.one_way {
            self.reach(edge.from);
        }
    }

    /// Signals the gates that an item's count has come to satisfy.
    fn notify(&mut self, item: ItemId) {
        let watchers = &self.level.circuit.watchers;
        while let Some(watcher) = watchers.get(self.next_watcher[item.index()] as usize)
            && watcher.item == item
            && watcher.count <= self.counts[item.index()]
        {
            self.next_watcher[item.index()] += 1;
            if self.is_hopeful || !watcher.is_price {
                self.signal(watcher.gate);
            }
        }
    }

    fn signal(&mut self, mut gate: u32) {
        while let Some(missing @ 1..) = self.missing.get_mut(gate as usize) {
            *missing -= 1;
            if *missing > 0 {
                return;
            }
            if (gate as usize) < self.level.doors().len() {
                self.pass(gate as usize);
            }
            gate = self.level.circuit.parents[gate as usize];
        }
    }
}
