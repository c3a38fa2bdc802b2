//! A floor's recipe in its stored form.

use alloc::string::ToString;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_floor::Origin;
use tapiti_grid::Params;

use super::Floor;
use crate::recipe::Recipe;

impl Serialize for Floor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let origin = self.params().map_or(Origin::Source(&self.recipe), Origin::Params);
        self.floor.serialize_with(origin, serializer)
    }
}

impl<'de> Deserialize<'de> for Floor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules_of = |params: &Params| params.rules().map_err(|error| error.to_string());
        let (floor, origin) = tapiti_floor::Floor::deserialize_with(deserializer, rules_of)?;
        let recipe = match origin {
            Origin::Params(params) => Recipe::Grid(params.rounded().map_err(Error::custom)?.into()),
            Origin::Source(Recipe::Grid(_)) => {
                return Err(Error::custom("the grid's parameters belong in recipe.params"));
            }
            Origin::Source(recipe) => recipe,
        };
        Ok(Self::new(floor, recipe))
    }
}
