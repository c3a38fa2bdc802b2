//! How a failure gets to the caller.

use std::cell::RefCell;
use std::ffi::{c_char, CStr, CString};
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

/// Whether a call worked, and if not, what kind of thing was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum TapitiStatus {
    /// It worked.
    Ok = 0,
    /// A pointer is NULL, a text is not UTF-8, or an index is out of range.
    Argument = 1,
    /// A request, a level, a project or a seed cannot be read.
    Request = 2,
    /// The request was read, but gives no level: a number is out of range, or no attempt succeeded.
    Generate = 3,
    /// A replay, a ghost or a save is damaged, or comes from a later release or another game.
    Decode = 4,
    /// A replay is of another cave, or goes on after its crash.
    Verify = 5,
    /// The library has a bug. Free any run that the call was given; all else stays usable.
    Panic = 6,
}

/// Its status is never `Ok`.
pub(crate) struct Failure {
    status: TapitiStatus,
    message: String,
}

impl TapitiStatus {
    pub(crate) fn because(self, cause: impl Display) -> Failure {
        Failure { status: self, message: cause.to_string() }
    }
}

macro_rules! statuses {
    ($($Error:ty => $Status:ident,)*) => {$(
        impl From<$Error> for Failure {
            fn from(error: $Error) -> Self {
                TapitiStatus::$Status.because(error)
            }
        }
    )*};
}

statuses! {
    tapiti_json::ReadError => Request,
    tapiti_gen::SeedError => Request,
    tapiti_gen::progression::Error => Request,
    tapiti_gen::ldtk::LdtkError => Request,
    tapiti_gen::Error => Generate,
    tapiti_gen::ViewError => Generate,
    tapiti_gen::play::SaveError => Decode,
    tunl_cave::DecodeError => Decode,
    tunl_cave::VerifyError => Verify,
    // Only ever from writing our own values.
    serde_json::Error => Panic,
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function, and lets no panic out of it.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> TapitiStatus {
    let failure = match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return TapitiStatus::Ok,
        Ok(Err(failure)) => failure,
        Err(payload) => {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            TapitiStatus::Panic.because(format_args!("a bug in tapiti: {cause}"))
        }
    };
    // It is gone once the thread has begun to exit, and then the status must do.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&failure.message)));
    failure.status
}

/// A user's name may hold a zero, written `\u0000` in JSON, which must not end the text.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\u0000")).unwrap_or_default()
}

/// The message of the last call that failed on this thread, or "" if none has. Never NULL.
///
/// It is the library's, and lasts until another call fails on this thread.
#[no_mangle]
pub extern "C" fn tapiti_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(<&CStr>::default().as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_message() {
        let room = 7;
        assert_eq!(guard(|| panic!("room {room} is lost")), TapitiStatus::Panic);
        assert_eq!(LAST_ERROR.take().to_str(), Ok("a bug in tapiti: room 7 is lost"));
    }
}
