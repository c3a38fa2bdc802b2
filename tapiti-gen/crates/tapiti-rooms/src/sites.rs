//! Where doors can go through a room's walls, and which links each can serve.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::OrdMap;
use tapiti_geom::{Alphabet, IVec2, neighbours};

use crate::cell::Cell;
use crate::map::{Map, SIDES};
use crate::shores::{Reach, Shores};
use crate::stencil::{Class, Site};

/// What the door sites of one [`Class`] have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Service {
    /// The kind of door that they are for.
    pub kind: Option<String>,
    /// Of the floor behind them.
    pub reach: Reach,
    /// Their width, where that is more than the set's.
    pub width: Option<u32>,
}

/// A straight way from the outside through a wall, to floor that takes a door.
pub(crate) struct Shaft {
    /// Its outermost tile.
    pub(crate) mouth: IVec2,
    pub(crate) out: IVec2,
    /// How many tiles of wall it goes through.
    pub(crate) depth: i32,
}

impl Shaft {
    /// Those that go through a door site; or if the map has none, through its thinnest walls.
    pub(crate) fn all_of(map: &Map) -> Vec<Self> {
        let walls = map.tiles().filter(|&tile| map.cell(tile).is_wall());
        let mut shafts =
            Vec::from_iter(walls.flat_map(|it| SIDES.map(|out| Self::at(map, it, out))).flatten());
        if map.tiles().any(|tile| matches!(map.cell(tile), Cell::Site { .. })) {
            shafts.retain(|shaft| shaft.site(map).is_some());
        } else if let Some(thinnest) = shafts.iter().map(|shaft| shaft.depth).min() {
            shafts.retain(|shaft| shaft.depth <= thinnest + i32::from(thinnest > 1));
        }
        shafts
    }

    fn at(map: &Map, mouth: IVec2, out: IVec2) -> Option<Self> {
        if *map.cell(mouth + out) != Cell::Outside {
            return None;
        }
        // Digging must lay open neither the outside nor other floor.
        let is_buried = |tile: IVec2| {
            map.cell(tile).is_wall()
                && neighbours(tile, Alphabet::Eight).all(|it| *map.cell(it) != Cell::Outside)
                && [out.perp(), -out.perp()].iter().all(|&side| map.cell(tile + side).is_wall())
        };
        let shaft = Self { mouth, out, depth: (1..).find(|&it| !is_buried(mouth - out * it))? };
        map.cell(shaft.landing()).takes_door().then_some(shaft)
    }

    /// Its tiles of wall, from the outside in.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> {
        (0..self.depth).map(|it| self.mouth - self.out * it)
    }

    pub(crate) fn landing(&self) -> IVec2 {
        self.mouth - self.out * self.depth
    }

    /// The kind and the width of the door site that it goes through.
    fn site<'a>(&self, map: &'a Map) -> Option<(&'a Option<String>, Option<u32>)> {
        let sites = self.tiles().filter_map(|tile| match map.cell(tile) {
            Cell::Site { kind, width } => Some((kind, *width)),
            _ => None,
        });
        sites.max()
    }
}

/// The site that each shaft is, by its mouth and its step out.
pub(crate) type Sites = OrdMap<[[i32; 2]; 2], Site>;

/// Sorts shafts into classes, and gives what each class serves. There may be more than a [`Class`] can count.
pub(crate) fn classify(
    shafts: &[Shaft],
    map: &Map,
    shores: &Shores,
    door_width: u32,
) -> (Sites, Vec<Service>) {
    let mut services = vec![Service { kind: None, reach: Reach::MAIN, width: None }];
    let mut sites = Sites::new();
    for shaft in shafts.iter().filter(|it| shores.at(map, it.landing()) != Reach::NONE) {
        let (kind, width) = shaft.site(map).unwrap_or((&None, Some(door_width)));
        let reach = shores.at(map, shaft.landing());
        let service =
            Service { kind: kind.clone(), reach, width: width.filter(|&it| it > door_width) };
        let class = services.iter().position(|it| *it == service).unwrap_or(services.len());
        if class == services.len() {
            services.push(service);
        }
        let site = Site { class: class as Class, width: width.map(|it| it as u8) };
        sites.insert([shaft.mouth.into(), shaft.out.into()], site);
    }
    (sites, services)
}
