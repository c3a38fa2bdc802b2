//! Sets a diagram out on the tiles of the map, facing one way.

use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_arrange::index::{ByLink, ByPlace, ByStencil, PlaceIndex, StencilIndex};
use tapiti_arrange::{Arrangement, Cut, LinkBy, PlacedRoom, Plan};
use tapiti_core::{Seed, Sort, Stream};
use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::Pose;
use tapiti_rooms::stencil::Facing;

use super::parts::{Part, Sizing};
use super::spacing::Spacing;
use crate::look::brief::Brief;
use crate::look::shape::RoomShape;
use crate::look::sheet::{bounds_of, gathered, tiles_in};
use crate::look::site::{Site, Sites};

/// The steps on the map that a diagram's x and y become.
#[derive(Clone, Copy)]
pub(super) struct Bearing(pub(super) [IVec2; 2]);

impl Bearing {
    fn onto_map(self, step: IVec2) -> IVec2 {
        self.0[0] * step.x + self.0[1] * step.y
    }

    pub(super) fn off_map(self, step: IVec2) -> IVec2 {
        IVec2::new(step.dot(self.0[0]), step.dot(self.0[1]))
    }

    fn area(self, area: Bounds, offset: IVec2) -> Bounds {
        Bounds::new(self.onto_map(area.min()) + offset, self.onto_map(area.max()) + offset)
    }
}

#[derive(Clone, Copy)]
enum Choice<'a> {
    /// With its reach, as that of a [`Part`].
    HandMade(StencilIndex, &'a Facing, [IVec2; 2]),
    Generated(Part),
}

pub(super) struct SettingOut<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) sizing: Sizing<'a>,
    pub(super) bearing: Bearing,
    pub(super) seed: Seed,
}

impl<'a> SettingOut<'a> {
    /// `None` if a hand-made room lacks a door site, or a limit of the plan is passed.
    pub(super) fn finish<'b>(
        &self,
        briefs: &ByPlace<Option<Brief<'b>>>,
    ) -> Option<(Arrangement, Sites<'b>)> {
        let (plan, diagram) = (self.plan, self.sizing.diagram);
        let doors = ByPlace::from_iter(diagram.blocks.indices().map(|place| self.doors(place)));
        let choices = self.choose(&doors)?;
        let reaches = ByPlace::from_iter(choices.iter().map(|choice| match *choice {
            Choice::HandMade(.., reach) | Choice::Generated(Part { reach, .. }) => reach,
        }));
        let spacing = Spacing::new(plan, diagram, &reaches);
        let offset = self.offset(&spacing)?;
        let links = self.cuts(&spacing, offset).filter(|_| self.has_way_in(&spacing))?;
        let (mut rooms, mut sites) = (ByPlace::default(), Sites::default());
        for (place, &choice) in choices.indexed() {
            let (bounds, start) =
                (self.bearing.area(spacing.room(place), offset), plan.start_in(place));
            match choice {
                Choice::HandMade(stencil, facing, _) => {
                    let stream = &mut self.seed.key(place.0.into()).stream();
                    rooms.push(PlacedRoom::at(
                        plan,
                        place,
                        stencil,
                        facing,
                        bounds.min() - 1,
                        stream,
                    )?);
                    sites.push(None);
                }
                Choice::Generated(Part { shape, heading, .. }) => {
                    let heading = self.bearing.onto_map(heading);
                    let mut site =
                        Site { place, brief: briefs[place]?, shape, bounds, heading, start };
                    let cuts = self.sizing.program.doors[place].iter().zip(&doors[place]);
                    let mut inside = cuts.flat_map(|(&(link, _), &way)| {
                        let door = links[link].iter().flat_map(move |it| {
                            &it.doors[usize::from(plan.links[link].ends[1] == place)]
                        });
                        door.map(move |&tile| tile - self.bearing.onto_map(way))
                    });
                    if !site.shape.suits(site.size()) || !inside.all(|tile| site.has_floor(tile)) {
                        site.shape = RoomShape::Hall;
                    }
                    rooms.push(self.generated(&site)?);
                    sites.push(Some(site));
                }
            }
        }
        Some((
            Arrangement { size: plan.fit.unwrap_or_default(), rooms, links, is_fallback: false },
            sites,
        ))
    }

    /// The step out of a place along each of its links.
    fn doors(&self, place: PlaceIndex) -> Vec<IVec2> {
        let ways = self.sizing.program.doors[place].iter().filter_map(|&(link, _)| {
            let [from, to] = self.sizing.diagram.ways[link]?;
            Some((to - from).signum() * if self.plan.links[link].ends[0] == place { 1 } else { -1 })
        });
        ways.collect()
    }

    /// The places that must be hand-made choose first.
    fn choose(&self, doors: &ByPlace<Vec<IVec2>>) -> Option<ByPlace<Choice<'a>>> {
        let parts = self.sizing.parts(doors);
        let (mut choices, mut uses) = (parts.filled(None), self.plan.stencils.filled(0));
        let mut places = Vec::from_iter(parts.indices());
        places.order_by(|&place| parts[place].is_some());
        for place in places {
            let hand_made = self.hand_made(place, &doors[place], &mut uses);
            choices[place] = Some(hand_made.or(parts[place].map(Choice::Generated))?);
        }
        choices.into_iter().collect()
    }

    /// The first of a place's offers, in an order drawn by their odds, that has its doors in line;
    /// unless a generated room comes before it.
    fn hand_made(
        &self,
        place: PlaceIndex,
        doors: &[IVec2],
        uses: &mut ByStencil<u32>,
    ) -> Option<Choice<'a>> {
        let (plan, seed) = (self.plan, self.seed.key(place.0.into()));
        if self.sizing.diagram.blocks[place].size().max_element() > 0 {
            return None;
        }
        let mut offers = plan.offers[place].clone();
        offers.order_by(|it| Reverse(it.odds.drawn(seed.key(it.stencil.0.into()))));
        let stencils = offers.iter().map(|offer| offer.stencil);
        let stencils = stencils.take_while(|&it| !plan.stencils[it].is_generated);
        let mut left =
            stencils.filter(|&it| plan.stencils[it].most.is_none_or(|most| uses[it] < most));
        let (stencil, (facing, reach)) =
            left.find_map(|it| Some((it, self.facing(place, it, doors, &mut seed.stream())?)))?;
        uses[stencil] += 1;
        Some(Choice::HandMade(stencil, facing, reach))
    }

    /// The way for a room to face in which the lines through its doors are nearest to its middle.
    fn facing(
        &self,
        place: PlaceIndex,
        stencil: StencilIndex,
        doors: &[IVec2],
        stream: &mut Stream,
    ) -> Option<(&'a Facing, [IVec2; 2])> {
        let (plan, width) = (self.plan, self.plan.door_width);
        let links = self.sizing.program.doors[place].iter().zip(doors);
        let doors = links
            .map(|(door, &way)| (self.bearing.onto_map(way), plan.class(place, stencil, door.0)));
        let line = |facing: &Facing, axis: usize| {
            let has_site = |at: i32, (out, class): (IVec2, _)| {
                let mut door = (facing.size - 1) * out.max(IVec2::ZERO);
                door[axis] = at;
                let mut runs = facing.runs.iter();
                out[axis] != 0
                    || runs.any(|it| {
                        (it.out, it.site.class) == (out, class) && it.doors.contains(door)
                    })
            };
            let lines = (1..facing.size[axis] - width)
                .filter(|&at| doors.clone().all(|it| has_site(at, it)));
            lines.min_by_key(|at| (2 * at + width - facing.size[axis]).abs())
        };
        let mut facings = Vec::from_iter(plan.stencil(stencil).facings());
        stream.shuffle(&mut facings);
        let reaches = facings.into_iter().filter_map(|facing| {
            let middle = IVec2::new(line(facing, 0)?, line(facing, 1)?);
            let [a, b] =
                [1 - middle, facing.size - 1 - width - middle].map(|it| self.bearing.off_map(it));
            Some((facing, [-a.min(b), a.max(b)]))
        });
        reaches.min_by_key(|(_, [before, beyond])| (before.x - beyond.x).abs())
    }

    /// Whether nothing lies between the entrance, if there is one, and the edge of the map.
    fn has_way_in(&self, spacing: &Spacing<'_>) -> bool {
        let Some((start, out)) = self.plan.entrance else { return true };
        let (out, room) = (self.bearing.off_map(out), spacing.room(start));
        let middle = (room.min() + room.max()).div_euclid(IVec2::splat(2));
        let wall = (middle + out * Plan::MAX_SIDE as i32).clamp(room.min(), room.max()) + out;
        let lane = Bounds::new(wall + out * 2, wall + out * Plan::MAX_SIDE as i32).grown(2);
        let rooms = self.plan.offers.indices().filter(|&it| it != start).map(|it| spacing.room(it));
        let links = self.plan.links.indices().filter_map(|it| Some(spacing.way(it)?.0));
        !rooms.chain(links).any(|it| it.touches(lane))
    }

    /// What moves the temple onto the map, and its start room onto the start.
    fn offset(&self, spacing: &Spacing<'_>) -> Option<IVec2> {
        let (plan, room) = (self.plan, |it| self.bearing.area(spacing.room(it), IVec2::ZERO));
        // A corridor may be wider than a room.
        let margin =
            plan.links.iter().map(|it| (it.width - plan.door_width) / 2).max().unwrap_or(0).max(1);
        let extent = bounds_of(plan.offers.indices().map(room).flat_map(|it| [it.min(), it.max()]));
        let size = plan.fit.unwrap_or(IVec2::splat(Plan::MAX_SIDE as i32));
        let (mut least, mut most) = (margin - extent.min(), size - 1 - margin - extent.max());
        if let Some((place, tile)) = plan.start {
            (least, most) =
                (least.max(tile - room(place).max()), most.min(tile - room(place).min()));
        }
        let is_free = plan.fit.is_none() && plan.start.is_none();
        least.cmple(most).all().then(|| if is_free { least } else { (least + most) / 2 })
    }

    fn cuts(&self, spacing: &Spacing<'_>, offset: IVec2) -> Option<ByLink<Option<Cut>>> {
        let plan = self.plan;
        let cuts = plan.links.indexed().map(|(index, link)| {
            let Some((tiles, along)) = spacing.way(index) else { return Some(None) };
            let (tiles, along) = (self.bearing.area(tiles, offset), self.bearing.onto_map(along));
            let (step, length) = (along.abs(), tiles.size().as_ivec2().dot(along.abs()));
            let mut doors = [
                Bounds::new(tiles.min(), tiles.max() - step * length),
                Bounds::new(tiles.min() + step * length, tiles.max()),
            ];
            if along != step {
                doors.reverse();
            }
            let (across, extra) = (IVec2::ONE - step, link.width - plan.door_width);
            let corridor = Bounds::new(
                tiles.min() + step - across * (extra / 2),
                tiles.max() - step + across * ((extra + 1) / 2),
            );
            let corridor = if length > 0 { gathered(tiles_in(corridor)) } else { Vec::new() };
            let is_allowed = length == 0
                || link.kind != LinkBy::Door
                    && plan.longest_corridor.is_none_or(|it| length - 1 <= it);
            is_allowed
                .then(|| Some(Cut { doors: doors.map(|it| gathered(tiles_in(it))), corridor }))
        });
        cuts.collect()
    }

    fn generated(&self, site: &Site<'_>) -> Option<PlacedRoom> {
        let mut offers = self.plan.offers[site.place].iter();
        Some(PlacedRoom {
            stencil: offers.find(|it| self.plan.stencils[it.stencil].is_generated)?.stencil,
            pose: Pose { origin: site.bounds.min() - 1, ..Pose::default() },
            floor: gathered(
                tiles_in(site.bounds)
                    .filter(|&it| site.shape == RoomShape::Hall || site.has_floor(it)),
            ),
            obstacles: Vec::new(),
            center: site.bounds.center(),
            cells: Vec::new(),
        })
    }
}
