//! Generates each floor, then joins them.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Seed, Stage};
use tapiti_floor::{Rule, Violation};

use super::joint::Numbering;
use super::link::Listed;
use super::params::check_links;
use super::placing::choose_room;
use super::{Campaign, CampaignItem, CampaignParams, KeyParams, LiftParams, Link, LinkKind, Spot};
use crate::build::BuildError;
use crate::error::Error;
use crate::floor::Floor;
use crate::grid::with_recipe;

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
/// made or the whole is not proved safe. An error of one floor says which.
pub fn generate_campaign(params: &CampaignParams, seed: u64) -> Result<Campaign, Error> {
    let made = (0..).zip(params.generators()?).map(|(i, it)| {
        with_recipe(it.generate(floor_seed(seed, i)), &it).map_err(|error| error.on_floor(i))
    });
    joined(made.collect::<Result<_, _>>()?, &params.lifts, &params.keys, seed)
}

pub(super) fn floor_seed(campaign: u64, floor: u32) -> u64 {
    Seed::new(campaign, 0).stage(Stage::CampaignFloors).key(floor.into()).bits()
}

impl Campaign {
    /// Joins floors of any origin by stairs, in order, and proves the whole safe.
    ///
    /// The rooms for the lifts and keys are drawn from `seed`. The stairs that leave a floor need
    /// what [finishing](tapiti_floor::FloorBuilder::goal_requires) it needs. Its further goals and
    /// its restart count for nothing here.
    ///
    /// ```
    /// use tapiti_gen::{Campaign, KeyParams, Params};
    ///
    /// let floors = [Params::roguelike(80, 50), Params::default()].map(|it| tapiti_gen::generate(&it, 7));
    /// let floors = floors.into_iter().collect::<Result<_, _>>()?;
    /// let campaign = Campaign::join(floors, &[], &[KeyParams::new(0, 0)], 7)?;
    /// assert_eq!(campaign.links().len(), 1);
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a floor is not valid, a lift or a key names no floor, or the whole is not proved safe. A
    /// floor that is safe alone may not be so here, where play goes on after its stairs are reached.
    pub fn join(
        floors: Vec<Floor>,
        lifts: &[LiftParams],
        keys: &[KeyParams],
        seed: u64,
    ) -> Result<Self, Error> {
        for (index, floor) in (0..).zip(&floors) {
            BuildError::check(floor.validate()).map_err(|it| Error::from(it).on_floor(index))?;
        }
        joined(floors, lifts, keys, seed)
    }
}

/// The floors must be valid.
pub(super) fn joined(
    floors: Vec<Floor>,
    lifts: &[LiftParams],
    keys: &[KeyParams],
    seed: u64,
) -> Result<Campaign, Error> {
    check_links(floors.iter().map(Floor::params), lifts, keys)?;

    let root = Seed::new(seed, 0).stage(Stage::CampaignLinks);
    let mut taken = alloc::vec![Vec::new(); floors.len()];
    let mut choose = |floor: u32, seed: Seed| {
        let (on, taken) = (&floors[floor as usize], &mut taken[floor as usize]);
        let rooms = on.numbered_rooms().map(|(id, room)| (id, room.is_leaf()));
        let room = choose_room(on, rooms, taken, seed);
        taken.push(room);
        Spot { floor, room }
    };
    let spots = (0..).zip(keys).map(|(i, key)| choose(key.floor, root.key(0).key(i))).collect();
    let rides: Vec<_> = (0..)
        .zip(lifts)
        .map(|(i, lift)| {
            let (from, to) =
                (choose(lift.from, root.key(1).key(i)), choose(lift.to, root.key(2).key(i)));
            Link::new(LinkKind::Lift, [from, to], lift.one_way)
        })
        .collect();

    let (links, lifts, asked_keys) = (stairs(&floors, keys), lifts.into(), keys.into());
    let mut campaign =
        Campaign { seed, lifts, asked_keys, floors, links, keys: spots, outline: None };
    if !rides.is_empty() {
        campaign.settle().map_err(malformed)?;
        let rides = lock_lifts(rides, &campaign);
        campaign.links.extend(rides);
    }
    proved(campaign)
}

/// A campaign whose floors are valid, if the whole is too.
pub(super) fn proved(mut campaign: Campaign) -> Result<Campaign, Error> {
    campaign.settle().map_err(malformed)?;
    BuildError::check(campaign.validate_links())?;
    Ok(campaign)
}

fn malformed(why: String) -> BuildError {
    BuildError::new(Violation::new(Rule::Form, why))
}

fn stairs(floors: &[Floor], keys: &[KeyParams]) -> Vec<Link> {
    let link = |(floor, pair): (u32, &[Floor])| {
        let keys = (0..).zip(keys).filter(|(_, key)| key.opens == floor);
        let from = Spot { floor, room: pair[0].stairs() };
        let to = Spot { floor: floor + 1, room: pair[1].start() };
        let mut link = Link::leaving(&pair[0], LinkKind::Stairs, [from, to]);
        link.listed.splice(..0, keys.map(|(key, _)| Listed::Key(key)));
        link
    };
    (0..).zip(floors.windows(2)).map(link).collect()
}

/// Makes each lift require every item whose lock it would lead past.
///
/// Whoever can ride it could then have walked, and can walk back, so it strands nobody.
fn lock_lifts(mut lifts: Vec<Link>, on_foot: &Campaign) -> Vec<Link> {
    let (level, numbering) = (on_foot.level(), Numbering::new(&on_foot.floors));
    let listed = |item| match item {
        CampaignItem::OnFloor { floor, item } => {
            Listed::OnFloor { floor, item: on_foot.floors[floor as usize].listed_item(item) }
        }
        CampaignItem::Key(key) => Listed::Key(key),
    };
    for (id, item) in level.items().zip(on_foot.distinct_items()) {
        if !lifts.iter().any(|lift| lift.might_bypass(item)) {
            continue;
        }
        let reach = level.reach_without(&[id], &[]);
        for lift in &mut lifts {
            if lift.outruns(|spot| reach.reaches(numbering.spot(spot))) {
                lift.listed.push(listed(item));
            }
        }
    }
    lifts
}
