//! How a pilot picks its way from what is on the screen.

use crate::flight::Run;
use crate::math::{max, min};
use crate::object::{Object, SHOT_MEETING};
use crate::shape::Shape;
use crate::viewport::{SHIP_INSET, Viewport};
use crate::world::{HEIGHT, SHIP_RADIUS};

/// A pilot sees the way ahead as a grid, with a column for each so many seconds of flight.
const COLUMN_SECONDS: f64 = 0.1;
const MOST_COLUMNS: usize = 20;
const ROWS: usize = 56;
const ROW_HEIGHT: f32 = HEIGHT as f32 / ROWS as f32;
/// The most rows that it plans to move from one column to the next: about 310 a second.
const STEEPEST: usize = 4;
/// The cost of a move of one row, which grows with the square. Passing 40 from a rock costs 1.
const MOVE_COST: f32 = 0.05;
/// What it would risk for a coin.
const COIN_WORTH: f32 = 0.3;
/// It counts on a coin that it passes this near.
const COIN_REACH: f32 = 36.0;

/// A cost for each row, between rows that cost too much, so that no move needs a test of its range.
type Costs = [f32; STEEPEST + ROWS + STEEPEST];

/// For each row, how far a ship there is from touching anything, and what it gains.
#[derive(Clone, Copy)]
struct Column {
    room: [f32; ROWS],
    gain: [f32; ROWS],
}

impl Column {
    /// Takes note of something solid from `top` to `bottom`.
    fn block(&mut self, top: f64, bottom: f64) {
        let (top, bottom) = ((top - SHIP_RADIUS) as f32, (bottom + SHIP_RADIUS) as f32);
        for (room, y) in self.room.iter_mut().zip(YS) {
            *room = min(*room, max(top - y, y - bottom));
        }
    }

    fn mark(&mut self, shape: Shape, is_coin: bool) {
        match shape {
            Shape::Circle { center, .. } if is_coin => {
                for (gain, y) in self.gain.iter_mut().zip(YS) {
                    if (y - center.y as f32).abs() < COIN_REACH {
                        *gain = COIN_WORTH;
                    }
                }
            }
            Shape::Circle { center, radius } => self.block(center.y - radius, center.y + radius),
            Shape::Triangle([base, _, tip]) => self.block(min(base.y, tip.y), max(base.y, tip.y)),
        }
    }

    /// Rises steeply near a rock, and goes on rising inside it, so that there is a way out.
    fn cost(&self, row: usize) -> f32 {
        let room = self.room[row];
        let nearness = 60.0 / (20.0 + max(room, 0.0));
        nearness * nearness + max(-room, 0.0) - self.gain[row]
    }
}

/// The middle of each row.
const YS: [f32; ROWS] = {
    let (mut ys, mut row) = ([0.0; ROWS], 0);
    while row < ROWS {
        ys[row] = (row as f32 + 0.5) * ROW_HEIGHT;
        row += 1;
    }
    ys
};

/// The y to steer for, for a ship that will be at `y` when it is at `x`, and looks as far as
/// `horizon`: the place `seconds` along the cheapest way through the grid.
pub(super) fn pick_line(run: &Run, [x, y]: [f64; 2], horizon: f64, seconds: f64) -> f64 {
    let edge = run.distance() + Viewport::MAX_WIDTH - SHIP_INSET;
    let horizon = min(horizon, edge);
    let width = run.velocity().x * COLUMN_SECONDS;
    let count = (((horizon - x) / width) as usize).clamp(1, MOST_COLUMNS);
    let mut columns = [Column { room: [HEIGHT as f32; ROWS], gain: [0.0; ROWS] }; MOST_COLUMNS];
    let columns = &mut columns[..count];
    for (index, column) in (1..).zip(columns.iter_mut()) {
        let walls = run.bounds(min(x + f64::from(index) * width, horizon));
        column.block(-HEIGHT, walls.top);
        column.block(walls.bottom, 2.0 * HEIGHT);
    }
    for object in run.objects(x - SHIP_RADIUS..min(horizon + SHOT_MEETING, edge)) {
        for shape in seen(&object, run.distance()).filter(|shape| shape.focus().x <= horizon) {
            // It counts in the columns on both sides of it.
            let after = ((shape.focus().x - x) / width) as usize;
            for column in columns.iter_mut().take(after + 1).skip(after.saturating_sub(1)) {
                column.mark(shape, object.coin_kind().is_some());
            }
        }
    }
    let steps = (seconds / COLUMN_SECONDS + 0.5) as usize;
    let start = ((y as f32 / ROW_HEIGHT) as usize).min(ROWS - 1);
    YS[follow_cheapest(columns, start, steps)].into()
}

/// An object where it is now, and its shot, once fired, where its course will cross the ship's.
fn seen(object: &Object, ship_x: f64) -> impl Iterator<Item = Shape> {
    let crossing = object.shot(ship_x).and(object.shot(object.position().x - SHOT_MEETING));
    crossing.into_iter().chain([object.shape(ship_x)])
}

/// The row reached after so many steps of the cheapest way from `start` to the last column.
fn follow_cheapest(columns: &[Column], start: usize, steps: usize) -> usize {
    let move_cost = |shift: usize| MOVE_COST * shift.abs_diff(STEEPEST).pow(2) as f32;
    // The cost of each cell with that of the cheapest way on from it.
    let mut totals: [Costs; MOST_COLUMNS] =
        [[f32::INFINITY; STEEPEST + ROWS + STEEPEST]; MOST_COLUMNS];
    let mut onward = [0.0; ROWS];
    for (column, totals) in columns.iter().zip(&mut totals).rev() {
        for row in 0..ROWS {
            totals[STEEPEST + row] = column.cost(row) + onward[row];
        }
        onward = [f32::INFINITY; ROWS];
        for shift in 0..=2 * STEEPEST {
            let cost = move_cost(shift);
            for (best, total) in onward.iter_mut().zip(&totals[shift..]) {
                *best = min(*best, total + cost);
            }
        }
    }
    totals[..steps.min(columns.len())].iter().fold(start, |row, totals| {
        let cost = |&shift: &usize| totals[row + shift] + move_cost(shift);
        let best = (0..=2 * STEEPEST).min_by(|a, b| cost(a).total_cmp(&cost(b)));
        row + best.unwrap_or(STEEPEST) - STEEPEST
    })
}
