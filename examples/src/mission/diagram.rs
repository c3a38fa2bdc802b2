//! A mission's blueprint as a diagram, with each place on its cell.

use std::collections::BTreeMap;

use tapiti_gen::Role;
use tapiti_gen::blueprint::{Blueprint, Door, Place};

/// From one cell to the next, in pixels. The gap between two boxes holds a door's label.
const PITCH: [i32; 2] = [164, 96];
const BOX: [i32; 2] = [100, 56];

const INK: &str = "#2b2b33";
const PATTERN_INK: &str = "#6a3fb5";

pub(super) fn svg(blueprint: &Blueprint) -> String {
    let middle = |place: &Place| {
        let cell = place.cell.unwrap_or_default();
        [0, 1].map(|axis| cell[axis] * PITCH[axis] + PITCH[axis] / 2)
    };
    let middles: BTreeMap<_, _> =
        blueprint.places.iter().map(|it| (&it.name, middle(it))).collect();
    let [width, height] =
        [0, 1].map(|axis| middles.values().map(|at| at[axis]).max().unwrap_or(0) + PITCH[axis] / 2);
    let doors = blueprint.doors.iter().map(|it| door(it, middles[&it.from], middles[&it.to]));
    let places = blueprint.places.iter().map(|it| place(it, middle(it), blueprint));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>",
        doors.chain(places).collect::<String>()
    )
}

fn place(place: &Place, [x, y]: [i32; 2], blueprint: &Blueprint) -> String {
    let fill = match place.role {
        Role::Start | Role::Stairs => "#bfe3b4",
        Role::Boss => "#f09a8c",
        Role::Ambush => "#fbd5cd",
        Role::Trap => "#fde0b8",
        Role::Rest => "#c9e4f5",
        Role::Prize => "#fbf0a8",
        _ => "#f1f1f4",
    };
    let ([width, height], (ink, weight)) = (BOX, pen(place.pattern.as_deref()));
    let (left, top) = (x - width / 2, y - height / 2);
    let lies_here = |item: &&tapiti_gen::blueprint::ItemEntry| {
        item.at.iter().any(|copy| copy.place == place.name)
    };
    let items: Vec<_> =
        blueprint.items.iter().filter(lies_here).map(|it| it.name.as_str()).collect();
    [
        format!(
            "<rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"6\" \
             fill=\"{fill}\" stroke=\"{ink}\" stroke-width=\"{weight}\"/>"
        ),
        text([x, y - 10], "font-size=\"13\"", INK, &place.name),
        text([x, y + 7], "font-size=\"13\" font-weight=\"bold\"", "#9a4b00", &items.join(", ")),
        text([x, y + 21], "font-size=\"10\"", PATTERN_INK, place.pattern.as_deref().unwrap_or("")),
        "\n".into(),
    ]
    .concat()
}

fn door(door: &Door, from: [i32; 2], to: [i32; 2]) -> String {
    let (gate, (ink, weight)) = (&door.gate, pen(door.pattern.as_deref()));
    let dashes = if gate.secret { " stroke-dasharray=\"4 4\"" } else { "" };
    let mut svg = format!(
        "<path d=\"M{} {}L{} {}\" stroke=\"{ink}\" stroke-width=\"{weight}\"{dashes}/>",
        from[0], from[1], to[0], to[1]
    );
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]).signum());
    let [x, y] = [0, 1].map(|axis| (from[axis] + to[axis]) / 2);
    let is_arrow = gate.one_way || gate.shortcut;
    if is_arrow {
        let fill = if gate.shortcut { "#fff" } else { ink };
        svg += &format!(
            "<path d=\"M8 0L-6 7V-7Z\" transform=\"matrix({dx} {dy} {} {dx} {x} {y})\" \
             fill=\"{fill}\" stroke=\"{ink}\" stroke-width=\"2\"/>",
            -dy
        );
    } else if gate.items().next().is_some() {
        svg += &format!(
            "<rect x=\"{}\" y=\"{}\" width=\"12\" height=\"12\" fill=\"#9a4b00\"/>",
            x - 6,
            y - 6
        );
    }
    let label = match gate {
        _ if gate.is_open() => String::new(),
        _ if !gate.spends.is_empty() => gate.spends.join(", "),
        _ if !gate.requires.is_always() => gate.requires.to_string(),
        _ => gate.to_string(),
    };
    let (at, anchor) = if dx == 0 { ([x + 12, y + 4], "start") } else { ([x, y - 12], "middle") };
    svg + &text(at, &format!("font-size=\"11\" text-anchor=\"{anchor}\""), INK, &label) + "\n"
}

/// What belongs to a pattern is drawn in colour, and bolder.
fn pen(pattern: Option<&str>) -> (&'static str, f32) {
    if pattern.is_some() { (PATTERN_INK, 2.5) } else { (INK, 1.2) }
}

fn text([x, y]: [i32; 2], font: &str, ink: &str, words: &str) -> String {
    if words.is_empty() {
        return String::new();
    }
    // XML has no way to write most control characters.
    let words =
        words.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text x=\"{x}\" y=\"{y}\" {font} fill=\"{ink}\">{words}</text>")
}
