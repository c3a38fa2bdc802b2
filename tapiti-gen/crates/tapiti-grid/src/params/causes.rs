//! Finds the changes that a failure comes from, by trying again with each of them put back.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::ParamsError;

use super::Params;
use super::changes::{Change, Changes};

/// The search for a size that is large enough adds at most this many cells or tiles to a side.
const MOST_GROWTH: u32 = 40;

/// The changes that something fails for. If there are none, the trials found no way out.
pub(crate) struct Causes {
    changes: Vec<Change>,
    /// Whether it is enough to put back any one of them. Otherwise it takes all.
    is_any_enough: bool,
}

impl Causes {
    pub(crate) fn find(changes: &Changes, mut works: impl FnMut(&Params) -> bool) -> Self {
        let list = changes.list();
        let helpful = (0..list.len()).filter(|&at| works(&changes.without(at)));
        let helpful: Vec<Change> = helpful.map(|at| list[at]).collect();
        if !helpful.is_empty() || list.len() < 2 || !works(&changes.applied(&[])) {
            return Self { changes: helpful, is_any_enough: true };
        }
        // There are several faults. From the preset on, make each change that leaves it working.
        let (mut kept, mut harmful) = (Vec::new(), Vec::new());
        for &change in list {
            kept.push(change);
            if !works(&changes.applied(&kept)) {
                harmful.extend(kept.pop());
            }
        }
        Self { changes: harmful, is_any_enough: false }
    }

    /// Such as `put a back from 2 to 1, or b back from 4 to 3`.
    pub(crate) fn way_out(&self, changes: &Changes) -> Option<String> {
        if self.changes.is_empty() {
            return None;
        }
        let step = |&change: &Change| {
            let (name, value) = (changes.name(change), changes.value(change));
            format!("{name} back from {value} to {}", changes.old_value(change))
        };
        let steps: Vec<String> = self.changes.iter().map(step).collect();
        Some(format!("put {}", steps.join(if self.is_any_enough { ", or " } else { ", and " })))
    }
}

/// Words a refusal so that it begins with something that the user changed.
#[cold]
pub(crate) fn trace_refusal(
    params: &Params,
    refusal: ParamsError,
    passes: impl Fn(&Params) -> bool,
) -> ParamsError {
    let changes = Changes::of(params);
    let mut causes = Causes::find(&changes, &passes);
    let is_named = |change: &Change| changes.sets(*change, refusal.field());
    if changes.list().iter().any(is_named) {
        // It says how to mend its own field, and other faults will be reported in their turn.
        causes.changes.retain(|change| causes.is_any_enough && !is_named(change));
        return match causes.way_out(&changes) {
            Some(way_out) => refusal.followed_by(format_args!("; or {way_out}")),
            None => refusal,
        };
    }
    let (Some(&first), Some(way_out)) = (causes.changes.first(), causes.way_out(&changes)) else {
        return refusal;
    };
    let subject = format!("{} is {}", changes.name(first), changes.value(first));
    let (field, larger) = match first {
        Change::Field(field) => (field.name, None),
        Change::Extent(extent) => ("scaffold", larger_extent(extent, &changes, passes)),
    };
    let message = match larger {
        Some(larger) => {
            let size = changes.value(Change::Extent(larger));
            causes.changes.retain(|change| matches!(change, Change::Field(_)));
            let or_else = causes.way_out(&changes).map(|way_out| format!("; or {way_out}"));
            format!(
                "{subject}, but that is too small for the other settings; {size} would do{}",
                or_else.filter(|_| causes.is_any_enough).unwrap_or_default()
            )
        }
        None => {
            format!("{subject}, which the other settings do not allow: {refusal}; or {way_out}")
        }
    };
    ParamsError::worded(field, message)
}

/// A size a little above `[x, y]` that passes.
fn larger_extent(
    [x, y]: [u32; 2],
    changes: &Changes,
    passes: impl Fn(&Params) -> bool,
) -> Option<[u32; 2]> {
    let grown = |more: u32| {
        let (wider, taller) = (x.saturating_add(more), y.saturating_add(more));
        [[wider, y], [x, taller], [wider, taller]]
    };
    (1..=MOST_GROWTH).flat_map(grown).find(|&extent| passes(&changes.resized(extent)))
}
