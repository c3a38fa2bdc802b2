//! Draws one floor, in the floor's own pixels.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_core::{Role, Sort};
use tapiti_floor::{CorridorId, Entrance, Floor, Room, RoomId};
use tapiti_geom::{Bounds, IVec2, Polygon, UVec2};

use super::gates::Gates;
use super::intent;
use super::symbols::{CORRIDOR, RUBBLE, Symbol, WALL, WOOD, floor_color, terrain_color, trail};
use crate::page::{Mark, Page};
use crate::text::Escaped;

#[derive(Clone, Debug)]
pub(crate) struct Diagram<'a> {
    pub(super) floor: &'a Floor,
    heading: Option<String>,
    gates: Gates,
    /// What stands in each room that has anything, in the order of the rooms.
    signs: Vec<(RoomId, Symbol)>,
    /// What has a position of its own.
    placed: Vec<(IVec2, Symbol)>,
    trails: Vec<(Symbol, Vec<CorridorId>)>,
    frame: Bounds,
}

impl<'a> Diagram<'a> {
    pub(super) fn new(Page { floor, heading, marks, .. }: Page<'a>) -> Self {
        let symbol = |(room, mark, _)| match mark {
            Mark::Key(number) => Some((room, Symbol::CampaignKey(number))),
            Mark::Lift { number, is_exit, .. } => Some((room, Symbol::Lift { number, is_exit })),
            Mark::Remark => None,
        };
        let mut signs = Vec::from_iter(marks.into_iter().filter_map(symbol));
        let roles = floor.numbered_rooms().filter(|(_, room)| room.role() != Role::Empty);
        signs.extend(roles.map(|(id, room)| (id, Symbol::Role(room.role()))));
        let mut placed = Vec::new();
        let mut show = |room, position: Option<IVec2>, symbol| match position {
            Some(position) => placed.push((position, symbol)),
            None => signs.push((room, symbol)),
        };
        for (id, room) in floor.numbered_rooms() {
            room.markers().iter().for_each(|it| show(id, Some(it.position()), Symbol::Marker));
            for pickup in room.pickups() {
                show(
                    id,
                    pickup.position(),
                    Symbol::Item(pickup.item(), floor.item_kind(pickup.item())),
                );
            }
        }
        for (id, portal) in floor.numbered_portals() {
            for (end, room) in portal.rooms().into_iter().enumerate() {
                show(room, portal.positions().map(|it| it[end]), Symbol::Portal(id.0));
            }
        }
        signs.extend(intent::landmarks(floor));
        signs.sort_unstable();
        let mut frame = floor.bounds().grown(floor.gauge().width() / 2);
        if heading.is_some() {
            frame = Bounds::new(frame.min() - IVec2::Y * (frame.size().x / 16) as i32, frame.max());
        }
        Self {
            floor,
            heading,
            gates: Gates::new(floor),
            signs,
            placed,
            trails: intent::trails(floor),
            frame,
        }
    }

    pub(super) fn size(&self) -> UVec2 {
        self.frame.size()
    }

    /// Every symbol that it shows, with repeats.
    pub(super) fn symbols(&self, main_path: bool) -> impl Iterator<Item = Symbol> {
        let furniture = self.floor.rooms().iter().flat_map(|room| room.furniture());
        let trails = self.trails.iter().filter(move |_| main_path).map(|&(symbol, _)| symbol);
        let signs = self.signs.iter().map(|&(_, symbol)| symbol);
        signs
            .chain(furniture.map(|piece| Symbol::Furniture(piece.kind())))
            .chain(self.placed.iter().map(|&(_, symbol)| symbol))
            .chain(self.gates.symbols())
            .chain(trails)
            .chain([Symbol::Door])
    }

    fn width(&self) -> f64 {
        self.floor.gauge().width().into()
    }

    pub(super) fn draw(&self, out: &mut impl Write, main_path: bool) -> fmt::Result {
        let origin = -self.frame.min();
        if let Some(heading) = &self.heading {
            let size = self.size().x / 28;
            writeln!(
                out,
                r#"<text x="{size}" y="{}" font-size="{size}">{}</text>"#,
                7 * size / 4,
                Escaped(heading)
            )?;
        }
        writeln!(out, r#"<g transform="translate({} {})">"#, origin.x, origin.y)?;
        self.draw_ground(out)?;
        self.draw_way_in(out)?;
        let crossings = self.floor.ways().iter().filter_map(|way| way.crossing());
        for patch in self.floor.rooms().iter().flat_map(Room::patches).chain(crossings) {
            let (area, color) = (path(patch.polygons().iter()), terrain_color(patch.terrain()));
            writeln!(out, r#"<path d="{area}" fill="{color}"/>"#)?;
        }
        for (symbol, corridors) in self.trails.iter().filter(|_| main_path) {
            self.draw_trail(out, *symbol, corridors)?;
        }
        for piece in self.floor.rooms().iter().flat_map(|room| room.furniture()) {
            Symbol::Furniture(piece.kind()).draw(
                out,
                piece.center().as_dvec2().into(),
                piece.radius().into(),
            )?;
        }
        self.draw_doors(out)?;
        self.draw_signs(out)?;
        for &(position, symbol) in &self.placed {
            symbol.draw(out, position.as_dvec2().into(), 0.55 * self.width())?;
        }
        self.gates.draw(out, self.width())?;
        writeln!(out, "</g>")
    }

    /// Every outline is stroked before any is filled, which leaves one wall around them all.
    fn draw_ground(&self, out: &mut impl Write) -> fmt::Result {
        let (floor, width) = (self.floor, self.width());
        let rooms = floor.rooms().iter().map(|room| room.outline());
        let all = path(rooms.chain(floor.corridors().iter().map(|corridor| corridor.outline())));
        let wall = f64::from(floor.gauge().width().min(2 * floor.gauge().clearance())) * 0.45;
        writeln!(
            out,
            r#"<path d="{all}" fill="none" stroke="{RUBBLE}" stroke-width="{:.1}" stroke-linejoin="round"/>"#,
            1.4 * width
        )?;
        writeln!(
            out,
            r#"<path d="{all}" fill="none" stroke="{WALL}" stroke-width="{wall:.1}" stroke-miterlimit="2"/>"#
        )?;
        writeln!(out, r#"<path d="{all}" fill="{CORRIDOR}"/>"#)?;
        let mut roles: Vec<_> = floor.rooms().iter().map(|room| room.role()).collect();
        roles.order_by(|&role| role);
        roles.dedup();
        for role in roles {
            let rooms = path(
                floor.rooms().iter().filter(|room| room.role() == role).map(|room| room.outline()),
            );
            writeln!(out, r#"<path d="{rooms}" fill="{}"/>"#, floor_color(role))?;
        }
        // Named by its size, so that pictures in one page share it only where it is the same.
        writeln!(
            out,
            r##"<pattern id="paving{width}" width="{width}" height="{width}" patternUnits="userSpaceOnUse"><path d="M0 0H{width}V{width}H0z" fill="none" stroke="#5a4a2a" stroke-opacity=".16" stroke-width="{:.1}"/></pattern>"##,
            width / 14.0
        )?;
        writeln!(
            out,
            r#"<path d="{}" fill="url(#paving{width})"/>"#,
            path(floor.rooms().iter().map(|room| room.outline()))
        )
    }

    /// A passage from the entrance to the edge of the picture, with an arrow that points inwards.
    fn draw_way_in(&self, out: &mut impl Write) -> fmt::Result {
        let Some(Entrance { tile, facing }) = self.floor.entrance() else { return Ok(()) };
        let (side, step) = (self.floor.gauge().width() as i32, facing.step());
        let (IVec2 { x, y }, size) =
            (tile * side + side / 2, self.floor.bounds().size().as_ivec2());
        let beyond = size / side * step.max(IVec2::ZERO) + step.min(IVec2::ZERO);
        let tiles = (beyond - tile).dot(step);
        let (cos, sin) = (step * side).into();
        writeln!(
            out,
            r#"<g transform="matrix({cos} {sin} {} {cos} {x} {y})"><path d="M-.5 0H{tiles}" stroke="{WALL}" stroke-width="1.45"/><path d="M-.6 0H{tiles}" stroke="{CORRIDOR}" stroke-width="1"/><path d="M-.4 0 .5-.4V.4z" fill="{WOOD}"/></g>"#,
            -sin
        )
    }

    /// Along each corridor, and on to the middle of the rooms at its ends.
    fn draw_trail(
        &self,
        out: &mut impl Write,
        symbol: Symbol,
        corridors: &[CorridorId],
    ) -> fmt::Result {
        write!(out, r#"<path d=""#)?;
        for corridor in corridors.iter().map(|id| &self.floor.corridors()[id.index()]) {
            let [before, after] = corridor
                .ends()
                .map(|end| end.room().map(|room| self.floor.rooms()[room.index()].center()));
            polyline(out, before.into_iter().chain(corridor.path().iter().copied()).chain(after))?;
        }
        writeln!(out, r#"" {}/>"#, trail(symbol, self.width()))
    }

    fn draw_doors(&self, out: &mut impl Write) -> fmt::Result {
        let (doorways, width) = (self.floor.doorways(), self.width());
        write!(out, r#"<path d=""#)?;
        doorways.iter().try_for_each(|doorway| polyline(out, doorway.segment()))?;
        writeln!(out, r#"" stroke="{WOOD}" stroke-width="{:.1}"/>"#, width / 4.0)
    }

    fn draw_signs(&self, out: &mut impl Write) -> fmt::Result {
        for signs in self.signs.chunk_by(|a, b| a.0 == b.0) {
            let room = &self.floor.rooms()[signs[0].0.index()];
            let mut sizes =
                (4..=10).rev().map(|quarters| quarters * self.floor.gauge().width() / 4);
            let fits = |&size: &u32| {
                room.outline()
                    .contains_disc(room.center(), size * signs.len() as u32 / 2 + size / 8)
            };
            let size = sizes.find(fits).map_or(self.width(), f64::from);
            for (i, &(_, symbol)) in signs.iter().enumerate() {
                let center = room.center().as_dvec2();
                let at = [center.x + size * (i as f64 - (signs.len() - 1) as f64 / 2.0), center.y];
                // Hides the trail behind the sign.
                writeln!(
                    out,
                    r#"<circle cx="{:.1}" cy="{}" r="{:.1}" fill="{}"/>"#,
                    at[0],
                    at[1],
                    0.55 * size,
                    floor_color(room.role())
                )?;
                symbol.draw(out, at, 0.46 * size)?;
            }
        }
        Ok(())
    }
}

fn polyline(out: &mut impl Write, points: impl IntoIterator<Item = IVec2>) -> fmt::Result {
    let commands = core::iter::once('M').chain(core::iter::repeat('L'));
    points
        .into_iter()
        .zip(commands)
        .try_for_each(|(at, command)| write!(out, "{command}{} {}", at.x, at.y))
}

fn path<'a>(outlines: impl Iterator<Item = &'a Polygon>) -> String {
    outlines.fold(String::new(), |mut path, outline| {
        // Writing to a string cannot fail.
        let _ = polyline(&mut path, outline.corners().iter().copied());
        path + "Z"
    })
}
