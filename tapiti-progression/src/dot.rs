//! A level for Graphviz.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::sort::sort;
use crate::{EdgeId, Level, Move, State, VertexId};

const TRAP_EDGE: &str = "color=red, fontcolor=red, penwidth=2";
const TRAP_PLACE: &str = "color=red, penwidth=2, style=filled, fillcolor=mistyrose";

impl Level {
    /// The map in Graphviz's DOT language, with each room's items and each door's rules.
    ///
    /// A one-way door or a shortcut has an arrow, and a secret door is dashed.
    pub fn to_dot(&self) -> String {
        self.to_dot_with_trap(&[])
    }

    /// The same with a [trace](crate::Report::soft_lock) in red: each move's number stands where it
    /// is made, and the place where it ends is filled. It ends early at a move that cannot be made.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, Level};
    /// let level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2).one_way(0).build()?;
    /// let report = level.check(Budget::default());
    /// let dot = level.to_dot_with_trap(report.soft_lock().unwrap_or_default());
    /// assert!(dot.contains(r#"1 [label="room 1\nstuck"]"#));
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn to_dot_with_trap(&self, trap: &[Move]) -> String {
        let (mut state, mut stuck) = (State::new(self), None);
        let mut crossings: BTreeMap<EdgeId, Vec<String>> = BTreeMap::new();
        let mut deeds: BTreeMap<VertexId, Vec<String>> = BTreeMap::new();
        for (number, &action) in (1u64..).zip(trap) {
            let here = state.place();
            if state.play(self, action).is_err() {
                break;
            }
            stuck = Some(state.place());
            let deed = match action {
                Move::Cross(edge) => {
                    crossings.entry(edge).or_default().push(number.to_string());
                    continue;
                }
                Move::Flip(toggle) => format!("flip {}", self.item_name(toggle)),
                Move::Restart => "restart".into(),
                Move::Leave { item, .. } => format!("leave {}", self.item_name(item)),
            };
            deeds.entry(here).or_default().push(format!("move {number}: {deed}"));
        }
        let mut goals = self.goals().to_vec();
        sort(&mut goals);
        let room = |place| {
            let start = if place == self.start() { " (start)" } else { "" };
            let goal = if goals.binary_search(&place).is_ok() { " (goal)" } else { "" };
            let mut lines = vec![self.place_name(place) + start + goal];
            lines.extend(self.layout.pickups_at(place).map(|pickup| self.describe_copy(pickup)));
            lines.extend(deeds.get(&place).into_iter().flatten().cloned());
            lines.extend((stuck == Some(place)).then(|| "stuck".into()));
            lines.join("\n")
        };
        let door = |edge| {
            let mut lines = self.door(edge).map(|door| self.rules(door)).unwrap_or_default();
            lines
                .extend(crossings.get(&edge).map(|numbers| format!("move {}", numbers.join(", "))));
            lines.join("\n")
        };
        let places = self
            .graph()
            .vertices()
            .map(|it| Vec::from_iter((stuck == Some(it)).then_some(TRAP_PLACE)));
        let edges = (0..self.graph().edges().len() as u32).map(EdgeId).map(|edge| {
            let styles = [
                (self.door(edge).is_some_and(|it| it.one_way || it.shortcut), "dir=forward"),
                (self.door(edge).is_some_and(|it| it.secret), "style=dashed"),
                (crossings.contains_key(&edge), TRAP_EDGE),
            ];
            styles.into_iter().filter(|style| style.0).map(|style| style.1).collect()
        });
        styled(&self.graph().to_dot_with(room, door), places.chain(edges))
    }

    fn describe_copy(&self, pickup: usize) -> String {
        let copy = &self.parts.pickups[pickup];
        let name = self.item_name(copy.item);
        if copy.requires.is_always() {
            format!("+ {name}")
        } else {
            format!("+ {name} (requires {})", self.describe(&copy.requires))
        }
    }
}

/// Adds attributes to a graph's DOT, which has a line for each vertex and then for each edge.
fn styled(dot: &str, mut styles: impl Iterator<Item = Vec<&'static str>>) -> String {
    let mut text = String::with_capacity(dot.len());
    for line in dot.lines() {
        let is_element = line.trim_start().starts_with(|first: char| first.is_ascii_digit());
        match is_element.then(|| styles.next()).flatten().filter(|style| !style.is_empty()) {
            Some(style) => {
                text += &format!("{} [{}];", line.trim_end_matches(';'), style.join(", "));
            }
            None => text += line,
        }
        text.push('\n');
    }
    text
}
