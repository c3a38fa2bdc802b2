//! Tables within tables, and the odds of each thing that they come to.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::{OrdMap, Quoted, millionths};

use crate::kind::Kind;

/// What the odds of one draw add up to, but for rounding.
const WHOLE: u64 = 1 << 48;
/// A weight counts in millionths, and a table's sum of those must fit 64 bits.
const MAX_WEIGHT: f64 = 1e6;

/// A graph whose nodes are the kinds of things, and then the tables.
pub(crate) struct Tables {
    names: Vec<String>,
    nodes: OrdMap<String, usize>,
    /// Of each node, what it names with a weight above 0. A thing names nothing.
    entries: Vec<Vec<(usize, u64)>>,
    /// Each node before all that it names.
    order: Vec<usize>,
}

impl Tables {
    pub(crate) fn new(
        kinds: &[(String, Kind)],
        written: Vec<(String, Vec<(String, f64)>)>,
    ) -> Result<Self, String> {
        let names = kinds.iter().map(|it| &it.0).chain(written.iter().map(|it| &it.0));
        let names = Vec::from_iter(names.cloned());
        let nodes = names.iter().cloned().zip(0..).collect();
        let entries = vec![Vec::new(); kinds.len()];
        let mut tables = Self { names, nodes, entries, order: Vec::new() };
        for (name, entries) in written {
            let entries = tables.resolve(entries);
            tables.entries.push(entries.map_err(|why| format!("the table {name:?} {why}"))?);
        }
        tables.order = tables.topological_order()?;
        Ok(tables)
    }

    /// The kinds that a draw from a thing or a table may give, in order, each with its odds.
    pub(crate) fn odds(&self, name: &str) -> Result<Vec<(usize, u64)>, String> {
        let mut odds = vec![0; self.names.len()];
        odds[self.node(name)?] = WHOLE;
        for &table in self.order.iter().filter(|&&node| !self.entries[node].is_empty()) {
            let (whole, entries) = (core::mem::take(&mut odds[table]), &self.entries[table]);
            let total: u64 = entries.iter().map(|&(_, weight)| weight).sum();
            for &(node, weight) in entries {
                // Rounded up, so that however rare a thing is, it can be drawn.
                let share = (u128::from(whole) * u128::from(weight)).div_ceil(total.into());
                odds[node] += share as u64;
            }
        }
        Ok(odds.into_iter().enumerate().filter(|&(_, odds)| odds > 0).collect())
    }

    fn node(&self, name: &str) -> Result<usize, String> {
        self.nodes.get(name).copied().ok_or_else(|| match &self.names[..] {
            [] => format!("{name:?}, but the stock has no things; add it"),
            names => format!(
                "{name:?}, which is no thing or table; add it, or choose from {}",
                Quoted(names)
            ),
        })
    }

    fn resolve(&self, written: Vec<(String, f64)>) -> Result<Vec<(usize, u64)>, String> {
        let mut entries = OrdMap::new();
        for (name, weight) in written {
            let node = self.node(&name).map_err(|why| format!("names {why}"))?;
            if weight != 0.0 && !(1.0 / MAX_WEIGHT..=MAX_WEIGHT).contains(&weight) {
                return Err(format!(
                    "gives {name:?} the weight {weight}, but a weight is 0, or from a millionth to a million"
                ));
            }
            if entries.insert(node, millionths(weight) as u64).is_some() {
                return Err(format!("names {name:?} twice; add the two weights up"));
            }
        }
        let entries = Vec::from_iter(entries.into_iter().filter(|&(_, weight)| weight > 0));
        if entries.is_empty() {
            return Err("names nothing; give it a thing with a weight above 0".into());
        }
        Ok(entries)
    }

    /// By a depth-first search, whose path is the loop if it meets one.
    fn topological_order(&self) -> Result<Vec<usize>, String> {
        let (mut order, mut path) = (Vec::new(), Vec::new());
        let (mut is_met, mut is_done) =
            (vec![false; self.names.len()], vec![false; self.names.len()]);
        for root in 0..self.names.len() {
            path.extend((!is_met[root]).then(|| (root, self.entries[root].iter())));
            while let Some((node, rest)) = path.last_mut() {
                is_met[*node] = true;
                match rest.find(|&&(next, _)| !is_done[next]) {
                    Some(&(next, _)) if is_met[next] => {
                        let ring = path.iter().map(|it| it.0).skip_while(|&it| it != next);
                        return Err(self.refuse_loop(ring));
                    }
                    Some(&(next, _)) => path.push((next, self.entries[next].iter())),
                    None => {
                        is_done[*node] = true;
                        order.extend(path.pop().map(|it| it.0));
                    }
                }
            }
        }
        order.reverse();
        Ok(order)
    }

    fn refuse_loop(&self, ring: impl Iterator<Item = usize>) -> String {
        let names = Vec::from_iter(ring.map(|node| self.names[node].clone()));
        let (first, others) = (&names[0], Quoted(&names[1..]));
        match names.len() {
            1 => format!("the table {first:?} names itself; take that entry out"),
            _ => format!("the table {first:?} names itself through {others}; take one entry out"),
        }
    }
}
