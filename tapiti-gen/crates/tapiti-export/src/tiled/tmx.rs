//! Writes a map as TMX.

use core::fmt::{self, Display, Formatter};

use serde_json::Value as Json;

use super::elements::{Element, Elements};
use super::map::{Body, Map};
use crate::text::Escaped;

pub(super) struct Tmx<'a>(pub(super) &'a Map);

impl Display for Tmx<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (map, elements) = (self.0, Elements::of(self.0));
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        open(out, &elements.map())?;
        for (id, (layer, body)) in (1..).zip(&map.layers) {
            let layer = elements.layer(id, layer, body);
            open(out, &layer)?;
            if let Body::Objects(objects) = body {
                objects.iter().try_for_each(|object| whole(out, &elements.object(object)))?;
            } else {
                writeln!(out, r#"<data encoding="csv">"#)?;
                map.write_tiles(out, body, "\n")?;
                writeln!(out, "</data>")?;
            }
            writeln!(out, "</{}>", layer.tag)?;
        }
        writeln!(out, "</map>")
    }
}

/// Writes all but the closing tag.
fn open(out: &mut Formatter<'_>, element: &Element) -> fmt::Result {
    start_tag(out, element)?;
    writeln!(out, ">")?;
    element.children.iter().try_for_each(|child| whole(out, child))
}

fn whole(out: &mut Formatter<'_>, element: &Element) -> fmt::Result {
    if !element.children.is_empty() {
        open(out, element)?;
        return writeln!(out, "</{}>", element.tag);
    }
    start_tag(out, element)?;
    match element.attributes.last() {
        Some(("text", Json::String(text))) => writeln!(out, ">{}</text>", Escaped(text)),
        _ => writeln!(out, "/>"),
    }
}

fn start_tag(out: &mut Formatter<'_>, element: &Element) -> fmt::Result {
    write!(out, "<{}", element.tag)?;
    for (name, value) in element.attributes.iter().filter(|it| it.0 != "text") {
        write!(out, " {name}=\"")?;
        match value {
            Json::Bool(flag) if *name != "value" => write!(out, "{}", u8::from(*flag))?,
            // As Tiled writes it in XML, where some loaders take no `#`.
            Json::String(color) if *name == "trans" => {
                Escaped(color.trim_start_matches('#')).fmt(out)?;
            }
            Json::String(text) => Escaped(text).fmt(out)?,
            Json::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    let after = |separator| if index == 0 { "" } else { separator };
                    match item {
                        Json::Object(point) => {
                            write!(out, "{}{},{}", after(" "), point["x"], point["y"])?;
                        }
                        _ => write!(out, "{}{item}", after(","))?,
                    }
                }
            }
            _ => write!(out, "{value}")?,
        }
        out.write_str("\"")?;
    }
    Ok(())
}
