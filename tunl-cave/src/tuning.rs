//! What a game may change about its cave.

use alloc::string::String;
use core::fmt;
use core::ops::RangeInclusive;

use crate::digest::Digest;
use crate::object::ObjectKind;

/// Factors are kept in these parts of 1, so that they survive any format to the bit.
const PARTS: u16 = 1000;

/// A game's name, which gives it caves of its own, and its tuning of them.
///
/// Hand it to [`Cave::with_game`](crate::Cave::with_game). Flight is the same in every game. The
/// default has no name and no tuning, and gives the cave that everyone has.
///
/// ```
/// use tunl_cave::game::Game;
/// use tunl_cave::{Cave, ObjectKind};
///
/// let game = Game::new("Moth Run")?.with_gap(1.1)?.with_density(ObjectKind::Cannon, 0.0)?;
/// let cave = Cave::daily("2026-09-15".parse()?).with_game(&game);
/// assert!(cave.objects(0.0..50_000.0).all(|object| object.kind() != ObjectKind::Cannon));
///
/// let error = game.with_gap(3.0).unwrap_err();
/// assert_eq!(error.to_string(), "the gap is 3, but must be from 0.85 to 1.25");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With serde it reads like `{"name": "Moth Run", "gap": 1.1, "density": {"cannon": 0}}`, where
/// every member may be left out.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    /// Trimmed, and empty if there is none.
    name: String,
    gap: u16,
    /// In the order of [`ObjectKind`].
    densities: [u16; ObjectKind::ALL.len()],
}

/// Why there is no such [`Game`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The name is blank, too long, or more than plain text on one line.
    #[error("a game's name must have 1 to {} bytes and no control character", Game::MAX_NAME_BYTES)]
    Name,
    /// The name has this character, by which it looks like another name that has other caves.
    #[error(
        "the game's name has U+{code:04X}, {kind}, so it has other caves than the name that it looks like; type it again",
        code = u32::from(*.0), kind = lookalike(*.0).unwrap_or_default()
    )]
    Lookalike(char),
    /// This gap is outside [`Game::GAP_RANGE`].
    #[error(
        "the gap is {0}, but must be from {least} to {most}",
        least = Game::GAP_RANGE.start(), most = Game::GAP_RANGE.end()
    )]
    Gap(f64),
    /// This kind's density is outside [`Game::DENSITY_RANGE`].
    #[error(
        "the {0} density is {1}, but must be from {least} to {most}",
        least = Game::DENSITY_RANGE.start(), most = Game::DENSITY_RANGE.end()
    )]
    Density(ObjectKind, f64),
}

impl Game {
    /// The longest name in UTF-8. Every replay and ghost carries it.
    pub const MAX_NAME_BYTES: usize = 64;

    /// The gaps that leave the ship room deep down, and the walls room to bend at the start.
    pub const GAP_RANGE: RangeInclusive<f64> = 0.85..=1.25;

    /// From none of a kind to twice as many.
    pub const DENSITY_RANGE: RangeInclusive<f64> = 0.0..=2.0;

    /// The game of this name, without tuning. White space around the name is dropped; any other
    /// difference, in letter case too, gives unrelated caves.
    ///
    /// # Errors
    ///
    /// If the name is blank, has a control character or is over
    /// [`MAX_NAME_BYTES`](Self::MAX_NAME_BYTES) long. Also if it has what pasting brings in unseen:
    /// an unusual space, an invisible character, or an accent that is apart from its letter.
    ///
    /// ```
    /// let error = tunl_cave::game::Game::new("Moth\u{A0}Run").unwrap_err();
    /// assert!(error.to_string().starts_with("the game's name has U+00A0, an unusual space"));
    /// ```
    pub fn new(name: &str) -> Result<Self, GameError> {
        let game = Self::verbatim(name)?;
        let unseen = game.name.chars().find(|&character| lookalike(character).is_some());
        unseen.map_or(Ok(game), |character| Err(GameError::Lookalike(character)))
    }

    /// As [`new`](Self::new), but it takes a [lookalike](GameError::Lookalike): for a game whose
    /// players have its caves already, or a letter that has no composed form. What is stored is
    /// read so.
    ///
    /// # Errors
    ///
    /// If the name is blank, has a control character or is too long.
    pub fn verbatim(name: &str) -> Result<Self, GameError> {
        let name = name.trim();
        if !(1..=Self::MAX_NAME_BYTES).contains(&name.len()) || name.contains(char::is_control) {
            return Err(GameError::Name);
        }
        Ok(Self { name: name.into(), ..Self::default() })
    }

    /// Multiplies the room between the walls by `factor`, rounded to thousandths.
    ///
    /// # Errors
    ///
    /// If `factor` is outside [`GAP_RANGE`](Self::GAP_RANGE).
    pub fn with_gap(self, factor: f64) -> Result<Self, GameError> {
        let gap = in_parts(factor, Self::GAP_RANGE).ok_or(GameError::Gap(factor))?;
        Ok(Self { gap, ..self })
    }

    /// Multiplies the places that objects of `kind` may take by `factor`, rounded to thousandths.
    /// Kinds that they do not give way to stay where they are.
    ///
    /// # Errors
    ///
    /// If `factor` is outside [`DENSITY_RANGE`](Self::DENSITY_RANGE).
    pub fn with_density(mut self, kind: ObjectKind, factor: f64) -> Result<Self, GameError> {
        self.densities[kind as usize] =
            in_parts(factor, Self::DENSITY_RANGE).ok_or(GameError::Density(kind, factor))?;
        Ok(self)
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        if self.name.is_empty() { None } else { Some(&self.name) }
    }

    /// The factor on the room between the walls.
    pub fn gap(&self) -> f64 {
        f64::from(self.gap) / f64::from(PARTS)
    }

    /// The factor on the number of objects of `kind`.
    pub fn density(&self, kind: ObjectKind) -> f64 {
        f64::from(self.densities[kind as usize]) / f64::from(PARTS)
    }

    /// The seed that this game's generators start from.
    pub(crate) fn salt(&self, seed: u32) -> u32 {
        match self.name() {
            Some(name) => Digest::folded(&[&seed.to_le_bytes(), name.as_bytes()]),
            None => seed,
        }
    }

    /// The gap and then each density, in thousandths.
    pub(crate) fn parts(&self) -> impl Iterator<Item = u16> {
        [self.gap].into_iter().chain(self.densities)
    }

    /// The inverse of [`name`](Self::name) and [`parts`](Self::parts).
    pub(crate) fn from_parts(
        name: &str,
        [gap, densities @ ..]: [u16; 6],
    ) -> Result<Self, GameError> {
        let factor = |parts| f64::from(parts) / f64::from(PARTS);
        let mut game = if name.is_empty() { Self::default() } else { Self::verbatim(name)? };
        for (&kind, density) in ObjectKind::ALL.iter().zip(densities) {
            game = game.with_density(kind, factor(density))?;
        }
        game.with_gap(factor(gap))
    }

    /// Writes all that is not the default, each part after a comma.
    pub(crate) fn describe(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            write!(f, ", game \"{name}\"")?;
        }
        if self.gap != PARTS {
            write!(f, ", gap {}", self.gap())?;
        }
        for &kind in ObjectKind::ALL.iter().filter(|&&kind| self.density(kind) != 1.0) {
            write!(f, ", {kind} density {}", self.density(kind))?;
        }
        Ok(())
    }
}

/// What `character` is, if a name looks the same without it or with a commoner one.
fn lookalike(character: char) -> Option<&'static str> {
    match character {
        // Accents, the voicing of kana, and the vowels and finals of Hangul.
        '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}' | '\u{1161}'..='\u{11C2}' => {
            Some("a mark that is apart from its letter")
        }
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' => {
            Some("an invisible character")
        }
        // The wide space of Chinese and Japanese is typed on purpose, and shows.
        ' ' | '\u{3000}' => None,
        _ => character.is_whitespace().then_some("an unusual space"),
    }
}

fn in_parts(factor: f64, range: RangeInclusive<f64>) -> Option<u16> {
    range.contains(&factor).then_some((factor * f64::from(PARTS) + 0.5) as u16)
}

impl Default for Game {
    fn default() -> Self {
        Self { name: String::new(), gap: PARTS, densities: [PARTS; ObjectKind::ALL.len()] }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("name", &self.name())
            .field("gap", &self.gap())
            .field("thousandths_of_densities", &self.densities)
            .finish()
    }
}
