//! Takes the layers of a loaded map.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use tiled::{ChunkData, DrawOrder, LayerType, Map, ObjectLayer, TileLayer};

use super::Fault;
use super::convert::{self, Source, real};
use super::mend::Enums;
use crate::art::{Art, Content, Layer, Part, Stamp};

/// How far from the map's origin a tile may lie: far beyond any room, and well within an `i16`.
const FARTHEST: i32 = 8192;

/// All of a map, with its own top left as the origin and no size yet.
pub(super) fn read<'a>(map: &'a Map, enums: &Enums) -> Result<Art, Fault> {
    let mut leaves = Vec::new();
    flatten(map.layers().collect(), &Layer::named(""), &mut leaves);
    let objects = leaves.iter().filter_map(|(_, layer)| layer.as_object_layer());
    let ids: BTreeMap<_, _> = objects.flat_map(back_to_front).map(|it| it.id()).zip(1..).collect();
    let source = Source { file: &map.source, ids: &ids, enums };

    let (mut used, mut layers, mut count) = (Used::default(), Vec::new(), 0);
    for (mut layer, loaded) in leaves {
        layer.properties = source.properties(&loaded.properties);
        let content = match loaded.layer_type() {
            LayerType::Tiles(tiles) => {
                let mut cells = cells(&tiles, &mut used)?;
                take_in_offset(&mut layer, &mut cells, map.tile_width);
                Content::Tiles(cells)
            }
            LayerType::Objects(objects) => {
                let object = |it: tiled::Object<'a>| {
                    let tile = it.get_tile();
                    let stamp = tile.map(|it| {
                        used.stamp(it.get_tileset(), it.id(), [it.flip_d, it.flip_h, it.flip_v])
                    });
                    count += 1;
                    source.object(&it, count, stamp)
                };
                Content::Objects(back_to_front(objects).into_iter().map(object).collect())
            }
            _ => {
                let name = layer.name;
                return Err(format!(
                    "{name:?} is an image layer; place its picture as a tile object"
                ));
            }
        };
        layers.push((layer, content));
    }
    let tilesets = used.0.into_iter().map(|it| convert::tileset(it, enums)).collect();
    Ok(Art {
        size: [0; 2],
        tile_size: map.tile_width as u16,
        tilesets,
        layers,
        properties: source.properties(&map.properties),
    })
}

/// In the order in which Tiled draws them.
fn back_to_front(layer: ObjectLayer<'_>) -> Vec<tiled::Object<'_>> {
    let mut objects = Vec::from_iter(layer.objects());
    if layer.draw_order == DrawOrder::TopDown {
        objects.sort_by(|a, b| a.y.total_cmp(&b.y));
    }
    objects
}

/// Moves a layer's tiles by the whole tiles of its offset, so that they count where they show.
fn take_in_offset(layer: &mut Layer, cells: &mut [([i16; 2], Stamp)], tile_size: u32) {
    for (axis, offset) in layer.offset.iter_mut().enumerate() {
        let tiles = ((*offset / f64::from(tile_size)) as i32).clamp(-FARTHEST, FARTHEST);
        *offset -= f64::from(tiles) * f64::from(tile_size);
        cells.iter_mut().for_each(|cell| cell.0[axis] += tiles as i16);
    }
}

/// Lists the layers that are no groups, each as its groups show it.
fn flatten<'a>(
    layers: Vec<tiled::Layer<'a>>,
    group: &Layer,
    leaves: &mut Vec<(Layer, tiled::Layer<'a>)>,
) {
    for loaded in layers {
        let is_in_named_group =
            Part::of_name(&group.name).is_some() && Part::of_name(&loaded.name).is_none();
        let inherited =
            if is_in_named_group && group.class.is_empty() { &group.name } else { &group.class };
        let class = if loaded.user_type.is_empty() { inherited } else { &loaded.user_type };
        let layer = Layer {
            class: class.clone(),
            visible: group.visible && loaded.visible,
            opacity: group.opacity * real(loaded.opacity),
            offset: [
                group.offset[0] + real(loaded.offset_x),
                group.offset[1] + real(loaded.offset_y),
            ],
            parallax: [
                group.parallax[0] * real(loaded.parallax_x),
                group.parallax[1] * real(loaded.parallax_y),
            ],
            tint: loaded.tint_color.map(convert::color).or_else(|| group.tint.clone()),
            ..Layer::named(&loaded.name)
        };
        match loaded.as_group_layer() {
            Some(inner) => flatten(inner.layers().collect(), &layer, leaves),
            None => leaves.push((layer, loaded)),
        }
    }
}

/// The tilesets that have been met, in that order.
#[derive(Default)]
struct Used<'a>(Vec<&'a tiled::Tileset>);

impl<'a> Used<'a> {
    fn stamp(&mut self, tileset: &'a tiled::Tileset, id: u32, flips: [bool; 3]) -> Stamp {
        let known = self.0.iter().position(|&it| core::ptr::eq(it, tileset));
        let position = known.unwrap_or(self.0.len());
        self.0.extend(known.is_none().then_some(tileset));
        let flips = Stamp::FLIPS.into_iter().zip(flips).filter(|it| it.1).map(|it| it.0);
        Stamp(position as u16, id, flips.sum())
    }
}

fn cells<'a>(layer: &TileLayer<'a>, used: &mut Used<'a>) -> Result<Vec<([i16; 2], Stamp)>, Fault> {
    let chunk = [ChunkData::WIDTH, ChunkData::HEIGHT].map(i64::from);
    let mut blocks: Vec<_> = match layer {
        TileLayer::Finite(all) => [([0; 2], [all.width(), all.height()].map(i64::from))].into(),
        TileLayer::Infinite(chunks) => {
            let corner = |(x, y)| [i64::from(x) * chunk[0], i64::from(y) * chunk[1]];
            chunks.chunks().map(|(at, _)| (corner(at), chunk)).collect()
        }
    };
    // Chunks come in the order of a hash map.
    blocks.sort_unstable();
    let mut cells = Vec::new();
    for ([left, top], [width, height]) in blocks {
        if [left, top, left + width, top + height].iter().any(|it| it.abs() > FARTHEST.into()) {
            return Err(format!("it reaches more than {FARTHEST} tiles from its origin; crop it"));
        }
        for (x, y) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            let Some(tile) = layer.get_tile(x as i32, y as i32) else { continue };
            let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
            cells.push(([x as i16, y as i16], used.stamp(tile.get_tileset(), tile.id(), flips)));
        }
    }
    Ok(cells)
}
