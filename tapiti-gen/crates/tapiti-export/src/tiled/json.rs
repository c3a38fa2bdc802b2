//! Writes a map as Tiled's JSON.

use alloc::string::ToString;
use core::fmt::{self, Display, Formatter};

use serde_json::{Value, json};

use super::elements::{Element, Elements};
use super::map::{Body, Map};

pub(super) struct Json<'a>(pub(super) &'a Map);

impl Display for Json<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (map, elements) = (self.0, Elements::of(self.0));
        open(out, elements.map(), "layers")?;
        for (id, (layer, body)) in (1..).zip(&map.layers) {
            out.write_str(if id == 1 { "" } else { "," })?;
            let layer = elements.layer(id, layer, body);
            if let Body::Objects(objects) = body {
                open(out, layer, "objects")?;
                for (index, object) in objects.iter().enumerate() {
                    let comma = if index == 0 { "" } else { "," };
                    write!(out, "{comma}{}", value(elements.object(object)))?;
                }
            } else {
                open(out, layer, "data")?;
                map.write_tiles(out, body, "")?;
            }
            out.write_str("]}")?;
        }
        out.write_str("]}")
    }
}

/// Writes an element as far as the opening of one more member, which is a list.
fn open(out: &mut Formatter<'_>, element: Element, list: &str) -> fmt::Result {
    let mut text = value(element).to_string();
    text.pop();
    write!(out, r#"{text},"{list}":["#)
}

fn value(Element { tag, attributes, children }: Element) -> Value {
    let mut object: Value = attributes.into_iter().collect();
    match tag {
        "map" | "objectgroup" => object["type"] = tag.into(),
        "layer" => object["type"] = "tilelayer".into(),
        "properties" | "animation" | "wangsets" => {
            return children.into_iter().map(value).collect();
        }
        "ellipse" | "capsule" | "point" => return true.into(),
        "polygon" | "polyline" => return object["points"].take(),
        "property" | "item" if object["type"] == "list" => {
            object["value"] = children.into_iter().map(value).collect();
            return object;
        }
        "property" | "item" if object["type"] == "class" => {
            let members = children.into_iter().flat_map(|it| it.children).map(value);
            let member =
                |mut it: Value| (it["name"].as_str().unwrap_or("").to_string(), it["value"].take());
            object["value"] = members.map(member).collect();
            return object;
        }
        _ => {}
    }
    for child in children {
        let (tag, mut child) = (child.tag, value(child));
        let list = match tag {
            "tileset" => "tilesets",
            "tile" => "tiles",
            "object" => "objects",
            "wangcolor" => "colors",
            "wangtile" => "wangtiles",
            "image" => {
                for (from, to) in [
                    ("source", "image"),
                    ("width", "imagewidth"),
                    ("height", "imageheight"),
                    ("trans", "transparentcolor"),
                ] {
                    if let Some(member) = child.get_mut(from) {
                        object[to] = member.take();
                    }
                }
                continue;
            }
            _ => {
                object[tag] = child;
                continue;
            }
        };
        match &mut object[list] {
            Value::Array(items) => items.push(child),
            none => *none = json!([child]),
        }
    }
    object
}
