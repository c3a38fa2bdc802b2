//! A generated room where the layout put it.

use tapiti_geom::{Bounds, IVec2};

use super::brief::Brief;
use super::form::Form;
use super::ground::Owner;
use crate::look::params::LookKind;

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) place: usize,
    pub(super) brief: Brief<'a>,
    pub(super) form: Form,
    /// Of the floor that the layout gave it.
    pub(super) bounds: Bounds,
    /// The step that its form's x has become.
    pub(super) heading: IVec2,
    /// The tile that the design fixes for the start, if that is here.
    pub(super) start: Option<IVec2>,
}

impl Site<'_> {
    pub(super) fn owner(&self) -> Owner {
        Owner::Room(self.place as u16)
    }

    pub(super) fn is(&self, kind: LookKind) -> bool {
        self.brief.look.kind == kind
    }
}
