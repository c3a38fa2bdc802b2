//! A room while corridors are being laid.

use smallvec::SmallVec;
use tapiti_geom::{DoorSpan, IVec2, Polygon, Shape};

use crate::grid::settings::Settings;
use crate::grid::stages::Block;

pub(crate) struct Site {
    pub(crate) shape: Shape,
    pub(crate) outline: Polygon,
    pub(crate) center: IVec2,
    pub(crate) spans: SmallVec<[DoorSpan; 8]>,
    pub(crate) block: Block,
}

impl Site {
    pub(crate) fn new(shape: Shape, block: Block, settings: &Settings) -> Self {
        let spans = shape.door_spans(settings.params.doors.directions, &settings.gauge).collect();
        Self { shape, outline: shape.outline(), center: shape.center(), spans, block }
    }
}
