//! A report in words.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::terms;
use crate::{Condition, Door, EdgeId, Error, ItemId, ItemRound, Level, Move, Report, State};

impl Level {
    /// All that is known about the level, for people: the report, and the answers of
    /// [`walkthrough`](Self::walkthrough), [`optional_items`](Self::optional_items) and
    /// [`bypassed_locks`](Self::bypassed_locks) under the same budget. The wording may change.
    ///
    /// The report is trusted to be this level's. That of another gives text that means nothing.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, Level};
    /// let level = Level::builder(Graph::from_edges([(0, 1)])?, 0, 1).build()?;
    /// let report = level.check(Budget::default());
    /// assert!(report.is_safe(), "{}", level.explain(&report));
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn explain(&self, report: &Report) -> String {
        let budget = report.budget;
        let items = |items: &[ItemId]| items.iter().map(|&item| self.item_name(item)).collect();
        let mut text = format!("Verdict: {}.\n", report.verdict());
        let mut section = |title: &str, lines: Result<Vec<String>, Error>| {
            let lines = lines.unwrap_or_else(|error| vec![format!("unknown: {error}")]);
            if !lines.is_empty() {
                text += &format!("\n{title}:\n  {}\n", lines.join("\n  "));
            }
        };
        if let Some(trace) = report.soft_lock() {
            section("The shortest way to get stuck", self.narrate(trace));
        }
        let never = if report.reach_is_proved() {
            "never reached"
        } else {
            "not reached within the budget"
        };
        let places = report.unreached_places().iter().map(|&place| self.place_name(place));
        section(&format!("Places {never}"), Ok(places.collect()));
        section(&format!("Items {never}"), Ok(items(report.unreached_items())));
        if report.reach_is_proved() {
            section("Doors that stay shut", Ok(self.frontier(report)));
        }
        let bypassed = self.bypassed_locks(budget);
        let doors = |edges: Vec<EdgeId>| {
            edges
                .iter()
                .filter_map(|&edge| self.door(edge))
                .map(|door| self.describe_door(door))
                .collect()
        };
        section("Locks that can be bypassed", bypassed.map(doors));
        if report.finishable() == Some(true) {
            section(
                "Items not needed to finish",
                self.optional_items(budget).map(|list| items(&list)),
            );
        }
        section("Items in the order they come within reach", Ok(self.rounds(report)));
        if report.finishable() == Some(true) {
            let moves = self.walkthrough(budget).map(Option::unwrap_or_default);
            section("Walkthrough", moves.and_then(|moves| self.narrate(&moves)));
        }
        text
    }

    /// A numbered line for each move from the start, with what is spent and gained.
    ///
    /// # Errors
    ///
    /// If a move cannot be made.
    pub fn narrate(&self, moves: &[Move]) -> Result<Vec<String>, Error> {
        let mut state = State::new(self);
        let held = state.inventory().flat_map(|(item, count)| (0..count).map(move |_| item));
        let mut lines =
            vec![format!("Start at {}{}", self.place_name(self.start()), self.gains(held))];
        for (number, &action) in (1u64..).zip(moves) {
            let unlocked = state.unlocked.len();
            let gains = self.gains(state.play(self, action)?.into_iter());
            lines.push(match action {
                Move::Cross(edge) => {
                    let door = self.door(edge);
                    let key = door
                        .and_then(|door| door.spends)
                        .filter(|_| state.unlocked.len() > unlocked);
                    let spend = key.map(|key| format!(", spending {}", self.item_name(key)));
                    let one_way =
                        if door.is_some_and(|door| door.one_way) { " (one way)" } else { "" };
                    let place = self.place_name(state.place());
                    format!("{number}. Go to {place}{one_way}{}{gains}", spend.unwrap_or_default())
                }
                Move::Restart => {
                    format!("{number}. Restart at {}{gains}", self.place_name(self.start()))
                }
                Move::Flip(item) => {
                    let setting = if state.has(item) { "on" } else { "off" };
                    format!("{number}. Turn {} {setting}{gains}", self.item_name(item))
                }
            });
        }
        Ok(lines)
    }

    /// The map in Graphviz's DOT language, with each room's items and each door's rules.
    pub fn to_dot(&self) -> String {
        let room = |place| {
            let ends = [(self.start(), " (start)"), (self.goal(), " (goal)")];
            let marks: String = ends.iter().filter(|end| end.0 == place).map(|end| end.1).collect();
            let items = self.items_at(place).map(|item| format!("\n+ {}", self.item_name(item)));
            self.place_name(place) + &marks + &items.collect::<String>()
        };
        let door =
            |edge| self.door(edge).map(|door| self.rules(door).join("\n")).unwrap_or_default();
        self.graph().to_dot_with(room, door)
    }

    fn gains(&self, items: impl Iterator<Item = ItemId>) -> String {
        let names: Vec<_> = items.map(|item| self.item_name(item)).collect();
        if names.is_empty() { String::new() } else { format!("; gain {}", names.join(", ")) }
    }

    fn rounds(&self, report: &Report) -> Vec<String> {
        let rounds = report.item_order().chunk_by(|a, b| a.round == b.round).zip(1..);
        let line = |(round, number): (&[ItemRound], u32)| {
            let names: Vec<_> = round.iter().map(|entry| self.item_name(entry.item)).collect();
            format!("{number}. {}", names.join(", "))
        };
        rounds.map(line).collect()
    }

    /// The doors between what is reached and what is not, and the goal if it asks too much.
    fn frontier(&self, report: &Report) -> Vec<String> {
        let is_reached = |place| report.unreached_places().binary_search(&place).is_err();
        let shut = self.doors().iter().filter(|door| {
            let edge = self.graph().edges()[door.edge.index()];
            is_reached(edge.from) != is_reached(edge.to)
        });
        let mut lines: Vec<_> = shut.map(|door| self.describe_door(door)).collect();
        if report.finishable() == Some(false) && is_reached(self.goal()) {
            lines.push(format!("the goal (requires {})", self.describe(self.goal_requires())));
        }
        lines
    }

    fn describe_door(&self, door: &Door) -> String {
        let edge = self.graph().edges()[door.edge.index()];
        format!(
            "{} to {} ({})",
            self.place_name(edge.from),
            self.place_name(edge.to),
            self.rules(door).join("; ")
        )
    }

    fn rules(&self, door: &Door) -> Vec<String> {
        let to = self.graph().edges()[door.edge.index()].to;
        let rules = [
            door.one_way.then(|| format!("one way into {}", self.place_name(to))),
            (!door.requires.is_always())
                .then(|| format!("requires {}", self.describe(&door.requires))),
            door.spends.map(|key| format!("spends {}", self.item_name(key))),
        ];
        rules.into_iter().flatten().collect()
    }

    /// What a condition asks for, in English and by the names of this level's items.
    ///
    /// One of more than 64 terms is only counted. The wording may change.
    ///
    /// ```
    /// # use tapiti_progression::{Condition, Graph, ItemKind, Level};
    /// let mut level = Level::builder(Graph::from_edges([(0, 1)])?, 0, 1);
    /// let tools = ["bombs", "hammer"].map(|name| level.add_item(ItemKind::Key, name));
    /// let level = level.require(0, Condition::any(tools)).build()?;
    ///
    /// assert_eq!(level.describe(&level.doors()[0].requires), "any of [bombs, hammer]");
    /// assert!(level.goal_requires().is_always());
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn describe(&self, condition: &Condition) -> String {
        terms::describe(&condition.terms, |&item| self.item_name(item), |&it| self.is_toggle(it))
    }
}
