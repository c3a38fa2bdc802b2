//! Lays the artwork of rooms that were drawn in Tiled onto the map.

mod turn;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::{OrdMap, OrdSet};
use tapiti_floor::{Floor, Region, RoomId, TemplateCopy, Tile, TileKind, Tiles, WallMask};
use tapiti_geom::IVec2;
use tapiti_rooms::Template;
use tapiti_rooms::art::{Art, Content, Figure, Layer, Object, Part, Stamp, Value};

use self::turn::Turned;
use super::layers::{covered, index_of};
use super::map::{Body, Map};
use super::objects::make_passable;
use crate::meaning::neighborhood;

pub(super) struct DrawnRoom<'a> {
    id: RoomId,
    pub(super) art: &'a Art,
    source: &'a Template,
    template: &'a TemplateCopy,
}

pub(super) fn drawn_rooms<'a>(floor: &'a Floor, rooms: &'a [Template]) -> Vec<DrawnRoom<'a>> {
    let arts: OrdMap<_, _> =
        rooms.iter().filter_map(|it| Some((&it.name, (it, it.art.as_ref()?)))).collect();
    let drawn = floor.numbered_rooms().filter_map(|(id, room)| {
        let template = room.template()?;
        let &(source, art) = arts.get(&template.name)?;
        Some(DrawnRoom { id, art, source, template })
    });
    drawn.collect()
}

/// A stamp, and the position among the artists' layers of the one that it goes on.
type Brush = (usize, Stamp);

/// The artists' layers, as the rooms are added to them.
#[derive(Default)]
struct Painting {
    layers: Vec<(Layer, Body)>,
    /// Each layer's position in `layers`, from the bottom up.
    order: Vec<usize>,
    /// The tiles that have their floor, wall or obstacle, and what gave it to them.
    covered: OrdMap<usize, Vec<Brush>>,
    /// How often each brush was used for floor, and for wall with each mask.
    floors: OrdMap<Brush, u32>,
    walls: OrdMap<WallMask, OrdMap<Brush, u32>>,
}

/// Adds the rooms' layers on top of the map's, and hides ours beneath them.
pub(super) fn add(map: &mut Map, floor: &Floor, tiles: &Tiles, rooms: &[DrawnRoom<'_>]) {
    let mut painting = Painting::default();
    // A floor that was loaded may put a room anywhere.
    for room in rooms.iter().filter(|room| index_of(tiles, room.template.origin).is_some()) {
        painting.add_room(map, tiles, room);
    }
    if painting.layers.is_empty() {
        return;
    }
    painting.dress_corridors(floor, tiles, &rooms.iter().map(|room| room.id).collect());
    // The plain layer stays whole, for programs to read.
    map.layers[0].0.visible = false;
    let has_shape = |&(slot, stamp): &Brush| {
        // Unity's importer skips a hidden layer, and its shapes with it.
        painting.layers[slot].0.visible
            && stamp.tile(&map.tilesets).is_some_and(|tile| !tile.collision.is_empty())
    };
    for (_, body) in &mut map.layers[1..] {
        let Body::Own(numbers) = body else { continue };
        for (&index, brushes) in &painting.covered {
            numbers[index] = covered(numbers[index], brushes.iter().any(has_shape));
        }
    }
    let mut layers: Vec<_> = painting.layers.into_iter().map(Some).collect();
    map.layers.extend(painting.order.iter().filter_map(|&index| layers[index].take()));
    // Loaders such as Phaser's find both by name. The two layers that are still to come are ours.
    tell_apart(map.layers.iter_mut().map(|it| &mut it.0.name), &["objects", "things"]);
    tell_apart(map.tilesets.iter_mut().map(|it| &mut it.name), &[]);
}

/// Gives a number to each name that an earlier one has, or that is `taken`.
fn tell_apart<'a>(names: impl Iterator<Item = &'a mut String>, taken: &[&str]) {
    let mut taken = OrdSet::from_iter(taken.iter().map(|&it| String::from(it)));
    for name in names {
        let mut numbered = [name.clone()].into_iter().chain((2..).map(|it| format!("{name} {it}")));
        *name = numbered.find(|it| taken.insert(it.clone())).unwrap_or_default();
    }
}

/// Whether what was drawn on a tile is still true of it, now that doors are cut and chances drawn.
fn shows(part: Option<Part>, tile: Tile<'_>, is_site: bool) -> bool {
    match (part, tile.owner()) {
        // A crossing takes the place of all that was drawn there.
        (_, Some(Region::Corridor(_))) => {
            tile.is_walkable() && matches!(part, Some(Part::Door | Part::Floor))
        }
        (Some(Part::Door), _) => tile.is_walkable(),
        (Some(Part::Wall), _) => !tile.is_walkable(),
        (Some(Part::Floor), _) => !(is_site && tile.is_solid()),
        (Some(Part::OneOf), _) => tile.terrain().is_some() || tile.is_solid(),
        _ => true,
    }
}

impl Painting {
    fn add_room(&mut self, map: &mut Map, tiles: &Tiles, room: &DrawnRoom<'_>) {
        let (art, placement) = (room.art, Turned::new(room.art, room.template));
        let mut share = |tileset| {
            let known = map.tilesets.iter().position(|it| it == tileset);
            let position = known.unwrap_or(map.tilesets.len());
            map.tilesets.extend(known.is_none().then(|| Clone::clone(tileset)));
            position as u16
        };
        let tilesets: Vec<_> = art.tilesets.iter().map(&mut share).collect();
        let shared = |Stamp(tileset, id, flips)| {
            Stamp(tilesets.get(usize::from(tileset)).map_or(u16::MAX, |it| *it), id, flips)
        };
        let (first_id, mut height) = (map.object_count, 0);
        let sites = room.source.door_signs(placement.pose);
        for (layer, content) in &art.layers {
            // Adding zero leaves no negative one.
            let offset = (placement.turned(layer.offset.into()) + 0.0).into();
            let slot = self.slot(&Layer { offset, ..layer.clone() }, content, &mut height);
            match content {
                Content::Tiles(cells) => {
                    for &(at, stamp) in cells {
                        let brush = (slot, shared(placement.stamp(stamp)));
                        let (tile, part) = (placement.tile(at), art.part_of(layer, stamp));
                        if shows(part, tiles.get(tile), sites.contains(&tile)) {
                            self.paint(tiles, tile, brush, part);
                        }
                    }
                }
                Content::Objects(objects) => {
                    for object in objects {
                        let mut object = placement.object(object, map.tile_size);
                        if let Figure::Tile(stamp) = &mut object.form {
                            *stamp = shared(*stamp);
                        }
                        // The tiles collide for it, and know where doors were cut.
                        if object.is_shape_of_part(layer) {
                            make_passable(&mut object);
                        }
                        map.object_count += 1;
                        object.id = map.object_count;
                        self.add_object(slot, object, first_id);
                    }
                }
            }
        }
    }

    /// The layer that is the same in all but what it holds, which is new and goes at `height` if there is none yet.
    fn slot(&mut self, layer: &Layer, content: &Content, height: &mut usize) -> usize {
        let has_objects = matches!(content, Content::Objects(_));
        let is_same = |&slot: &usize| {
            let (other, body) = &self.layers[slot];
            other == layer && matches!(body, Body::Objects(_)) == has_objects
        };
        // Looking only above the room's last layer keeps each room's own order.
        if let Some(found) = self.order[*height..].iter().position(is_same) {
            *height += found + 1;
        } else {
            let body =
                if has_objects { Body::Objects(Vec::new()) } else { Body::Drawn(OrdMap::new()) };
            self.order.insert(*height, self.layers.len());
            self.layers.push((layer.clone(), body));
            *height += 1;
        }
        self.order[*height - 1]
    }

    fn add_object(&mut self, slot: usize, mut object: Object, first_id: u32) {
        let mut values: Vec<_> = object.properties.iter_mut().map(|it| &mut it.1).collect();
        while let Some(value) = values.pop() {
            match value {
                Value::Object(id @ 1..) => *id = id.saturating_add(first_id),
                Value::List(items) => values.extend(items),
                Value::Class(_, members) => values.extend(members.iter_mut().map(|it| &mut it.1)),
                _ => {}
            }
        }
        if let Body::Objects(objects) = &mut self.layers[slot].1 {
            objects.push(object);
        }
    }

    fn paint(&mut self, tiles: &Tiles, tile: IVec2, brush: Brush, part: Option<Part>) {
        let Some(index) = index_of(tiles, tile) else { return };
        self.put(index, brush);
        match part {
            Some(Part::Wall) => {
                *self.walls.or_default(tiles.wall_mask(tile)).or_default(brush) += 1;
            }
            Some(Part::Floor) if tiles.get(tile).is_solid() => return,
            Some(Part::Floor) => {
                let (slot, Stamp(tileset, id, _)) = brush;
                *self.floors.or_default((slot, Stamp(tileset, id, 0))) += 1;
            }
            Some(Part::Marker | Part::Holds | Part::Terrain | Part::OneOf | Part::Obstacle) => {}
            // It may be a frame, which needs floor under it.
            Some(Part::Door) | None => return,
        }
        self.covered.or_default(index).push(brush);
    }

    fn put(&mut self, index: usize, (slot, stamp): Brush) {
        if let Body::Drawn(stamps) = &mut self.layers[slot].1 {
            // A room's own door may be on the layer that the floor is taken from.
            stamps.or_insert(index, stamp);
        }
    }

    /// Gives the links of drawn rooms the floor that the artist uses most, and for walls the tile
    /// that the artist uses most in the same surroundings.
    fn dress_corridors(&mut self, floor: &Floor, tiles: &Tiles, rooms: &OrdSet<RoomId>) {
        let commonest =
            |counts: &OrdMap<Brush, u32>| counts.iter().max_by_key(|it| it.1).map(|it| *it.0);
        let any_wall = self.walls.values().flatten().max_by_key(|it| it.1).map(|it| *it.0);
        let any_floor = commonest(&self.floors);
        let is_drawn = |tile: IVec2| match tiles.get(tile).region() {
            Some(Region::Room(id)) => rooms.contains(&id),
            Some(Region::Corridor(id)) => {
                let ends = floor.corridors()[id.index()].ends();
                ends.iter().filter_map(|end| end.room()).any(|id| rooms.contains(&id))
            }
            None => false,
        };
        for (index, (position, tile)) in tiles.iter().enumerate() {
            if tile.kind() == TileKind::Rock || self.covered.contains_key(&index) {
                continue;
            }
            let brush = if tile.is_solid() && neighborhood(position, 1).any(is_drawn) {
                self.walls.get(&tiles.wall_mask(position)).and_then(commonest).or(any_wall)
            } else {
                any_floor.filter(|_| is_drawn(position))
            };
            if let Some(brush) = brush {
                self.put(index, brush);
                self.covered.insert(index, vec![brush]);
            }
        }
    }
}
