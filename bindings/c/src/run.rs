//! A flight through a cave.

use std::mem::MaybeUninit;

use tunl_cave::{Ending, Event, Run, Side};

use crate::arguments::{array, fill, require};
use crate::cave::{sample, TapitiCave};
use crate::object::{TapitiObject, TapitiVector, TapitiWalls};
use crate::status::{guard, TapitiStatus};

/// A flight through a cave. It records its replay and its ghost as it goes.
pub struct TapitiRun(pub(crate) Run);

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum TapitiEnding {
    /// The ship still flies.
    None = 0,
    /// It hit the ceiling.
    Ceiling = 1,
    /// It hit the floor.
    Floor = 2,
    /// It hit an object.
    Object = 3,
    /// It hit a cannon's shot.
    Shot = 4,
    /// It reached `TAPITI_CAVE_END`.
    WorldEnd = 5,
    /// An ending of a later edition.
    Other = 6,
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct TapitiRunState {
    /// The centre of the ship.
    pub position: TapitiVector,
    /// In units a second.
    pub velocity: TapitiVector,
    /// How far gold has pushed each wall back, as a share of half the corridor: 0 to 0.44.
    pub widening: f64,
    /// The factor that slow coins put on the speed: 0.6 to 1.
    pub pace: f64,
    /// One point for each 60 of x.
    pub score: u32,
    /// How many steps it has flown.
    pub ticks: u32,
    /// How many coins it has collected.
    pub coins: u32,
    /// Whether it is over, and why.
    pub ending: TapitiEnding,
}

/// Starts a run, with the ship at rest at x = 0.
#[no_mangle]
pub extern "C" fn tapiti_run_new(
    cave: Option<&TapitiCave>,
    run: Option<&mut MaybeUninit<Box<TapitiRun>>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave, run);
        run.write(Box::new(TapitiRun(Run::new(&cave.0))));
        Ok(())
    })
}

/// Frees a run.
#[no_mangle]
pub extern "C" fn tapiti_run_free(run: Option<Box<TapitiRun>>) {
    drop(run);
}

/// Flies one tick, climbing if `held` and falling if not. A run that has ended stays as it is.
#[no_mangle]
pub extern "C" fn tapiti_run_step(run: Option<&mut TapitiRun>, held: bool) -> TapitiStatus {
    guard(|| {
        require!(run);
        run.0.step(held);
        Ok(())
    })
}

/// Where the run stands.
#[no_mangle]
pub extern "C" fn tapiti_run_state(
    run: Option<&TapitiRun>,
    state: Option<&mut MaybeUninit<TapitiRunState>>,
) -> TapitiStatus {
    guard(|| {
        require!(run, state);
        let run = &run.0;
        state.write(TapitiRunState {
            position: run.position().into(),
            velocity: run.velocity().into(),
            widening: run.widening(),
            pace: run.pace(),
            score: run.score(),
            ticks: run.ticks(),
            coins: run.coins(),
            ending: match run.ending() {
                None => TapitiEnding::None,
                Some(Ending::Wall { side: Side::Ceiling, .. }) => TapitiEnding::Ceiling,
                Some(Ending::Wall { side: Side::Floor, .. }) => TapitiEnding::Floor,
                Some(Ending::Object { .. }) => TapitiEnding::Object,
                Some(Ending::Shot { .. }) => TapitiEnding::Shot,
                Some(Ending::WorldEnd { .. }) => TapitiEnding::WorldEnd,
                Some(_) => TapitiEnding::Other,
            },
        });
        Ok(())
    })
}

/// Lists the coins that were collected and the cannons that fired in the last step, for effects.
#[no_mangle]
pub unsafe extern "C" fn tapiti_run_events(
    run: Option<&TapitiRun>,
    objects: *mut TapitiObject,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(run, count);
        // SAFETY: The header's rules.
        let objects = unsafe { array(objects, capacity, "objects") }?;
        let found = run.0.events().iter().filter_map(|event| match event {
            Event::Fired { cannon: object, .. } | Event::Collected { coin: object, .. } => {
                Some(TapitiObject::body(object, run.0.distance()))
            }
            _ => None,
        });
        count.write(fill(objects, found));
        Ok(())
    })
}

/// As `tapiti_cave_walls`, but pushed back by gold. Draw these.
#[no_mangle]
pub unsafe extern "C" fn tapiti_run_walls(
    run: Option<&TapitiRun>,
    from: f64,
    step: f64,
    walls: *mut TapitiWalls,
    length: usize,
) -> TapitiStatus {
    guard(|| {
        require!(run);
        // SAFETY: The header's rules.
        sample(unsafe { array(walls, length, "walls") }?, from, step, |x| run.0.bounds(x));
        Ok(())
    })
}

/// As `tapiti_cave_objects`, but as they stand now, without the collected coins. Draw these.
#[no_mangle]
pub unsafe extern "C" fn tapiti_run_objects(
    run: Option<&TapitiRun>,
    from: f64,
    to: f64,
    objects: *mut TapitiObject,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(run, count);
        // SAFETY: The header's rules.
        let objects = unsafe { array(objects, capacity, "objects") }?;
        let parts = |object| TapitiObject::parts(object, run.0.distance());
        count.write(fill(objects, run.0.objects(from..to).flat_map(parts)));
        Ok(())
    })
}
