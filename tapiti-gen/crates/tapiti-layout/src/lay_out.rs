//! From a flow and a seed to a layout.

use alloc::sync::Arc;

use tapiti_core::{Seed, Stage};
use tapiti_flow::Flow;

use crate::attempt::{Attempt, Finished};
use crate::crossings::Crossings;
use crate::doors::Routes;
use crate::edit::Edit;
use crate::error::{DesignError, DesignErrorKind, Error};
use crate::layout::Layout;
use crate::params::LayoutParams;
use crate::pins::Pins;
use crate::prepared::Settled;
use crate::{advice, looks, templates};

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
        let mut layout = self.lay_out_within(flow, seed, 1).map_err(|error| match error {
            Error::Design(error) => advice::with_way_out(error, self, flow, seed).into(),
            error => error,
        })?;
        let is_mission = matches!(flow, Flow::Mission(_));
        for (nth, edit) in (0..).zip(&self.edits) {
            let blueprint = match edit.blueprint.clone() {
                Some(it) => self.blueprint(&Flow::Blueprint(it), seed, is_mission)?,
                None => Settled::of(Arc::clone(&layout.blueprint)),
            };
            let seed = Seed::new(seed, 0).stage(Stage::Pins).key(nth).key(edit.seed).bits();
            layout = self.best_layout(&blueprint, is_mission, Some((&layout, edit)), seed, 1)?;
        }
        Ok(layout)
    }

    /// The same with no edits and no advice, in one part in `haste` of the search's steps.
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
        let is_mission = matches!(flow, Flow::Mission(_));
        let blueprint = self.blueprint(flow, flow_seed, is_mission)?;
        let mut layout = self.best_layout(&blueprint, is_mission, None, seed, haste)?;
        if is_mission {
            layout.drop_prizes_in_the_open();
        }
        Ok(layout)
    }

    /// One that a mission wrote, even if it was edited since, takes the rooms that have its tags.
    fn blueprint(&self, flow: &Flow, seed: u64, is_mission: bool) -> Result<Arc<Settled>, Error> {
        if let Some(settled) = self.prepared.get(flow, self.links).filter(|_| !is_mission) {
            return Ok(settled);
        }
        let mut blueprint = flow.blueprint(seed, self.links)?;
        if is_mission {
            templates::ask_for_tagged_rooms(&mut blueprint, &self.rooms);
        }
        Ok(Settled::of(blueprint.into()))
    }

    /// Tries until a layout meets its pins, or they give way. With an edit to an earlier layout it
    /// compares a few, for the one whose new rooms differ most.
    fn best_layout(
        &self,
        Settled { blueprint, joins, entries }: &Settled,
        is_mission: bool,
        edit: Option<(&Layout, &Edit)>,
        seed: u64,
        haste: u64,
    ) -> Result<Layout, Error> {
        let crossings = Crossings::of(blueprint, &self.rooms, joins, entries)?;
        let routes = Routes { blueprint, joins, entries, crossings: &crossings };
        let mut pins = Pins::new(self, routes, edit)?;
        let (mut best, mut tries, mut own_seed) = (None::<(usize, Layout)>, pins.tries(), seed);
        loop {
            match self.attempts(routes, &pins, is_mission, own_seed, haste) {
                Ok(finished) => {
                    let earlier = pins.earlier.as_ref();
                    let mut layout = Layout::new(routes, finished, earlier, &self.rooms, own_seed);
                    let flaws = pins.judge(&mut layout);
                    // Another try would only fall back again.
                    tries = if flaws == 0 || layout.is_fallback { 1 } else { tries };
                    best = best.filter(|best| best.0 <= flaws).or(Some((flaws, layout)));
                }
                Err(_) if best.is_some() => {}
                Err(error) if pins.may_be_why(&error) => pins.give_way(&error.places),
                Err(error) => return Err(error.into()),
            }
            tries -= usize::from(best.is_some());
            if let Some((_, layout)) = best.take_if(|_| tries == 0) {
                return Ok(layout);
            }
            let next = Seed::new(own_seed, 0).stage(Stage::Pins).bits();
            // Once all wishes are given up, the layout is the one that the seed has without them.
            own_seed = if pins.is_empty() && edit.is_none() { seed } else { next };
        }
    }

    /// Makes attempts until one succeeds, or has nothing left to concede.
    fn attempts(
        &self,
        routes: Routes<'_>,
        pins: &Pins<'_>,
        is_mission: bool,
        seed: u64,
        haste: u64,
    ) -> Result<Finished, DesignError> {
        let mut attempt = Attempt::first(self, routes, pins, seed, haste);
        loop {
            match attempt.run()? {
                Ok(finished) => return Ok(finished),
                Err((setback, error)) if !attempt.adapt(&setback, is_mission) => return Err(error),
                Err(_) => {}
            }
        }
    }
}
