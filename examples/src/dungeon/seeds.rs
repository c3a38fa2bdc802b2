//! The `--seed` option.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub(crate) struct Seeds {
    /// The seed, or the first of several: a whole number below 2^64, hex after 0x, or any other text
    #[arg(long, default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: (u64, String),
}

impl Seeds {
    /// The chosen one as it was typed.
    pub(crate) fn typed(&self) -> &str {
        &self.seed.1
    }

    /// `count` seeds from the chosen one on. The count is at least 1.
    pub(crate) fn take(&self, count: u32) -> Result<RangeInclusive<u64>> {
        let first = self.seed.0;
        let overrun = || format!("{count} seeds from {first} pass the last one, {}", u64::MAX);
        Ok(first..=first.checked_add(u64::from(count) - 1).with_context(overrun)?)
    }
}

fn seed(text: &str) -> Result<(u64, String)> {
    // More likely a script's unset variable than a choice.
    ensure!(!text.trim().is_empty(), "it is empty");
    // Release 0.1.0 took `+5` for 5, so it must not be hashed.
    Ok((text.parse().or_else(|_| tapiti_gen::parse_seed(text))?, text.trim().into()))
}
