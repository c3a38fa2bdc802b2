//! The hash behind every fingerprint.

use alloc::string::String;

use crate::random::mix;

/// A running hash of words, frozen with the edition.
#[derive(Clone, Debug)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self::new()
    }
}

impl Digest {
    /// The hash of nothing.
    pub const fn new() -> Self {
        Self(1)
    }

    /// Takes in a number.
    #[inline]
    pub fn word(&mut self, word: impl Into<u64>) {
        self.0 = mix(self.0.wrapping_add(word.into())).wrapping_add(1);
    }

    /// Takes in a list's length first, so that no two lists run together.
    pub fn list<T>(&mut self, items: &[T], mut each: impl FnMut(&mut Self, &T)) {
        self.word(items.len() as u64);
        items.iter().for_each(|item| each(self, item));
    }

    /// Takes in two coordinates as one word.
    pub fn point(&mut self, point: &(impl Copy + Into<[i32; 2]>)) {
        let [x, y] = (*point).into();
        self.word(u64::from(x as u32) << 32 | u64::from(y as u32));
    }

    /// Takes in the list of its bytes.
    pub fn text(&mut self, text: &str) {
        self.list(text.as_bytes(), |digest, &byte| digest.word(byte));
    }

    /// Takes in a list of texts.
    pub fn texts(&mut self, texts: &[String]) {
        self.list(texts, |digest, text| digest.text(text));
    }

    /// The hash of all that it took in.
    pub const fn finish(self) -> u64 {
        self.0
    }
}
