//! Graphviz output.

use alloc::string::{String, ToString};
use core::fmt::{self, Display, Write};

use crate::{EdgeId, Graph, VertexId};

impl Graph {
    /// The graph in Graphviz's DOT language. Rooms are numbered boxes, and junctions points.
    pub fn to_dot(&self) -> String {
        self.to_dot_with(|vertex| vertex, |_| "")
    }

    /// DOT with a label for each room and each edge. Labels are escaped, so any text is safe.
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

struct Quoted(String);

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                // Graphviz reads HTML entities even in plain labels.
                '&' => f.write_str("&amp;")?,
                '\n' => f.write_str("\\n")?,
                _ if character.is_control() => f.write_char(' ')?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}
