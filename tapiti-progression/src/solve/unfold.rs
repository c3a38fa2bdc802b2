//! Moves the settings of two-sided toggles out of the search and into the map.
//!
//! A toggle's setting is of no account in the zone of a lever that asks nothing, since the player
//! can walk there, pull it and walk back. Nor is it wherever every way to a condition that names
//! it leads through such a zone. Elsewhere the toggle is *live*, and a place gets a node for each
//! setting of its live toggles that might come about. So toggles that have nothing to do with each
//! other add nodes, where a search would multiply states.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::circuit::{Circuit, OPEN};
use super::ids::{GateId, NodeId};
use super::lists::Lists;
use super::maze::{Act, Maze, Settings, Step};
use super::outline::zones;
use crate::sort::sort;
use crate::terms::{self, Term};
use crate::{ItemId, Level, NONE, VertexId};

/// Unfolding may take so much work for each step of the plain maze, within these limits.
/// That is some milliseconds on a small level, and at most 50 MB on any.
const LEAST_WORK: usize = 1 << 19;
const WORK_PER_STEP: usize = 256;
const MOST_WORK: usize = 1 << 22;
/// The work of one new step, beside that of its terms and toggles.
const STEP_WORK: usize = 8;

/// `None` if the level has no two-sided toggle, or too many that are live together.
pub(super) fn unfold(level: &Level) -> Option<Maze> {
    let plain = &level.maze;
    if !plain.has_flips {
        return None;
    }
    let mut work = plain.steps.len().saturating_mul(WORK_PER_STEP).clamp(LEAST_WORK, MOST_WORK);
    let live = live_toggles(level, &mut work)?;
    let mut unfolding = Unfolding {
        level,
        live: &live,
        work,
        nodes: BTreeMap::new(),
        queue: Vec::new(),
        steps: Vec::new(),
        choices: Vec::new(),
        circuit: Circuit::new(&level.parts),
        gates: BTreeMap::new(),
        setting: vec![None; level.items().len()],
    };
    unfolding.node(level.start(), vec![false; live.of(level.start().0).len()]);
    let mut node = 0;
    while node < unfolding.queue.len() {
        unfolding.expand(NodeId(node as u32))?;
        node += 1;
    }
    let Unfolding { nodes, queue, steps, choices, circuit, .. } = unfolding;
    let places: Vec<_> = queue.into_iter().map(|(place, _)| place).collect();
    let mut counts = vec![0u32; plain.node_count()];
    places.iter().for_each(|place| counts[place.index()] += 1);
    let is_split = counts.into_iter().map(|count| count > 1).collect();
    let choices = Lists::new(steps.len(), choices.into_iter());
    Some(plain.unfolded(steps, circuit, Settings { places, live, nodes, choices, is_split }))
}

/// For each place, the toggles that are live there, in ascending order.
fn live_toggles(level: &Level, work: &mut usize) -> Option<Lists> {
    let (plain, zones) = (&level.maze, zones(level));
    let mut uses = Vec::new();
    for step in plain.steps.iter().filter(|step| step.gate != OPEN) {
        *work = work.checked_sub(step.rule(level).terms.len())?;
        let toggles = step.rule(level).items().filter(|&item| plain.is_two_sided(item));
        uses.extend(toggles.map(|toggle| (toggle.0, step.from.0)));
    }
    let uses = Lists::new(level.items().len(), uses.into_iter());
    // The last toggle to have a lever in each zone, and the last to be live at each place.
    let (mut lever_in, mut live_at) = (vec![NONE; zones.len()], vec![NONE; zones.len()]);
    let mut live = Vec::new();
    for toggle in level.items() {
        for (place, _) in level.copies_of(toggle).filter(|(_, requires)| requires.is_always()) {
            lever_in[zones[place.index()] as usize] = toggle.0;
        }
        let mut queue = uses.of(toggle.0).to_vec();
        while let Some(place) = queue.pop() {
            *work = work.checked_sub(1)?;
            let has_lever = lever_in[zones[place as usize] as usize] == toggle.0;
            if !has_lever && live_at[place as usize] != toggle.0 {
                live_at[place as usize] = toggle.0;
                live.push((place, toggle.0));
                queue.extend(
                    plain.steps_into(NodeId(place)).iter().map(|&step| plain.step(step).from.0),
                );
            }
        }
    }
    Some(Lists::new(zones.len(), live.into_iter()))
}

/// The nodes met so far, and the steps of those that have been expanded.
struct Unfolding<'a> {
    level: &'a Level,
    live: &'a Lists,
    work: usize,
    nodes: BTreeMap<(VertexId, Vec<bool>), NodeId>,
    queue: Vec<(VertexId, Vec<bool>)>,
    steps: Vec<Step>,
    choices: Vec<(u32, u32)>,
    circuit: Circuit,
    /// By a gate of the plain maze, and the setting of the toggles that it names.
    gates: BTreeMap<(GateId, Vec<bool>), Option<GateId>>,
    /// By item: what is live at the node in hand, and what has been chosen for the step in hand.
    setting: Vec<Option<bool>>,
}

impl Unfolding<'_> {
    fn node(&mut self, place: VertexId, setting: Vec<bool>) -> NodeId {
        *self.nodes.entry((place, setting)).or_insert_with_key(|key| {
            self.queue.push(key.clone());
            NodeId(self.queue.len() as u32 - 1)
        })
    }

    fn expand(&mut self, node: NodeId) -> Option<()> {
        let (plain, (place, setting)) = (&self.level.maze, &self.queue[node.index()]);
        let (steps, live) = (plain.steps_from(NodeId::plain(*place)), self.live.of(place.0));
        for (&toggle, &is_on) in live.iter().zip(setting) {
            self.setting[toggle as usize] = Some(is_on);
        }
        for step in steps {
            self.add_every_choice(node, plain.step(step))?;
        }
        live.iter().for_each(|&toggle| self.setting[toggle as usize] = None);
        Some(())
    }

    /// Adds a step once for each setting of the toggles that it needs and that are not live.
    /// Those have a lever in this zone.
    fn add_every_choice(&mut self, from: NodeId, step: &Step) -> Option<()> {
        let (plain, rule) = (&self.level.maze, step.rule(self.level));
        let named = rule.items().filter(|&item| step.gate != OPEN && plain.is_two_sided(item));
        let needed =
            named.map(ItemId::index).chain(self.live.of(step.to.0).iter().map(|&it| it as usize));
        let mut free: Vec<_> = needed.filter(|&toggle| self.setting[toggle].is_none()).collect();
        sort(&mut free);
        free.dedup();
        let mut chosen = 0;
        loop {
            self.work = self.work.checked_sub(1 + rule.terms.len())?;
            let may_hold = terms::holds_by(&rule.terms, |term| match *term {
                Term::Has { item, count } => {
                    count == 0 || self.setting[item.index()] != Some(false)
                }
                Term::Off { item } => self.setting[item.index()] != Some(true),
                Term::AtLeast { .. } => true,
            });
            if may_hold && chosen < free.len() {
                self.setting[free[chosen]] = Some(false);
                chosen += 1;
                continue;
            }
            if may_hold {
                self.add(from, step, &free)?;
            }
            while chosen > 0 && self.setting[free[chosen - 1]] == Some(true) {
                chosen -= 1;
                self.setting[free[chosen]] = None;
            }
            let Some(last) = chosen.checked_sub(1) else { return Some(()) };
            self.setting[free[last]] = Some(true);
        }
    }

    /// The gate of a step under the setting in hand. Steps that shared one under that setting in
    /// the plain maze still do, so that a proof knows of one what it knows of the other.
    fn gate(&mut self, step: &Step) -> Option<GateId> {
        if step.gate == OPEN {
            return Some(OPEN);
        }
        let (rule, setting) = (step.rule(self.level), |item: ItemId| self.setting[item.index()]);
        let key = (step.gate, rule.items().filter_map(setting).collect());
        *self.gates.entry(key).or_insert_with(|| self.circuit.add(rule, setting))
    }

    fn add(&mut self, from: NodeId, step: &Step, chosen: &[usize]) -> Option<()> {
        let live = self.live.of(step.to.0);
        self.work = self.work.checked_sub(STEP_WORK + live.len() + chosen.len())?;
        let flipped = match step.act {
            Act::Flip(lever) => Some(self.level.parts.pickups[lever as usize].item.0),
            _ => None,
        };
        if flipped.is_some_and(|toggle| !live.contains(&toggle)) {
            return Some(());
        }
        let Some(gate) = self.gate(step) else { return Some(()) };
        let is_on = |toggle: usize| self.setting[toggle] == Some(true);
        let id = self.steps.len() as u32;
        for &toggle in chosen {
            let lever = self.level.layout.pickups_of(ItemId(toggle as u32)).start as u32;
            self.choices.push((id, 2 * lever + u32::from(is_on(toggle))));
        }
        let setting = live.iter().map(|&it| is_on(it as usize) != (flipped == Some(it))).collect();
        let to = self.node(VertexId(step.to.0), setting);
        self.steps.push(Step {
            from,
            to,
            gate,
            choices: if chosen.is_empty() { NONE } else { id },
            ..*step
        });
        Some(())
    }
}
