//! Draws any planar graph, with no thought for size.
//!
//! A spanning tree hangs downwards, each branch in columns of its own.
//! Every other link runs from both its ends to the bottom. Since branches follow the embedding,
//! those ends pair up there like brackets, and nested arcs join them.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_core::{Seed, Sort};
use tapiti_geom::{Bounds, IVec2};

use super::drawing::Drawing;
use crate::board::{Board, Change};
use crate::draft::{Doorway, Draft, Spot, Wire};
use crate::index::{ByPlace, LinkIndex, PlaceIndex, Position};
use crate::plan::Plan;
use crate::rect::Rect;
use crate::sites::{all_doors, is_of_class};
use crate::supply::Supply;
use crate::task::Task;

/// A room with its top left at the origin, and a door for each link, anticlockwise from that corner.
struct Cell<'a> {
    spot: Spot<'a>,
    doors: Vec<Doorway>,
}

/// A corridor from a door as far as it is drawn, which is heading down.
struct Lead {
    link: LinkIndex,
    place: PlaceIndex,
    door: Doorway,
    points: Vec<IVec2>,
    /// The rows under its room in which it may run left, and right, without crossing its neighbours.
    rows: [i32; 2],
}

impl Lead {
    /// Leads a room's `nth` door around it into a lane of its own. Lanes lie from left to right in
    /// the order of the doors.
    fn down(
        plan: &Plan<'_>,
        (link, place): (LinkIndex, PlaceIndex),
        spot: Spot<'_>,
        doors: &[Doorway],
        nth: usize,
        pitch: i32,
    ) -> Self {
        let door = Doorway { tile: doors[nth].tile + spot.origin, ..doors[nth] };
        let width = plan.links[link].width;
        let start = door.porch(plan.door_width, width, width).min();
        let (min, max) = (spot.bounds().min(), spot.bounds().max());
        let [rising, falling] = [nth + 2, doors.len() - nth + 1].map(|rank| pitch * rank as i32);
        let mut points = vec![start];
        match door.out {
            IVec2::NEG_X => points.push(start.with_x(min.x - falling)),
            IVec2::X => points.push(start.with_x(max.x + rising)),
            IVec2::NEG_Y => {
                points.extend([start.x, max.x + rising].map(|x| IVec2::new(x, min.y - rising)));
            }
            _ => {}
        }
        Self { link, place, door, points, rows: [max.y + rising, max.y + falling] }
    }

    fn column(&self) -> i32 {
        self.points[self.points.len() - 1].x
    }

    fn across_to(mut self, column: i32) -> Self {
        let row = self.rows[usize::from(column > self.column())];
        self.points.extend([self.column(), column].map(|x| IVec2::new(x, row)));
        self
    }

    /// Joins it to the lead from its link's other end: in their column, or by an arc under `bottom`.
    fn joined(&self, plan: &Plan<'_>, other: &Self, bottom: i32) -> Wire {
        let mut points = self.points.clone();
        let columns = [self.column(), other.column()];
        if columns[0] != columns[1] {
            // The wider an arc, the deeper, so that it clears those within it.
            points.extend(columns.map(|x| IVec2::new(x, bottom + (columns[0] - columns[1]).abs())));
        }
        points.extend(other.points.iter().rev());
        Wire { doors: [self.door, other.door], points, width: plan.links[self.link].width }
    }
}

/// What is still to be drawn, in the next free columns.
enum Job {
    /// A room, and what comes down to it from its parent.
    Room(PlaceIndex, Option<Lead>),
    /// One end of an arc.
    Arc(Lead),
    /// Nothing, up to this column, where a room ends.
    Skip(i32),
}

pub(super) fn draw<'a>(task: &'a Task<'a>, seed: Seed) -> Option<Drawing<'a>> {
    let plan = task.plan;
    let widest = plan.links.iter().map(|link| link.width).max().unwrap_or(1);
    // From one corridor to the next beside it.
    let pitch = widest + 1;
    let forest = Forest::new(task)?;
    let cells = choose_cells(task, &forest.rings, widest, seed)?;
    let margin = |cell: &Cell<'_>| pitch * (cell.doors.len() as i32 + 3);
    let storey = cells.iter().map(|cell| cell.spot.facing.size.y + 2 * margin(cell)).max()?;

    let mut spots = ByPlace::from_iter(cells.iter().map(|cell| cell.spot));
    let (mut leads, mut column) = (Vec::new(), 0);
    let mut jobs = Vec::from_iter(forest.roots.iter().map(|&root| Job::Room(root, None)));
    while let Some(job) = jobs.pop() {
        match job {
            Job::Skip(end) => column = column.max(end),
            Job::Arc(lead) => {
                leads.push(lead.across_to(column));
                column += pitch;
            }
            Job::Room(place, from_parent) => {
                leads.extend(from_parent.map(|lead| lead.across_to(column)));
                let cell = &cells[place];
                spots[place].origin =
                    IVec2::new(column, storey * forest.depths[place]) + margin(cell);
                jobs.push(Job::Skip(spots[place].bounds().max().x + margin(cell)));
                for (nth, &link) in forest.rings[place].iter().enumerate().rev() {
                    let lead =
                        Lead::down(plan, (link, place), spots[place], &cell.doors, nth, pitch);
                    let other = plan.links[link].other_end(place);
                    if forest.parents[place] == Some(link) {
                        leads.push(lead.across_to(column));
                    } else if forest.parents[other] == Some(link) {
                        jobs.push(Job::Room(other, Some(lead)));
                    } else {
                        jobs.push(Job::Arc(lead));
                    }
                }
            }
        }
    }
    let bottom = storey * (forest.depths.iter().max()? + 1);
    leads.order_by(|lead| (lead.link, plan.links[lead.link].ends[1] == lead.place));
    let wires: Vec<_> = leads
        .chunks(2)
        .map(|pair| (pair[0].link, pair[0].joined(plan, &pair[1], bottom)))
        .collect();
    let ends = wires.iter().map(|(link, _)| plan.links[*link].ends).collect();
    Some(Drawing { spots, wires, ends })
}

fn choose_cells<'a>(
    task: &'a Task<'a>,
    rings: &ByPlace<Vec<LinkIndex>>,
    widest: i32,
    seed: Seed,
) -> Option<ByPlace<Cell<'a>>> {
    let (plan, mut stream) = (task.plan, seed.key(0).stream());
    let supply = Supply::new(task, 0, seed.key(1)).ok()?;
    // Rooms are put on it only to be counted.
    let mut chosen = Draft::new(plan, &task.links_at);
    let mut board = Board::default();
    let mut cells = ByPlace::default();
    for (place, ring) in rings.indexed() {
        let cell = supply.stencils(&chosen, place, 0).into_iter().rev().find_map(|stencil| {
            let (facings, has_classes) =
                (plan.stencil(stencil).facings(), plan.stencil(stencil).has_classes());
            // Sites of several classes lie in the order of the links only in some facings.
            let others = if has_classes { facings } else { &[] };
            stream.pick(facings).into_iter().chain(others).find_map(|facing| {
                let spot = Spot { stencil, facing, origin: IVec2::ZERO };
                let count = if has_classes { usize::MAX } else { ring.len() };
                board.change_room(Change::Add, spot.facing, spot.origin);
                let mut clear =
                    clear_doors(&board, spot, count, plan.door_width, widest).into_iter();
                board.change_room(Change::Remove, spot.facing, spot.origin);
                let door = |&link: &LinkIndex| {
                    clear.find(|&door| is_of_class(spot, door, plan.class(place, stencil, link)))
                };
                Some(Cell { spot, doors: ring.iter().map(door).collect::<Option<_>>()? })
            })
        })?;
        chosen.put(place, cell.spot);
        cells.push(cell);
    }
    Some(cells)
}

/// Up to so many doors whose corridors can all run straight out of the room's box.
fn clear_doors(
    board: &Board,
    spot: Spot<'_>,
    count: usize,
    door_width: i32,
    width: i32,
) -> Vec<Doorway> {
    let ray = |door: Doorway| {
        let rim = spot.bounds().nearest(door.tile + door.out * spot.facing.size);
        door.porch(door_width, width, (rim - door.tile).dot(door.out) + width)
    };
    let mut rays = Vec::from_iter(all_doors(spot).map(|door| (ray(door), door)));
    rays.order_by(|(ray, _)| ray.span().element_sum());
    let mut kept: Vec<(Bounds, Doorway)> = Vec::new();
    for (ray, door) in rays {
        if kept.len() < count
            && board.is_free(ray)
            && !kept.iter().any(|other| other.0.grown(1).touches(ray))
        {
            kept.push((ray, door));
        }
    }
    let sides = [IVec2::NEG_X, IVec2::Y, IVec2::X, IVec2::NEG_Y];
    kept.order_by(|(_, door)| {
        (sides.iter().position(|&side| side == door.out), -door.tile.dot(door.out.perp()))
    });
    kept.into_iter().map(|(_, door)| door).collect()
}

/// A breadth-first tree of each component, rooted on its longest face.
struct Forest {
    roots: Vec<PlaceIndex>,
    /// The link up from each place.
    parents: ByPlace<Option<LinkIndex>>,
    depths: ByPlace<i32>,
    /// The links at each place in the embedding's order, the one up first.
    rings: ByPlace<Vec<LinkIndex>>,
}

impl Forest {
    fn new(task: &Task<'_>) -> Option<Self> {
        let (plan, places) = (task.plan, task.links_at.indices());
        let links = Vec::from_iter(plan.solid_links());
        let embedding = plan.graph(&links).embedding()?;
        let ring = |place: PlaceIndex| {
            embedding.around(u32::from(place.0)).iter().map(|edge| links[edge.index()]).collect()
        };
        let mut forest = Self {
            roots: Vec::new(),
            parents: task.links_at.filled(None),
            depths: task.links_at.filled(-1),
            rings: places.clone().map(ring).collect(),
        };
        let mut faces = Vec::from_iter(embedding.faces());
        faces.order_by(|face| Reverse(face.edges().len()));
        let corners = faces.iter().map(|face| {
            (PlaceIndex::new(face.vertices()[0].index()), Some(links[face.edges()[0].index()]))
        });
        for (root, first) in corners.chain(places.map(|place| (place, None))) {
            if forest.depths[root] < 0 {
                forest.grow(task, root, first);
            }
        }
        Some(forest)
    }

    fn grow(&mut self, task: &Task<'_>, root: PlaceIndex, first: Option<LinkIndex>) {
        self.roots.push(root);
        self.depths[root] = 0;
        let mut queue = alloc::collections::VecDeque::from([(root, first)]);
        while let Some((place, first)) = queue.pop_front() {
            let ring = &mut self.rings[place];
            let at = ring.iter().position(|&link| Some(link) == first);
            ring.rotate_left(at.unwrap_or(0));
            for &link in &*ring {
                let other = task.plan.links[link].other_end(place);
                if self.depths[other] < 0 {
                    (self.parents[other], self.depths[other]) =
                        (Some(link), self.depths[place] + 1);
                    queue.push_back((other, Some(link)));
                }
            }
        }
    }
}
