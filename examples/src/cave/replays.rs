//! Files of replays.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tunl_cave::{DecodeError, Replay};

/// Holds 100,000 replays to x = 100,000, and stops a stream that never ends.
const MOST_BYTES: u64 = 256 << 20;
/// What starts each replay's text. A replay may be wrapped, so lines do not tell them apart.
const START: &str = "tunl-replay:";

/// The one replay of a file of bytes, or those of a text. There is at least one entry.
pub(super) fn read(path: &Path) -> Result<Vec<Result<Replay, DecodeError>>> {
    let bytes = read_bounded(path).with_context(|| format!("cannot read {}", path.display()))?;
    let is_within_limit = bytes.len() as u64 <= MOST_BYTES;
    ensure!(is_within_limit, "{} is over {} MiB; split it", path.display(), MOST_BYTES >> 20);
    match Replay::from_bytes(&bytes) {
        Err(DecodeError::Foreign { .. }) => {}
        replay => return Ok(vec![replay]),
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    let later_starts = text.match_indices(START).map(|(at, _)| at).skip(1);
    let cuts: Vec<usize> = [0].into_iter().chain(later_starts).chain([text.len()]).collect();
    Ok(cuts.windows(2).map(|cut| text[cut[0]..cut[1]].parse()).collect())
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
