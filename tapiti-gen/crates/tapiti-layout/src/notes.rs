//! The wishes of a layout that no seed will meet.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Footing, Note, OrdMap, OrdSet, Quoted, Terrain};
use tapiti_flow::{Blueprint, Door, Flow, Gate, LinkBy};
use tapiti_geom::IVec2;
use tapiti_rooms::{Holds, Meaning, Template};

use crate::look::temple::MOST_PLACES;
use crate::look::{Look, LookKind};
use crate::looks::{self, Source};
use crate::params::LayoutParams;
use crate::templates;

impl LayoutParams {
    /// The settings and rooms that have no effect with this flow, or not the one that they seem to.
    pub fn notes(&self, flow: &Flow) -> Vec<Note> {
        let of_rooms = [
            self.unasked_rooms(flow),
            self.doorless_rooms(),
            self.thick_rooms(),
            self.split_rooms(flow),
            self.misread_markers(),
            self.narrow_doors(),
            self.idle_crossing(flow),
        ];
        let of_looks = [
            self.idle_look(flow),
            self.idle_word(flow),
            self.idle_cells(flow),
            self.vast_temple(flow),
        ];
        of_rooms.into_iter().chain(of_looks).chain([self.idle_limit(flow)]).flatten().collect()
    }

    fn unasked_rooms(&self, flow: &Flow) -> Option<Note> {
        let is_asked = |room: &Template| match flow {
            Flow::Blueprint(blueprint) => {
                blueprint.places.iter().any(|place| {
                    let takes_any = || !matches!(Source::of(self, place), Source::Look(_));
                    match &place.rooms[..] {
                        [] => room.tags.is_empty() && takes_any(),
                        labels => labels.iter().any(|label| room.answers_to(label)),
                    }
                }) || room.tags.is_empty() && blueprint.doors.iter().any(|it| it.between.is_some())
            }
            _ => room.tags.is_empty() || room.tags.iter().any(|tag| flow.has_label(tag)),
        };
        let unasked = Vec::from_iter(self.rooms.rooms().iter().filter(|room| !is_asked(room)));
        let names = Vec::from_iter(unasked.iter().map(|room| room.name.clone()));
        let tags = OrdSet::from_iter(unasked.iter().flat_map(|room| room.tags.iter().cloned()));
        let why = match &Vec::from_iter(tags)[..] {
            [] => "every place asks for another".into(),
            tags => format!("no place asks for {}; mind that letter case counts", Quoted(tags)),
        };
        (!names.is_empty()).then(|| Note::new("rooms.tags", never_used(&names, &why)))
    }

    fn doorless_rooms(&self) -> Option<Note> {
        let rooms = self.rooms.rooms().iter().zip(self.rooms.prepared());
        let doorless = rooms.filter(|(_, prepared)| prepared.stencil.capacity() == 0);
        let names = Vec::from_iter(doorless.map(|(room, _)| room.name.clone()));
        let why = "no outer wall has floor straight behind it, so only a portal could lead in";
        (!names.is_empty()).then(|| Note::new("rooms.map", never_used(&names, why)))
    }

    fn thick_rooms(&self) -> Option<Note> {
        let rooms = self.rooms.rooms().iter().zip(self.rooms.prepared());
        let names = Vec::from_iter(rooms.filter(|it| it.1.is_reserve).map(|it| it.0.name.clone()));
        let text = format!(
            "thick walls and no `+` keep {} for where no other room will do; mark some door sites",
            Quoted(&names)
        );
        let is_alone = names.len() == self.rooms.rooms().len() && self.look.is_none();
        (!names.is_empty() && !is_alone).then(|| Note::new("rooms.map", text))
    }

    fn split_rooms(&self, flow: &Flow) -> Option<Note> {
        let (crosses, items) = match flow {
            Flow::Blueprint(it) => {
                (&it.crosses, Vec::from_iter(it.items.iter().map(|it| &it.name)))
            }
            Flow::Mission(it) => (
                &it.crosses,
                it.item_names.iter().chain(it.carried.iter().map(|it| &it.name)).collect(),
            ),
            _ => return None,
        };
        let is_held = |kind: &&Terrain| items.iter().any(|&it| kind.crossed_with() == Some(it));
        let own = self.rooms.options().terrain.iter().filter(is_held).cloned();
        let crossed = crosses.values().map(|name| Terrain::new(name.clone(), Footing::Blocked));
        let crossed = Vec::from_iter(crossed.chain(own));
        let rooms = self.rooms.rooms().iter().zip(self.rooms.prepared()).filter(|it| !it.0.pockets);
        let split = rooms.filter_map(|(room, it)| {
            Some((room.name.clone(), templates::uncrossed(it, &crossed)?))
        });
        let (names, kinds): (Vec<_>, Vec<_>) = split.unzip();
        let why = format!(
            "no item crosses the {:?} that splits the floor; add it to `crosses`, or set `pockets = true`",
            kinds.first()?.name()
        );
        Some(Note::new("rooms.map", never_used(&names, &why)))
    }

    /// A marker whose name says that something else was meant.
    fn misread_markers(&self) -> Option<Note> {
        let rooms = self.rooms.rooms().iter().filter(|room| room.art.is_none());
        let mut entries =
            rooms.flat_map(|room| room.legend.values().map(move |it| (&room.name, it)));
        entries.find_map(|(room, meaning)| {
            let Meaning::Marker(name) = meaning else { return None };
            let is_terrain = Terrain::built_in(name).is_some()
                || self.rooms.options().terrain.iter().any(|kind| kind.name() == name);
            let key =
                if is_terrain { "terrain" } else { name.parse::<Holds>().ok().map(|_| "holds")? };
            let text = format!(
                "{name:?} in the legend of {room:?} is only a marker on plain floor; write \
                 {{ {key} = {name:?} }} for more, or {{ marker = {name:?} }} if that is meant"
            );
            Some(Note::new("rooms.legend", text))
        })
    }

    fn idle_crossing(&self, flow: &Flow) -> Option<Note> {
        let Flow::Blueprint(blueprint) = flow else { return None };
        blueprint.doors.iter().find_map(|door| {
            let item = door.gate.items().find(|&item| blueprint.crosses.contains_key(item))?;
            let is_twin = |it: &&Door| [&it.from, &it.to].iter().all(|end| [&door.from, &door.to].contains(end));
            let is_built = door.gate == Gate::OPEN.requires(item)
                && blueprint.link_of(door) != LinkBy::Portal
                && blueprint.doors.iter().filter(is_twin).count() == 1;
            let Door { from, to, .. } = door;
            let text = format!(
                "{item:?} crosses terrain, but the way from {from:?} to {to:?} is not built of that, \
                 since it is a portal or has more rules"
            );
            (!is_built).then(|| Note::new("crosses", text))
        })
    }

    fn narrow_doors(&self) -> Option<Note> {
        let (wished, width) = (looks::corridor_width(self), self.rooms.door_width());
        (wished > width && !self.rooms.rooms().is_empty()).then(|| {
            let text = format!(
                "look.corridor_width is {wished}, but beside hand-made rooms every door has their \
                 set's door_width of {width}; only corridors are wider"
            );
            Note::new("look.corridor_width", text)
        })
    }

    fn idle_look(&self, flow: &Flow) -> Option<Note> {
        let (Some(Look { kind, .. }), Flow::Blueprint(blueprint)) = (&self.look, flow) else {
            return None;
        };
        let mut sources = blueprint.places.iter().map(|place| Source::of(self, place));
        let has_more = blueprint.doors.iter().any(|door| door.between.is_some());
        (!has_more && !sources.any(|source| matches!(source, Source::Either(_)))).then(|| {
            let text =
                format!("look is {kind}, but every place has a hand-made room or another look");
            Note::new("look", text)
        })
    }

    fn idle_word(&self, flow: &Flow) -> Option<Note> {
        let Flow::Mission(mission) = flow else { return None };
        let most = *mission.kept_items.end() as usize;
        let (found, unfound) = mission.item_names.split_at(most.min(mission.item_names.len()));
        let word =
            unfound.iter().find(|it| self.looks_for.contains_key(*it) && !found.contains(it))?;
        let text = format!(
            "looks_for has {word:?}, but no place lies behind that item while kept_items is at most {most}"
        );
        Some(Note::new("looks_for", text))
    }

    fn idle_cells(&self, flow: &Flow) -> Option<Note> {
        let Flow::Blueprint(blueprint) = flow else { return None };
        let is_screens = self.look.as_ref().is_some_and(|look| look.kind == LookKind::Screens);
        if !is_screens || blueprint.places.iter().all(|place| place.cell.is_none()) {
            return None;
        }
        let fault = fault_in_cells(blueprint)?;
        Some(Note::new(
            "places.cell",
            format!("places have cells, but none is kept, since {fault}"),
        ))
    }

    fn vast_temple(&self, flow: &Flow) -> Option<Note> {
        let rooms = match flow {
            Flow::Blueprint(blueprint) => blueprint.places.len(),
            Flow::Mission(mission) => *mission.rooms.end() as usize,
            _ => return None,
        };
        let text = format!(
            "a temple of over {MOST_PLACES} rooms is not mirrored, but lies in plain rows and \
             columns; ask for fewer, or for several floors"
        );
        let is_temple = self.look.as_ref().is_some_and(|look| look.kind == LookKind::Temple);
        (is_temple && rooms > MOST_PLACES).then(|| Note::new("look.kind", text))
    }

    fn idle_limit(&self, flow: &Flow) -> Option<Note> {
        let has_corridors = match flow {
            Flow::Blueprint(blueprint) => blueprint.doors.iter().any(|door| {
                let link = door.link.or(self.links).unwrap_or(blueprint.links);
                matches!(link, LinkBy::Any | LinkBy::Corridor)
            }),
            _ => self.links != Some(LinkBy::Door),
        };
        let tiles = self.longest_corridor.filter(|_| !has_corridors)?;
        let text = format!(
            "longest_corridor is {tiles}, but that has no effect while no link may be a corridor"
        );
        Some(Note::new("longest_corridor", text))
    }
}

fn never_used(names: &[String], why: &str) -> String {
    let (rooms, are) = if names.len() == 1 { ("room", "is") } else { ("rooms", "are") };
    format!("the {rooms} {} {are} never used: {why}", Quoted(names))
}

fn fault_in_cells(blueprint: &Blueprint) -> Option<String> {
    let (mut cells, mut holders) = (OrdMap::new(), OrdMap::new());
    for place in &blueprint.places {
        let Some(cell) = place.cell else { return Some(format!("{:?} has none", place.name)) };
        if let Some(other) = holders.insert(cell, &place.name) {
            return Some(format!("{other:?} and {:?} have the same", place.name));
        }
        cells.insert(&place.name, IVec2::from(cell).as_dvec2());
    }
    let mut doors = blueprint.doors.iter().filter(|it| blueprint.link_of(it) != LinkBy::Portal);
    doors.find_map(|door| {
        let steps = (cells.get(&door.from)? - cells.get(&door.to)?).abs().element_sum();
        (steps != 1.0)
            .then(|| format!("those of {:?} and {:?} are not side by side", door.from, door.to))
    })
}
