//! Finds the version that makes a document one of a later release.

use serde::de::DeserializeOwned;

use crate::lenient::{is_same_keyword, read_tree};
use crate::tree::Tree;

/// The fields that hold a version. Each is 1 in all that the first release wrote.
const VERSIONS: [&str; 2] = ["format", "edition"];

/// The refusal of a version in `document`, if `T` refuses one.
///
/// What a newer release added may stand before the version, and then fails first. So each version
/// is shown to `T` by itself.
pub(crate) fn refusal<T: DeserializeOwned>(document: &Tree) -> Option<String> {
    versions_alone(document).iter().find_map(|alone| {
        let fault = read_tree::<T>(alone).err()?;
        // A request that is merged before it is read has its path in the message.
        let is_within = fault.message().contains("unknown to this release");
        (is_within || fault.name().is_some_and(is_version)).then(|| fault.message().into())
    })
}

fn is_version(key: &str) -> bool {
    VERSIONS.iter().any(|version| is_same_keyword(key, version))
}

/// For each later version in `tree`, outermost first, a copy that holds only that.
fn versions_alone(tree: &Tree) -> Vec<Tree> {
    let member = |key: &str, value| Tree::Table(vec![(key.into(), value)]);
    match tree {
        Tree::List(list) => {
            list.iter().flat_map(versions_alone).map(|it| Tree::List(vec![it])).collect()
        }
        Tree::Table(members) => {
            let own = members.iter().filter(|(key, it)| is_version(key) && is_later(it));
            let mut copies: Vec<_> = own.map(|(key, it)| member(key, it.clone())).collect();
            for (key, value) in members {
                copies.extend(versions_alone(value).into_iter().map(|it| member(key, it)));
            }
            copies
        }
        _ => Vec::new(),
    }
}

fn is_later(version: &Tree) -> bool {
    matches!(version, Tree::Signed(2..) | Tree::Unsigned(2..))
}
