//! What the validator finds.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::floor::Floor;
use crate::model::{CorridorId, JunctionId, PlaceId, Region, RoomId};

/// A group of conditions that a valid floor meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Each part is well formed: an outline is simple or that of its room's shape, inside the map,
    /// and on the grid of tiles if there is one.
    Form,
    /// V1: the floor is in one piece, and each junction has three or four arms at right angles.
    Connectivity,
    /// V2: rooms and corridors keep their distances.
    Clearance,
    /// V3: doors stand squarely in walls, away from corners and from each other.
    Doors,
    /// V4: corridors keep to the directions, lengths and bends allowed.
    Corridors,
    /// V5: there is one start and one stairs room, far enough apart.
    Stairs,
    /// V6: furniture and terrain are inside their room, and cut off no door and nothing in it
    /// from those whom the level lets get there. A crossing bars its corridor to all others.
    Furniture,
    /// The network meets each requirement that the parameters set.
    Topology,
    /// It is proved that every room can be reached and that the player never gets stuck. A search
    /// that runs out of budget is a violation. The rules may also ask that every item is needed.
    Progression,
    /// A campaign's links join its floors, lead past no lock and cannot strand the player.
    Campaign,
    /// Things stand on free floor of their rooms. What blocks cuts no way, and can be walked up to.
    Things,
}

/// Writes its name, with its number if it has one: `clearance (V2)`, `topology`.
impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            "form",
            "connectivity (V1)",
            "clearance (V2)",
            "doors (V3)",
            "corridors (V4)",
            "stairs (V5)",
            "furniture (V6)",
            "topology",
            "progression",
            "campaign",
            "things",
        ];
        formatter.pad(names[*self as usize])
    }
}

/// A part of a floor that a [`Violation`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// A room.
    Room(RoomId),
    /// A junction.
    Junction(JunctionId),
    /// A corridor.
    Corridor(CorridorId),
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(room) => room.fmt(formatter),
            Self::Junction(junction) => junction.fmt(formatter),
            Self::Corridor(corridor) => corridor.fmt(formatter),
        }
    }
}

impl Part {
    /// How messages about a floor call it: by the names of rooms, where those have any.
    pub(crate) fn on(self, floor: &Floor) -> impl fmt::Display {
        Named(self, floor)
    }
}

struct Named<'a>(Part, &'a Floor);

impl fmt::Display for Named<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(part, floor) = *self;
        let name = |place: PlaceId| floor.room(place.room()?)?.name();
        match part {
            Part::Room(room) => match name(room.into()) {
                Some(name) => write!(formatter, "{name:?}"),
                None => room.fmt(formatter),
            },
            Part::Corridor(id) => match floor.corridors[id.index()].ends().map(name) {
                [Some(from), Some(to)] => write!(formatter, "the link from {from:?} to {to:?}"),
                _ => id.fmt(formatter),
            },
            Part::Junction(junction) => junction.fmt(formatter),
        }
    }
}

impl From<Region> for Part {
    fn from(region: Region) -> Self {
        match region {
            Region::Room(room) => Self::Room(room),
            Region::Corridor(corridor) => Self::Corridor(corridor),
        }
    }
}

impl From<PlaceId> for Part {
    fn from(place: PlaceId) -> Self {
        match place {
            PlaceId::Room(room) => Self::Room(room),
            PlaceId::Junction(junction) => Self::Junction(junction),
        }
    }
}

/// One way in which a floor or a campaign is not valid.
///
/// It displays as, for example, `clearance (V2): room 3 and room 4 are 80 apart, but must be 96`.
/// The words may change between releases.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    rule: Rule,
    floor: Option<u32>,
    parts: Vec<Part>,
    measured: Option<f64>,
    message: String,
}

impl Violation {
    /// The rule that is broken.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// In a campaign, the position of the floor that it is on.
    pub const fn floor(&self) -> Option<u32> {
        self.floor
    }

    /// The parts at fault, if it is not the whole.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The count or the distance that was found, if the rule is about one. Distances are rounded
    /// down to whole pixels.
    pub const fn measured(&self) -> Option<f64> {
        self.measured
    }

    /// A violation of a rule by a whole floor or campaign, for checks beyond the validator's.
    pub const fn new(rule: Rule, message: String) -> Self {
        Self { rule, floor: None, parts: Vec::new(), measured: None, message }
    }

    /// The same, with the count that was found.
    #[must_use]
    pub fn measuring(self, count: u32) -> Self {
        Self { measured: Some(count.into()), ..self }
    }

    /// The same, with a part that is at fault.
    #[must_use]
    pub fn in_part(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    /// The same, on the floor at this position in a campaign.
    #[must_use]
    pub fn on_floor(self, floor: u32) -> Self {
        Self { floor: Some(floor), ..self }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(floor) = self.floor {
            write!(formatter, "floor {floor}: ")?;
        }
        write!(formatter, "{}: {}", self.rule, self.message)
    }
}

impl core::error::Error for Violation {}

/// The violations found so far.
#[derive(Default)]
pub(crate) struct Findings(pub(crate) Vec<Violation>);

/// Ends a check early, once something is found. Past [`Findings::MOST`] a floor is nonsense, and the
/// work could be quadratic.
pub(crate) struct Enough;

pub(crate) type Checked = Result<(), Enough>;

impl Findings {
    const MOST: usize = 100;

    /// Ends the check, where what follows relies on what came before.
    pub(crate) fn stop_if_any(&self) -> Checked {
        if self.0.is_empty() { Ok(()) } else { Err(Enough) }
    }

    #[cold]
    pub(crate) fn add(
        &mut self,
        rule: Rule,
        parts: &[Part],
        measured: Option<f64>,
        message: fmt::Arguments,
    ) -> Checked {
        self.0.push(Violation {
            rule,
            floor: None,
            parts: parts.into(),
            measured,
            message: message.to_string(),
        });
        if self.0.len() < Self::MOST { Ok(()) } else { Err(Enough) }
    }
}

/// Adds a violation of a rule by some parts, with a measured value if one is given after `=`.
macro_rules! found {
    ($findings:expr, $rule:ident, [$($part:expr),*] $(= $measured:expr)?, $($message:tt)+) => {
        $findings.add(
            $crate::validate::Rule::$rule,
            &[$($part),*],
            None$(.or(Some(f64::from($measured))))?,
            format_args!($($message)+),
        )?
    };
}
pub(crate) use found;
