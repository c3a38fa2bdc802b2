//! The scene of one floor of a world.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::OrdSet;
use tapiti_floor::{Scene, SceneCampaign, SceneExit, SceneItem};
use tapiti_progression::ItemKind;
use tapiti_progression::named::{ItemEntry, Need};

use crate::world::{Exit, World, WorldFloor};

impl World {
    /// The scene of each floor, with its place in the [campaign](Scene::campaign).
    ///
    /// An item that lies on another floor is in its `level` too, where it lies nowhere.
    /// A campaign's own `scenes` also have what only hand-made rooms know.
    pub fn into_scenes(self) -> impl Iterator<Item = Scene> {
        (0..self.floors.len()).map(move |index| self.scene(index as u32, &self.floors[index]))
    }

    fn scene(&self, index: u32, on: &WorldFloor) -> Scene {
        let (mut scene, is_goal) = (on.scene(), index == self.goal.0);
        for brought in on.floor.brought_items() {
            let entry = &mut scene.level.items[brought.index()];
            (entry.at, entry.given) = (Vec::new(), false);
        }
        for pickup in &on.pickups[on.tiles.items().len()..] {
            let name = &self.items[pickup.item.index()].0;
            let room = scene.rooms[pickup.room.index()].name.clone();
            entry(&mut scene, name).at.push(room.as_str().into());
            let (name, tile) = (name.clone(), pickup.tile);
            scene.items.push(SceneItem::new(name, ItemKind::Key, room, tile));
        }
        if is_goal {
            scene.level.goal_requires = self.as_named_on(index, &self.goal.1);
            for name in scene.level.goal_requires.clone().items() {
                entry(&mut scene, name);
            }
        }
        let exits = Vec::from_iter(on.exits.iter().map(|exit| self.exit(index, exit)));
        let named = scene.level.items.iter().map(|item| item.name.as_str());
        let named = OrdSet::from_iter(named.chain(exits.iter().flat_map(|it| it.requires.items())));
        let shared = self.items.iter().filter(|(_, floor)| floor.is_none()).map(|(name, _)| name);
        let carried = shared.filter(|name| named.contains(name.as_str())).cloned().collect();
        scene.campaign = Some(SceneCampaign::new(on.name.clone(), is_goal, carried, exits));
        scene
    }

    fn exit(&self, from: u32, exit: &Exit) -> SceneExit {
        let floor = self.floors[exit.floor as usize].name.clone();
        SceneExit::new(exit.kind, exit.tile, floor, exit.to, self.as_named_on(from, &exit.requires))
    }

    fn as_named_on(&self, floor: u32, need: &Need) -> Need {
        need.renamed(|name| {
            self.level.item_named(name).map_or(String::from(name), |item| self.name_on(floor, item))
        })
    }
}

/// The level's entry for an item, which is added if there is none.
fn entry<'a>(scene: &'a mut Scene, name: &str) -> &'a mut ItemEntry {
    let items = &mut scene.level.items;
    let position = items.iter().position(|item| item.name == name).unwrap_or(items.len());
    if position == items.len() {
        items.push(ItemEntry::new(name, ItemKind::Key, [""; 0]));
    }
    &mut items[position]
}
