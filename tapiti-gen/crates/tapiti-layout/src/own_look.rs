//! A game's own look, whose rooms become hand-made ones.

use alloc::format;
use alloc::vec::Vec;

use tapiti_core::{Seed, Stage, Stream, Terrain};
use tapiti_flow::{Blueprint, Flow, Place};
use tapiti_rooms::{RoomSet, Template};

use crate::error::Error;
use crate::joins::Joins;
use crate::params::LayoutParams;
use crate::{looks, templates};

/// A way of making rooms that a game writes itself. It draws the room of each place as a [`Template`],
/// with all that a hand-made room may have: door sites, markers and terrain.
///
/// ```
/// use tapiti_gen::Stream;
/// use tapiti_gen::design::{Design, Template};
/// use tapiti_gen::look::{OwnLook, RoomBrief};
/// use tapiti_gen::mission::{Mission, Preset};
///
/// struct Barns;
///
/// impl OwnLook for Barns {
///     fn room(&self, brief: RoomBrief<'_>, dice: &mut Stream) -> Option<Template> {
///         let row = ".".repeat((4 + brief.spots + dice.below(6)) as usize) + "\n";
///         Some(Template::new("barn", row.repeat(2 + brief.doors as usize)).enclose())
///     }
/// }
///
/// let floor = Design::new(Mission::new(Preset::Quest, 12..=16)).generate_with(&Barns, 7)?;
/// assert_eq!(floor.recipe().generate(7)?, floor);
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub trait OwnLook {
    /// The room of one place, or `None` to leave that to the design's look. Its name and its tags become
    /// tags of the place. For a seed to give the same floor each time, take all chance from `dice`.
    fn room(&self, brief: RoomBrief<'_>, dice: &mut Stream) -> Option<Template>;

    /// The game's own kinds of terrain, for the legends of its rooms to name.
    fn terrain(&self) -> Vec<Terrain> {
        Vec::new()
    }
}

/// What a place needs of its room.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RoomBrief<'a> {
    /// With its role, tags, difficulty and zone.
    pub place: &'a Place,
    /// How many door sites it needs.
    pub doors: u32,
    /// How many tiles of floor it needs for its items, its portals, and the start or the stairs.
    pub spots: u32,
}

impl LayoutParams {
    /// The blueprint of one seed, and these parameters with the rooms that a game's own look draws
    /// for it. A place that has hand-made rooms, or a look in `looks_for`, keeps those.
    ///
    /// # Errors
    ///
    /// If the flow gives no blueprint, or a room is badly drawn.
    pub fn drawn_by(
        &self,
        look: &dyn OwnLook,
        flow: &Flow,
        seed: u64,
    ) -> Result<(Blueprint, Self), Error> {
        looks::check(self, flow)?;
        let mut blueprint = flow.blueprint(seed, self.links)?;
        let is_mission = matches!(flow, Flow::Mission(_));
        if is_mission {
            templates::ask_for_tagged_rooms(&mut blueprint, &self.rooms);
        }
        let (joins, mut rooms) = (Joins::of(&blueprint), self.rooms.rooms().to_vec());
        for (index, place) in joins.doors.indices().zip(&mut blueprint.places) {
            if !place.rooms.is_empty() || place.words().any(|it| self.looks_for.contains_key(it)) {
                continue;
            }
            let brief = RoomBrief { place, doors: joins.doors[index], spots: joins.things[index] };
            let dice = &mut Seed::new(seed, 0).stage(Stage::Look).pair(2, index.0.into()).stream();
            let Some(mut room) = look.room(brief, dice) else { continue };
            let name = format!("{} for {}", room.name, place.name);
            let mut tags = Vec::from([core::mem::replace(&mut room.name, name.clone())]);
            // With no tag it would be offered to other places too.
            tags.extend(core::mem::replace(&mut room.tags, [name.clone()].into()));
            tags.retain(|tag| !place.tags.contains(tag));
            place.tags.splice(..0, tags);
            place.rooms.push(name);
            rooms.push(room);
        }
        let mut params = self.clone();
        let mut options = self.rooms.options().clone();
        options.terrain.extend(
            look.terrain().into_iter().filter(|it| !self.rooms.options().terrain.contains(it)),
        );
        if self.rooms.rooms().is_empty() {
            options.door_width = self.door_width();
            options.corridor_width = options.corridor_width.max(options.door_width);
            let has_more = blueprint.places.iter().any(|place| place.rooms.is_empty());
            params.look = params.look.or(has_more.then(Default::default));
        }
        params.rooms = RoomSet::with_options(rooms, options)?;
        // A mission's word need not come up on every seed, but a blueprint's must.
        params
            .looks_for
            .retain(|word, _| blueprint.places.iter().flat_map(Place::words).any(|it| it == word));
        if is_mission {
            drop_prizes_in_the_open(&mut blueprint, &params.rooms);
        }
        Ok((blueprint, params))
    }
}

/// Leaves out each optional prize that should lie on an island, where its place's one room has none.
fn drop_prizes_in_the_open(blueprint: &mut Blueprint, set: &RoomSet) {
    let rooms = set.rooms().iter().zip(set.prepared());
    let is_open = |name: &str| {
        let labels = blueprint.places.iter().filter(|it| it.name == name).flat_map(|it| &it.rooms);
        let mut offered = labels
            .flat_map(|label| rooms.clone().filter(move |it| it.0.answers_to(label)))
            .peekable();
        offered.peek().is_some() && offered.all(|it| it.1.far_shores.is_empty())
    };
    blueprint
        .items
        .retain(|item| !item.at.iter().any(|it| !it.requires.is_always() && is_open(&it.place)));
}
