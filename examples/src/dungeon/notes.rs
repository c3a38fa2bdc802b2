//! Says which wishes had no effect or were not met.

use std::collections::BTreeSet;

use tapiti_gen::Floor;
use tapiti_gen::notes::{self, Note};
use tapiti_gen::stock::Stock;

use super::source::{Dungeon, Order};
use crate::files;

/// Prints each setting's note once, however many seeds and floors it holds for.
#[derive(Default)]
pub(crate) struct Notes {
    said: BTreeSet<String>,
}

impl Notes {
    /// Says what no seed will do, before any is tried.
    pub(super) fn on_order(order: &Order) -> Self {
        let mut printer = Self::default();
        match order {
            Order::Floor(params) | Order::BestOf { params, .. } => {
                printer.say("", notes::on_params(params));
            }
            Order::Design { design, .. } | Order::BestDesign { design, .. } => {
                printer.say("", notes::on_design(design));
            }
            Order::Campaign(_) | Order::Request(_) | Order::Stored(_) | Order::Edit { .. } => {}
        }
        printer
    }

    /// Says what one dungeon falls short of. It names the seed only if that is one of several.
    pub(super) fn on_dungeon(
        &mut self,
        dungeon: &Dungeon,
        order: &Order,
        stock: Option<&Stock>,
        seed: Option<u64>,
    ) {
        let seed = seed.map_or(String::new(), |seed| format!("seed {seed}: "));
        let floors = dungeon.floors();
        if let (Order::Edit { floor, .. }, None) = (order, stock) {
            self.say(&seed, on_things(floor, &floors[0]).into_iter().collect());
        }
        for (index, floor) in floors.iter().enumerate() {
            let name = dungeon.floor_name(index).filter(|_| floors.len() > 1);
            let place = name.map_or(seed.clone(), |name| format!("{seed}{name}: "));
            self.say(&place, notes::on_floor(floor));
            if let Order::BestOf { targets, .. } | Order::BestDesign { targets, .. } = order {
                self.say(&place, notes::on_targets(floor, targets));
            }
        }
        let own = if let Order::Request(request) = order { request.stock() } else { None };
        for note in stock.or(own).into_iter().flat_map(|it| notes::on_stock(it, floors)) {
            // Several rules may have a note on one setting.
            if self.said.insert(note.to_string()) {
                files::say(format_args!("note: {seed}{note}"));
            }
        }
    }

    pub(crate) fn say(&mut self, place: &str, notes: Vec<Note>) {
        for note in notes {
            if self.said.insert(note.setting().into()) {
                files::say(format_args!("note: {place}{note}"));
            }
        }
    }
}

fn on_things(before: &Floor, after: &Floor) -> Option<Note> {
    let (had, has) = (before.things().len(), after.things().len());
    let text = format!(
        "{has} of its {had} things stay, and new rooms are empty; give --stock to fill it again"
    );
    (had > 0).then(|| Note::new("stock", text))
}
