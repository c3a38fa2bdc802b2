//! Fills the layers of values.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::geom::glam::UVec2;
use tapiti_floor::{Scene, SceneTerrain};

use super::Draft;
use crate::error::{LdtkError, Result, ensure};
use crate::level::Level;
use crate::project::Project;
use crate::schema::{LayerKind, Style, Uid, ValueDef};

/// A layer and one of its values, or none for a cell that stays empty.
pub(crate) type Slot = Option<(Uid, u16)>;

/// How a project tells wall from floor. One of the two may be the empty cell.
pub(crate) struct Base {
    pub(crate) layer: Uid,
    /// The side of that layer's cells, and so of a tile.
    pub(crate) grid: u32,
    pub(crate) wall: Slot,
    pub(crate) floor: Slot,
    pub(super) note: Option<String>,
}

impl Base {
    pub(crate) fn of(project: &Project) -> Result<Self> {
        let [wall, floor] = ["wall", "floor"].map(|it| named(project, it).flatten());
        ensure!(
            wall.is_none() || wall != floor,
            "the table gives `wall` and `floor` the same value"
        );
        let first = project.defs.values().next().map(|(layer, it)| (layer.uid, it.value));
        let found = wall.or(floor).or(first).and_then(|it| Some((project.defs.layer(it.0)?, it.1)));
        let (layer, value) = found.ok_or_else(|| {
            LdtkError::new(
                "the project has no IntGrid value; add such a layer, with one called `walls`",
            )
        })?;
        let note = wall.or(floor).is_none().then(|| {
            format!(
                "the project has no value for \"wall\", so it is {value} of {:?}",
                layer.identifier
            )
        });
        let wall = if note.is_some() { first } else { wall };
        Ok(Self { layer: layer.uid, grid: layer.grid(), wall, floor, note })
    }
}

/// None if neither the project nor the table has that word.
fn named(project: &Project, ours: &str) -> Option<Slot> {
    let names = &project.settings.names;
    let value = || names.value(&project.defs, ours).map(|(layer, value)| Some((layer.uid, value)));
    names.is_left_out(ours).then_some(None).or_else(value)
}

pub(super) fn lay(draft: &mut Draft<'_>, base: &Base, scene: &Scene, level: &mut Level) {
    let outside = named(draft.project, "outside").unwrap_or(base.wall);
    let door = named(draft.project, "door").unwrap_or(base.floor);
    let width = scene.width as usize;
    let mut slots = Vec::new();
    for row in &scene.tiles {
        slots.extend(row.bytes().map(|sign| match sign {
            b' ' => outside,
            b'.' => base.floor,
            b'+' => door,
            _ => base.wall,
        }));
    }
    for terrain in &scene.terrain {
        let slot = slot_of(draft, base, terrain);
        for tile in &terrain.tiles {
            let at = (tile.y as usize).wrapping_mul(width).wrapping_add(tile.x as usize);
            slots.get_mut(at).into_iter().for_each(|it| *it = slot);
        }
    }

    for layer in &mut level.layers {
        let Some(def) = draft.defs.layer(layer.uid).filter(|it| it.kind == LayerKind::IntGrid)
        else {
            continue;
        };
        let own = |slot: Slot| slot.filter(|it| it.0 == layer.uid).map(|it| it.1);
        // Terrain on a layer of its own has floor beneath it.
        let is_terrain = |slot: Slot| slot.is_some() && slot != base.wall && slot != outside;
        let tile_of = |cell: u32| (cell * layer.grid_size + layer.grid_size / 2) / base.grid;
        let columns = Vec::from_iter((0..layer.columns).map(tile_of));
        let tiles = (0..layer.rows).map(tile_of);
        let tiles = tiles.flat_map(|y| columns.iter().map(move |&x| UVec2::new(x, y)));
        layer.values = Vec::from_iter(tiles.map(|UVec2 { x, y }| {
            let is_within = x < scene.width && y < scene.height;
            let slot = is_within.then(|| slots.get(y as usize * width + x as usize).copied());
            let slot = slot.flatten().unwrap_or(outside);
            own(slot).or_else(|| own(base.floor).filter(|_| is_terrain(slot))).unwrap_or(0)
        }));
        let known = draft.project.defs.layer(layer.uid).map_or(0, |it| it.int_grid_values.len());
        layer
            .swatches
            .extend(def.int_grid_values[known..].iter().map(|it| (it.value, it.color.clone())));
    }
}

/// Terrain without a value is floor or wall, whichever plays the same. If neither does, it gets one.
fn slot_of(draft: &mut Draft<'_>, base: &Base, terrain: &SceneTerrain) -> Slot {
    let SceneTerrain { name, walkable, crossed_with, .. } = terrain;
    let is_furniture = ["pillar", "stone", "crystal"].contains(&&**name);
    let obstacle = || named(draft.project, "obstacle").filter(|_| is_furniture);
    if let Some(slot) = named(draft.project, name).or_else(obstacle) {
        return slot;
    }
    let (slot, outcome) = match (walkable, crossed_with) {
        (true, _) if name == "door" => return base.floor,
        (true, _) => (base.floor, "it is floor"),
        (false, None) => (base.wall, "it is wall"),
        (false, Some(_)) => (added(draft, base, name), "one is added, as an item crosses it"),
    };
    draft.notes.insert(format!("the project has no value for {name:?}, so {outcome}"));
    slot
}

fn added(draft: &mut Draft<'_>, base: &Base, name: &str) -> Slot {
    let identifier = Some(Style::Free.identifier(name));
    let layer = draft.defs.layers.iter_mut().find(|it| it.uid == base.layer)?;
    let values = &mut layer.int_grid_values;
    let known = values.iter().find(|it| it.identifier == identifier).map(|it| it.value);
    let value = known.or_else(|| values.iter().map(|it| it.value).max()?.checked_add(1))?;
    let new = ValueDef { value, identifier, color: "#2B4C7E".into(), group_uid: 0 };
    values.extend(known.is_none().then_some(new));
    Some((base.layer, value))
}
