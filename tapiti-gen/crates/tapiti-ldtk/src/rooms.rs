//! Reads levels as hand-made rooms, by spelling them as the art of a room that was drawn in Tiled.

mod meaning;
mod outline;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::OrdMap;
use tapiti_floor::Data;
use tapiti_floor::geom::IVec2;
use tapiti_rooms::art::{self, Art, Content, Figure, Object, Property, Stamp, Value};
use tapiti_rooms::drawn::Drawn;
use tapiti_rooms::{RoomError, RoomFault, RoomSet};

use self::meaning::Meaning;
use self::outline::Outline;
use crate::fields::spelled;
use crate::level::{Entity, Field, Level};
use crate::limits::Budget;
use crate::names::same;
use crate::paint::Base;
use crate::project::Project;

/// Reading a tile of a room is about as much work as so many terms of a pattern.
const STEPS_FOR_A_TILE: u64 = 128;

impl Project {
    /// Its levels as hand-made rooms, each with its level's name.
    ///
    /// Values and entities say what the classes of [Tiled](tapiti_rooms::drawn) do, and a level's
    /// fields what a map's properties do. Any other entity is a marker, and each of its fields one
    /// more on that tile, such as `Chest.gold=5`. A level whose field `room` is false is left out.
    ///
    /// # Errors
    ///
    /// With the faults of all the levels.
    pub fn rooms(&self) -> Result<RoomSet, RoomError> {
        let base = Base::of(self).map_err(RoomFault::of_set)?;
        let mut budget = Budget::default();
        let levels = self.levels().map(|json| Level::of_json(&self.defs, json, ""));
        let rooms = levels.filter_map(|level| read(self, &base, &level, &mut budget).transpose());
        let rooms = Vec::from_iter(rooms.take(RoomSet::MAX_ROOMS + 1));
        if rooms.is_empty() {
            return Err(RoomFault::of_set("the project has no level that is a room").into());
        }
        RoomSet::of_drawn(rooms)
    }
}

/// None for a level that says that it is no room.
pub(crate) fn read(
    project: &Project,
    base: &Base,
    level: &Level,
    budget: &mut Budget,
) -> Result<Option<Drawn>, RoomFault> {
    if says(level, "room", false) {
        return Ok(None);
    }
    let art =
        art(project, base, level, budget).map_err(|it| RoomFault::of_room(&level.name, it))?;
    let mut room = Drawn::new(&level.name, art)?;
    // These layers have no pictures. The project's rules paint the room.
    room.template.art.iter_mut().for_each(|art| art.layers.clear());
    // LDtk cannot turn a tile, so turning would take a picture of several apart.
    let is_by_hand = level.layers.iter().flat_map(|it| &it.tiles).any(|it| it.rule.is_none());
    room.template.turn &= !is_by_hand || says(level, "turn", true);
    Ok(Some(room))
}

fn says(level: &Level, field: &str, value: bool) -> bool {
    level.fields.iter().any(|it| same(&it.name, field) && it.value == value.into())
}

fn art(project: &Project, base: &Base, level: &Level, budget: &mut Budget) -> Result<Art, String> {
    let size = level.size.map(|side| side.div_ceil(base.grid)).as_ivec2();
    if size.max_element() as usize > RoomSet::MAX_SIDE {
        let most = RoomSet::MAX_SIDE;
        return Err(format!(
            "it is over {most} tiles across; split it, or set its field `room` to false"
        ));
    }
    let mut spend =
        |tiles: i32| budget.steps(tiles as u64 * STEPS_FOR_A_TILE).map_err(|it| format!("{it}"));
    let grid = base.grid as i32;
    let (mut drawn, mut markers) = (Vec::<(Meaning, Vec<IVec2>)>::new(), Vec::new());
    for layer in &level.layers {
        spend(if layer.values.is_empty() { 0 } else { size.element_product() })?;
        let mut values = OrdMap::<u16, Vec<IVec2>>::new();
        for tile in tiles(IVec2::ZERO, size).take_while(|_| !layer.values.is_empty()) {
            let value = layer.value((tile * grid + grid / 2) / layer.grid_size as i32);
            value.filter(|&it| it != 0).inspect(|&it| values.or_default(it).push(tile));
        }
        for (value, tiles) in values {
            drawn.extend(Meaning::of_value(project, base, layer.uid, value)?.map(|it| (it, tiles)));
        }
        for entity in &layer.entities {
            let corner = entity.corner().clamp(-size * grid, size * grid);
            let middle = (corner + entity.size / 2).div_euclid(IVec2::splat(grid));
            let Some(meaning) = Meaning::of_entity(project, entity) else {
                markers.extend(markers_of(project, entity, middle, layer.grid_size as i32, grid));
                continue;
            };
            // It lies on the tiles whose middles it holds, and always on that of its own.
            let [first, end] =
                [corner, corner + entity.size].map(|it| (it + (grid - 1) / 2) / grid);
            let (first, end) = if meaning.is_point() { (middle, middle) } else { (first, end) };
            let covered = tiles(first.min(middle).max(IVec2::ZERO), end.max(middle + 1).min(size));
            let covered = Vec::from_iter(covered);
            spend(covered.len() as i32)?;
            drawn.push((meaning, covered));
        }
    }

    let mut properties = properties(&level.fields, ["tags", "repeat"]);
    let encloses = says(level, "enclose", true);
    if base.wall.is_none() {
        properties.retain(|it| !same(&it.0, "enclose"));
        properties.push(Property("enclose".into(), true.into()));
    } else {
        let outline = Outline::new(size, &drawn);
        drawn.extend(outline.doors_and_floor(base.floor.is_none(), encloses)?);
    }
    let drawn = drawn.into_iter().filter(|it| it.0.class != "outside").map(|(meaning, tiles)| {
        let Meaning { class, kind, properties } = meaning;
        let cells = tiles.iter().map(|tile| ([tile.x as i16, tile.y as i16], Stamp(0, 0, 0)));
        let layer = art::Layer { class: class.into(), properties, ..art::Layer::named(&kind) };
        (layer, Content::Tiles(cells.collect()))
    });
    let layers = drawn.chain([(art::Layer::named(""), Content::Objects(markers))]).collect();
    Ok(Art { size: [0; 2], tile_size: grid as u16, tilesets: Vec::new(), layers, properties })
}

fn tiles(first: IVec2, end: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| IVec2::new(x, y)))
}

/// A point of a field is a marker where it lies, so that it turns with the room. A reference would
/// lead to the level and not to the copy, so it is left out.
fn markers_of(
    project: &Project,
    entity: &Entity,
    middle: IVec2,
    cell: i32,
    grid: i32,
) -> Vec<Object> {
    let marker = |name, figure, tile: IVec2| Object {
        name,
        ..Object::new("", figure, ((tile.as_dvec2() + 0.5) * f64::from(grid)).into())
    };
    let mut markers = vec![marker(entity.name.clone(), Figure::Point, middle)];
    let defs = project.defs.entity(entity.uid).map_or(&[][..], |it| &it.field_defs);
    let is_reference = |uid| defs.iter().any(|it| it.uid == uid && it.entry() == "EntityRef");
    for field in entity.fields.iter().filter(|it| !is_reference(it.uid)) {
        let name = format!("{}.{}", entity.name, field.name);
        markers.extend(field.values().iter().filter_map(|value| {
            let along = |axis| {
                Some((value.get(axis)?.as_integer()? as i16 as i32 * cell + cell / 2) / grid)
            };
            match (value, along("cx").zip(along("cy"))) {
                (_, Some(tile)) => Some(marker(name.clone(), Figure::Rectangle, tile.into())),
                (Data::Null | Data::Table(_), _) => None,
                _ => Some(marker(format!("{name}={}", spelled(value)), Figure::Rectangle, middle)),
            }
        }));
    }
    markers
}

/// The fields that have a value. Those named by `words` hold words of ours, which an enum may have
/// capitalised.
fn properties<const N: usize>(fields: &[Field], words: [&str; N]) -> Vec<Property> {
    let given = fields.iter().filter(|it| it.value != Data::Null);
    let properties = given.map(|field| {
        let texts = field.values().iter().filter_map(Data::as_text);
        let is_words = words.iter().any(|word| same(word, &field.name));
        let words = || Vec::from_iter(texts).join(", ").to_ascii_lowercase().into();
        Property(field.name.clone().into(), if is_words { words() } else { value(&field.value) })
    });
    properties.collect()
}

fn value(data: &Data) -> Value {
    match data {
        Data::Flag(it) => Value::Bool(*it),
        Data::Integer(it) => Value::Int(*it),
        Data::Real(it) => Value::Float(*it),
        Data::List(values) => Value::List(values.iter().map(value).collect()),
        Data::Table(members) => {
            let members = members.iter().map(|(name, it)| Property(name.clone().into(), value(it)));
            Value::Class(String::new(), members.collect())
        }
        Data::Null | Data::Text(_) => Value::Text(data.as_text().unwrap_or_default().into()),
    }
}
