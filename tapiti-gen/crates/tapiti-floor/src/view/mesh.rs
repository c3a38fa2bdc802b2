//! A floor as one outline, and as triangles.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Sort;
use tapiti_geom::{Alphabet, IVec2, Outline, Polygon};

use super::error::ViewError;
use super::pieces::pieces;
use crate::flood::flood;
use crate::floor::Floor;
use crate::model::{Corridor, Region};
use crate::rules::Spacing;

/// Triangles that fill the walkable area exactly. See [`Floor::mesh`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mesh {
    vertices: Vec<IVec2>,
    triangles: Vec<[u32; 3]>,
    regions: Vec<Region>,
}

impl Mesh {
    /// The corners of the triangles, each once.
    pub fn vertices(&self) -> &[IVec2] {
        &self.vertices
    }

    /// Positions in [`vertices`](Self::vertices), clockwise on a screen (y down).
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    /// The region of each triangle: those of each room in order, then those of each corridor.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The corners and the region of each triangle.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = ([IVec2; 3], Region)> + Clone {
        let corners = |triangle: &[u32; 3]| triangle.map(|vertex| self.vertices[vertex as usize]);
        self.triangles.iter().map(corners).zip(self.regions.iter().copied())
    }
}

impl Floor {
    /// Its walls as one outline with open doorways, for a collider or a navigation mesh.
    ///
    /// It has one hole for each cycle of corridors. Furniture and gates are not in it, and obstacles
    /// are only on a floor of tiles. Terrain that an item crosses is open, as a gate is, and pockets are
    /// left out. [`Outline`] gives the winding and the order, which are frozen with the edition.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let walls = floor.walls()?;
    /// assert_eq!(walls.holes().len(), floor.graph().cycle_count() as usize);
    /// for [from, to] in walls.edges() {
    ///     println!("a wall from {from} to {to}");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the floor was loaded, and its geometry is not valid; or if it is several
    /// [islands](Self::islands).
    #[cfg_attr(docsrs, doc(cfg(feature = "mesh")))]
    pub fn walls(&self) -> Result<Outline, ViewError> {
        match <[Outline; 1]>::try_from(self.islands()?) {
            Ok([outline]) => Ok(outline),
            Err(islands) => Err(self.fault_or(ViewError::Islands { count: islands.len() })),
        }
    }

    /// The [walls](Self::walls) of each part that only portals join to the rest, in the order of
    /// their first rooms. A floor without portals is one such part.
    ///
    /// # Errors
    ///
    /// If the floor was loaded, and its geometry is not valid.
    #[cfg_attr(docsrs, doc(cfg(feature = "mesh")))]
    pub fn islands(&self) -> Result<Vec<Outline>, ViewError> {
        let pieces = self.walkable_pieces()?;
        let components = Corridor::graph(&self.corridors, self.rooms.len(), self.junctions.len())
            .expect("a floor's ids are checked when it is made or loaded")
            .components();
        let mut island_of = vec![0; self.rooms.len() + self.junctions.len()];
        for (island, vertices) in components.iter().enumerate() {
            vertices.iter().for_each(|vertex| island_of[vertex.index()] = island);
        }
        let mut islands = vec![Vec::new(); components.len()];
        for (region, piece) in &pieces {
            let place = match *region {
                Region::Room(room) => room.into(),
                Region::Corridor(id) => self.corridors[id.index()].from,
            };
            islands[island_of[self.own_vertex(place).index()]].push(piece);
        }
        let outline = |pieces: Vec<&Polygon>| match self.rules.spacing {
            Spacing::Tiles(size) => {
                Outline::of_tiles(pieces.iter().map(|it| it.bounds().min() / size as i32), size)
            }
            Spacing::Routes(_) => Outline::merge(pieces),
        };
        islands
            .into_iter()
            .map(outline)
            .collect::<Result<_, _>>()
            .map_err(|_| self.fault_or(ViewError::TooFine))
    }

    fn fault_or(&self, error: ViewError) -> ViewError {
        self.validate().into_iter().next().map_or(error, ViewError::from)
    }

    /// Polygons that meet along whole edges, by region. On a floor of tiles, each is one tile.
    fn walkable_pieces(&self) -> Result<Vec<(Region, Polygon)>, ViewError> {
        let Spacing::Tiles(_) = self.rules.spacing else { return pieces(self) };
        let tiles = self.tiles()?;
        let centers = self.rooms.iter().map(|room| tiles.canvas.position_of(room.center()));
        // A built room's centre may be an obstacle.
        let firsts = centers.chain([tiles.start()]).chain(tiles.portals().concat());
        let open = flood(firsts, Alphabet::Four, |at| {
            tiles.get(at).is_walkable() || tiles.get(at).crossed_with().is_some()
        });
        let open = tiles.iter().filter(|(at, _)| open.contains(&at.to_array()));
        let pieces = open.filter_map(|(at, tile)| tile.owner().zip(tiles.canvas.square_of(at)));
        let mut pieces = Vec::from_iter(pieces);
        pieces.order_by(|&(region, _)| region);
        Ok(pieces)
    }

    /// The area inside its [walls](Self::walls) as triangles, each in one room or corridor.
    ///
    /// Neighbours share whole edges, across doorways and junctions too, and none is flat. Which
    /// triangles are chosen may change between releases. A floor of tiles has two for each tile.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// let mesh = floor.mesh()?;
    /// let positions: Vec<[f32; 2]> = mesh.vertices().iter().map(|at| at.as_vec2().into()).collect();
    /// let indices: &[u32] = mesh.triangles().as_flattened();
    /// assert!(indices.iter().all(|&index| (index as usize) < positions.len()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the floor was loaded, and its geometry is not valid.
    #[cfg_attr(docsrs, doc(cfg(feature = "mesh")))]
    pub fn mesh(&self) -> Result<Mesh, ViewError> {
        let pieces = self.walkable_pieces()?;
        let corners = pieces.iter().flat_map(|(_, piece)| piece.corners());
        let (vertices, numbers) = weld(corners.copied());
        let (mut triangles, mut regions, mut first) = (Vec::new(), Vec::new(), 0);
        for (region, piece) in &pieces {
            let own = piece.triangles().ok_or(ViewError::TooFine)?;
            triangles.extend(own.iter().map(|triangle| triangle.map(|at| numbers[first + at])));
            regions.resize(triangles.len(), *region);
            first += piece.corners().len();
        }
        Ok(Mesh { vertices, triangles, regions })
    }
}

/// The distinct points, and the position among them of each one given.
fn weld(points: impl Iterator<Item = IVec2>) -> (Vec<IVec2>, Vec<u32>) {
    let mut sorted: Vec<(IVec2, usize)> = points.zip(0..).collect();
    sorted.sort_unstable_by_key(|(point, _)| i64::from(point.y) << 32 | i64::from(point.x));
    let (mut distinct, mut numbers) = (Vec::new(), vec![0; sorted.len()]);
    for same in sorted.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, at)| numbers[at] = distinct.len() as u32);
        distinct.push(same[0].0);
    }
    (distinct, numbers)
}
