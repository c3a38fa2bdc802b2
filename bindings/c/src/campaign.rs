//! Several floors, joined.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tapiti_gen::Campaign;
use tapiti_json::{read, CampaignRequest, CampaignScene, StockNotes};

use crate::arguments::{require, text};
use crate::floor::TapitiFloor;
use crate::status::{guard, TapitiStatus};
use crate::text::owned_json;

/// Floors that are joined by stairs and lifts.
pub struct TapitiCampaign(pub(crate) Campaign, StockNotes);

/// Makes the campaign of a request, such as `{"floors": 5, "each": {"grid": {}}}`.
#[no_mangle]
pub unsafe extern "C" fn tapiti_campaign_generate(
    request: *const c_char,
    seed: u64,
    campaign: Option<&mut MaybeUninit<Box<TapitiCampaign>>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign);
        // SAFETY: The header's rules.
        let request: CampaignRequest = read(unsafe { text(request, "request") }?)?;
        let made = request.generate(seed)?;
        let notes = StockNotes::new(request.stock(), made.floors());
        campaign.write(Box::new(TapitiCampaign(made, notes)));
        Ok(())
    })
}

/// Frees a campaign. The floors that you took from it stay.
#[no_mangle]
pub extern "C" fn tapiti_campaign_free(campaign: Option<Box<TapitiCampaign>>) {
    drop(campaign);
}

/// A digest of its floors and links that is the same on every platform.
#[no_mangle]
pub extern "C" fn tapiti_campaign_fingerprint(
    campaign: Option<&TapitiCampaign>,
    fingerprint: Option<&mut MaybeUninit<u64>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign, fingerprint);
        fingerprint.write(campaign.0.fingerprint());
        Ok(())
    })
}

/// How many floors it has.
#[no_mangle]
pub extern "C" fn tapiti_campaign_floor_count(
    campaign: Option<&TapitiCampaign>,
    count: Option<&mut MaybeUninit<u32>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign, count);
        count.write(campaign.0.floors().len() as u32);
        Ok(())
    })
}

/// One of its floors, counted from 0.
#[no_mangle]
pub extern "C" fn tapiti_campaign_floor(
    campaign: Option<&TapitiCampaign>,
    index: u32,
    floor: Option<&mut MaybeUninit<Box<TapitiFloor>>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign, floor);
        let floors = campaign.0.floors();
        let chosen = floors.get(index as usize).ok_or_else(|| {
            let last = floors.len() - 1;
            let cause = format!("`index` is {index}, but the floors are 0 to {last}");
            TapitiStatus::Argument.because(cause)
        })?;
        floor.write(TapitiFloor::new(chosen, &campaign.1)?);
        Ok(())
    })
}

/// All of the campaign as JSON: the scene of each floor with its exits, and the links and keys between them.
#[no_mangle]
pub extern "C" fn tapiti_campaign_scene(
    campaign: Option<&TapitiCampaign>,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign, json);
        json.write(owned_json(&CampaignScene::of(&campaign.0)?)?);
        Ok(())
    })
}
