//! A campaign's pictures.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::{OrdMap, OrdSet};
use tapiti_export::{BattleMap, Ink, Mark, Page, Svg};
use tapiti_floor::{PlaceId, ViewError};
use tapiti_geom::IVec2;

use super::Campaign;
use super::link::{Link, LinkKind};

impl Campaign {
    /// A picture of its floors side by side, with their lifts and keys.
    pub fn svg(&self) -> Svg<'_> {
        let page = |floor| {
            let locked = self.stairs_from(floor).map(Link::requires).filter(|it| !it.is_always());
            let needs = locked.map(|need| format!(" · its stairs need {need}")).unwrap_or_default();
            self.page(floor, self.heading(floor) + &needs, &[])
        };
        let count = self.floors.len() as u32;
        Svg::of_pages(page(0), (1..count).map(page))
            .title(format!("Seed {} · {count} floors", self.seed))
    }

    /// A drawing of its floors in ink, side by side, each with its own key.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`](tapiti_floor::Floor::tiles).
    pub fn ink(&self) -> Result<Ink<'_>, ViewError> {
        let known = self.reached_without_secrets();
        let later = (1..self.floors.len() as u32)
            .map(|floor| Ok(self.page_on_tiles(floor)?.secret(!known.contains(&floor))));
        Ink::of_pages(
            self.page_on_tiles(0)?,
            later.collect::<Result<Vec<_>, ViewError>>()?,
            self.seed,
        )
    }

    /// The [battle map](crate::Floor::battle_map) of each floor in turn, with its lifts and its
    /// stairs to branches.
    pub fn battle_maps(&self) -> impl Iterator<Item = Result<BattleMap<'_>, ViewError>> {
        (0..self.floors.len() as u32).map(|floor| BattleMap::of_page(self.page_on_tiles(floor)?))
    }

    /// The floors to which some way leads that has no secret door, whatever its locks.
    fn reached_without_secrets(&self) -> OrdSet<u32> {
        let mut onward = OrdMap::<_, Vec<_>>::new();
        let mut join = |[from, to]: [(u32, PlaceId); 2], is_one_way: bool| {
            onward.or_default(from).push(to);
            onward.or_default(to).extend((!is_one_way).then_some(from));
        };
        for (index, floor) in (0..).zip(&self.floors) {
            for way in floor.ways().iter().filter(|way| !way.gate().secret) {
                join(way.ends().map(|it| (index, it)), way.gate().one_way || way.gate().shortcut);
            }
        }
        for link in &self.links {
            join(link.ends().map(|it| (it.floor, it.room.into())), link.one_way);
        }
        let (mut floors, mut stack) = (OrdSet::new(), vec![(0, self.start().room.into())]);
        while let Some(place) = stack.pop() {
            floors.insert(place.0);
            stack.extend(onward.remove(&place).unwrap_or_default());
        }
        floors
    }

    fn page_on_tiles(&self, floor: u32) -> Result<Page<'_>, ViewError> {
        let ends = self.fixtures(floor, &self.floors[floor as usize].tiles()?).ends;
        Ok(self.page(floor, self.heading(floor), &ends))
    }

    fn heading(&self, floor: u32) -> String {
        self.chapter(floor).map_or_else(|| format!("Floor {floor}"), |it| it.name.clone())
    }

    fn stairs_from(&self, floor: u32) -> Option<&Link> {
        self.links.iter().find(|link| link.ends_its_floor() && link.from.floor == floor)
    }

    /// `tiles` has those of each link's ends, if the picture shows tiles.
    fn page(&self, floor: u32, heading: String, tiles: &[[Option<IVec2>; 2]]) -> Page<'_> {
        let mut page = Page::new(&self.floors[floor as usize], heading);
        for (number, key) in (0..).zip(&self.keys) {
            if key.floor == floor && self.is_loose(number) {
                page.mark(key.room, Mark::Key(number), format!("Holds {}", self.key_name(number)));
            }
        }
        if let Some(stairs) = self.stairs_from(floor) {
            let way = if stairs.kind == LinkKind::Back { "Back" } else { "Down" };
            let words =
                format!("{way} to {}{}", self.floor_name(stairs.to.floor), needs_of(stairs));
            if self.outline.is_some() || !stairs.requires.is_always() {
                page.mark(stairs.from.room, Mark::Remark, words);
            }
        }
        let need = self.to_finish(floor);
        if self.outline.is_some() && floor == self.goal().floor && !need.is_always() {
            page.mark(self.goal().room, Mark::Remark, format!("The end: requires {need}"));
        }
        let lifts = self.links.iter().enumerate().filter(|(_, link)| !link.ends_its_floor());
        for (number, (position, lift)) in (0..).zip(lifts) {
            let [from, to] = tiles.get(position).copied().unwrap_or_default();
            let ends = [(lift.from, lift.to, false, from), (lift.to, lift.from, lift.one_way, to)];
            for (here, there, is_exit, tile) in ends.into_iter().filter(|end| end.0.floor == floor)
            {
                let way = if is_exit { "from" } else { "to" };
                let what = if lift.kind == LinkKind::Lift { "Lift" } else { "Stairs" };
                let words =
                    format!("{what} {way} {}{}", self.floor_name(there.floor), needs_of(lift));
                page.mark(here.room, Mark::Lift { number, is_exit, tile }, words);
            }
        }
        page
    }
}

/// Such as `: requires campaign key 1`, or nothing.
fn needs_of(link: &Link) -> String {
    if link.requires.is_always() { String::new() } else { format!(": requires {}", link.requires) }
}
