//! The parameters that rank valid routes.

/// Which routes corridors prefer.
///
/// A route is drawn in proportion to the weight of its kind, times the
/// [`mix`](crate::ShapeParams::mix) of its rooms, times e to the minus its cost. Costs are −100 to
/// 100, and never make a route valid or invalid.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct RouteParams {
    /// The weight of each kind of route.
    pub weights: RouteWeights,
    /// The cost of each bend.
    pub bend_cost: f64,
    /// The cost of each pixel of length.
    pub length_cost: f64,
    /// The further cost of each bend of 45°.
    pub diagonal_cost: f64,
    /// What is taken off the cost where the two doors face opposite ways.
    pub facing_bonus: f64,
    /// The weight of a junction's arms, against 1 for other corridors, when
    /// [`Floor::measure`](tapiti_floor::Floor::measure) takes the algebraic connectivity. It moves no wall.
    pub junction_conductance: Option<f64>,
}

impl Default for RouteParams {
    fn default() -> Self {
        Self {
            weights: RouteWeights::default(),
            bend_cost: 1.0,
            length_cost: 0.004,
            diagonal_cost: 0.5,
            facing_bonus: 0.5,
            junction_conductance: None,
        }
    }
}

/// The weight of each kind of route: 0 to 1,000,000, where 0 forbids it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct RouteWeights {
    /// Straight.
    pub i: f64,
    /// One bend.
    pub l: f64,
    /// Two bends, as a Z or a U.
    pub z: f64,
    /// A detour of three to six bends.
    pub w: f64,
    /// From a room to the side of another corridor, making a junction of three arms.
    pub t: f64,
    /// Across another corridor, making a junction of four arms.
    pub x: f64,
}

impl Default for RouteWeights {
    fn default() -> Self {
        Self { i: 1.0, l: 1.0, z: 0.6, w: 0.0, t: 0.0, x: 0.0 }
    }
}
