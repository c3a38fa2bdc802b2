//! An order in which a plan's floors can be entered, if there is one.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{OrdSet, ParamsError, Quoted};

use super::schedule::{By, Find, Slot};

/// The position of each floor in an order in which each is entered with the items of those before it.
pub(super) fn ranks(floors: &[Slot<'_>], items: &[Find<'_>]) -> Result<Vec<usize>, ParamsError> {
    let mut ranks = vec![None; floors.len()];
    for rank in 0..floors.len() {
        let is_due = |&floor: &usize| {
            ranks[floor].is_none()
                && floors[floor].entrance.is_none_or(|it| ranks[it.from].is_some())
        };
        let mut due = (0..floors.len()).filter(is_due);
        match due.find(|&floor| is_open(floor, floors, items, &ranks)) {
            Some(floor) => ranks[floor] = Some(rank),
            None => return Err(deadlock(floors, items, &ranks)),
        }
    }
    Ok(ranks.into_iter().flatten().collect())
}

/// The items that bar the stairs to a floor.
fn barring<'a>(floor: &Slot<'_>, items: &'a [Find<'a>]) -> impl Iterator<Item = &'a Find<'a>> {
    let above = floor.entrance.filter(|it| it.by == By::Stairs).map(|it| it.from);
    items.iter().filter(move |find| above.is_some_and(|above| find.bars.contains(&above)))
}

fn is_open(floor: usize, floors: &[Slot<'_>], items: &[Find<'_>], ranks: &[Option<usize>]) -> bool {
    let is_held = |find: &Find<'_>| ranks[find.floor].is_some();
    let count = |name: &str| items.iter().any(|it| it.item.name == name && is_held(it)).into();
    floors[floor].requires.holds(count) && barring(&floors[floor], items).all(is_held)
}

/// Follows what each floor waits for until that comes round.
fn deadlock(floors: &[Slot<'_>], items: &[Find<'_>], ranks: &[Option<usize>]) -> ParamsError {
    let (mut floor, mut chain) = (ranks.iter().position(Option::is_none).unwrap_or(0), Vec::new());
    loop {
        while let Some(above) = floors[floor].entrance.filter(|it| ranks[it.from].is_none()) {
            floor = above.from;
        }
        let slot = &floors[floor];
        let required = OrdSet::from_iter(slot.requires.items());
        let required = items.iter().filter(|find| required.contains(find.item.name.as_str()));
        let Some(find) = barring(slot, items).chain(required).find(|it| ranks[it.floor].is_none())
        else {
            let (name, need) = (&slot.name, &slot.requires);
            let message = format!("{name:?} requires {need}, but there is one of each item");
            return ParamsError::worded("parts.requires", message);
        };
        let name = &find.item.name;
        if let Some(first) = chain.iter().position(|other| other == name) {
            chain.push(name.clone());
            let message = format!(
                "the item {name:?} bars the way to itself: it lies on {:?}, which takes {} to \
                 reach; put it on an earlier floor, or let it open what it now bars",
                floors[find.floor].name,
                Quoted(&chain[first + 1..]),
            );
            return ParamsError::worded("items.bars", message);
        }
        chain.push(name.clone());
        floor = find.floor;
    }
}
