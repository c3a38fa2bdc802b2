//! Floors in the art of an LDtk project.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::slice;

use tapiti_json::{read, LdtkRequest};

use crate::arguments::{require, text};
use crate::campaign::TapitiCampaign;
use crate::floor::TapitiFloor;
use crate::status::{guard, TapitiStatus};
use crate::text::owned_json;

/// Paints a floor by the rules of an LDtk project. The request has that file's text as `project`.
/// The answer, as JSON, has the project with the new level, and that level as sprites to draw.
#[no_mangle]
pub unsafe extern "C" fn tapiti_floor_ldtk(
    floor: Option<&TapitiFloor>,
    request: *const c_char,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(floor, json);
        // SAFETY: The header's rules.
        let request: LdtkRequest = read(unsafe { text(request, "request") }?)?;
        json.write(owned_json(&request.paint(slice::from_ref(&floor.scene))?)?);
        Ok(())
    })
}

/// As `tapiti_floor_ldtk`, with a level for each floor.
#[no_mangle]
pub unsafe extern "C" fn tapiti_campaign_ldtk(
    campaign: Option<&TapitiCampaign>,
    request: *const c_char,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign, json);
        // SAFETY: The header's rules.
        let request: LdtkRequest = read(unsafe { text(request, "request") }?)?;
        json.write(owned_json(&request.paint(&campaign.0.scenes()?)?)?);
        Ok(())
    })
}
