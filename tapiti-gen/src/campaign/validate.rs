//! The validator of campaigns.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::{Rule, Violation};
use tapiti_graph::EdgeId;
use tapiti_progression::{Budget, Level};

use super::joint::Numbering;
use super::{Campaign, CampaignItem, LinkKind, Spot};

/// Past so many a campaign is nonsense, and looking for more could take long.
const MOST_VIOLATIONS: usize = 100;

fn fault(message: String) -> Violation {
    Violation::new(Rule::Campaign, message)
}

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
        let mut violations = self.check_stairs();
        violations.extend(self.check_counts());
        if violations.is_empty() {
            let level = self.level();
            violations = self.check_locks(&level);
            violations.extend(check_proof(&level));
        }
        violations
    }

    fn check_stairs(&self) -> Vec<Violation> {
        let mut violations = Vec::new();
        let mut stairs = self.links.iter().filter(|link| link.kind == LinkKind::Stairs);
        for (floor, pair) in (0..).zip(self.floors.windows(2)) {
            let from = Spot { floor, room: pair[0].stairs() };
            let to = Spot { floor: floor + 1, room: pair[1].start() };
            if stairs.next().is_none_or(|link| link.ends() != [from, to] || link.one_way) {
                violations.push(fault(format!("no two-way stairs lead from {from} to {to}")));
            }
        }
        violations.extend(stairs.map(|it| {
            fault(format!("the stairs from {} to {} are one flight too many", it.from, it.to))
        }));
        violations
    }

    /// That it has as many lifts and keys as were asked for.
    fn check_counts(&self) -> impl Iterator<Item = Violation> {
        let lifts = self.links.iter().filter(|link| link.kind == LinkKind::Lift).count();
        let counts =
            [("lifts", lifts, self.lifts.len()), ("keys", self.keys.len(), self.asked_keys.len())];
        counts.into_iter().filter(|(_, count, asked)| count != asked).map(|(what, count, asked)| {
            fault(format!("the number of {what} is {count}, but must be {asked}"))
                .measuring(count as u32)
        })
    }

    /// That each campaign key is needed, and that no lift leads past a lock.
    fn check_locks(&self, level: &Level) -> Vec<Violation> {
        let (numbering, mut violations) = (Numbering::new(&self.floors), Vec::new());
        let first_link = level.graph().edges().len() - self.links.len();
        let links = self.links.iter().zip((first_link as u32..).map(EdgeId));
        let (lifts, lift_edges): (Vec<_>, Vec<_>) =
            links.filter(|(link, _)| link.kind == LinkKind::Lift).unzip();
        let ids = BTreeMap::from_iter(level.items().map(|id| (level.item_name(id), id)));
        for (withheld, item) in level.items().zip(self.distinct_items()) {
            // A floor has already shown that its own items are needed.
            let is_key = matches!(item, CampaignItem::Key(_));
            if !is_key && !lifts.iter().any(|lift| lift.might_bypass(item)) {
                continue;
            }
            let (on_foot, name) =
                (level.reach_without(&[withheld], &lift_edges), self.item_name(item));
            if is_key && on_foot.reaches(level.goal()) {
                violations.push(fault(format!("the last stairs can be reached without {name}")));
            }
            let held = |item: &str| ids.get(item).is_some_and(|&id| on_foot.holds(id)).into();
            for lift in &lifts {
                if lift.outruns(|spot| on_foot.reaches(numbering.spot(spot)))
                    && lift.requires.holds(held)
                {
                    let [from, to] = lift.ends();
                    let message =
                        format!("the lift from {from} to {to} leads past the lock of {name}");
                    violations.push(fault(message));
                }
            }
            if violations.len() >= MOST_VIOLATIONS {
                break;
            }
        }
        violations
    }
}

fn check_proof(level: &Level) -> Vec<Violation> {
    let (report, mut violations) = (level.check(Budget::default()), Vec::new());
    if !report.is_safe() {
        let summary = level.summarize(&report);
        violations.push(fault(format!("the verdict on the joint graph is: {summary}")));
    }
    if let count @ 1.. = report.unreached_places().len() as u32 {
        violations.push(fault(format!("{count} places cannot be reached")).measuring(count));
    }
    violations
}
