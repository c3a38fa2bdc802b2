//! A level as directed steps between nodes.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::circuit::{Circuit, OPEN};
use super::ids::{GateId, NodeId, StepId};
use super::layout::Layout;
use super::lists::Lists;
use crate::parts::Parts;
use crate::terms::Term;
use crate::{Condition, Door, EdgeId, ItemId, ItemKind, NONE, VertexId};

/// What a step does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Act {
    Cross(EdgeId),
    /// Takes a pickup, or gets a hand on a lever.
    Take(u32),
    /// Pulls a lever of a [two-sided](Maze::is_two_sided) toggle.
    Flip(u32),
    Finish,
    Restart,
}

/// How long a condition that holds is sure to go on holding.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lasting {
    /// It names a small key that doors spend.
    UntilSpent,
    /// It names a toggle that is not [two-sided](Maze::is_two_sided).
    UntilFlipped,
    /// But for two-sided toggles.
    ForGood,
}

/// One thing that can be done at a node.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) from: NodeId,
    pub(super) to: NodeId,
    pub(super) act: Act,
    /// The gate of its condition.
    pub(super) gate: GateId,
    /// The door that must have been unlocked, which is also the number of a gate. Or [`OPEN`].
    pub(super) lock: GateId,
    /// False where the lock opens only from the other side.
    pub(super) can_unlock: bool,
    /// The lock has a price.
    pub(super) is_priced: bool,
    /// It crosses from an edge's second end.
    pub(super) is_back: bool,
    /// Once made, it can be taken back by the same edge or lever, whatever is gained or spent.
    pub(super) is_reversible: bool,
    pub(super) lasting: Lasting,
    /// The number of its list of [choices](Maze::choices), or [`NONE`].
    pub(super) choices: u32,
}

/// In the plain maze of a level, a node is a place. In an [unfolded](super::unfold) one it is a
/// place with a setting of the toggles that matter there.
#[derive(Clone, Default)]
pub(crate) struct Maze {
    pub(super) start: NodeId,
    /// In order of node. At each, crossings go by edge, then come pickups, the finish and restart.
    pub(super) steps: Vec<Step>,
    first_step: Vec<u32>,
    steps_into: Lists<StepId>,
    steps_behind: Lists<StepId>,
    pub(super) circuit: Circuit,
    two_sided: Vec<bool>,
    pub(super) settings: Option<Settings>,
    /// No condition names a small key that doors spend.
    pub(super) is_steady: bool,
    /// The settings of two-sided toggles are left to whoever searches it.
    pub(super) has_flips: bool,
    /// Every move can be taken back, and costs nothing.
    pub(super) is_reversible: bool,
}

/// What the nodes and steps of an unfolded maze stand for.
#[derive(Clone)]
pub(super) struct Settings {
    pub(super) places: Vec<VertexId>,
    /// For each place, the toggles that matter there.
    pub(super) live: Lists,
    /// Each node, by its place and the setting of those toggles.
    pub(super) nodes: BTreeMap<(VertexId, Vec<bool>), NodeId>,
    /// Lists of toggles to set: twice the number of the first lever, plus one for "on".
    pub(super) choices: Lists,
    /// Whether each place has several nodes.
    pub(super) is_split: Vec<bool>,
}

impl Maze {
    pub(crate) fn new(parts: &Parts, layout: &Layout, door_of: &[u32]) -> Self {
        let two_sided = two_sided(parts);
        let mut circuit = Circuit::new(parts);
        let mut compile = |condition: &Condition| {
            if condition.is_always() {
                return Some(Step::FREE);
            }
            let lasting = |item: ItemId| match parts.items[item.index()].kind {
                ItemKind::Toggle if !two_sided[item.index()] => Lasting::UntilFlipped,
                _ if layout.is_spent(item) => Lasting::UntilSpent,
                _ => Lasting::ForGood,
            };
            let lasting = condition.items().map(lasting).min().unwrap_or(Lasting::ForGood);
            Some(Step { gate: circuit.add(condition, |_| None)?, lasting, ..Step::FREE })
        };
        let doors = (0..).zip(&parts.doors);
        let crossings: Vec<_> = doors.map(|(at, door)| crossings(at, door, &mut compile)).collect();
        let finish = compile(&parts.goal_requires);
        let mut is_goal = vec![false; parts.graph.vertex_count()];
        parts.goals.iter().for_each(|goal| is_goal[goal.index()] = true);

        let mut steps = Vec::with_capacity(2 * parts.graph.edges().len() + parts.pickups.len() + 1);
        for place in parts.graph.vertices() {
            let mut add = |step: Option<Step>, act, to: VertexId| {
                let (from, to) = (NodeId::plain(place), NodeId::plain(to));
                steps.extend(step.map(|step| Step { from, to, act, ..step }));
            };
            let mut last = None;
            for (edge, beyond) in parts.graph.neighbors(place) {
                // An edge from a place to itself comes twice.
                let is_repeat = last.replace(edge) == Some(edge);
                let step = match door_of[edge.index()] {
                    NONE => Some(Step::FREE),
                    door => {
                        let is_back = is_repeat || parts.graph.edges()[edge.index()].from != place;
                        crossings[door as usize][usize::from(is_back)]
                    }
                };
                add(step, Act::Cross(edge), beyond);
            }
            for pickup in layout.pickups_at(place) {
                let copy = &parts.pickups[pickup];
                let step = compile(&copy.requires).map(|step| Step {
                    is_reversible: parts.items[copy.item.index()].kind != ItemKind::Toggle
                        || step.lasting != Lasting::UntilSpent
                            && copy.requires.items().all(|item| item != copy.item),
                    ..step
                });
                add(step, Act::Take(pickup as u32), place);
                add(step.filter(|_| two_sided[copy.item.index()]), Act::Flip(pickup as u32), place);
            }
            add(finish.filter(|_| is_goal[place.index()]), Act::Finish, place);
            let restart = Step { is_reversible: false, ..Step::FREE };
            let can_restart = parts.restart && place != parts.start;
            add(can_restart.then_some(restart), Act::Restart, parts.start);
        }
        let has_flips = two_sided.contains(&true);
        let maze = Self {
            start: NodeId::plain(parts.start),
            steps,
            circuit,
            has_flips,
            two_sided,
            ..Self::default()
        };
        maze.index(parts.graph.vertex_count())
    }

    /// The same level with other nodes and steps, of which the first is the start.
    pub(super) fn unfolded(&self, steps: Vec<Step>, circuit: Circuit, settings: Settings) -> Self {
        let (nodes, two_sided) = (settings.places.len(), self.two_sided.clone());
        Self { steps, circuit, two_sided, settings: Some(settings), ..Self::default() }.index(nodes)
    }

    fn index(mut self, nodes: usize) -> Self {
        self.circuit.seal(self.two_sided.len());
        self.first_step = vec![0; nodes + 1];
        (self.is_steady, self.is_reversible) = (true, true);
        for step in &self.steps {
            self.first_step[step.from.index() + 1] += 1;
            self.is_steady &= step.lasting != Lasting::UntilSpent;
            self.is_reversible &= step.is_reversible && !step.is_priced;
        }
        for node in 0..nodes {
            self.first_step[node + 1] += self.first_step[node];
        }
        let steps = self.steps.iter().zip((0..).map(StepId));
        let moves = steps.clone().filter(|(step, _)| step.from != step.to);
        if !self.only_opens_up() {
            self.steps_into = Lists::new(nodes, moves.map(|(step, id)| (step.to.0, id)));
        }
        let mut behind = Vec::with_capacity(2 * self.circuit.gate_count());
        for (step, id) in steps {
            if step.gate != OPEN {
                behind.push((step.gate.0, id));
            }
            if step.lock != OPEN {
                behind.extend([(step.lock.0, id), (self.circuit.price_gate(step.lock).0, id)]);
            }
        }
        self.steps_behind = Lists::new(self.circuit.gate_count(), behind.into_iter());
        self
    }

    /// Whether a flood answers every question about it exactly.
    pub(crate) fn only_opens_up(&self) -> bool {
        self.is_reversible && !self.has_flips
    }

    /// Whether a toggle's being off can be of use, or a lever of it requires something.
    ///
    /// Any other toggle is as good as a key to a player who wants to finish.
    pub(super) fn is_two_sided(&self, item: ItemId) -> bool {
        self.two_sided[item.index()]
    }

    pub(super) fn node_count(&self) -> usize {
        self.first_step.len() - 1
    }

    #[inline]
    pub(super) fn step(&self, id: StepId) -> &Step {
        &self.steps[id.index()]
    }

    #[inline]
    pub(super) fn steps_from(
        &self,
        node: NodeId,
    ) -> impl DoubleEndedIterator<Item = StepId> + ExactSizeIterator + use<> {
        self.span(node).map(StepId)
    }

    #[inline]
    fn span(&self, node: NodeId) -> Range<u32> {
        self.first_step[node.index()]..self.first_step[node.index() + 1]
    }

    /// The same steps, each with its number.
    #[inline]
    pub(super) fn steps_at(&self, node: NodeId) -> impl Iterator<Item = (StepId, &Step)> + Clone {
        let ids = self.span(node);
        ids.clone().map(StepId).zip(&self.steps[ids.start as usize..ids.end as usize])
    }

    /// The step that finishes at a node, if it is a goal.
    pub(super) fn finish_at(&self, node: NodeId) -> Option<&Step> {
        let last_two = self.steps_from(node).rev().take(2);
        last_two.map(|id| self.step(id)).find(|step| step.act == Act::Finish)
    }

    /// The steps that come to a node from another. Not listed if the maze only opens up, where
    /// the way out is the way back.
    pub(super) fn steps_into(&self, node: NodeId) -> &[StepId] {
        self.steps_into.of(node.0)
    }

    /// For each node, whether some steps lead from it to such a step, with every gate open.
    pub(super) fn leads_to(&self, is_such: impl Fn(&Step) -> bool) -> Vec<bool> {
        let mut leads_there = vec![false; self.node_count()];
        let mut queue =
            Vec::from_iter(self.steps.iter().filter(|it| is_such(it)).map(|it| it.from));
        while let Some(node) = queue.pop() {
            if !core::mem::replace(&mut leads_there[node.index()], true) {
                queue.extend(self.steps_into(node).iter().map(|&step| self.step(step).from));
            }
        }
        leads_there
    }

    /// The steps that wait for a gate.
    pub(super) fn steps_behind(&self, gate: GateId) -> &[StepId] {
        self.steps_behind.of(gate.0)
    }

    pub(super) fn place(&self, node: NodeId) -> VertexId {
        self.settings.as_ref().map_or(VertexId(node.0), |settings| settings.places[node.index()])
    }

    /// The node of a player. Whoever has played from the start has one.
    pub(super) fn node(&self, place: VertexId, is_on: impl Fn(ItemId) -> bool) -> Option<NodeId> {
        let Some(settings) = &self.settings else { return Some(NodeId::plain(place)) };
        let setting = settings.live.of(place.0).iter().map(|&toggle| is_on(ItemId(toggle)));
        settings.nodes.get(&(place, setting.collect())).copied()
    }

    /// The toggles that the player sets before a step, each by its first lever. Some lever of each
    /// is within a free walk.
    #[inline]
    pub(super) fn choices(&self, step: &Step) -> impl Iterator<Item = (usize, bool)> {
        let choices = match &self.settings {
            Some(settings) if step.choices != NONE => settings.choices.of(step.choices),
            _ => &[],
        };
        choices.iter().map(|&choice| (choice as usize / 2, choice % 2 == 1))
    }

    /// Whether other nodes stand for the same place.
    pub(super) fn is_split(&self, node: NodeId) -> bool {
        self.settings.as_ref().is_some_and(|it| it.is_split[self.place(node).index()])
    }
}

impl Step {
    const FREE: Self = Self {
        from: NodeId(0),
        to: NodeId(0),
        act: Act::Finish,
        gate: OPEN,
        lock: OPEN,
        can_unlock: true,
        is_priced: false,
        is_back: false,
        is_reversible: true,
        lasting: Lasting::ForGood,
        choices: NONE,
    };
}

/// The step through a door from its first end, and the one from its second.
fn crossings(
    index: u32,
    door: &Door,
    mut compile: impl FnMut(&Condition) -> Option<Step>,
) -> [Option<Step>; 2] {
    let forth = compile(&door.requires);
    let back = door.back_requires.as_ref().map_or(forth, compile).filter(|_| !door.one_way);
    [(forth, back, false), (back, forth, true)].map(|(step, opposite, is_back)| {
        let step = step?;
        let is_as_open = |it: Step| it.gate == step.gate && it.lasting != Lasting::UntilSpent;
        Some(Step {
            lock: if door.remembers() { GateId(index) } else { OPEN },
            can_unlock: !(is_back && door.shortcut),
            is_priced: door.spends.is_some(),
            is_back,
            is_reversible: opposite.is_some_and(|it| it.gate == OPEN || is_as_open(it)),
            ..step
        })
    })
}

fn two_sided(parts: &Parts) -> Vec<bool> {
    let mut two_sided = vec![false; parts.items.len()];
    if parts.items.iter().all(|item| item.kind != ItemKind::Toggle) {
        return two_sided;
    }
    for term in parts.conditions().flat_map(|condition| &condition.terms) {
        if let Term::Off { item } = term {
            two_sided[item.index()] = true;
        }
    }
    for copy in parts.pickups.iter().filter(|copy| !copy.requires.is_always()) {
        two_sided[copy.item.index()] |= parts.items[copy.item.index()].kind == ItemKind::Toggle;
    }
    two_sided
}
