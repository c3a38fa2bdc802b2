//! The checks that let a floor be used without panics, whether it was built or loaded.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_geom::{Bounds, IVec2, MAX_COORDINATE, MAX_LENGTH};
use tapiti_graph::Graph;
use tapiti_progression::Level;

use super::Floor;
use crate::model::{LinkId, PlaceId, Play, Room};
use crate::rules::Spacing;
use crate::validate::Part;

/// Four times the rooms of the largest grid.
pub(crate) const MAX_PARTS: usize = 1 << 18;
/// In one room or on one corridor, where the grid generator puts 18 items or 64 pieces at the most.
pub(super) const MAX_CONTENTS: usize = 256;
/// What the stored form can number.
const MAX_ITEMS: usize = 1 << 16;
/// How often a room's terrain may cover it, which bounds the cost of painting that.
const MAX_COATS: u64 = 64;

/// A floor's graph, within its level if it has anything to prove. That names no places.
pub(crate) enum Network {
    Open(Graph),
    Gated(Box<Level>),
}

impl Network {
    pub(crate) fn graph(&self) -> &Graph {
        match self {
            Self::Open(graph) => graph,
            Self::Gated(level) => level.graph(),
        }
    }
}

impl Floor {
    /// Checks all that its methods rely on. That takes making its network, which is given back.
    pub(crate) fn check_structure(&self) -> Result<Network, String> {
        check_counts(self)?;
        check_ids(self)?;
        check_coordinates(self)?;
        check_ways(self)?;
        check_names(self)?;
        check_entrance(self)?;
        self.check_things(&self.things)?;
        self.network()
    }

    pub(crate) fn network(&self) -> Result<Network, String> {
        let Play { items, ways, goal_requires, .. } = &self.play;
        if items.is_empty() && goal_requires.is_always() && ways.iter().all(|it| it.gate.is_open())
        {
            return Ok(Network::Open(self.graph()));
        }
        let level = self.draft_level().and_then(Level::try_from);
        Ok(Network::Gated(level.map_err(|error| error.to_string())?.into()))
    }
}

fn check_counts(floor: &Floor) -> Result<(), String> {
    let rooms = floor.rooms.iter();
    let items = rooms.clone().map(|room| room.pickups.len());
    let in_one_room = |count: fn(&Room) -> usize| rooms.clone().map(count).max().unwrap_or(0);
    for (what, count, most) in [
        ("rooms", floor.rooms.len(), MAX_PARTS),
        ("junctions", floor.junctions.len(), MAX_PARTS),
        ("corridors", floor.corridors.len(), MAX_PARTS),
        ("ways", floor.play.ways.len(), MAX_PARTS),
        ("copies of items", items.clone().sum(), MAX_ITEMS),
        ("named items", floor.play.items.len(), MAX_ITEMS),
        ("items in one place", items.max().unwrap_or(0), MAX_CONTENTS),
        ("pieces of furniture in one room", in_one_room(|it| it.furniture.len()), MAX_CONTENTS),
        ("patches of terrain in one room", in_one_room(|it| it.patches().len()), MAX_CONTENTS),
    ] {
        if count > most {
            return Err(format!("the floor has {count} {what}, but may have at most {most}"));
        }
    }
    if floor.rooms.is_empty() {
        return Err("the floor has no rooms".into());
    }
    let area = |bounds: Bounds| u64::from(bounds.size().x) * u64::from(bounds.size().y);
    for (region, outline, patches) in floor.terrain() {
        let polygons = patches.iter().flat_map(|patch| &patch.polygons);
        let painted = polygons.map(|it| area(it.bounds())).fold(0, u64::saturating_add);
        if painted > MAX_COATS * area(outline.bounds()) {
            let part = Part::from(region);
            return Err(format!("the terrain of {part} would cover it over {MAX_COATS} times"));
        }
    }
    Ok(())
}

fn check_entrance(floor: &Floor) -> Result<(), String> {
    let is_sound = floor.entrance.is_none_or(|it| {
        matches!(floor.rules.spacing, Spacing::Tiles(_))
            && it.tile.as_uvec2().cmplt(floor.rules.size).all()
            && !it.facing.is_diagonal()
    });
    let fault = "the entrance must lie on a map of tiles, and face one of its four sides";
    if is_sound { Ok(()) } else { Err(fault.into()) }
}

fn check_ids(floor: &Floor) -> Result<(), String> {
    for (id, corridor) in floor.numbered_corridors() {
        if let Some(end) = corridor.ends().into_iter().find(|&end| !floor.has(end)) {
            return Err(format!("{id} ends at {end}, which the floor does not have"));
        }
        if corridor.path.len() < 2 {
            return Err(format!("the path of {id} has fewer than two points"));
        }
    }
    for (field, list) in [("main_path", &floor.main_path), ("long_loop", &floor.long_loop)] {
        if let Some(id) = list.iter().find(|id| id.index() >= floor.corridors.len()) {
            return Err(format!("{field} names {id}, which the floor does not have"));
        }
    }
    let ends = floor.play.portals.iter().flat_map(|portal| &portal.rooms);
    match ends.chain(&floor.play.more_goals).find(|&&room| !floor.has(room.into())) {
        Some(room) => {
            Err(format!("a portal or a goal is in {room}, which the floor does not have"))
        }
        None => Ok(()),
    }
}

/// Polygons and shapes check their own.
fn check_coordinates(floor: &Floor) -> Result<(), String> {
    let furniture = floor.rooms.iter().flat_map(|room| &room.furniture);
    if let Some(piece) = furniture.clone().find(|piece| !(1..=MAX_LENGTH).contains(&piece.radius)) {
        return Err(format!(
            "a piece of furniture has radius {}, but must have 1 to {MAX_LENGTH}",
            piece.radius
        ));
    }
    let range = Bounds::new(IVec2::splat(-MAX_COORDINATE), IVec2::splat(MAX_COORDINATE));
    let templates = floor.rooms.iter().filter_map(Room::template);
    let mut points = (floor.corridors.iter().flat_map(|corridor| corridor.path.iter().copied()))
        .chain(floor.junctions.iter().map(|junction| junction.position))
        .chain(furniture.map(|piece| piece.center))
        .chain(floor.points().into_iter().map(|point| point.position))
        .chain(floor.rooms.iter().flat_map(Room::pockets).copied())
        .chain(templates.map(|template| template.origin));
    match points.find(|&point| !range.contains(point)) {
        Some(point) => Err(format!("the point {point} is beyond ±{MAX_COORDINATE}")),
        None => Ok(()),
    }
}

/// Each link's own way stands at its number, and every way joins the ends of its link.
fn check_ways(floor: &Floor) -> Result<(), String> {
    let corridors = floor.numbered_corridors().map(|(id, _)| LinkId::from(id));
    let links = corridors.chain(floor.numbered_portals().map(|(id, _)| id.into()));
    for (at, link) in links.enumerate() {
        let way = floor.play.ways.get(at);
        if way.is_none_or(|way| way.link != link || Some(way.ends) != floor.ends_of(link)) {
            return Err(format!("way {at} must be that of {link}, with the same ends"));
        }
    }
    for (at, way) in floor.play.ways.iter().enumerate() {
        let joins = |[from, to]: [PlaceId; 2]| way.ends == [from, to] || way.ends == [to, from];
        if !floor.ends_of(way.link).is_some_and(joins) {
            return Err(format!("way {at} does not join the ends of {}", way.link));
        }
        let is_on_tiles = matches!(floor.rules.spacing, Spacing::Tiles(_));
        if way.crossing.is_some() && !(is_on_tiles && at < floor.corridors.len()) {
            return Err(format!("way {at} is a crossing, which only a corridor of tiles can be"));
        }
    }
    Ok(())
}

fn check_names(floor: &Floor) -> Result<(), String> {
    let rooms: Vec<&str> = floor.rooms.iter().filter_map(Room::name).collect();
    let items = floor.play.items.iter().map(|item| item.name.as_str()).collect();
    for (what, mut names) in [("room", rooms), ("item", items)] {
        names.sort_unstable();
        if names.first() == Some(&"") {
            return Err(format!("the name of one {what} is empty"));
        }
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!("two {what}s are named {:?}", pair[0]));
        }
    }
    for (id, room) in floor.numbered_rooms() {
        if let Some(item) = room.items().find(|item| item.index() >= floor.play.items.len()) {
            return Err(format!("{id} holds item {item}, which the floor does not declare"));
        }
    }
    Ok(())
}
