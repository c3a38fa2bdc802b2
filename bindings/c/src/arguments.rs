//! Checks what the caller passed. Each error names the argument as the header does.

use std::ffi::{c_char, CStr};
use std::mem::MaybeUninit;
use std::slice;

use crate::status::{Failure, TapitiStatus};

/// Rebinds each of these pointers to what it points to, or returns an error.
macro_rules! require {
    ($($name:ident),+) => {
        $(let $name = $crate::arguments::not_null($name, stringify!($name))?;)+
    };
}
pub(crate) use require;

pub(crate) fn not_null<T>(pointer: Option<T>, name: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| TapitiStatus::Argument.because(format_args!("`{name}` is NULL")))
}

/// Unless it is null, `pointer` must lead to a zero byte and stay valid for `'a`.
pub(crate) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str, Failure> {
    let pointer = not_null((!pointer.is_null()).then_some(pointer), name)?;
    // SAFETY: The caller's promise.
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|error| {
        let byte = error.valid_up_to();
        TapitiStatus::Argument.because(format_args!("`{name}` is not UTF-8, from byte {byte} on"))
    })
}

/// Unless it is null, `pointer` must be the only way to `length` entries for `'a`.
pub(crate) unsafe fn array<'a, T>(
    pointer: *mut T,
    length: usize,
    name: &str,
) -> Result<&'a mut [MaybeUninit<T>], Failure> {
    if length == 0 {
        return Ok(&mut []);
    }
    // Such as -1, made unsigned.
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(
            TapitiStatus::Argument.because(format_args!("`{name}` cannot be {length} long"))
        );
    }
    let pointer = not_null((!pointer.is_null()).then_some(pointer), name)?;
    // SAFETY: The caller's promise. The entries need not be initialised.
    Ok(unsafe { slice::from_raw_parts_mut(pointer.cast(), length) })
}

/// Writes as many entries as fit, and gives how many there are.
pub(crate) fn fill<T>(array: &mut [MaybeUninit<T>], entries: impl Iterator<Item = T>) -> usize {
    let mut count = 0;
    for entry in entries {
        if let Some(slot) = array.get_mut(count) {
            slot.write(entry);
        }
        count += 1;
    }
    count
}
