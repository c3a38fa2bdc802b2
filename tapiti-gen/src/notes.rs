//! Wishes that have no effect or were not met.
//!
//! A *requirement* that cannot be met is an error. A *wish* never is: you get a valid floor, and
//! these functions say where it is not what you asked for. `levelgen` prints the same notes on
//! standard error. Their wording is free to change between releases, and so is the list.
//!
//! ```
//! use tapiti_gen::{Params, generate, notes};
//!
//! let mut params = Params::default();
//! params.content.furniture_density = 5.0;
//! let floor = generate(&params, 7)?;
//!
//! let notes = notes::on_floor(&floor);
//! assert_eq!(notes[0].setting(), "content.furniture_density");
//! assert_eq!(
//!     notes[0].to_string(),
//!     "content.furniture_density is 5, but that has no effect while content.furniture is false",
//! );
//! # Ok::<(), tapiti_gen::Error>(())
//! ```

use alloc::format;
use alloc::vec::Vec;

use tapiti_floor::Corridor;
use tapiti_stock::Stock;

use crate::design::{Design, Flow};
use crate::floor::Floor;
use crate::recipe::Recipe;
#[doc(inline)]
pub use tapiti_core::Note;
#[doc(inline)]
pub use tapiti_grid::notes::{on_params, on_targets};

/// The notes [on its parameters](on_params) or [on its design](on_design), and then what this floor
/// falls short of. Only a design has the note that a mission's `secrets` is 0.
///
/// ```
/// use tapiti_gen::{Params, generate, notes};
///
/// let mut params = Params::default();
/// params.scaffold.drop = 0.0;
/// assert_eq!(
///     notes::on_floor(&generate(&params, 7)?)[0].to_string(),
///     "content.leaves is 4, but the floor has 0 of 4 leaf chambers; each needs a cell that \
///      scaffold.drop left empty, and a shape that fits it",
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub fn on_floor(floor: &Floor) -> Vec<Note> {
    match floor.recipe() {
        Recipe::Grid(params) => tapiti_grid::notes::on_floor(floor, params),
        Recipe::Design(design) => {
            let mut notes = on_design(design);
            // A campaign gives each floor a part of the range that was asked for, which may well be 0.
            notes.retain(|note| note.setting() != "secrets");
            if let Flow::Mission(mission) = &design.flow {
                notes.extend(mission.notes_on(&floor.level()));
            }
            notes.into_iter().chain(on_layout(floor, design)).collect()
        }
        Recipe::Built => Vec::new(),
    }
}

/// The settings and rooms of a design that have no effect, or not the one that they seem to, whatever
/// the seed.
///
/// ```
/// use tapiti_gen::design::{Design, RoomSet, Template};
/// use tapiti_gen::mission::{Mission, Preset};
///
/// let cell = Template::new("cell", "#####\n#...#\n#...#\n#####");
/// let arena = Template::new("arena", "#####\n#...#\n#...#\n#####").tag("Boss");
/// let design = Design::new(Mission::new(Preset::Raid, 12..=16)).rooms(RoomSet::new([cell, arena])?);
/// assert_eq!(
///     tapiti_gen::notes::on_design(&design)[0].to_string(),
///     r#"the room "arena" is never used: no place asks for "Boss"; mind that letter case counts"#,
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub fn on_design(design: &Design) -> Vec<Note> {
    let mut notes = design.layout.notes(&design.flow);
    if let Flow::Mission(mission) = &design.flow {
        notes.extend(mission.notes());
    }
    notes
}

/// The rules of a stock that had no effect on the floors that it filled: one, or a campaign's.
///
/// ```
/// use tapiti_gen::stock::{Kind, Rule, Stock};
///
/// let rule = Rule::count("loot", "gem", 1..=1).rooms(["Prize"]);
/// let stock = Stock::builder().thing("gem", Kind::new()).rule(rule).build()?;
/// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?.stocked(&stock)?;
/// assert_eq!(
///     tapiti_gen::notes::on_stock(&stock, [&floor])[0].to_string(),
///     r#"the rule "loot" matched no room: none has "Prize" as its name, role, pattern, tag or zone"#,
/// );
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
pub fn on_stock<'a>(stock: &Stock, floors: impl IntoIterator<Item = &'a Floor>) -> Vec<Note> {
    stock.notes(floors.into_iter().map(|floor| &**floor))
}

fn on_layout(floor: &Floor, design: &Design) -> Vec<Note> {
    /// Up to so many tiles a corridor is not worth a note, which spares laying the floor out again.
    const ORDINARY: u32 = 40;

    let tiles = |corridor: &Corridor| corridor.length() as u32 / floor.gauge().width();
    let longest = floor.corridors().iter().map(tiles).max().filter(|&it| it > ORDINARY);
    let is_shut = design.entrance.is_some() && floor.entrance().is_none();
    let has_pins =
        design.stairs_at.is_some() || !design.pins.is_empty() || !design.edits.is_empty();
    let layout = (longest.is_some() || is_shut || has_pins)
        .then(|| design.lay_out(&design.flow, floor.seed()));
    let Some(Ok(mut layout)) = layout else { return Vec::new() };
    if let Some(longest) = longest.filter(|_| layout.is_fallback) {
        let text = format!(
            "the search gave up on these {} rooms, so the fallback laid them out, with a corridor of \
             {longest} tiles; try another seed, fewer rooms, or a mission in the look screens",
            floor.rooms().len()
        );
        layout.notes.push(Note::new("longest_corridor", text));
    }
    layout.notes
}
