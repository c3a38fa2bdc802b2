//! A beam search for inputs that survive.

use alloc::vec;
use alloc::vec::Vec;

use crate::cave::Cave;
use crate::flight::{Ship, Surroundings};
use crate::math::{max, min};
use crate::stored::Replay;
use crate::world::TICK_SECONDS;

/// Ten times what is promised of every cave. It bounds the search's time and memory.
const MAX_DISTANCE: f64 = 1_000_000.0;
/// The fewest ticks that a press or a release lasts: a twentieth of a second.
const SHORTEST_INPUT: u8 = 3;
/// Each is tried if the one before dies out. The first two are nearly always enough.
const BEAM_WIDTHS: [usize; 4] = [1, 4, 32, 256];
/// Ships are ranked by how far from the lane they would drift in this many seconds.
const DRIFT_SECONDS: f64 = 0.12;

/// Why [`solve`] gave no replay.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// This distance is NaN, negative or past the solver's limit.
    #[error("the distance is {0}, but the solver takes 0 to {MAX_DISTANCE}")]
    Distance(f64),
    /// The search ran out of ships. It is not exhaustive, so a way may still exist.
    #[error("the search found no way past x = {furthest:.0}, though one may exist")]
    #[non_exhaustive]
    NotFound {
        /// The furthest that any ship got alive.
        furthest: f64,
    },
}

/// Finds a replay that reaches `distance` alive, in which every press and release lasts three
/// ticks or more.
///
/// The replay is the proof: [`Replay::verify`] accepts it under the ordinary rules. It may run up
/// to three ticks past `distance`. Which replay is found may change between releases.
///
/// ```
/// use tunl_cave::{Cave, Edition, solve};
///
/// let cave = Cave::daily("2026-09-15".parse()?).with_edition(Edition::Two);
/// let run = solve(&cave, 20_000.0)?.verify(&cave)?;
/// assert!(run.distance() >= 20_000.0 && run.ending().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `distance` is not from 0 to 1,000,000, or no way was found.
pub fn solve(cave: &Cave, distance: f64) -> Result<Replay, SolveError> {
    if !(0.0..=MAX_DISTANCE).contains(&distance) {
        return Err(SolveError::Distance(distance));
    }
    let mut furthest = 0.0;
    for width in BEAM_WIDTHS {
        match search(cave, distance, width) {
            Ok(replay) => return Ok(replay),
            Err(reached) => furthest = max(furthest, reached),
        }
    }
    Err(SolveError::NotFound { furthest })
}

/// An input, and the place in the tick before's beam of the ship that it was given to.
#[derive(Clone, Copy)]
struct Link {
    parent: u16,
    held: bool,
}

#[derive(Clone, Copy)]
struct Node {
    ship: Ship,
    link: Link,
    /// The ticks until the input may change.
    committed: u8,
    cost: f64,
}

impl Node {
    /// Ships in one cell have much the same future, so the beam keeps only the best of them.
    fn cell(&self) -> (i32, i32, u8, bool) {
        let height = self.ship.height;
        let held = self.committed > 0 && self.link.held;
        ((height.y() / 2.0) as i32, (height.velocity() / 20.0) as i32, self.committed, held)
    }
}

/// Fails with the distance at which the beam died out.
fn search(cave: &Cave, distance: f64, width: usize) -> Result<Replay, f64> {
    let link = Link { parent: 0, held: false };
    let mut beam = vec![Node { ship: Ship::new(), link, committed: 0, cost: 0.0 }];
    let mut children = Vec::new();
    let mut history: Vec<Vec<Link>> = Vec::new();
    let mut surroundings = Surroundings::starting_at(0.0);
    loop {
        let arrived = |node: &Node| node.ship.x >= distance && node.committed == 0;
        if let Some(winner) = beam.iter().position(arrived) {
            return Ok(trace_back(cave, &history, winner));
        }
        let xs = beam.iter().map(|node| node.ship.x);
        surroundings.forget_behind(xs.clone().fold(f64::INFINITY, min));
        for (parent, node) in (0..).zip(&beam) {
            for held in [false, true] {
                let is_change = held != node.link.held || history.is_empty();
                let committed = match (is_change, node.committed) {
                    (false, left) => left.saturating_sub(1),
                    (true, 0) => SHORTEST_INPUT - 1,
                    (true, _) => continue,
                };
                let mut ship = node.ship;
                if ship.tick(cave, &mut surroundings, held, |_| {}).is_none() {
                    let cost = cost(cave, ship, held, committed);
                    children.push(Node { ship, link: Link { parent, held }, committed, cost });
                }
            }
        }
        if children.is_empty() {
            return Err(xs.fold(0.0, max));
        }
        children.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        beam.clear();
        let mut cells = Vec::with_capacity(width);
        for child in children.drain(..) {
            if let (true, Err(place)) = (beam.len() < width, cells.binary_search(&child.cell())) {
                cells.insert(place, child.cell());
                beam.push(child);
            }
        }
        history.push(beam.iter().map(|node| node.link).collect());
    }
}

fn cost(cave: &Cave, ship: Ship, held: bool, committed: u8) -> f64 {
    let mut height = ship.height;
    (0..committed).for_each(|_| height.tick(held));
    let seconds = DRIFT_SECONDS + f64::from(committed) * TICK_SECONDS;
    let lane = cave.lane(ship.x + ship.speed(cave) * seconds);
    (height.y() + height.velocity() * DRIFT_SECONDS - lane).abs()
}

fn trace_back(cave: &Cave, history: &[Vec<Link>], mut place: usize) -> Replay {
    let mut inputs = Vec::with_capacity(history.len());
    for links in history.iter().rev() {
        inputs.push(links[place].held);
        place = links[place].parent.into();
    }
    let mut replay = Replay::empty(cave);
    inputs.into_iter().rev().for_each(|held| replay.record(held, 1));
    replay
}
