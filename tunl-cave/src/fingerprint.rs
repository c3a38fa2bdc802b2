//! A digest of generated content that is the same on every target.

use core::ops::Range;

use crate::object::SHOT_MEETING;
use crate::world::confine;
use crate::{Cave, CoinKind, Shape};

/// The distance between the samples of the walls.
const STEP: f64 = 50.0;

/// 64-bit FNV-1a.
pub(crate) struct Digest(pub(crate) u64);

impl Digest {
    pub(crate) fn new() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }

    fn reals(&mut self, values: &[f64]) {
        values.iter().for_each(|value| self.bytes(&value.to_le_bytes()));
    }

    fn shape(&mut self, shape: Shape) {
        match shape {
            Shape::Circle { center, radius } => self.reals(&[center.x, center.y, radius]),
            Shape::Triangle([a, b, c]) => self.reals(&[a.x, a.y, b.x, b.y, c.x, c.y]),
        }
    }
}

pub(crate) fn fingerprint(cave: &Cave, range: Range<f64>) -> u64 {
    let (start, end) = (confine(range.start), confine(range.end));
    let mut digest = Digest::new();
    for x in (0u32..).map(|step| start + f64::from(step) * STEP).take_while(|&x| x < end) {
        let walls = cave.bounds(x);
        digest.reals(&[walls.top, walls.bottom, cave.speed(x)]);
    }
    for object in cave.objects(range) {
        digest.bytes(&object.id().get().to_le_bytes());
        digest.bytes(&[u8::from(object.coin_kind() == Some(CoinKind::Slow))]);
        let ship_x = object.position().x - SHOT_MEETING;
        digest.shape(object.shape(ship_x));
        if let Some(shot) = object.shot(ship_x) {
            digest.shape(shot);
        }
    }
    digest.0
}
