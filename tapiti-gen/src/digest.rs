//! The hash behind every fingerprint.

use alloc::string::String;

use tapiti_geom::IVec2;

use crate::random::mix;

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

    pub(crate) fn text(&mut self, text: &str) {
        self.list(text.as_bytes(), |digest, &byte| digest.word(byte));
    }

    pub(crate) fn texts(&mut self, texts: &[String]) {
        self.list(texts, |digest, text| digest.text(text));
    }

    pub(crate) const fn finish(self) -> u64 {
        self.0
    }
}
