//! A floor as it is stored.

mod parts;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::Sort;
use tapiti_core::stored::{Optional, decimal, known_version};
use tapiti_progression::ItemId;
use tapiti_progression::named::{Gate, NamedItem, Need};

pub(crate) use self::parts::named_item;
use self::parts::{StoredCorridor, StoredRoom};
use super::Floor;
use super::lists::{Format, ListedItem, Lists};
use super::structure::MAX_CONTENTS;
use crate::model::{CorridorId, Entrance, Junction, Pickup, Play, Report, Thing, Way};
use crate::rules::Rules;

/// What a stored floor's `recipe` holds beside the seed. See [`Floor::serialize_with`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin<P, S> {
    /// Parameters from which the floor's rules follow, so that those are not stored.
    Params(P),
    /// Anything else.
    Source(S),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Floor", deny_unknown_fields)]
struct Stored<'a, P, S> {
    #[serde(deserialize_with = "known_format")]
    format: u32,
    recipe: StoredRecipe<P, S>,
    rooms: Vec<StoredRoom<'a>>,
    junctions: Cow<'a, [Junction]>,
    corridors: Vec<StoredCorridor<'a>>,
    main_path: Cow<'a, [CorridorId]>,
    long_loop: Cow<'a, [CorridorId]>,
    report: Cow<'a, Report>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    rules: Optional<Cow<'a, Rules>>,
    /// In format 2.
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    play: Optional<Cow<'a, Play>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    things: Optional<Cow<'a, [Thing]>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    entrance: Optional<Entrance>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recipe", deny_unknown_fields)]
struct StoredRecipe<P, S> {
    #[serde(with = "decimal")]
    seed: u64,
    #[serde(default = "Optional::default", skip_serializing_if = "Optional::is_left_out")]
    params: Optional<P>,
    #[serde(default = "Optional::default", skip_serializing_if = "Optional::is_left_out")]
    source: Optional<S>,
}

/// The source of a floor that no recipe makes again.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Recipe", rename_all = "snake_case")]
enum Built {
    Built,
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    known_version("format", Format::Two as u32, deserializer)
}

impl Serialize for Floor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_with(Origin::<(), _>::Source(Built::Built), serializer)
    }
}

/// It refuses a floor that was stored with a recipe, which it would lose.
impl<'de> Deserialize<'de> for Floor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let refuse =
            |_: &IgnoredAny| Err("this floor has a recipe; load it with tapiti-gen".into());
        Self::deserialize_with::<_, _, Built>(deserializer, refuse).map(|(floor, _)| floor)
    }
}

impl Floor {
    /// Writes it with what made it.
    ///
    /// # Errors
    ///
    /// If the serializer fails.
    pub fn serialize_with<S: Serializer>(
        &self,
        origin: Origin<impl Serialize, impl Serialize>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let for_people = serializer.is_human_readable();
        let (params, source, rules) = match origin {
            Origin::Params(params) => (Some(params), None, None),
            Origin::Source(source) => (None, Some(source), Some(Cow::Borrowed(&self.rules))),
        };
        let (is_whole, lists) = (self.format == Format::Two, self.lists());
        let rooms = self.rooms.iter().zip(lists.rooms);
        let corridors = self.corridors.iter().zip(lists.corridors);
        let stored = Stored {
            format: self.format as u32,
            recipe: StoredRecipe {
                seed: self.seed,
                params: Optional::new(params, for_people),
                source: Optional::new(source, for_people),
            },
            rooms: rooms
                .map(|(it, items)| StoredRoom::new(it, items, is_whole, for_people))
                .collect(),
            junctions: Cow::Borrowed(&self.junctions),
            corridors: corridors.map(|(it, requires)| StoredCorridor::new(it, requires)).collect(),
            main_path: Cow::Borrowed(&self.main_path),
            long_loop: Cow::Borrowed(&self.long_loop),
            report: Cow::Borrowed(&self.report),
            rules: Optional::new(rules, for_people),
            play: Optional::new(is_whole.then_some(Cow::Borrowed(&self.play)), for_people),
            things: Optional::new(
                (!self.things.is_empty()).then(|| self.things().into()),
                for_people,
            ),
            entrance: Optional::new(self.entrance, for_people),
        };
        stored.serialize(serializer)
    }

    /// Reads what [`serialize_with`](Self::serialize_with) wrote. `rules_of` gives the rules that
    /// follow from parameters.
    ///
    /// # Errors
    ///
    /// If the floor is not well formed.
    pub fn deserialize_with<'de, D: Deserializer<'de>, P: Deserialize<'de>, S: Deserialize<'de>>(
        deserializer: D,
        rules_of: impl FnOnce(&P) -> Result<Rules, String>,
    ) -> Result<(Self, Origin<P, S>), D::Error> {
        Stored::deserialize(deserializer)?.load(rules_of).map_err(D::Error::custom)
    }
}

impl<P, S> Stored<'_, P, S> {
    fn load(
        self,
        rules_of: impl FnOnce(&P) -> Result<Rules, String>,
    ) -> Result<(Floor, Origin<P, S>), String> {
        let (StoredRecipe { seed, params, source }, play) = (self.recipe, self.play.take());
        let format = if self.format == 1 { Format::One } else { Format::Two };
        let (rules, origin) = match (format, params.take(), source.take(), self.rules.take(), &play)
        {
            (Format::One, Some(params), None, None, None) => {
                (rules_of(&params)?, Origin::Params(params))
            }
            (Format::One, None, Some(source), Some(rules), None)
            | (Format::Two, None, Some(source), Some(rules), Some(_)) => {
                (rules.into_owned(), Origin::Source(source))
            }
            (Format::One, ..) => {
                return Err(
                    "format 1 has no play, and recipe.params or else recipe.source and rules"
                        .into(),
                );
            }
            (Format::Two, ..) => {
                return Err(
                    "format 2 has rules, play and recipe.source, and no recipe.params".into()
                );
            }
        };
        let floor = Floor {
            seed,
            format,
            junctions: self.junctions.into_owned(),
            main_path: self.main_path.into_owned(),
            long_loop: self.long_loop.into_owned(),
            report: self.report.into_owned(),
            play: play.map(Cow::into_owned).unwrap_or_default(),
            things: self.things.take().map(Cow::into_owned).unwrap_or_default(),
            entrance: self.entrance.take(),
            ..Floor::empty(rules)?
        };
        Ok((with_parts(floor, self.rooms, self.corridors)?, origin))
    }
}

fn with_parts(
    mut floor: Floor,
    rooms: Vec<StoredRoom>,
    corridors: Vec<StoredCorridor>,
) -> Result<Floor, String> {
    let mut lists = Lists { rooms: Vec::new(), corridors: Vec::new() };
    for stored in rooms {
        let (room, items) = stored.load(floor.rooms.len(), floor.format)?;
        floor.rooms.push(room);
        lists.rooms.push(items);
    }
    (floor.corridors, lists.corridors) = corridors.into_iter().map(StoredCorridor::load).unzip();
    if floor.format == Format::One {
        read_lists(&mut floor, &lists)?;
        floor.check_structure()?;
    } else {
        let cycles = floor.check_structure()?.graph().cycle_count();
        check_lists(&floor, &lists)?;
        // Counted anew, since some releases stored zeros.
        floor.report = Report::new(&floor.rooms, cycles, None);
    }
    Ok(floor)
}

/// Gives a floor of format 1 its items, pickups and ways.
fn read_lists(floor: &mut Floor, lists: &Lists) -> Result<(), String> {
    let all = lists.rooms.iter().chain(&lists.corridors);
    if let Some(count) = all.clone().map(Vec::len).find(|&count| count > MAX_CONTENTS) {
        return Err(format!(
            "the floor has {count} items in one place, but may have at most {MAX_CONTENTS}"
        ));
    }
    let mut listed: Vec<ListedItem> = all.flatten().copied().collect();
    listed.order_by(|&it| it);
    listed.dedup();
    for item in &listed {
        let (name, kind) = item.declaration().ok_or("format 1 has no named items")?;
        floor.play.items.push(NamedItem::new(name, kind));
    }
    let id = |item: &ListedItem| ItemId(listed.partition_point(|known| known < item) as u32);
    for (room, items) in floor.rooms.iter_mut().zip(&lists.rooms) {
        room.pickups = items.iter().map(id).map(Pickup::of).collect();
    }
    let ways = floor.numbered_corridors().zip(&lists.corridors).map(|((link, corridor), items)| {
        let gate = Gate::OPEN.requires(Need::all(items.iter().map(|it| floor.item_name(id(it)))));
        let (tags, pattern, crossing) = Default::default();
        Way { link: link.into(), ends: corridor.ends(), gate, tags, pattern, crossing }
    });
    floor.play.ways = ways.collect();
    Ok(())
}

/// The lists of a floor of format 2 are those that its pickups and ways give.
fn check_lists(floor: &Floor, stored: &Lists) -> Result<(), String> {
    let lists = floor.lists();
    let differs =
        |one: &[Vec<_>], other: &[Vec<_>]| one.iter().zip(other).position(|(a, b)| a != b);
    if let Some(at) = differs(&lists.rooms, &stored.rooms) {
        return Err(format!("the items of room {at} are not those that its pickups give"));
    }
    match differs(&lists.corridors, &stored.corridors) {
        Some(at) => Err(format!("what corridor {at} requires is not what its gate does")),
        None => Ok(()),
    }
}
