//! From a flow and a seed to a layout, stage by stage.

use alloc::vec::Vec;

use tapiti_core::{Seed, Stage};
use tapiti_flow::{Blueprint, Flow};

use crate::arrange::{self, Arrangement, Link, Plan};
use crate::error::{DesignError, DesignErrorKind, Error};
use crate::joins::Joins;
use crate::layout::Layout;
use crate::look::{self, Brief, Dressing, Scheme, Squeeze};
use crate::looks::{self, Source};
use crate::params::LayoutParams;
use crate::{explain, templates};

impl LayoutParams {
    /// The layout of a flow for one seed.
    ///
    /// # Errors
    ///
    /// If a number is out of range, if the flow is not proved safe, or if it cannot be laid out.
    pub fn lay_out(&self, flow: &Flow, seed: u64) -> Result<Layout, Error> {
        self.check_ranges()?;
        looks::check(self, flow)?;
        let mut blueprint = flow.blueprint(seed, self.links)?;
        if matches!(flow, Flow::Mission(_)) {
            templates::ask_for_tagged_rooms(&mut blueprint, &self.rooms);
        }
        let joins = Joins::of(&blueprint);
        let (arrangement, dressings) = match self.attempt(&blueprint, &joins, seed, Squeeze::None) {
            Err(error) if error.kind() == DesignErrorKind::GaveUp && self.can_shrink() => {
                self.attempt(&blueprint, &joins, seed, Squeeze::Hard)?
            }
            attempt => attempt?,
        };
        Ok(Layout::new(blueprint, joins, arrangement, dressings, &self.rooms))
    }

    /// Whether it has a given map, and generated rooms that could take less of it.
    fn can_shrink(&self) -> bool {
        self.fit.is_some() && (self.look.is_some() || self.rooms.rooms().is_empty())
    }

    /// Offers each place its rooms, arranges them, and lets the looks finish theirs.
    fn attempt(
        &self,
        blueprint: &Blueprint,
        joins: &Joins,
        seed: u64,
        squeeze: Squeeze,
    ) -> Result<(Arrangement, Vec<Option<Dressing>>), DesignError> {
        let root = Seed::new(seed, squeeze as u32);
        let mut plan = self.empty_plan(joins);
        templates::stock(&mut plan, &self.rooms);
        let mut briefs = Vec::new();
        for (index, place) in blueprint.places.iter().enumerate() {
            let (source, things) = (Source::of(self, place), joins.things[index]);
            plan.offers.push(match source {
                Source::HandMade => templates::offers(&self.rooms, place, things)?,
                Source::Either(_) => {
                    templates::offers(&self.rooms, place, things).unwrap_or_default()
                }
                Source::Look(_) => Vec::new(),
            });
            briefs.push(
                source.look().map(|look| Brief::new(look, place, joins.doors[index], things)),
            );
        }
        let scheme =
            Scheme::new(briefs, plan.door_width, plan.fit, squeeze, root.stage(Stage::Look).key(0));
        scheme.stock(&mut plan);

        let mut arrangement = match scheme.on_cells(&plan, &blueprint.places) {
            Some(arrangement) => arrangement,
            None => arrange::arrange(&plan, root.stage(Stage::Layout))
                .map_err(|obstruction| explain::in_words(obstruction, &plan, blueprint))?,
        };
        let is_gated = Vec::from_iter(joins.links.iter().map(|link| link.is_gated));
        let dressings = look::finish(&scheme, &plan, &mut arrangement, &is_gated, root);
        Ok((arrangement, dressings))
    }

    /// All of the plan but its rooms.
    fn empty_plan<'a>(&self, joins: &Joins) -> Plan<'a> {
        let for_looks = looks::corridor_width(self);
        let door_width =
            if self.rooms.rooms().is_empty() { for_looks } else { self.rooms.door_width() };
        let width = self.rooms.corridor_width().max(for_looks) as i32;
        Plan {
            links: joins
                .links
                .iter()
                .map(|link| Link { ends: link.ends, kind: link.kind, width })
                .collect(),
            longest_corridor: self.longest_corridor.map(|tiles| tiles.min(Self::MAX_SIDE) as i32),
            fit: self.fit.map(|size| size.as_ivec2()),
            start: self.start_at.map(|tile| (joins.start, tile.as_ivec2())),
            ..Plan::new(door_width as i32)
        }
    }
}
