//! A run's inputs, which prove its score.

use alloc::vec::Vec;
use core::str::FromStr;
use core::{fmt, iter};

use super::envelope::{Envelope, OVERHEAD};
use super::error::DecodeError;
use crate::cave::Cave;

const ENVELOPE: Envelope = Envelope {
    name: "replay",
    magic: *b"TUNR",
    text_prefix: "tunl-replay:",
    max_bytes: Replay::MAX_BYTES,
};

/// The inputs of a [`Run`](crate::Run), and the cave that they were flown in.
///
/// It holds no score: a server [verifies](Self::verify) it and reads the score from the result.
/// That shows that the inputs get so far, not that a person made them.
///
/// [`Display`](fmt::Display) and [`FromStr`] give a text form to paste. It serialises as that
/// text in readable formats, and as its bytes in the others.
///
/// ```
/// use tunl_cave::{Cave, Edition, Replay, Run};
///
/// // The game.
/// let cave = Cave::daily("2026-09-15".parse()?).with_edition(Edition::Two);
/// let mut run = Run::new(&cave);
/// while run.ending().is_none() {
///     run.step(run.ticks() % 12 < 5);
/// }
/// let message = run.replay().to_string();
///
/// // The server.
/// let replay: Replay = message.parse()?;
/// assert_eq!(replay.verify(&cave)?.score(), run.score());
///
/// let tomorrows = Cave::daily("2026-09-16".parse()?).with_edition(Edition::Two);
/// assert_eq!(
///     replay.verify(&tomorrows).unwrap_err().to_string(),
///     "the replay is for the cave of 2026-09-15 (edition 2), not of 2026-09-16 (edition 2)"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    cave: Cave,
    ticks: u32,
    /// One bit a tick, lowest first, so that no replay takes more than half a megabyte.
    held: Vec<u64>,
}

impl Replay {
    /// More ticks (over 18 hours) than the slowest flight to the end of the world takes.
    /// Longer replays are refused.
    pub const MAX_TICKS: u32 = 4_000_000;

    /// The size of the largest replay. Its text form is shorter than twice this.
    pub const MAX_BYTES: usize = OVERHEAD + Self::MAX_TICKS as usize + 1;

    pub(crate) fn empty(cave: &Cave) -> Self {
        Self { cave: cave.clone(), ticks: 0, held: Vec::new() }
    }

    /// Adds so many ticks of one input, a word at a time.
    pub(crate) fn record(&mut self, held: bool, ticks: u32) {
        let end = self.ticks + ticks;
        self.held.resize(end.div_ceil(64) as usize, 0);
        while held && self.ticks < end {
            let (word, bit) = ((self.ticks / 64) as usize, self.ticks % 64);
            let count = (end - self.ticks).min(64 - bit);
            self.held[word] |= u64::MAX >> (64 - count) << bit;
            self.ticks += count;
        }
        self.ticks = end;
    }

    /// The cave that it says it was flown in.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether the button was held, for each tick. Pass them to [`Run::step`](crate::Run::step) to watch it.
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = bool> + Clone {
        (0..self.ticks).map(|tick| (self.held[(tick / 64) as usize] >> (tick % 64)) & 1 == 1)
    }

    /// The ticks of each release and press in turn, starting with a release that may have none.
    pub(crate) fn spells(&self) -> impl Iterator<Item = u32> + Clone {
        let mut inputs = self.inputs().peekable();
        [false, true].into_iter().cycle().map_while(move |held| {
            inputs.peek()?;
            Some(iter::from_fn(|| inputs.next_if_eq(&held)).count() as u32)
        })
    }

    /// Its compact form: 19 bytes, and about one for each press and each release. A
    /// [game](Cave::with_game) adds 13 and its name.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Vec::new();
        self.spells().for_each(|ticks| write_length(&mut body, ticks));
        ENVELOPE.seal(&self.cave, &body)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or any earlier one.
    ///
    /// # Errors
    ///
    /// If the bytes are something else, cut short, damaged, too long or from a later format or
    /// edition.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (cave, mut body) = ENVELOPE.open(bytes)?;
        let mut replay = Self::empty(&cave);
        let mut held = false;
        while !body.is_empty() {
            let length = read_length(&mut body)?;
            let starts_held = replay.ticks == 0 && !held && !body.is_empty();
            if length == 0 && !starts_held {
                return Err(DecodeError::Damaged { reason: "a press or release lasts no time" });
            }
            if length > Self::MAX_TICKS - replay.ticks {
                return Err(DecodeError::TooLong { limit: Self::MAX_TICKS, unit: "ticks" });
            }
            replay.record(held, length);
            held = !held;
        }
        Ok(replay)
    }
}

/// LEB128: seven bits a byte, lowest first, with the top bit set on all bytes but the last.
fn write_length(body: &mut Vec<u8>, mut length: u32) {
    while length >= 0x80 {
        body.push(length as u8 | 0x80);
        length >>= 7;
    }
    body.push(length as u8);
}

fn read_length(body: &mut &[u8]) -> Result<u32, DecodeError> {
    let last = body.iter().take(4).position(|&byte| byte < 0x80);
    let shortest = last.filter(|&last| last == 0 || body[last] != 0);
    let bytes = shortest.and_then(|last| body.split_off(..=last));
    let bytes = bytes.ok_or(DecodeError::Damaged { reason: "a length is malformed" })?;
    Ok(bytes.iter().rfold(0, |length, &byte| length << 7 | u32::from(byte & 0x7F)))
}

/// One word that starts with `tunl-replay:`.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ENVELOPE.write_text(&self.to_bytes(), f)
    }
}

/// Reads the text form, even if it was wrapped over several lines.
impl FromStr for Replay {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        Self::from_bytes(&ENVELOPE.read_text(text)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{TICK_SECONDS, WORLD_END};

    #[test]
    fn no_run_outlasts_the_limit() {
        let cave = Cave::from_seed(0).with_edition(crate::Edition::One);
        let slowest =
            iter::successors(Some(0.0), |&x| Some(x + 0.6 * cave.speed(x) * TICK_SECONDS));
        assert!(slowest.take_while(|&x| x < WORLD_END).count() < Replay::MAX_TICKS as usize);
    }

    #[test]
    fn only_the_shortest_form_of_a_body_is_read() {
        let read = |body: &[u8]| {
            Replay::from_bytes(
                &ENVELOPE.seal(&Cave::from_seed(0).with_edition(crate::Edition::One), body),
            )
        };
        assert!(read(&[0, 2, 1]).unwrap().inputs().eq([true, true, false]));
        assert_eq!(read(&[0x81, 0x01]).unwrap().ticks(), 129);
        for body in [&[0][..], &[0, 0, 1], &[1, 0, 1], &[1, 0], &[0x81, 0], &[0x81], &[0xFF; 9]] {
            assert!(matches!(read(body), Err(DecodeError::Damaged { .. })), "{body:?}");
        }
        let error = read(&[0xFF, 0xFF, 0xFF, 0x7F]).unwrap_err();
        assert_eq!(error, DecodeError::TooLong { limit: 4_000_000, unit: "ticks" });
    }

    #[test]
    fn any_sealed_body_is_refused_or_written_back_the_same() {
        let mut stream = crate::random::Stream::new(5);
        let mut accepted = 0;
        for _ in 0..3000 {
            let length = stream.advance() % 8;
            let body: Vec<u8> = (0..length).map(|_| (stream.advance() % 140) as u8).collect();
            let bytes = ENVELOPE.seal(&Cave::from_seed(0).with_edition(crate::Edition::One), &body);
            if let Ok(replay) = Replay::from_bytes(&bytes) {
                assert_eq!(replay.to_bytes(), bytes);
                accepted += 1;
            }
        }
        assert!((1000..3000).contains(&accepted));
    }
}
