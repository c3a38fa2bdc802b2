//! From a flow and a seed to a layout.

use tapiti_core::{Seed, Stage};
use tapiti_flow::Flow;

use crate::attempt::Attempt;
use crate::crossings::Crossings;
use crate::doors::Routes;
use crate::error::{DesignErrorKind, Error};
use crate::joins::Joins;
use crate::layout::Layout;
use crate::params::LayoutParams;
use crate::{advice, entries, looks, templates};

/// How many more flows a mission offers where the rooms cannot house its first. Each is refused before
/// any search, in well under a millisecond at the usual size.
const OTHER_FLOWS: u32 = 64;
/// On how many of those the search may give up.
const OTHER_SEARCHES: u32 = 2;

impl LayoutParams {
    /// The layout of a flow for one seed. Where the rooms cannot house a mission's flow for that seed,
    /// it is that of another which the seed decides.
    ///
    /// # Errors
    ///
    /// If a number is out of range, if the flow is not proved safe, or if it cannot be laid out. Then
    /// the message names the settings at fault, which are found by putting each back.
    pub fn lay_out(&self, flow: &Flow, seed: u64) -> Result<Layout, Error> {
        self.lay_out_within(flow, seed, 1).map_err(|error| match error {
            Error::Design(error) => advice::with_way_out(error, self, flow, seed).into(),
            error => error,
        })
    }

    /// The same with no advice, in one part in `haste` of the search's steps.
    pub(crate) fn lay_out_within(
        &self,
        flow: &Flow,
        seed: u64,
        haste: u64,
    ) -> Result<Layout, Error> {
        self.check_ranges()?;
        looks::check(self, flow)?;
        let first = self.house(flow, seed, seed, haste);
        let (Err(Error::Design(error)), Flow::Mission(_)) = (&first, flow) else { return first };
        let has_classes = self.rooms.prepared().iter().any(|room| room.services.len() > 1);
        let others = match error.kind {
            DesignErrorKind::NoRoom | DesignErrorKind::LoopCannotClose => OTHER_FLOWS,
            DesignErrorKind::GaveUp if has_classes => OTHER_SEARCHES,
            _ => 0,
        };
        let mut searches = 0;
        for nth in 1..=others {
            let other = Seed::new(seed, nth).stage(Stage::Blueprint).bits();
            match self.house(flow, other, seed, haste) {
                Ok(layout) => return Ok(layout),
                Err(Error::Design(error)) if error.kind != DesignErrorKind::GaveUp => {}
                Err(_) if searches + 1 < OTHER_SEARCHES => searches += 1,
                Err(_) => break,
            }
        }
        first
    }

    /// Lays out the blueprint that a flow has for `flow_seed`.
    fn house(&self, flow: &Flow, flow_seed: u64, seed: u64, haste: u64) -> Result<Layout, Error> {
        let mut blueprint = flow.blueprint(flow_seed, self.links)?;
        let is_mission = matches!(flow, Flow::Mission(_));
        if is_mission {
            templates::ask_for_tagged_rooms(&mut blueprint, &self.rooms);
        }
        let joins = Joins::of(&blueprint);
        let entries = entries::of(&blueprint, &joins);
        let crossings = Crossings::of(&blueprint, &self.rooms, &joins, &entries)?;
        let routes = Routes {
            blueprint: &blueprint,
            joins: &joins,
            entries: &entries,
            crossings: &crossings,
        };
        let mut attempt = Attempt::first(self, routes, seed, haste);
        let finished = loop {
            match attempt.run()? {
                Ok(finished) => break finished,
                Err((setback, error)) if !attempt.adapt(&setback, is_mission) => {
                    return Err(error.into());
                }
                Err(_) => {}
            }
        };
        let mut layout = Layout::new(blueprint, joins, &crossings, finished, &self.rooms, seed);
        if is_mission {
            layout.drop_prizes_in_the_open();
        }
        Ok(layout)
    }
}
