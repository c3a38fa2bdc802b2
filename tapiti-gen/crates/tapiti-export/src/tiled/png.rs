//! Writes a picture as PNG.
//!
//! The PNG crates need the standard library, so the five chunks are framed here.

use alloc::vec::Vec;
use core::iter;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";
/// A byte for each pixel, from a palette, not interlaced.
const INDEXED: [u8; 5] = [8, 3, 0, 0, 0];
const NO_FILTER: u8 = 0;

/// `pixel` gives a position in the palette, whose colours are `0xRRGGBBAA`.
pub(super) fn encode(
    [width, height]: [u32; 2],
    palette: &[u32],
    pixel: impl Fn(u32, u32) -> u8,
) -> Vec<u8> {
    let pixel = &pixel;
    let row = |y| iter::once(NO_FILTER).chain((0..width).map(move |x| pixel(x, y)));
    let rows: Vec<u8> = (0..height).flat_map(row).collect();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&rows, 6);
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &INDEXED].concat();
    let colors = palette.iter().flat_map(|it| it.to_be_bytes().into_iter().take(3)).collect();
    let opacities: Vec<u8> = palette.iter().map(|&color| color as u8).collect();
    let is_opaque = opacities.iter().all(|&it| it == u8::MAX);

    let mut png = SIGNATURE.to_vec();
    for (name, body) in [
        (b"IHDR", header),
        (b"PLTE", colors),
        (b"tRNS", opacities),
        (b"IDAT", data),
        (b"IEND", Vec::new()),
    ] {
        if name == b"tRNS" && is_opaque {
            continue;
        }
        let chunk = [name, &body[..]].concat();
        png.extend((body.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    png
}
