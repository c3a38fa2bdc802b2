//! What the diagram of a whole game shows.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_export::{Overview, OverviewFloor};

use super::{Campaign, LinkKind};

impl Campaign {
    /// A diagram of the whole game: its floors, their stairs, and where its items are found and needed.
    pub fn overview(&self) -> Overview {
        let shortcuts = self.links.iter().filter(|link| !link.leads_down()).map(|link| {
            let words = if link.kind == LinkKind::Lift { "lift" } else { "back" };
            (link.ends().map(|end| end.floor as usize), words.into())
        });
        Overview {
            title: format!("Seed {} · {} floors", self.seed, self.floors.len()),
            floors: (0..self.floors.len() as u32).map(|floor| self.in_overview(floor)).collect(),
            shortcuts: shortcuts.collect(),
        }
    }

    fn in_overview(&self, index: u32) -> OverviewFloor {
        let (floor, way_in) = (&self.floors[index as usize], self.ways_down_to(index).next());
        let (level, to_finish) = (floor.level(), self.to_finish(index));
        let (mut finds, mut needs, mut rewards) = (Vec::new(), Vec::new(), Vec::new());
        for (key, spot) in (0..).zip(&self.keys) {
            let name = self.key_name(key);
            let item = floor.item_named(&name).filter(|_| self.outline.is_some());
            let reach = item.map(|item| level.reach_without(&[item], &[]));
            let misses = |room| reach.as_ref().is_some_and(|reach| !reach.reaches(room));
            finds.extend((spot.floor == index).then(|| name.clone()));
            if misses(floor.stairs()) || to_finish.items().any(|it| it == name) {
                needs.push(name);
            } else if floor.numbered_rooms().any(|(room, _)| misses(room)) {
                rewards.push(name);
            }
        }
        let is_goal = index == self.goal().floor;
        let remark =
            [(index == 0, "start · "), (is_goal, "goal · ")].map(|it| if it.0 { it.1 } else { "" });
        let toll = way_in.map(|(_, link)| self.toll(link)).filter(|need| !need.is_always());
        OverviewFloor {
            name: self.floor_name(index),
            remark: format!("{}{} rooms", remark.concat(), floor.rooms().len()),
            is_an_end: index == 0 || is_goal,
            above: way_in.map(|(_, link)| link.from.floor as usize),
            is_branch: way_in.is_some_and(|(_, link)| link.kind == LinkKind::Branch),
            requires: toll.map_or(String::new(), |need| need.to_string()),
            finds,
            needs,
            rewards,
        }
    }
}
