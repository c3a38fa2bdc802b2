//! Campaigns whose floors all come from one design.

use tapiti_core::require;

use super::params::MAX_FLOORS;
use super::{Campaign, CampaignPart, CampaignPlan};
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
        let part = CampaignPart::new("floor", self.clone()).floors(floors);
        CampaignPlan::default().part(part).generate_unnamed(seed)
    }
}
