//! What the temple must house: its processional route, and the order in which places get their cells.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use tapiti_arrange::index::{ByPlace, LinkIndex, PlaceIndex};
use tapiti_arrange::{LinkBy, Plan};

use crate::doors::Routes;
use crate::look::brief::Rank;

pub(super) struct Program {
    /// The links at each place, with their other ends. Portals are left out.
    pub(super) doors: ByPlace<Vec<(LinkIndex, PlaceIndex)>>,
    pub(super) ranks: ByPlace<Rank>,
    pub(super) start: PlaceIndex,
    /// The last boss's place, or else the goal.
    pub(super) sanctuary: PlaceIndex,
    /// The place by which the boss is left.
    pub(super) vestry: Option<PlaceIndex>,
    /// The way by which the sanctuary is first reached, from there back to the start.
    pub(super) route: Vec<PlaceIndex>,
    /// Whether the vestry leads back to the start, which then cannot lie at the foot of the axis.
    pub(super) is_ring: bool,
}

/// One place's turn to get a cell.
pub(super) struct Turn {
    pub(super) place: PlaceIndex,
    /// For the sanctuary and the rooms before and behind it, its row on the axis as counted from there.
    pub(super) row: Option<i32>,
    /// If it is on the route.
    pub(super) steps_to_start: Option<i32>,
    pub(super) places_left: i32,
    /// Its links to earlier places.
    pub(super) doors: Vec<(LinkIndex, PlaceIndex)>,
    /// The one of those that it lies beside. Only a place beyond a portal has none.
    pub(super) anchor: Option<PlaceIndex>,
    /// In a loop, the earlier place that closes it, and how many links lead there.
    pub(super) aim: Option<(PlaceIndex, i32)>,
    /// How many places hang from it by their anchors, itself included.
    pub(super) mass: i32,
    /// The places that still have doors to later ones after this turn, and how many.
    pub(super) waiting: Vec<(PlaceIndex, i32)>,
}

impl Program {
    pub(super) fn new(
        plan: &Plan<'_>,
        Routes { blueprint, joins, entries, .. }: Routes<'_>,
    ) -> Self {
        let mut doors = plan.offers.filled(Vec::new());
        for (index, link) in plan.links.indexed().filter(|it| it.1.kind != LinkBy::Portal) {
            link.ends.into_iter().for_each(|end| doors[end].push((index, link.other_end(end))));
        }
        let places = blueprint.places.iter().zip(&joins.doors);
        let ranks = ByPlace::from_iter(places.map(|(place, &doors)| Rank::of(place, doors)));
        let bosses = ranks.indices().filter(|&place| ranks[place] == Rank::Boss);
        let boss = bosses.max_by_key(|&place| entries[place].rank);
        let sanctuary = boss.or(joins.goals.first().copied()).unwrap_or(joins.start);
        let before = |&place: &PlaceIndex| Some(plan.links[entries[place].link?].other_end(place));
        let route = Vec::from_iter(iter::successors(Some(sanctuary), before));
        let exits = boss.iter().flat_map(|&boss| &doors[boss]).map(|door| door.1);
        let vestry =
            exits.filter(|it| !route.contains(it)).max_by_key(|it| joins.goals.contains(it));
        let is_ring = doors[joins.start].iter().any(|door| Some(door.1) == vestry);
        Self { doors, ranks, start: joins.start, sanctuary, vestry, route, is_ring }
    }

    /// The sanctuary comes first. Then each loop is closed as soon as it is met, the route goes on,
    /// and the rest follows from large to small, so that closets are left to fill the last gaps.
    pub(super) fn turns(&self) -> Vec<Turn> {
        let (mut turns, mut is_laid) = (Vec::new(), self.doors.filled(false));
        let head =
            [self.sanctuary].into_iter().chain(self.route.get(1).copied()).chain(self.vestry);
        let (mut next, mut end) = (Vec::from_iter(head), None);
        while !next.is_empty() {
            for (nth, &place) in next.iter().enumerate() {
                is_laid[place] = true;
                turns.push(self.turn(
                    place,
                    end.map(|it| (it, (next.len() - nth) as i32)),
                    &is_laid,
                ));
            }
            (next, end) = match self.shortest_ear(&is_laid) {
                Some((ear, end)) => (ear, Some(end)),
                None => (Vec::from_iter(self.next_branch(&is_laid)), None),
            };
        }
        let mut masses = self.doors.filled(1);
        for turn in turns.iter_mut().rev() {
            turn.mass = masses[turn.place];
            turn.anchor.into_iter().for_each(|anchor| masses[anchor] += turn.mass);
        }
        turns
    }

    fn turn(
        &self,
        place: PlaceIndex,
        aim: Option<(PlaceIndex, i32)>,
        is_laid: &ByPlace<bool>,
    ) -> Turn {
        let doors = Vec::from_iter(self.doors[place].iter().copied().filter(|it| is_laid[it.1]));
        let anchor =
            doors.iter().map(|it| it.1).min_by_key(|&it| aim.is_some_and(|aim| aim.0 == it));
        let left = |place| self.neighbours(place).filter(|&it| !is_laid[it]).count() as i32;
        let waiting = is_laid.indices().filter(|&it| is_laid[it]).map(|it| (it, left(it)));
        let waiting = waiting.filter(|it| it.1 > 0).collect();
        let head = [self.vestry, Some(self.sanctuary), self.route.get(1).copied()];
        let row = head.iter().position(|&it| it == Some(place)).map(|it| it as i32 - 1);
        let steps_to_start =
            self.route.iter().rev().position(|&it| it == place).map(|it| it as i32);
        let places_left = is_laid.iter().filter(|&&it| !it).count() as i32;
        Turn {
            place,
            row,
            steps_to_start,
            places_left,
            doors,
            anchor,
            aim: aim.filter(|it| it.1 > 1),
            mass: 1,
            waiting,
        }
    }

    pub(super) fn neighbours(&self, place: PlaceIndex) -> impl Iterator<Item = PlaceIndex> {
        self.doors[place].iter().map(|door| door.1)
    }

    /// A shortest path through places that are not laid, from one that is to the one given with it.
    fn shortest_ear(&self, is_laid: &ByPlace<bool>) -> Option<(Vec<PlaceIndex>, PlaceIndex)> {
        // For each place that is reached: the link that left the laid ones, and the place before.
        let mut trails = is_laid.filled(None::<(LinkIndex, PlaceIndex)>);
        let mut queue = VecDeque::from_iter(is_laid.indices().filter(|&it| is_laid[it]));
        while let Some(place) = queue.pop_front() {
            for &(link, next) in self.doors[place].iter().filter(|door| !is_laid[door.1]) {
                let first = trails[place].map_or(link, |trail| trail.0);
                match trails[next] {
                    None => {
                        trails[next] = Some((first, place));
                        queue.push_back(next);
                    }
                    Some((other, _)) if other != first => {
                        let back = |from| iter::successors(Some(from), |&it| Some(trails[it]?.1));
                        let mut ear = Vec::from_iter(back(place));
                        ear.reverse();
                        ear.extend(back(next));
                        // The route goes first, while the axis is free.
                        if self.route.contains(&ear[ear.len() - 2]) {
                            ear.reverse();
                        }
                        return Some((ear[1..ear.len() - 1].into(), ear[ear.len() - 1]));
                    }
                    Some(_) => {}
                }
            }
        }
        None
    }

    fn next_branch(&self, is_laid: &ByPlace<bool>) -> Option<PlaceIndex> {
        let size = |first: PlaceIndex| {
            let (mut found, mut done) = (Vec::from([first]), 0);
            while let Some(&place) = found.get(done) {
                for next in self.neighbours(place) {
                    if !is_laid[next] && !found.contains(&next) {
                        found.push(next);
                    }
                }
                done += 1;
            }
            done
        };
        let left = is_laid.indices().filter(|&it| !is_laid[it]);
        let beside = left.clone().filter(|&place| self.neighbours(place).any(|it| is_laid[it]));
        let on_route = self.route.iter().copied().find(|&it| !is_laid[it]);
        on_route.or_else(|| beside.min_by_key(|&it| Reverse(size(it)))).or_else(|| left.min())
    }
}
