//! Generated rooms. Every floor is validated as it is built, so these tests ask for what is more.

mod crossings;
mod delves;
mod limits;
mod mixing;
mod own_look;
mod pins;
mod rooms;
mod sweeps;
mod temples;
mod wishes;

use tapiti_gen::design::Design;
use tapiti_gen::look::Look;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::{Scene, SceneRoom};
use tapiti_gen::{IVec2, Role};

fn design(preset: Preset, look: impl Into<Look>) -> Design {
    Design::new(Mission::new(preset, 18..=30)).look(look)
}

fn roguelike(preset: Preset, look: impl Into<Look>) -> Design {
    Design::new(Mission::new(preset, 8..=14)).look(look).fit(80, 43).start_at(9, 35)
}

fn scene(design: &Design, seed: u64) -> Scene {
    let floor = design.generate(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    floor.scene().unwrap()
}

fn sign(scene: &Scene, tile: IVec2) -> u8 {
    let row = scene.tiles.get(tile.y as usize);
    row.and_then(|row| row.as_bytes().get(tile.x as usize).copied()).unwrap_or(b' ')
}

fn floor_tiles(room: &SceneRoom) -> impl Iterator<Item = IVec2> + Clone {
    room.runs.iter().flat_map(|&[x, y, length]| (x..x + length).map(move |x| IVec2::new(x, y)))
}

/// The percentage of the map that is open tiles and the walls beside them.
fn fill(scene: &Scene) -> usize {
    let filled = scene.tiles.iter().flat_map(|row| row.bytes()).filter(|&sign| sign != b' ');
    100 * filled.count() / (scene.width * scene.height) as usize
}

/// Also if it has no boss.
fn has_a_grand_boss(scene: &Scene) -> bool {
    let Some(boss) = scene.rooms.iter().find(|room| room.role == Role::Boss) else { return true };
    let area = |room| floor_tiles(room).count();
    scene.rooms.iter().filter(|room| area(room) > area(boss)).count() < 3
}
