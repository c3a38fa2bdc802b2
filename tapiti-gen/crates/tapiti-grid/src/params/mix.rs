//! The classes of shape, and the weights of corridors between them.

use tapiti_geom::ShapeClass;

/// The classes, in the order of every table by class.
pub(crate) const CLASSES: [ShapeClass; 5] =
    [ShapeClass::Rect, ShapeClass::Disc, ShapeClass::Oct, ShapeClass::L, ShapeClass::Star];

/// The weight of corridors between each two classes of shape: 0 to 1,000,000, where 0 forbids them.
///
/// It is symmetric, and 1 unless set. A file lists the pairs that differ, as in
/// `mix = [{ between = ["disc", "star"], weight = 0 }]`.
///
/// ```
/// use tapiti_gen::{Params, ShapeClass::{Disc, Rect, Star}};
///
/// let mut params = Params::default();
/// params.shapes.mix.set(Disc, Star, 0.0);
/// assert_eq!(params.shapes.mix.get(Star, Disc), 0.0);
/// assert_eq!(params.shapes.mix.get(Star, Rect), 1.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeMix(pub(crate) [[f64; CLASSES.len()]; CLASSES.len()]);

impl ShapeMix {
    /// The weight between two classes.
    pub const fn get(&self, a: ShapeClass, b: ShapeClass) -> f64 {
        self.0[a as usize][b as usize]
    }

    /// Sets the weight between two classes, in both directions.
    pub const fn set(&mut self, a: ShapeClass, b: ShapeClass, weight: f64) {
        self.0[a as usize][b as usize] = weight;
        self.0[b as usize][a as usize] = weight;
    }

    /// The pairs whose weight is not 1.
    pub(crate) fn uneven_pairs(&self) -> impl Iterator<Item = [ShapeClass; 2]> {
        class_pairs().filter(|&[a, b]| self.get(a, b) != 1.0)
    }
}

impl Default for ShapeMix {
    fn default() -> Self {
        Self([[1.0; CLASSES.len()]; CLASSES.len()])
    }
}

/// Each two classes once, and each with itself.
pub(super) fn class_pairs() -> impl Iterator<Item = [ShapeClass; 2]> {
    CLASSES.into_iter().flat_map(|a| CLASSES[a as usize..].iter().map(move |&b| [a, b]))
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{ShapeClass, ShapeMix};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Pair {
        between: [ShapeClass; 2],
        weight: f64,
    }

    impl Serialize for ShapeMix {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let pairs =
                self.uneven_pairs().map(|[a, b]| Pair { between: [a, b], weight: self.get(a, b) });
            pairs.collect::<Vec<_>>().serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for ShapeMix {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let (mut mix, mut seen) = (Self::default(), Vec::new());
            for Pair { between: [a, b], weight } in Vec::deserialize(deserializer)? {
                if seen.contains(&[a, b]) {
                    return Err(Error::custom(format_args!(
                        "the mix of {a} and {b} is given twice"
                    )));
                }
                seen.extend([[a, b], [b, a]]);
                mix.set(a, b, weight);
            }
            Ok(mix)
        }
    }
}
