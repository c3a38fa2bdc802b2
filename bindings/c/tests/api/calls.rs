//! The C calls as Rust functions. Those that take text take any bytes but a zero.

use std::ffi::{c_char, CStr, CString};
use std::mem::MaybeUninit;
use std::ptr;

use tapiti::*;

pub(crate) type Answer<T> = Result<T, (TapitiStatus, String)>;

pub(crate) fn last_error() -> String {
    // SAFETY: It is never null, and is copied at once.
    unsafe { CStr::from_ptr(tapiti_last_error()) }.to_str().unwrap().into()
}

/// Calls a function with one result.
pub(crate) fn get<T>(call: impl FnOnce(Option<&mut MaybeUninit<T>>) -> TapitiStatus) -> Answer<T> {
    let mut result = MaybeUninit::uninit();
    match call(Some(&mut result)) {
        // SAFETY: A call that works writes its result.
        TapitiStatus::Ok => Ok(unsafe { result.assume_init() }),
        status => Err((status, last_error())),
    }
}

/// Calls a function whose result is a text, and frees that.
pub(crate) fn get_text(
    call: impl FnOnce(Option<&mut MaybeUninit<*mut c_char>>) -> TapitiStatus,
) -> Answer<String> {
    let pointer = get(call)?;
    // SAFETY: The library gave it, and it is freed once.
    unsafe {
        let text = CStr::from_ptr(pointer).to_str().unwrap().into();
        tapiti_text_free(pointer);
        Ok(text)
    }
}

/// Calls a function with a capacity twice: for the count, and for the entries.
pub(crate) fn get_list<T>(
    call: impl Fn(*mut T, usize, Option<&mut MaybeUninit<usize>>) -> TapitiStatus,
) -> Answer<Vec<T>> {
    let length = get(|count| call(ptr::null_mut(), 0, count))?;
    let mut list = Vec::with_capacity(length);
    assert_eq!(get(|count| call(list.as_mut_ptr(), length, count))?, length);
    // SAFETY: So many were written.
    unsafe { list.set_len(length) };
    Ok(list)
}

macro_rules! with_text {
    ($($name:ident($($argument:ident: $Type:ty),*) -> $Result:ty = $function:ident;)*) => {$(
        pub(crate) fn $name(text: impl AsRef<[u8]>, $($argument: $Type),*) -> Answer<$Result> {
            let text = CString::new(text.as_ref()).unwrap();
            // SAFETY: The text outlives the call.
            get(|result| unsafe { $function(text.as_ptr(), $($argument,)* result) })
        }
    )*};
}

with_text! {
    parse_seed() -> u64 = tapiti_parse_seed;
    floor(seed: u64) -> Box<TapitiFloor> = tapiti_floor_generate;
    campaign(seed: u64) -> Box<TapitiCampaign> = tapiti_campaign_generate;
    cave() -> Box<TapitiCave> = tapiti_cave_new;
    cave_of_replay() -> Box<TapitiCave> = tapiti_replay_cave;
    verify(cave: Option<&TapitiCave>) -> Box<TapitiRun> = tapiti_replay_verify;
    ghost() -> Box<TapitiGhost> = tapiti_ghost_parse;
}

pub(crate) fn lint(level: impl AsRef<[u8]>, budget: u32) -> Answer<(bool, String)> {
    let (level, mut is_safe) = (CString::new(level.as_ref()).unwrap(), MaybeUninit::uninit());
    // SAFETY: The text outlives the call, and a call that works writes both results.
    unsafe {
        let report = get_text(|it| tapiti_lint(level.as_ptr(), budget, Some(&mut is_safe), it))?;
        Ok((is_safe.assume_init(), report))
    }
}

pub(crate) fn inputs(replay: impl AsRef<[u8]>) -> Answer<Vec<bool>> {
    let replay = CString::new(replay.as_ref()).unwrap();
    // SAFETY: The text outlives the call, and the list has that capacity.
    get_list(|list, size, count| unsafe {
        tapiti_replay_inputs(replay.as_ptr(), list, size, count)
    })
}

pub(crate) fn cave_objects(cave: &TapitiCave, [from, to, ship_x]: [f64; 3]) -> Vec<TapitiObject> {
    // SAFETY: The list has that capacity.
    get_list(|list, size, count| unsafe {
        tapiti_cave_objects(Some(cave), from, to, ship_x, list, size, count)
    })
    .unwrap()
}

pub(crate) fn run_objects(run: &TapitiRun, [from, to]: [f64; 2]) -> Vec<TapitiObject> {
    // SAFETY: The list has that capacity.
    get_list(|list, size, count| unsafe {
        tapiti_run_objects(Some(run), from, to, list, size, count)
    })
    .unwrap()
}

pub(crate) fn events(run: &TapitiRun) -> Vec<TapitiObject> {
    // SAFETY: The list has that capacity.
    get_list(|list, size, count| unsafe { tapiti_run_events(Some(run), list, size, count) })
        .unwrap()
}

/// The walls at `from` and a step further: those of the cave, and those of the run.
pub(crate) fn walls(
    cave: &TapitiCave,
    run: &TapitiRun,
    [from, step]: [f64; 2],
) -> [[TapitiWalls; 2]; 2] {
    let mut walls = [[TapitiWalls { top: 0.0, bottom: 0.0 }; 2]; 2];
    // SAFETY: Each array is so long.
    let statuses = unsafe {
        [
            tapiti_cave_walls(Some(cave), from, step, walls[0].as_mut_ptr(), 2),
            tapiti_run_walls(Some(run), from, step, walls[1].as_mut_ptr(), 2),
        ]
    };
    assert_eq!(statuses, [TapitiStatus::Ok; 2]);
    walls
}
