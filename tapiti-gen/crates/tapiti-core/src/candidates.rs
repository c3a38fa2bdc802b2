//! The seeds of the candidates for the best of several floors.

use crate::{ParamsError, Seed, Stage, require};

/// Enough to spend minutes on, which is past any real use.
const MOST_CANDIDATES: u32 = 1 << 16;

/// The seeds of `count` candidates, but for the first, which has `seed` itself.
///
/// # Errors
///
/// If `count` is not 1 to 65,536.
pub fn candidates(seed: u64, count: u32) -> Result<impl Iterator<Item = u64>, ParamsError> {
    let is_in_range = (1..=MOST_CANDIDATES).contains(&count);
    require!(is_in_range, "count", count, "must be 1 to {MOST_CANDIDATES}");
    Ok((1..count).map(move |nth| Seed::new(seed, 0).stage(Stage::BestOf).key(nth.into()).bits()))
}
