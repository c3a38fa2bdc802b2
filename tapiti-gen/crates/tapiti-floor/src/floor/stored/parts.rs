//! Rooms and corridors as they are stored.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tapiti_core::Role;
use tapiti_core::stored::Optional;
use tapiti_geom::{IVec2, Polygon, Shape, ShapeClass};

use crate::floor::lists::{Format, ListedItem};
use crate::model::{
    Corridor, Furniture, Labels, Marker, Patch, Pickup, PlaceId, Room, TemplateCopy,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Room", deny_unknown_fields)]
pub(super) struct StoredRoom<'a> {
    shape: ShapeClass,
    geometry: Shape,
    outline: Cow<'a, Polygon>,
    role: Role,
    leaf: bool,
    items: Vec<ListedItem>,
    furniture: Cow<'a, [Furniture]>,
    /// In format 2.
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    details: Optional<Box<Details>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Details {
    name: Option<String>,
    tags: Vec<String>,
    center: Option<IVec2>,
    /// Whether `geometry` is only the box around the outline.
    is_custom: bool,
    pickups: Vec<Pickup>,
    markers: Vec<Marker>,
    patches: Vec<Patch>,
    template: Option<TemplateCopy>,
    difficulty: Option<u32>,
    zone: Vec<String>,
    pattern: Option<String>,
    cells: Vec<IVec2>,
    #[serde(skip_serializing_if = "Optional::is_left_out")]
    pockets: Optional<Vec<IVec2>>,
}

impl Details {
    fn of(room: &Room, for_people: bool) -> Self {
        let Room { shape, center, pickups, markers, patches, labels, .. } = room.clone();
        let Labels { name, tags, template, difficulty, zone, pattern, cells, pockets } =
            *labels.unwrap_or_default();
        let is_custom = shape.is_none();
        Self {
            name,
            tags,
            center,
            is_custom,
            pickups,
            markers,
            patches,
            template,
            difficulty,
            zone,
            pattern,
            cells,
            pockets: Optional::new(Some(pockets).filter(|it| !it.is_empty()), for_people),
        }
    }
}

impl<'a> StoredRoom<'a> {
    pub(super) fn new(
        room: &'a Room,
        items: Vec<ListedItem>,
        with_details: bool,
        for_people: bool,
    ) -> Self {
        let geometry = room.shape_or_box();
        Self {
            shape: geometry.class(),
            geometry,
            outline: Cow::Borrowed(&room.outline),
            role: room.role,
            leaf: room.leaf,
            items,
            furniture: Cow::Borrowed(&room.furniture),
            details: Optional::new(
                with_details.then(|| Details::of(room, for_people).into()),
                for_people,
            ),
        }
    }

    /// The room that has this number, and its list.
    pub(super) fn load(self, at: usize, format: Format) -> Result<(Room, Vec<ListedItem>), String> {
        let it = match (format, self.details.take()) {
            (Format::One, None) => Details::default(),
            (Format::Two, Some(details)) => *details,
            (Format::One, _) => {
                return Err(format!("room {at} has details, which format 1 has not"));
            }
            (Format::Two, _) => return Err(format!("room {at} lacks its details")),
        };
        if self.shape != self.geometry.class() {
            return Err(format!("the geometry of room {at} is not that of a {}", self.shape));
        }
        if it.is_custom {
            Room::box_around(&self.outline)?;
        }
        let Details { name, tags, template, difficulty, zone, pattern, cells, .. } = it;
        let pockets = it.pockets.take().unwrap_or_default();
        let labels = Labels { name, tags, template, difficulty, zone, pattern, cells, pockets };
        let room = Room {
            shape: (!it.is_custom).then_some(self.geometry),
            outline: self.outline.into_owned(),
            center: it.center,
            role: self.role,
            leaf: self.leaf,
            pickups: it.pickups,
            furniture: self.furniture.into_owned(),
            markers: it.markers,
            patches: it.patches,
            labels: Labels::if_any(Some(labels.into())),
        };
        Ok((room, self.items))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Corridor", deny_unknown_fields)]
pub(super) struct StoredCorridor<'a> {
    from: PlaceId,
    to: PlaceId,
    path: Cow<'a, [IVec2]>,
    outline: Cow<'a, Polygon>,
    requires: Vec<ListedItem>,
}

impl<'a> StoredCorridor<'a> {
    pub(super) fn new(corridor: &'a Corridor, requires: Vec<ListedItem>) -> Self {
        let Corridor { from, to, path, outline } = corridor;
        Self {
            from: *from,
            to: *to,
            path: path[..].into(),
            outline: Cow::Borrowed(outline),
            requires,
        }
    }

    pub(super) fn load(self) -> (Corridor, Vec<ListedItem>) {
        let Self { from, to, path, outline, requires } = self;
        (Corridor { from, to, path: path[..].into(), outline: outline.into_owned() }, requires)
    }
}

/// An item's id as `{"named": n}`.
pub(crate) mod named_item {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tapiti_progression::ItemId;

    use crate::floor::lists::ListedItem;

    pub(crate) fn serialize<S: Serializer>(
        item: &ItemId,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        ListedItem::named(*item).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<ItemId, D::Error> {
        match ListedItem::deserialize(deserializer)? {
            ListedItem::Named(number) => Ok(ItemId(number.into())),
            _ => Err(Error::custom("the item of a pickup must be a named one")),
        }
    }
}
