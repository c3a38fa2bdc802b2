//! A digest of generated content that is the same on every target.

use core::ops::Range;

use crate::cave::Cave;
use crate::digest::Digest;
use crate::object::{CoinKind, SHOT_MEETING};
use crate::shape::Shape;
use crate::world::confine;

/// The distance between the samples of the walls.
const STEP: f64 = 50.0;

impl Cave {
    /// A digest of the walls, speeds and objects in `range`, to pin a cave in a test.
    ///
    /// It is the same on every target, with any features, in every release.
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition};
    ///
    /// let cave = Cave::daily("2026-09-15".parse()?).with_edition(Edition::One);
    /// assert_eq!(cave.fingerprint(0.0..100_000.0), 0xf79311bb209964b4);
    /// # Ok::<(), tunl_cave::DayError>(())
    /// ```
    pub fn fingerprint(&self, range: Range<f64>) -> u64 {
        let (start, end) = (confine(range.start), confine(range.end));
        let mut digest = Digest::new();
        for x in (0u32..).map(|step| start + f64::from(step) * STEP).take_while(|&x| x < end) {
            let walls = self.bounds(x);
            digest.reals(&[walls.top, walls.bottom, self.speed(x)]);
        }
        for object in self.objects(range) {
            digest.bytes(&object.id().get().to_le_bytes());
            digest.bytes(&[u8::from(object.coin_kind() == Some(CoinKind::Slow))]);
            let ship_x = object.position().x - SHOT_MEETING;
            add_shape(&mut digest, object.shape(ship_x));
            if let Some(shot) = object.shot(ship_x) {
                add_shape(&mut digest, shot);
            }
        }
        digest.0
    }
}

fn add_shape(digest: &mut Digest, shape: Shape) {
    match shape {
        Shape::Circle { center, radius } => digest.reals(&[center.x, center.y, radius]),
        Shape::Triangle([a, b, c]) => digest.reals(&[a.x, a.y, b.x, b.y, c.x, c.y]),
    }
}
