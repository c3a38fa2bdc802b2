//! A cave, apart from any flight through it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tapiti_json::read;
use tunl_cave::{Bounds, Cave, CaveRequest, Viewport};

use crate::arguments::{array, fill, require, text};
use crate::object::{TapitiObject, TapitiWalls};
use crate::status::{guard, TapitiStatus};
use crate::text::owned_text;

/// The height of the cave's world.
pub const TAPITI_CAVE_HEIGHT: f64 = 440.0;
/// The x at which the cave ends. An x beyond it counts as that, and one below 0 or NaN as 0.
pub const TAPITI_CAVE_END: f64 = 100000000.0;
/// The radius of the ship.
pub const TAPITI_SHIP_RADIUS: f64 = 17.2;
/// How many steps of a run make a second.
pub const TAPITI_TICKS_PER_SECOND: u32 = 60;

// cbindgen copies only literals.
const _: () = assert!(
    TAPITI_CAVE_HEIGHT == tunl_cave::HEIGHT
        && TAPITI_CAVE_END == tunl_cave::WORLD_END
        && TAPITI_SHIP_RADIUS == tunl_cave::SHIP_RADIUS
        && 1.0 / TAPITI_TICKS_PER_SECOND as f64 == tunl_cave::TICK_SECONDS
);

/// An endless cave. It stores no level, so ask about any x in any order.
pub struct TapitiCave(pub(crate) Cave);

/// The stretch of the cave that a frame shows.
#[repr(C)]
pub struct TapitiView {
    /// The x at the left edge.
    pub left: f64,
    /// The x at the right edge.
    pub right: f64,
    /// Ask for objects from here, to get all that reach into the view.
    pub objects_from: f64,
    /// And up to here.
    pub objects_to: f64,
}

/// The view when the ship is at `ship_x`. Show just this on any screen, so that all see as far.
#[no_mangle]
pub extern "C" fn tapiti_view(
    ship_x: f64,
    view: Option<&mut MaybeUninit<TapitiView>>,
) -> TapitiStatus {
    guard(|| {
        require!(view);
        // The stretch of a fixed view is the same on a screen of any size.
        let viewport = Viewport::fixed([1.0, 1.0], ship_x);
        let (visible, objects) = (viewport.visible(), viewport.object_range());
        view.write(TapitiView {
            left: visible.start,
            right: visible.end,
            objects_from: objects.start,
            objects_to: objects.end,
        });
        Ok(())
    })
}

/// The cave of a request, such as `{"edition": 2, "day": "2026-09-15"}`. It needs an edition or a game.
#[no_mangle]
pub unsafe extern "C" fn tapiti_cave_new(
    request: *const c_char,
    cave: Option<&mut MaybeUninit<Box<TapitiCave>>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave);
        // SAFETY: The header's rules.
        let request = unsafe { text(request, "request") }?;
        cave.write(Box::new(TapitiCave(read::<CaveRequest>(request)?.0)));
        Ok(())
    })
}

/// Frees a cave. Its runs stay.
#[no_mangle]
pub extern "C" fn tapiti_cave_free(cave: Option<Box<TapitiCave>>) {
    drop(cave);
}

/// Its day or seed, edition and game, in words: "2026-09-15 (edition 2)".
#[no_mangle]
pub extern "C" fn tapiti_cave_name(
    cave: Option<&TapitiCave>,
    name: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave, name);
        name.write(owned_text(&cave.0));
        Ok(())
    })
}

/// A digest of the stretch from `from` up to `to` that is the same on every platform.
#[no_mangle]
pub extern "C" fn tapiti_cave_fingerprint(
    cave: Option<&TapitiCave>,
    from: f64,
    to: f64,
    fingerprint: Option<&mut MaybeUninit<u64>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave, fingerprint);
        fingerprint.write(cave.0.fingerprint(from..to));
        Ok(())
    })
}

/// The y of the free lane at `x`. A ship within 12 of it touches no hazard, but may touch a wall.
#[no_mangle]
pub extern "C" fn tapiti_cave_lane(
    cave: Option<&TapitiCave>,
    x: f64,
    y: Option<&mut MaybeUninit<f64>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave, y);
        y.write(cave.0.lane(x));
        Ok(())
    })
}

/// Writes the walls at `from`, `from + step` and so on, `length` of them.
#[no_mangle]
pub unsafe extern "C" fn tapiti_cave_walls(
    cave: Option<&TapitiCave>,
    from: f64,
    step: f64,
    walls: *mut TapitiWalls,
    length: usize,
) -> TapitiStatus {
    guard(|| {
        require!(cave);
        // SAFETY: The header's rules.
        sample(unsafe { array(walls, length, "walls") }?, from, step, |x| cave.0.bounds(x));
        Ok(())
    })
}

pub(crate) fn sample(
    walls: &mut [MaybeUninit<TapitiWalls>],
    from: f64,
    step: f64,
    bounds: impl Fn(f64) -> Bounds,
) {
    for (index, slot) in walls.iter_mut().enumerate() {
        slot.write(bounds(from + index as f64 * step).into());
    }
}

/// Lists the objects that stand from `from` up to `to`, as they are when the ship is at `ship_x`.
///
/// They are in order of x, and a shot follows its cannon.
#[no_mangle]
pub unsafe extern "C" fn tapiti_cave_objects(
    cave: Option<&TapitiCave>,
    from: f64,
    to: f64,
    ship_x: f64,
    objects: *mut TapitiObject,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(cave, count);
        // SAFETY: The header's rules.
        let objects = unsafe { array(objects, capacity, "objects") }?;
        let found = cave.0.objects(from..to).flat_map(|it| TapitiObject::parts(it, ship_x));
        count.write(fill(objects, found));
        Ok(())
    })
}
