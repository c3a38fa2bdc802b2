//! Build a [`Floor`] of your own, from your own placer, editor or file.
//!
//! It is validated as a generated one is, and then has every view and export.
//!
//! ```
//! use tapiti_gen::build::{Area, Gate, ItemKind, LinkDraft, RoomDraft, Rules};
//! use tapiti_gen::{Floor, Role};
//!
//! let mut floor = Floor::builder(Rules::tiles(16, 5));
//! floor.item("key", ItemKind::SmallKey);
//! let hall = floor.room(RoomDraft::new(Area::rect([1, 1], [5, 3])).role(Role::Start));
//! let crypt = floor.room(RoomDraft::new(Area::rect([7, 1], [3, 3])).item("key"));
//! let vault = floor.room(RoomDraft::new(Area::rect([12, 1], [3, 3])).role(Role::Stairs));
//! floor.link(LinkDraft::door(hall, crypt, [6, 2]));
//! floor.link(LinkDraft::corridor(crypt, vault, [[10, 1], [11, 1]]).gate(Gate::OPEN.spends("key")));
//!
//! let map = [
//!     "################",
//!     "#.....#...K+...#",
//!     "#..<..+.k.##.>.#",
//!     "#.....#...##...#",
//!     "################",
//! ];
//! assert!(floor.build()?.tiles()?.to_string().lines().eq(map));
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! # Tiles or pixels
//!
//! The [`Rules`] say what positions mean. Under [`Rules::tiles`] they are tiles, and you give only
//! what is open: walls follow. Under [`Rules::routes`] they are pixels, rooms are any simple
//! polygons, and corridors follow routes as in [`geom`](crate::geom). The finished floor is in
//! pixels either way.

use core::ops::{Deref, DerefMut};

#[doc(inline)]
pub use tapiti_floor::{Area, LinkDraft, RoomDraft, RouteRules, Rules, Spacing};
#[doc(no_inline)]
pub use tapiti_progression::ItemKind;
#[doc(no_inline)]
pub use tapiti_progression::named::{Gate, Need};

use crate::floor::Floor;

/// A floor or a campaign that was put together breaks its rules.
pub type BuildError = tapiti_floor::BuildError<Floor>;

/// A [`Floor`] in the making. See the [module](self) for an example.
#[derive(Clone, Debug)]
pub struct FloorBuilder(tapiti_floor::FloorBuilder);

impl Floor {
    /// Begins a floor of your own, which must keep these rules.
    pub fn builder(rules: Rules) -> FloorBuilder {
        FloorBuilder(tapiti_floor::Floor::builder(rules))
    }

    /// A builder that holds all of this floor, things too, for a game's own last touches. Every
    /// id stays as it is, and what it builds is validated and proved again.
    ///
    /// No recipe makes that floor, so store it whole. It also lacks what hand-made rooms keep in the
    /// recipe: their art, their properties and their unused door sites.
    ///
    /// ```
    /// use tapiti_gen::CorridorId;
    /// use tapiti_gen::build::Gate;
    ///
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?;
    /// let mut edited = floor.to_builder();
    /// edited.edit_link(CorridorId(0), |door| door.gate(Gate::OPEN.requires("seal")));
    /// edited.edit_room(floor.start(), |room| room.name("porch").item("seal"));
    /// assert_eq!(edited.build()?.locks().len(), floor.locks().len() + 1);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn to_builder(&self) -> FloorBuilder {
        FloorBuilder(tapiti_floor::Floor::to_builder(self))
    }
}

impl FloorBuilder {
    /// The floor, if it is valid.
    ///
    /// # Errors
    ///
    /// If a part is malformed, a name or an id is unknown, or the floor breaks a
    /// [rule](crate::Rule). That includes a floor on which the player can get stuck, and one that
    /// cannot be proved safe within the default budget.
    pub fn build(self) -> Result<Floor, BuildError> {
        self.0.build().map(Floor::from).map_err(|error| error.map(Floor::from))
    }
}

impl Deref for FloorBuilder {
    type Target = tapiti_floor::FloorBuilder;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for FloorBuilder {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
