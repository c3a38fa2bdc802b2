//! What the grid generator's parameters ask of a valid floor.

use tapiti_core::ParamsError;
use tapiti_floor::{RouteRules, Rules, Spacing};
use tapiti_geom::Gauge;

use super::Params;

impl Params {
    /// The rules that their floors keep.
    ///
    /// # Errors
    ///
    /// If a value is out of range.
    pub fn rules(&self) -> Result<Rules, ParamsError> {
        self.well_formed().map(|(params, gauge)| params.rules_of(gauge))
    }

    /// They must be well formed, and `gauge` theirs.
    pub(crate) fn rules_of(&self, gauge: Gauge) -> Rules {
        let mut routes = RouteRules::new(gauge);
        routes.directions = self.doors.directions;
        routes.max_bends = self.corridors.max_bends;
        routes.max_length = self.corridors.max_length;
        routes.room_gap = 2 * self.scaffold.gap;
        routes.linked_gap = self.corridors.min_room_distance;
        routes.shared_walls = false;
        let mut rules = Rules::new(self.area().size(), Spacing::Routes(routes));
        rules.topology = self.requirements();
        rules.stairs_doors = Some(self.stairs_doors());
        rules.needs_every_item = true;
        rules
    }
}
