//! Several floors, and what joins them.

mod designed;
mod generate;
mod joint;
mod link;
mod outline;
#[cfg(feature = "svg")]
mod overview;
mod params;
#[cfg(feature = "svg")]
mod picture;
mod placing;
mod plan;
mod proof;
mod stock;
#[cfg(feature = "serde")]
mod stored;
mod structure;
#[cfg(feature = "tiled")]
mod tiled;
mod validate;
mod world;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::Digest;

pub use self::generate::generate_campaign;
use self::link::Listed;
pub use self::link::{CampaignItem, Link, LinkKind, Spot};
use self::outline::Outline;
pub use self::params::{CampaignParams, KeyParams, LiftParams};
#[cfg(feature = "serde")]
pub use self::plan::{CampaignFile, WrittenPart};
pub use self::plan::{CampaignPart, CampaignPlan, CarriedItem, PlannedFloor, PlannedStairs};
use crate::floor::Floor;

/// Floors joined by stairs and lifts, with items that are carried between them.
///
/// It begins at the first floor's start and ends at the stairs of its [goal](Self::goal). Each floor
/// is a valid [`Floor`] by itself. One from a [`CampaignPlan`], [`generate_campaign`] or
/// [`join`](Self::join) is proved safe: it can be finished, and cannot soft-lock.
///
/// [`player`](Self::player) plays it on tiles, and its [`level`](Self::level) room by room:
///
/// ```
/// use tapiti_gen::progression::State;
/// use tapiti_gen::{CampaignParams, Params, generate_campaign};
///
/// let campaign = generate_campaign(&CampaignParams::descent(&Params::default(), 3), 7)?;
/// let level = campaign.level();
/// let mut player = State::new(&level);
///
/// let first_corridor = campaign.floors()[0].main_path()[0];
/// player.cross(&level, campaign.corridor_edge(0, first_corridor).unwrap())?;
/// let (floor, place) = campaign.place(player.place()).unwrap();
/// println!("now in {place} of floor {floor}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    seed: u64,
    /// As they were asked for.
    lifts: Vec<LiftParams>,
    asked_keys: Vec<KeyParams>,
    /// Never empty.
    floors: Vec<Floor>,
    links: Vec<Link>,
    keys: Vec<Spot>,
    /// If it was made from a plan.
    outline: Option<Outline>,
}

impl Campaign {
    /// The seed that it was made from.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// If the grid generator made every floor without a plan, their [`params`](Floor::params) with the
    /// lifts and keys that were asked for.
    pub fn params(&self) -> Option<CampaignParams> {
        if self.outline.is_some() {
            return None;
        }
        let floors =
            self.floors.iter().map(|floor| floor.params().cloned()).collect::<Option<_>>()?;
        Some(CampaignParams { floors, lifts: self.lifts.clone(), keys: self.asked_keys.clone() })
    }

    /// Its floors, from the first to the last.
    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    /// The stairs into each floor in turn, then the ways back from branches, or the lifts in the
    /// order in which they were asked for.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Where each campaign key, or each item of its plan, lies, in the order in which they were asked for.
    ///
    /// A floor has such an item among its own only if its mission or its blueprint placed it.
    pub fn keys(&self) -> &[Spot] {
        &self.keys
    }

    /// Every item and where it lies: those of each floor in turn, then the campaign's keys.
    pub fn items(&self) -> impl Iterator<Item = (CampaignItem, Spot)> {
        let on_floors = (0..).zip(&self.floors).flat_map(|(floor, on)| {
            let own = on.items().filter(|&(item, _)| self.key_named(&on.item_name(item)).is_none());
            own.map(move |(item, room)| {
                (CampaignItem::OnFloor { floor, item }, Spot { floor, room })
            })
        });
        on_floors.chain((0..).map(CampaignItem::Key).zip(self.keys.iter().copied()))
    }

    /// The name of an item in its [level](Self::level), such as `key 1 of floor 3`.
    pub fn item_name(&self, item: CampaignItem) -> String {
        match item {
            CampaignItem::OnFloor { floor, item } => match self.floors.get(floor as usize) {
                Some(on) => self.name_in_whole(floor, &on.item_name(item)),
                None => format!("item {item} of floor {floor}"),
            },
            CampaignItem::Key(key) => self.key_name(key),
        }
    }

    /// Where the player begins: the first floor's start.
    pub fn start(&self) -> Spot {
        Spot { floor: 0, room: self.floors[0].start() }
    }

    /// Where it ends: the stairs of the floor that its plan names, or else of the last.
    pub fn goal(&self) -> Spot {
        let floor = self.outline.as_ref().map_or(self.floors.len() as u32 - 1, |it| it.goal);
        Spot { floor, room: self.floors[floor as usize].stairs() }
    }

    /// A hash of everything generated, as [`Floor::fingerprint`](tapiti_floor::Floor::fingerprint) is for one floor.
    pub fn fingerprint(&self) -> u64 {
        let spot = |digest: &mut Digest, spot: &Spot| {
            digest.word(spot.floor);
            digest.word(spot.room.0);
        };
        let mut digest = Digest::new();
        digest.list(&self.floors, |digest, floor| digest.word(floor.fingerprint()));
        digest.list(&self.links, |digest, link| {
            digest.word(link.kind as u32);
            digest.list(&link.ends(), spot);
            digest.word(link.one_way);
            digest.list(&link.listed, |digest, &item| match item {
                Listed::OnFloor { floor, item } => {
                    digest.word(u64::from(floor + 1) << 32 | u64::from(item.code()));
                }
                Listed::Key(key) => digest.word(key),
            });
        });
        digest.list(&self.keys, spot);
        if let Some(Outline { floors, items, goal }) = &self.outline {
            digest.list(floors, |digest, floor| {
                digest.text(&floor.name);
                digest.word(floor.requires.fingerprint());
                digest.word(floor.bars.fingerprint());
            });
            digest.texts(items);
            digest.word(*goal);
        }
        digest.finish()
    }
}
