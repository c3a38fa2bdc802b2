//! Floors that a game builds: the builder's refusals, and every view and stored form of them.

mod campaigns;
mod crossings;
mod edits;
mod play;
mod refusals;
mod samples;
mod stored;
mod views;

use tapiti_gen::Floor;
use tapiti_gen::design::Design;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::{Kind, Rule, Stock};

/// A generated floor, with crossings and things.
fn stocked(look: LookKind) -> Floor {
    let urns = Rule::budget("urns", "urn", 2, 2);
    let stock = Stock::builder().thing("urn", Kind::new().blocks()).rule(urns).build().unwrap();
    let mut mission = Mission::new(Preset::Quest, 18..=24).crosses("rope", "chasm");
    mission.item_names = vec!["rope".into()];
    Design::new(mission).look(look).generate(7).unwrap().stocked(&stock).unwrap()
}
