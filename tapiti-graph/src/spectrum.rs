//! The second eigenvalue of the Laplacian, by the Lanczos iteration.
//!
//! Only `+ - * /` and square roots are used, in a fixed order, so the bits are the same everywhere.

use alloc::vec;
use alloc::vec::Vec;

use crate::error::in_range;
use crate::{EdgeId, Error, Graph};

/// The estimate has settled when half as many rounds again move it by less than this.
/// Like every figure below, it is a fraction of the greatest weighted degree.
const SETTLED: f64 = 1e-13;
/// A remainder this short is rounding error: the iteration has spanned all that it can.
const EXHAUSTED: f64 = 1e-11;
pub(crate) const MAX_WEIGHT: f64 = 1e15;

impl Graph {
    /// The second smallest eigenvalue of the Laplacian (λ2): how well knit the level is.
    ///
    /// It is near 0 for a long chain, and `n` for `n` rooms that all join each other. It is 0 for
    /// a graph in several pieces, or of fewer than two vertices. Self-loops do not count. The
    /// result has the same bits on every platform, and is good to about 10⁻⁹ of the greatest degree.
    ///
    /// # Errors
    ///
    /// If it would take more than [`Graph::MAX_STEPS`], as a chain of 30,000 rooms does.
    pub fn algebraic_connectivity(&self) -> Result<f64, Error> {
        self.weighted_algebraic_connectivity(|_| 1.0)
    }

    /// λ2 with a weight, or conductance, for each edge.
    ///
    /// ```
    /// # use tapiti_graph::Graph;
    /// let pair = Graph::from_edges([(0, 1, 4.0)])?;
    /// let by_length = pair.weighted_algebraic_connectivity(|id| 1.0 / pair.edges()[id.index()].length)?;
    /// assert!((by_length - 0.5).abs() < 1e-9);
    /// # Ok::<(), tapiti_graph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a weight is not from 0 to 10¹⁵, or it would take more than [`Graph::MAX_STEPS`].
    pub fn weighted_algebraic_connectivity(
        &self,
        mut weight: impl FnMut(EdgeId) -> f64,
    ) -> Result<f64, Error> {
        let mut springs = Vec::with_capacity(self.edges().len());
        let mut degrees = vec![0.0; self.vertex_count()];
        for (id, edge) in (0..).zip(self.edges()) {
            let weight = in_range("an edge's weight", weight(EdgeId(id)), 0.0, MAX_WEIGHT)?;
            if weight > 0.0 && edge.from != edge.to {
                springs.push((edge.from.0, edge.to.0, weight));
                degrees[edge.from.index()] += weight;
                degrees[edge.to.index()] += weight;
            }
        }
        let count = self.vertex_count();
        if count < 2 || !Graph::new(count, 0, springs.iter().copied())?.is_connected() {
            return Ok(0.0);
        }
        let scale = degrees.into_iter().max_by(f64::total_cmp).unwrap_or(1.0);
        for (_, _, weight) in &mut springs {
            *weight /= scale;
        }
        let value = lanczos(count, &springs).ok_or(Error::TooManySteps { measure: "λ2" })?;
        Ok(value * scale)
    }

    /// λ2 where each edge at a junction has the weight `conductance`, and every other edge 1.
    ///
    /// # Errors
    ///
    /// As [`Graph::weighted_algebraic_connectivity`].
    pub fn algebraic_connectivity_with_junctions(&self, conductance: f64) -> Result<f64, Error> {
        in_range("junction_conductance", conductance, 0.0, MAX_WEIGHT)?;
        self.weighted_algebraic_connectivity(|id| {
            let edge = self.edges()[id.index()];
            if self.is_room(edge.from) && self.is_room(edge.to) { 1.0 } else { conductance }
        })
    }
}

/// The least eigenvalue among vectors that sum to zero, which leaves out the constant one.
fn lanczos(count: usize, springs: &[(u32, u32, f64)]) -> Option<f64> {
    let mut current: Vec<f64> = (0..count as u64).map(scatter).collect();
    normalize(&mut current);
    let mut previous = vec![0.0; count];
    // Each row of the tridiagonal matrix: the entry left of the diagonal, and the diagonal.
    let mut rows = Vec::new();
    let (mut coupling, mut estimate, mut next_look) = (0.0, f64::INFINITY, 16);
    for _ in 0..Graph::MAX_STEPS / (2 * count + springs.len()) as u64 {
        let mut next = previous;
        next.iter_mut().for_each(|x| *x *= -coupling);
        for &(a, b, weight) in springs {
            let pull = weight * (current[a as usize] - current[b as usize]);
            next[a as usize] += pull;
            next[b as usize] -= pull;
        }
        let diagonal: f64 = next.iter().zip(&current).map(|(x, y)| x * y).sum();
        next.iter_mut().zip(&current).for_each(|(x, y)| *x -= diagonal * y);
        rows.push((coupling, diagonal));
        coupling = normalize(&mut next);
        if coupling < EXHAUSTED || rows.len() == next_look {
            let before = core::mem::replace(&mut estimate, least_eigenvalue(&rows));
            if coupling < EXHAUSTED || before - estimate < SETTLED {
                return Some(estimate);
            }
            next_look += next_look / 2;
        }
        (previous, current) = (current, next);
    }
    None
}

/// A fixed start vector with no pattern that the symmetry of a level could share.
fn scatter(index: u64) -> f64 {
    let mut bits = index + 1;
    for _ in 0..3 {
        bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits ^= bits >> 29;
    }
    f64::from(bits as u32)
}

/// Takes away the mean and scales to length 1. Returns the length before scaling.
fn normalize(vector: &mut [f64]) -> f64 {
    let mean = vector.iter().sum::<f64>() / vector.len() as f64;
    let length = libm::sqrt(vector.iter().map(|x| (x - mean) * (x - mean)).sum());
    let factor = 1.0 / length;
    vector.iter_mut().for_each(|x| *x = (*x - mean) * factor);
    length
}

/// By bisection: a shift is below every eigenvalue exactly when all pivots stay positive.
fn least_eigenvalue(rows: &[(f64, f64)]) -> f64 {
    let (mut low, mut high) = (0.0, 2.0);
    for _ in 0..60 {
        let shift = (low + high) / 2.0;
        let mut pivot = 1.0;
        let is_below = rows.iter().all(|&(coupling, diagonal)| {
            pivot = diagonal - shift - coupling * coupling / pivot;
            pivot > 0.0
        });
        if is_below { low = shift } else { high = shift }
    }
    high
}
