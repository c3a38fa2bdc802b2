//! What a user changed, worked out from the preset that their parameters are nearest to.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Params;
use super::fields::{FIELDS, Field};
use super::presets::{ROGUELIKE_TILE, Size, Style};

/// The map that a roguelike of another size is put back to: a terminal's 80 columns.
const USUAL_MAP: [u32; 2] = [80, 50];

/// Parameters before any size of the user's own, or any single field, is set.
#[derive(Clone, Copy)]
enum Preset {
    Grid(Size, Style),
    Roguelike,
}

impl Preset {
    /// Its parameters, in so many cells or tiles if that is given.
    fn params(self, extent: Option<[u32; 2]>) -> Params {
        match (self, extent) {
            (Self::Grid(size, style), None) => Params::new(size, style),
            (Self::Grid(size, style), Some([x, y])) => Params::new(size, style).with_grid(x, y),
            (Self::Roguelike, _) => {
                let [width, height] = extent.unwrap_or(USUAL_MAP);
                Params::roguelike(width, height)
            }
        }
    }

    /// The size of some parameters, in the units that this preset takes.
    fn extent_of(self, Params { scaffold, .. }: &Params) -> [u32; 2] {
        let tiles = |cells: u32, pixels| cells.saturating_mul(pixels).div_ceil(ROGUELIKE_TILE);
        match self {
            Self::Grid(..) => [scaffold.cols, scaffold.rows],
            Self::Roguelike => [
                tiles(scaffold.cols, scaffold.cell_width),
                tiles(scaffold.rows, scaffold.cell_height),
            ],
        }
    }
}

/// One thing that a user set.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// The arguments of [`Params::with_grid`] or [`Params::roguelike`], which set several fields.
    Extent([u32; 2]),
    Field(&'static Field),
}

/// The fewest changes that make some parameters out of a preset.
pub(crate) struct Changes<'a> {
    params: &'a Params,
    preset: Preset,
    /// An extent, if there is one, comes first.
    list: Vec<Change>,
}

impl<'a> Changes<'a> {
    pub(crate) fn of(params: &'a Params) -> Self {
        let mut nearest = Self::since(Preset::Roguelike, None, params);
        let mut consider = |preset: Preset, extent| {
            let changes = Self::since(preset, extent, params);
            if changes.list.len() <= nearest.list.len() {
                nearest = changes;
            }
        };
        // Of equals the last wins: a preset's own size, and the size that is the default.
        let sizes = [Size::Huge, Size::Large, Size::Small, Size::Medium];
        let grids = sizes.map(|size| [Style::Rich, Style::Plain].map(|it| Preset::Grid(size, it)));
        for &preset in [Preset::Roguelike].iter().chain(grids.as_flattened()) {
            consider(preset, Some(preset.extent_of(params)));
        }
        for &preset in grids.as_flattened() {
            consider(preset, None);
        }
        nearest
    }

    fn since(preset: Preset, extent: Option<[u32; 2]>, params: &'a Params) -> Self {
        let base = preset.params(extent);
        let fields = FIELDS.iter().filter(|field| (field.differs)(&base, params));
        let list =
            extent.map(Change::Extent).into_iter().chain(fields.map(Change::Field)).collect();
        Self { params, preset, list }
    }

    pub(crate) fn list(&self) -> &[Change] {
        &self.list
    }

    /// Whether the user set the field of this name.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.list.iter().any(|change| matches!(change, Change::Field(field) if field.name == name))
    }

    /// The preset with only these changes.
    pub(crate) fn applied(&self, changes: &[Change]) -> Params {
        let extent = match changes.first() {
            Some(&Change::Extent(extent)) => Some(extent),
            _ => None,
        };
        let mut params = self.preset.params(extent);
        for change in changes {
            if let Change::Field(field) = change {
                (field.copy)(self.params, &mut params);
            }
        }
        params
    }

    /// The parameters in another size.
    pub(crate) fn resized(&self, extent: [u32; 2]) -> Params {
        let mut changes = alloc::vec![Change::Extent(extent)];
        changes.extend(self.list.iter().filter(|change| matches!(change, Change::Field(_))));
        self.applied(&changes)
    }

    /// Whether a change is what sets `field`, which may also be a group or a part of a field.
    pub(crate) fn sets(&self, change: Change, field: &str) -> bool {
        match (change, self.preset) {
            (Change::Extent(_), Preset::Grid(..)) => {
                matches!(field, "scaffold.cols" | "scaffold.rows")
            }
            (Change::Extent(_), Preset::Roguelike) => false,
            (Change::Field(changed), _) => {
                changed.name.split('.').zip(field.split('.')).all(|(a, b)| a == b)
            }
        }
    }

    pub(crate) fn name(&self, change: Change) -> &'static str {
        match (change, self.preset) {
            (Change::Extent(_), Preset::Grid(..)) => "the grid",
            (Change::Extent(_), Preset::Roguelike) => "the roguelike map",
            (Change::Field(field), _) => field.name,
        }
    }

    /// What the user set, in the user's units.
    pub(crate) fn value(&self, change: Change) -> String {
        match (change, self.preset) {
            (Change::Extent([x, y]), Preset::Grid(..)) => format!("{x}×{y} cells"),
            (Change::Extent([x, y]), Preset::Roguelike) => format!("{x}×{y} tiles"),
            (Change::Field(field), _) => (field.show)(self.params),
        }
    }

    /// What it was before.
    pub(crate) fn old_value(&self, change: Change) -> String {
        match (change, self.list[0]) {
            (Change::Extent(_), _) => {
                self.value(Change::Extent(self.preset.extent_of(&self.applied(&[]))))
            }
            (Change::Field(field), Change::Extent(_)) => {
                (field.show)(&self.applied(&self.list[..1]))
            }
            (Change::Field(field), Change::Field(_)) => (field.show)(&self.applied(&[])),
        }
    }
}
