//! Replays, which prove a score, and ghosts, to race against. Both are stored as text.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tunl_cave::{Ghost, Replay};

use crate::arguments::{self, array, fill, require};
use crate::cave::TapitiCave;
use crate::run::TapitiRun;
use crate::status::{guard, TapitiStatus};
use crate::text::owned_text;

/// The path of an earlier run.
pub struct TapitiGhost(Ghost);

/// The run's inputs so far, as a word that starts with "tunl-replay:".
#[no_mangle]
pub extern "C" fn tapiti_run_replay(
    run: Option<&TapitiRun>,
    replay: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(run, replay);
        replay.write(owned_text(run.0.replay()));
        Ok(())
    })
}

/// Flies a replay again in `cave`, and gives the run, whose state has the score that is proved.
#[no_mangle]
pub unsafe extern "C" fn tapiti_replay_verify(
    replay: *const c_char,
    cave: Option<&TapitiCave>,
    run: Option<&mut MaybeUninit<Box<TapitiRun>>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave, run);
        // SAFETY: The header's rules.
        let replay: Replay = unsafe { arguments::text(replay, "replay") }?.parse()?;
        run.write(Box::new(TapitiRun(replay.verify(&cave.0)?)));
        Ok(())
    })
}

/// The cave that a replay says it was flown in. A server verifies in a cave of its own choice.
#[no_mangle]
pub unsafe extern "C" fn tapiti_replay_cave(
    replay: *const c_char,
    cave: Option<&mut MaybeUninit<Box<TapitiCave>>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave);
        // SAFETY: The header's rules.
        let replay: Replay = unsafe { arguments::text(replay, "replay") }?.parse()?;
        cave.write(Box::new(TapitiCave(replay.cave().clone())));
        Ok(())
    })
}

/// Lists whether the button was held in each tick. Pass them to `tapiti_run_step` to watch it.
#[no_mangle]
pub unsafe extern "C" fn tapiti_replay_inputs(
    replay: *const c_char,
    inputs: *mut bool,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(count);
        // SAFETY: The header's rules.
        let (replay, inputs) =
            unsafe { (arguments::text(replay, "replay")?, array(inputs, capacity, "inputs")?) };
        count.write(fill(inputs, replay.parse::<Replay>()?.inputs()));
        Ok(())
    })
}

/// The run's path so far, as a word that starts with "tunl-ghost:".
#[no_mangle]
pub extern "C" fn tapiti_run_ghost(
    run: Option<&TapitiRun>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(run, text);
        text.write(owned_text(run.0.ghost()));
        Ok(())
    })
}

/// Reads what `tapiti_run_ghost` wrote.
#[no_mangle]
pub unsafe extern "C" fn tapiti_ghost_parse(
    text: *const c_char,
    ghost: Option<&mut MaybeUninit<Box<TapitiGhost>>>,
) -> TapitiStatus {
    guard(|| {
        require!(ghost);
        // SAFETY: The header's rules.
        let text = unsafe { arguments::text(text, "text") }?;
        ghost.write(Box::new(TapitiGhost(text.parse()?)));
        Ok(())
    })
}

/// Frees a ghost.
#[no_mangle]
pub extern "C" fn tapiti_ghost_free(ghost: Option<Box<TapitiGhost>>) {
    drop(ghost);
}

/// The ghost's y at `x`, or -1 past its end.
#[no_mangle]
pub extern "C" fn tapiti_ghost_y(
    ghost: Option<&TapitiGhost>,
    x: f64,
    y: Option<&mut MaybeUninit<f64>>,
) -> TapitiStatus {
    guard(|| {
        require!(ghost, y);
        y.write(ghost.0.y_at(x).unwrap_or(-1.0));
        Ok(())
    })
}
