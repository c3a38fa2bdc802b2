//! A stock that is ready for use.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_floor::{Floor, Thing};

use crate::builder::StockBuilder;
use crate::error::StockError;
use crate::fill;
use crate::ground::Ground;
use crate::kind::Kind;
use crate::rule::{Per, Rule};
use crate::spot::Spot;
use crate::storey::Storey;

/// Things, tables and rules that fill any floor. It is checked and prepared once.
///
/// Make one with its [builder](Self::builder), or with the `serde` feature read it from a file:
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let stock: tapiti_gen::stock::Stock = toml::from_str(
///     r#"
///     things.barrel = { blocks = true, group = [1, 3] }
///     things.coins = { data = { worth = 25 } }
///     tables.clutter = { barrel = 4, coins = 1 }
///     rules = [{ name = "litter", draw = "clutter", budget = 3, at = ["corner", "wall"] }]
///     "#,
/// )?;
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::roguelike(80, 50), 7)?.stocked(&stock)?;
/// assert!(floor.things().len() > floor.rooms().len() && floor.validate().is_empty());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Nothing stands on the start, the stairs, an exit, an item, a portal or another thing, nor on a
/// marker that its rule does not name. Tiles beside a door stay clear unless a count needs them.
#[derive(Clone, Debug, PartialEq)]
pub struct Stock {
    /// In the order of their names.
    pub(crate) kinds: Vec<(String, Kind)>,
    /// In the order in which they run.
    pub(crate) rules: Vec<PreparedRule>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PreparedRule {
    pub(crate) rule: Rule,
    /// Of its stream.
    pub(crate) key: u64,
    /// The position of each kind that it may draw, with that kind's odds.
    pub(crate) odds: Vec<(usize, u64)>,
    /// Never empty.
    pub(crate) spots: Vec<Spot>,
}

impl Stock {
    /// The most kinds of things, and the most tables.
    pub const MAX_KINDS: usize = 4096;
    /// The most entries in all tables together.
    pub const MAX_ENTRIES: usize = 1 << 15;
    /// The most rules.
    pub const MAX_RULES: usize = 256;

    /// One with nothing in it yet.
    pub fn builder() -> StockBuilder {
        StockBuilder::default()
    }

    /// What it puts on a floor, by that floor's seed, in the order in which it was drawn. Things that
    /// the floor has already are passed over, for [`set_things`](Floor::set_things) to replace.
    ///
    /// # Errors
    ///
    /// If a count cannot be kept, or the floor has no [tiles](Floor::tiles).
    pub fn things(&self, floor: &Floor) -> Result<Vec<Thing>, StockError> {
        Ok(self.things_of_all(&[Storey::new(floor, "the floor", 1)])?.remove(0))
    }

    /// What it puts on one floor of a campaign whose other floors are not at hand.
    ///
    /// # Errors
    ///
    /// As [`things`](Self::things), or if a rule counts [per campaign](Per::Campaign).
    pub fn things_of_one(&self, storey: Storey<'_>) -> Result<Vec<Thing>, StockError> {
        if let Some(shared) = self.rules.iter().find(|it| it.rule.per == Per::Campaign) {
            let fault = "counts `per` campaign, which one floor alone cannot keep; \
                         stock the whole campaign, or count `per` floor";
            return Err(StockError::of_rule(&shared.rule.name, fault));
        }
        Ok(self.things_of_all(&[storey])?.remove(0))
    }

    /// What it puts on each floor of a campaign.
    ///
    /// # Errors
    ///
    /// As [`things`](Self::things).
    pub fn things_of_all(&self, storeys: &[Storey<'_>]) -> Result<Vec<Vec<Thing>>, StockError> {
        let mut grounds = storeys.iter().map(Ground::new).collect::<Result<Vec<_>, _>>()?;
        for rule in &self.rules {
            fill::run(rule, &self.kinds, &mut grounds)?;
        }
        Ok(grounds.into_iter().map(|ground| ground.things).collect())
    }
}
