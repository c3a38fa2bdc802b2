//! One hand-made room.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_geom::IVec2;

use crate::art::Art;
use crate::legend::Meaning;
use crate::map::Text;
use crate::stencil::Pose;

/// A hand-made room: a map in text, and how it may be used.
///
/// | Sign | Is |
/// |---|---|
/// | `.` | Floor |
/// | `o` | An obstacle |
/// | `#` | Wall |
/// | `+` | Wall where a door may go. In a map with none, a door may go in any straight outer wall. In an inner wall, a plain door |
/// | space | Outside |
/// | any in the `legend`, those five too | What its [`Meaning`] says |
///
/// Its floor must be one piece, but for [`pockets`](Self::pockets()) and for what lies beyond terrain.
/// A room that terrain splits is used only on floors where an item crosses that.
///
/// Blank lines around the map, blanks after a line, indentation that all lines share and Windows
/// line ends make no difference.
///
/// ```
/// use tapiti_gen::design::Template;
///
/// let rows = [
///     "###+###",
///     "#.....#",
///     "+.oCo.+",
///     "#.....#",
///     "###+###",
/// ];
/// let shrine = Template::new("shrine", rows.join("\n")).tag("holy").marker('C', "chest").most(1);
/// # tapiti_gen::design::RoomSet::new([shrine]).unwrap();
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Template {
    /// What places and the finished floor call it.
    pub name: String,
    /// Its tiles, a line for each row.
    pub map: String,
    /// Words by which a place asks for it. A room with none serves the places that ask for nothing.
    pub tags: Vec<String>,
    /// What each further sign of the map stands for.
    pub legend: BTreeMap<char, Meaning>,
    /// More markers, each with its column and row from 0. These may share a tile, or lie on a wall.
    pub markers: Vec<(String, [i32; 2])>,
    /// Whether a wall is added wherever its floor meets the outside.
    pub enclose: bool,
    /// Whether it may have floor that nobody can walk to.
    pub pockets: bool,
    /// Whether it may be turned by quarters. The default is true.
    pub turn: bool,
    /// Whether it may be mirrored. The default is true.
    pub mirror: bool,
    /// How often it is chosen beside others: from 0, for never, to a million. The default is 1.
    pub weight: f64,
    /// The most times that one floor may use it.
    pub most: Option<u32>,
    /// Its artwork, if it was drawn in Tiled. One from LDtk has only its properties.
    pub art: Option<Art>,
}

impl Template {
    /// A room that may face any way, with no tags or markers.
    pub fn new(name: impl Into<String>, map: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            map: map.into(),
            tags: Vec::new(),
            legend: BTreeMap::new(),
            markers: Vec::new(),
            enclose: false,
            pockets: false,
            turn: true,
            mirror: true,
            weight: 1.0,
            most: None,
            art: None,
        }
    }

    /// Adds a word by which a place asks for it.
    pub fn tag(mut self, tag: impl Into<String>) -> Self {
        self.tags.push(tag.into());
        self
    }

    /// Lets a sign of the map stand for floor with a marker of this name.
    pub fn marker(self, sign: char, name: impl Into<String>) -> Self {
        self.sign(sign, Meaning::Marker(name.into()))
    }

    /// Says what a sign of the map stands for.
    pub fn sign(mut self, sign: char, meaning: Meaning) -> Self {
        self.legend.insert(sign, meaning);
        self
    }

    /// Has a wall added wherever its floor meets the outside.
    pub fn enclose(self) -> Self {
        Self { enclose: true, ..self }
    }

    /// Allows floor that nobody can walk to, such as a sealed chamber.
    pub fn pockets(self) -> Self {
        Self { pockets: true, ..self }
    }

    /// Sets whether it may be turned by quarters.
    pub fn turn(self, turn: bool) -> Self {
        Self { turn, ..self }
    }

    /// Sets whether it may be mirrored.
    pub fn mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// Sets how often it is chosen beside others.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Sets the most times that one floor may use it.
    pub fn most(self, uses: u32) -> Self {
        Self { most: Some(uses), ..self }
    }

    /// The tiles of the door signs in one copy of it.
    pub fn door_signs(&self, pose: Pose) -> Vec<IVec2> {
        let is_door = |sign: char| match self.legend.get(&sign) {
            Some(meaning) => matches!(meaning, Meaning::As('+') | Meaning::Door { .. }),
            None => sign == '+',
        };
        let text = Text::of(self);
        let (size, doors) = (text.size(), text.signs().filter(|&(_, sign)| is_door(sign)));
        doors.map(|(tile, _)| pose.apply(size, tile)).collect()
    }

    /// Whether it has this name or tag.
    pub fn answers_to(&self, label: &str) -> bool {
        self.name == label || self.tags.iter().any(|tag| tag == label)
    }
}
