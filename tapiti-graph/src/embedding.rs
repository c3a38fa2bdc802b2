//! Whether a graph can be drawn without crossings, and one way to do it.

mod left_right;

use alloc::vec;
use alloc::vec::Vec;

use self::left_right::Sides;
use crate::{EdgeId, Graph, VertexId};

/// A way to draw a graph without crossings: the order of the edges around each vertex.
///
/// It has no coordinates, and any face of a component may be drawn as its outside.
///
/// ```
/// # use tapiti_graph::Graph;
/// // A square with one diagonal has two triangles, and the outside.
/// let square = Graph::from_edges([(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)])?;
/// let embedding = square.embedding().unwrap();
/// let mut sizes: Vec<_> = embedding.faces().iter().map(|face| face.edges().len()).collect();
/// sizes.sort();
/// assert_eq!(sizes, [3, 3, 4]);
/// assert_eq!(embedding.around(0).len(), 3);
/// # Ok::<(), tapiti_graph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embedding {
    /// Where each vertex's edges start in `edges`, and then where the last one's end.
    starts: Vec<u32>,
    edges: Vec<EdgeId>,
    faces: Vec<Face>,
}

impl Embedding {
    /// The edges at a vertex, clockwise. A self-loop comes twice; an id out of range has none.
    pub fn around(&self, vertex: impl Into<VertexId>) -> &[EdgeId] {
        match self.starts.get(vertex.into().index()..) {
            Some(&[start, end, ..]) => &self.edges[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The faces, ordered by their lowest edge. Each component with an edge has its own outside.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }
}

/// A region of a drawing, as the walk along its edges that keeps it on the left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    vertices: Vec<VertexId>,
    edges: Vec<EdgeId>,
}

impl Face {
    /// The vertices in order. One that the walk passes twice comes twice.
    pub fn vertices(&self) -> &[VertexId] {
        &self.vertices
    }

    /// The edge that leaves each of those vertices. A bridge comes twice.
    pub fn edges(&self) -> &[EdgeId] {
        &self.edges
    }
}

impl Graph {
    /// Whether it can be drawn without crossings, as a level on one floor must be.
    ///
    /// ```
    /// # use tapiti_graph::Graph;
    /// // Three houses cannot each have their own path to each of three wells.
    /// let paths = (0..3).flat_map(|house| (3..6).map(move |well| (house, well)));
    /// assert!(!Graph::from_edges(paths.clone())?.is_planar());
    /// assert!(Graph::from_edges(paths.skip(1))?.is_planar());
    /// # Ok::<(), tapiti_graph::Error>(())
    /// ```
    pub fn is_planar(&self) -> bool {
        Sides::find(&self.links, self.edges().len()).is_some()
    }

    /// A way to draw it without crossings, or `None` if there is none.
    ///
    /// Where there are several, the numbering of the vertices and edges decides which one this
    /// is, so shuffling them gives others.
    pub fn embedding(&self) -> Option<Embedding> {
        let clockwise = Sides::find(&self.links, self.edges().len())?.into_rotation();
        let (mut starts, mut edges) = (vec![0], Vec::with_capacity(clockwise.len()));
        for vertex in self.vertices() {
            let links = self.links.of(vertex.0);
            let mut arc = links.first().map_or(0, |link| link.arc);
            for _ in links {
                edges.push(EdgeId(arc >> 1));
                arc = clockwise[arc as usize];
            }
            starts.push(edges.len() as u32);
        }
        Some(Embedding { starts, edges, faces: self.trace_faces(&clockwise) })
    }

    fn trace_faces(&self, clockwise: &[u32]) -> Vec<Face> {
        let mut is_traced = vec![false; clockwise.len()];
        let mut faces = Vec::new();
        for mut arc in 0..clockwise.len() {
            let mut face = Face::default();
            while !is_traced[arc] {
                is_traced[arc] = true;
                let edge = &self.edges()[arc >> 1];
                face.vertices.push([edge.from, edge.to][arc & 1]);
                face.edges.push(EdgeId(arc as u32 >> 1));
                arc = clockwise[arc ^ 1] as usize;
            }
            if !face.edges.is_empty() {
                faces.push(face);
            }
        }
        faces
    }
}
