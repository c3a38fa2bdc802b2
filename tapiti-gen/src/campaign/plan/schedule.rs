//! A plan with its names looked up: what is asked of each floor, whatever the seed.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use tapiti_core::{OrdSet, ParamsError, Quoted, require};
use tapiti_flow::{Blueprint, Flow};
use tapiti_progression::named::Need;

use super::{CampaignPart, CampaignPlan, CarriedItem, order};
use crate::campaign::params::{MAX_EXTRAS, MAX_FLOORS, check_links};
use crate::recipe::Recipe;

pub(super) struct Schedule<'a> {
    /// Each comes after the floor from which it is entered.
    pub(super) floors: Vec<Slot<'a>>,
    pub(super) items: Vec<Find<'a>>,
    pub(super) goal: usize,
    /// For each floor, its position in an order in which a player can enter them all.
    pub(super) ranks: Vec<usize>,
}

/// One floor.
pub(super) struct Slot<'a> {
    pub(super) name: String,
    pub(super) recipe: &'a Recipe,
    /// How many flights of stairs lie between it and the start.
    pub(super) depth: u32,
    /// Only the first floor has none.
    pub(super) entrance: Option<Entrance<'a>>,
    pub(super) requires: Need,
    /// If its stairs lead back, the first floor of the branch that it ends.
    pub(super) ends: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Entrance<'a> {
    pub(super) from: usize,
    pub(super) by: By<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum By<'a> {
    /// That floor's own stairs.
    Stairs,
    /// Further stairs, in this place or in any.
    Branch(Option<&'a str>),
}

/// One item.
pub(super) struct Find<'a> {
    pub(super) item: &'a CarriedItem,
    pub(super) floor: usize,
    pub(super) place: Option<&'a str>,
    pub(super) bars: OrdSet<usize>,
    pub(super) opens: OrdSet<usize>,
}

impl Slot<'_> {
    pub(super) fn flow(&self) -> Option<&Flow> {
        if let Recipe::Design(design) = self.recipe { Some(&design.flow) } else { None }
    }

    pub(super) fn blueprint(&self) -> Option<&Blueprint> {
        if let Flow::Blueprint(blueprint) = self.flow()? { Some(blueprint) } else { None }
    }

    pub(super) fn is_mission(&self) -> bool {
        matches!(self.flow(), Some(Flow::Mission(_)))
    }

    fn has_stairs_in(&self, place: &str) -> bool {
        match self.blueprint() {
            Some(blueprint) => blueprint.goal.first().is_some_and(|goal| goal == place),
            None => self.is_mission() && place == "exit",
        }
    }
}

/// Whether a rule of a blueprint names an item.
pub(super) fn asks_for(blueprint: &Blueprint, item: &str) -> bool {
    let copies = blueprint.items.iter().flat_map(|entry| &entry.at);
    (blueprint.doors.iter().flat_map(|door| door.gate.items()))
        .chain(copies.flat_map(|copy| copy.requires.items()))
        .chain(blueprint.goal_requires.items())
        .chain(blueprint.crosses.keys().map(String::as_str))
        .any(|name| name == item)
}

/// Whether a blueprint has a copy of an item.
pub(super) fn places(blueprint: &Blueprint, item: &str) -> bool {
    blueprint.items.iter().any(|entry| entry.name == item && !entry.at.is_empty())
}

fn refusal<T>(field: &'static str, message: String) -> Result<T, ParamsError> {
    Err(ParamsError::worded(field, message))
}

impl<'a> Schedule<'a> {
    pub(super) fn new(plan: &'a CampaignPlan) -> Result<Self, ParamsError> {
        let mut directory = Directory::new(plan)?;
        let goal = directory.goal()?;
        directory.join(goal)?;
        let items: Result<Vec<_>, _> = plan.items.iter().map(|it| directory.find(it)).collect();
        let (floors, items) = (directory.floors, items?);
        let grid = |slot: &Slot<'a>| match slot.recipe {
            Recipe::Grid(params) => Some(&**params),
            _ => None,
        };
        check_links(floors.iter().map(grid), &[], &[])?;
        items.iter().try_for_each(|find| find.check(&floors))?;
        Ok(Self { ranks: order::ranks(&floors, &items)?, floors, items, goal })
    }

    /// The floors that are entered from one, and how.
    pub(super) fn below(&self, floor: usize) -> impl Iterator<Item = (usize, By<'a>)> {
        let entrances =
            self.floors.iter().enumerate().filter_map(|it| Some((it.0, it.1.entrance?)));
        entrances.filter(move |(_, it)| it.from == floor).map(|(below, it)| (below, it.by))
    }
}

/// The floors by name.
struct Directory<'a> {
    plan: &'a CampaignPlan,
    floors: Vec<Slot<'a>>,
    /// The floors of each part.
    spans: Vec<Range<usize>>,
}

impl<'a> Directory<'a> {
    fn new(plan: &'a CampaignPlan) -> Result<Self, ParamsError> {
        let count: u64 = plan.parts.iter().map(|part| u64::from(part.floors)).sum();
        require!(!plan.parts.is_empty(), "parts", "empty", "a campaign needs at least one");
        require!(
            count <= MAX_FLOORS as u64,
            "floors",
            count,
            "a campaign has at most {MAX_FLOORS}"
        );
        let items = plan.items.len();
        require!(
            items <= MAX_EXTRAS,
            "items",
            format!("{items} long"),
            "may be at most {MAX_EXTRAS}"
        );
        check_names("items.name", plan.items.iter().map(|item| &item.name))?;

        let (mut floors, mut spans) = (Vec::new(), Vec::new());
        for part @ CampaignPart { name, floors: count, .. } in &plan.parts {
            require!(*count > 0, "parts.floors", format!("0 for {name:?}"), "must be at least 1");
            spans.push(floors.len()..floors.len() + *count as usize);
            floors.extend((1..=*count).map(|number| Slot {
                name: if *count == 1 { name.clone() } else { format!("{name} {number}") },
                recipe: part.last.as_ref().filter(|_| number == *count).unwrap_or(&part.each),
                depth: 0,
                entrance: None,
                requires: if number == 1 { part.requires.clone() } else { Need::ALWAYS },
                ends: None,
            }));
        }
        let several = plan.parts.iter().filter(|part| part.floors > 1).map(|part| &part.name);
        check_names("parts.name", several.chain(floors.iter().map(|slot| &slot.name)))?;
        if let Some(CampaignPart { name, .. }) = plan.parts.iter().find(|it| it.name.contains('/'))
        {
            let remedy = "a slash parts a floor from its place; leave it out";
            return Err(ParamsError::new("parts.name", format!("{name:?}"), remedy));
        }
        Ok(Self { plan, floors, spans })
    }

    /// The floor on which the game ends.
    fn goal(&self) -> Result<usize, ParamsError> {
        let parts = &self.plan.parts;
        let last = parts.iter().rposition(|part| part.from.is_none()).unwrap_or(0);
        let Some(goal) = &self.plan.goal else { return Ok(self.spans[last].end - 1) };
        let Some(part) = parts.iter().position(|part| part.name == *goal) else {
            let names = Vec::from_iter(parts.iter().map(|part| part.name.clone()));
            let remedy = format!("the parts are {}", Quoted(&names));
            return Err(ParamsError::new("goal", format!("{goal:?}"), remedy));
        };
        require!(
            part == last || parts[part].from.is_some(),
            "goal",
            format!("{goal:?}"),
            "{:?} comes after it; give that a `from`",
            parts[last].name
        );
        Ok(self.spans[part].end - 1)
    }

    /// Gives each floor its entrance and its depth, and each branch its way back.
    fn join(&mut self, goal: usize) -> Result<(), ParamsError> {
        let (parts, mut main) = (&self.plan.parts, None);
        let last = parts.iter().rposition(|part| part.from.is_none()).unwrap_or(0);
        // The only stairs that may lead nowhere else.
        let mut spare = Some(self.spans[last].end - 1).filter(|&floor| floor != goal);
        for (part, span) in parts.iter().zip(self.spans.clone()) {
            let mut entrance = match &part.from {
                None => main.replace(span.end - 1).map(|from| Entrance { from, by: By::Stairs }),
                Some(from) => {
                    self.floors[span.end - 1].ends =
                        Some(span.start).filter(|_| span.end - 1 != goal);
                    Some(self.fork(part, from, span.start, &mut spare)?)
                }
            };
            self.check_requirement(part, entrance.is_some())?;
            for floor in span {
                self.floors[floor].depth = entrance.map_or(0, |it| self.floors[it.from].depth + 1);
                self.floors[floor].entrance =
                    entrance.replace(Entrance { from: floor, by: By::Stairs });
            }
        }
        Ok(())
    }

    fn fork(
        &self,
        part: &CampaignPart,
        from: &'a str,
        first: usize,
        spare: &mut Option<usize>,
    ) -> Result<Entrance<'a>, ParamsError> {
        let user = format!("the part {:?} is from", part.name);
        let (floor, place) = self.spot("parts.from", &user, from)?;
        if floor >= first {
            return refusal(
                "parts.from",
                format!("{user} {from:?}, which must be listed before it"),
            );
        }
        let is_the_goal = place.is_some_and(|place| self.floors[floor].has_stairs_in(place));
        let by = match spare.take_if(|spare| *spare == floor && is_the_goal) {
            Some(_) => By::Stairs,
            None => By::Branch(place),
        };
        Ok(Entrance { from: floor, by })
    }

    fn check_requirement(&self, part: &CampaignPart, is_entered: bool) -> Result<(), ParamsError> {
        let is_known = |name| self.plan.items.iter().any(|item| item.name == name);
        let fault = match part.requires.items().find(|&name| !is_known(name)) {
            Some(name) => format!("{name:?}, which is not among the campaign's items"),
            None if is_entered || part.requires.is_always() => return Ok(()),
            None => format!("{}, but the game begins there", part.requires),
        };
        refusal("parts.requires", format!("the part {:?} requires {fault}", part.name))
    }

    fn find(&self, item: &'a CarriedItem) -> Result<Find<'a>, ParamsError> {
        let user = |verb| format!("the item {:?} {verb}", item.name);
        let (floor, place) = self.spot("items.found", &user("is found on"), &item.found)?;
        let (mut bars, mut opens) = (OrdSet::new(), OrdSet::new());
        for name in &item.bars {
            let span = self.span("items.bars", &user("bars"), name)?;
            bars.extend(if span.contains(&floor) { floor..span.end } else { span });
        }
        for name in &item.opens {
            opens.extend(self.span("items.opens", &user("opens"), name)?);
        }
        Ok(Find { item, floor, place, bars, opens })
    }

    /// The floors that the name of a floor or a part stands for.
    fn span(
        &self,
        field: &'static str,
        user: &str,
        name: &str,
    ) -> Result<Range<usize>, ParamsError> {
        let part = self.plan.parts.iter().position(|part| part.name == name);
        let floor = self.floors.iter().position(|slot| slot.name == name);
        let span = part.map(|part| self.spans[part].clone()).or(floor.map(|it| it..it + 1));
        span.map_or_else(|| self.unknown(field, user, name, 0..self.floors.len()), Ok)
    }

    /// What `floor` or `floor/place` stands for.
    fn spot(
        &self,
        field: &'static str,
        user: &str,
        text: &'a str,
    ) -> Result<(usize, Option<&'a str>), ParamsError> {
        let (name, place) = text.split_once('/').map_or((text, None), |it| (it.0, Some(it.1)));
        let span = self.span(field, user, name)?;
        if span.len() > 1 {
            return self.unknown(field, user, name, span);
        }
        if let Some((place, blueprint)) = place.zip(self.floors[span.start].blueprint()) {
            let places = Vec::from_iter(blueprint.places.iter().map(|it| it.name.clone()));
            if !places.iter().any(|name| name == place) {
                let message =
                    format!("{user} {text:?}, but the places there are {}", Quoted(&places));
                return refusal(field, message);
            }
        }
        Ok((span.start, place))
    }

    fn unknown<T>(
        &self,
        field: &'static str,
        user: &str,
        name: &str,
        choices: Range<usize>,
    ) -> Result<T, ParamsError> {
        let names = Vec::from_iter(self.floors[choices].iter().map(|slot| slot.name.clone()));
        refusal(
            field,
            format!("{user} {name:?}, which is no floor; choose from {}", Quoted(&names)),
        )
    }
}

fn check_names<'a>(
    field: &'static str,
    names: impl Iterator<Item = &'a String>,
) -> Result<(), ParamsError> {
    let mut seen = OrdSet::new();
    for name in names {
        let is_new = !name.is_empty() && seen.insert(name);
        require!(is_new, field, format!("{name:?}"), "each needs a name of its own");
    }
    Ok(())
}

impl Find<'_> {
    /// Its entry in a flow's `crosses`, if it has one.
    pub(super) fn crossing(&self) -> Option<(String, String)> {
        Some((self.item.name.clone(), self.item.crosses.clone()?))
    }

    /// That each floor can do with it what is asked.
    fn check(&self, floors: &[Slot<'_>]) -> Result<(), ParamsError> {
        let name = &self.item.name;
        for (index, slot) in floors.iter().enumerate() {
            let (is_here, blueprint) = (index == self.floor, slot.blueprint());
            let is_placed = blueprint.is_some_and(|it| places(it, name));
            let (field, fault) = if is_placed && !is_here {
                (
                    "items.found",
                    "is in the blueprint of {}, but is found elsewhere; take it out there",
                )
            } else if is_here && self.place.is_some() && (is_placed || blueprint.is_none()) {
                ("items.found", "gets its place from what makes {}; name only the floor")
            } else if self.opens.contains(&index)
                && !slot.is_mission()
                && !blueprint.is_some_and(|it| asks_for(it, name))
            {
                ("items.opens", "opens {}, which is no mission; lock a door of a blueprint with it")
            } else {
                continue;
            };
            let fault = fault.replace("{}", &format!("{:?}", slot.name));
            return refusal(field, format!("the item {name:?} {fault}"));
        }
        Ok(())
    }
}
