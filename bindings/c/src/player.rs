//! A player on the tiles of a floor or a campaign.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use serde::Serialize;
use tapiti_gen::play::{Action, Player};
use tapiti_gen::IVec2;
use tapiti_json::{distance_rows, read, Outcome, PlayerView};

use crate::arguments::{array, fill, require, text};
use crate::campaign::TapitiCampaign;
use crate::floor::{TapitiFloor, TapitiPosition};
use crate::status::{guard, TapitiStatus};
use crate::text::{owned_json, owned_text};

/// A player, who is held to all the rules of a floor or a campaign.
pub struct TapitiPlayer {
    player: Player,
    /// That of the last action.
    outcome: Outcome,
}

/// Where a player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct TapitiPlayerState {
    /// The floor's position in the campaign, from 0.
    pub floor: u32,
    /// The tile that the player stands on.
    pub tile: TapitiPosition,
    /// The room that was entered last, as a position in the scene's `rooms`.
    pub room: u32,
    /// Whether the player stands on the last stairs, with what that requires.
    pub has_finished: bool,
}

/// What a player can do.
#[repr(C)]
pub enum TapitiActionKind {
    /// Steps to one of the eight neighbouring tiles. That opens a door, and takes an item.
    Step = 0,
    /// Takes the stairs, lift or portal on the player's tile, or pulls a lever on or next to it.
    Act = 1,
    /// Goes back to the start, on a lone floor that allows it.
    Restart = 2,
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct TapitiAction {
    /// A `TapitiActionKind`.
    pub kind: u32,
    /// Where a step leads.
    pub tile: TapitiPosition,
}

fn boxed(player: Player) -> Box<TapitiPlayer> {
    Box::new(TapitiPlayer { player, outcome: Outcome::default() })
}

/// A player on the start of a floor.
#[no_mangle]
pub extern "C" fn tapiti_floor_player(
    floor: Option<&TapitiFloor>,
    player: Option<&mut MaybeUninit<Box<TapitiPlayer>>>,
) -> TapitiStatus {
    guard(|| {
        require!(floor, player);
        player.write(boxed(floor.floor.player()?));
        Ok(())
    })
}

/// A player on the start of a campaign's first floor.
#[no_mangle]
pub extern "C" fn tapiti_campaign_player(
    campaign: Option<&TapitiCampaign>,
    player: Option<&mut MaybeUninit<Box<TapitiPlayer>>>,
) -> TapitiStatus {
    guard(|| {
        require!(campaign, player);
        player.write(boxed(campaign.0.player()?));
        Ok(())
    })
}

/// Frees a player.
#[no_mangle]
pub extern "C" fn tapiti_player_free(player: Option<Box<TapitiPlayer>>) {
    drop(player);
}

/// Tries an action. That something is in the way is an answer, and no failure.
#[no_mangle]
pub extern "C" fn tapiti_player_play(
    player: Option<&mut TapitiPlayer>,
    action: TapitiAction,
    is_done: Option<&mut MaybeUninit<bool>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, is_done);
        let actions = [Action::Step(action.tile.into()), Action::Act, Action::Restart];
        let action = actions.get(action.kind as usize).ok_or_else(|| {
            let kind = action.kind;
            TapitiStatus::Argument.because(format_args!("`action` has the unknown kind {kind}"))
        })?;
        player.outcome = player.player.play(*action).into();
        is_done.write(player.outcome.is_done());
        Ok(())
    })
}

/// Where the player is.
#[no_mangle]
pub extern "C" fn tapiti_player_state(
    player: Option<&TapitiPlayer>,
    state: Option<&mut MaybeUninit<TapitiPlayerState>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, state);
        let player = &player.player;
        state.write(TapitiPlayerState {
            floor: player.floor_index(),
            tile: player.tile().into(),
            room: player.room().0,
            has_finished: player.has_finished(),
        });
        Ok(())
    })
}

/// What came of the last action, in words for the player. After a plain step it is "".
#[no_mangle]
pub extern "C" fn tapiti_player_message(
    player: Option<&TapitiPlayer>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, text);
        text.write(owned_text(player.outcome.message()));
        Ok(())
    })
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    #[serde(flatten)]
    view: PlayerView<'a>,
}

/// As JSON: what came of the last action, the inventory, the items that still lie on the floor, and
/// the doors that are shut or hidden.
#[no_mangle]
pub extern "C" fn tapiti_player_report(
    player: Option<&TapitiPlayer>,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, json);
        let report = Report { outcome: &player.outcome, view: PlayerView::of(&player.player) };
        json.write(owned_json(&report)?);
        Ok(())
    })
}

/// The fewest steps to a tile of the player's floor. There are none if no way leads there.
#[no_mangle]
pub unsafe extern "C" fn tapiti_player_path(
    player: Option<&TapitiPlayer>,
    to: TapitiPosition,
    tiles: *mut TapitiPosition,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, count);
        // SAFETY: The header's rules.
        let tiles = unsafe { array(tiles, capacity, "tiles") }?;
        count.write(fill(tiles, player.player.path_to(to).into_iter().flatten().map(Into::into)));
        Ok(())
    })
}

/// Actions that finish the game from here. There are none if the search for them runs out.
#[no_mangle]
pub unsafe extern "C" fn tapiti_player_walkthrough(
    player: Option<&TapitiPlayer>,
    actions: *mut TapitiAction,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, count);
        // SAFETY: The header's rules.
        let actions = unsafe { array(actions, capacity, "actions") }?;
        let plain = |action| {
            let (kind, tile) = match action {
                Action::Step(tile) => (TapitiActionKind::Step, tile),
                Action::Restart => (TapitiActionKind::Restart, IVec2::ZERO),
                _ => (TapitiActionKind::Act, IVec2::ZERO),
            };
            TapitiAction { kind: kind as u32, tile: tile.into() }
        };
        count.write(fill(actions, player.player.walkthrough().into_iter().flatten().map(plain)));
        Ok(())
    })
}

/// For a monster, the steps to the player from the tile at `y * width + x`, through the doors that
/// stand open. It is `UINT32_MAX` where no such way leads.
#[no_mangle]
pub unsafe extern "C" fn tapiti_player_distances(
    player: Option<&TapitiPlayer>,
    steps: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, count);
        // SAFETY: The header's rules.
        let steps = unsafe { array(steps, capacity, "steps") }?;
        count.write(fill(steps, distance_rows(&player.player)));
        Ok(())
    })
}

/// The progress so far, as a text to keep beside the request and the seed.
#[no_mangle]
pub extern "C" fn tapiti_player_save(
    player: Option<&TapitiPlayer>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> TapitiStatus {
    guard(|| {
        require!(player, text);
        text.write(owned_json(&player.player.save())?);
        Ok(())
    })
}

/// Goes on from a save of the same game.
#[no_mangle]
pub unsafe extern "C" fn tapiti_player_load(
    player: Option<&mut TapitiPlayer>,
    save: *const c_char,
) -> TapitiStatus {
    guard(|| {
        require!(player);
        // SAFETY: The header's rules.
        let save = read(unsafe { text(save, "save") }?)?;
        player.player.load(save)?;
        player.outcome = Outcome::default();
        Ok(())
    })
}
