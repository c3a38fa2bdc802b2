//! The table of which item crosses which terrain, as blueprints and missions both have it.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;

use tapiti_core::{Footing, OrdSet, ParamsError, Terrain, require};

pub(crate) fn check(
    crosses: &BTreeMap<String, String>,
    is_kept_item: impl Fn(&str) -> bool,
    none_of_the_items: &str,
) -> Result<(), ParamsError> {
    let mut taken = OrdSet::new();
    for (item, terrain) in crosses {
        let value = format!("{terrain:?} for {item:?}");
        let is_gap = Terrain::built_in(terrain).is_none_or(|it| it.footing() == Footing::Blocked);
        require!(
            is_kept_item(item),
            "crosses",
            value,
            "{none_of_the_items} has that name; write it as item = \"terrain\""
        );
        require!(
            is_gap && !terrain.is_empty(),
            "crosses",
            value,
            "that is floor or wall; name chasm, deep_water or terrain of your own"
        );
        require!(
            taken.insert(terrain),
            "crosses",
            value,
            "another item crosses that; give each its own"
        );
    }
    Ok(())
}
