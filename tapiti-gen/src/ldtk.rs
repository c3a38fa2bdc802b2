//! Floors in the art of an [LDtk](https://ldtk.io) project, and its levels as rooms.
//!
//! A [`Project`] is read once. It paints any scene with its own auto-layer rules, and places its own
//! entities, for a game to draw or to save as a new level of the project.
//!
//! ```
//! use tapiti_gen::design::Design;
//! use tapiti_gen::ldtk::{Project, SAMPLE};
//! use tapiti_gen::mission::{Mission, Preset};
//!
//! let project = Project::new(SAMPLE)?; // The text of your `.ldtk` file.
//! let floor = Design::new(Mission::new(Preset::Quest, 18..=24)).generate(7)?;
//! let painting = project.paint(&[floor.scene()?])?;
//!
//! for sprite in painting.levels()[0].sprites() {
//!     println!("{:?} of {:?} goes to {:?}", sprite.source, sprite.picture, sprite.target);
//! }
//! let saved = painting.files("out").project; // The text of `out.ldtk`.
//! assert!(Project::new(&saved)?.level("Seed_7").is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use tapiti_ldtk::{
    Entity, Field, Files, Layer, LdtkError, Level, OwnTerrain, Painting, Project, SAMPLE, Sprite,
    Table, Tile,
};
