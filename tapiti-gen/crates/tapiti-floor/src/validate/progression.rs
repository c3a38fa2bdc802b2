//! The floor as a level: it is proved safe.

use tapiti_progression::{Budget, Level, Verdict};

use super::violation::{Checked, Findings, Part, found};
use crate::floor::Floor;

pub(super) fn check(floor: &Floor, level: &Level, findings: &mut Findings) -> Checked {
    let report = level.with_stairs().check(Budget::default());
    if !(report.is_safe() && report.reach_is_proved() && report.unreached_places().is_empty()) {
        // Only a level that names its places can tell what is wrong.
        check_proof(floor, &floor.level().with_stairs(), Budget::default(), findings)?;
    }
    if !floor.rules.needs_every_item {
        return Ok(());
    }
    match level.optional_items(Budget::default()) {
        Ok(optional) => {
            for item in optional {
                found!(
                    findings,
                    Progression,
                    [],
                    "the stairs can be reached without {}",
                    level.item_name(item)
                );
            }
        }
        Err(error) => {
            found!(findings, Progression, [], "not every item is proved to be needed: {error}");
        }
    }
    Ok(())
}

/// Nothing but a proof passes.
fn check_proof(floor: &Floor, level: &Level, budget: Budget, findings: &mut Findings) -> Checked {
    let report = level.check(budget);
    let unreached = report.unreached_places().first().filter(|_| report.reach_is_proved());
    if let Some(place) = unreached.and_then(|&at| floor.place(at)) {
        let places = report.unreached_places().iter().filter_map(|&at| floor.place(at));
        let (count, part) = (places.count() as u32, Part::from(place));
        found!(
            findings,
            Progression,
            [part] = count,
            "{count} places cannot be reached, among them {}",
            part.on(floor)
        );
        if report.verdict() == Verdict::Unfinishable {
            return Ok(());
        }
    }
    if report.is_safe() && !report.reach_is_proved() {
        found!(
            findings,
            Progression,
            [],
            "the search ran out of budget before it reached every room"
        );
    }
    if !report.is_safe() {
        found!(findings, Progression, [], "{}", level.summarize(&report));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use tapiti_graph::Graph;
    use tapiti_progression::ItemKind;

    use super::*;

    #[test]
    fn a_search_that_runs_out_of_budget_is_a_violation() {
        // There are fewer keys than doors, so only a search can tell.
        let graph = Graph::from_edges([(0, 1), (0, 2), (1, 3), (2, 3)]).unwrap();
        let mut level = Level::builder(graph, 0, 3);
        let key = level.add_item(ItemKind::SmallKey, "key");
        level.put(key, 0).put(key, 1).put(key, 2);
        let level = (0..4).fold(&mut level, |level, edge| level.spend(edge, key)).build().unwrap();
        let floor = Floor::empty(crate::Rules::tiles(8, 8)).unwrap();

        let mut findings = Findings::default();
        assert!(check_proof(&floor, &level, Budget::default(), &mut findings).is_ok());
        assert_eq!(findings.0, []);
        assert!(check_proof(&floor, &level, Budget::new(0), &mut findings).is_ok());
        assert!(findings.0[0].to_string().contains("ran out of budget"));
    }
}
