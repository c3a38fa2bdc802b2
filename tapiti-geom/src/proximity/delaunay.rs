//! A Delaunay triangulation by divide and conquer (Guibas and Stolfi), cutting along both axes.
//!
//! A triangulated part is known by a *hull edge*: any edge with the outside on its right.

use glam::IVec2;

use super::mesh::{Edge, Mesh, in_circle, turn};
use super::sites::{Site, split};

/// One of the Delaunay triangulations of distinct sites in Z-order.
pub(super) fn triangulate(sites: &[Site]) -> Mesh {
    let mut mesh = Mesh::new(sites.len());
    if sites.len() > 1 {
        build(&mut mesh, sites);
    }
    mesh
}

/// Triangulates one or more sites, and returns a hull edge.
fn build(mesh: &mut Mesh, sites: &[Site]) -> Edge {
    if sites.len() <= 2 {
        // A lone site is held by an edge of no length until it gets a real one.
        return mesh.segment(sites[0], sites[sites.len() - 1]);
    }
    let (low, high, by_y) = split(sites);
    let (left, right) = (build(mesh, low), build(mesh, high));

    // Sorts from the low part to the high one, and has no ties.
    let rank = |at: IVec2| {
        let (across, along) = if by_y { (at.y, at.x) } else { (at.x, at.y) };
        (i64::from(across) << 32) + i64::from(along)
    };
    let left = climb(mesh, left, rank);
    let right = climb(mesh, right, |at| -rank(at));
    let base = bridge(mesh, left, right);
    for (part, edge) in [(low, left), (high, right)] {
        if part.len() == 1 {
            mesh.remove(edge);
        }
    }
    stitch(mesh, base);
    base
}

/// The hull edge whose origin ranks highest.
fn climb(mesh: &Mesh, mut edge: Edge, rank: impl Fn(IVec2) -> i64) -> Edge {
    while rank(mesh.target(edge)) > rank(mesh.origin(edge)) {
        edge = mesh.next(edge ^ 1);
    }
    while rank(mesh.target(mesh.previous(edge))) > rank(mesh.origin(edge)) {
        edge = mesh.previous(edge) ^ 1;
    }
    edge
}

/// Joins two parts by their lower common tangent, given the hull edges where they face each other.
fn bridge(mesh: &mut Mesh, mut left: Edge, mut right: Edge) -> Edge {
    loop {
        let is_below = |edge| turn(mesh.origin(left), mesh.origin(right), mesh.target(edge)) < 0;
        if is_below(mesh.previous(left)) {
            left = mesh.previous(left) ^ 1;
        } else if is_below(right) {
            right = mesh.next(right ^ 1);
        } else {
            return mesh.connect(mesh.previous(left), mesh.previous(right));
        }
    }
}

/// Fills the gap between two parts with triangles, upward from the edge that joins them.
fn stitch(mesh: &mut Mesh, mut base: Edge) {
    loop {
        let (a, b) = (mesh.origin(base), mesh.target(base));
        let left = candidate(mesh, a, b, base, Mesh::next);
        let right = candidate(mesh, a, b, base ^ 1, Mesh::previous);
        base = match (left, right) {
            (None, None) => return,
            (Some(left), Some(right))
                if in_circle(a, b, mesh.target(left), mesh.target(right)) <= 0 =>
            {
                mesh.connect(left ^ 1, right)
            }
            (Some(left), None) => mesh.connect(left ^ 1, mesh.previous(base ^ 1)),
            (_, Some(right)) => mesh.connect(base, mesh.previous(right ^ 1)),
        };
    }
}

/// The edge from one end of the base `a`–`b` to the best corner above it in that end's part.
/// Removes the edges that are in the way.
fn candidate(
    mesh: &mut Mesh,
    a: IVec2,
    b: IVec2,
    base: Edge,
    step: impl Fn(&Mesh, Edge) -> Edge,
) -> Option<Edge> {
    let mut edge = step(mesh, base);
    if turn(a, b, mesh.target(edge)) <= 0 {
        return None;
    }
    loop {
        let following = step(mesh, edge);
        if in_circle(a, b, mesh.target(edge), mesh.target(following)) <= 0 {
            return Some(edge);
        }
        mesh.remove(edge);
        edge = following;
    }
}
