//! The checks that let a campaign be used without panics, whether it was joined or loaded.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_core::OrdSet;
use tapiti_floor::ListedItem;
use tapiti_progression::ItemKind;
use tapiti_progression::named::Need;

use super::Campaign;
use super::link::{CampaignItem, Link, Listed, Spot};
use super::outline::Outline;
use super::params::{MAX_EXTRAS, MAX_FLOORS};
use crate::floor::Floor;

/// Of rooms, junctions and corridors in all: several times what the largest campaign has.
const MAX_PARTS: usize = 1 << 20;
/// Of items, and of locks: each lift of the longest campaign may require every item.
const MAX_ITEMS: usize = 1 << 15;
const MAX_LOCKS: usize = 1 << 20;

/// All of these, in as few terms as will do.
pub(super) fn all(needs: impl IntoIterator<Item = Need>) -> Need {
    Need::all(needs.into_iter().filter(|need| !need.is_always()))
}

impl Campaign {
    /// Checks all that its methods rely on, and gives each link the rule that its list stands for.
    pub(super) fn settle(&mut self) -> Result<(), String> {
        self.check_parts()?;
        self.check_outline()?;
        let rules: Result<Vec<_>, _> = self.links.iter().map(|link| self.rule_of(link)).collect();
        self.links.iter_mut().zip(rules?).for_each(|(link, rule)| link.requires = rule);
        self.rules().and_then(|level| level.build()).map(drop).map_err(|error| error.to_string())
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
        let to_finish = Some(to_finish).filter(|_| link.ends_its_floor() && !is_covered);
        Ok(all([listed, to_finish.unwrap_or_default(), self.to_enter(link)]))
    }

    fn to_enter(&self, link: &Link) -> Need {
        let chapter = self.chapter(link.to.floor).filter(|_| link.leads_down());
        chapter.map(|chapter| chapter.requires.clone()).unwrap_or_default()
    }

    /// What a link takes of the campaign's keys, beyond what its floor asks.
    pub(super) fn toll(&self, link: &Link) -> Need {
        let keys = link.listed.iter().filter_map(|listed| match listed {
            Listed::Key(key) => Some(self.key_name(*key)),
            Listed::OnFloor { .. } => None,
        });
        let chapter = self.chapter(link.from.floor).filter(|_| link.ends_its_floor());
        let bars = chapter.map(|chapter| chapter.bars.clone()).unwrap_or_default();
        all([Need::all(keys), bars, self.to_enter(link)])
    }

    fn check_outline(&self) -> Result<(), String> {
        let Some(Outline { floors, items, goal }) = &self.outline else { return Ok(()) };
        let counts = [floors.len(), items.len()];
        if counts != [self.floors.len(), self.keys.len()] || *goal as usize >= floors.len() {
            return Err("the outline must name each floor and each key, and end on a floor".into());
        }
        let mut names = OrdSet::new();
        let items = self.distinct_items().into_iter().map(|item| ("items", self.item_name(item)));
        let mut named = floors.iter().map(|floor| ("floors", floor.name.clone())).chain(items);
        if let Some((what, name)) = named.find(|name| !names.insert(name.clone())) {
            return Err(format!("two {what} are named {name:?}"));
        }
        let mut needs = floors.iter().flat_map(|it| it.requires.items().chain(it.bars.items()));
        if let Some(name) = needs.find(|name| self.key_named(name).is_none()) {
            return Err(format!("a floor requires {name:?}, which the campaign does not have"));
        }
        (0..).zip(&self.floors).try_for_each(|(index, floor)| self.check_copies(index, floor))
    }

    /// That a key is kept for good, and lies only where the campaign says.
    fn check_copies(&self, index: u32, floor: &Floor) -> Result<(), String> {
        for item in floor.item_ids() {
            let name = floor.item_name(item);
            let Some(key) = self.key_named(&name) else { continue };
            let copies = floor.items().filter(|it| it.0 == item);
            let copies = Vec::from_iter(copies.map(|(_, room)| Spot { floor: index, room }));
            let is_kept = !matches!(floor.item_kind(item), ItemKind::SmallKey | ItemKind::Toggle);
            if !is_kept || !(copies.is_empty() || copies == [self.keys[key as usize]]) {
                let floor = self.floor_name(index);
                return Err(format!(
                    "{name:?} is the whole game's, so it is kept and lies in one place; give the \
                     item of {floor:?} another name"
                ));
            }
        }
        Ok(())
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
