//! How much a project may hold, and how much work it may ask for.

use crate::Project;
use crate::error::{Result, ensure};

impl Project {
    /// The most bytes in a project and its level files together: 100 times LDtk's largest sample.
    pub const MAX_BYTES: usize = 1 << 28;
    /// The most layers. Each is walked for every level.
    pub const MAX_LAYERS: usize = 256;
    /// The longest side of a level in pixels, which keeps every position exact as an `f32`.
    pub const MAX_SIDE: u32 = 1 << 24;
    /// The most cells in the layers that one call makes. A cell takes four bytes.
    pub const MAX_CELLS: u64 = 1 << 26;
    /// The most tiles that one call makes. A tile takes 80 bytes in a file.
    pub const MAX_TILES: u64 = 1 << 22;
    /// The most steps in one call, which is some seconds' work. A step is one term of a rule's
    /// pattern, in one flip and one cell.
    pub const MAX_STEPS: u64 = 1 << 32;
}

/// What one call has used.
#[derive(Default)]
pub(crate) struct Budget {
    cells: u64,
    tiles: u64,
    steps: u64,
}

impl Budget {
    pub(crate) fn cells(&mut self, more: u64) -> Result<()> {
        spend(&mut self.cells, more, Project::MAX_CELLS, "cells")
    }

    pub(crate) fn tiles(&mut self, more: usize) -> Result<()> {
        spend(&mut self.tiles, more as u64, Project::MAX_TILES, "tiles")
    }

    pub(crate) fn steps(&mut self, more: u64) -> Result<()> {
        spend(&mut self.steps, more, Project::MAX_STEPS, "steps")
    }
}

#[inline]
fn spend(used: &mut u64, more: u64, most: u64, what: &str) -> Result<()> {
    *used = used.saturating_add(more);
    ensure!(*used <= most, "it would take over {most} {what}; use fewer or smaller levels");
    Ok(())
}
