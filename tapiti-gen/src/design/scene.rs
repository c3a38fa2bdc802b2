//! Adds to a floor's scene what only its hand-made rooms know.

use alloc::collections::BTreeMap;
use alloc::string::String;

use tapiti_core::{OrdMap, Sort};
use tapiti_floor::{Data, Scene, TemplateCopy, ViewError};
use tapiti_geom::IVec2;
use tapiti_layout::Pose;
use tapiti_layout::art::{Property, Value};

use crate::floor::Floor;
use crate::recipe::Recipe;

impl Floor {
    /// Everything on its [tiles](tapiti_floor::Floor::tiles), as one value.
    ///
    /// # Errors
    ///
    /// As [`tiles`](tapiti_floor::Floor::tiles).
    pub fn scene(&self) -> Result<Scene, ViewError> {
        (**self).scene().map(|scene| self.with_rooms(scene))
    }

    /// Like [`scene`](Self::scene), with tiles `size` pixels wide.
    ///
    /// # Errors
    ///
    /// As [`tiles_of`](tapiti_floor::Floor::tiles_of).
    pub fn scene_of(&self, size: u32) -> Result<Scene, ViewError> {
        (**self).scene_of(size).map(|scene| self.with_rooms(scene))
    }

    pub(crate) fn with_rooms(&self, mut scene: Scene) -> Scene {
        let Recipe::Design(design) = self.recipe() else { return scene };
        let templates = OrdMap::from_iter(design.rooms.rooms().iter().map(|it| (&it.name, it)));
        let scale = (self.gauge().width() / scene.tile_size).max(1) as i32;
        let is_wall = |tile: &IVec2| {
            let row = scene.tiles.get(tile.y as usize);
            row.and_then(|it| it.as_bytes().get(tile.x as usize))
                .is_some_and(|it| b"# ".contains(it))
        };
        for room in &mut scene.rooms {
            let Some(TemplateCopy { name, origin, mirrored, turns, .. }) = &room.template else {
                continue;
            };
            let Some(template) = templates.get(name) else { continue };
            let sites =
                template.door_signs(Pose { origin: *origin, mirrored: *mirrored, turns: *turns });
            let parts = |site: IVec2| {
                (0..scale * scale).map(move |it| {
                    site.saturating_mul(IVec2::splat(scale))
                        .saturating_add(IVec2::new(it % scale, it / scale))
                })
            };
            room.unused_sites = sites.into_iter().flat_map(parts).filter(is_wall).collect();
            room.unused_sites.order_by(|tile| (tile.y, tile.x));
            room.properties = template.art.iter().flat_map(|art| table(&art.properties)).collect();
        }
        scene
    }
}

fn table(properties: &[Property]) -> BTreeMap<String, Data> {
    properties.iter().map(|Property(name, it)| (String::from(&**name), value(it))).collect()
}

fn value(property: &Value) -> Data {
    match property {
        Value::Bool(it) => Data::Flag(*it),
        Value::Int(it) => Data::Integer(*it),
        Value::Object(it) => Data::Integer((*it).into()),
        Value::Float(it) => Data::Real(*it),
        Value::Text(it) | Value::Color(it) | Value::File(it) => Data::Text(it.clone()),
        Value::List(items) => Data::List(items.iter().map(value).collect()),
        Value::Class(_, members) => Data::Table(table(members)),
        Value::Enum(_, it) => value(it),
    }
}
