//! Finds what a level's empty cells are: floor, a way in, or outside.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_floor::geom::{Alphabet, IVec2, neighbours};
use tapiti_rooms::RoomSet;

use super::meaning::Meaning;
use super::tiles;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Empty,
    Floor,
    Other,
    Wall,
}

pub(super) struct Outline {
    size: IVec2,
    cells: Vec<Cell>,
}

impl Outline {
    pub(super) fn new(size: IVec2, drawn: &[(Meaning, Vec<IVec2>)]) -> Self {
        let mut outline = Self { size, cells: vec![Cell::Empty; size.element_product() as usize] };
        for (meaning, tiles) in drawn {
            let cell = match meaning.class {
                "floor" => Cell::Floor,
                "wall" => Cell::Wall,
                _ => Cell::Other,
            };
            for &tile in tiles {
                outline.at(tile).into_iter().for_each(|it| *it = cell.max(*it));
            }
        }
        outline
    }

    /// A narrow gap in the wall along the level's edge is a door site. Where empty cells are floor,
    /// they are all but those that then lead to the edge; or all, if the room is to get a wall around it.
    pub(super) fn doors_and_floor(
        mut self,
        is_empty_floor: bool,
        encloses: bool,
    ) -> Result<[(Meaning, Vec<IVec2>); 2], String> {
        let (last, mut doors, mut waiting) = (self.size - 1, Vec::new(), Vec::new());
        let sides = [
            [0, 0, last.x, 0],
            [0, 0, 0, last.y],
            [0, last.y, last.x, last.y],
            [last.x, 0, last.x, last.y],
        ];
        for [left, top, right, bottom] in sides {
            let side = tiles(IVec2::new(left, top), IVec2::new(right, bottom) + 1);
            let side = Vec::from_iter(side.filter_map(|tile| Some((tile, *self.at(tile)?))));
            let gaps = Vec::from_iter(side.split(|it| it.1 == Cell::Wall));
            for gap in gaps.get(1..gaps.len() - 1).unwrap_or_default() {
                if gap.len() <= RoomSet::MAX_WIDTH as usize
                    && gap.iter().all(|it| it.1 <= Cell::Floor)
                {
                    doors.extend(gap.iter().map(|it| it.0));
                }
            }
            waiting.extend(side.iter().map(|it| it.0).filter(|_| !encloses));
        }
        for &tile in &doors {
            self.at(tile).into_iter().for_each(|it| *it = Cell::Wall);
        }
        while let Some(tile) = waiting.pop() {
            if let Some(cell @ Cell::Empty) = self.at(tile) {
                *cell = Cell::Other;
                waiting.extend(neighbours(tile, Alphabet::Four));
            }
        }
        let all = tiles(IVec2::ZERO, self.size).zip(&self.cells);
        let floor =
            Vec::from_iter(all.filter(|it| is_empty_floor && *it.1 == Cell::Empty).map(|it| it.0));
        if is_empty_floor && floor.is_empty() {
            return Err(
                "its walls close nothing in; leave gaps of at most 4 tiles, on the level's \
                        edge, or set its field `enclose` to true or `room` to false"
                    .into(),
            );
        }
        Ok([(Meaning::plain("door"), doors), (Meaning::plain("floor"), floor)])
    }

    fn at(&mut self, tile: IVec2) -> Option<&mut Cell> {
        let is_within = tile.min_element() >= 0 && tile.cmplt(self.size).all();
        is_within.then(|| &mut self.cells[(tile.y * self.size.x + tile.x) as usize])
    }
}
