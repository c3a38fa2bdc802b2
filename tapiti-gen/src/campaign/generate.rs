//! Generates each floor, then joins them.

use alloc::vec::Vec;

use super::joint::Numbering;
use super::walk::Walk;
use super::{Campaign, CampaignItem, CampaignParams, Link, LinkKind, Spot};
use crate::error::Error;
use crate::floor::Floor;
use crate::grid::generate_from;
use crate::model::Role;
use crate::odds::Odds;
use crate::random::{Seed, Stage};

const IN_A_LEAF: Odds = Odds::times(40.0);
/// A room is taken only where there is no free one.
const TAKEN: Odds = Odds::times(1e-6);

/// Makes the campaign of these parameters and this seed.
///
/// Each floor's seed is derived from `seed` and its position alone, so more floors, lifts or keys
/// change no floor that was there. Another key or lift may move the lifts, as each prefers a room of
/// its own.
///
/// ```
/// use tapiti_gen::progression::Budget;
/// use tapiti_gen::{CampaignParams, KeyParams, LiftParams, Params, Size, Style};
///
/// let sizes = [Size::Small, Size::Medium, Size::Medium, Size::Large];
/// let mut params = CampaignParams::new(sizes.map(|size| Params::new(size, Style::Rich)).into());
/// params.keys.push(KeyParams::new(0, 2));
/// params.lifts.push(LiftParams::one_way(2, 0));
///
/// let campaign = tapiti_gen::generate_campaign(&params, 7)?;
/// assert!(campaign.level().check(Budget::default()).is_safe());
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
///
/// # Errors
///
/// At once, if the campaign's parameters or any floor's are refused; later, if a floor cannot be
/// made. An error of one floor says which.
pub fn generate_campaign(params: &CampaignParams, seed: u64) -> Result<Campaign, Error> {
    let settings = params.settings()?;
    let root = Seed::new(seed, 0);
    let floor_seed = |index: u32| root.stage(Stage::CampaignFloors).key(index.into()).bits();
    let made = (0..)
        .zip(&settings)
        .map(|(i, it)| generate_from(it, floor_seed(i)).map_err(|error| error.on_floor(i)));
    let floors: Vec<_> = made.collect::<Result<_, _>>()?;

    let luck = root.stage(Stage::CampaignLinks);
    let mut taken = Vec::new();
    let mut choose = |floor: u32, seed: Seed| {
        let spot = choose_room(floor, &floors[floor as usize], &taken, seed);
        taken.push(spot);
        spot
    };
    let keys =
        (0..).zip(&params.keys).map(|(i, key)| choose(key.floor, luck.key(0).key(i))).collect();
    let lifts: Vec<_> = (0..)
        .zip(&params.lifts)
        .map(|(i, lift)| {
            let (from, to) =
                (choose(lift.from, luck.key(1).key(i)), choose(lift.to, luck.key(2).key(i)));
            Link { kind: LinkKind::Lift, from, to, one_way: lift.one_way, requires: Vec::new() }
        })
        .collect();

    let links = stairs(&floors, params);
    let params = CampaignParams {
        floors: settings.into_iter().map(|it| it.params).collect(),
        ..params.clone()
    };
    let mut campaign = Campaign { seed, params, floors, links, keys };
    let lifts = lock_lifts(lifts, &campaign);
    campaign.links.extend(lifts);
    debug_assert_eq!(campaign.validate(), []);
    Ok(campaign)
}

/// A room with nothing else in it, by preference a leaf chamber.
fn choose_room(index: u32, floor: &Floor, taken: &[Spot], seed: Seed) -> Spot {
    let rooms = floor.numbered_rooms().map(|(id, room)| {
        let spot = Spot { floor: index, room: id };
        let is_busy =
            matches!(room.role, Role::Start | Role::Stairs | Role::Boss) || !room.items.is_empty();
        let times_taken = taken.iter().filter(|&&other| other == spot).count() as u32;
        (id.0, IN_A_LEAF * room.leaf.into() + TAKEN * (u32::from(is_busy) + 2 * times_taken), spot)
    });
    Odds::draw(seed, rooms).unwrap_or(Spot { floor: index, room: floor.start() })
}

fn stairs(floors: &[Floor], params: &CampaignParams) -> Vec<Link> {
    let link = |(floor, pair): (u32, &[Floor])| {
        let keys = (0..).zip(&params.keys).filter(|(_, key)| key.opens == floor);
        Link {
            kind: LinkKind::Stairs,
            from: Spot { floor, room: pair[0].stairs() },
            to: Spot { floor: floor + 1, room: pair[1].start() },
            one_way: false,
            requires: keys.map(|(key, _)| CampaignItem::Key(key)).collect(),
        }
    };
    (0..).zip(floors.windows(2)).map(link).collect()
}

/// Makes each lift require every item whose lock it would lead past.
///
/// Whoever can ride it could then have walked, and can walk back, so it strands nobody.
fn lock_lifts(mut lifts: Vec<Link>, on_foot: &Campaign) -> Vec<Link> {
    if lifts.is_empty() {
        return lifts;
    }
    let (level, numbering) = (on_foot.level(), Numbering::new(&on_foot.floors));
    for (id, item) in level.items().zip(on_foot.distinct_items()) {
        let walk = Walk::without(id, &level, |_| false);
        for lift in &mut lifts {
            if walk.is_outrun_by(lift.ends().map(|spot| numbering.spot(spot)), lift.one_way) {
                lift.requires.push(item);
            }
        }
    }
    lifts
}
