//! Makes each floor, and turns keys into moves.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};

use crate::game::Game;

/// In the floor's own tiles, whose y points down.
const STEPS: [(KeyCode, [i32; 2]); 4] = [
    (KeyCode::ArrowLeft, [-1, 0]),
    (KeyCode::ArrowRight, [1, 0]),
    (KeyCode::ArrowUp, [0, -1]),
    (KeyCode::ArrowDown, [0, 1]),
];

/// The floor that is being played.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Quest(Game);

impl Quest {
    pub(crate) fn new(seed: u64) -> Result<Self, tapiti_gen::Error> {
        let mission = Mission::new(Preset::Quest, 14..=18);
        let floor = Design::new(mission).look(Look::new(LookKind::Keep)).generate(seed)?;
        Ok(Self(Game::new(floor)?))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, take_keys);
}

/// A key that is held repeats, as in a text, and so walks on.
fn take_keys(mut keys: MessageReader<KeyboardInput>, mut quest: ResMut<Quest>) -> Result {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        if let Some(&(_, step)) = STEPS.iter().find(|(code, _)| *code == key.key_code) {
            quest.walk(step.into());
        } else if key.key_code == KeyCode::Space && !key.repeat {
            quest.act();
        } else if key.key_code == KeyCode::KeyR {
            quest.restart();
        }
        if quest.is_won() {
            *quest = Quest::new(quest.floor.seed().wrapping_add(1))?;
            quest.message = "You found the stairs! Here is the next floor.".into();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, VecDeque};

    use bevy::input::ButtonState;
    use bevy::input::keyboard::Key;
    use tapiti_gen::IVec2;
    use tapiti_gen::progression::{Budget, Move, State};

    use super::*;

    /// The fewest keys that lead to a tile and a state that are wanted, through no other state.
    fn keys_to(quest: &Quest, is_wanted: impl Fn(IVec2, &State) -> bool) -> Vec<KeyCode> {
        let mut paths = BTreeMap::from([(quest.player.to_array(), Vec::new())]);
        let mut queue = VecDeque::from([quest.player]);
        while let Some(from) = queue.pop_front() {
            for (key, step) in STEPS {
                let (to, mut state) = (from + IVec2::from(step), quest.state.clone());
                if quest.tiles.step(&quest.level, &mut state, from, to).is_none() {
                    continue;
                }
                // The first push only finds a secret door.
                let pushes = if quest.is_hidden(to) && !quest.is_hidden(from) { 2 } else { 1 };
                let path = [paths[&from.to_array()].clone(), vec![key; pushes]].concat();
                if is_wanted(to, &state) {
                    return path;
                }
                if state == quest.state && !paths.contains_key(&to.to_array()) {
                    paths.insert(to.to_array(), path);
                    queue.push_back(to);
                }
            }
        }
        panic!("no way leads there");
    }

    fn press(app: &mut App, keys: Vec<KeyCode>) {
        for key_code in keys {
            app.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key: Key::Dead(None),
                state: ButtonState::Pressed,
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            });
        }
        app.update();
    }

    #[test]
    fn keys_alone_finish_one_floor_after_another() {
        let mut app = App::new();
        app.add_message::<KeyboardInput>().insert_resource(Quest::new(1).unwrap());
        app.add_plugins(plugin);
        for seed in 1..=8 {
            let quest = app.world().resource::<Quest>();
            assert_eq!(quest.floor.seed(), seed);
            for action in quest.level.walkthrough(Budget::default()).unwrap().unwrap() {
                let quest = app.world().resource::<Quest>();
                let mut next = quest.state.clone();
                next.play(&quest.level, action).unwrap();
                let keys = match action {
                    Move::Flip(lever) => {
                        let is_it = |item| item == lever;
                        let mut levers = quest.items.iter().filter(|it| is_it(it.item));
                        let lever = levers.find(|it| quest.state.place() == it.room.into());
                        let walk = keys_to(quest, |tile, _| tile == lever.unwrap().tile);
                        [walk, vec![KeyCode::Space]].concat()
                    }
                    Move::Restart => vec![KeyCode::KeyR],
                    _ => keys_to(quest, |_, state| *state == next),
                };
                press(&mut app, keys);
            }
            let quest = app.world().resource::<Quest>();
            let keys = keys_to(quest, |tile, _| tile == quest.tiles.stairs());
            press(&mut app, keys);
        }
        assert_eq!(app.world().resource::<Quest>().floor.seed(), 9);
    }
}
