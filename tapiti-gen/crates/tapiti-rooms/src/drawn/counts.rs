//! Checks the counts in a Tiled file that its loader takes on trust.
//!
//! The loader panics on a layer with too few tiles, shifts the rows of one with too many, and
//! allocates for every tile that a tileset claims. Whatever else is wrong is left for it to report.

use alloc::format;
use alloc::string::String;
use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::Fault;

/// A sheet of 8,192 pixels a side in tiles of 16, for which the loader takes about 200 MB.
const MOST_TILES: u64 = 1 << 18;

const BYTES_OF_A_TILE: u64 = 4;

pub(super) fn check(xml: &str) -> Result<(), Fault> {
    let mut reader = Reader::from_str(xml.trim_start_matches('\u{FEFF}'));
    reader.expand_empty_elements(true);
    let (mut layer, mut data) = (BytesStart::new("layer"), BytesStart::new("data"));
    // An infinite map's layers hold chunks, each with a size of its own.
    let mut is_infinite = false;
    loop {
        let element = match reader.read_event() {
            Ok(Event::Start(element)) => element,
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => continue,
        };
        let name = element.name();
        let sized = match name.as_ref() {
            b"data" => {
                data = element.clone();
                (!is_infinite).then_some(&layer)
            }
            b"chunk" => Some(&element),
            _ => None,
        };
        if let Some(sized) = sized {
            let Ok(text) = reader.read_text(name) else { return Ok(()) };
            check_size(&layer, sized, tile_count(&data, &text))?;
        }
        match name.as_ref() {
            b"map" => is_infinite = attribute(&element, "infinite") == "1",
            b"tileset" => check_tileset(&element)?,
            b"layer" => layer = element.clone(),
            _ => {}
        }
    }
}

/// Empty if the element has none of that name.
pub(super) fn attribute(element: &BytesStart<'_>, name: &str) -> String {
    let found = element.try_get_attribute(name).ok().flatten();
    found.and_then(|it| it.unescape_value().ok()).unwrap_or_default().into()
}

fn check_tileset(tileset: &BytesStart<'_>) -> Result<(), Fault> {
    match attribute(tileset, "tilecount").parse::<u64>() {
        Ok(count) if count > MOST_TILES => {
            let name = attribute(tileset, "name");
            Err(format!("the tileset {name:?} has {count} tiles, but may have {MOST_TILES}"))
        }
        _ => Ok(()),
    }
}

/// `sized` is the layer itself, or one of its chunks.
fn check_size(
    layer: &BytesStart<'_>,
    sized: &BytesStart<'_>,
    count: Option<u64>,
) -> Result<(), Fault> {
    let [width, height] = ["width", "height"].map(|it| attribute(sized, it).parse::<u32>().ok());
    let (Some(count), Some(width), Some(height)) = (count, width, height) else { return Ok(()) };
    if count == u64::from(width) * u64::from(height) {
        return Ok(());
    }
    let name = attribute(layer, "name");
    Err(format!(
        "the layer {name:?} has {count} tiles, but is {width} by {height}; save it again in Tiled"
    ))
}

/// `None` if the text cannot be decoded.
fn tile_count(data: &BytesStart<'_>, text: &str) -> Option<u64> {
    let bytes = match &*attribute(data, "encoding") {
        "csv" => return Some(text.split(',').count() as u64),
        "base64" => BASE64_STANDARD.decode(text.trim()).ok()?,
        _ => return None,
    };
    let unpacked: &mut dyn Read = match &*attribute(data, "compression") {
        "" => &mut &*bytes,
        "zlib" => &mut ZlibDecoder::new(&*bytes),
        "gzip" => &mut GzDecoder::new(&*bytes),
        _ => return None,
    };
    Some(io::copy(unpacked, &mut io::sink()).ok()? / BYTES_OF_A_TILE)
}
