//! From a flow and a seed to a layout.

use tapiti_flow::Flow;

use crate::attempt::Attempt;
use crate::crossings::Crossings;
use crate::error::Error;
use crate::joins::Joins;
use crate::layout::Layout;
use crate::params::LayoutParams;
use crate::{advice, entries, looks, templates};

impl LayoutParams {
    /// The layout of a flow for one seed.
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
        let mut blueprint = flow.blueprint(seed, self.links)?;
        let is_mission = matches!(flow, Flow::Mission(_));
        if is_mission {
            templates::ask_for_tagged_rooms(&mut blueprint, &self.rooms);
        }
        let joins = Joins::of(&blueprint);
        let crossings = Crossings::of(&blueprint, &joins, &entries::of(&blueprint, &joins));
        let mut attempt = Attempt::first(self, &blueprint, &joins, &crossings, seed, haste);
        let (arrangement, dressings) = loop {
            match attempt.run()? {
                Ok(done) => break done,
                Err((setback, error)) if !attempt.adapt(&setback, is_mission) => {
                    return Err(error.into());
                }
                Err(_) => {}
            }
        };
        let mut layout =
            Layout::new(blueprint, joins, &crossings, arrangement, dressings, &self.rooms);
        if is_mission {
            layout.drop_prizes_in_the_open();
        }
        Ok(layout)
    }
}
