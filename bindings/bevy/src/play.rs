//! Makes each floor, and turns keys into moves.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::play::Action;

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
        Ok(Self(Game::new(floor.player()?)))
    }

    pub(crate) fn seed(&self) -> u64 {
        self.player.floor().floor().seed()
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
            quest.play(Action::Act);
        } else if key.key_code == KeyCode::KeyR {
            quest.play(Action::Restart);
        }
        if quest.player.has_finished() {
            *quest = Quest::new(quest.seed().wrapping_add(1))?;
            quest.message = "You found the stairs! Here is the next floor.".into();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;
    use bevy::input::keyboard::Key;
    use tapiti_gen::IVec2;

    use super::*;

    /// The keys that finish the floor.
    fn keys_to_win(quest: &Quest) -> Vec<KeyCode> {
        let mut tile = quest.player.tile();
        let key = |action| match action {
            Action::Step(to) => {
                let step = to - std::mem::replace(&mut tile, to);
                STEPS.iter().find(|(_, it)| IVec2::from(*it) == step).unwrap().0
            }
            _ => KeyCode::Space,
        };
        quest.player.walkthrough().unwrap().into_iter().map(key).collect()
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
            assert_eq!(quest.seed(), seed);
            let keys = keys_to_win(quest);
            press(&mut app, keys);
        }
        assert_eq!(app.world().resource::<Quest>().seed(), 9);
    }
}
