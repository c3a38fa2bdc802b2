//! Files that belong together.

use anyhow::Result;

use super::destination::{Destination, Draft};
use super::{Guard, Sink, say};

/// The files that a run writes beside its output, or in its place. None is replaced until all are made.
pub(crate) struct Batch {
    guard: Guard,
    drafts: Vec<Draft>,
    messages: Vec<String>,
}

impl Batch {
    pub(crate) const fn new(guard: Guard) -> Self {
        Self { guard, drafts: Vec::new(), messages: Vec::new() }
    }

    pub(crate) fn add(
        &mut self,
        destination: &Destination,
        produce: impl FnOnce(&mut Sink<'_>) -> Result<()>,
    ) -> Result<()> {
        self.guard.claim(destination)?;
        self.drafts.extend(destination.draft(produce)?);
        Ok(())
    }

    /// Keeps a message until the files are in place.
    pub(crate) fn tell(&mut self, message: String) {
        self.messages.push(message);
    }

    pub(crate) fn commit(self) -> Result<()> {
        self.drafts.into_iter().try_for_each(Draft::commit)?;
        self.messages.into_iter().for_each(say);
        Ok(())
    }
}
