//! One hand-made room.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use crate::art::Art;

/// A hand-made room: a map in text, and how it may be used.
///
/// | Sign | Is |
/// |---|---|
/// | `.` | Floor, which must be one piece |
/// | `o` | An obstacle |
/// | `#` | Wall |
/// | `+` | Wall where a door may go. In a map with none, a door may go in any straight outer wall |
/// | space | Outside |
/// | any in the `legend` | Floor with a marker |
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
    /// The marker that each further sign of the map stands for.
    pub legend: BTreeMap<char, String>,
    /// Whether it may be turned by quarters. The default is true.
    pub turn: bool,
    /// Whether it may be mirrored. The default is true.
    pub mirror: bool,
    /// How often it is chosen beside others: from 0, for never, to a million. The default is 1.
    pub weight: f64,
    /// The most times that one floor may use it.
    pub most: Option<u32>,
    /// Its artwork, if it was drawn in Tiled.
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
    pub fn marker(mut self, sign: char, name: impl Into<String>) -> Self {
        self.legend.insert(sign, name.into());
        self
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

    /// Whether it has this name or tag.
    pub(crate) fn answers_to(&self, label: &str) -> bool {
        self.name == label || self.tags.iter().any(|tag| tag == label)
    }
}
