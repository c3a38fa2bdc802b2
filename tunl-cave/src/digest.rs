//! The hash behind fingerprints, checksums and a game's salt.

/// 64-bit FNV-1a.
pub(crate) struct Digest(pub(crate) u64);

impl Digest {
    pub(crate) fn new() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }

    /// The digest of `parts` in a row, with its two halves xored.
    pub(crate) fn folded(parts: &[&[u8]]) -> u32 {
        let mut digest = Self::new();
        parts.iter().for_each(|part| digest.bytes(part));
        (digest.0 ^ (digest.0 >> 32)) as u32
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }

    pub(crate) fn reals(&mut self, values: &[f64]) {
        values.iter().for_each(|value| self.bytes(&value.to_le_bytes()));
    }
}
