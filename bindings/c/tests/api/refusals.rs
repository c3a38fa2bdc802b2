use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::thread;

use tapiti::TapitiStatus::{Argument, Decode, Generate, Request, Verify};
use tapiti::*;

use crate::calls::{self, get, last_error, Answer};
use crate::caves::replay;
use crate::floors::CAMPAIGNS;

#[track_caller]
fn assert_refused<T>(answer: Answer<T>, status: TapitiStatus, words: &str) {
    let (found, message) = answer.err().expect("it was accepted");
    assert!(found == status && message.contains(words), "{found:?}: {message}");
}

#[test]
fn each_kind_of_fault_has_its_status_and_names_its_cause() {
    let cave = calls::cave(r#"{"edition": 2, "seed": 1}"#).unwrap();
    let campaign = calls::campaign(CAMPAIGNS[0], 7).unwrap();
    assert_refused(
        calls::floor(b"{\"gr\xE9d\"", 7),
        Argument,
        "`request` is not UTF-8, from byte 4",
    );
    assert_refused(get(|it| tapiti_campaign_floor(Some(&campaign), 2, it)), Argument, "0 to 1");
    assert_refused(calls::floor(r#"{"gird": {}}"#, 7), Request, "unknown field `gird`");
    assert_refused(calls::floor(r#"{"a\u0000b": {}}"#, 7), Request, r"`a\u0000b`, expected");
    assert_refused(calls::cave(r#"{"day": "2026-02-30"}"#), Request, "day");
    assert_refused(calls::cave(r#"{"day": "2026-02-03"}"#), Request, "an `edition` or a `game`");
    assert_refused(calls::parse_seed("18446744073709551616"), Request, "too large");
    assert_refused(
        calls::lint(r#"{"start": "a", "goal": "b", "places": ["a"], "doors": []}"#, 0),
        Request,
        "\"b\"",
    );
    assert_refused(calls::floor(r#"{"grid": {"attempts": 0}}"#, 7), Generate, "attempts is 0");
    assert_refused(calls::ghost(replay()), Decode, "ghost");
    assert_refused(calls::verify(replay(), Some(&cave)), Verify, "not of seed 1");
}

#[test]
fn a_message_is_its_own_threads() {
    let message = calls::floor("", 7).err().unwrap().1;
    let other = thread::spawn(|| (last_error(), calls::ghost("").is_err()));
    assert_eq!(other.join().unwrap(), (String::new(), true));
    assert_eq!(calls::parse_seed("7"), Ok(7));
    assert_eq!(last_error(), message);
}

/// A pointer of any kind.
trait Nullable: Sized {
    const NULL: Self;

    fn null_if(self, is_chosen: bool) -> Self {
        if is_chosen {
            Self::NULL
        } else {
            self
        }
    }
}

impl<T> Nullable for Option<T> {
    const NULL: Self = None;
}

impl<T> Nullable for *const T {
    const NULL: Self = null();
}

impl<T> Nullable for *mut T {
    const NULL: Self = null_mut();
}

/// Calls a function with each of its pointers null in turn. Those are the arguments with a name.
macro_rules! assert_nulls_refused {
    ($($function:ident($($value:expr $(=> $name:literal)?),*);)*) => {$(
        for chosen in [$($($name,)?)*] {
            #[allow(unused_unsafe)]
            // SAFETY: Each pointer is valid or null.
            let status = unsafe { $function($($value $(.null_if(chosen == $name))?),*) };
            let expected = (Argument, format!("`{chosen}` is NULL"));
            assert_eq!((status, last_error()), expected, stringify!($function));
        }
    )*};
}

/// Room for a result.
macro_rules! out {
    () => {
        Some(&mut MaybeUninit::uninit())
    };
}

#[test]
fn every_null_pointer_is_named() {
    let (floor, campaign) = (calls::floor(r#"{"grid": {}}"#, 7), calls::campaign(CAMPAIGNS[0], 7));
    let cave = calls::cave(r#"{"edition": 2, "seed": 1}"#).unwrap();
    let run = get(|run| tapiti_run_new(Some(&cave), run)).unwrap();
    let ghost = calls::ghost(calls::get_text(|it| tapiti_run_ghost(Some(&run), it)).unwrap());
    let (floor, campaign) = (floor.as_deref().ok(), campaign.as_deref().ok());
    let (cave, run, ghost) = (Some(&*cave), Some(&*run), ghost.as_deref().ok());
    let mut buffer = MaybeUninit::<TapitiObject>::uninit();
    let (text, objects) = (c"{}".as_ptr(), buffer.as_mut_ptr());
    let (walls, inputs) = (objects.cast::<TapitiWalls>(), objects.cast::<bool>());
    assert_nulls_refused! {
        tapiti_parse_seed(text => "text", out!() => "seed");
        tapiti_floor_generate(text => "request", 7, out!() => "floor");
        tapiti_floor_map(floor => "floor", out!() => "map");
        tapiti_floor_scene(floor => "floor", out!() => "json");
        tapiti_campaign_generate(text => "request", 7, out!() => "campaign");
        tapiti_campaign_fingerprint(campaign => "campaign", out!() => "fingerprint");
        tapiti_campaign_floor_count(campaign => "campaign", out!() => "count");
        tapiti_campaign_floor(campaign => "campaign", 0, out!() => "floor");
        tapiti_campaign_scene(campaign => "campaign", out!() => "json");
        tapiti_floor_ldtk(floor => "floor", text => "request", out!() => "json");
        tapiti_campaign_ldtk(campaign => "campaign", text => "request", out!() => "json");
        tapiti_lint(text => "level", 0, out!() => "is_safe", out!() => "report");
        tapiti_view(0.0, out!() => "view");
        tapiti_cave_new(text => "request", out!() => "cave");
        tapiti_cave_name(cave => "cave", out!() => "name");
        tapiti_cave_fingerprint(cave => "cave", 0.0, 1.0, out!() => "fingerprint");
        tapiti_cave_lane(cave => "cave", 0.0, out!() => "y");
        tapiti_cave_walls(cave => "cave", 0.0, 1.0, walls => "walls", 1);
        tapiti_cave_objects(cave => "cave", 0.0, 1.0, 0.0, objects => "objects", 1, out!() => "count");
        tapiti_run_new(cave => "cave", out!() => "run");
        tapiti_run_step(None => "run", true);
        tapiti_run_state(run => "run", out!() => "state");
        tapiti_run_events(run => "run", objects => "objects", 1, out!() => "count");
        tapiti_run_walls(run => "run", 0.0, 1.0, walls => "walls", 1);
        tapiti_run_objects(run => "run", 0.0, 1.0, objects => "objects", 1, out!() => "count");
        tapiti_run_replay(run => "run", out!() => "replay");
        tapiti_run_ghost(run => "run", out!() => "text");
        tapiti_replay_verify(text => "replay", cave => "cave", out!() => "run");
        tapiti_replay_cave(text => "replay", out!() => "cave");
        tapiti_replay_inputs(text => "replay", inputs => "inputs", 1, out!() => "count");
        tapiti_ghost_parse(text => "text", out!() => "ghost");
        tapiti_ghost_y(ghost => "ghost", 0.0, out!() => "y");
    }

    // SAFETY: The length is refused before the array is touched, and null may be freed.
    unsafe {
        assert_eq!(tapiti_cave_walls(cave, 0.0, 1.0, walls, usize::MAX), Argument);
        tapiti_text_free(null_mut());
    }
}
