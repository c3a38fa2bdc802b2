//! Makes the floors of a plan, each by itself, and joins them.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{ParamsError, Seed, Sort, Stage, require};
use tapiti_floor::RoomId;
use tapiti_flow::{Blueprint, Carried, Flow, Found, Mission};
use tapiti_geom::IVec2;
use tapiti_progression::ItemKind;
use tapiti_progression::named::Need;

use super::schedule::{self, By, Find, Schedule, Slot};
use super::{CampaignPlan, PlannedFloor, PlannedStairs};
use crate::campaign::generate::{floor_seed, joined, proved};
use crate::campaign::outline::{Chapter, Outline};
use crate::campaign::placing::{self, Placer};
use crate::campaign::{Campaign, Link, LinkKind, Spot};
use crate::design::Design;
use crate::error::Error;
use crate::floor::Floor;
use crate::recipe::Recipe;

type OnTiles<T> = Vec<(T, IVec2)>;

/// A floor, with the rooms that the campaign takes on it.
struct Made {
    floor: Floor,
    /// For each floor that is entered from it, that floor, how, and the room of the stairs.
    below: Vec<(usize, LinkKind, RoomId)>,
    /// For each item that is found on it, that item, its room, and whether the floor lacks it.
    finds: Vec<(usize, RoomId, bool)>,
}

impl CampaignPlan {
    /// The campaign of one seed, proved safe as a whole.
    ///
    /// Where two floors both have a `fit` or a `start_at`, the later starts on the tile of the
    /// stairs that lead to it, if its map has that tile.
    ///
    /// # Errors
    ///
    /// At once, if a name is unknown or an item bars the way to itself. Later, if a floor cannot be
    /// made, or the player could get stuck; that error tells how.
    pub fn generate(&self, seed: u64) -> Result<Campaign, Error> {
        let schedule = Schedule::new(self)?;
        let made = schedule.make_all(seed, |error, floor| schedule.blame(error, floor))?;
        let (links, keys) = (schedule.links(&made), schedule.keys(&made));
        let floors = made.into_iter().map(|made| made.floor).collect();
        let (lifts, asked_keys, outline) = (Vec::new(), Vec::new(), Some(schedule.outline()));
        proved(Campaign { seed, lifts, asked_keys, floors, links, keys, outline })
    }

    /// One floor of the campaign of a seed, without making any other, as a roguelike does on the
    /// way down. `stairs_above` is the tile of the stairs that lead to it; the first floor has none.
    ///
    /// The floor is proved safe by itself. If missions make all the floors, the whole is safe too.
    /// What blueprints do together is proved only by [`generate`](Self::generate).
    ///
    /// ```
    /// use tapiti_gen::design::Design;
    /// use tapiti_gen::mission::{Mission, Preset};
    /// use tapiti_gen::{CampaignPart, CampaignPlan};
    ///
    /// let design = Design::new(Mission::new(Preset::Cycles, 8..=14)).fit(80, 43);
    /// let plan = CampaignPlan::default().part(CampaignPart::new("mine", design).floors(50));
    ///
    /// let first = plan.generate_floor(7, 0, None)?;
    /// let down = &first.stairs[0];
    /// let second = plan.generate_floor(7, down.to, Some(down.tile))?;
    /// assert_eq!((&*second.name, second.floor.tiles()?.start()), ("mine 2", down.tile));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`generate`](Self::generate); also if there is no such floor, or if its stairs line up and
    /// their tile is not given.
    pub fn generate_floor(
        &self,
        seed: u64,
        floor: u32,
        stairs_above: Option<IVec2>,
    ) -> Result<PlannedFloor, Error> {
        let (schedule, index) = (Schedule::new(self)?, floor as usize);
        let last = schedule.floors.len() - 1;
        require!(index <= last, "floor", floor, "the floors are 0 to {last}");
        require!(
            stairs_above.is_some() || !schedule.lines_up(index),
            "stairs_above",
            "missing",
            "{:?} starts on the tile of the stairs that lead to it",
            schedule.floors[index].name
        );
        let made = schedule.make(seed, index, stairs_above);
        made.and_then(|made| schedule.planned(index, made)).map_err(|it| schedule.blame(it, index))
    }

    /// Its floors in a line, which go by their numbers. It must be of one part, with no items.
    pub(crate) fn generate_unnamed(&self, seed: u64) -> Result<Campaign, Error> {
        let made =
            Schedule::new(self)?.make_all(seed, |error, floor| error.on_floor(floor as u32))?;
        joined(made.into_iter().map(|made| made.floor).collect(), &[], &[], seed)
    }
}

impl Schedule<'_> {
    fn blame(&self, error: Error, floor: usize) -> Error {
        let name = Some(self.floors[floor].name.clone());
        Error::InCampaign { floor: floor as u32, name, error: Box::new(error) }
    }

    fn make_all(
        &self,
        seed: u64,
        blame: impl Fn(Error, usize) -> Error,
    ) -> Result<Vec<Made>, Error> {
        let (mut all, mut starts) = (Vec::new(), alloc::vec![None; self.floors.len()]);
        for index in 0..self.floors.len() {
            let made = self.make(seed, index, starts[index]).map_err(|it| blame(it, index))?;
            if made.below.iter().any(|it| it.1 == LinkKind::Branch || self.lines_up(it.0)) {
                for (below, tile) in self.stairs(&made).map_err(|it| blame(it, index))?.0 {
                    starts[below] = Some(tile);
                }
            }
            all.push(made);
        }
        Ok(all)
    }

    fn lines_up(&self, floor: usize) -> bool {
        let has_a_size = |floor: usize| match self.floors[floor].recipe {
            Recipe::Design(design) => design.fit.is_some() || design.start_at.is_some(),
            _ => false,
        };
        let is_free = match self.floors[floor].recipe {
            Recipe::Design(it) => it.stairs_at.is_none() && it.pins.is_empty(),
            _ => false,
        };
        is_free
            && has_a_size(floor)
            && self.floors[floor].entrance.is_some_and(|it| has_a_size(it.from))
    }

    fn make(&self, seed: u64, index: usize, stairs_above: Option<IVec2>) -> Result<Made, Error> {
        let own_seed = floor_seed(seed, index as u32);
        let floor = match self.floors[index].recipe {
            Recipe::Design(design) => {
                let is_inside = |tile: &IVec2| {
                    design.fit.is_none_or(|fit| {
                        tile.as_uvec2().cmplt(fit.saturating_sub([1; 2].into())).all()
                    })
                };
                let start = stairs_above.filter(|_| self.lines_up(index)).filter(is_inside);
                let mut design = Design::clone(design);
                design.start_at = start.map(|tile| tile.as_uvec2()).or(design.start_at);
                design.entrance = design.entrance.filter(|_| self.floors[index].entrance.is_none());
                self.designed(design, index, own_seed)?
            }
            recipe => recipe.generate(own_seed)?,
        };
        self.take_rooms(floor, index, Seed::new(seed, 0).stage(Stage::CampaignLinks))
    }

    fn designed(&self, mut design: Design, index: usize, seed: u64) -> Result<Floor, Error> {
        match design.flow.clone() {
            Flow::Mission(mission) => {
                let [within, beyond] = self.missions(&mission, index);
                let may_grow = within != beyond;
                design.flow = within.into();
                match design.generate(seed) {
                    Err(Error::Mission(_)) if may_grow => design.flow = beyond.into(),
                    made => return made,
                }
            }
            Flow::Blueprint(blueprint) => design.flow = self.blueprint(&blueprint, index).into(),
            _ => {}
        }
        design.generate(seed)
    }

    /// A floor's mission, with more rooms for the campaign's items: first within the range that
    /// was asked for, and then beyond it.
    fn missions(&self, asked: &Mission, index: usize) -> [Mission; 2] {
        let depths = self.floors.iter().map(|slot| slot.depth + 1).max().unwrap_or(1);
        let mut mission = asked.for_floor(self.floors[index].depth, depths);
        mission.item_names = asked.for_floor(index as u32, self.floors.len() as u32).item_names;
        mission.item_names.retain(|name| self.items.iter().all(|find| find.item.name != *name));
        let carried = Vec::from_iter(self.items.iter().map(|find| self.carried(find, index)));
        let more: u32 = carried.iter().map(Carried::rooms).sum();
        let used = self.items.iter().zip(&carried).filter(|(_, carried)| carried.rooms() > 0);
        mission.crosses.extend(used.filter_map(|(find, _)| find.crossing()));
        mission.carried.extend(carried);
        [(more, *asked.rooms.end()), (2 * more, Mission::MAX_ROOMS)].map(|(more, most)| {
            let grown = |&rooms: &u32| rooms.saturating_add(more).min(most).max(rooms);
            let mut mission = mission.clone();
            mission.rooms = grown(mission.rooms.start())..=grown(mission.rooms.end());
            mission
        })
    }

    fn carried(&self, find: &Find<'_>, index: usize) -> Carried {
        let found = match self.ranks[find.floor].cmp(&self.ranks[index]) {
            core::cmp::Ordering::Less => Found::Earlier,
            core::cmp::Ordering::Equal => Found::Here,
            core::cmp::Ordering::Greater => Found::Later,
        };
        let mut carried = Carried::new(&find.item.name, found);
        (carried.bars, carried.opens) = (find.bars.contains(&index), find.opens.contains(&index));
        carried
    }

    fn blueprint(&self, asked: &Blueprint, index: usize) -> Blueprint {
        let mut blueprint = asked.clone();
        for find @ Find { item, floor, place, .. } in &self.items {
            if let Some(place) = place.filter(|_| *floor == index) {
                blueprint.item(&item.name, ItemKind::Key, place);
            } else if schedule::asks_for(asked, &item.name) && !schedule::places(asked, &item.name)
            {
                blueprint.bring(&item.name);
            }
            blueprint
                .crosses
                .extend(find.crossing().filter(|_| schedule::asks_for(asked, &item.name)));
        }
        blueprint
    }

    fn take_rooms(&self, floor: Floor, index: usize, seed: Seed) -> Result<Made, Error> {
        let (mut below, mut finds, mut taken) = (Vec::new(), Vec::new(), Vec::new());
        for (next, by) in self.below(index) {
            let room = match by {
                By::Stairs => floor.stairs(),
                By::Branch(None) => {
                    placing::side_room(&floor, &taken, seed.key(3).key(next as u64))
                }
                By::Branch(Some(place)) => floor.room_named(place).ok_or_else(|| {
                    let remedy = "this floor has no such place; name one that every seed has";
                    ParamsError::new("parts.from", format!("at {place:?}"), remedy)
                })?,
            };
            let kind = if by == By::Stairs { LinkKind::Stairs } else { LinkKind::Branch };
            taken.push(room);
            below.push((next, kind, room));
        }
        for (number, find) in self.items.iter().enumerate().filter(|it| it.1.floor == index) {
            let item = floor.item_named(&find.item.name);
            let own = floor.items().find(|&(it, _)| Some(it) == item).map(|(_, room)| room);
            let seed = seed.key(0).key(number as u64);
            let room = own.unwrap_or_else(|| placing::side_room(&floor, &taken, seed));
            taken.push(room);
            finds.push((number, room, own.is_none()));
        }
        Ok(Made { floor, below, finds })
    }

    /// The tile of the stairs to each floor below, and of each item that the floor lacks.
    fn stairs(&self, made: &Made) -> Result<(OnTiles<usize>, OnTiles<String>), Error> {
        let tiles = made.floor.tiles()?;
        let (mut placer, mut stairs) = (Placer::new(&made.floor, &tiles), Vec::new());
        for &(below, kind, room) in &made.below {
            let tile =
                if kind == LinkKind::Stairs { Some(tiles.stairs()) } else { placer.central(room) };
            let crowded = || {
                let place = format!("at {:?}", made.floor.place_name(room));
                ParamsError::new("parts.from", place, "that room has no free tile; make it larger")
            };
            stairs.push((below, tile.ok_or_else(crowded)?));
        }
        let loose = made.finds.iter().filter(|&&(_, _, is_loose)| is_loose);
        let items = loose.map(|it| (self.items[it.0].item.name.clone(), placer.anywhere(it.1)));
        Ok((stairs, items.collect()))
    }

    fn planned(&self, index: usize, made: Made) -> Result<PlannedFloor, Error> {
        let (slot, (tiles, items)) = (&self.floors[index], self.stairs(&made)?);
        let bars = self.chapter(index).bars;
        let stairs = tiles.into_iter().zip(&made.below).map(|((to, tile), &(_, kind, _))| {
            let bars = if kind == LinkKind::Stairs { bars.clone() } else { Need::ALWAYS };
            let requires =
                crate::campaign::structure::all([bars, self.floors[to].requires.clone()]);
            PlannedStairs { tile, to: to as u32, requires }
        });
        let origin = slot.ends.and_then(|first| self.floors[first].entrance);
        Ok(PlannedFloor {
            name: slot.name.clone(),
            depth: slot.depth + 1,
            stairs: stairs.collect(),
            is_goal: index == self.goal,
            bars,
            floor: made.floor,
            leads_back_to: origin.map(|entrance| entrance.from as u32),
            items,
        })
    }

    /// The way into each floor in turn, and then the ways back.
    fn links(&self, made: &[Made]) -> Vec<Link> {
        let spot = |floor: usize, room| Spot { floor: floor as u32, room };
        let mut links = Vec::new();
        for (index, Made { floor, below, .. }) in made.iter().enumerate() {
            links.extend(below.iter().map(|&(next, kind, room)| {
                Link::leaving(
                    floor,
                    kind,
                    [spot(index, room), spot(next, made[next].floor.start())],
                )
            }));
        }
        links.order_by(|link| link.to.floor);
        for (index, (Slot { ends, .. }, Made { floor, .. })) in
            self.floors.iter().zip(made).enumerate()
        {
            if let Some(first) = ends {
                let ends = [spot(index, floor.stairs()), links[first - 1].from];
                links.push(Link::leaving(floor, LinkKind::Back, ends));
            }
        }
        links
    }

    fn keys(&self, made: &[Made]) -> Vec<Spot> {
        let finds = (0..).zip(made).flat_map(|(floor, made)| {
            made.finds.iter().map(move |&(number, room, _)| (number, Spot { floor, room }))
        });
        let mut finds = Vec::from_iter(finds);
        finds.order_by(|&find| find);
        finds.into_iter().map(|(_, spot)| spot).collect()
    }

    fn outline(&self) -> Outline {
        Outline {
            floors: (0..self.floors.len()).map(|index| self.chapter(index)).collect(),
            items: self.items.iter().map(|find| find.item.name.clone()).collect(),
            goal: self.goal as u32,
        }
    }

    fn chapter(&self, index: usize) -> Chapter {
        let slot = &self.floors[index];
        let barring = self.items.iter().filter(|it| it.bars.contains(&index) && !slot.is_mission());
        let bars = Need::all(barring.map(|find| find.item.name.as_str()));
        Chapter { name: slot.name.clone(), requires: slot.requires.clone(), bars }
    }
}
