//! The validator of campaigns.

use alloc::vec::Vec;

use tapiti_graph::EdgeId;
use tapiti_progression::{Budget, ItemId};

use super::joint::Numbering;
use super::{Campaign, CampaignItem, LinkKind, Spot};
use crate::validate::Violation;
use crate::validate::{Checked, Findings, found};

impl Campaign {
    /// Everything that is wrong with it. A valid campaign has nothing.
    ///
    /// If each floor is [valid](crate::Floor::validate), this goes on to check that stairs join
    /// them in order, that each key is needed and that no lift leads past a lock that is still
    /// closed; and, on the joint graph, that the player reaches every place and never gets stuck.
    pub fn validate(&self) -> Vec<Violation> {
        let of_floors = (0..)
            .zip(&self.floors)
            .flat_map(|(i, floor)| floor.validate().into_iter().map(move |it| it.on_floor(i)));
        let violations: Vec<_> = of_floors.collect();
        if violations.is_empty() { self.validate_links() } else { violations }
    }

    /// What is wrong with it, given that each floor is valid.
    pub(super) fn validate_links(&self) -> Vec<Violation> {
        let mut findings = Findings::default();
        let _ = self.check_links(&mut findings);
        findings.0
    }

    fn check_links(&self, findings: &mut Findings) -> Checked {
        let mut stairs = self.links.iter().filter(|link| link.kind == LinkKind::Stairs);
        for (floor, pair) in (0..).zip(self.floors.windows(2)) {
            let ends = [
                Spot { floor, room: pair[0].stairs() },
                Spot { floor: floor + 1, room: pair[1].start() },
            ];
            if stairs.next().is_none_or(|link| link.ends() != ends || link.one_way) {
                found!(
                    findings,
                    Campaign,
                    [],
                    "no two-way stairs lead from {} to {}",
                    ends[0],
                    ends[1]
                );
            }
        }
        for link in stairs {
            found!(
                findings,
                Campaign,
                [],
                "the stairs from {} to {} are one flight too many",
                link.from,
                link.to
            );
        }
        self.check_wishes(findings)?;
        if !findings.0.is_empty() {
            return Ok(());
        }

        let (level, items, numbering) =
            (self.level(), self.distinct_items(), Numbering::new(&self.floors));
        let first_link = level.graph().edges().len() - self.links.len();
        let links = self.links.iter().zip((first_link as u32..).map(EdgeId));
        let lift_edges: Vec<_> =
            links.filter(|(link, _)| link.kind == LinkKind::Lift).map(|(_, edge)| edge).collect();
        let lifts = self.links.iter().filter(|link| link.kind == LinkKind::Lift);
        for (withheld, item) in level.items().zip(&items) {
            // A floor has already shown that its own items are needed.
            let is_key = matches!(item, CampaignItem::Key(_));
            if !is_key && !lifts.clone().any(|lift| lift.might_bypass(*item)) {
                continue;
            }
            let on_foot = level.reach_without(&[withheld], &lift_edges);
            if is_key && on_foot.reaches(level.goal()) {
                found!(findings, Campaign, [], "the last stairs can be reached without {item}");
            }
            let is_held = |needed| {
                on_foot.holds(ItemId(items.partition_point(|known| known < needed) as u32))
            };
            for lift in lifts.clone() {
                if lift.outruns(|spot| on_foot.reaches(numbering.spot(spot)))
                    && lift.requires.iter().all(is_held)
                {
                    found!(
                        findings,
                        Campaign,
                        [],
                        "the lift from {} to {} leads past the lock of {item}",
                        lift.from,
                        lift.to
                    );
                }
            }
        }

        let report = level.check(Budget::default());
        if !report.is_safe() {
            found!(
                findings,
                Campaign,
                [],
                "the verdict on the joint graph is: {}",
                level.summarize(&report)
            );
        }
        if let count @ 1.. = report.unreached_places().len() as u32 {
            found!(findings, Campaign, [] = count, "{count} places cannot be reached");
        }
        Ok(())
    }

    /// That it has as many lifts and keys as its parameters ask for.
    fn check_wishes(&self, findings: &mut Findings) -> Checked {
        let lifts = self.links.iter().filter(|link| link.kind == LinkKind::Lift).count();
        for (what, count, asked) in [
            ("lifts", lifts, self.params.lifts.len()),
            ("keys", self.keys.len(), self.params.keys.len()),
        ] {
            if count != asked {
                found!(
                    findings,
                    Campaign,
                    [] = count as u32,
                    "the number of {what} is {count}, but must be {asked}"
                );
            }
        }
        Ok(())
    }
}
