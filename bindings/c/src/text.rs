//! Text that the caller gets to own, and seeds that players type.

use std::ffi::{c_char, CString};
use std::fmt::Display;
use std::mem::MaybeUninit;

use serde::Serialize;

use crate::arguments::{self, require};
use crate::status::{c_string, guard, Failure, TapitiStatus};

pub(crate) fn owned_text(text: impl Display) -> *mut c_char {
    c_string(&text.to_string()).into_raw()
}

pub(crate) fn owned_json(value: &impl Serialize) -> Result<*mut c_char, Failure> {
    Ok(owned_text(serde_json::to_string(value)?))
}

/// Frees a text that the library gave you through a `char **`. Its length must not have changed.
#[no_mangle]
pub unsafe extern "C" fn tapiti_text_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: It came from `owned_text`, by the header's rules.
        drop(unsafe { CString::from_raw(text) });
    }
}

/// The seed of a floor or a campaign that a player means by a text, such as "42" or "Moria".
#[no_mangle]
pub unsafe extern "C" fn tapiti_parse_seed(
    text: *const c_char,
    seed: Option<&mut MaybeUninit<u64>>,
) -> TapitiStatus {
    guard(|| {
        require!(seed);
        // SAFETY: The header's rules.
        let text = unsafe { arguments::text(text, "text") }?;
        seed.write(tapiti_gen::parse_seed(text)?);
        Ok(())
    })
}
