//! A door, a corridor or a portal in the making.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::iter;

use tapiti_core::Terrain;
use tapiti_geom::{Direction, Door, IVec2, Polygon, Route};
use tapiti_progression::named::Gate;

use super::area::{Area, MAX_TILES, pixel, position, rings_of};
use super::centre_line::centre_line;
use crate::floor::Floor;
use crate::model::{Corridor, CorridorId, LinkId, Patch, PlaceId, Portal, PortalId, RoomId, Way};
use crate::passage::Passage;
use crate::rules::Spacing;

/// A link between two places, to give to [`FloorBuilder::link`](super::FloorBuilder::link).
///
/// ```
/// use tapiti_gen::RoomId;
/// use tapiti_gen::build::{Gate, LinkDraft};
///
/// # let (hall, crypt) = (RoomId(0), RoomId(1));
/// let cracked_wall = LinkDraft::door(hall, crypt, [6, 2]).gate(Gate::OPEN.requires("bombs").secret());
/// let chute = LinkDraft::portal(crypt, hall).gate(Gate::OPEN.one_way());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct LinkDraft {
    pub(super) ends: [PlaceId; 2],
    course: Course,
    /// Boxed, so that the many links without any stay small.
    terms: Option<Box<Terms>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Terms {
    gate: Gate,
    tags: Vec<String>,
    pattern: Option<String>,
    crossing: Option<(Terrain, Area)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Course {
    Door(IVec2),
    Path(Vec<IVec2>),
    Area(Area),
    Portal(Option<[IVec2; 2]>),
    /// Through this link, or else the last one between its ends.
    Further(Option<LinkId>),
    Ready(Corridor),
}

impl LinkDraft {
    fn new(from: impl Into<PlaceId>, to: impl Into<PlaceId>, course: Course) -> Self {
        Self { ends: [from.into(), to.into()], course, terms: None }
    }

    /// The drafts that give a floor's links again, in the order of its ways.
    pub(super) fn all_of(floor: &Floor) -> impl Iterator<Item = Self> {
        let corridors = floor.corridors.iter().cloned().map(Course::Ready);
        let portals = floor.portals().iter().map(|portal| {
            Course::Portal(portal.positions.map(|ends| ends.map(|it| position(it, &floor.rules))))
        });
        let mut courses = corridors.chain(portals);
        floor.ways().iter().cloned().map(
            move |Way { link, ends, gate, tags, pattern, crossing }| {
                let course = courses.next().unwrap_or(Course::Further(Some(link)));
                let crossing = crossing.map(|it| (it.terrain, Area::finished(&it.polygons)));
                Self { ends, course, terms: Some(Terms { gate, tags, pattern, crossing }.into()) }
            },
        )
    }

    /// Whether it adds a link of the same kind as this one: a corridor, or a portal.
    pub(super) const fn adds_one_like(&self, link: LinkId) -> bool {
        match self.course {
            Course::Further(_) => false,
            Course::Portal(_) => matches!(link, LinkId::Portal(_)),
            _ => matches!(link, LinkId::Corridor(_)),
        }
    }

    /// A door at a position in the wall that two rooms share. On a floor of tiles it is that one
    /// tile; otherwise it is as wide as a corridor.
    pub fn door(from: RoomId, to: RoomId, position: impl Into<IVec2>) -> Self {
        Self::new(from, to, Course::Door(position.into()))
    }

    /// A corridor through these points: its ends, and its bends between them.
    ///
    /// On a floor of tiles it is one tile wide, runs along rows and columns, and ends on its door
    /// tiles. Otherwise the points make a [`Route`] that ends on the rooms' outlines or at
    /// [junctions](super::FloorBuilder::junction).
    pub fn corridor(
        from: impl Into<PlaceId>,
        to: impl Into<PlaceId>,
        path: impl IntoIterator<Item: Into<IVec2>>,
    ) -> Self {
        Self::new(
            from,
            to,
            Course::Path(path.into_iter().take(MAX_TILES + 1).map(Into::into).collect()),
        )
    }

    /// A door or a corridor of any shape, on a floor of tiles. Those that touch a room are its door
    /// tiles. They must enclose no others.
    pub fn tiles(from: RoomId, to: RoomId, tiles: impl IntoIterator<Item: Into<IVec2>>) -> Self {
        Self::new(from, to, Course::Area(Area::tiles(tiles)))
    }

    /// A portal, whose ends are near the centres of the rooms.
    pub fn portal(from: RoomId, to: RoomId) -> Self {
        Self::new(from, to, Course::Portal(None))
    }

    /// A portal between a position in each room.
    pub fn portal_at(from: RoomId, to: RoomId, positions: [impl Into<IVec2>; 2]) -> Self {
        Self::new(from, to, Course::Portal(Some(positions.map(Into::into))))
    }

    /// A further [way](Way) through the link that was last added between these places, in either
    /// direction. Whoever either gate admits may pass.
    pub fn further(from: impl Into<PlaceId>, to: impl Into<PlaceId>) -> Self {
        Self::new(from, to, Course::Further(None))
    }

    /// Sets its rule. The default is [`Gate::OPEN`].
    pub fn gate(mut self, gate: Gate) -> Self {
        self.terms.get_or_insert_default().gate = gate;
        self
    }

    /// Makes it a crossing, on a floor of tiles: terrain that an item crosses lies on some of its
    /// tiles, from wall to wall, and the gate requires that item. Its rooms may have more of it.
    ///
    /// ```
    /// use tapiti_gen::build::{Area, LinkDraft, RoomDraft, Rules};
    /// use tapiti_gen::room::Terrain;
    /// use tapiti_gen::{Floor, Role};
    ///
    /// let mut floor = Floor::builder(Rules::tiles(13, 5));
    /// let hall = RoomDraft::new(Area::rect([1, 1], [3, 3])).role(Role::Start).item("hookshot");
    /// let hall = floor.room(hall);
    /// let exit = floor.room(RoomDraft::new(Area::rect([9, 1], [3, 3])).role(Role::Stairs));
    /// let (chasm, gap) = (Terrain::CHASM.crossed_by("hookshot"), Area::rect([5, 2], [3, 1]));
    /// floor.link(LinkDraft::corridor(hall, exit, [[4, 2], [8, 2]]).crossing(chasm, gap));
    /// assert_eq!(floor.build()?.scene()?.tiles[2], "#...+ooo+...#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn crossing(mut self, terrain: Terrain, area: impl Into<Area>) -> Self {
        let gate = terrain.crossed_with().map_or(Gate::OPEN, |item| Gate::OPEN.requires(item));
        self.terms.get_or_insert_default().crossing = Some((terrain, area.into()));
        self.gate(gate)
    }

    /// Adds words of the game's own.
    pub fn tags(mut self, tags: impl IntoIterator<Item: Into<String>>) -> Self {
        self.terms.get_or_insert_default().tags.extend(tags.into_iter().map(Into::into));
        self
    }

    /// Says which pattern of a mission it belongs to.
    pub fn pattern(mut self, pattern: impl Into<String>) -> Self {
        self.terms.get_or_insert_default().pattern = Some(pattern.into());
        self
    }

    /// Adds it to a floor that has its ends, in pixels. A further way goes to the list of those.
    #[inline]
    pub(super) fn add_to(self, floor: &mut Floor, further: &mut Vec<Way>) -> Result<(), String> {
        let Self { ends, course, terms } = self;
        let Terms { gate, tags, pattern, crossing } = terms.map(|it| *it).unwrap_or_default();
        let crossing = match crossing {
            Some((terrain, area)) => {
                Some(Patch { terrain, polygons: area.cover(&floor.rules)? }.into())
            }
            None => None,
        };
        let is_further = matches!(course, Course::Further(_));
        let link = course.add_to(floor, ends)?;
        let ways = if is_further { further } else { &mut floor.play.ways };
        ways.push(Way { link, ends, gate, tags, pattern, crossing });
        Ok(())
    }
}

impl Course {
    /// Gives the link that it adds, or that it leads through.
    #[inline]
    fn add_to(self, floor: &mut Floor, ends: [PlaceId; 2]) -> Result<LinkId, String> {
        let rooms = ends[0]
            .room()
            .zip(ends[1].room())
            .map(<[RoomId; 2]>::from)
            .ok_or("it must join two rooms");
        let corridor = match (self, floor.rules.spacing) {
            (Self::Further(Some(link)), _) => return Ok(link),
            (Self::Further(None), _) => {
                let joins = |way: &&Way| way.ends == ends || way.ends == [ends[1], ends[0]];
                return Ok(floor.ways().iter().rfind(joins).ok_or("no link joins them yet")?.link);
            }
            (Self::Portal(positions), _) => {
                let positions = positions.map(|ends| ends.map(|it| pixel(it, &floor.rules)));
                floor.play.portals.push(Portal { rooms: rooms?, positions });
                return Ok(PortalId(floor.play.portals.len() as u32 - 1).into());
            }
            (Self::Door(tile), Spacing::Tiles(_)) => of_tiles(floor, rooms?, Area::tiles([tile]))?,
            (Self::Path(path), Spacing::Tiles(_)) => of_tiles(floor, rooms?, tiles_along(&path)?)?,
            (Self::Area(area), Spacing::Tiles(_)) => of_tiles(floor, rooms?, area)?,
            (Self::Door(point), Spacing::Routes(_)) => {
                of_route(floor, ends, &through_wall(floor, rooms?, point)?)?
            }
            (Self::Path(path), Spacing::Routes(_)) => of_route(floor, ends, &path)?,
            (Self::Ready(corridor), _) => corridor,
            (Self::Area(_), Spacing::Routes(_)) => {
                return Err("it is given as tiles, but the rules are in pixels".into());
            }
        };
        floor.corridors.push(corridor);
        Ok(CorridorId(floor.corridors.len() as u32 - 1).into())
    }
}

/// A corridor that is finished already, in pixels: one of another floor, or of a [`Passage`].
impl From<Corridor> for LinkDraft {
    #[inline]
    fn from(corridor: Corridor) -> Self {
        Self::new(corridor.from, corridor.to, Course::Ready(corridor))
    }
}

fn of_route(floor: &Floor, ends: [PlaceId; 2], path: &[IVec2]) -> Result<Corridor, String> {
    let route = Route::new(path).map_err(|error| error.to_string())?;
    Ok(Passage::new(ends, route, &floor.gauge).into())
}

/// The points of two rooms' walls that face each other across `point`.
fn through_wall(floor: &Floor, rooms: [RoomId; 2], point: IVec2) -> Result<[IVec2; 2], String> {
    let thickest = floor.gauge.min_segment() as i32;
    let wall_behind = |outline: &Polygon, outward: Direction| {
        let mut points = (0..thickest).map(|steps| point.saturating_sub(outward.step() * steps));
        points.find(|&at| Door::new(at, outward).is_ok_and(|door| door.wall(outline, 0).is_some()))
    };
    let [from, to] = rooms.map(|room| &floor.rooms[room.index()].outline);
    let across = |outward: Direction| {
        Some([wall_behind(from, outward)?, wall_behind(to, outward.opposite())?])
    };
    Direction::ALL
        .into_iter()
        .find_map(across)
        .ok_or_else(|| format!("{point} is not in a wall that they share"))
}

fn tiles_along(path: &[IVec2]) -> Result<Area, String> {
    if let Some(pair) = path.windows(2).find(|it| it[0].x != it[1].x && it[0].y != it[1].y) {
        return Err(format!("{} and {} are in neither one row nor one column", pair[0], pair[1]));
    }
    let onward = path.windows(2).flat_map(|pair| {
        let step = pair[1].saturating_sub(pair[0]).signum();
        iter::successors(Some(pair[0]), move |&tile| (tile != pair[1]).then(|| tile + step))
    });
    Ok(Area::tiles(path.iter().copied().take(1).chain(onward)))
}

fn of_tiles(floor: &Floor, rooms: [RoomId; 2], area: Area) -> Result<Corridor, String> {
    let (size, tiles) = (floor.rules.unit(), area.into_tiles(&floor.rules)?);
    let (outline, holes) = rings_of(&tiles, size)?;
    if let Some(hole) = holes.first() {
        return Err(format!("its tiles enclose the tile {}", hole.bounds().min() / size as i32));
    }
    let opening = |room: RoomId| {
        let shared = floor.rooms[room.index()].outline.shared_edge(&outline);
        shared.ok_or_else(|| format!("none of its tiles lies beside {:?}", floor.place_name(room)))
    };
    let openings = [opening(rooms[0])?, opening(rooms[1])?];
    let path = centre_line(&tiles, openings, size as i32).ok_or("no way leads through it")?;
    let [from, to] = rooms.map(PlaceId::from);
    Ok(Corridor { from, to, path, outline })
}
