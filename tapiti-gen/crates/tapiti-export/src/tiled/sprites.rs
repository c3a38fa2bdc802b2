//! The pictures of our two tilesets.

use alloc::vec::Vec;

use tapiti_floor::WallMask;

use super::png;

/// The class and the colour of each plain tile.
pub(super) const PLAIN: [(&str, u32); 5] = [
    ("rock", 0x14161EFF),
    ("wall", 0x5A6278FF),
    ("floor", 0xE4DCC8FF),
    ("door", 0xB8863CFF),
    ("locked_door", 0xD03C3CFF),
];

pub(super) fn plain_png(size: u32) -> Vec<u8> {
    let palette = PLAIN.map(|(_, color)| color);
    png::encode([size * PLAIN.len() as u32, size], &palette, |x, _| (x / size) as u8)
}

pub(super) const COLUMNS: u32 = 8;
pub(super) const ROWS: u32 = 9;

/// A tile of the dungeon's tileset, after the walls. Artists' sheets rely on the order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sprite {
    Floor = WallMask::ALL.len() as isize,
    Corridor,
    Door,
    LockedDoor,
    Bars,
    OneWayDoor,
    SecretDoor,
    Start,
    Stairs,
    Portal,
    Key,
    Item,
    Lever,
    Obstacle,
    Pillar,
    Crystal,
    DeepWater,
    Chasm,
    ShallowWater,
    Bridge,
    Rubble,
    Dais,
    /// Has no picture. It stands for one of ours that collides, under an artist's tile.
    Unseen,
    /// Likewise, where the artist's tile has a collision shape of its own.
    UnseenShapeless,
}

/// Whether the tile with this id in the dungeon's tileset stops a walker.
pub(super) fn collides(id: u8) -> bool {
    let blocking = Sprite::Obstacle as u8..=Sprite::Chasm as u8;
    id < Sprite::Floor as u8 || blocking.contains(&id) || id >= Sprite::Unseen as u8
}

/// Each sprite, its class, and its rows: a letter of the palette for each two pixels.
pub(super) const SPRITES: [(Sprite, &str, &str); 22] = [
    (
        Sprite::Floor,
        "floor",
        "fffffffe/fffffffe/fffffffe/fffffffe/fffffffe/fffffffe/fffffffe/eeeeeeee",
    ),
    (
        Sprite::Corridor,
        "corridor",
        "eeedeeee/eeedeeee/eeedeeee/dddddddd/eeeeeeed/eeeeeeed/eeeeeeed/dddddddd",
    ),
    (
        Sprite::Door,
        "door",
        "_kkkkkk_/kwwvwwvk/kwwvwwvk/kwwvwwvk/kwwvwgvk/kwwvwwvk/kwwvwwvk/kkkkkkkk",
    ),
    (
        Sprite::LockedDoor,
        "locked_door",
        "_kkkkkk_/krrrrrrk/krggggrk/krgkkgrk/krgkkgrk/krggggrk/krrrrrrk/kkkkkkkk",
    ),
    (
        Sprite::Bars,
        "bars",
        "kkkkkkkk/k_k__k_k/k_k__k_k/kkkkkkkk/k_k__k_k/k_k__k_k/kkkkkkkk/k_k__k_k",
    ),
    (
        Sprite::OneWayDoor,
        "one_way_door",
        "_kkkkkk_/kwwvwwvk/kwwvwwvk/llllllll/mmmmmmmm/kwwvwwvk/kwwvwwvk/kkkkkkkk",
    ),
    (
        Sprite::SecretDoor,
        "secret_door",
        "llllllll/mmmkmmmm/mmmkmmkm/kkkkkkkk/mmmmmkmk/mmmmkmmk/kkkkkkkk/mmmkmmmm",
    ),
    (
        Sprite::Start,
        "start",
        "_____kkk/_____klk/___kkkmk/___kllmk/_kkkmmmk/_kllmmmk/kkmmmmmk/kkkkkkkk",
    ),
    (
        Sprite::Stairs,
        "stairs",
        "kkkkkkkk/klkkkkkk/klkkkkkk/klkmkkkk/klkmkkkk/klkmknkk/klkmknkk/kkkkkkkk",
    ),
    (
        Sprite::Portal,
        "portal",
        "__pppp__/_p____p_/p__pp__p/p_pccp_p/p_pccp_p/p__pp__p/_p____p_/__pppp__",
    ),
    (Sprite::Key, "key", "________/________/ggg_____/gkgggggg/gggkkgkg/kkk__k_k/________/________"),
    (
        Sprite::Item,
        "item",
        "________/_kkkkkk_/kwwwwwwk/kwwggwwk/kkkggkkk/kvvvvvvk/kkkkkkkk/________",
    ),
    (
        Sprite::Lever,
        "lever",
        "_____rr_/_____rr_/____k___/____k___/___k____/__mmmm__/_mmmmmm_/_kkkkkk_",
    ),
    (
        Sprite::Obstacle,
        "obstacle",
        "_kkkkkk_/kllllllk/kllllllk/kllllllk/kllllllk/kmmmmmmk/kmmmmmmk/_kkkkkk_",
    ),
    (
        Sprite::Pillar,
        "pillar",
        "__kkkk__/_kllllk_/_kkllkk_/__klmk__/__klmk__/__klmk__/_kllmmk_/_kkkkkk_",
    ),
    (
        Sprite::Crystal,
        "crystal",
        "___kk___/__kcsk__/_kccssk_/_kccssk_/_kccssk_/_kccssk_/__kcsk__/___kk___",
    ),
    (
        Sprite::DeepWater,
        "deep_water",
        "bbbbbbbb/bssbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbssb/bbbbbbbb/bbbbbbbb",
    ),
    (
        Sprite::Chasm,
        "chasm",
        "kkkkkkkk/kkkkkkkk/kkkkkkkk/kkkkkkkk/kkkkkkkk/kkkkkkkk/kkkkkkkk/kkkkkkkk",
    ),
    (
        Sprite::ShallowWater,
        "shallow_water",
        "ssssssss/ssssssss/sssssccs/ssssssss/ssssssss/ssssssss/sccsssss/ssssssss",
    ),
    (
        Sprite::Bridge,
        "bridge",
        "wwwvwwwv/wwwvwwwv/wwwvwwwv/wwwvvvvv/wwwvwwwv/wwwvwwwv/wwwvwwwv/vvvvwwwv",
    ),
    (
        Sprite::Rubble,
        "rubble",
        "________/_lm_____/_mn___l_/______n_/___lm___/___mn___/l_____m_/________",
    ),
    (
        Sprite::Dais,
        "dais",
        "hhhhhhhe/hhhhhhhe/hhhfhhhe/hhfffhhe/hhhfhhhe/hhhhhhhe/hhhhhhhe/eeeeeeee",
    ),
];

const PALETTE: [(u8, u32); 18] = [
    (b'_', 0x00000000),
    (b'k', 0x14121AFF),
    (b'x', 0x232230FF),
    (b'n', 0x43445AFF),
    (b'm', 0x676A82FF),
    (b'l', 0x9CA0B4FF),
    (b'd', 0x94866CFF),
    (b'e', 0xAB9C80FF),
    (b'f', 0xC2B496FF),
    (b'h', 0xDDD2B6FF),
    (b'v', 0x6E4624FF),
    (b'w', 0xA06E38FF),
    (b'g', 0xF2C43CFF),
    (b'r', 0xB8382EFF),
    (b'p', 0x8E4CC4FF),
    (b'b', 0x2F5F96FF),
    (b's', 0x62A0C8FF),
    (b'c', 0xC4ECF4FF),
];

/// How many pixels the sprites are drawn for. Other sizes take the nearest pixel.
const DRAWN: u32 = 16;

pub(super) fn dungeon_png(size: u32) -> Vec<u8> {
    let letter = |id: usize, x: u32, y: u32| {
        if let Some(&mask) = WallMask::ALL.get(id) {
            return wall(mask, x as i32, y as i32);
        }
        let Some((.., rows)) = SPRITES.get(id - WallMask::ALL.len()) else { return b'_' };
        // A row is eight letters and a slash.
        rows.as_bytes()[(y / 2 * 9 + x / 2) as usize]
    };
    png::encode([size * COLUMNS, size * ROWS], &PALETTE.map(|it| it.1), |x, y| {
        let id = (y / size * COLUMNS + x / size) as usize;
        let [x, y] = [x, y].map(|it| (2 * (it % size) + 1) * DRAWN / (2 * size));
        let letter = letter(id, x, y);
        PALETTE.iter().position(|it| it.0 == letter).unwrap_or(0) as u8
    })
}

/// Rock from above, with a coping wherever it ends, and a face of bricks to the south.
fn wall(mask: WallMask, x: i32, y: i32) -> u8 {
    const FACE: i32 = 8;
    let is_open = |bit: usize| mask.bits() >> bit & 1 == 0;
    if is_open(4) && y >= FACE {
        let is_joint = y % 4 == 3 || (x + y / 4 * 4) % 8 == 0;
        let is_end = (is_open(6) && x == 0) || (is_open(2) && x == 15);
        return if is_end || y == 15 { b'k' } else { [b'm', b'n'][usize::from(is_joint)] };
    }
    let (north, east, south, west) = (y, 15 - x, (FACE - 1 - y).max(0), x);
    let distances = [
        north,
        north.max(east),
        east,
        south.max(east),
        south,
        south.max(west),
        west,
        north.max(west),
    ];
    match (0..8).filter(|&bit| is_open(bit)).map(|bit| distances[bit]).min() {
        Some(0) => b'n',
        Some(1..=3) if (x + y) % 8 == 0 => b'm',
        Some(1..=3) => b'l',
        Some(4) => b'k',
        _ => b'x',
    }
}
