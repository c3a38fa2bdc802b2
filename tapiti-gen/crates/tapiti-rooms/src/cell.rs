//! A sign of a map, with its legend looked up.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Footing, Terrain};

use crate::legend::{Holds, Meaning};
use crate::{RoomSet, Template};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Outside,
    Wall,
    /// Wall where a door may go.
    Site {
        kind: Option<String>,
        width: Option<u32>,
    },
    Floor,
    Marker {
        name: String,
        takes_door: bool,
    },
    Holds(Holds),
    Terrain(Terrain),
    /// Each option is floor, a marker or terrain.
    OneOf {
        options: Vec<Cell>,
        each: bool,
    },
}

impl Cell {
    /// What a sign means in a room, whose set has these kinds of terrain.
    pub(crate) fn of(sign: char, room: &Template, kinds: &[Terrain]) -> Result<Self, String> {
        let Some(Meaning::OneOf { signs, each }) = room.legend.get(&sign) else {
            return Self::certain(sign, room.legend.get(&sign), kinds);
        };
        let option = |&option: &char| {
            // A sign that lists itself means there what it does without the legend.
            let meaning = room.legend.get(&option).filter(|_| option != sign);
            match Self::certain(option, meaning, kinds)? {
                Self::Wall => Ok(Self::Terrain(Terrain::WALL)),
                cell @ (Self::Floor | Self::Marker { .. } | Self::Terrain(_)) => Ok(cell),
                _ => Err(format!(
                    "the `one_of` of {sign:?} has {option:?}, but may only have floor, wall, terrain and markers"
                )),
            }
        };
        let options = signs.iter().map(option).collect::<Result<Vec<_>, _>>()?;
        if options.is_empty() {
            return Err(format!("the `one_of` of {sign:?} is empty; list some signs"));
        }
        Ok(Self::OneOf { options, each: *each })
    }

    fn certain(sign: char, meaning: Option<&Meaning>, kinds: &[Terrain]) -> Result<Self, String> {
        let Some(meaning) = meaning else {
            return Self::built_in(sign).ok_or_else(|| match sign {
                '\t' => "a tab has no certain width; use spaces".into(),
                _ => format!("{sign:?} is not in the legend, nor one of `#`, `.`, `o` and `+`"),
            });
        };
        Ok(match meaning {
            Meaning::Marker(name) => Self::Marker { name: name.clone(), takes_door: true },
            Meaning::Fixture(name) => Self::Marker { name: name.clone(), takes_door: false },
            Meaning::As(other) => Self::built_in(*other).ok_or_else(|| {
                format!(
                    "{sign:?} is `as` {other:?}, but that must be `#`, `.`, `o`, `+` or a space"
                )
            })?,
            Meaning::Terrain(name) => {
                let own = kinds.iter().find(|kind| kind.name() == name).cloned();
                match own.or_else(|| Terrain::built_in(name)) {
                    Some(kind) if kind.footing() == Footing::Solid => Self::Wall,
                    Some(kind) => Self::Terrain(kind),
                    None => {
                        return Err(format!(
                            "there is no terrain called {name:?}; add it to the set's `terrain`"
                        ));
                    }
                }
            }
            Meaning::Door { width: Some(width), .. }
                if !(1..=RoomSet::MAX_WIDTH).contains(width) =>
            {
                let most = RoomSet::MAX_WIDTH;
                return Err(format!(
                    "the `width` of {sign:?} is {width}, but must be from 1 to {most}"
                ));
            }
            Meaning::Door { kind, width } => Self::Site { kind: kind.clone(), width: *width },
            Meaning::Holds(thing) => Self::Holds(*thing),
            Meaning::OneOf { .. } => Self::OneOf { options: Vec::new(), each: false },
        })
    }

    fn built_in(sign: char) -> Option<Self> {
        match sign {
            ' ' => Some(Self::Outside),
            '#' => Some(Self::Wall),
            '+' => Some(Self::Site { kind: None, width: None }),
            '.' => Some(Self::Floor),
            'o' => Some(Self::Terrain(Terrain::OBSTACLE)),
            _ => None,
        }
    }

    /// Itself, or what it is until it is drawn: its first option that can be walked, or else an obstacle.
    pub(crate) fn undrawn(&self) -> &Self {
        const OBSTACLE: &Cell = &Cell::Terrain(Terrain::OBSTACLE);
        let Self::OneOf { options, .. } = self else { return self };
        options.iter().find(|it| it.is_walkable()).unwrap_or(OBSTACLE)
    }

    pub(crate) fn is_wall(&self) -> bool {
        matches!(self, Self::Wall | Self::Site { .. })
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.is_wall() && !matches!(self, Self::Outside)
    }

    pub(crate) fn is_walkable(&self) -> bool {
        match self.undrawn() {
            Self::Terrain(terrain) => terrain.is_walkable(),
            cell => cell.is_open(),
        }
    }

    /// Whether something can be put on it, however it is drawn.
    pub(crate) fn is_sure_floor(&self) -> bool {
        match self {
            Self::OneOf { options, .. } => {
                options.iter().all(|it| it.is_sure_floor() && !matches!(it, Self::Marker { .. }))
            }
            Self::Terrain(terrain) if *terrain == Terrain::DOOR => false,
            cell => cell.is_walkable(),
        }
    }

    pub(crate) fn takes_door(&self) -> bool {
        self.is_sure_floor() && !matches!(self, Self::Marker { takes_door: false, .. })
    }

    /// The terrain that it is, if a flow may have an item that crosses it.
    pub(crate) fn gap(&self) -> Option<&Terrain> {
        let Self::Terrain(terrain) = self else { return None };
        let is_furniture = [Terrain::OBSTACLE, Terrain::PILLAR].contains(terrain);
        (terrain.footing() == Footing::Blocked && !is_furniture).then_some(terrain)
    }
}
