//! Campaigns whose floors all come from one design.

use alloc::vec::Vec;

use tapiti_core::require;
use tapiti_flow::Flow;

use super::Campaign;
use super::generate::{floor_seed, joined};
use super::params::MAX_FLOORS;
use crate::design::Design;
use crate::error::Error;

impl Design {
    /// So many floors of this design, joined by stairs and proved safe as a whole.
    ///
    /// A mission [grows with depth](crate::mission::Mission::for_floor). If the design has a `fit`
    /// or a `start_at`, each floor after the first starts on the tile of the stairs above it.
    ///
    /// ```
    /// use tapiti_gen::design::Design;
    /// use tapiti_gen::mission::{Mission, Preset};
    ///
    /// let design = Design::new(Mission::new(Preset::Cycles, 8..=14)).fit(80, 43);
    /// let campaign = design.generate_campaign(2, 7)?;
    ///
    /// let [above, below] = campaign.floors() else { panic!() };
    /// assert!(above.rooms().len() < below.rooms().len());
    /// assert_eq!(above.tiles()?.stairs(), below.tiles()?.start());
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no floors or over 100, if one [cannot be made](Self::generate), or if the whole
    /// is not proved safe.
    pub fn generate_campaign(&self, floors: u32, seed: u64) -> Result<Campaign, Error> {
        let is_in_range = (1..=MAX_FLOORS as u32).contains(&floors);
        require!(is_in_range, "floors", floors, "a campaign has from 1 to {MAX_FLOORS}");
        let (mut design, mut made) = (self.clone(), Vec::new());
        for index in 0..floors {
            if let Flow::Mission(mission) = &self.flow {
                design.flow = mission.for_floor(index, floors).into();
            }
            let floor =
                design.generate(floor_seed(seed, index)).map_err(|it| it.on_floor(index))?;
            if self.fit.is_some() || self.start_at.is_some() {
                design.start_at = Some(floor.tiles()?.stairs().as_uvec2());
            }
            made.push(floor);
        }
        joined(made, &[], &[], seed)
    }
}
