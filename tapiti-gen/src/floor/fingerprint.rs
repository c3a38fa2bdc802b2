//! A short number that changes whenever a floor's content does.

use tapiti_geom::IVec2;

use crate::random::mix;
use crate::{Floor, Item, Place};

/// A running hash of words, frozen with the edition.
pub(crate) struct Digest(u64);

impl Digest {
    pub(crate) const fn new() -> Self {
        Self(1)
    }

    pub(crate) fn word(&mut self, word: impl Into<u64>) {
        self.0 = mix(self.0.wrapping_add(word.into())).wrapping_add(1);
    }

    /// Takes in a list's length first, so that no two lists run together.
    pub(crate) fn list<T>(&mut self, items: &[T], mut each: impl FnMut(&mut Self, &T)) {
        self.word(items.len() as u64);
        items.iter().for_each(|item| each(self, item));
    }

    pub(crate) fn point(&mut self, point: &IVec2) {
        self.word(u64::from(point.x as u32) << 32 | u64::from(point.y as u32));
    }

    fn item(&mut self, item: &Item) {
        self.word(item.code());
    }

    pub(crate) const fn finish(self) -> u64 {
        self.0
    }
}

impl Floor {
    /// A hash of everything generated, for tests that pin a seed.
    ///
    /// It is the same on every platform and in every release. It leaves out the seed, the
    /// parameters and the report, and is no defence against forgery.
    pub fn fingerprint(&self) -> u64 {
        let mut digest = Digest::new();
        digest.list(&self.rooms, |digest, room| {
            digest.word(room.class as u32);
            digest.list(room.outline.corners(), Digest::point);
            digest.word(room.role as u32);
            digest.word(room.leaf);
            digest.list(&room.items, Digest::item);
            digest.list(&room.furniture, |digest, piece| {
                digest.word(piece.kind as u32);
                digest.point(&piece.center);
                digest.word(piece.radius);
            });
        });
        digest.list(&self.junctions, |digest, junction| digest.point(&junction.position));
        digest.list(&self.corridors, |digest, corridor| {
            corridor.ends().into_iter().for_each(|end: Place| digest.word(self.own_vertex(end).0));
            digest.list(&corridor.path, Digest::point);
            digest.list(corridor.outline.corners(), Digest::point);
            digest.list(&corridor.requires, Digest::item);
        });
        for corridors in [&self.main_path, &self.long_loop] {
            digest.list(corridors, |digest, corridor| digest.word(corridor.0));
        }
        digest.finish()
    }
}
