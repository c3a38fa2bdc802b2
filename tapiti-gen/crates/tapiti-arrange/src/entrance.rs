//! Keeping a way open from one room to the edge of the map.

use tapiti_geom::{Bounds, IVec2};

use super::draft::Spot;
use super::plan::Plan;
use super::sites::all_runs;

/// How far a lane is kept clear. Few layouts reach further, and the board must store it.
const LANE: i32 = 256;

/// The line of tiles from a room's wall straight outwards. It leaves from the outermost door site on
/// that side, or else from the middle.
pub(crate) fn lane(plan: &Plan<'_>, spot: Spot<'_>, out: IVec2) -> Bounds {
    let first = plan.pins.entrance.unwrap_or_else(|| {
        let sites = all_runs(spot).filter(|run| run.out == out);
        let site = sites.max_by_key(|run| (run.doors.min().dot(out), run.site_count()));
        let middle = site.map_or(spot.bounds(), |run| run.doors).center();
        middle + out * (depth(spot.bounds(), out) - middle.dot(out))
    });
    Bounds::new(first + out, first + out * LANE)
}

/// All that lies no further out than a room does.
pub(crate) fn behind(spot: Spot<'_>, out: IVec2) -> Bounds {
    /// Beyond any layout, yet far from overflow.
    const FAR: i32 = 1 << 25;
    let edge = out * depth(spot.bounds(), out);
    Bounds::new(edge + out.perp() * FAR, edge - (out + out.perp()) * FAR)
}

pub(crate) fn depth(bounds: Bounds, out: IVec2) -> i32 {
    bounds.min().dot(out).max(bounds.max().dot(out))
}
