//! Why a mission gave no blueprint.

use alloc::string::String;

/// Something that a mission asks for fitted in no attempt, even with its most rooms.
///
/// The message ends with the settings at fault, which are found by putting each back to the preset's.
///
/// ```
/// use tapiti_gen::mission::{Mission, Preset, Placement, Special};
///
/// let shrines = Special::new("shrine").count(6..=6).at(Placement::OnTheWay);
/// let error = Mission::new(Preset::Raid, 10..=10).special(shrines).blueprint(7).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "seed 7 finds no place in 10 rooms for the special \"shrine\" \
///      (count 6, at on_the_way, depth 0 to 100); put specials back from [\"shop\", \"shrine\"] \
///      to [\"shop\"], or rooms back from 10 to 18..30",
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("seed {seed} finds no place in {rooms} rooms for {wish}; {way_out}")]
pub struct MissionError {
    pub(crate) seed: u64,
    pub(crate) rooms: u32,
    pub(crate) wish: String,
    pub(crate) way_out: String,
}
