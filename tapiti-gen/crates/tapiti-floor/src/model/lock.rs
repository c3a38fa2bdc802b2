//! The gates of one link, taken together.

use alloc::vec::Vec;
use core::fmt;

use tapiti_progression::named::Gate;
use tapiti_progression::{ItemId, ItemKind};

use super::ids::PlaceId;
use super::way::Way;

/// What a gate is, to a game that picks a sprite for it. The first of these that applies counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GateKind {
    /// It has no rule.
    Open,
    /// It looks like wall until it is found.
    Secret,
    /// It is [terrain](Way::crossing) and no door, which the holder of [`Lock::opener`] can cross.
    Crossing,
    /// It asks for an item of this kind, which is [`Lock::opener`].
    Item(ItemKind),
    /// It leads one way only, as a drop does.
    OneWay,
    /// It opens from one side, and then stays open.
    Shortcut,
    /// No item opens it.
    Sealed,
}

/// The whole rule for passing one door or portal. It is empty where anyone may pass both ways.
///
/// ```
/// use tapiti_gen::design::Design;
/// use tapiti_gen::link::GateKind;
/// use tapiti_gen::mission::{Mission, Preset};
/// use tapiti_gen::progression::ItemKind;
///
/// let floor = Design::new(Mission::new(Preset::Quest, 18..=30)).generate(7)?;
/// let doorways = floor.doorways();
/// let keyhole = GateKind::Item(ItemKind::SmallKey);
/// let door = doorways.iter().find(|door| door.lock().kind() == keyhole).unwrap();
///
/// let (lock, key) = (door.lock(), floor.item_named("key").unwrap());
/// assert_eq!(lock.to_string(), "spends key");
/// assert!(lock.admits(door.room(), &[key]) && !lock.admits(door.room(), &[]));
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    /// None is open.
    ways: Vec<Way>,
    /// One for each name in their gates.
    items: Vec<(ItemId, ItemKind)>,
}

impl Lock {
    pub(crate) const NONE: Self = Self { ways: Vec::new(), items: Vec::new() };

    /// `item` must know every name in the gates.
    pub(crate) fn new(ways: Vec<Way>, item: impl Fn(&str) -> (ItemId, ItemKind)) -> Self {
        let items = ways.iter().flat_map(|way| way.gate.items()).map(item).collect();
        Self { ways, items }
    }

    /// Whether there is no rule.
    pub const fn is_empty(&self) -> bool {
        self.ways.is_empty()
    }

    /// Its ways, each with its gate. Whoever any of them admits may pass. Most locks have one.
    pub fn ways(&self) -> &[Way] {
        &self.ways
    }

    /// The way that stands for them all: the first that is not secret, or else the first.
    pub fn shown_way(&self) -> Option<&Way> {
        self.ways.iter().min_by_key(|way| way.gate.secret)
    }

    /// What the gate of that way is.
    pub fn kind(&self) -> GateKind {
        let Some(Way { gate, crossing, .. }) = self.shown_way() else { return GateKind::Open };
        match self.first_item() {
            _ if gate.secret => GateKind::Secret,
            _ if crossing.is_some() => GateKind::Crossing,
            Some((_, kind)) => GateKind::Item(kind),
            None if gate.one_way => GateKind::OneWay,
            None if gate.shortcut => GateKind::Shortcut,
            None => GateKind::Sealed,
        }
    }

    /// The first item that the gate of that way names.
    pub fn opener(&self) -> Option<ItemId> {
        self.first_item().map(|(item, _)| item)
    }

    /// Every item that its gates name, in order and with repeats.
    pub fn items(&self) -> impl Iterator<Item = ItemId> + Clone {
        self.items.iter().map(|&(item, _)| item)
    }

    /// Whether it lets a player through for the first time, who comes from one end of its link.
    ///
    /// `held` has an item once for each copy, and a toggle while that is on. A secret counts as found.
    /// Spending keys, and remembering that a door was unlocked or a shortcut opened, is up to the game.
    /// A [`State`](tapiti_progression::State) does both.
    pub fn admits(&self, from: impl Into<PlaceId>, held: &[ItemId]) -> bool {
        let from = from.into();
        let count = |name: &str| {
            let item = self.item(name).map(|(item, _)| item);
            held.iter().filter(|&&it| Some(it) == item).count() as u32
        };
        let can_pay = |gate: &Gate| {
            let price = |key| gate.spends.iter().filter(|&it| it == key).count() as u32;
            gate.spends.iter().all(|key| count(key) >= price(key))
        };
        let admits = |Way { ends, gate, .. }: &Way| {
            let back = gate.back_requires.as_ref().unwrap_or(&gate.requires);
            let onward = from == ends[0] && gate.requires.holds(count);
            let backward = from == ends[1] && !gate.one_way && !gate.shortcut && back.holds(count);
            (onward || backward) && can_pay(gate)
        };
        self.is_empty() || self.ways.iter().any(admits)
    }

    fn first_item(&self) -> Option<(ItemId, ItemKind)> {
        self.item(self.shown_way()?.gate.items().next()?)
    }

    pub(crate) fn item(&self, name: &str) -> Option<(ItemId, ItemKind)> {
        let at = self.ways.iter().flat_map(|way| way.gate.items()).position(|it| it == name)?;
        Some(self.items[at])
    }
}

/// Writes its gates, such as `spends key`, with `, or` between them.
impl fmt::Display for Lock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.ways.split_first() else { return Gate::OPEN.fmt(formatter) };
        first.gate.fmt(formatter)?;
        rest.iter().try_for_each(|way| write!(formatter, ", or {}", way.gate))
    }
}
