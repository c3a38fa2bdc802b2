//! The check of a hand-made level, as JSON.

use serde::Serialize;
use serde_json::{Value, json};
use tapiti_gen::blueprint::{Blueprint, BlueprintError};
use tapiti_gen::progression::{self, Budget, EdgeId, ItemId, Level, Move, Report, State, Verdict};

/// What [`lint`] found. It is written as [`report_json`], with the members `safe` and `text`.
#[derive(Clone, Debug, Serialize)]
pub struct Lint {
    safe: bool,
    text: String,
    #[serde(flatten)]
    report: Value,
}

impl Lint {
    /// Whether the level is proved to be finishable and to have no trap.
    pub const fn is_safe(&self) -> bool {
        self.safe
    }

    /// The report in words.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Checks that a level can be finished and never traps the player.
///
/// # Errors
///
/// If the level makes no sense, as when a door names no place. A trap is an answer, not an error.
pub fn lint(blueprint: &Blueprint, budget: Budget) -> Result<Lint, progression::Error> {
    let level = blueprint.to_level()?;
    let report = level.check(budget);
    let by_chance = if report.is_safe() { trap_by_chance(blueprint) } else { None };
    Ok(Lint {
        safe: report.is_safe() && by_chance.is_none(),
        text: by_chance.map_or_else(|| level.explain(&report), |trap| trap.to_string()),
        report: report_json(&level, &report, budget),
    })
}

/// What is wrong on floors that lack the places with a `chance`. A report is of the level with all.
pub fn trap_by_chance(blueprint: &Blueprint) -> Option<BlueprintError> {
    if blueprint.places.iter().all(|place| place.chance.is_none()) {
        return None;
    }
    blueprint.check().err().filter(|error| matches!(error, BlueprintError::Unsafe { .. }))
}

/// The report for a script. A list is `null` where it does not apply, or the budget ran out.
pub fn report_json(level: &Level, report: &Report, budget: Budget) -> Value {
    let items =
        |items: &[ItemId]| Value::from_iter(items.iter().map(|&item| level.item_name(item)));
    let steps = |moves: &[Move]| level.narrate(moves).ok();
    let door = |id: EdgeId| {
        let edge = level.graph().edges()[id.index()];
        json!({ "door": id, "from": level.place_name(edge.from), "to": level.place_name(edge.to) })
    };
    let rounds = report.item_order().iter();
    let (walkthrough, is_shortest) = match level.shortest_walkthrough(budget.for_shortest()) {
        Ok(moves) => (moves, true),
        Err(_) => (level.walkthrough(budget).ok().flatten(), false),
    };
    let states = report.state_counts();
    json!({
        "verdict": match report.verdict() {
            Verdict::Safe => "safe",
            Verdict::SoftLock => "soft_lock",
            Verdict::Unfinishable => "unfinishable",
            _ => "unknown",
        },
        "finishable": report.finishable(),
        "soft_lock": report.soft_lock().and_then(steps),
        "soft_lock_places": report.soft_lock().and_then(|moves| places_visited(level, moves)),
        "soft_lock_is_shortest": report.soft_lock().map(|_| report.soft_lock_is_shortest()),
        "walkthrough": walkthrough.as_deref().and_then(steps),
        "walkthrough_is_shortest": walkthrough.is_some().then_some(is_shortest),
        "needs_secret": level.needs_secret(budget).ok(),
        "unsettled_doors": Value::from_iter(report.unsettled_doors().iter().copied().map(door)),
        "states": { "budget": budget.states(), "finish": states.finish, "trap": states.trap, "reach": states.reach },
        "item_order": Value::from_iter(rounds.map(|entry| json!({ "round": entry.round, "item": level.item_name(entry.item) }))),
        "unreached_places": Value::from_iter(report.unreached_places().iter().map(|&place| level.place_name(place))),
        "unreached_items": items(report.unreached_items()),
        "reach_is_proved": report.reach_is_proved(),
        "optional_items": level.optional_items(budget).ok().as_deref().map(items),
        "bypassed_locks": level.bypassed_locks(budget).ok().map(|edges| Value::from_iter(edges.into_iter().map(door))),
    })
}

/// The start, and where the player is after each move.
fn places_visited(level: &Level, moves: &[Move]) -> Option<Vec<String>> {
    let mut state = State::new(level);
    let mut places = vec![level.place_name(state.place())];
    for &action in moves {
        state.play(level, action).ok()?;
        places.push(level.place_name(state.place()));
    }
    Some(places)
}
