//! The serde forms of a cave and of its parts, which are checked as they are read.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::DecodeError;
use crate::cave::Cave;
use crate::day::Day;
use crate::edition::Edition;
use crate::object::ObjectKind;
use crate::seed::parse_seed;
use crate::tuning::{Game, GameError};

const FIELDS: &[&str] = &["edition", "day", "seed", "game"];

/// Takes a value as its text, whether the file has a string, a whole number or a date of TOML's.
struct AsText(&'static str);

impl<'de> Visitor<'de> for AsText {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        Ok(text.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    /// TOML hands over a date as a table whose one value is its text.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<String, A::Error> {
        match map.next_entry::<String, String>() {
            Ok(Some((key, text))) if key.contains("datetime") => Ok(text),
            _ => Err(Error::invalid_type(serde::de::Unexpected::Map, &self)),
        }
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = AsText("a day such as \"2026-09-15\"");
        let text = if deserializer.is_human_readable() {
            deserializer.deserialize_any(visitor)
        } else {
            deserializer.deserialize_string(visitor)
        };
        text?.parse().map_err(Error::custom)
    }
}

impl Serialize for Edition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.number())
    }
}

impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u32::deserialize(deserializer)?;
        Self::from_number(number).ok_or_else(|| Error::custom(DecodeError::UnknownEdition(number)))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
struct GameForm {
    name: Option<String>,
    gap: Option<f64>,
    density: BTreeMap<ObjectKind, f64>,
}

impl GameForm {
    fn checked(self) -> Result<Game, GameError> {
        let mut game = self.name.as_deref().map_or_else(|| Ok(Game::default()), Game::verbatim)?;
        for (kind, density) in self.density {
            game = game.with_density(kind, density)?;
        }
        game.with_gap(self.gap.unwrap_or(1.0))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let densities = ObjectKind::ALL.iter().map(|&kind| (kind, self.density(kind)));
        let density = densities.filter(|&(_, density)| density != 1.0).collect();
        GameForm { name: self.name().map(String::from), gap: Some(self.gap()), density }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GameForm::deserialize(deserializer)?.checked().map_err(Error::custom)
    }
}

/// Edition 1 has the three fields that it was released with, so that its bytes stay the same in any
/// format. Later editions add the game.
impl Serialize for Cave {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_first = self.edition() == Edition::One;
        let mut form = serializer.serialize_struct("Cave", if is_first { 3 } else { 4 })?;
        form.serialize_field("edition", &self.edition())?;
        form.serialize_field("day", &self.day())?;
        form.serialize_field("seed", &self.day().is_none().then_some(self.seed()))?;
        if !is_first {
            form.serialize_field("game", &self.game())?;
        }
        form.end()
    }
}

impl<'de> Deserialize<'de> for Cave {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Cave", FIELDS, CaveVisitor)
    }
}

/// A cave's members by name. Flattening holds back the rest until these two are read, so that a
/// later release's file is refused as that, whatever else it has and in whatever order.
#[derive(Deserialize)]
#[serde(expecting = "a cave, with a day or a seed")]
struct Versioned {
    #[serde(default, rename = "format", deserialize_with = "first_format")]
    _format: (),
    #[serde(default, deserialize_with = "present")]
    edition: Option<Edition>,
    #[serde(flatten)]
    members: Members,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
struct Members {
    #[serde(default, deserialize_with = "present")]
    day: Option<Option<Day>>,
    #[serde(default, deserialize_with = "present")]
    seed: Option<Option<TypedSeed>>,
    game: Option<Game>,
}

/// Tells a member that is null from one that is missing.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl Versioned {
    fn into_cave<E: Error>(self, if_unnamed: Edition) -> Result<Cave, E> {
        if let Some(field) = self.unknown.keys().next() {
            return Err(E::unknown_field(field, FIELDS));
        }
        let Members { day, seed, game } = self.members;
        let seed = seed.flatten().map(|seed| seed.0);
        assemble(self.edition.unwrap_or(if_unnamed), day.flatten(), seed, game)
    }
}

/// A cave that is asked for, as in a settings file, and not one that was stored.
///
/// It reads like a [`Cave`], from any format that names its members. But it needs an `edition` or a
/// `game`, where a stored cave without them is of edition 1, and its game's name must pass
/// [`Game::new`]. A cave as serde writes it, with both `day` and `seed`, keeps any name.
///
/// ```
/// use tunl_cave::{CaveRequest, Edition};
///
/// let read = serde_json::from_str::<CaveRequest>;
/// let CaveRequest(cave) = read(r#"{"seed": 7, "game": {"name": "Moth Run"}}"#)?;
/// assert_eq!(cave.edition(), Edition::Two);
/// assert!(read(r#"{"seed": 7}"#).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaveRequest(pub Cave);

impl<'de> Deserialize<'de> for CaveRequest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = Versioned::deserialize(deserializer)?;
        let is_named = form.edition.is_some() || form.members.game.is_some();
        let is_stored = form.members.day.is_some() && form.members.seed.is_some();
        let cave = form.into_cave(Edition::Two)?;
        if !is_named {
            return Err(Error::custom(
                "a cave needs an `edition` or a `game`: add \"edition\": 2, or 1 to keep the caves \
                 that this gave in release 0.2 and before",
            ));
        }
        match cave.game().and_then(Game::name).map(Game::new) {
            Some(Err(error)) if !is_stored => Err(Error::custom(format_args!(
                "{error}, or keep it by giving both `day` and `seed`, one as null, as a stored cave does"
            ))),
            _ => Ok(Self(cave)),
        }
    }
}

struct TypedSeed(u32);

impl<'de> Deserialize<'de> for TypedSeed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = deserializer.deserialize_any(AsText("a seed, as a whole number or a text"))?;
        parse_seed(&text).map(Self).map_err(Error::custom)
    }
}

fn first_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u32::deserialize(deserializer)? {
        1 => Ok(()),
        format => Err(Error::custom(format_args!(
            "format {format} is unknown; this release of tunl-cave reads caves of format 1"
        ))),
    }
}

struct CaveVisitor;

impl<'de> Visitor<'de> for CaveVisitor {
    type Value = Cave;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cave, with a day or a seed")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Cave, A::Error> {
        Versioned::deserialize(MapAccessDeserializer::new(map))?.into_cave(Edition::One)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Cave, A::Error> {
        let missing = |index| Error::invalid_length(index, &self);
        let edition = fields.next_element()?.ok_or_else(|| missing(0))?;
        let day = fields.next_element()?.ok_or_else(|| missing(1))?;
        let seed = fields.next_element()?.ok_or_else(|| missing(2))?;
        let game = match edition {
            Edition::One => None,
            _ => fields.next_element()?.ok_or_else(|| missing(3))?,
        };
        assemble(edition, day, seed, game)
    }
}

fn assemble<E: Error>(
    edition: Edition,
    day: Option<Day>,
    seed: Option<u32>,
    game: Option<Game>,
) -> Result<Cave, E> {
    let cave = match (day, seed) {
        (Some(day), None) => Cave::daily(day),
        (None, Some(seed)) => Cave::from_seed(seed),
        (None, None) => return Err(E::custom("a cave needs a day or a seed")),
        _ => return Err(E::custom("a cave needs either a day or a seed, not both")),
    };
    match (edition, game) {
        (_, None) => Ok(cave.with_edition(edition)),
        (Edition::One, Some(_)) => Err(E::custom("edition 1 has no games; set `edition` to 2")),
        (_, Some(game)) => Ok(cave.with_edition(edition).with_game(&game)),
    }
}
