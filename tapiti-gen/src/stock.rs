//! Monsters, loot and props from tables, with promises kept.
//!
//! A [`Stock`] has kinds of things, weighted tables of them, and [rules](Rule) that say where they
//! go. It fills a floor of any generator, and moves no wall.
//!
//! ```
//! use tapiti_gen::design::Design;
//! use tapiti_gen::mission::{Mission, Preset};
//! use tapiti_gen::stock::{Kind, Per, Rule, Stock};
//!
//! let stock = Stock::builder()
//!     .thing("rat", Kind::new().group(2..=4).difficulty(0..=60).hostile())
//!     .thing("ghoul", Kind::new().cost(3).hostile())
//!     .thing("potion", Kind::new().note("It smells of cloves."))
//!     .table("monsters", [("rat", 2), ("ghoul", 1)])
//!     .rule(Rule::budget("fights", "monsters", 4, 12).rooms(["ambush", "boss"]))
//!     .rule(Rule::count("healing", "potion", 2..=2).per(Per::Floor).before("boss"))
//!     .build()?;
//!
//! let floor = Design::new(Mission::new(Preset::Quest, 18..=24)).generate(7)?.stocked(&stock)?;
//! assert_eq!(floor.things().iter().filter(|thing| thing.name == "potion").count(), 2);
//! # Ok::<(), tapiti_gen::Error>(())
//! ```

#[doc(inline)]
pub use tapiti_floor::{Data, Thing};
#[doc(inline)]
pub use tapiti_stock::{Kind, Per, Rule, Stock, StockBuilder, StockError};
