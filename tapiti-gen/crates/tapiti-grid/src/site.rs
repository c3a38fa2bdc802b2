//! A room while corridors are being laid, and the places on its walls where doors are tried.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Direction, Door, DoorSpan, IVec2, Polygon, Shape, ShapeClass};

use super::block::Block;
use super::settings::Settings;

/// A shape inside its block, with all that routing asks about it worked out once.
pub(super) struct Site {
    pub(super) shape: Shape,
    pub(super) outline: Polygon,
    pub(super) center: IVec2,
    pub(super) walls: SmallVec<[Wall; 6]>,
    pub(super) block: Block,
}

impl Site {
    /// Adds one to a list. It is large, so it is made in place.
    pub(super) fn add(sites: &mut Vec<Self>, shape: Shape, block: Block, settings: &Settings) {
        let (outline, center) = (shape.outline(), shape.center());
        sites.push(Self { shape, outline, center, walls: SmallVec::new(), block });
        let Some(Self { outline, walls, .. }) = sites.last_mut() else { return };
        for span in shape.door_spans(settings.params.doors.directions, &settings.gauge) {
            let is_in_notch = shape.class() == ShapeClass::L && looks_at_a_corner(span, outline);
            walls.push(Wall::new(span, is_in_notch, settings));
        }
    }
}

/// Whether some of the room lies beyond the line of this wall.
fn looks_at_a_corner(span: DoorSpan, outline: &Polygon) -> bool {
    let (out, on_the_wall) = (span.direction().step(), span.door(0).position());
    outline.corners().iter().any(|&corner| out.dot(corner - on_the_wall) > 0)
}

/// A stretch of wall that takes doors. They are tried only at whole door steps from its middle.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub(super) span: DoorSpan,
    pub(super) middle: Door,
    /// The steps along the span to its middle.
    middle_at: u32,
    door_step: u32,
    /// Whether it is one of the two inner walls of an L.
    pub(super) is_in_notch: bool,
}

impl Wall {
    fn new(span: DoorSpan, is_in_notch: bool, settings: &Settings) -> Self {
        let half = span.steps() / 2;
        let middle_at = match settings.gauge.snap() {
            Some(tile) => half / tile * tile,
            None => half,
        };
        let door_step = settings.door_step(span.direction());
        Self { span, middle: span.door(middle_at), middle_at, door_step, is_in_notch }
    }

    /// The way that its doors face.
    pub(super) fn direction(&self) -> Direction {
        self.span.direction()
    }

    /// Whether a point lies outside the line of this wall.
    pub(super) fn faces(&self, point: IVec2) -> bool {
        self.direction().step().dot(point - self.middle.position()) > 0
    }

    /// Moves a place on the span toward the middle, until doors are tried there.
    pub(super) fn door_place(&self, steps: u32) -> u32 {
        let offset = steps.abs_diff(self.middle_at) / self.door_step * self.door_step;
        if steps > self.middle_at { self.middle_at + offset } else { self.middle_at - offset }
    }

    #[inline]
    pub(super) fn door_nearest(&self, point: IVec2) -> Door {
        self.span.door(self.door_place(self.span.steps_to(point)))
    }

    /// The first and the last door that is tried.
    pub(super) fn end_doors(&self) -> [Door; 2] {
        [0, self.span.steps()].map(|steps| self.span.door(self.door_place(steps)))
    }
}
