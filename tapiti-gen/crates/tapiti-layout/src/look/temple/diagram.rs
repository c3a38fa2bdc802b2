//! Gives each place a block of cells about an axis, by a beam search for the most symmetric plan.

use alloc::vec::Vec;

use tapiti_arrange::index::{ByLink, ByPlace};
use tapiti_geom::{Bounds, IVec2};

use super::draft::{Draft, LEAST_EXTRA, Rules};
use super::program::Turn;

/// How many diagrams a search gives, for when the best does not suit the map or the hand-made rooms.
const FINALISTS: usize = 6;

/// Where each place lies, in cells. The axis is column 0, and the sanctuary is at its low end.
#[derive(Clone)]
pub(super) struct Diagram {
    /// One on the axis is symmetric about it.
    pub(super) blocks: ByPlace<Bounds>,
    /// The cells at the two ends of each link, which share a row or a column.
    pub(super) ways: ByLink<Option<[IVec2; 2]>>,
}

/// The best diagrams that are left when so many drafts are kept at each turn, in order.
pub(super) fn search(rules: &Rules<'_>, turns: &[Turn], width: usize) -> Vec<Diagram> {
    let mut beam = Vec::from([(0, Draft::new(rules))]);
    let mut next = Vec::new();
    for turn in turns {
        let moves = best_moves(&beam, turn, width);
        next.resize_with(moves.len(), || (0, Draft::new(rules)));
        for (slot, (score, parent, block)) in next.iter_mut().zip(moves) {
            let ((_, parent), draft) = (&beam[parent], &mut slot.1);
            draft.reset_to(parent);
            draft.diagram.ways.copy_from_slice(&parent.diagram.ways);
            slot.0 = draft.lay(turn, block).map_or(i32::MAX, |()| score);
        }
        core::mem::swap(&mut beam, &mut next);
    }
    beam.into_iter().take(FINALISTS).map(|it| it.1.evened_out()).collect()
}

/// The best blocks for one place, each with its score and the draft that it extends.
fn best_moves(beam: &[(i32, Draft<'_>)], turn: &Turn, width: usize) -> Vec<(i32, usize, Bounds)> {
    let mut best = Vec::<(i32, usize, Bounds)>::with_capacity(width + 1);
    let Some(mut trial) = beam.first().map(|it| it.1.clone()) else { return best };
    // Plain moves go first. They set a bar that spares the trial of most of the dear ones.
    for is_plain in [true, false] {
        for (parent, (score, draft)) in beam.iter().enumerate() {
            let bar = |best: &[(i32, _, _)]| best.get(width - 1).map_or(i32::MAX, |it| it.0);
            if !is_plain && score + LEAST_EXTRA >= bar(&best) {
                break;
            }
            trial.reset_to(draft);
            draft.blocks_for(turn, is_plain).for_each(|block| {
                if let Some(score) =
                    trial.lay(turn, block).and_then(|()| trial.score(turn, bar(&best)))
                {
                    best.insert(best.partition_point(|it| it.0 <= score), (score, parent, block));
                    best.truncate(width);
                }
                trial.take_back(turn, draft);
            });
        }
    }
    best
}
