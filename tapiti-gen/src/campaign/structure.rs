//! The checks that let a campaign be used without panics, whether it was joined or loaded.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_floor::ListedItem;
use tapiti_progression::named::Need;

use super::Campaign;
use super::link::{CampaignItem, Link, LinkKind, Listed, Spot};
use super::params::{MAX_EXTRAS, MAX_FLOORS};

/// Of rooms, junctions and corridors in all: several times what the largest campaign has.
const MAX_PARTS: usize = 1 << 20;
/// Of items, and of locks: each lift of the longest campaign may require every item.
const MAX_ITEMS: usize = 1 << 15;
const MAX_LOCKS: usize = 1 << 20;

impl Campaign {
    /// Checks all that its methods rely on, and gives each link the rule that its list stands for.
    pub(super) fn settle(&mut self) -> Result<(), String> {
        self.check_parts()?;
        let rules: Result<Vec<_>, _> = self.links.iter().map(|link| self.rule_of(link)).collect();
        self.links.iter_mut().zip(rules?).for_each(|(link, rule)| link.requires = rule);
        self.try_level().map(drop).map_err(|error| error.to_string())
    }

    fn rule_of(&self, link: &Link) -> Result<Need, String> {
        let mut names = Vec::new();
        for &listed in &link.listed {
            let item = match listed {
                Listed::OnFloor { item: ListedItem::Unlisted, .. } => continue,
                Listed::OnFloor { floor, item } => self.floors.get(floor as usize).and_then(|on| {
                    Some(CampaignItem::OnFloor { floor, item: on.item_listed_as(item)? })
                }),
                Listed::Key(key) => self.keys.get(key as usize).map(|_| CampaignItem::Key(key)),
            };
            let lacks = || format!("a link requires {listed}, which the campaign does not have");
            names.push(self.item_name(item.ok_or_else(lacks)?));
        }
        let listed = Need::all(names.iter().map(String::as_str));
        let to_finish = self.to_finish(link.from.floor);
        let is_covered = to_finish.holds(|item| names.iter().any(|name| name == item).into())
            && to_finish == Need::all(to_finish.items());
        let is_whole = link.kind == LinkKind::Lift || is_covered;
        Ok(if is_whole { listed } else { Need::all([listed, to_finish]) })
    }

    fn check_parts(&self) -> Result<(), String> {
        let (floors, links, items) = (&self.floors, &self.links, self.distinct_items());
        let ways = floors.iter().flat_map(|floor| floor.ways());
        let locks =
            ways.map(|it| it.gate().items().count()).chain(links.iter().map(|it| it.listed.len()));
        let parts =
            floors.iter().map(|it| it.rooms().len() + it.junctions().len() + it.ways().len());
        for (what, count, most) in [
            ("links", links.len(), MAX_FLOORS + MAX_EXTRAS),
            ("keys", self.keys.len(), MAX_EXTRAS),
            ("rooms, junctions and corridors", parts.sum(), MAX_PARTS),
            ("items", items.len().max(self.items().count()), MAX_ITEMS),
            ("locks", locks.sum(), MAX_LOCKS),
        ] {
            if count > most {
                return Err(format!(
                    "the campaign has {count} {what}, but may have at most {most}"
                ));
            }
        }
        let exists = |spot: &Spot| {
            floors.get(spot.floor as usize).is_some_and(|floor| floor.room(spot.room).is_some())
        };
        if let Some(spot) = links
            .iter()
            .flat_map(Link::ends)
            .chain(self.keys.iter().copied())
            .find(|it| !exists(it))
        {
            return Err(format!("a link or a key is in {spot}, which the campaign does not have"));
        }
        Ok(())
    }
}
