//! Finds the changes that a failure comes from, by trying again with each of them put back.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Causes, ParamsError};

use super::Params;
use super::changes::{Change, Changes};

/// The search for a size that is large enough adds at most this many cells or tiles to a side.
const MOST_GROWTH: u32 = 40;

impl Changes<'_> {
    /// Those that the parameters fail for.
    pub(crate) fn causes(&self, mut works: impl FnMut(&Params) -> bool) -> Causes {
        Causes::find(self.list().len(), &mut |kept| {
            works(&self.applied(&Vec::from_iter(kept.iter().map(|&at| self.list()[at]))))
        })
    }

    pub(crate) fn way_out(&self, causes: &Causes) -> Option<String> {
        causes.way_out(|at| {
            let change = self.list()[at];
            [self.name(change).into(), self.value(change), self.old_value(change)]
        })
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
    let mut causes = changes.causes(&passes);
    let is_named = |change: &Change| changes.sets(*change, refusal.field());
    if changes.list().iter().any(is_named) {
        // It says how to mend its own field, and other faults will be reported in their turn.
        causes.changes.retain(|&at| causes.is_any_enough && !is_named(&changes.list()[at]));
        return match changes.way_out(&causes) {
            Some(way_out) => refusal.followed_by(format_args!("; or {way_out}")),
            None => refusal,
        };
    }
    let (Some(&first), Some(way_out)) = (causes.changes.first(), changes.way_out(&causes)) else {
        return refusal;
    };
    let first = changes.list()[first];
    let subject = format!("{} is {}", changes.name(first), changes.value(first));
    let (field, larger) = match first {
        Change::Field(field) => (field.name, None),
        Change::Extent(extent) => ("scaffold", larger_extent(extent, &changes, passes)),
    };
    let message = match larger {
        Some(larger) => {
            let size = changes.value(Change::Extent(larger));
            causes.changes.retain(|&at| matches!(changes.list()[at], Change::Field(_)));
            let or_else = changes.way_out(&causes).map(|way_out| format!("; or {way_out}"));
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
