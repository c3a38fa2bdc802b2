//! A map and a set in the order of their keys, with little code.
//!
//! std's B-tree is compiled anew for each type of key and in each crate. These keep their entries in
//! a plain list, and share the one piece of code that puts a list in order.

mod map;
mod ranks;
mod set;

pub use map::OrdMap;
pub use set::OrdSet;

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;

    use super::*;
    use crate::Stream;

    #[test]
    fn a_map_does_what_a_b_tree_does() {
        let mut stream = Stream::new(0, 0);
        let (mut ours, mut tree) = (OrdMap::new(), BTreeMap::new());
        // It grows to several runs, and then shrinks to nothing.
        for step in 0..50_000 {
            let key = stream.below(3_000);
            if step < 10_000 && stream.below(4) > 0 {
                assert_eq!(ours.insert(key, step), tree.insert(key, step));
            } else {
                assert_eq!(ours.remove(&key), tree.remove(&key));
            }
            assert_eq!(ours.get(&(key + 1)), tree.get(&(key + 1)));
            if step % 1_000 == 0 {
                assert!(ours.iter().eq(&tree));
                assert!(ours.clone().into_iter().eq(tree.clone()));
            }
        }
        assert_eq!((ours.len(), tree.len()), (0, 0));
    }

    #[test]
    fn sets_are_equal_in_whatever_order_they_were_filled() {
        assert_eq!(OrdSet::from_iter([3, 1, 2, 1]), OrdSet::from_iter([1, 2, 3]));
        assert_ne!(OrdSet::from_iter([1, 2]), OrdSet::from_iter([1, 3]));
    }
}
