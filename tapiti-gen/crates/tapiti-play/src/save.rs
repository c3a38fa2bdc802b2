//! A player's progress, apart from the world.

use alloc::collections::BTreeSet;

use tapiti_core::Digest;
use tapiti_floor::RoomId;
use tapiti_geom::IVec2;
use tapiti_graph::{EdgeId, VertexId};
use tapiti_progression::State;

use crate::player::Player;
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Progress {
    pub(crate) floor: u32,
    pub(crate) tile: IVec2,
    pub(crate) room: RoomId,
    /// On the world's level. In a gate, its place is the side that the player is heading for.
    pub(crate) state: State,
    /// The closets that have been emptied.
    pub(crate) taken: BTreeSet<VertexId>,
    /// The secret corridors that have been found.
    pub(crate) found: BTreeSet<EdgeId>,
}

/// All that a [`Player`] has done, to keep beside the seed. With the `serde` feature it can be stored.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
/// let mut player = floor.player()?;
/// player.step(player.tile() + tapiti_gen::IVec2::X)?;
/// let text = serde_json::to_string(&player.save())?;
///
/// let mut resumed = floor.player()?;
/// resumed.load(serde_json::from_str(&text)?)?;
/// assert_eq!(resumed.tile(), player.tile());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Save {
    #[cfg(feature = "serde")]
    format: tapiti_core::stored::Format,
    /// A fingerprint of the floors and their tiles.
    #[cfg_attr(feature = "serde", serde(with = "tapiti_core::stored::decimal"))]
    world: u64,
    progress: Progress,
}

/// Why a [`Save`] cannot be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It was made on other floors.
    #[error("the save is of another game; make the floors from the same recipe, seed and stock")]
    OtherWorld,
    /// No play leads to it.
    #[error("the save is damaged: its place or its items do not fit the game")]
    Damaged,
}

impl Player {
    /// The progress so far.
    pub fn save(&self) -> Save {
        Save {
            #[cfg(feature = "serde")]
            format: tapiti_core::stored::Format,
            world: self.world.fingerprint(),
            progress: self.progress.clone(),
        }
    }

    /// Goes on from a save.
    ///
    /// # Errors
    ///
    /// If it is of another world, or does not fit this one. Nothing changes then.
    pub fn load(&mut self, save: Save) -> Result<(), SaveError> {
        if save.world != self.world.fingerprint() {
            return Err(SaveError::OtherWorld);
        }
        if !self.world.fits(&save.progress) {
            return Err(SaveError::Damaged);
        }
        self.progress = save.progress;
        Ok(())
    }
}

impl World {
    fn fingerprint(&self) -> u64 {
        let mut digest = Digest::new();
        digest.list(&self.floors, |digest, on| {
            digest.word(on.floor.fingerprint());
            digest.word(on.tiles.tile_size());
            digest.list(&on.exits, |digest, exit| digest.word(exit.floor));
            digest.list(&on.loose, |digest, (name, _)| digest.text(name));
        });
        digest.finish()
    }

    fn fits(&self, Progress { floor, tile, room, state, taken, .. }: &Progress) -> bool {
        let Some(on) = self.floors.get(*floor as usize) else { return false };
        let own = state.place().0.checked_sub(on.first_vertex);
        on.is_ground(*tile)
            && on.floor.room(*room).is_some()
            && own.is_some_and(|own| on.floor.place(VertexId(own)).is_some())
            && on.room_at(*tile).is_none_or(|at| at == *room && on.vertex(at) == state.place())
            && state.validate(&self.level).is_ok()
            && taken.iter().all(|&closet| state.gains_at(&self.level, closet).is_empty())
    }
}
