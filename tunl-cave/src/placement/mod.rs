//! Objects as a function of the cave and a range of x: spacing gives sites, rules fill them.

mod boulders;
mod clearance;
mod plan;
mod rules;
mod sites;
#[cfg(test)]
mod tests;

use core::iter::FusedIterator;
use core::ops::Range;

use self::boulders::Boulders;
pub(crate) use self::plan::Plan;
use self::rules::Placer;
use self::sites::{Series, Site, Sites};
use crate::object::Object;
use crate::world::confine;

/// No boulder further than this from a site has a say in it, even by way of other objects.
const BOULDER_INFLUENCE: f64 = 330.0;

/// The iterator of [`Cave::objects`](crate::Cave::objects). It allocates nothing.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Objects<'a> {
    range: Range<f64>,
    /// Holds the boulders on either side of the next site.
    placer: Placer<'a>,
    later_boulders: Boulders<'a>,
    /// The next site of each other series, and those after it.
    queues: [(Option<Site>, Sites<'a>); Series::AFTER_BOULDERS.len()],
}

impl<'a> Objects<'a> {
    pub(crate) fn new(plan: &'a Plan, range: Range<f64>) -> Self {
        let range = confine(range.start)..confine(range.end);
        let queues = Series::AFTER_BOULDERS.map(|series| {
            let mut sites = series.sites(plan, range.clone());
            (sites.next(), sites)
        });
        let mut later_boulders =
            Boulders::new(plan, range.start - BOULDER_INFLUENCE..range.end + BOULDER_INFLUENCE);
        let placer = Placer { plan, boulders: [None, later_boulders.next()] };
        Self { range, placer, later_boulders, queues }
    }
}

impl Iterator for Objects<'_> {
    type Item = Object;

    fn next(&mut self) -> Option<Object> {
        loop {
            let heads = self.queues.iter().filter_map(|(head, _)| *head);
            let site = heads.reduce(|first, other| if other.x < first.x { other } else { first });
            if let [_, Some(boulder)] = self.placer.boulders
                && site.is_none_or(|site| boulder.position.x <= site.x)
            {
                self.placer.boulders = [Some(boulder), self.later_boulders.next()];
                if self.range.contains(&boulder.position.x) {
                    return Some(boulder);
                }
                continue;
            }
            let site = site?;
            let (head, rest) = &mut self.queues[site.series.rank()];
            *head = rest.next();
            if let Some(object) = self.placer.place(site) {
                return Some(object);
            }
        }
    }
}

impl FusedIterator for Objects<'_> {}
