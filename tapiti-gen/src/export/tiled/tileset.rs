//! The picture of the tileset.
//!
//! The PNG crates need the standard library, so the four chunks are framed here.

use alloc::vec::Vec;
use core::iter;

pub(super) const KINDS: [&str; 5] = ["rock", "wall", "floor", "door", "locked_door"];
const COLOURS: [[u8; 3]; 5] = [
    [0x14, 0x16, 0x1E],
    [0x5A, 0x62, 0x78],
    [0xE4, 0xDC, 0xC8],
    [0xB8, 0x86, 0x3C],
    [0xD0, 0x3C, 0x3C],
];

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";
/// A byte for each pixel, from a palette, not interlaced.
const INDEXED: [u8; 5] = [8, 3, 0, 0, 0];
const NO_FILTER: u8 = 0;

pub(super) fn png(size: u32) -> Vec<u8> {
    let count = KINDS.len() as u8;
    let pixels = (0..count).flat_map(|kind| iter::repeat_n(kind, size as usize));
    let row: Vec<u8> = iter::once(NO_FILTER).chain(pixels).collect();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&row.repeat(size as usize), 6);
    let header =
        [&(size * u32::from(count)).to_be_bytes()[..], &size.to_be_bytes(), &INDEXED].concat();

    let mut png = SIGNATURE.to_vec();
    for (name, body) in [
        (b"IHDR", &header[..]),
        (b"PLTE", COLOURS.as_flattened()),
        (b"IDAT", &data),
        (b"IEND", &[]),
    ] {
        let chunk = [name, body].concat();
        png.extend((body.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    png
}
