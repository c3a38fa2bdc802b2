//! What coins do. All of it is whole numbers, and lives in the run.

use crate::object::CoinKind;

/// Gold is counted in these parts of a half-gap, which makes each rate a whole number a tick.
const HALF_GAP: u16 = 12_000;
/// 0.17 half-gaps.
const GOLD_A_COIN: u16 = 2040;
/// 0.44 half-gaps.
const MOST_GOLD: u16 = 5280;
/// 0.035 half-gaps a second.
const GOLD_DECAY: u16 = 7;
/// The walls take about a quarter of a second to give way to one coin.
const WIDENING_RATE: u16 = 120;

const SLOW_TICKS_A_COIN: u16 = 4 * 60;
const MOST_SLOW_TICKS: u16 = 6 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Boosts {
    gold: u16,
    /// Follows `gold`, but rises gently.
    widening: u16,
    slow_left: u16,
    /// What `slow_left` was at the last slow coin.
    slow_span: u16,
}

impl Boosts {
    pub(super) fn collect(&mut self, coin: CoinKind) {
        match coin {
            CoinKind::Gold => self.gold = (self.gold + GOLD_A_COIN).min(MOST_GOLD),
            CoinKind::Slow => {
                self.slow_left = (self.slow_left + SLOW_TICKS_A_COIN).min(MOST_SLOW_TICKS);
                self.slow_span = self.slow_left;
            }
        }
    }

    pub(super) fn tick(&mut self) {
        self.gold = self.gold.saturating_sub(GOLD_DECAY);
        self.widening = self.gold.min(self.widening + WIDENING_RATE);
        self.slow_left = self.slow_left.saturating_sub(1);
    }

    /// How far each wall stands back, in half-gaps.
    pub(super) fn widening(self) -> f64 {
        f64::from(self.widening) / f64::from(HALF_GAP)
    }

    /// The factor on the scroll speed.
    pub(super) fn pace(self) -> f64 {
        1.0 - 0.4 * (f64::from(self.slow_left) / f64::from(self.slow_span.max(1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(mut boosts: Boosts, ticks: u32) -> Boosts {
        (0..ticks).for_each(|_| boosts.tick());
        boosts
    }

    #[test]
    fn gold_eases_in_decays_and_has_a_cap() {
        let mut boosts = Boosts::default();
        boosts.collect(CoinKind::Gold);
        assert_eq!(after(boosts, 1).widening(), 0.01);
        assert_eq!(after(boosts, 60).widening(), 0.135);
        assert_eq!(after(boosts, 300).widening(), 0.0);
        (0..5).for_each(|_| boosts.collect(CoinKind::Gold));
        assert_eq!(after(boosts, 60).widening(), 0.405);
    }

    #[test]
    fn slow_ramps_back_over_four_seconds_and_at_most_six() {
        let mut boosts = Boosts::default();
        boosts.collect(CoinKind::Slow);
        assert_eq!([0, 120, 240].map(|ticks| after(boosts, ticks).pace()), [0.6, 0.8, 1.0]);
        boosts.collect(CoinKind::Slow);
        assert_eq!([0, 180, 360].map(|ticks| after(boosts, ticks).pace()), [0.6, 0.8, 1.0]);
    }
}
