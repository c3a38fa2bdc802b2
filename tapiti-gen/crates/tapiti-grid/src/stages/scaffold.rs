//! The first stage: a grid of cells, merged into blocks, with some dropped.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{Seed, Sort, Stream};
use tapiti_floor::RoomId;
use tapiti_geom::{Bounds, IVec2, groups_around};

use crate::block::Block;
use crate::settings::Settings;

/// The sizes of big blocks in cells, each as often as it is listed: halls are a little rarer than
/// long rooms.
const BIG_SIZES: [[i32; 2]; 10] =
    [[2, 1], [2, 1], [2, 1], [1, 2], [1, 2], [1, 2], [2, 2], [2, 2], [2, 2], [2, 2]];
/// Dropping one cell can free another, but this many rounds find nearly all that can go.
const DROP_ROUNDS: usize = 8;

/// Blocks that cover the grid between them. Those that are not dropped touch in one piece.
pub(super) struct Scaffold {
    /// Row by row. Each becomes the room with the same number.
    pub(super) blocks: Vec<Block>,
    /// The dropped cells, where leaf chambers may go.
    pub(super) spare: Vec<Block>,
    /// The central block that is kept for a hub.
    pub(super) hub: Option<RoomId>,
    owners: Cells<Option<RoomId>>,
}

impl Scaffold {
    /// The blocks with a cell at most `reach` cells from `cells`, in order, these included.
    pub(super) fn around(&self, cells: Bounds, reach: u32) -> SmallVec<[RoomId; 16]> {
        let mut found = SmallVec::<[RoomId; 16]>::new();
        each_cell(cells.grown(reach)).for_each(|cell| {
            if let Some(&Some(room)) = self.owners.get(cell) {
                found.push(room);
            }
        });
        found.order_by(|&it| it);
        found.dedup();
        found
    }
}

/// A value for each cell of the grid, row by row.
struct Cells<T> {
    size: IVec2,
    values: Vec<T>,
}

impl<T: Clone> Cells<T> {
    fn new(size: IVec2, value: T) -> Self {
        Self { size, values: vec![value; size.element_product() as usize] }
    }

    fn get(&self, cell: IVec2) -> Option<&T> {
        if cell.min_element() < 0 || !cell.cmplt(self.size).all() {
            return None;
        }
        Some(&self.values[(cell.y * self.size.x + cell.x) as usize])
    }

    fn fill(&mut self, cells: Bounds, value: T) {
        each_cell(cells)
            .for_each(|at| self.values[(at.y * self.size.x + at.x) as usize] = value.clone());
    }
}

fn each_cell(cells: Bounds) -> impl Iterator<Item = IVec2> {
    let (min, max) = (cells.min(), cells.max());
    (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| IVec2::new(x, y)))
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    /// Stays a block of its own, for a hub's corridor to reach.
    Kept,
    Merged(Bounds),
    Dropped,
}

pub(super) fn lay_scaffold(settings: &Settings, seed: Seed) -> Scaffold {
    let mut cells = Cells::new(settings.grid(), Cell::Free);
    let whole = Bounds::new(IVec2::ZERO, settings.grid() - 1);
    let mut order = Vec::with_capacity(cells.values.len());
    each_cell(whole).for_each(|cell| order.push(cell));

    let hub = keep_hub(&mut cells, settings, seed.key(0).stream());
    merge_cells(&mut cells, &mut order, hub, settings, seed.key(1).stream());
    drop_cells(&mut cells, &mut order, settings, seed.key(2).stream());
    let lines = [0, 1].map(|axis| grid_lines(axis, settings, seed.key(3 + axis as u64).stream()));

    let block = |cells: Bounds| {
        let corner = |cell: IVec2| IVec2::new(lines[0][cell.x as usize], lines[1][cell.y as usize]);
        let (min, max) =
            (corner(cells.min()) + settings.margin, corner(cells.max() + 1) - settings.margin);
        let tile = settings.gauge.snap().unwrap_or(1) as i32;
        Block { cells, frame: Bounds::new((min + tile - 1) / tile * tile, max / tile * tile) }
    };
    let (mut blocks, mut spare) = (Vec::with_capacity(order.len()), Vec::new());
    let mut owners = Cells::new(settings.grid(), None);
    for (at, &cell) in each_cell(whole).zip(&cells.values) {
        let extent = if let Cell::Merged(extent) = cell { extent } else { Bounds::new(at, at) };
        if cell == Cell::Dropped {
            spare.push(block(extent));
        } else if extent.min() == at {
            owners.fill(extent, Some(RoomId(blocks.len() as u32)));
            blocks.push(block(extent));
        }
    }
    let hub = hub.and_then(|hub| *owners.get(hub.min())?);
    Scaffold { blocks, spare, hub, owners }
}

/// Makes a central block with more cells beside it than the hub needs corridors.
fn keep_hub(cells: &mut Cells<Cell>, settings: &Settings, mut stream: Stream) -> Option<Bounds> {
    let degree = settings.params.topology.min_hub_degree as i32;
    // Any room on the main path has two corridors.
    if degree < 3 {
        return None;
    }
    let side = (degree / 4 + 1).max(2);
    let size = IVec2::new(side, (degree / 2 + 1 - side).max(2));
    let size = size.min(cells.size - 2).max(IVec2::ONE);
    let play = cells.size - size;
    let min = (play + IVec2::new(stream.between(0, 1), stream.between(0, 1))) / 2;
    let hub = Bounds::new(min, min + size - 1);
    for across in [IVec2::X, IVec2::Y] {
        let (first, last) = (hub.min() - across, hub.max() + across);
        cells.fill(Bounds::new(first.max(IVec2::ZERO), last.min(cells.size - 1)), Cell::Kept);
    }
    cells.fill(hub, Cell::Merged(hub));
    Some(hub)
}

fn merge_cells(
    cells: &mut Cells<Cell>,
    order: &mut [IVec2],
    hub: Option<Bounds>,
    settings: &Settings,
    mut stream: Stream,
) {
    let params = &settings.params;
    let rooms_lost = |block: Bounds| (block.size() + 1).element_product() - 1;
    let mut spendable = settings.most_rooms_merged().saturating_sub(hub.map_or(0, rooms_lost));
    let mut wanted = params.scaffold.big_blocks.saturating_sub(hub.is_some().into());
    stream.shuffle(order);
    for &at in &*order {
        if wanted == 0 || spendable == 0 {
            break;
        }
        let size = IVec2::from(BIG_SIZES[stream.below(BIG_SIZES.len() as u32) as usize]);
        let min = at.min(cells.size - size);
        let block = Bounds::new(min, min + size - 1);
        if rooms_lost(block) <= spendable
            && each_cell(block).all(|at| cells.get(at) == Some(&Cell::Free))
        {
            cells.fill(block, Cell::Merged(block));
            (wanted, spendable) = (wanted - 1, spendable - rooms_lost(block));
        }
    }
}

fn drop_cells(
    cells: &mut Cells<Cell>,
    order: &mut [IVec2],
    settings: &Settings,
    mut stream: Stream,
) {
    let mut wanted = order.len() as u32 - settings.params.live_cells();
    stream.shuffle(order);
    for &at in order.iter().cycle().take(DROP_ROUNDS * order.len()) {
        if wanted == 0 {
            break;
        }
        if cells.get(at) == Some(&Cell::Free) && neighbors_stay_joined(cells, at) {
            cells.fill(Bounds::new(at, at), Cell::Dropped);
            wanted -= 1;
        }
    }
}

/// Whether the cells beside `at` reach each other through the eight around it.
fn neighbors_stay_joined(cells: &Cells<Cell>, at: IVec2) -> bool {
    groups_around(at, |it| cells.get(it).is_some_and(|&cell| cell != Cell::Dropped)) <= 1
}

/// Where the cells begin along one axis, and where the last one ends.
fn grid_lines(axis: usize, settings: &Settings, mut stream: Stream) -> Vec<i32> {
    let (count, cell) = (settings.grid()[axis], settings.cell()[axis]);
    let jitter = settings.params.scaffold.jitter as i32;
    let grains = jitter.min(settings.most_jitter(axis)) / settings.grain();
    let mut shift = |line| if line % count == 0 { 0 } else { stream.between(-grains, grains) };
    (0..=count).map(|line| line * cell + shift(line) * settings.grain()).collect()
}
