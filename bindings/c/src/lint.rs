//! The check of a hand-made level.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tapiti_gen::progression::Budget;
use tapiti_json::read;

use crate::arguments::{require, text};
use crate::status::{guard, TapitiStatus};
use crate::text::owned_json;

/// Checks that a level or a blueprint, in JSON, can be finished and never traps the player.
///
/// A trap is no failure: it makes `is_safe` false, and `report`, which is JSON, tells the way in.
/// `budget` is the most states that a search may store, or 0 for the default. A level that is not
/// proved safe within it is not safe.
#[no_mangle]
pub unsafe extern "C" fn tapiti_lint(
    level: *const c_char,
    budget: u32,
    is_safe: Option<&mut MaybeUninit<bool>>,
    report: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(is_safe, report);
        // SAFETY: The header's rules.
        let level = read(unsafe { text(level, "level") }?)?;
        let budget = if budget == 0 { Budget::default() } else { Budget::new(budget) };
        let lint = tapiti_json::lint(&level, budget)?;
        report.write(owned_json(&lint)?);
        is_safe.write(lint.is_safe());
        Ok(())
    })
}
