//! Knows a stored floor or campaign that is given in place of what makes one.

use serde::de::DeserializeOwned;

use crate::lenient::read_tree;
use crate::tree::Tree;

/// The member that every stored floor and campaign has, and no request.
const RECIPE: &str = "recipe";

/// Says what `document` is, if it is a stored one and `T` is not.
pub(crate) fn refusal<T: DeserializeOwned>(document: &Tree) -> Option<String> {
    let Tree::Table(members) = document else { return None };
    let has = |name| members.iter().any(|(key, _)| key == name);
    let kind = [("rooms", "floor"), ("floors", "campaign")].into_iter().find(|it| has(it.0))?.1;
    let recipe_alone = Tree::Table(vec![(RECIPE.into(), Tree::Null)]);
    let is_unknown = read_tree::<T>(&recipe_alone).err()?.message().starts_with("unknown field");
    (has(RECIPE) && is_unknown)
        .then(|| format!("it is a finished {kind}; give the file that it was made from"))
}
