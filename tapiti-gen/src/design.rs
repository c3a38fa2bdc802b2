//! Lay out your own flow with your own rooms, anew for each seed.
//!
//! A [`Design`] joins a [`Blueprint`](crate::blueprint::Blueprint), or a
//! [`Mission`](crate::mission::Mission) that makes one, to a [`RoomSet`]. Every floor that it gives
//! is valid, has just the doors of the blueprint, and is proved safe.
//!
//! ```
//! use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind};
//! use tapiti_gen::design::{Design, Prefab, RoomSet};
//!
//! let rooms = RoomSet::new([
//!     Prefab::new("cell", "#####\n#...#\n#...#\n#####"),
//!     Prefab::new("hall", "#######\n#.....#\n#.o.o.#\n#.....#\n#######"),
//!     Prefab::new("vault", "##+##\n#...#\n#.C.#\n#####").tag("rich").marker('C', "chest"),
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
mod explain;
mod flow;
mod joins;
mod prefabs;

use alloc::boxed::Box;

use tapiti_geom::UVec2;

use self::joins::Joins;
use crate::error::Error;
use crate::floor::Floor;
use crate::layout::{self, Link, Plan};
use crate::random::{Seed, Stage};

pub use crate::recipe::design::{Design, DesignError, DesignErrorKind, Flow};
pub use crate::recipe::rooms::{Prefab, RoomError, RoomSet};
use crate::recipe::{ParamsError, Recipe, require};

impl Design {
    /// The floor of one seed. It stores this design, and so needs none of its files.
    ///
    /// # Errors
    ///
    /// If a number is out of range, if the flow is not proved safe, or if it cannot be laid out.
    pub fn generate(&self, seed: u64) -> Result<Floor, Error> {
        self.check_ranges()?;
        let blueprint = flow::blueprint(self, seed)?;
        let joins = Joins::of(&blueprint);

        let rooms = if self.rooms.rooms().is_empty() { &prefabs::plain()? } else { &self.rooms };
        let mut plan = self.empty_plan(rooms, &joins);
        prefabs::stock(&mut plan, rooms);
        for (index, place) in blueprint.places.iter().enumerate() {
            plan.offers.push(prefabs::offers(rooms, place, joins.things[index])?);
        }
        let arrangement = layout::arrange(&plan, Seed::new(seed, 0).stage(Stage::Layout))
            .map_err(|obstruction| explain::in_words(obstruction, &plan, &blueprint))?;

        let drafts = arrangement.rooms.iter().map(|room| prefabs::draft(rooms, room)).collect();
        let mut floor = assemble::builder(&blueprint, &joins, &arrangement, drafts);
        floor.seed(seed).recipe(Recipe::Design(Box::new(self.clone())));
        Ok(floor.build()?)
    }

    /// All of the plan but its rooms.
    fn empty_plan<'a>(&self, rooms: &RoomSet, joins: &Joins) -> Plan<'a> {
        let width = rooms.corridor_width() as i32;
        Plan {
            links: joins
                .links
                .iter()
                .map(|link| Link { ends: link.ends, kind: link.kind, width })
                .collect(),
            longest_corridor: self.longest_corridor.map(|tiles| tiles.min(Self::MAX_SIDE) as i32),
            fit: self.fit.map(|size| size.as_ivec2()),
            start: self.start_at.map(|tile| (joins.start, tile.as_ivec2())),
            ..Plan::new(rooms.door_width() as i32)
        }
    }

    fn check_ranges(&self) -> Result<(), ParamsError> {
        let size = self.fit.unwrap_or(UVec2::splat(Self::MAX_SIDE));
        require!(
            size.min_element() >= 3 && size.max_element() <= Self::MAX_SIDE,
            "fit",
            format_args!("{}x{}", size.x, size.y),
            "each side must be from 3 to {} tiles",
            Self::MAX_SIDE
        );
        if let Some(tile) = self.start_at {
            require!(
                tile.min_element() >= 1 && tile.cmplt(size - 1).all(),
                "start_at",
                format_args!("{},{}", tile.x, tile.y),
                "must leave room for a wall around it: from 1,1 to {},{}",
                size.x - 2,
                size.y - 2
            );
        }
        require!(
            self.longest_corridor != Some(0),
            "longest_corridor",
            0,
            "must be at least 1; for no corridors, set links to `door`"
        );
        Ok(())
    }
}
