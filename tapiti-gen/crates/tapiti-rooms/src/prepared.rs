//! A room that is checked and ready for layout, or all that is wrong with it.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::{Odds, OrdSet, Terrain, rounded};
use tapiti_geom::{Alphabet, IVec2};

use crate::cell::Cell;
use crate::error::RoomFault;
use crate::legend::{Holds, Meaning};
use crate::map::{Map, SIDES, Text};
use crate::mask::Mask;
use crate::shores;
use crate::sites::{self, Shaft};
use crate::stencil::{Class, Sign, Stencil};
use crate::template::Template;

pub use crate::copy::Contents;
pub use crate::shores::{Reach, Shores};
pub use crate::sites::Service;

/// The most that a room's draws times its tiles may be, since each draw is checked on all of it.
const MOST_DRAWING: usize = 1 << 22;

/// What a template's map says, with its top left at the origin.
#[derive(Debug)]
pub struct Prepared {
    /// Its shape and its door sites.
    pub stencil: Stencil,
    pub(crate) map: Map,
    /// What terrain lies before each piece of its floor.
    pub shores: Shores,
    /// What each class of its door sites serves. The first is the plain one.
    pub services: Vec<Service>,
    /// Its weight, unless that forbids it.
    pub odds: Option<Odds>,
    /// The tiles that have terrain, are left to chance or hold something, in reading order.
    pub(crate) features: Vec<IVec2>,
    /// The markers that no draw decides.
    pub(crate) markers: Vec<(String, IVec2)>,
    /// Those, and each tile that holds something by the name of that.
    pub taken: Vec<(String, IVec2)>,
    /// Each way in which some of its floor lies beyond terrain.
    pub far_shores: OrdSet<Reach>,
    /// Whether nothing says that it is meant to have doors, since its walls are thick all round and it
    /// uses no door site and no option. It is taken only where no other room will do.
    pub is_reserve: bool,
}

impl Prepared {
    pub(crate) fn new(
        room: &Template,
        kinds: &[Terrain],
        door_width: u32,
    ) -> Result<Self, Vec<RoomFault>> {
        let text = Text::of(room);
        let mut map = text.read(kinds)?;
        let shafts = Shaft::all_of(&map);
        let landings = OrdSet::from_iter(shafts.iter().map(|it| it.landing().to_array()));
        let Some(shores) = Shores::of(&map, |tile| landings.contains(&tile.to_array())) else {
            return Err(vec![RoomFault::of_room(
                &room.name,
                "its map has no floor; draw that with `.`",
            )]);
        };
        let mut faults = gaps_in_the_wall(&text, &map);
        if room.pockets && faults.is_empty() {
            let walls = shores::walls_between_pieces(&map, shores.heart);
            map.paint(&walls, Cell::Terrain(Terrain::WALL));
        }
        faults.extend(strays(&text, &map, &shores, room.pockets));
        faults.extend(misplaced(&text, &map, &shores));
        let shafts = if room.pockets { Shaft::all_of(&map) } else { shafts };
        let (sites, services) = sites::classify(&shafts, &map, &shores, door_width);
        faults.extend(too_much(room, &map, &services));
        if !faults.is_empty() {
            return Err(faults);
        }

        let mut dug = Mask::new(map.size);
        shafts.iter().flat_map(|it| it.tiles().skip(1)).for_each(|tile| dug.insert(tile));
        let sign_at = |tile: IVec2| match map.cell(tile) {
            Cell::Outside => Sign::Outside,
            cell if cell.is_wall() => {
                if dug.contains(tile) {
                    Sign::Shaft
                } else {
                    Sign::Wall
                }
            }
            cell if cell.is_sure_floor() && shores.at(&map, tile) == Reach::MAIN => Sign::Floor,
            _ => Sign::Obstacle,
        };
        let site_at = |tile: IVec2, out: IVec2| sites.get(&[tile.into(), out.into()]).copied();
        let (turn, mirror) = (room.turn, room.mirror);
        let stencil =
            Stencil::with_sites(map.size, sign_at, site_at, door_width as i32, turn, mirror);
        let idle = idle_sites(&text, &map, &shafts, &stencil);
        if !idle.is_empty() {
            return Err(idle);
        }

        let floor = map.tiles().filter(|&tile| map.cell(tile).is_walkable());
        let reaches = floor.map(|tile| shores.at(&map, tile));
        let far_shores =
            OrdSet::from_iter(reaches.filter(|it| ![Reach::MAIN, Reach::NONE].contains(it)));
        let is_plain = !room.enclose
            && !room.pockets
            && room.legend.values().all(|it| matches!(it, Meaning::Marker(_)))
            && map.tiles().all(|tile| !matches!(map.cell(tile), Cell::Site { .. }));
        let is_reserve = is_plain && shafts.first().is_some_and(|shaft| shaft.depth > 1);
        let markers = markers(&text, &map, room);
        let holds = map.tiles().filter_map(|tile| match map.cell(tile) {
            Cell::Holds(thing) => Some((thing.name().into(), tile)),
            _ => None,
        });
        let taken = markers.iter().cloned().chain(holds).collect();
        let is_feature = |&tile: &IVec2| {
            matches!(map.cell(tile), Cell::Terrain(_) | Cell::OneOf { .. } | Cell::Holds(_))
        };
        let (features, odds) =
            (map.tiles().filter(is_feature).collect(), Odds::of_weight(rounded(room.weight)));
        Ok(Self {
            stencil,
            map,
            shores,
            services,
            odds,
            features,
            markers,
            taken,
            far_shores,
            is_reserve,
        })
    }

    /// The tiles that are meant for something, in reading order.
    pub fn spots(&self, thing: Holds) -> impl Iterator<Item = IVec2> {
        self.features.iter().copied().filter(move |&it| *self.map.cell(it) == Cell::Holds(thing))
    }

    /// The floor beyond some terrain on which an item can lie.
    pub fn island(&self, terrain: &Terrain) -> impl Iterator<Item = IVec2> {
        let is_bare = |tile| {
            matches!(self.map.cell(tile), Cell::Holds(Holds::Item))
                || self.taken.iter().all(|it| it.1 != tile)
        };
        let floor = self.map.tiles().filter(|&tile| self.map.cell(tile).is_sure_floor());
        floor.filter(move |&it| {
            self.shores.is_over(self.shores.at(&self.map, it), terrain) && is_bare(it)
        })
    }
}

/// The first gap of each stretch that is not walled.
fn gaps_in_the_wall(text: &Text<'_>, map: &Map) -> Vec<RoomFault> {
    let is_gap = |tile: IVec2| {
        map.cell(tile).is_open() && SIDES.iter().any(|&it| *map.cell(tile + it) == Cell::Outside)
    };
    let earlier = [IVec2::NEG_X, IVec2::NEG_ONE, IVec2::NEG_Y, IVec2::new(1, -1)];
    let firsts =
        map.tiles().filter(|&tile| is_gap(tile) && !earlier.iter().any(|&it| is_gap(tile + it)));
    let fault =
        "there is a gap in the wall here; close it with `#` or `+`, or set `enclose = true`";
    firsts.map(|tile| text.fault(tile, fault)).collect()
}

/// Floor that nobody gets to, and obstacles and walls that stand apart.
fn strays(text: &Text<'_>, map: &Map, shores: &Shores, may_have_pockets: bool) -> Vec<RoomFault> {
    let apart = |steps, belongs: fn(&Cell) -> bool| {
        map.pieces(steps, belongs).into_iter().filter(|piece| !piece.contains(&shores.heart))
    };
    let mut faults = Vec::new();
    for piece in apart(Alphabet::Four, Cell::is_walkable) {
        if !may_have_pockets && shores.at(map, piece[0]) == Reach::NONE {
            let fault = "nobody can walk to this floor; open a way from here to the rest, or set `pockets = true`";
            faults.push(text.fault(piece[0], fault));
        }
    }
    for piece in apart(Alphabet::Four, Cell::is_open) {
        if may_have_pockets {
            faults.push(text.fault(
                piece[0],
                "only outer walls join this to the room; draw it as a room of its own",
            ));
        } else if !piece.iter().any(|&tile| map.cell(tile).is_walkable()) {
            let fault =
                "this obstacle is walled off from the floor; make it `#`, or set `pockets = true`";
            faults.push(text.fault(piece[0], fault));
        }
    }
    let walls = apart(Alphabet::Eight, |cell| *cell != Cell::Outside);
    let walls = walls.filter(|piece| piece.iter().all(|&tile| map.cell(tile).is_wall()));
    faults.extend(
        walls.map(|it| text.fault(it[0], "this wall stands apart from the room; remove it")),
    );
    faults
}

/// What is meant to be held where the player could not get to it.
fn misplaced(text: &Text<'_>, map: &Map, shores: &Shores) -> Vec<RoomFault> {
    let fault = |tile: IVec2| {
        let &Cell::Holds(thing) = map.cell(tile) else { return None };
        let reach = shores.at(map, tile);
        let is_sound = reach == Reach::MAIN || thing == Holds::Item && reach != Reach::NONE;
        let fault =
            format!("this holds the {thing}, but is cut off from the room's main floor; move it");
        (!is_sound).then(|| text.fault(tile, fault))
    };
    map.tiles().filter_map(fault).collect()
}

fn too_much(room: &Template, map: &Map, services: &[Service]) -> Option<RoomFault> {
    let is_own_draw = |&tile: &IVec2| matches!(map.cell(tile), Cell::OneOf { each: true, .. });
    let shared = map.palette().iter().filter(|it| matches!(it, Cell::OneOf { each: false, .. }));
    let draws = map.tiles().filter(is_own_draw).count() + shared.count();
    let most = MOST_DRAWING / map.size.element_product() as usize;
    let kinds = OrdSet::from_iter(map.palette().iter().filter_map(|it| match it {
        Cell::Terrain(terrain) => Some(terrain),
        _ => None,
    }));
    let limits = [
        ("draws of `one_of`", draws, most),
        ("kinds of door site", services.len(), Class::MAX.into()),
        ("kinds of terrain", kinds.len(), u64::BITS as usize - 1),
    ];
    let (what, count, most) = limits.into_iter().find(|&(_, count, most)| count > most)?;
    Some(RoomFault::of_room(&room.name, format!("it has {count} {what}, but may have {most}")))
}

/// The first of each row of door sites that no door can use.
fn idle_sites(text: &Text<'_>, map: &Map, shafts: &[Shaft], stencil: &Stencil) -> Vec<RoomFault> {
    let mouths = stencil.facings()[0].runs.iter().flat_map(|run| {
        run.sites()
            .flat_map(|site| run.opening(site, stencil.door_width()))
            .map(|it| [it.to_array(), run.out.to_array()])
    });
    let (mouths, mut used) = (OrdSet::from_iter(mouths), Mask::new(map.size));
    let shafts = shafts.iter().filter(|it| mouths.contains(&[it.mouth.into(), it.out.into()]));
    shafts.flat_map(Shaft::tiles).for_each(|tile| used.insert(tile));
    let is_idle = |tile: IVec2| matches!(map.cell(tile), Cell::Site { .. }) && !used.contains(tile);
    let firsts =
        map.tiles().filter(|&it| is_idle(it) && !is_idle(it - IVec2::X) && !is_idle(it - IVec2::Y));
    let fault = |tile: IVec2| {
        let row = match map.cell(tile) {
            Cell::Site { width: Some(width @ 2..), .. } => {
                format!("{width} of it in a row, each with ")
            }
            _ => String::new(),
        };
        text.fault(tile, format!("this door site leads nowhere; it needs {row}free floor behind it and the outside before it"))
    };
    firsts.map(fault).collect()
}

/// Those of the legend in reading order, and then the room's own, each on its nearest tile.
fn markers(text: &Text<'_>, map: &Map, room: &Template) -> Vec<(String, IVec2)> {
    let signs = map.tiles().filter_map(|tile| match map.cell(tile) {
        Cell::Marker { name, .. } => Some((name.clone(), tile)),
        _ => None,
    });
    let own = room.markers.iter().filter_map(|(name, tile)| {
        let tile =
            IVec2::from(*tile).saturating_add(text.corner()).clamp(IVec2::ZERO, map.size - 1);
        let drawn = map.tiles().filter(|&it| *map.cell(it) != Cell::Outside);
        let nearest = || drawn.min_by_key(|it| it.distance_squared(tile));
        Some((
            name.clone(),
            Some(tile).filter(|&it| *map.cell(it) != Cell::Outside).or_else(nearest)?,
        ))
    });
    signs.chain(own).collect()
}
