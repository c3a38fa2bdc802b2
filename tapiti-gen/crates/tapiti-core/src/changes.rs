//! Finds the changes that a failure comes from, by trying again with each of them put back.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

/// Which of some changes something fails for, by their positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Causes {
    /// None, if the trials found no way out.
    pub changes: Vec<usize>,
    /// Whether it is enough to put back any one of them. Otherwise it takes all.
    pub is_any_enough: bool,
}

impl Causes {
    /// Of so many changes. `works` tries with only those that it is given, in order.
    pub fn find(count: usize, works: &mut dyn FnMut(&[usize]) -> bool) -> Self {
        let without = |at| Vec::from_iter((0..count).filter(|&other| other != at));
        let helpful = Vec::from_iter((0..count).filter(|&at| works(&without(at))));
        if !helpful.is_empty() || count < 2 || !works(&[]) {
            return Self { changes: helpful, is_any_enough: true };
        }
        // There are several faults. From the preset on, make each change that leaves it working.
        let (mut kept, mut harmful) = (Vec::new(), Vec::new());
        for change in 0..count {
            kept.push(change);
            if !works(&kept) {
                harmful.extend(kept.pop());
            }
        }
        Self { changes: harmful, is_any_enough: false }
    }

    /// Such as `put a back from 2 to 1, or b back from 4 to 3`, given each change's name, its value
    /// and its old one.
    pub fn way_out(&self, describe: impl Fn(usize) -> [String; 3]) -> Option<String> {
        let step = |[name, value, old]: [String; 3]| format!("{name} back from {value} to {old}");
        let steps = Vec::from_iter(self.changes.iter().copied().map(describe).map(step));
        let between = if self.is_any_enough { ", or " } else { ", and " };
        (!steps.is_empty()).then(|| format!("put {}", steps.join(between)))
    }
}

type PutBack<T> = Box<dyn Fn(&mut T)>;

/// Some settings, with what a user changed in them and how to put each change back.
pub struct Changes<T> {
    settings: T,
    list: Vec<([String; 3], PutBack<T>)>,
}

impl<T: Clone> Changes<T> {
    /// With no changes yet.
    pub const fn new(settings: T) -> Self {
        Self { settings, list: Vec::new() }
    }

    /// Adds a setting that has `value` in place of `usual`.
    pub fn add(
        &mut self,
        name: &str,
        value: impl Display,
        usual: impl Display,
        put_back: impl Fn(&mut T) + 'static,
    ) {
        self.list.push(([name.into(), format!("{value}"), format!("{usual}")], Box::new(put_back)));
    }

    /// How many there are.
    pub const fn count(&self) -> usize {
        self.list.len()
    }

    /// What to put back so that it `works`, or failing that which changes there are to look at.
    pub fn way_out(&self, mut works: impl FnMut(&T) -> bool) -> Option<String> {
        let causes = Causes::find(self.list.len(), &mut |kept| {
            let mut trial = self.settings.clone();
            let others = self.list.iter().enumerate().filter(|(at, _)| !kept.contains(at));
            others.for_each(|(_, (_, put_back))| put_back(&mut trial));
            works(&trial)
        });
        causes.way_out(|at| self.list[at].0.clone()).or_else(|| {
            let names = Vec::from_iter(self.list.iter().map(|([name, ..], _)| name.as_str()));
            (!names.is_empty()).then(|| format!("ask for less in {}", names.join(", ")))
        })
    }
}

impl<T> fmt::Debug for Changes<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.list.iter().map(|(words, _)| words)).finish()
    }
}
