//! The places that a design or an edit names, and the tiles that it wishes them on.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_arrange::index::{PlaceIndex, Position};
use tapiti_core::{Note, OrdSet, ParamsError, Quoted, require};
use tapiti_flow::Blueprint;
use tapiti_geom::{IVec2, UVec2};

use crate::doors::Routes;
use crate::edit::Edit;
use crate::layout::Layout;
use crate::params::LayoutParams;

/// A tile for a place's centre.
pub(super) struct Wish<'a> {
    setting: &'static str,
    word: &'a str,
    /// A seed's floor may lack it.
    pub(super) place: Option<PlaceIndex>,
    pub(super) tile: IVec2,
}

impl<'a> Wish<'a> {
    pub(super) fn of_design(params: &'a LayoutParams, routes: Routes<'a>) -> Vec<Self> {
        let stairs = routes.joins.goals.first().zip(params.stairs_at).map(|(&goal, tile)| Self {
            setting: "stairs_at",
            word: &routes.blueprint.places[goal.index()].name,
            place: Some(goal),
            tile: tile.as_ivec2(),
        });
        stairs.into_iter().chain(Self::of_pins(&params.pins, routes.blueprint)).collect()
    }

    pub(super) fn of_pins(pins: &'a BTreeMap<String, UVec2>, blueprint: &Blueprint) -> Vec<Self> {
        let wish = |(word, tile): (&'a String, &UVec2)| {
            let place = called(blueprint, word).first().copied();
            Self { setting: "pins", word, place, tile: tile.as_ivec2() }
        };
        pins.iter().map(wish).collect()
    }

    pub(super) fn notes(wishes: &[Self], layout: &Layout) -> Vec<Note> {
        let is_missed = |wish: &&Self| {
            wish.place.is_none_or(|place| layout.rooms[place.index()].center != wish.tile)
        };
        let note = |setting| {
            let missed = wishes.iter().filter(|it| it.setting == setting).filter(is_missed);
            let words = Vec::from_iter(missed.map(|it| String::from(it.word)));
            (!words.is_empty()).then(|| {
                let text = format!(
                    "{setting} is not met for {}: the floor lacks that place, or no layout was \
                     found with it there; try another tile or seed, or allow longer corridors",
                    Quoted(&words)
                );
                Note::new(setting, text)
            })
        };
        ["stairs_at", "pins"].into_iter().filter_map(note).collect()
    }
}

/// The place of this name, or else those that answer to this word.
pub(super) fn called(blueprint: &Blueprint, word: &str) -> Vec<PlaceIndex> {
    let places = || blueprint.places.iter().zip((0..).map(PlaceIndex));
    match places().find(|(place, _)| place.name == word) {
        Some((_, place)) => vec![place],
        None => places().filter(|it| it.0.words().any(|it| it == word)).map(|it| it.1).collect(),
    }
}

/// The same for several words of a setting, each of which must mean some place.
fn all_called<'a>(
    blueprint: &Blueprint,
    setting: &'static str,
    words: impl IntoIterator<Item = &'a String>,
) -> Result<OrdSet<PlaceIndex>, ParamsError> {
    let mut all = OrdSet::new();
    for word in words {
        let places = called(blueprint, word);
        require!(
            !places.is_empty(),
            setting,
            format_args!("{word:?}"),
            "no place has that name, tag, role, pattern or zone; the floor has {}",
            Quoted(&Vec::from_iter(blueprint.places.iter().map(|it| it.name.clone())))
        );
        all.extend(places);
    }
    Ok(all)
}

/// The places that an edit rerolls or moves.
pub(super) fn changed_by(
    edit: &Edit,
    blueprint: &Blueprint,
) -> Result<OrdSet<PlaceIndex>, ParamsError> {
    let mut rerolled = all_called(blueprint, "reroll", &edit.reroll)?;
    if edit.reroll.is_empty() && !edit.keep.is_empty() {
        rerolled.extend((0..blueprint.places.len()).map(PlaceIndex::new));
    }
    let kept = all_called(blueprint, "keep", &edit.keep)?;
    let mut places = rerolled.filter(|place| !kept.contains(place));
    all_called(blueprint, "pins", edit.pins.keys())?;
    places.extend(Wish::of_pins(&edit.pins, blueprint).iter().filter_map(|wish| wish.place));
    require!(
        !places.is_empty() || edit.blueprint.is_some(),
        "keep",
        Quoted(&edit.keep),
        "that leaves no place to reroll"
    );
    Ok(places)
}
