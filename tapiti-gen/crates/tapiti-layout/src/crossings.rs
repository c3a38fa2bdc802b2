//! Which links and items lie across terrain, and the tiles of that terrain in a link.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use tapiti_core::{Footing, Terrain};
use tapiti_flow::{Blueprint, Gate, LinkBy, Need};
use tapiti_geom::{Alphabet, IVec2, neighbours};

use crate::arrange::Cut;
use crate::entries::Entry;
use crate::index::{ByLink, ByPlace};
use crate::joins::{Join, Joins};

/// A position in [`Crossings::terrains`].
pub(crate) type Kind = usize;

/// A link that is built of terrain.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) kind: Kind,
    /// The end that the player comes to first, where the gap lies.
    pub(crate) near: usize,
}

pub(crate) struct Crossings {
    /// Each kind of terrain that an item of the floor crosses.
    pub(crate) terrains: Vec<Terrain>,
    pub(crate) links: ByLink<Option<Crossing>>,
    /// For each of a place's pickups, the terrain around it if it should lie on an island.
    pub(crate) islands: ByPlace<Vec<Option<Kind>>>,
}

impl Crossings {
    pub(crate) fn of(blueprint: &Blueprint, joins: &Joins, entries: &ByPlace<Entry>) -> Self {
        let terrains = Vec::from_iter(
            blueprint
                .crosses
                .iter()
                .map(|(item, name)| Terrain::new(name.clone(), Footing::Blocked).crossed_by(item)),
        );
        let kind_for = |need: &Need| {
            terrains
                .iter()
                .position(|it| it.crossed_with().is_some_and(|it| *need == Need::has(it)))
        };
        let crossing = |join: &Join| {
            let &[(door, _)] = &join.doors[..] else { return None };
            let gate = &blueprint.doors[door].gate;
            let kind = kind_for(&gate.requires)?;
            let near = usize::from(entries[join.ends[1]].rank < entries[join.ends[0]].rank);
            let is_plain = *gate == Gate::OPEN.requires(gate.requires.clone());
            (is_plain && join.kind != LinkBy::Portal).then_some(Crossing { kind, near })
        };
        let island =
            |&(item, copy): &(usize, usize)| kind_for(&blueprint.items[item].at[copy].requires);
        Self {
            links: joins.links.iter().map(crossing).collect(),
            islands: joins.pickups.iter().map(|it| it.iter().map(island).collect()).collect(),
            terrains,
        }
    }

    /// Terrain as it is on this floor, where every tile of a kind is crossed alike.
    pub(crate) fn resolved(&self, terrain: Terrain) -> Terrain {
        self.terrains.iter().find(|it| it.name() == terrain.name()).cloned().unwrap_or(terrain)
    }
}

impl Crossing {
    /// Whether the far side lies straight ahead of the doorway, and not round a bend.
    pub(crate) fn is_straight(self, cut: &Cut) -> bool {
        let (near, far, gap) = (&cut.doors[self.near], &cut.doors[1 - self.near], self.gap(cut));
        let is_beyond =
            |tile| !gap.contains(&tile) && (cut.corridor.contains(&tile) || far.contains(&tile));
        let leads_on = |&door: &IVec2| {
            let mut steps = neighbours(door, Alphabet::Four).filter(|it| cut.corridor.contains(it));
            steps.any(|step| is_beyond(2 * step - door))
        };
        cut.corridor.is_empty() || near.iter().any(leads_on)
    }

    /// Its tiles in the link: the near doorway, one step beyond, and whatever that cuts off.
    pub(crate) fn gap(self, cut: &Cut) -> Vec<IVec2> {
        let (near, far) = (&cut.doors[self.near], &cut.doors[1 - self.near]);
        let is_beside_door =
            |tile: IVec2| neighbours(tile, Alphabet::Eight).any(|it| near.contains(&it));
        let (mut gap, rest): (Vec<_>, Vec<_>) =
            cut.corridor.iter().partition(|&&it| is_beside_door(it));
        let mut unreached = BTreeSet::from_iter(rest.iter().map(IVec2::to_array));
        let mut stack = far.clone();
        while let Some(tile) = stack.pop() {
            stack.extend(
                neighbours(tile, Alphabet::Four).filter(|it| unreached.remove(&it.to_array())),
            );
        }
        gap.extend(unreached.into_iter().map(IVec2::from));
        gap.extend(near);
        gap
    }
}
