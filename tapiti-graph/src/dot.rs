//! Graphviz output.

use alloc::string::{String, ToString};
use core::fmt::{self, Display, Write};

use crate::{EdgeId, Graph, VertexId};

impl Graph {
    /// The graph in Graphviz's DOT language. Rooms are numbered boxes, and junctions points.
    pub fn to_dot(&self) -> String {
        self.to_dot_with(|vertex| vertex, |_| "")
    }

    /// DOT with a label for each room and each edge. Labels are escaped and very long lines
    /// broken, so any text is safe.
    ///
    /// ```
    /// # use tapiti_graph::Graph;
    /// let names = ["Hall", "The \"Pit\""];
    /// let dot = Graph::from_edges([(0, 1)])?.to_dot_with(|room| names[room.index()], |_| "stairs");
    /// assert!(dot.contains(r#"1 [label="The \"Pit\""];"#));
    /// assert!(dot.contains(r#"0 -- 1 [label="stairs"];"#));
    /// # Ok::<(), tapiti_graph::Error>(())
    /// ```
    pub fn to_dot_with<R: Display, E: Display>(
        &self,
        mut room_label: impl FnMut(VertexId) -> R,
        mut edge_label: impl FnMut(EdgeId) -> E,
    ) -> String {
        let mut dot = String::from("graph {\n  node [shape=box];\n");
        for vertex in self.vertices() {
            dot += &if self.is_room(vertex) {
                alloc::format!("  {vertex} [label={}];\n", Quoted(room_label(vertex).to_string()))
            } else {
                alloc::format!("  {vertex} [shape=point];\n")
            };
        }
        for (id, edge) in (0..).zip(self.edges()) {
            let (from, to, label) = (edge.from, edge.to, edge_label(EdgeId(id)).to_string());
            dot += &if label.is_empty() {
                alloc::format!("  {from} -- {to};\n")
            } else {
                alloc::format!("  {from} -- {to} [label={}];\n", Quoted(label))
            };
        }
        dot + "}\n"
    }
}

/// Graphviz cannot lay out a box that is thousands of characters wide.
const LONGEST_LINE: usize = 200;
/// Graphviz reads no string of over 16,384 bytes, but joins several. Escaped, these always fit.
const LONGEST_STRING: usize = 2000;

struct Quoted(String);

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        let mut column = 0;
        for (index, character) in self.0.chars().enumerate() {
            if index > 0 && index % LONGEST_STRING == 0 {
                f.write_str("\" + \"")?;
            }
            column = if character == '\n' { 0 } else { column + 1 };
            if column > LONGEST_LINE {
                f.write_str("\\n")?;
                column = 1;
            }
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                // Graphviz reads HTML entities even in plain labels.
                '&' => f.write_str("&amp;")?,
                '\n' => f.write_str("\\n")?,
                // XML has no such characters, and Graphviz would copy them into its SVG.
                '\u{FFFE}' | '\u{FFFF}' => f.write_char(char::REPLACEMENT_CHARACTER)?,
                _ if character.is_control() => f.write_char(' ')?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vast_label_keeps_its_text_within_graphvizs_limits() {
        let name = "&龍\"".repeat(20_000);
        let quoted = Quoted(name.clone()).to_string();
        assert!(quoted.split("\" + \"").all(|string| string.len() < 16_384));
        let joined = quoted[1..quoted.len() - 1].replace("\" + \"", "");
        let shown = joined.replace("&amp;", "&").replace("\\\"", "\"");
        assert!(shown.split("\\n").all(|line| line.chars().count() <= LONGEST_LINE));
        assert_eq!(shown.replace("\\n", ""), name);
    }

    #[test]
    fn characters_that_xml_forbids_are_replaced() {
        assert_eq!(Quoted("a\u{FFFE}\u{FFFF}".into()).to_string(), "\"a\u{FFFD}\u{FFFD}\"");
    }
}
