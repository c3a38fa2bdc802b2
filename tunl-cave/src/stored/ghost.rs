//! A run's path, for show.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use glam::DVec2;

use super::envelope::{Envelope, OVERHEAD};
use super::error::DecodeError;
use crate::cave::Cave;
use crate::math::{clamp, lerp, max};
use crate::world::{DISTANCE_PER_POINT, HEIGHT, WORLD_END};

const ENVELOPE: Envelope = Envelope {
    name: "ghost",
    magic: *b"TUNG",
    text_prefix: "tunl-ghost:",
    max_bytes: Ghost::MAX_BYTES,
};

/// The path of a [`Run`](crate::Run), at one byte for each point of score.
///
/// It plays back by distance and not by time, so it stays level with a ship that takes other
/// slow coins. It proves nothing: that is the [`Replay`](crate::Replay)'s job. Like a replay it
/// has a text form, through [`Display`](fmt::Display) and [`FromStr`], and serialises as that
/// text or as its bytes.
///
/// ```
/// use tunl_cave::{Cave, Edition, Ghost, Run};
///
/// let cave = Cave::from_seed(7).with_edition(Edition::Two);
/// let mut run = Run::new(&cave);
/// while run.ending().is_none() {
///     run.step(run.position().y + 0.1 * run.velocity().y > 220.0);
/// }
/// let saved = run.ghost().to_bytes();
///
/// let ghost = Ghost::from_bytes(&saved)?;
/// assert_eq!(ghost.cave(), &cave); // Or it is yesterday's.
/// assert!(ghost.y_at(500.0).is_some());
/// assert_eq!(ghost.y_at(run.distance() + 1.0), None);
/// # Ok::<(), tunl_cave::DecodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    cave: Cave,
    /// The height at x = 0, 60, 120 and so on. Never empty.
    samples: Vec<u8>,
}

impl Ghost {
    /// The most that a ghost takes which reaches the end of the world. Larger ones are refused.
    pub const MAX_BYTES: usize = OVERHEAD + (WORLD_END / DISTANCE_PER_POINT) as usize + 1;

    pub(crate) fn starting_at(cave: &Cave, y: f64) -> Self {
        Self { cave: cave.clone(), samples: vec![quantise(y)] }
    }

    /// Adds the samples that one tick's move passes.
    pub(crate) fn record(&mut self, from: DVec2, to: DVec2) {
        while self.distance() + DISTANCE_PER_POINT <= to.x {
            let share = (self.distance() + DISTANCE_PER_POINT - from.x) / (to.x - from.x);
            self.samples.push(quantise(lerp(from.y, to.y, share)));
        }
    }

    /// The cave that it was flown in.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The score of its run.
    pub fn score(&self) -> u32 {
        self.samples.len() as u32 - 1
    }

    /// Where it ends: its run's distance, rounded down to a whole point.
    pub fn distance(&self) -> f64 {
        f64::from(self.score()) * DISTANCE_PER_POINT
    }

    /// Its y at `x` on a smooth curve through its samples, or `None` past its end.
    /// An x below 0 or NaN counts as 0.
    pub fn y_at(&self, x: f64) -> Option<f64> {
        let x = max(x, 0.0);
        if x > self.distance() {
            return None;
        }
        let along = x / DISTANCE_PER_POINT;
        let (index, t) = (along as usize, along - (along as usize) as f64);
        let [a, b, c, d] = [index.saturating_sub(1), index, index + 1, index + 2]
            .map(|at| f64::from(self.samples[at.min(self.samples.len() - 1)]));
        // A Catmull-Rom spline.
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        let level = b + 0.5 * t * (c - a + t * bend);
        Some(clamp(level, 0.0, 255.0) / 255.0 * HEIGHT)
    }

    /// Its compact form: 20 bytes, and one for each point. A [game](Cave::with_game) adds 13 and
    /// its name.
    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(&self.cave, &self.samples)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or any earlier one.
    ///
    /// # Errors
    ///
    /// If the bytes are something else, cut short, damaged, too long or from a later format or
    /// edition.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        match ENVELOPE.open(bytes)? {
            (_, []) => Err(DecodeError::Damaged { reason: "it has no samples" }),
            (cave, samples) => Ok(Self { cave, samples: samples.to_vec() }),
        }
    }
}

fn quantise(y: f64) -> u8 {
    (255.0 * y / HEIGHT + 0.5) as u8
}

/// One word that starts with `tunl-ghost:`.
impl fmt::Display for Ghost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ENVELOPE.write_text(&self.to_bytes(), f)
    }
}

/// Reads the text form, even if it was wrapped over several lines.
impl FromStr for Ghost {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        Self::from_bytes(&ENVELOPE.read_text(text)?)
    }
}
