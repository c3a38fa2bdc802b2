//! Checks that a floor has just the items that its parameters ask for.

use alloc::format;
use alloc::vec::Vec;

use tapiti_floor::{Floor, ListedItem, Objective, Part, Role, Rule, Violation};

use crate::params::Params;

impl Params {
    /// How a floor differs from having one copy of each item that these ask for, and no other.
    /// [`Floor::validate`] knows no parameters, and checks all the rest.
    pub fn check_items(&self, floor: &Floor) -> Vec<Violation> {
        let wanted = &self.progression;
        let keys = (0..wanted.keys as u8).map(ListedItem::Key);
        let switches = (0..wanted.switches as u8).map(ListedItem::Switch);
        let objectives = wanted.objectives.iter().copied().map(ListedItem::Objective);
        let asked = Vec::from_iter(keys.chain(switches).chain(objectives));
        let placed = Vec::from_iter(floor.items().map(|(it, room)| (floor.listed_item(it), room)));

        let fault = |message| Violation::new(Rule::Progression, message);
        let mut violations = Vec::new();
        for item in floor.item_ids().filter(|&item| !asked.contains(&floor.listed_item(item))) {
            let name = floor.item_name(item);
            violations
                .push(fault(format!("the floor has {name}, which the parameters do not ask for")));
        }
        for &item in &asked {
            let count = placed.iter().filter(|placed| placed.0 == item).count() as u32;
            if count != 1
                && let Some((name, _)) = item.declaration()
            {
                let message = format!("{name} lies in {count} rooms, but must in one");
                violations.push(fault(message).measuring(count));
            }
        }
        for &(item, room) in &placed {
            let has_boss = floor.rooms()[room.index()].role() == Role::Boss;
            if item == ListedItem::Objective(Objective::Boss) && !has_boss {
                let message = format!("objective boss lies in {room}, which has no boss");
                violations.push(fault(message).in_part(Part::Room(room)));
            }
        }
        violations
    }
}
