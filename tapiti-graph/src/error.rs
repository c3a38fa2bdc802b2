//! What can be wrong with a graph, or with a question about one.

use alloc::string::String;

use crate::{EdgeId, Graph, Measure, VertexId};

/// Why a graph could not be built, or a question could not be answered.
///
/// ```
/// # use tapiti_graph::Graph;
/// let error = Graph::new(3, 0, [(0, 1), (1, 7)]).unwrap_err();
/// assert_eq!(error.to_string(), "there is no vertex 7: the graph has 3, numbered from 0");
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A vertex id is out of range.
    #[error("there is no vertex {vertex}: the graph has {count}, numbered from 0")]
    #[non_exhaustive]
    UnknownVertex {
        /// The id given.
        vertex: VertexId,
        /// How many vertices there are.
        count: usize,
    },
    /// An edge id is out of range.
    #[error("there is no edge {edge}: the graph has {count}, numbered from 0")]
    #[non_exhaustive]
    UnknownEdge {
        /// The id given.
        edge: EdgeId,
        /// How many edges there are.
        count: usize,
    },
    /// There are more than [`Graph::MAX_VERTICES`].
    #[error("a graph holds at most {} vertices", Graph::MAX_VERTICES)]
    TooManyVertices,
    /// There are more than [`Graph::MAX_EDGES`].
    #[error("a graph holds at most {} edges", Graph::MAX_EDGES)]
    TooManyEdges,
    /// A length is negative, above [`Graph::MAX_LENGTH`] or not a number.
    #[error("edge {edge} has length {length}, but lengths run from 0 to {:e}", Graph::MAX_LENGTH)]
    #[non_exhaustive]
    BadLength {
        /// The edge.
        edge: EdgeId,
        /// The length given.
        length: f64,
    },
    /// A real parameter is outside its range, or not a number.
    #[error("{name} is {value}, but must be from {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// The parameter.
        name: &'static str,
        /// The value given.
        value: f64,
        /// The least value allowed.
        min: f64,
        /// The greatest value allowed.
        max: f64,
    },
    /// The two vertices lie in different components.
    #[error("no path leads from vertex {from} to vertex {to}")]
    #[non_exhaustive]
    NoPath {
        /// Where the path was to begin.
        from: VertexId,
        /// Where it was to end.
        to: VertexId,
    },
    /// A list of edges is not a path of this graph.
    #[error(
        "edge {edge} does not lead on from vertex {vertex} to a vertex that is new to the path"
    )]
    #[non_exhaustive]
    NotAPath {
        /// The first edge that does not fit.
        edge: EdgeId,
        /// Where the path had got to.
        vertex: VertexId,
    },
    /// A [`Path`](crate::Path) belongs to another graph.
    #[error("the path belongs to another graph: in this one, edge {edge} leads elsewhere")]
    #[non_exhaustive]
    ForeignPath {
        /// The first edge that leads to another vertex than the path says.
        edge: EdgeId,
    },
    /// A list of edges is not one simple cycle.
    #[error("the edges given as a loop do not form one simple cycle")]
    NotALoop,
    /// A measure would take more than [`Graph::MAX_STEPS`].
    #[error("the {measure} of this graph takes more than {} steps to find", Graph::MAX_STEPS)]
    #[non_exhaustive]
    TooManySteps {
        /// What was being measured.
        measure: &'static str,
    },
    /// A measure of play was asked of a level for which no way to finish was found.
    #[error("no way to finish the level was found, so it has no measures of play")]
    NoWin,
    /// Some text is not the [name](Measure::name) of a measure.
    #[error("there is no such measure: the measures are {}", measure_names())]
    #[non_exhaustive]
    UnknownMeasure,
}

/// Without `join`, over which LLVM takes a minute where it has unrolled it for so long a list.
fn measure_names() -> String {
    let names = Measure::ALL.iter().map(|measure| String::from(measure.name()));
    names.reduce(|all, name| all + ", " + &name).unwrap_or_default()
}

pub(crate) fn in_range(name: &'static str, value: f64, min: f64, max: f64) -> Result<f64, Error> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(Error::OutOfRange { name, value, min, max })
    }
}
