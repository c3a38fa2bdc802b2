//! How few small keys a player can be left with, in a [dead end](super::proof).
//!
//! Until the player first stood in the dead end, nothing in it was taken, and since then keys were
//! spent only in it. So the keys in hand are at least those that lie in it, less the price of the
//! doors that were unlocked in it. Of the former, a flood knows some. The latter are among the
//! doors that the flood comes to if it goes on paying.
//!
//! Whoever unlocked a door has been at both its ends, and so has the loose keys of both zones. Each
//! such key is set against one door, so a door that gives its key back costs nothing.

use alloc::collections::BTreeMap;

use super::flood::{Flood, Mode};
use super::maze::{Act, Step};
use super::solver::Solver;
use crate::ItemId;

/// For the kinds of key that may be spent further, the most that this can cost.
pub(super) type Losses = BTreeMap<ItemId, i32>;

/// `None` if a condition may cease to hold, so that the player may have been here and left.
///
/// The flood is at rest, and is left as it was. It never makes a step that `is_barred`.
pub(super) fn losses(
    solver: &Solver<'_>,
    flood: &mut Flood<'_>,
    mode: Mode,
    is_barred: impl Fn(&Step) -> bool,
) -> Option<Losses> {
    let (level, maze, mark) = (solver.level, solver.maze, flood.mark());
    flood.retries.extend(&flood.at_price);
    if mode == Mode::Anything {
        flood.retries.extend(&flood.at_gate);
    }
    flood.run(mode, is_barred, |_, _| false);

    let mut spare: BTreeMap<(u32, ItemId), u32> = BTreeMap::new();
    for copy in flood.found[mark.found..].iter().map(|&(it, _)| &level.parts.pickups[it]) {
        if copy.requires.is_always() && level.layout.is_spent(copy.item) {
            *spare.entry((solver.zone(copy.place), copy.item)).or_default() += 1;
        }
    }
    let mut losses = Losses::new();
    for step in flood.unlocked[mark.unlocked..].iter().map(|&step| maze.step(step)) {
        for key in level.doors()[step.lock.index()].price() {
            let is_given_back = [step.to, step.from].into_iter().any(|end| {
                let keys = spare.get_mut(&(solver.zone(maze.place(end)), key));
                keys.filter(|keys| **keys > 0).map(|keys| *keys -= 1).is_some()
            });
            *losses.entry(key).or_default() += i32::from(!is_given_back);
        }
    }
    // From the start, play can be repeated with its flips, but not with its spent keys.
    let is_valid = if mode == Mode::Anything { !flood.has_met_fleeting } else { maze.is_steady };
    flood.undo(mark);
    is_valid.then_some(losses)
}

/// Whether a step takes a key that the player may have taken under another setting of the toggles.
pub(super) fn may_be_gone(solver: &Solver<'_>, step: &Step) -> bool {
    let is_key = |pickup: u32| {
        solver.level.layout.is_spent(solver.level.parts.pickups[pickup as usize].item)
    };
    matches!(step.act, Act::Take(pickup) if solver.maze.is_split(step.from) && is_key(pickup))
}
