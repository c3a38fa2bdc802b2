//! A flight in figures.

use crate::object::CoinKind;
use crate::world::TICK_SECONDS;

/// Figures of a flight, from [`Run::statistics`](crate::Run::statistics): for a results screen, or
/// to notice presses that no thumb could make.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Statistics {
    /// How long it lasted.
    pub seconds: f64,
    /// How often the button went down.
    pub presses: u32,
    /// For how many ticks the button was down in all.
    pub held_ticks: u32,
    /// The ticks of the shortest press, or 0 if there was none. The flight's end may cut one short.
    pub shortest_press: u32,
    /// The ticks of the longest press.
    pub longest_press: u32,
    /// How many gold coins it collected.
    pub gold_coins: u32,
    /// How many slow coins it collected.
    pub slow_coins: u32,
}

impl Statistics {
    /// `spells` are the ticks of each release and press in turn.
    pub(super) fn new(
        spells: impl Iterator<Item = u32> + Clone,
        coins: impl Iterator<Item = CoinKind> + Clone,
    ) -> Self {
        let presses = spells.clone().skip(1).step_by(2);
        let count = |kind| coins.clone().filter(|&coin| coin == kind).count() as u32;
        Self {
            seconds: f64::from(spells.sum::<u32>()) * TICK_SECONDS,
            presses: presses.clone().count() as u32,
            held_ticks: presses.clone().sum(),
            shortest_press: presses.clone().min().unwrap_or(0),
            longest_press: presses.max().unwrap_or(0),
            gold_coins: count(CoinKind::Gold),
            slow_coins: count(CoinKind::Slow),
        }
    }
}
