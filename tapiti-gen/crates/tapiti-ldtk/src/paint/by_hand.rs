//! Copies the tiles that were placed by hand in the levels that served as rooms.

use alloc::format;

use tapiti_core::OrdMap;
use tapiti_floor::geom::{Bounds, IVec2};
use tapiti_floor::{Scene, SceneRoom};
use tapiti_rooms::Pose;

use super::{Base, Draft};
use crate::error::Result;
use crate::level::{Level, Tile};
use crate::limits::Budget;
use crate::rooms;

pub(super) fn copy(
    draft: &mut Draft<'_>,
    base: &Base,
    scene: &Scene,
    level: &mut Level,
    budget: &mut Budget,
) -> Result<()> {
    let (project, mut sources) = (draft.project, OrdMap::new());
    for (room, copy) in scene.rooms.iter().filter_map(|it| Some((it, it.template.as_ref()?))) {
        let source = sources.or_insert_with(&copy.name, || {
            let json = project.levels().find(|it| it.identifier == copy.name)?;
            json.layer_instances.iter().flatten().find(|it| !it.grid_tiles.is_empty())?;
            let source = Level::of_json(&project.defs, json, "");
            Some((rooms::read(project, base, &source, budget).ok()??.bounds, source))
        });
        let pose = Pose { origin: copy.origin, mirrored: copy.mirrored, turns: copy.turns };
        let Some((bounds, source)) = source else { continue };
        if !holds(*bounds, pose, room) {
            let name = &copy.name;
            draft.notes.insert(format!(
                "the tiles of the level {name:?} are left out, as its room has another size"
            ));
            continue;
        }
        let grid = base.grid as i32;
        let (corner, size) = (bounds.min() * grid, (bounds.size().as_ivec2() + 1) * grid);
        let pose = Pose { origin: pose.origin * grid, ..pose };
        for layer in &mut level.layers {
            let Some(drawn) = source.layers.iter().find(|it| it.uid == layer.uid) else { continue };
            budget.tiles(drawn.tiles.len())?;
            let side = layer.grid_size as i32;
            for tile in &drawn.tiles {
                let at = tile.position.saturating_sub(corner);
                if at.min_element() < 0 || at.cmpgt(size - side).any() {
                    continue;
                }
                let cell = pose.apply(size, at).min(pose.apply(size, at + side - 1)) / side;
                if cell.min_element() < 0
                    || cell.x as u32 >= layer.columns
                    || cell.y as u32 >= layer.rows
                {
                    continue;
                }
                // LDtk cannot turn a tile, so each stays upright.
                let flip_x = tile.flip_x ^ (pose.mirrored != (pose.turns == 2));
                let number = cell.y as u32 * layer.columns + cell.x as u32;
                layer.tiles.push(Tile { position: cell * side, flip_x, cell: number, ..*tile });
            }
        }
    }
    Ok(())
}

/// Not so where the scene has finer tiles than the room, or the room only has the level's name.
fn holds(source: Bounds, pose: Pose, room: &SceneRoom) -> bool {
    let size = source.size().as_ivec2() + 1;
    let [a, b] = [IVec2::ZERO, size - 1].map(|it| pose.apply(size, it));
    let (first, last) = (a.min(b), a.max(b));
    let is_within = |tile: IVec2| tile.cmpge(first).all() && tile.cmple(last).all();
    let mut ends = room.runs.iter().flat_map(|&[x, y, length]| [[x, y], [x + length - 1, y]]);
    ends.all(|it| is_within(it.into()))
}
