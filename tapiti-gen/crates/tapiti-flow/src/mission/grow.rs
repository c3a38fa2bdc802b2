//! Growing a sketch by rewrites, from its largest features to its smallest.

use tapiti_core::{Position, Stream};

use super::lattice::Lattice;
use super::patterns::{self, Brief, Entry, small_loop};
use super::purpose::Purpose;
use super::quota::Quota;
use super::sketch::{DoorId, KeyKind, RoomId, Rule, START, Sketch, weighted};
use super::wish::Wish;
use super::{carried, locks, sides};
use crate::mission::{Ending, Mission, Pattern, Placement};

/// A key that can be skipped triples what the proof must try, and more would cheapen the others.
const MOST_OPTIONAL_KEYS: u32 = 2;

/// The percentage of plain small keys that are won in a fight on the way, not fetched from a dead
/// end. It keeps backtracking near that of Zelda's dungeons.
const KEYS_ON_THE_WAY: u32 = 75;

/// In fewer rooms, a second lock for a kept item would leave hardly a door open.
const ROOMS_FOR_A_REPRISE: u32 = 20;

/// So many rooms are set aside for each loop that is still wished for, but at most a third of all.
const ROOMS_FOR_A_LOOP: u32 = 2;

/// How many patterns are drawn for one place before none is taken to fit.
const DRAWS: u32 = 6;

/// Grows all but the specials, and leaves rooms for those.
pub(super) fn grow(mission: &Mission, quota: &Quota, dice: &mut Stream) -> Result<Sketch, Wish> {
    let lattice = match mission.spread {
        true => Lattice::screen(quota.rooms * (100 + quota.slack) / 100, dice),
        false => Lattice::ample(quota.rooms),
    };
    let (sketch, set_aside) = (Sketch::new(lattice), carried::rooms_to_come(&mission.carried));
    let mut growth = Growth { mission, quota, sketch, set_aside, dice };
    growth.route().ok_or(Wish::Rooms)?;
    growth.last_lock().ok_or(Wish::BossKey)?;
    for _ in 0..quota.kept_items {
        growth.kept_item().ok_or(Wish::KeptItems)?;
    }
    growth.carried_items().ok_or(Wish::Carried)?;
    if quota.ending == Ending::Open {
        growth.open_the_end();
    }
    for _ in 0..(quota.small_keys / 3).min(MOST_OPTIONAL_KEYS) {
        let length = growth.dice.below(2);
        if growth.spare() > length {
            growth.plain(|sketch, dice| locks::optional(sketch, length, dice));
        }
    }
    while growth.spare() > 0 && growth.any_pattern() {}
    while quota.is_padded && growth.spare() > 1 {
        let length = (2 + growth.dice.below(3)).min(growth.spare());
        if growth.plain(|sketch, dice| sides::prize_wing(sketch, length, dice)).is_none() {
            break;
        }
    }
    while growth.owed(KeyKind::Small) > 0 {
        growth.small_key().ok_or(Wish::SmallKeys)?;
    }
    while growth.sketch.loops() < quota.loops && growth.wished_loop().is_some() {}
    for _ in 0..quota.secrets {
        growth.plain(|it, dice| sides::prize(it, Rule::Secret, dice)).ok_or(Wish::Secrets)?;
    }
    Ok(growth.sketch)
}

struct Growth<'a> {
    mission: &'a Mission,
    quota: &'a Quota,
    sketch: Sketch,
    /// The rooms of the carried items, until those are placed.
    set_aside: u32,
    dice: &'a mut Stream,
}

impl Growth<'_> {
    /// How many more keys of a kind the quota asks for.
    fn owed(&self, kind: KeyKind) -> u32 {
        owed(self.mission, self.quota, &self.sketch, kind)
    }

    /// The rooms left, less those of the secrets and specials to come.
    fn free(&self) -> u32 {
        let reserved = self.quota.secrets + self.quota.special_dead_ends(self.mission);
        self.quota.rooms.saturating_sub(self.sketch.size() + reserved + self.set_aside)
    }

    /// Those, less the rooms of the loops that are wished for.
    fn left(&self) -> u32 {
        let loops = self.quota.loops.saturating_sub(self.sketch.loops());
        self.free().saturating_sub((ROOMS_FOR_A_LOOP * loops).min(self.quota.rooms / 3))
    }

    /// The rooms left, less the few that each key to come should have.
    fn spare(&self) -> u32 {
        let major = self.owed(KeyKind::Kept) + self.owed(KeyKind::Last);
        self.left().saturating_sub(2 * major + self.owed(KeyKind::Small) / 2)
    }

    /// Draws the way from the start to the goal.
    fn route(&mut self) -> Option<()> {
        let finale = self.quota.ending.rooms(self.mission.boss);
        // Keys to come will lengthen the way, so it begins shorter for each.
        let for_keys = 2 * self.quota.small_keys + 4 * self.quota.kept_items;
        let (rooms, least) = (self.quota.rooms.saturating_sub(for_keys), finale.len() as u32 + 1);
        let may_be_ring = self.mission.min_hops <= 1 && !self.mission.spread;
        let pattern =
            self.draw(|entry| entry.is_route && may_be_ring || entry.keys.contains(&KeyKind::Last));
        // Where a lock bars the end, the long way is the one to its key.
        let is_locked = pattern.is_some_and(|pattern| !patterns::entry(pattern).is_route);
        let is_ring = pattern.is_some() && !is_locked;
        let share = (rooms / if is_ring { 3 } else { 4 }).min(3 * rooms.isqrt());
        // Every lock needs a door on the way, and no pattern may come to add one.
        let barred = self.mission.carried.iter().filter(|it| it.bars && !it.is_kept_item());
        let locks = self.quota.small_keys + self.quota.kept_items + barred.count() as u32;
        let share = match self.mission.spread {
            // The width of the paper makes the way long.
            true => locks,
            false => share + if self.quota.is_padded { locks } else { 0 },
        };
        let behind_the_boss = finale.iter().skip_while(|&&it| it != Purpose::Boss).skip(1).count();
        let wished = (self.quota.hops + behind_the_boss as u32).min(self.free());
        let size = (least + share + self.dice.below(2)).min(self.spare()).max(least).max(wished);

        match pattern.filter(|_| is_ring && size > least + 1) {
            Some(ring) => self.pattern(ring, Brief { size, key: KeyKind::Last })?,
            None if self.mission.spread => {
                self.plain(|sketch, dice| sketch.traverse(size, dice).map(drop))?;
            }
            None => self.plain(|sketch, dice| sketch.wing(START, size, dice).map(drop))?,
        }
        let last_stretch = self.sketch.rooms.len() - finale.len();
        let mut ending = (last_stretch..).map(RoomId::new).zip(finale);
        ending.try_for_each(|(room, purpose)| self.sketch.close(room, purpose))?;
        self.sketch.last_door = DoorId::new(last_stretch - 1);
        self.sketch.doors.iter_mut().take(last_stretch).for_each(|door| door.is_cut = true);

        if let Some(pattern) = pattern.filter(|_| is_locked) {
            let size = (rooms / 3).min(3 * rooms.isqrt()).max(self.quota.rooms.isqrt());
            let size = size.min(self.share_for(KeyKind::Last));
            let fitted = self.pattern(pattern, Brief { size, key: KeyKind::Last });
            // A long way is the floor's backbone, and worth another attempt. A short one is not.
            if size > locks::FAR {
                fitted?;
            }
        }
        Some(())
    }

    /// The most rooms that the next key of a kind may take.
    fn share_for(&self, kind: KeyKind) -> u32 {
        (self.spare() + 2 * self.owed(kind).min(1)).min(self.left())
    }

    fn last_lock(&mut self) -> Option<()> {
        if self.owed(KeyKind::Last) > 0 { self.major_lock(KeyKind::Last) } else { Some(()) }
    }

    fn kept_item(&mut self) -> Option<()> {
        self.major_lock(KeyKind::Kept)?;
        let item = self.sketch.keys.indices().next_back()?;
        if self.spare() > 0 {
            self.plain(|sketch, dice| locks::tease(sketch, item, dice));
        }
        if self.quota.rooms >= ROOMS_FOR_A_REPRISE {
            self.plain(|sketch, dice| locks::reprise(sketch, item, dice));
        }
        Some(())
    }

    fn carried_items(&mut self) -> Option<()> {
        let items = &self.mission.carried;
        self.set_aside = 0;
        if items.is_empty() {
            return Some(());
        }
        self.plain(|sketch, dice| carried::place(sketch, items, dice))
    }

    /// Gives the last stretch a second way in, if there is a place for one.
    fn open_the_end(&mut self) {
        let end = self.sketch.doors[self.sketch.last_door].to;
        let most = self.spare().max(ROOMS_FOR_A_LOOP).min(self.free()).min(3);
        self.plain(|sketch, dice| {
            sketch.rooms[end].is_closed = false;
            small_loop::close_on(sketch, end, dice.below(most + 1), dice)?;
            sketch.rooms[end].is_closed = true;
            Some(())
        });
    }

    /// Adds a plain loop, with its share of the rooms that are free, or with fewer.
    fn wished_loop(&mut self) -> Option<()> {
        let share = self.free().div_ceil(self.quota.loops - self.sketch.loops());
        (0..=share.min(3)).rev().find_map(|length| {
            self.apply(Some(Pattern::SmallLoop), |sketch, dice| {
                let to = sketch.pick_room(dice, |room| u32::from(!sketch.rooms[room].is_closed))?;
                small_loop::close_on(sketch, to, length, dice)
            })
        })
    }

    fn major_lock(&mut self, key: KeyKind) -> Option<()> {
        let size = (self.quota.rooms.isqrt() + self.dice.below(2)).min(self.share_for(key));
        // A second try is a little smaller, which changes the cells that a way can end on.
        for size in [size, size.saturating_sub(1)] {
            let pattern = self.draw(|entry| entry.keys.contains(&key));
            if pattern.and_then(|pattern| self.pattern(pattern, Brief { size, key })).is_some() {
                return Some(());
            }
        }
        let length = size.clamp(1, locks::FAR);
        self.plain(|sketch, dice| locks::plain(sketch, key, length, dice))
    }

    /// Adds a pattern that is free to go anywhere. Returns whether one fitted.
    fn any_pattern(&mut self) -> bool {
        (0..DRAWS).any(|_| {
            let is_free = |entry: &Entry| !entry.is_route && entry.keys != [KeyKind::Last];
            let Some(pattern) = self.draw(is_free) else { return false };

            let key = if self.owed(KeyKind::Small) > 0 { KeyKind::Small } else { KeyKind::Switch };

            let size = 3 + self.dice.below(self.quota.rooms.isqrt() / 2 + 1);
            self.pattern(pattern, Brief { size: size.min(self.spare()), key }).is_some()
        })
    }

    fn small_key(&mut self) -> Option<()> {
        let mut lengths = [self.left().min(1), 0];
        if self.left() < self.owed(KeyKind::Small) || self.dice.percent(KEYS_ON_THE_WAY) {
            lengths.reverse();
        }
        let mut lock =
            |length| self.plain(|it, dice| locks::plain(it, KeyKind::Small, length, dice));
        lengths.into_iter().find_map(&mut lock)
    }

    /// Draws a pattern by its weight, which falls with each use so that a floor is varied.
    fn draw(&mut self, is_fit: impl Fn(&Entry) -> bool) -> Option<Pattern> {
        let weights = self.mission.patterns.iter().filter(|(it, _)| is_fit(&patterns::entry(**it)));
        let weights = weights.map(|(&pattern, &weight)| {
            let doors = self.sketch.doors.iter().filter(|door| door.pattern == Some(pattern));
            (pattern, weight.saturating_mul(64).div_ceil(3 + doors.count() as u32))
        });
        weighted(self.dice, weights)
    }

    fn pattern(&mut self, pattern: Pattern, brief: Brief) -> Option<()> {
        let rewrite = patterns::entry(pattern).rewrite;
        self.apply(Some(pattern), |sketch, dice| rewrite(sketch, brief, dice))
    }

    fn plain(&mut self, rewrite: impl Fn(&mut Sketch, &mut Stream) -> Option<()>) -> Option<()> {
        self.apply(None, rewrite)
    }

    /// Makes a rewrite, unless it takes too many rooms or keys, or doors that keys to come need,
    /// or brings the end nearer than is wished.
    fn apply(
        &mut self,
        pattern: Option<Pattern>,
        rewrite: impl Fn(&mut Sketch, &mut Stream) -> Option<()>,
    ) -> Option<()> {
        let (mission, quota) = (self.mission, self.quota);
        // Small loops leave few rooms that all must pass, and a special on the way needs one.
        let is_on_the_way = |&&it: &&usize| mission.specials[it].at == Placement::OnTheWay;
        let on_the_way = match pattern {
            Some(Pattern::SmallLoop) => quota.specials.iter().filter(is_on_the_way).count() as u32,
            _ => 0,
        };
        let hops = |sketch: &Sketch| match quota.hops {
            0 => 0,
            wished => sketch.hops_to_the_end().min(wished),
        };
        let shortfall = |sketch: &Sketch| {
            let kinds = [KeyKind::Small, KeyKind::Kept, KeyKind::Last];
            let locks: u32 = kinds.iter().map(|&kind| owed(mission, quota, sketch, kind)).sum();
            let sites = sketch.doors.indices().filter(|&door| sketch.can_lock(door)).count();
            (locks + 2 * on_the_way).saturating_sub(sites as u32)
        };
        let before = (shortfall(&self.sketch), hops(&self.sketch));
        self.sketch = self.sketch.rewritten(pattern, |sketch| {
            rewrite(sketch, self.dice)?;
            let is_in_quota = sketch.copies(KeyKind::Small) <= quota.small_keys
                && sketch.size() <= *mission.rooms.end();
            (is_in_quota && shortfall(sketch) <= before.0 && hops(sketch) >= before.1).then_some(())
        })?;
        Some(())
    }
}

fn owed(mission: &Mission, quota: &Quota, sketch: &Sketch, kind: KeyKind) -> u32 {
    let wanted = match kind {
        KeyKind::Small => quota.small_keys,
        KeyKind::Kept => quota.kept_items,
        KeyKind::Last => (mission.boss_key || quota.ending == Ending::Sealed).into(),
        KeyKind::Switch | KeyKind::Lever | KeyKind::Carried => 0,
    };
    wanted.saturating_sub(sketch.copies(kind))
}
