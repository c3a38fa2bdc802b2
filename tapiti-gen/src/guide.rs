//! Short guides, each with a whole program. This module has no code.
//!
//! To check a level that you made by hand, see the guide of `tapiti-progression`.
//!
//! # In the repository
//!
//! | Path | Holds |
//! |---|---|
//! | `docs/c.md` | The C library and its C# wrapper |
//! | `docs/web.md` | The npm package and the playground |
//! | `bindings/bevy` | A quest to walk in Bevy |
//! | `docs/levelgen.md` | The `levelgen` command |

// A guide ends with its links into the repository. Markdown takes the first definition of a link,
// so those given here replace them on docs.rs.

/// [delve]: crate::mission::Preset::Delve
/// [look]: crate::look
/// [stock]: crate::stock
/// [grid generator]: crate::generate
#[doc = include_str!("../guide/roguelike.md")]
pub mod roguelike {}

/// [mission]: crate::mission::Mission
/// [a roguelike]: crate::guide::roguelike
/// [an adventure]: crate::guide::adventure
/// [look]: crate::look
/// [my own rooms]: crate::guide::own_rooms
#[doc = include_str!("../guide/quest.md")]
pub mod quest {}

/// [campaigns]: crate::CampaignPlan
/// [player]: crate::play::Player
#[doc = include_str!("../guide/adventure.md")]
pub mod adventure {}

/// [blueprints]: crate::blueprint
/// [legend]: crate::design::Meaning
/// [drawn rooms]: crate::design::RoomSet
/// [a quest]: crate::guide::quest
/// [look]: crate::look#mixing
/// [building]: crate::build
#[doc = include_str!("../guide/own-rooms.md")]
pub mod own_rooms {}

/// [scene]: crate::scene::Scene
/// [c]: crate::guide#in-the-repository
/// [web]: crate::guide#in-the-repository
/// [bevy]: crate::guide#in-the-repository
/// [embedding]: crate::Floor
#[doc = include_str!("../guide/another-engine.md")]
pub mod another_engine {}
