//! Objects as a function of the cave and a range of x: spacing gives sites, rules fill them.

mod lane;
mod rules;
mod sites;
mod spacing;
#[cfg(test)]
mod tests;

use core::iter::FusedIterator;
use core::ops::Range;

use self::sites::{Series, Site, Sites};
use crate::world::confine;
use crate::{Cave, Object};

/// The iterator of [`Cave::objects`]. It allocates nothing.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Objects<'a> {
    cave: &'a Cave,
    /// The next site of each series, and those after it.
    queues: [(Option<Site>, Sites<'a>); Series::ALL.len()],
}

impl<'a> Objects<'a> {
    pub(crate) fn new(cave: &'a Cave, range: Range<f64>) -> Self {
        let queues = Series::ALL.map(|series| {
            let mut sites = series.sites(cave, confine(range.start)..confine(range.end));
            (sites.next(), sites)
        });
        Self { cave, queues }
    }
}

impl Iterator for Objects<'_> {
    type Item = Object;

    fn next(&mut self) -> Option<Object> {
        loop {
            let heads = self.queues.iter().filter_map(|(head, _)| *head);
            let site =
                heads.reduce(|first, other| if other.x < first.x { other } else { first })?;
            let (head, rest) = &mut self.queues[site.series as usize];
            *head = rest.next();
            if let Some(object) = rules::place(self.cave, site) {
                return Some(object);
            }
        }
    }
}

impl FusedIterator for Objects<'_> {}
