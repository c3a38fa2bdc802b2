//! The colours and the small signs of a picture. Each sign fits a circle of radius 12.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use tapiti_core::{Footing, Role, Terrain};
use tapiti_floor::{Floor, FurnitureKind};
use tapiti_progression::{ItemId, ItemKind};

pub(super) const ROCK: &str = "#1d212b";
pub(super) const LETTERING: &str = "#d9dce4";
pub(super) const WALL: &str = "#07090d";
pub(super) const RUBBLE: &str = "#333a4a";
pub(super) const CORRIDOR: &str = "#c9bc9f";
pub(super) const WOOD: &str = "#6e4a2b";
const MAIN_PATH: &str = "#c8452d";
const OTHER_WAYS: &str = "#2b7fc4";
const IRON: &str = "#30343f";
const SECRET: &str = "#8a3fb8";
/// Items take them in turn.
const LOCK_COLORS: [&str; 8] =
    ["#e0342f", "#1f74e0", "#1c9c46", "#f08a00", "#a03fd6", "#0aa6ad", "#e8489a", "#7c8a12"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Symbol {
    Role(Role),
    Item(ItemId, ItemKind),
    CampaignKey(u32),
    Lift {
        number: u32,
        is_exit: bool,
    },
    Portal(u32),
    Door,
    OneWay,
    Shortcut,
    Secret,
    /// Its sign says what a lock asks of the items whose colours it has.
    AnyOf,
    WhileOff,
    Marker,
    Furniture(FurnitureKind),
    MainPath,
    OtherRoute,
    LongLoop,
    Hub,
    Bottleneck,
}

pub(super) fn floor_color(role: Role) -> &'static str {
    match role {
        Role::Start => "#c4e3bb",
        Role::Stairs => "#bcd6f2",
        Role::Boss => "#eab4ab",
        Role::Rest => "#cfe8df",
        Role::Ambush => "#f0d0b4",
        Role::Trap => "#dccfe3",
        Role::Prize => "#f5e3a0",
        _ => "#ece3cd",
    }
}

pub(super) const fn lock_color(item: ItemId) -> &'static str {
    LOCK_COLORS[item.index() % LOCK_COLORS.len()]
}

pub(super) fn terrain_color(terrain: &Terrain) -> &'static str {
    match (terrain.name(), terrain.footing()) {
        (_, Footing::Solid) => WALL,
        ("deep_water", _) => "#3f78b5",
        ("shallow_water", _) => "#a5cbe6",
        ("chasm", _) => "#262b38",
        ("bridge", _) => "#b08a58",
        (_, Footing::Blocked) => "#77746d",
        _ => "#d3c7a8",
    }
}

/// The attributes of a line that marks a way, for corridors this wide.
pub(super) fn trail(symbol: Symbol, width: f64) -> String {
    let (color, line, dash, gap) = match symbol {
        Symbol::LongLoop => (OTHER_WAYS, 0.5, 1.0, 0.0),
        Symbol::OtherRoute => (OTHER_WAYS, 0.28, 0.01, 0.56),
        _ => (MAIN_PATH, 0.28, 0.01, 0.56),
    };
    let [line, dash, gap] = [line, dash, gap].map(|share| share * width);
    let opacity = if symbol == Symbol::LongLoop { 0.45 } else { 1.0 };
    format!(
        r#"fill="none" stroke="{color}" stroke-opacity="{opacity}" stroke-width="{line:.1}" stroke-dasharray="{dash:.2} {gap:.2}" stroke-linecap="round" stroke-linejoin="round""#
    )
}

impl Symbol {
    pub(super) fn label(self, floor: &Floor) -> String {
        match self {
            Self::Role(role) => role.to_string(),
            Self::Item(item, _) => format!("{} and lock", floor.item_name(item)),
            Self::CampaignKey(number) => format!("campaign key {number}"),
            Self::Lift { number, is_exit: false } => format!("lift {number}"),
            Self::Lift { number, is_exit: true } => format!("end of one-way lift {number}"),
            Self::Portal(number) => format!("portal {number}"),
            Self::Door => "door".into(),
            Self::OneWay => "one way".into(),
            Self::Shortcut => "shortcut, opened from behind".into(),
            Self::Secret => "secret".into(),
            Self::AnyOf => "some of these keys".into(),
            Self::WhileOff => "open while off".into(),
            Self::Marker => "marker".into(),
            Self::Furniture(kind) => kind.name().into(),
            Self::MainPath => "main path".into(),
            Self::OtherRoute => "other route".into(),
            Self::LongLoop => "long loop".into(),
            Self::Hub => "hub".into(),
            Self::Bottleneck => "bottleneck".into(),
        }
    }

    pub(super) fn draw(self, out: &mut impl Write, [x, y]: [f64; 2], radius: f64) -> fmt::Result {
        write!(out, r#"<g transform="translate({x:.1} {y:.1}) scale({:.3})">"#, radius / 12.0)?;
        match self {
            Self::Role(role) => role_sign(out, role)?,
            Self::Item(item, ItemKind::Switch) => badge(out, lock_color(item), false, LEVER)?,
            Self::Item(item, ItemKind::Toggle) => badge(out, lock_color(item), false, SWAP)?,
            Self::Item(item, ItemKind::Objective) => badge(out, lock_color(item), true, FLAG)?,
            Self::Item(item, ItemKind::SmallKey) => badge(out, lock_color(item), false, KEY)?,
            Self::Item(item, _) => badge(out, lock_color(item), true, KEY)?,
            Self::Portal(number) => numbered(out, "#3d5a80", RINGS, number)?,
            Self::OneWay => badge(out, IRON, true, ARROW)?,
            Self::Shortcut => badge(out, "#1c7c86", false, ARROW)?,
            Self::Secret => badge(out, SECRET, true, LETTER_S)?,
            Self::AnyOf => badge(out, IRON, true, FORK)?,
            Self::WhileOff => badge(out, IRON, true, CROSSED)?,
            Self::Marker => out.write_str(r##"<path d="M0-7 7 0 0 7-7 0z" fill="#fff" stroke="#7a6a48" stroke-width="3"/>"##)?,
            Self::CampaignKey(number) => numbered(out, IRON, KEY, number)?,
            Self::Lift { number, is_exit } => numbered(out, "#3d5a80", if is_exit { LANDING } else { ARROWS }, number)?,
            Self::Door => write!(out, r#"<path d="M-11-7h22v14h-22z" fill="{CORRIDOR}"/><path d="M0-7v14" stroke="{WOOD}" stroke-width="5"/>"#)?,
            Self::Furniture(FurnitureKind::Stone) => out.write_str(
                r##"<circle r="11" fill="#8f8d88" stroke="#54524e" stroke-width="2"/><circle cx="-2.5" cy="-2.5" r="5" fill="#aeaca6"/>"##,
            )?,
            Self::Furniture(FurnitureKind::Crystal) => out.write_str(
                r##"<path d="M0-12 9 0 0 12-9 0z" fill="#5cc3d6" stroke="#24798c" stroke-width="2"/><path d="M0-9-6 0h6z" fill="#d3f6fb"/>"##,
            )?,
            Self::Hub => badge(out, "#5b6478", true, SPOKES)?,
            Self::Bottleneck => badge(out, "#5b6478", true, HOURGLASS)?,
            Self::MainPath | Self::OtherRoute | Self::LongLoop => write!(out, r#"<path d="M-9 0H10" {}/>"#, trail(self, 15.0))?,
        }
        writeln!(out, "</g>")
    }
}

const KEY: &str = "M-1.5 0a3 3 0 1 0 0 .1H7.5v3.5M3.5 0v3";
const LEVER: &str = "M-6 6H6M0 6 4-4m1.5-1a1.5 1.5 0 1 0 0 .1";
const FLAG: &str = "M-4 7V-6L6-3-4 1";
const SPOKES: &str = "M-7 0H7M0-7V7M-5-5 5 5M5-5-5 5";
const HOURGLASS: &str = "M-4.5-6h9l-9 12h9z";
const ARROWS: &str = "M-4-2.5 0-7 4-2.5M-4 2.5 0 7 4 2.5";
const SWAP: &str = "M-6-3H6L3-6M6 3H-6L-3 6";
const RINGS: &str = "M6.5 0a6.5 6.5 0 1 0 0 .1M2 0a2 2 0 1 0 0 .1";
const ARROW: &str = "M-6 0H6M1-5 6 0 1 5";
const LETTER_S: &str = "M4-4.5C2-7.5-4-7-4-3-4 .5 4-.5 4 3 4 7-2 7.5-4 4.5";
const FORK: &str = "M-5-5 0 1 5-5M0 1V7";
const CROSSED: &str = "M5 0a5 5 0 1 0 0 .1M-6 6 6-6";
const LANDING: &str = "M0-7V2M-4-2 0 2 4-2M-6 6H6";

fn badge(out: &mut impl Write, color: &str, is_round: bool, sign: &str) -> fmt::Result {
    let corner = if is_round { 11 } else { 3 };
    write!(
        out,
        r##"<rect x="-11" y="-11" width="22" height="22" rx="{corner}" fill="{color}" stroke="#fff" stroke-width="1.5"/><path d="{sign}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"##
    )
}

fn numbered(out: &mut impl Write, color: &str, sign: &str, number: u32) -> fmt::Result {
    badge(out, color, false, sign)?;
    write!(
        out,
        r##"<circle cx="10" cy="-10" r="6" fill="#fff"/><text x="10" y="-7" font-size="9" font-weight="bold" text-anchor="middle" fill="{color}">{number}</text>"##
    )
}

fn role_sign(out: &mut impl Write, role: Role) -> fmt::Result {
    let (color, shape) = match role {
        Role::Start => ("#25803c", "M12 0a12 12 0 1 0 0 .1zM-4-6.5V6.5L7.5 0z"),
        Role::Stairs => ("#2560a8", "M-11-10h5.5v5h5.5v5h5.5v5h5.5v5h-22z"),
        Role::Boss => (
            "#a3261e",
            "M-10-1a10 10 0 0 1 20 0q0 5-4 6.5V11h-3V8h-1.5v3h-3V8H-3v3h-3V5.5Q-10 4-10-1zM-1.5-1a3 3 0 1 0 0 .1zM7.5-1a3 3 0 1 0 0 .1z",
        ),
        Role::Rest => ("#2c8c78", "M0 10C-15 0-9-13 0-5 9-13 15 0 0 10z"),
        Role::Ambush => {
            return out.write_str(
                r##"<path d="M-8-8 8 8M8-8-8 8M2.5 7.5l5-5M-2.5 7.5l-5-5" stroke="#b5531a" stroke-width="2.6" stroke-linecap="round"/>"##,
            );
        }
        Role::Trap => ("#75499c", "M-11 7l3.7-12 3.6 12L0-8l3.7 15 3.6-12L11 7z"),
        Role::Prize => ("#b9820a", "M-10-1v-2q0-5 5-5H5q5 0 5 5v2zM-10 1h7.5v3h5V1H10v7h-20z"),
        _ => return Ok(()),
    };
    write!(out, r#"<path d="{shape}" fill="{color}" fill-rule="evenodd"/>"#)
}
