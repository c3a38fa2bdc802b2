//! The bound on a search.

use crate::Error;

/// How much one search may do before it gives up, counted in states and never by the clock.
///
/// The default is a million states, which take under 100 MB and a few seconds at most. So that
/// this holds for large levels too, each state also allows 256 steps of work and 32 bytes of
/// inventory, and a search ends when any of the three runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget {
    states: u32,
}

impl Budget {
    /// The largest budget, which may take 10 GB.
    pub const MAX: Self = Self { states: 100_000_000 };

    /// A budget of this many states, or [`Budget::MAX`] if that is less.
    pub const fn new(states: u32) -> Self {
        if states < Self::MAX.states { Self { states } } else { Self::MAX }
    }

    /// The sixteenth that [`Level::explain`](crate::Level::explain) gives to the search for the
    /// shortest walkthrough, which on a large level would use up any budget.
    pub const fn for_shortest(self) -> Self {
        Self { states: self.states / 16 }
    }

    /// The number of states.
    pub const fn states(self) -> u32 {
        self.states
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(1_000_000)
    }
}

const STEPS_PER_STATE: u64 = 256;
const WORDS_PER_STATE: u64 = 8;

/// A search ran out of this budget.
#[derive(Clone, Copy)]
pub(crate) struct Spent(Budget);

impl From<Spent> for Error {
    fn from(Spent(budget): Spent) -> Self {
        Self::OutOfBudget { states: budget.states }
    }
}

/// What a search has used.
pub(crate) struct Meter {
    budget: Budget,
    pub(crate) states: u64,
    pub(crate) steps: u64,
    words: u64,
}

impl Meter {
    pub(crate) fn new(budget: Budget) -> Self {
        Self { budget, states: 0, steps: 0, words: 0 }
    }

    pub(crate) fn budget(&self) -> Budget {
        self.budget
    }

    pub(crate) fn add_state(&mut self) -> Result<(), Spent> {
        charge(&mut self.states, 1, 1, self.budget)
    }

    pub(crate) fn add_steps(&mut self, steps: usize) -> Result<(), Spent> {
        charge(&mut self.steps, steps, STEPS_PER_STATE, self.budget)
    }

    pub(crate) fn add_words(&mut self, words: usize) -> Result<(), Spent> {
        charge(&mut self.words, words, WORDS_PER_STATE, self.budget)
    }

    /// Gives back words that were added, and whose memory has been freed.
    pub(crate) fn release_words(&mut self, words: usize) {
        self.words -= words as u64;
    }
}

fn charge(used: &mut u64, more: usize, per_state: u64, budget: Budget) -> Result<(), Spent> {
    if *used + more as u64 > per_state * u64::from(budget.states) {
        return Err(Spent(budget));
    }
    *used += more as u64;
    Ok(())
}
