//! How a floor is asked for.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use tapiti_gen::design::Design;
use tapiti_gen::stock::Stock;
use tapiti_gen::{Error, Floor, Params, Profile, Recipe, Size, Style};

use crate::lenient::{is_same_keyword, read_tree};
use crate::tree::Tree;

/// A [`Recipe`] as it is stored, whose grid parameters may also start from a `preset`, and perhaps
/// a `stock`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenRequest")]
pub struct FloorRequest {
    recipe: Recipe,
    stock: Option<Stock>,
}

impl FloorRequest {
    /// The floor of one seed.
    ///
    /// # Errors
    ///
    /// As [`Recipe::generate`] and [`Floor::stocked`].
    pub fn generate(&self, seed: u64) -> Result<Floor, Error> {
        let floor = self.recipe.generate(seed)?;
        Ok(if let Some(stock) = &self.stock { floor.stocked(stock)? } else { floor })
    }

    /// What fills its floor, if anything does.
    pub const fn stock(&self) -> Option<&Stock> {
        self.stock.as_ref()
    }

    /// The recipe, with its preset filled in.
    pub fn into_recipe(self) -> Recipe {
        self.recipe
    }
}

/// A struct, as serde's message for an enum of no member or of two would only be "expected value".
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `grid` or a `design`")]
struct WrittenRequest {
    grid: Option<Grid>,
    design: Option<Box<Design>>,
    stock: Option<Stock>,
}

impl TryFrom<WrittenRequest> for FloorRequest {
    type Error = &'static str;

    fn try_from(written: WrittenRequest) -> Result<Self, Self::Error> {
        let recipe = match (written.grid, written.design) {
            (Some(Grid(params)), None) => Recipe::Grid(Box::new(params)),
            (None, Some(design)) => Recipe::Design(design),
            _ => return Err(r#"a floor needs either a `grid` or a `design`, as in {"grid": {}}"#),
        };
        Ok(Self { recipe, stock: written.stock })
    }
}

/// Parameters in which what is left out is that of their `preset`, if they name one.
pub(crate) struct Grid(pub(crate) Params);

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let members = match Tree::deserialize(deserializer)? {
            Tree::Table(members) => members,
            other => return Err(D::Error::invalid_type(other.unexpected(), &"a map")),
        };
        let (preset, changes) =
            members.into_iter().partition(|(name, _)| is_same_keyword(name, "preset"));
        let WithPreset { preset } = read_tree(&Tree::Table(preset)).map_err(D::Error::custom)?;
        let mut params = match preset {
            Some(preset) => {
                let params = preset.params().map_err(D::Error::custom)?;
                let json = serde_json::to_string(&params);
                json.and_then(|json| serde_json::from_str(&json)).map_err(D::Error::custom)?
            }
            None => Tree::Null,
        };
        params.change(Tree::Table(changes), "grid");
        read_tree(&params).map(Self).map_err(D::Error::custom)
    }
}

/// Gives an error in a preset its path.
#[derive(Deserialize)]
struct WithPreset {
    preset: Option<Preset>,
}

/// The arguments of the functions that make [`Params`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a preset, such as {"size": "large"}"#)]
struct Preset {
    size: Option<Size>,
    style: Option<Style>,
    grid: Option<[u32; 2]>,
    roguelike: Option<[u32; 2]>,
    #[serde(default)]
    profiles: Vec<Profile>,
}

impl Preset {
    fn params(self) -> Result<Params, &'static str> {
        let params = match self {
            Self { roguelike: None, size, style, grid, .. } => {
                let params =
                    Params::new(size.unwrap_or(Size::Medium), style.unwrap_or(Style::Plain));
                match grid {
                    Some([cols, rows]) => params.with_grid(cols, rows),
                    None => params,
                }
            }
            Self {
                roguelike: Some([width, height]), size: None, style: None, grid: None, ..
            } => Params::roguelike(width, height),
            _ => return Err("preset: `roguelike` goes with no `size`, `style` or `grid`"),
        };
        Ok(self.profiles.into_iter().fold(params, Params::with_profile))
    }
}
