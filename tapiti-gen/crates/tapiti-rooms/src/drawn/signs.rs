//! Writes what is drawn as the map, the legend and the markers of a room in text.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::Terrain;
use tapiti_geom::{Bounds, IVec2};

use super::Fault;
use super::settings::Settings;
use super::shapes::Shape;
use crate::art::{Art, Content, Figure, Layer, Object, Part, Property};
use crate::set::own_terrain;
use crate::{Meaning, RoomSet, Template};

/// A tile, a layer or an object that says what something is.
#[derive(Clone, Copy)]
struct Label<'a> {
    part: Part,
    class: &'a str,
    /// It stands for the property `kind`, but on a door.
    name: &'a str,
    properties: &'a [Property],
}

impl<'a> Label<'a> {
    fn of_class(class: &'a str, name: &'a str, properties: &'a [Property]) -> Option<Self> {
        Some(Self { part: Part::of_class(class)?, class, name, properties })
    }

    fn of_layer(layer: &'a Layer) -> Option<Self> {
        let Layer { class, name, properties, .. } = layer;
        Some(Self { part: layer.part()?, class, name, properties })
    }

    /// Points and lines have no area, so they can be no floor, wall or door.
    fn of_object(object: &'a Object, layer: &'a Layer, art: &'a Art) -> Option<Self> {
        let own = Self::of_class(&object.class, &object.name, &object.properties);
        let inherited = match object.form {
            Figure::Tile(stamp) => art.part_of(layer, stamp).and(art.tile(stamp)),
            _ => None,
        };
        let inherited =
            inherited.and_then(|it| Self::of_class(&it.class, &object.name, &it.properties));
        let label =
            own.or(inherited.or(Self::of_layer(layer)).filter(|_| object.class.is_empty()))?;
        let has_area = matches!(object.form, Figure::Polygon(_)) || object.size != [0.0; 2];
        let is_drawing = matches!(object.form, Figure::Polyline(_) | Figure::Text { .. });
        (!is_drawing && (has_area || label.takes_name())).then_some(label)
    }

    fn takes_name(self) -> bool {
        (Part::Marker..=Part::OneOf).contains(&self.part)
    }

    /// The built-in terrain that its class is, if any.
    fn built_in(self) -> Option<Terrain> {
        let class = self.class.trim().to_ascii_lowercase();
        Terrain::built_in(&class).or_else(|| Terrain::built_in(class.strip_suffix('s')?))
    }

    fn kind_is_name(self) -> bool {
        self.built_in().is_none() && Settings(self.properties).text("kind") == Ok(None)
    }

    /// Which marker, thing or terrain it is, or which it is one of.
    fn kind(self) -> Result<String, Fault> {
        let own = self.built_in().map(|it| it.name().to_string());
        let kind =
            own.or(Settings(self.properties).text("kind")?).unwrap_or(self.name.trim().into());
        let fault = || {
            format!(
                "something of class {:?} does not say which; give it the property `kind`",
                self.class
            )
        };
        Some(kind).filter(|it| !it.is_empty()).ok_or_else(fault)
    }
}

/// A room in text, in the making.
struct Signs<'a> {
    template: &'a mut Template,
    /// By row and then column.
    tiles: BTreeMap<[i32; 2], (Part, char)>,
    /// The kinds of terrain that its properties describe.
    terrain: Vec<Terrain>,
}

/// Fills in a template. Gives the tiles of the art that its map covers, and its own kinds of terrain.
pub(super) fn write(art: &Art, template: &mut Template) -> Result<(Bounds, Vec<Terrain>), Fault> {
    let mut signs = Signs { template, tiles: BTreeMap::new(), terrain: Vec::new() };
    let mut markers = Vec::new();
    for (layer, content) in &art.layers {
        match content {
            Content::Tiles(cells) => {
                for &(at, stamp) in cells.iter().filter(|it| art.part_of(layer, it.1).is_some()) {
                    let own = art
                        .tile(stamp)
                        .and_then(|it| Label::of_class(&it.class, "", &it.properties));
                    let Some(label) = own.or(Label::of_layer(layer)) else { continue };
                    signs.lay(label, &[at.map(i32::from).into()])?;
                }
            }
            Content::Objects(objects) => {
                for object in objects {
                    let (shape, label) =
                        (Shape::of(object, layer, art), Label::of_object(object, layer, art));
                    if let Some(label) = label {
                        signs.lay(label, &shape.tiles()?)?;
                    }
                    let is_point = object.form == Figure::Point;
                    let name = if object.name.is_empty() && is_point {
                        &*object.class
                    } else {
                        &object.name
                    };
                    if !name.is_empty()
                        && !label.is_some_and(|it| it.takes_name() && it.kind_is_name())
                    {
                        markers.push((name, shape.middle(), is_point));
                    }
                }
            }
        }
    }
    let bounds = signs.bounds()?;
    for (name, tile, is_point) in markers {
        let at = [tile.y, tile.x];
        if is_point && signs.tiles.get(&at).is_some_and(|it| it.1 == '.') {
            let sign = signs.sign_for(name.into())?;
            signs.tiles.insert(at, (Part::Marker, sign));
        } else {
            signs.template.markers.push((name.into(), tile.saturating_sub(bounds.min()).into()));
        }
    }
    signs.template.map = signs.text(bounds.min());
    Ok((bounds, signs.terrain))
}

impl Signs<'_> {
    fn lay(&mut self, label: Label<'_>, tiles: &[IVec2]) -> Result<(), Fault> {
        let sign = self.sign_of(label)?;
        for tile in tiles {
            let known = self.tiles.entry([tile.y, tile.x]).or_insert((label.part, sign));
            if label.part >= known.0 {
                *known = (label.part, sign);
            }
        }
        Ok(())
    }

    fn sign_of(&mut self, label: Label<'_>) -> Result<char, Fault> {
        let settings = Settings(label.properties);
        let meaning = match label.part {
            Part::Floor => return Ok('.'),
            Part::Obstacle => return Ok('o'),
            Part::Wall => return Ok('#'),
            Part::Door => match (settings.text("kind")?, settings.whole("width")?) {
                (None, None) => return Ok('+'),
                (kind, width) => Meaning::Door { kind, width },
            },
            Part::Marker => Meaning::Fixture(label.kind()?),
            Part::Holds => {
                Meaning::Holds(label.kind()?.parse().map_err(|error| format!("{error}"))?)
            }
            Part::Terrain => {
                let name = label.kind()?;
                let [is_walkable, blocks_sight] =
                    ["walkable", "blocks_sight"].map(|it| settings.flag(it));
                let (is_walkable, blocks_sight, item) =
                    (is_walkable?, blocks_sight?, settings.text("crossed_with")?);
                if is_walkable.is_some() || blocks_sight.is_some() || item.is_some() {
                    let usual = Terrain::built_in(&name).is_some_and(|it| it.is_walkable());
                    let kind = own_terrain(
                        name.clone(),
                        is_walkable.unwrap_or(usual),
                        blocks_sight.unwrap_or(false),
                        item,
                    )?;
                    self.terrain.extend((!self.terrain.contains(&kind)).then_some(kind));
                }
                Meaning::Terrain(name)
            }
            Part::OneOf => {
                let words = label.kind()?;
                let signs = words.split(',').map(|word| match word.trim() {
                    "floor" => Ok('.'),
                    word => self.sign_for(Meaning::Terrain(word.into())),
                });
                Meaning::OneOf {
                    signs: signs.collect::<Result<_, _>>()?,
                    each: settings.flag("each")?.unwrap_or(false),
                }
            }
        };
        self.sign_for(meaning)
    }

    /// The sign of the legend that has a meaning, which is added if there is none.
    fn sign_for(&mut self, meaning: Meaning) -> Result<char, Fault> {
        let legend = &mut self.template.legend;
        let known = legend.iter().find(|(_, it)| **it == meaning).map(|(&sign, _)| sign);
        let unused = || ('A'..='Z').chain('\u{4E00}'..='\u{9FFF}').nth(legend.len());
        let sign = known.or_else(unused).ok_or("it has too many kinds of marker")?;
        legend.insert(sign, meaning);
        Ok(sign)
    }

    fn bounds(&self) -> Result<Bounds, Fault> {
        if !self.tiles.values().any(|&(part, _)| part < Part::Obstacle) {
            return Err(
                "it has no floor; name a layer `floor`, or give tiles or shapes that class".into(),
            );
        }
        let tiles = self.tiles.keys().map(|&[y, x]| IVec2::new(x, y));
        let bounds = Bounds::new(
            tiles.clone().fold(IVec2::MAX, IVec2::min),
            tiles.fold(IVec2::MIN, IVec2::max),
        );
        if bounds.size().max_element() as usize >= RoomSet::MAX_SIDE {
            return Err(format!("it is more than {} tiles across; split it", RoomSet::MAX_SIDE));
        }
        Ok(bounds)
    }

    fn text(&self, corner: IVec2) -> String {
        let mut rows = vec![];
        for (&[y, x], &(_, sign)) in &self.tiles {
            let (column, row) = ((x - corner.x) as usize, (y - corner.y) as usize);
            rows.resize(row + 1, vec![]);
            rows[row].resize(column, ' ');
            rows[row].push(sign);
        }
        rows.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }
}
