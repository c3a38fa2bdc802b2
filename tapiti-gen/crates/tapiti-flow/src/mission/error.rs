//! Why a mission gave no blueprint.

use alloc::string::String;

/// Something that a mission asks for fitted in no attempt, even with its most rooms.
///
/// ```
/// use tapiti_gen::mission::{Mission, Preset, Placement, Special};
///
/// let shrines = Special::new("shrine").count(6..=6).at(Placement::OnTheWay);
/// let error = Mission::new(Preset::Raid, 10..=10).special(shrines).blueprint(7).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "seed 7 finds no place in 10 rooms for the special \"shrine\" \
///      (count 6, at on_the_way, depth 0 to 100); allow more rooms, or ask for less",
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "seed {seed} finds no place in {rooms} rooms for {wish}; allow more rooms, or ask for less"
)]
pub struct MissionError {
    pub(crate) seed: u64,
    pub(crate) rooms: u32,
    pub(crate) wish: String,
}
