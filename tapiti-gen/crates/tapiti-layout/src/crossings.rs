//! Which links and items lie across terrain, and the tiles of that terrain in a link.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_arrange::Cut;
use tapiti_arrange::index::{ByLink, ByPlace};
use tapiti_core::{Footing, OrdSet, ParamsError, Terrain, require};
use tapiti_flow::{Blueprint, Gate, LinkBy, Need};
use tapiti_geom::{Alphabet, IVec2, neighbours};
use tapiti_rooms::RoomSet;

use crate::entries::Entry;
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
    /// For each link whose whole rule is such an item, the terrain which that crosses.
    pub(crate) needs: ByLink<Option<Kind>>,
    pub(crate) links: ByLink<Option<Crossing>>,
    /// For each of a place's pickups, the terrain around it if it should lie on an island.
    pub(crate) islands: ByPlace<Vec<Option<Kind>>>,
}

impl Crossings {
    pub(crate) fn of(
        blueprint: &Blueprint,
        set: &RoomSet,
        joins: &Joins,
        entries: &ByPlace<Entry>,
    ) -> Result<Self, ParamsError> {
        let terrains = crossed_terrain(blueprint, set)?;
        let kind_for = |need: &Need| {
            terrains
                .iter()
                .position(|it| it.crossed_with().is_some_and(|it| *need == Need::has(it)))
        };
        let needs = ByLink::from_iter(joins.links.iter().map(|join| {
            let &[(door, _)] = &join.doors[..] else { return None };
            let gate = &blueprint.doors[door].gate;
            kind_for(&gate.requires).filter(|_| is_need_alone(gate) && join.kind != LinkBy::Portal)
        }));
        let crossing = |(join, kind): (&Join, &Option<Kind>)| {
            let near = usize::from(entries[join.ends[1]].rank < entries[join.ends[0]].rank);
            kind.filter(|&it| it < blueprint.crosses.len()).map(|kind| Crossing { kind, near })
        };
        let island =
            |&(item, copy): &(usize, usize)| kind_for(&blueprint.items[item].at[copy].requires);
        Ok(Self {
            links: joins.links.iter().zip(&needs).map(crossing).collect(),
            islands: joins.pickups.iter().map(|it| it.iter().map(island).collect()).collect(),
            needs,
            terrains,
        })
    }

    /// Terrain as it is on this floor, where every tile of a kind is crossed alike.
    pub(crate) fn resolved(&self, terrain: Terrain) -> Terrain {
        match self.terrains.iter().find(|it| it.name() == terrain.name()) {
            Some(crossed) => crossed.clone(),
            // The floor does not have the item.
            None if terrain.crossed_with().is_some() => {
                let plain = Terrain::new(String::from(terrain.name()), Footing::Blocked);
                if terrain.blocks_sight() { plain.opaque() } else { plain }
            }
            None => terrain,
        }
    }
}

fn is_need_alone(gate: &Gate) -> bool {
    *gate == Gate::OPEN.requires(gate.requires.clone())
}

/// The terrain of the blueprint's `crosses`, and then that of the set whose item the blueprint has.
fn crossed_terrain(blueprint: &Blueprint, set: &RoomSet) -> Result<Vec<Terrain>, ParamsError> {
    let (own, mut terrains) = (&set.options().terrain, Vec::new());
    for (item, name) in &blueprint.crosses {
        let kind = own.iter().find(|kind| kind.name() == name).cloned();
        let kind = kind.unwrap_or_else(|| Terrain::new(name.clone(), Footing::Blocked));
        let value = format!("{name:?} for {item:?}");
        require!(
            !kind.is_walkable(),
            "crosses",
            value,
            "the set of rooms says that anyone can walk on that"
        );
        terrains.push(kind.crossed_by(item));
    }
    let is_kept =
        |name: &str| blueprint.items.iter().any(|it| it.name == name && it.kind.is_kept());
    let is_further = |kind: &&Terrain| {
        kind.crossed_with().is_some_and(is_kept)
            && blueprint.crosses.values().all(|it| it != kind.name())
    };
    terrains.extend(own.iter().filter(is_further).cloned());
    Ok(terrains)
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
        let mut unreached = OrdSet::from_iter(rest.iter().map(IVec2::to_array));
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
