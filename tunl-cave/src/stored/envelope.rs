//! What ghosts and replays share: a header that names the cave, a checksum, and a text form.

use alloc::vec::Vec;
use core::fmt;

use base64::Engine;
use base64::display::Base64Display;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::error::DecodeError;
use crate::cave::Cave;
use crate::day::Day;
use crate::digest::Digest;
use crate::edition::Edition;
use crate::tuning::Game;

/// The version of the format for the cave that everyone has.
const PLAIN: u8 = 1;
/// The version whose header goes on to name a game.
const WITH_GAME: u8 = 2;
const DAILY: u8 = 0;
const SEEDED: u8 = 1;
/// The longest header, with a game's six factors and its name, and the checksum.
pub(super) const OVERHEAD: usize = 15 + (12 + 1 + Game::MAX_NAME_BYTES) + 4;

pub(super) struct Envelope {
    pub(super) name: &'static str,
    pub(super) magic: [u8; 4],
    pub(super) text_prefix: &'static str,
    pub(super) max_bytes: usize,
}

impl Envelope {
    pub(super) fn seal(&self, cave: &Cave, body: &[u8]) -> Vec<u8> {
        let origin = if cave.day().is_some() { DAILY } else { SEEDED };
        let mut bytes = Vec::with_capacity(OVERHEAD + body.len());
        bytes.extend(self.magic);
        let version = if cave.game().is_some() { WITH_GAME } else { PLAIN };
        bytes.extend([version, cave.edition().number() as u8, origin]);
        bytes.extend(cave.seed().to_le_bytes());
        bytes.extend((body.len() as u32).to_le_bytes());
        if let Some(game) = cave.game() {
            let name = game.name().unwrap_or_default();
            bytes.extend(game.parts().flat_map(u16::to_le_bytes));
            bytes.push(name.len() as u8);
            bytes.extend(name.bytes());
        }
        bytes.extend(body);
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub(super) fn open<'a>(&self, bytes: &'a [u8]) -> Result<(Cave, &'a [u8]), DecodeError> {
        if bytes.is_empty() || bytes.iter().zip(self.magic).any(|(&byte, magic)| byte != magic) {
            return Err(DecodeError::Foreign { expected: self.name });
        }
        let mut rest = bytes;
        let [_, _, _, _, version] = take(&mut rest)?;
        if version != PLAIN && version != WITH_GAME {
            return Err(DecodeError::UnknownVersion(version.into()));
        }
        let [edition, origin] = take(&mut rest)?;
        let edition = Edition::from_number(edition.into())
            .ok_or(DecodeError::UnknownEdition(edition.into()))?;
        let seed = u32::from_le_bytes(take(&mut rest)?);
        let length = u32::from_le_bytes(take(&mut rest)?) as usize;
        if bytes.len().max(length.saturating_add(OVERHEAD)) > self.max_bytes {
            return Err(self.too_long());
        }
        let game = if version == WITH_GAME { Some(take_game(&mut rest)?) } else { None };
        let body = rest.split_off(..length).ok_or(DecodeError::Truncated)?;
        let sealed = &bytes[..bytes.len() - rest.len()];
        if take(&mut rest)? != checksum(sealed) {
            return Err(DecodeError::Damaged { reason: "its checksum does not match" });
        }
        if !rest.is_empty() {
            return Err(DecodeError::Damaged { reason: "something follows its end" });
        }
        let cave = match (origin, Day::from_number(seed)) {
            (DAILY, Ok(day)) => Cave::daily(day),
            (SEEDED, _) => Cave::from_seed(seed),
            _ => return Err(DecodeError::Damaged { reason: "it names neither a day nor a seed" }),
        };
        let cave = cave.with_edition(edition);
        match game {
            None => Ok((cave, body)),
            Some(Some(game)) if edition != Edition::One => Ok((cave.with_game(&game), body)),
            Some(_) => Err(DecodeError::Damaged { reason: "it names a game that cannot be" }),
        }
    }

    pub(super) fn write_text(&self, bytes: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.text_prefix, Base64Display::new(bytes, &URL_SAFE_NO_PAD))
    }

    /// Skips white space anywhere, since mail and chat wrap long lines.
    pub(super) fn read_text(&self, text: &str) -> Result<Vec<u8>, DecodeError> {
        if text.len() > 2 * self.max_bytes {
            return Err(self.too_long());
        }
        let text = text.trim_start_matches('\u{FEFF}').trim_start();
        let foreign = DecodeError::Foreign { expected: self.name };
        let digits = text.strip_prefix(self.text_prefix).ok_or(foreign)?;
        let digits: Vec<u8> = digits.split_whitespace().flat_map(str::bytes).collect();
        match URL_SAFE_NO_PAD.decode(digits) {
            Ok(bytes) if !bytes.is_empty() => Ok(bytes),
            Err(base64::DecodeError::InvalidByte(..) | base64::DecodeError::InvalidPadding) => {
                Err(DecodeError::Damaged { reason: "it has a character outside A-Z a-z 0-9 - _" })
            }
            _ => Err(DecodeError::Truncated),
        }
    }

    fn too_long(&self) -> DecodeError {
        DecodeError::TooLong { limit: self.max_bytes as u32, unit: "bytes" }
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], DecodeError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(DecodeError::Truncated)?;
    *bytes = rest;
    Ok(*first)
}

/// Reads past a game, and gives it if it is in the one form that [`Envelope::seal`] writes.
fn take_game(bytes: &mut &[u8]) -> Result<Option<Game>, DecodeError> {
    let mut parts = [0; 6];
    for part in &mut parts {
        *part = u16::from_le_bytes(take(bytes)?);
    }
    let [length] = take(bytes)?;
    let name = bytes.split_off(..usize::from(length)).ok_or(DecodeError::Truncated)?;
    let name = str::from_utf8(name).ok().filter(|name| name.trim() == *name);
    let game = name.and_then(|name| Game::from_parts(name, parts).ok());
    Ok(game.filter(|game| *game != Game::default()))
}

/// Catches accidents. Anyone can compute it, so only flying a replay again catches a cheat.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    Digest::folded(&[bytes]).to_le_bytes()
}
