//! A whole level by names, and the entries of its lists.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::gate::Gate;
use super::need::Need;
use crate::ItemKind;

/// A level by names. With the `serde` feature it is the file that people write.
///
/// A serialised [`Level`](crate::Level) is another form, which goes by ids and loads as a `Level`.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// # use tapiti_progression::{Budget, LevelFile};
/// let file: LevelFile = toml::from_str(r#"
///     start = "gate"
///     goal = "vault"
///     places = ["gate", "cellar", "vault"]
///     items = [{ name = "brass key", at = "cellar" }]
///     doors = [
///         { from = "gate", to = "cellar" },
///         { from = "gate", to = "vault", requires = "brass key" },
///     ]
/// "#)?;
/// assert!(file.to_level()?.check(Budget::default()).is_safe());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// | Field | Holds |
/// |---|---|
/// | `start` | A place |
/// | `goal` | A place, or a list of them |
/// | `places` | The names of the rooms |
/// | `junctions` | The names of places where corridors meet. Optional |
/// | `items` | Each with `name`, `at` and `kind` (`key`, the default, `switch`, `objective`, `small_key` or `toggle`). `at` is a place or a list with an entry for each copy, which may be `{ place = "crypt", requires = ... }`. With `given = true` it cannot be walked past. Optional |
/// | `doors` | Each with `from` and `to`, and optionally `length` and the fields of a [`Gate`]. `spends` is a name or a list |
/// | `goal_requires` | A condition for finishing. Optional |
/// | `restart` | `true` if the player may return to the start at will. Optional |
/// | `format` | 1, the default |
///
/// A condition is an item's name, a list that must all hold, `{ all = [...] }`, `{ any = [...] }`,
/// `{ count = 2, of = [...] }`, `{ count = 3, of = "star" }` or `{ off = "lever" }`. A count
/// above the length of its list is refused. Ids follow the order of the lists.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelFile {
    /// Where the player begins.
    pub start: String,
    /// The places where the player may finish: at least one.
    pub goal: Vec<String>,
    /// What must hold at a goal for the level to be finished.
    pub goal_requires: Need,
    /// Whether the player may return to the start at any time, keeping everything.
    pub restart: bool,
    /// The rooms.
    pub places: Vec<String>,
    /// The places where corridors meet.
    pub junctions: Vec<String>,
    /// The items.
    pub items: Vec<ItemEntry>,
    /// Every passage between two places, locked or not.
    pub doors: Vec<DoorEntry>,
}

impl LevelFile {
    /// A file with empty lists. The start and the goal have yet to be put among its places.
    pub fn new(start: impl Into<String>, goal: impl Into<String>) -> Self {
        Self {
            start: start.into(),
            goal: vec![goal.into()],
            goal_requires: Need::ALWAYS,
            restart: false,
            places: Vec::new(),
            junctions: Vec::new(),
            items: Vec::new(),
            doors: Vec::new(),
        }
    }
}

/// A passage between two places. In a file, the fields of its gate stand beside the others.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DoorEntry {
    /// Its first place.
    pub from: String,
    /// Its second place.
    pub to: String,
    /// What it asks.
    pub gate: Gate,
    /// For the measures of the graph. `None` counts as 1.
    pub length: Option<f64>,
}

impl DoorEntry {
    /// A door of no stated length.
    pub fn new(from: impl Into<String>, to: impl Into<String>, gate: Gate) -> Self {
        Self { from: from.into(), to: to.into(), gate, length: None }
    }
}

/// An item, and where its copies lie.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemEntry {
    /// Its name.
    pub name: String,
    /// How it behaves.
    pub kind: ItemKind,
    /// Its copies, or a toggle's levers.
    pub at: Vec<Pickup>,
    /// Whether it cannot be missed: entering its place gains it, as from a cutscene.
    pub given: bool,
}

impl ItemEntry {
    /// An item with these copies.
    pub fn new(
        name: impl Into<String>,
        kind: ItemKind,
        at: impl IntoIterator<Item: Into<Pickup>>,
    ) -> Self {
        Self { name: name.into(), kind, at: at.into_iter().map(Into::into).collect(), given: false }
    }
}

/// One copy of an item. A place's name converts to a copy that asks nothing.
///
/// ```
/// # use tapiti_progression::{ItemKind, named::{ItemEntry, Pickup}};
/// let under_rubble = Pickup::new("crypt").requires("bombs");
/// let key = ItemEntry::new("key", ItemKind::SmallKey, ["hall".into(), under_rubble]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pickup {
    /// Where it lies.
    pub place: String,
    /// It is taken, or a lever can be pulled, only while this holds.
    pub requires: Need,
}

impl Pickup {
    /// A copy that lies at this place for the taking.
    pub fn new(place: impl Into<String>) -> Self {
        Self { place: place.into(), requires: Need::ALWAYS }
    }

    /// Sets what must hold for it to be taken.
    #[must_use]
    pub fn requires(self, need: impl Into<Need>) -> Self {
        Self { requires: need.into(), ..self }
    }
}

impl From<&str> for Pickup {
    fn from(place: &str) -> Self {
        Self::new(place)
    }
}

impl From<String> for Pickup {
    fn from(place: String) -> Self {
        Self::new(place)
    }
}
