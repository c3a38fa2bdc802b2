//! A report in words.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::terms;
use crate::{
    Condition, Door, EdgeId, Error, ItemId, ItemRound, Level, Move, Report, State, Verdict,
};

impl Level {
    /// All that is known about the level, for people: the report, and the answers of
    /// [`optional_items`](Self::optional_items), [`bypassed_locks`](Self::bypassed_locks),
    /// [`needs_secret`](Self::needs_secret) and [`walkthrough`](Self::walkthrough) under the same
    /// budget. The walkthrough is the shortest, if [a part](crate::Budget::for_shortest) of the
    /// budget finds that. Control characters in names are escaped. The wording may change.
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
        let mut text = format!("Verdict: {}.\n", verdict(report));
        let mut section = |title: &str, lines: Result<Vec<String>, Error>| {
            let lines = lines.unwrap_or_else(|error| vec![format!("unknown: {error}")]);
            if !lines.is_empty() {
                text += &format!("\n{title}:\n");
                lines.iter().for_each(|line| text += &format!("  {}\n", printable(line)));
            }
        };
        if let Some(trace) = report.soft_lock() {
            let title = if report.soft_lock_is_shortest() {
                "The shortest way to get stuck"
            } else if trace.iter().any(|action| matches!(action, Move::Leave { .. })) {
                "A way to get stuck, by walking past what is not `given`"
            } else {
                "A way to get stuck, which may not be the shortest"
            };
            section(title, self.narrate(trace));
        }
        if report.verdict() == Verdict::Unknown {
            section("What made it hard", Ok(self.hardships(report)));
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
        if report.finishable() == Some(true) && self.doors().iter().any(|door| door.secret) {
            let line = |is_needed| match is_needed {
                true => vec!["The level cannot be finished without finding one".into()],
                false => vec!["The level can be finished without finding any".into()],
            };
            section("Secret doors", self.needs_secret(budget).map(line));
        }
        section("Items in the order they come within reach", Ok(self.rounds(report)));
        if report.finishable() == Some(true) {
            let (title, moves) = match self.shortest_walkthrough(budget.for_shortest()) {
                Ok(moves) => ("The shortest walkthrough", Ok(moves)),
                Err(_) => {
                    ("A walkthrough, which may not be the shortest", self.walkthrough(budget))
                }
            };
            section(title, moves.and_then(|moves| self.narrate(&moves.unwrap_or_default())));
        }
        text
    }

    /// The verdict on one line, with the way into the trap if there is one. The wording may change.
    ///
    /// ```
    /// # use tapiti_progression::{Budget, Graph, Level};
    /// let level = Level::builder(Graph::from_edges([(0, 1), (0, 2)])?, 0, 2).one_way(0).build()?;
    /// assert_eq!(
    ///     level.summarize(&level.check(Budget::default())),
    ///     "the level can be finished, but the player can get stuck: \
    ///      Start at room 0; 1. Go to room 1 (one way)"
    /// );
    /// # Ok::<(), tapiti_progression::Error>(())
    /// ```
    pub fn summarize(&self, report: &Report) -> String {
        match report.soft_lock().and_then(|moves| self.narrate(moves).ok()) {
            Some(lines) => printable(&format!("{}: {}", verdict(report), lines.join("; "))),
            None => verdict(report),
        }
    }

    /// Where the proof stopped, what multiplies the states, and the way out.
    fn hardships(&self, report: &Report) -> Vec<String> {
        let unsettled = report.unsettled_doors().iter().filter_map(|&edge| self.door(edge));
        let mut lines = Vec::from_iter(unsettled.map(|door| {
            let doubt =
                if door.spends.is_some() { "Keys may run short at" } else { "No sure way on from" };
            format!("{doubt} {}", self.describe_door(door))
        }));
        let doors = |is_such: fn(&&Door) -> bool| self.doors().iter().filter(is_such).count();
        let counts = [
            ("doors that spend keys", doors(|door| door.spends.is_some())),
            (
                "doors that differ by direction",
                doors(|it| it.one_way || it.back_requires.is_some()),
            ),
            ("toggles", self.items().filter(|&item| self.is_toggle(item)).count()),
            ("copies of items", self.parts.pickups.len()),
        ];
        let counts = counts.iter().filter(|count| count.1 > 0);
        let counts = Vec::from_iter(counts.map(|(what, count)| format!("{what}: {count}")));
        lines.push(format!("What multiplies the states is {}", counts.join("; ")));
        lines.push(format!(
            "The search stopped at {} states, of a budget of {}; raise it, or check the level in parts",
            report.states_searched(),
            report.budget.states(),
        ));
        lines
    }

    /// A numbered line for each move from the start, with what is spent and gained.
    ///
    /// # Errors
    ///
    /// If a move cannot be made.
    pub fn narrate(&self, moves: &[Move]) -> Result<Vec<String>, Error> {
        let mut state = State::new(self);
        let held = state.inventory().flat_map(|(item, count)| (0..count).map(move |_| item));
        let gains = self.gains(held.collect(), moves);
        let mut lines = vec![format!("Start at {}{gains}", self.place_name(self.start()))];
        for (number, &action) in (1..).zip(moves) {
            let unlocked = state.unlocked.len();
            let gains = self.gains(state.play(self, action)?, &moves[number..]);
            lines.push(match action {
                Move::Cross(edge) => {
                    let how = self
                        .door(edge)
                        .map(|door| self.crossing(door, state.unlocked.len() > unlocked));
                    let place = self.place_name(state.place());
                    format!("{number}. Go to {place}{}{gains}", how.unwrap_or_default())
                }
                Move::Restart => {
                    format!("{number}. Restart at {}{gains}", self.place_name(self.start()))
                }
                Move::Leave { item, .. } => {
                    format!("{number}. Leave {} behind", self.item_name(item))
                }
                Move::Flip(item) => {
                    let setting = if state.has(item) { "on" } else { "off" };
                    format!("{number}. Turn {} {setting}{gains}", self.item_name(item))
                }
            });
        }
        Ok(lines)
    }

    /// What is to be said of crossing a door, after the name of the place beyond.
    fn crossing(&self, door: &Door, is_unlocking: bool) -> String {
        let remarks = [
            (door.one_way, " (one way)"),
            (door.secret, " (secret)"),
            (door.shortcut && is_unlocking && !door.one_way, ", opening a shortcut"),
        ];
        let mut text: String = remarks.iter().filter(|it| it.0).map(|it| it.1).collect();
        if is_unlocking && door.spends.is_some() {
            text += &format!(", spending {}", self.price(door));
        }
        text
    }

    fn price(&self, door: &Door) -> String {
        let keys = door.bill().map(|(key, count)| match count {
            1 => self.item_name(key),
            _ => format!("{count} of {}", self.item_name(key)),
        });
        Vec::from_iter(keys).join(" and ")
    }

    /// Of these items, those that the next moves do not leave behind.
    fn gains(&self, mut items: Vec<ItemId>, next_moves: &[Move]) -> String {
        for action in next_moves.iter().take(items.len()) {
            let Move::Leave { item, .. } = action else { break };
            if let Ok(at) = items.binary_search(item) {
                items.remove(at);
            }
        }
        let names: Vec<_> = items.into_iter().map(|item| self.item_name(item)).collect();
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
        if report.finishable() == Some(false) && self.goals().iter().any(|&it| is_reached(it)) {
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

    pub(crate) fn rules(&self, door: &Door) -> Vec<String> {
        let to = self.graph().edges()[door.edge.index()].to;
        let rules = [
            door.secret.then(|| "secret".into()),
            door.shortcut.then(|| format!("opens towards {}", self.place_name(to))),
            door.one_way.then(|| format!("one way into {}", self.place_name(to))),
            (!door.requires.is_always())
                .then(|| format!("requires {}", self.describe(&door.requires))),
            door.back_requires.as_ref().map(|back| {
                format!("from {} requires {}", self.place_name(to), self.describe(back))
            }),
            door.spends.map(|_| format!("spends {}", self.price(door))),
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

/// What was proved, which with no verdict may still be that the level can be finished.
fn verdict(report: &Report) -> String {
    match (report.verdict(), report.finishable()) {
        (Verdict::Unknown, Some(true)) => {
            format!("the level can be finished, but {}", Verdict::Unknown)
        }
        (verdict, _) => format!("{verdict}"),
    }
}

/// The text with its control characters escaped, so that a name can neither steer a terminal nor
/// forge a line.
fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
