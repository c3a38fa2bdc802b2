//! Making a shape as large as a box allows.

use glam::IVec2;

use super::{Form, Shape, ShapeClass};
use crate::error::in_range;
use crate::{Bounds, Direction, Gauge};

/// The choices that [`Shape::fit`] leaves to its caller. It draws nothing by chance itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fit {
    /// Where the shape's east points.
    pub rotation: Direction,
    /// How much of its two sides together, in per cent, goes to the first side of a rectangle or an
    /// L that is turned to a diagonal. The default is 50.
    pub aspect: u8,
    /// How much of each side of an L, in per cent, its notch takes. The default is 50 each.
    pub notch: [u8; 2],
    /// How many doors a disc takes: 1, 2, 4 (the default) or 8.
    pub disc_doors: u32,
    /// How many points a star has: 4 (the default) or 8.
    pub star_points: u32,
}

impl Default for Fit {
    fn default() -> Self {
        let rotation = Direction::East;
        Self { rotation, aspect: 50, notch: [50; 2], disc_doors: 4, star_points: 4 }
    }
}

impl Shape {
    /// The largest shape of `class` inside `frame`, in the middle of it.
    ///
    /// There is none where a length would be above [`MAX_LENGTH`](crate::MAX_LENGTH), or the walls
    /// would be too short for the gauge's doors. The diagonal walls of an octagon and the two walls
    /// of an L's notch need not take one. Spare half pixels go to the right and the bottom.
    ///
    /// ```
    /// use tapiti_geom::{Bounds, Fit, Gauge, IVec2, Shape, ShapeClass};
    ///
    /// let gauge = Gauge::new(32, 16)?;
    /// let frame = |side| Bounds::new(IVec2::ZERO, IVec2::splat(side));
    ///
    /// let star = Shape::fit(ShapeClass::Star, frame(600), Fit::default(), &gauge).unwrap();
    /// assert_eq!(star.outline().bounds(), frame(600));
    /// assert_eq!(Shape::fit(ShapeClass::Star, frame(100), Fit::default(), &gauge), None);
    /// # Ok::<(), tapiti_geom::GeometryError>(())
    /// ```
    pub fn fit(class: ShapeClass, frame: Bounds, fit: Fit, gauge: &Gauge) -> Option<Self> {
        in_range(frame.min()).and(in_range(frame.max())).ok()?;
        let radius = frame.size().min_element() / 2;
        let slanted_wall = 2 * gauge.along(Direction::SouthEast).inset as u32;
        let form = match class {
            ShapeClass::Rect | ShapeClass::L => return angular(class, frame, fit, gauge),
            ShapeClass::Disc => Form::Disc { radius, face: gauge.width(), doors: fit.disc_doors },
            // The edges of an octagon are 0.828 of its apothem.
            ShapeClass::Oct if radius * 53 / 128 < gauge.along(Direction::East).inset as u32 => {
                return None;
            }
            ShapeClass::Oct => Form::Oct { apothem: radius },
            ShapeClass::Star => {
                // 99/70 is just above √2, so that a slanted tip has its steps too.
                let tip = (slanted_wall * 99).div_ceil(70).max(radius / 4);
                let (points, turned) = (fit.star_points, fit.rotation.is_diagonal());
                // Four points that aim at the frame's corners can be longer.
                let corner = radius.checked_sub(Direction::SouthEast.steps(tip.div_ceil(2)))?;
                let diagonal = (u64::from(corner) * 140 / 99) as u32;
                let outer = if points == 4 && turned { diagonal } else { radius.min(diagonal) };
                let inner = outer / 16 * if points == 4 { 9 } else { 11 };
                Form::Star { points, outer, inner, tip }
            }
        };
        Self::new(form, frame.center(), fit.rotation).ok()
    }
}

fn angular(class: ShapeClass, frame: Bounds, fit: Fit, gauge: &Gauge) -> Option<Shape> {
    let share = |whole: i32, percent: u8| (i64::from(whole) * i64::from(percent) / 100) as i32;
    let (east, south) = (fit.rotation.step(), fit.rotation.turned(2).step());
    let room = frame.size().as_ivec2();
    let size = if fit.rotation.is_diagonal() {
        let first = share(room.min_element(), fit.aspect);
        IVec2::new(first, room.min_element() - first)
    } else {
        IVec2::new(room.dot(east.abs()), room.dot(south.abs()))
    };
    let wall = 2 * gauge.along(fit.rotation).inset;
    if size.min_element() < wall {
        return None;
    }
    let form = if class == ShapeClass::Rect {
        Form::Rect { size: size.as_uvec2() }
    } else {
        let wanted = IVec2::new(share(size.x, fit.notch[0]), share(size.y, fit.notch[1]));
        let notch = wanted.min(size - wall).map(|side| gauge.whole_tiles(side));
        // A smaller notch would look like a flaw in a rectangle.
        if notch.min_element() < wall / 2 {
            return None;
        }
        Form::L { size: size.as_uvec2(), notch: notch.as_uvec2() }
    };
    let (across, down) = (east * size.x, south * size.y);
    let extent = Bounds::around(&[IVec2::ZERO, across, down, across + down]);
    let origin = frame.min() + (room - extent.size().as_ivec2()) / 2 - extent.min();
    Shape::new(form, origin, fit.rotation).ok()
}
