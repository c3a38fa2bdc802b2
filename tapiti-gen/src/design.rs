//! Lay out your own flow with your own rooms, anew for each seed.
//!
//! A [`Design`] joins a [`Blueprint`](crate::blueprint::Blueprint), or a
//! [`Mission`](crate::mission::Mission) that makes one, to a [`RoomSet`]. Every floor that it gives
//! is valid, has just the doors of the blueprint, and is proved safe.
//!
//! ```
//! use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
//! use tapiti_gen::design::{Design, Template, RoomSet};
//!
//! let rooms = RoomSet::new([
//!     Template::new("cell", "#####\n#...#\n#...#\n#####"),
//!     Template::new("hall", "#######\n#.....#\n#.o.o.#\n#.....#\n#######"),
//!     Template::new("vault", "##+##\n#...#\n#.C.#\n#####").tag("rich").marker('C', "chest"),
//! ])?;
//!
//! let mut flow = Blueprint::new("gate", "exit");
//! flow.chain(["gate", "yard", "crypt", "gate"]);
//! flow.wing("yard", ["treasury"]).room("rich");
//! flow.item("key", ItemKind::SmallKey, "treasury");
//! flow.door("crypt", "exit").gate(Gate::OPEN.spends("key"));
//!
//! let design = Design::new(flow).rooms(rooms).fit(40, 20);
//! for seed in 0..3 {
//!     println!("{}", design.generate(seed)?.tiles()?);
//! }
//! # Ok::<(), tapiti_gen::Error>(())
//! ```
//!
//! Where the graph is planar, every link may be a corridor of any length and the map may have any
//! size, every seed succeeds. What cannot work is refused before any search, by a [`DesignError`]
//! that names the places and a way out.

mod assemble;
mod edited;
mod params;
mod scene;
#[cfg(feature = "serde")]
mod spelling;

use alloc::boxed::Box;

use tapiti_floor::Entrance;
#[doc(inline)]
pub use tapiti_flow::Flow;
use tapiti_layout::Layout;
#[doc(inline)]
pub use tapiti_layout::{
    DesignError, DesignErrorKind, Edit, Holds, LayoutParams, Meaning, Repeat, RoomError, RoomFault,
    RoomSet, SetOptions, Template, art::Art,
};

pub use self::params::Design;
use crate::error::Error;
use crate::floor::Floor;
use crate::look::OwnLook;
use crate::recipe::Recipe;

impl Design {
    /// The floor of one seed. It stores this design, and so needs none of its files.
    ///
    /// # Errors
    ///
    /// If a number is out of range, if the flow is not proved safe, or if it cannot be laid out.
    pub fn generate(&self, seed: u64) -> Result<Floor, Error> {
        self.floor_of(self.layout.lay_out(&self.flow, seed)?, seed)
    }

    fn floor_of(&self, layout: Layout, seed: u64) -> Result<Floor, Error> {
        let entrance = layout.entrance.zip(self.entrance);
        let mut floor = assemble::builder(layout);
        floor.seed(seed);
        if let Some((tile, facing)) = entrance {
            floor.entrance(Entrance { tile, facing });
        }
        let whole = |floor| Floor::new(floor, Recipe::Design(Box::new(self.clone())));
        Ok(floor.build().map(whole).map_err(|error| error.map(whole))?)
    }

    /// The floor of one seed in a game's own look.
    ///
    /// No file can hold the look's code. So the floor's recipe is a design with this seed's blueprint,
    /// and the rooms that were drawn as hand-made ones. With another seed it moves those same rooms.
    ///
    /// # Errors
    ///
    /// As [`generate`](Self::generate), or if the look draws a room badly.
    pub fn generate_with(&self, look: &dyn OwnLook, seed: u64) -> Result<Floor, Error> {
        let (blueprint, layout) = self.layout.drawn_by(look, &self.flow, seed)?;
        Self { edition: self.edition, flow: blueprint.into(), layout }.generate(seed)
    }
}
