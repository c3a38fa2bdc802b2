//! A short number that changes whenever a floor's content does.

use crate::digest::Digest;
use crate::floor::Floor;
use crate::model::{Item, Place};

impl Floor {
    /// A hash of everything generated, for tests that pin a seed.
    ///
    /// It is the same on every platform and in every release. It leaves out the seed, the
    /// parameters and the report, and is no defence against forgery.
    pub fn fingerprint(&self) -> u64 {
        let item = |digest: &mut Digest, item: &Item| digest.word(item.code());
        let mut digest = Digest::new();
        digest.list(&self.rooms, |digest, room| {
            digest.word(room.class as u32);
            digest.list(room.outline.corners(), Digest::point);
            digest.word(room.role as u32);
            digest.word(room.leaf);
            digest.list(&room.items, item);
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
            digest.list(&corridor.requires, item);
        });
        for corridors in [&self.main_path, &self.long_loop] {
            digest.list(corridors, |digest, corridor| digest.word(corridor.0));
        }
        digest.finish()
    }
}
