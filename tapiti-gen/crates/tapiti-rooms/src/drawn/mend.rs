//! Respells what Tiled opens and its loader does not, and notes what the loader drops.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use std::path::Path;

use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

use super::counts::attribute;

/// The type of each property that is of an enum, by its name and its value.
pub(super) type Enums = BTreeMap<[String; 2], String>;

/// The same file with its tiles as CSV and a count for each tileset. The paths in its properties get
/// `folder` before them. None if it is no XML, which is for the loader to report.
pub(super) fn mended(xml: &str, folder: &Path, enums: &mut Enums) -> Option<String> {
    let mut reader = Reader::from_str(xml.trim_start_matches('\u{FEFF}'));
    let mut writer = Writer::new(Vec::new());
    // Within data that has an element for each tile, what goes before the next number.
    let mut separator = None;
    loop {
        let event = reader.read_event().ok()?;
        let is_empty = matches!(event, Event::Empty(_));
        let event = match (event, separator) {
            (Event::Eof, _) => return String::from_utf8(writer.into_inner()).ok(),
            (Event::Start(tile) | Event::Empty(tile), Some(comma))
                if tile.name().as_ref() == b"tile" =>
            {
                separator = Some(",");
                let gid = Some(attribute(&tile, "gid")).filter(|it| !it.is_empty());
                Event::Text(
                    BytesText::new(&format!("{comma}{}", gid.as_deref().unwrap_or("0")))
                        .into_owned(),
                )
            }
            (Event::End(tile), Some(_)) if tile.name().as_ref() == b"tile" => continue,
            (Event::Text(_), Some(_)) => continue,
            (Event::End(end), Some(_)) => {
                separator = Some("").filter(|_| end.name().as_ref() == b"chunk");
                Event::End(end)
            }
            (Event::Start(mut element) | Event::Empty(mut element), _) => {
                let [kind, name, value] =
                    ["type", "name", "value"].map(|it| attribute(&element, it));
                let lacks = |name| attribute(&element, name).is_empty();
                match element.name().as_ref() {
                    b"data" if lacks("encoding") && !is_empty => {
                        element.push_attribute(("encoding", "csv"));
                        separator = Some("");
                    }
                    b"tileset" if lacks("tilecount") && lacks("source") => {
                        let count = tile_count(&element, reader.clone())?;
                        element.push_attribute(("tilecount", &*count.to_string()));
                    }
                    b"property" if kind == "file" && !value.is_empty() => {
                        let path = folder.join(value).to_string_lossy().into_owned();
                        element.clear_attributes().extend_attributes([
                            ("name", &*name),
                            ("type", "file"),
                            ("value", &path),
                        ]);
                    }
                    b"property" if kind != "class" && !lacks("propertytype") => {
                        enums.insert([name, value], attribute(&element, "propertytype"));
                    }
                    _ => {}
                }
                if is_empty { Event::Empty(element) } else { Event::Start(element) }
            }
            (event, _) => event,
        };
        writer.write_event(event).ok()?;
    }
}

/// By its picture's size, or else by its tiles. The reader stands just within the tileset.
fn tile_count(tileset: &BytesStart<'_>, mut reader: Reader<&[u8]>) -> Option<u64> {
    let number = |element: &BytesStart<'_>, name| {
        attribute(element, name).parse::<u32>().map(u64::from).ok()
    };
    let [margin, spacing] = ["margin", "spacing"].map(|it| number(tileset, it).unwrap_or(0));
    let mut tiles = 0;
    reader.expand_empty_elements(true);
    loop {
        let Event::Start(child) = (match reader.read_event().ok()? {
            Event::End(_) | Event::Eof => return Some(tiles),
            event => event,
        }) else {
            continue;
        };
        if child.name().as_ref() == b"image" {
            let along = |side, tile| {
                (number(&child, side)? + spacing)
                    .saturating_sub(margin)
                    .checked_div(number(tileset, tile)? + spacing)
            };
            return along("width", "tilewidth")?.checked_mul(along("height", "tileheight")?);
        }
        tiles += u64::from(child.name().as_ref() == b"tile");
        reader.read_to_end(child.name()).ok()?;
    }
}
