//! The validator of campaigns.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::LazyCell;

use tapiti_core::{OrdMap, OrdSet, Quoted};
use tapiti_floor::{Rule, Violation};
use tapiti_graph::EdgeId;
use tapiti_progression::{Budget, Level, Verdict};

use super::joint::Numbering;
use super::proof::Doubt;
use super::{Campaign, CampaignItem, Link, LinkKind, Spot};

/// Past so many a campaign is nonsense, and looking for more could take long.
const MOST_VIOLATIONS: usize = 100;

fn fault(message: String) -> Violation {
    Violation::new(Rule::Campaign, message)
}

impl Campaign {
    /// Everything that is wrong with it. A valid campaign has nothing.
    ///
    /// If each floor is [valid](crate::Floor::validate), this goes on to check that stairs join
    /// them as they should, that each key of its parameters is needed and that no lift leads past a
    /// lock that is still closed; and that the player reaches every place and never gets stuck.
    ///
    /// That is proved floor by floor. Only a campaign with lifts, or with a floor on which the
    /// player may be cut off from the way back, takes a search of the whole.
    pub fn validate(&self) -> Vec<Violation> {
        let of_floors = (0..)
            .zip(&self.floors)
            .flat_map(|(i, floor)| floor.validate().into_iter().map(move |it| it.on_floor(i)));
        let violations: Vec<_> = of_floors.collect();
        if violations.is_empty() { self.validate_links() } else { violations }
    }

    /// What is wrong with it, given that each floor is valid.
    pub(super) fn validate_links(&self) -> Vec<Violation> {
        let mut violations =
            if self.outline.is_some() { self.check_tree() } else { self.check_line() };
        if !violations.is_empty() {
            return violations;
        }
        let level = LazyCell::new(|| self.level());
        if self.outline.is_none() && !(self.keys.is_empty() && self.lifts.is_empty()) {
            violations = self.check_locks(&level);
        }
        if let Err(doubt) = self.prove_by_floors() {
            violations.extend(self.check_whole(&level, doubt));
        }
        violations
    }

    /// That each floor has one way in, and that each link is where its kind belongs.
    fn check_tree(&self) -> Vec<Violation> {
        let (mut entered, mut ended, mut violations) = (OrdSet::new(), OrdSet::new(), Vec::new());
        for link in &self.links {
            let [from, to] = link.ends();
            let [above, below] = [from, to].map(|end| &self.floors[end.floor as usize]);
            let leaves =
                !link.ends_its_floor() || from.room == above.stairs() && ended.insert(from.floor);
            let arrives = match link.kind {
                LinkKind::Stairs | LinkKind::Branch => {
                    from.floor < to.floor && to.room == below.start() && entered.insert(to.floor)
                }
                LinkKind::Back => self.branch_of(link).is_some(),
                LinkKind::Lift => false,
            };
            if !leaves || !arrives || link.one_way != (link.kind == LinkKind::Back) {
                violations.push(fault(format!("the link from {from} to {to} is out of place")));
            }
        }
        let lost = (1..self.floors.len() as u32).filter(|floor| !entered.contains(floor));
        violations
            .extend(lost.map(|it| fault(format!("no stairs lead to {:?}", self.floor_name(it)))));
        violations
    }

    fn check_line(&self) -> Vec<Violation> {
        let mut violations = self.check_stairs();
        violations.extend(self.check_counts());
        violations
    }

    fn check_stairs(&self) -> Vec<Violation> {
        let mut violations = Vec::new();
        let mut stairs = self.links.iter().filter(|link| link.kind != LinkKind::Lift);
        for (floor, pair) in (0..).zip(self.floors.windows(2)) {
            let from = Spot { floor, room: pair[0].stairs() };
            let to = Spot { floor: floor + 1, room: pair[1].start() };
            let is_it = |link: &Link| link.kind == LinkKind::Stairs && link.ends() == [from, to];
            if stairs.next().is_none_or(|link| !is_it(link) || link.one_way) {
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
        let ids = OrdMap::from_iter(level.items().map(|id| (level.item_name(id), id)));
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

    /// The search of the whole, which also tells the story of a trap.
    fn check_whole(&self, level: &Level, doubt: Doubt) -> Vec<Violation> {
        let (report, mut violations) = (level.check(Budget::default()), Vec::new());
        if !report.is_safe() {
            let mut message =
                format!("the verdict on the joint graph is: {}", level.summarize(&report));
            if let (Verdict::Unknown, Doubt::Floor(floor, why)) = (report.verdict(), doubt) {
                let name = self.floor_name(floor);
                message += &format!("; on {name:?}, for a player who must get back out, {why}");
            }
            violations.push(fault(message));
        }
        let keys = report.unreached_items().iter().filter_map(|&id| self.item(id));
        let keys = keys.filter(|item| matches!(item, CampaignItem::Key(_)));
        let keys = Vec::from_iter(keys.map(|key| self.item_name(key)));
        if !keys.is_empty() && report.reach_is_proved() {
            let keys = Quoted(&keys);
            violations.push(fault(format!("the way to {keys} is barred by what lies beyond it")));
        }
        if let [first, ..] = report.unreached_places() {
            let (count, name) = (report.unreached_places().len() as u32, level.place_name(*first));
            let message = format!("{count} places cannot be reached, among them {name:?}");
            violations.push(fault(message).measuring(count));
        }
        violations
    }
}
