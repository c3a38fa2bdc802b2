//! The order in which places are laid down, in units that stand or fall together.

mod forest;

use alloc::borrow::Cow;
use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;
use tapiti_core::{OrdMap, Stream};

use self::forest::{BlockForest, Branch};
use super::embed::Block;
use super::plan::Plan;
use super::task::Task;
use crate::index::{
    BlockIndex, ByBlock, ByLink, ByPlace, ByUnit, LinkIndex, PlaceIndex, Position, UnitIndex,
};

/// One place of a tree, or a row of places that closes a loop.
pub(crate) struct Unit {
    pub(crate) places: Vec<PlaceIndex>,
    pub(crate) closes: Option<Row>,
    /// The earlier units that it is linked to.
    pub(crate) needs: SmallVec<[UnitIndex; 8]>,
    /// The later ones.
    pub(crate) followers: SmallVec<[UnitIndex; 8]>,
}

/// The block in which a row of places lies, and the earlier places between which it runs.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub(crate) block: BlockIndex,
    pub(crate) from: PlaceIndex,
    pub(crate) to: PlaceIndex,
}

/// Every place is in one unit, and each unit but the first of its component needs an earlier one.
pub(crate) struct Order {
    pub(crate) units: ByUnit<Unit>,
    pub(crate) unit_of: ByPlace<UnitIndex>,
    pub(crate) blocks: ByBlock<Block>,
    /// For each link in a block, that block.
    block_of: ByLink<Option<BlockIndex>>,
    /// Each link outside the blocks that is in a ring all the same, with its place there, and the block.
    kept_branches: OrdMap<(LinkIndex, PlaceIndex), BlockIndex>,
    /// For each place that is in a block other than as its entry, its position there.
    member_of: ByPlace<usize>,
    /// For each place, how many hang from it, itself included.
    pub(crate) subtree_size: ByPlace<u32>,
}

impl Order {
    /// There is no order if one of the blocks is not planar.
    pub(crate) fn new(task: &Task<'_>, stream: &mut Stream) -> Option<Self> {
        let Task { plan, cycles, core, .. } = task;
        // Without its links, each place of the core is the root of all that hangs from it.
        let mut links_at = Cow::Borrowed(&task.links_at);
        for &place in &core.places {
            links_at.to_mut()[place].retain(|&link| !core.has(plan, link));
        }
        let links_at = &*links_at;
        let mut order = Self {
            units: ByUnit::default(),
            unit_of: links_at.filled(UnitIndex::default()),
            blocks: ByBlock::default(),
            block_of: plan.links.filled(None),
            kept_branches: OrdMap::new(),
            member_of: links_at.filled(0),
            subtree_size: links_at.filled(1),
        };
        order.units.reserve(links_at.len());
        let (forest, roots) = BlockForest::new(plan, links_at, cycles, &core.places, stream);
        core.places.iter().for_each(|&place| order.push(vec![place], None));
        for root in roots {
            let mut branches = BinaryHeap::from([(false, false, Reverse(0), Branch::Place(root))]);
            while let Some((.., branch)) = branches.pop() {
                let (mut first, mut count) = (order.units.len(), usize::MAX);
                match branch {
                    Branch::Place(place) if core.targets.contains_key(&place) => {
                        (first, count) = (order.unit_of[place].index(), 1);
                    }
                    Branch::Place(place) => order.push(vec![place], None),
                    Branch::Loops { entry, cycles: which } => {
                        let (places, mut hanging) = forest.members(plan, links_at, entry, which);
                        let beyond: u32 = hanging.iter().sum::<u32>() + places.len() as u32;
                        // What is placed already lies outside, whatever its size.
                        let is_first =
                            entry == root && plan.root().is_none() && core.places.is_empty();
                        hanging[0] =
                            forest.size[root] - beyond + if is_first { 0 } else { 1 << 20 };
                        order.push_block(Block::embed(
                            plan,
                            places,
                            &cycles[which],
                            &hanging,
                            stream,
                        )?);
                        order.keep_branches_out(plan, links_at, &forest);
                    }
                }
                for place in
                    order.units.iter().skip(first).take(count).flat_map(|unit| &unit.places)
                {
                    for (size, has_loop, branch) in forest.branches(plan, links_at, *place) {
                        order.subtree_size[*place] += size;
                        // Loops first, then what leads to them. Otherwise the one that has waited
                        // longest, so that all grow outwards together and none is shut in.
                        let since = 4 * order.units.len() + stream.below(3) as usize;
                        let is_loop = matches!(branch, Branch::Loops { .. });
                        branches.push((is_loop, has_loop, Reverse(since), branch));
                    }
                }
            }
        }
        for link in plan.solid_links() {
            let [a, b] = plan.links[link].ends.map(|end| order.unit_of[end]);
            let (earlier, later) = (a.min(b), a.max(b));
            if earlier != later && !order.units[later].needs.contains(&earlier) {
                order.units[later].needs.push(earlier);
                order.units[earlier].followers.push(later);
            }
        }
        Some(order)
    }

    /// The links that must leave a place in a given order, clockwise, if `link` is one of several.
    pub(crate) fn ring(&self, place: PlaceIndex, link: LinkIndex) -> &[LinkIndex] {
        let kept = || self.kept_branches.get(&(link, place)).copied();
        let Some(block) = self.block_of[link].or_else(kept) else { return &[] };
        let ring = &self.blocks[block].rings[self.member(block, place)];
        if ring.len() > 2 { ring } else { &[] }
    }

    pub(crate) fn block_of(&self, link: LinkIndex) -> Option<BlockIndex> {
        self.block_of[link]
    }

    /// The position of a place in a block that it is in.
    pub(crate) fn member(&self, block: BlockIndex, place: PlaceIndex) -> usize {
        if self.blocks[block].places[0] == place { 0 } else { self.member_of[place] }
    }

    fn push(&mut self, places: Vec<PlaceIndex>, closes: Option<Row>) {
        places.iter().for_each(|&place| self.unit_of[place] = self.units.next_index());
        self.units.push(Unit {
            places,
            closes,
            needs: SmallVec::new(),
            followers: SmallVec::new(),
        });
    }

    /// Keeps the branches of the latest block from growing into a small face.
    fn keep_branches_out(
        &mut self,
        plan: &Plan<'_>,
        links_at: &ByPlace<Vec<LinkIndex>>,
        forest: &BlockForest,
    ) {
        let index = BlockIndex::new(self.blocks.len() - 1);
        let block = &mut self.blocks[index];
        for member in 0..block.places.len() {
            let place = block.places[member];
            for &link in links_at[place].iter().filter(|&&link| forest.cycles_of[link].is_none()) {
                block.keep_to_open_ground(plan, member, link);
                self.kept_branches.insert((link, place), index);
            }
        }
    }

    /// Adds a block face by face, each time the one that is most nearly closed.
    fn push_block(&mut self, block: Block) {
        let index = self.blocks.next_index();
        for (member, &place) in block.places.iter().enumerate().skip(1) {
            self.member_of[place] = member;
        }
        block.rings.iter().flatten().for_each(|&link| self.block_of[link] = Some(index));
        let mut is_placed = vec![false; block.places.len()];
        is_placed[0] = true;
        while let Some(face) = next_face(&block, &is_placed) {
            let start = face.iter().position(|&member| is_placed[member]).unwrap_or(0);
            let (mut from, mut row) = (block.places[face[start]], Vec::new());
            for &member in face[start + 1..].iter().chain(&face[..=start]) {
                let to = block.places[member];
                if !core::mem::replace(&mut is_placed[member], true) {
                    row.push(to);
                    continue;
                }
                if !row.is_empty() {
                    self.push(core::mem::take(&mut row), Some(Row { block: index, from, to }));
                }
                from = to;
            }
        }
        self.blocks.push(block);
    }
}

/// Of the faces that are partly placed, one that meets what is placed along a single path.
fn next_face<'a>(block: &'a Block, is_placed: &[bool]) -> Option<&'a [usize]> {
    let rank = |face: &'a Vec<usize>| {
        let missing = face.iter().filter(|&&member| !is_placed[member]).count();
        let sides = face.iter().zip(face.iter().cycle().skip(1));
        let gaps = sides.filter(|&(&a, &b)| is_placed[a] && !is_placed[b]).count();
        let only_touches = face.len() - missing == 1;
        (gaps > 0).then_some(((only_touches, gaps, missing), face.as_slice()))
    };
    block.faces.iter().filter_map(rank).min_by_key(|ranked| ranked.0).map(|ranked| ranked.1)
}
