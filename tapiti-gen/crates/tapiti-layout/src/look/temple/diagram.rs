//! Gives each place a block of cells about an axis, by a beam search for the most symmetric plan.

use alloc::vec::Vec;

use tapiti_arrange::index::{ByLink, ByPlace};
use tapiti_geom::{Bounds, IVec2};

use super::draft::{Draft, Rules};
use super::program::Turn;

/// Where each place lies, in cells. The axis is column 0, and the sanctuary is at its low end.
#[derive(Clone)]
pub(super) struct Diagram {
    /// One on the axis is symmetric about it.
    pub(super) blocks: ByPlace<Bounds>,
    /// The cells at the two ends of each link, which share a row or a column.
    pub(super) ways: ByLink<Option<[IVec2; 2]>>,
}

/// The diagrams that are left when so many drafts are kept at each turn, the best first.
pub(super) fn search(rules: &Rules<'_>, turns: &[Turn], width: usize) -> Vec<Diagram> {
    let mut beam = Vec::from([(0, Draft::new(rules))]);
    for turn in turns {
        let moves = best_moves(&beam, turn, width).into_iter();
        let next = moves.filter_map(|(score, parent, block)| {
            let mut draft = beam[parent].1.clone();
            draft.lay(turn, block).map(|()| (score, draft))
        });
        beam = next.collect();
    }
    beam.iter_mut().for_each(|(score, draft)| *score -= draft.even_out());
    beam.sort_by_key(|it| it.0);
    beam.into_iter().map(|it| it.1.diagram).collect()
}

/// The best blocks for one place, each with its score and the draft that it extends.
fn best_moves(beam: &[(i32, Draft<'_>)], turn: &Turn, width: usize) -> Vec<(i32, usize, Bounds)> {
    let mut best = Vec::<(i32, usize, Bounds)>::with_capacity(width + 1);
    let Some(mut trial) = beam.first().map(|it| it.1.clone()) else { return best };
    // Plain moves go first. They set a bar that spares the trial of most of the dear ones.
    for is_plain in [true, false] {
        for (parent, (score, draft)) in beam.iter().enumerate() {
            let bar = |best: &[(i32, _, _)]| best.get(width - 1).map_or(i32::MAX, |it| it.0);
            if !is_plain && score + Draft::least_extra() >= bar(&best) {
                break;
            }
            for block in draft.blocks_for(turn, is_plain) {
                trial.reset_to(draft);
                let Some(score) =
                    trial.lay(turn, block).and_then(|()| trial.score(turn, bar(&best)))
                else {
                    continue;
                };
                best.insert(best.partition_point(|it| it.0 <= score), (score, parent, block));
                best.truncate(width);
            }
        }
    }
    best
}
