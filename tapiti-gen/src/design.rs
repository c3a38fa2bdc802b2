//! Lay out your own flow with your own rooms, anew for each seed.
//!
//! A [`Design`] joins a [`Blueprint`], or a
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
mod explain;
mod flow;
mod joins;
mod looks;
mod templates;

use alloc::boxed::Box;
use alloc::vec::Vec;

use tapiti_geom::UVec2;

use self::joins::Joins;
use self::looks::Source;
use crate::build::FloorBuilder;
use crate::error::Error;
use crate::floor::Floor;
use crate::layout::{self, Link, Plan};
use crate::look::{self, Brief, Scheme, Squeeze};
use crate::random::{Seed, Stage};

pub use crate::recipe::art::Art;
use crate::recipe::blueprint::Blueprint;
pub use crate::recipe::design::{Design, DesignError, DesignErrorKind, Flow};
pub use crate::recipe::rooms::{RoomError, RoomSet, Template};
use crate::recipe::{ParamsError, Recipe, require};

impl Design {
    /// The floor of one seed. It stores this design, and so needs none of its files.
    ///
    /// # Errors
    ///
    /// If a number is out of range, if the flow is not proved safe, or if it cannot be laid out.
    pub fn generate(&self, seed: u64) -> Result<Floor, Error> {
        self.check_ranges()?;
        looks::check(self)?;
        let blueprint = flow::blueprint(self, seed)?;
        let joins = Joins::of(&blueprint);
        let mut floor = match self.lay_out(&blueprint, &joins, seed, Squeeze::None) {
            Err(error) if error.kind() == DesignErrorKind::GaveUp && self.can_shrink() => {
                self.lay_out(&blueprint, &joins, seed, Squeeze::Hard)?
            }
            floor => floor?,
        };
        floor.seed(seed).recipe(Recipe::Design(Box::new(self.clone())));
        Ok(floor.build()?)
    }

    /// Whether it has a given map, and generated rooms that could take less of it.
    fn can_shrink(&self) -> bool {
        self.fit.is_some() && (self.look.is_some() || self.rooms.rooms().is_empty())
    }

    /// Offers each place its rooms, arranges them, and lets the looks finish theirs.
    fn lay_out(
        &self,
        blueprint: &Blueprint,
        joins: &Joins,
        seed: u64,
        squeeze: Squeeze,
    ) -> Result<FloorBuilder, DesignError> {
        let root = Seed::new(seed, squeeze as u32);
        let mut plan = self.empty_plan(joins);
        templates::stock(&mut plan, &self.rooms);
        let mut briefs = Vec::new();
        for (index, place) in blueprint.places.iter().enumerate() {
            let (source, things) = (Source::of(self, place), joins.things[index]);
            plan.offers.push(match source {
                Source::HandMade => templates::offers(&self.rooms, place, things)?,
                Source::Either(_) => {
                    templates::offers(&self.rooms, place, things).unwrap_or_default()
                }
                Source::Look(_) => Vec::new(),
            });
            briefs.push(
                source.look().map(|look| Brief::new(look, place, joins.doors[index], things)),
            );
        }
        let scheme =
            Scheme::new(briefs, plan.door_width, plan.fit, squeeze, root.stage(Stage::Look).key(0));
        scheme.stock(&mut plan);

        let mut arrangement = match scheme.on_cells(&plan, &blueprint.places) {
            Some(arrangement) => arrangement,
            None => layout::arrange(&plan, root.stage(Stage::Layout))
                .map_err(|obstruction| explain::in_words(obstruction, &plan, blueprint))?,
        };
        let is_gated = Vec::from_iter(joins.links.iter().map(|link| link.is_gated));
        let dressings = look::finish(&scheme, &plan, &mut arrangement, &is_gated, root);

        let rooms = blueprint.places.iter().zip(&arrangement.rooms).zip(dressings);
        let drafts = rooms.map(|((place, room), dressing)| match dressing {
            Some(dressing) => looks::draft(place, room, dressing),
            None => templates::draft(&self.rooms, room),
        });
        Ok(assemble::builder(blueprint, joins, &arrangement, drafts.collect()))
    }

    /// All of the plan but its rooms.
    fn empty_plan<'a>(&self, joins: &Joins) -> Plan<'a> {
        let for_looks = looks::corridor_width(self);
        let door_width =
            if self.rooms.rooms().is_empty() { for_looks } else { self.rooms.door_width() };
        let width = self.rooms.corridor_width().max(for_looks) as i32;
        Plan {
            links: joins
                .links
                .iter()
                .map(|link| Link { ends: link.ends, kind: link.kind, width })
                .collect(),
            longest_corridor: self.longest_corridor.map(|tiles| tiles.min(Self::MAX_SIDE) as i32),
            fit: self.fit.map(|size| size.as_ivec2()),
            start: self.start_at.map(|tile| (joins.start, tile.as_ivec2())),
            ..Plan::new(door_width as i32)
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
