//! Slides the parts of a drawing along one axis until they touch, without changing their order.
//!
//! Rooms, bends and the corridors that lie across the axis are solid. Corridors along it stretch.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Sort;
use tapiti_geom::{Bounds, IVec2};

use super::drawing::Drawing;
use crate::index::Position;
use crate::rect::Rect;

/// How often each part is drawn towards those that its corridors lead to.
const SWEEPS: usize = 8;

/// A room or a piece of corridor, with its walls, and the node that it moves with.
struct Solid {
    bounds: Bounds,
    node: usize,
}

/// The nodes, which are the rooms and then the corridors' points, in groups that move as one.
struct Groups(Vec<usize>);

impl Groups {
    fn find(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    fn tie(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a] = b;
    }
}

/// What holds one group. Each entry is another group and a distance.
#[derive(Clone, Default)]
struct Holds {
    /// The gaps to what lies before it, and after it.
    gaps: [Vec<(usize, i32)>; 2],
    /// How far ahead the other end of each corridor along the axis lies.
    pulls: Vec<(usize, i32)>,
}

pub(super) fn compact(drawing: &mut Drawing<'_>, axis: usize) {
    let mut solids = Vec::from_iter(
        drawing.spots.iter().zip(0..).map(|(spot, node)| Solid { bounds: spot.bounds(), node }),
    );
    let points: usize = drawing.wires.iter().map(|(_, wire)| wire.points.len()).sum();
    let mut groups = Groups((0..solids.len() + points).collect());
    let mut stretches = Vec::new();
    let mut first = solids.len();
    for ((_, wire), ends) in drawing.wires.iter().zip(&drawing.ends) {
        for (node, &point) in (first..).zip(&wire.points) {
            let mut next = wire.points.get(node + 1 - first).copied().unwrap_or(point);
            if next[axis] != point[axis] {
                stretches.push((node, node + 1, next[axis] - point[axis]));
                next = point;
            } else if node + 1 - first < wire.points.len() {
                groups.tie(node, node + 1);
            }
            solids.push(Solid {
                bounds: Bounds::new(point.min(next) - 1, point.max(next) + wire.width),
                node,
            });
        }
        groups.tie(first, ends[0].index());
        first += wire.points.len();
        groups.tie(first - 1, ends[1].index());
    }
    solids.order_by(|solid| solid.bounds.min()[axis]);
    let gaps = gaps_between(&solids, &mut groups, axis);

    let mut holds = vec![Holds::default(); groups.0.len()];
    for (is_gap, (a, b, distance)) in
        gaps.into_iter().map(|it| (true, it)).chain(stretches.into_iter().map(|it| (false, it)))
    {
        let (a, b) = (groups.find(a), groups.find(b));
        if a != b && is_gap {
            holds[a].gaps[1].push((b, distance));
            holds[b].gaps[0].push((a, distance));
        } else if a != b {
            holds[a].pulls.push((b, distance));
            holds[b].pulls.push((a, -distance));
        }
    }
    let order = Vec::from_iter(solids.iter().map(|solid| (groups.find(solid.node), solid.bounds)));
    let moves = slide(&order, &holds, axis);

    let mut step = |node| IVec2::AXES[axis] * moves[groups.find(node)];
    let mut nodes = 0..;
    drawing.spots.iter_mut().zip(&mut nodes).for_each(|(spot, node)| spot.origin += step(node));
    for ((_, wire), ends) in drawing.wires.iter_mut().zip(&drawing.ends) {
        wire.points.iter_mut().zip(&mut nodes).for_each(|(point, node)| *point += step(node));
        wire.doors.iter_mut().zip(ends).for_each(|(door, &end)| door.tile += step(end.index()));
    }
}

/// Each pair of nodes whose solids face each other, with the gap. Solids that interlock are tied.
///
/// Walls may be shared, so a solid's last row and column do not count.
fn gaps_between(solids: &[Solid], groups: &mut Groups, axis: usize) -> Vec<(usize, usize, i32)> {
    let across = 1 - axis;
    let Some(extent) = solids.iter().map(|solid| solid.bounds).reduce(Rect::hull) else {
        return Vec::new();
    };
    // For each row, the solid that reaches furthest so far.
    let mut skyline: Vec<Option<&Solid>> = vec![None; extent.span()[across] as usize];
    let mut gaps = Vec::new();
    for solid in solids {
        let rows = solid.bounds.moved(-extent.min());
        for front in &mut skyline[rows.min()[across] as usize..rows.max()[across] as usize] {
            if let Some(before) = *front {
                let gap =
                    (before.node, solid.node, solid.bounds.min()[axis] - before.bounds.max()[axis]);
                if gap.2 < 0 {
                    groups.tie(before.node, solid.node);
                } else if gaps.last() != Some(&gap) {
                    gaps.push(gap);
                }
            }
            if front.is_none_or(|before| before.bounds.max()[axis] < solid.bounds.max()[axis]) {
                *front = Some(solid);
            }
        }
    }
    gaps
}

/// How far each group moves: first all as far back as they can, then each towards what pulls it.
fn slide(order: &[(usize, Bounds)], holds: &[Holds], axis: usize) -> Vec<i32> {
    let mut moves = vec![0; holds.len()];
    let start = order.first().map_or(0, |(_, bounds)| bounds.min()[axis]);
    // The least and the most that the rim of the drawing lets each move.
    let mut rims = vec![[i32::MIN, i32::MAX]; holds.len()];
    for &(group, bounds) in order {
        rims[group][0] = rims[group][0].max(start - bounds.min()[axis]);
    }
    let least = |group: usize, moves: &[i32], rim| {
        holds[group].gaps[0].iter().map(|&(other, gap)| moves[other] - gap).fold(rim, i32::max)
    };
    let mut is_listed = vec![false; holds.len()];
    let mut groups = Vec::from_iter(order.iter().map(|it| it.0));
    groups.retain(|&group| !core::mem::replace(&mut is_listed[group], true));
    for &group in groups.iter().cycle().take(SWEEPS * groups.len()) {
        moves[group] = least(group, &moves, rims[group][0]);
    }
    let end =
        order.iter().map(|&(group, bounds)| bounds.max()[axis] + moves[group]).max().unwrap_or(0);
    for &(group, bounds) in order {
        rims[group][1] = rims[group][1].min(end - bounds.max()[axis]);
    }
    for _ in 0..SWEEPS {
        groups.reverse();
        for &group in &groups {
            let Holds { gaps: [_, after], pulls } = &holds[group];
            let most =
                after.iter().map(|&(other, gap)| moves[other] + gap).fold(rims[group][1], i32::min);
            let mut wishes =
                Vec::from_iter(pulls.iter().map(|&(other, ahead)| moves[other] + ahead));
            wishes.order_by(|&it| it);
            let Some(&upper) = wishes.get(wishes.len() / 2) else { continue };
            let wish = (wishes[(wishes.len() - 1) / 2] + upper) / 2;
            moves[group] = wish.min(most).max(least(group, &moves, rims[group][0]));
        }
    }
    moves
}
