//! The shapes of generated rooms.

use tapiti_geom::IVec2;
use tapiti_rooms::stencil::{Sign, Stencil};

/// A shape that fills a box from side to side. Its long axis is x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RoomShape {
    Hall,
    /// A hall with its doors in the middle of its walls.
    Chamber,
    /// The same, under the open sky.
    Court,
    /// A hall with doors only in the middle of its two ends.
    Nave,
    Octagon,
    Rotunda,
    Cross,
    /// A nave that ends, toward greater x, in a half circle.
    Apse,
    /// The ground that a cavern's chamber is later hollowed from.
    Boulder,
    /// One or more screens, each of this size.
    Screens(IVec2),
}

/// How far a tile's middle is from that of a box at the origin, along each axis, in half tiles.
pub(super) fn off_middle(size: IVec2, tile: IVec2) -> IVec2 {
    (2 * tile + 1 - size).abs()
}

/// Whether a tile, so many half tiles off the middle, is part of a circle so many tiles across.
pub(super) fn is_in_circle(across: i32, off: IVec2) -> bool {
    off.length_squared() <= across * across - across / 2
}

/// How many tiles across the half circle of an apse is.
pub(super) fn apse_width(breadth: i32) -> i32 {
    breadth - 2 * (breadth / 5).max(1)
}

impl RoomShape {
    #[inline]
    pub(super) fn contains(self, size: IVec2, tile: IVec2) -> bool {
        let (off, breadth) = (off_middle(size, tile), size.min_element());
        let inset = (size - 1 - off) / 2;
        let is_in_shape = match self {
            Self::Hall | Self::Chamber | Self::Court | Self::Nave | Self::Screens(_) => true,
            Self::Octagon | Self::Boulder => inset.element_sum() >= breadth / 4,
            Self::Rotunda => is_in_circle(breadth, off),
            Self::Cross => inset.max_element() >= (breadth + 1) / 4,
            Self::Apse => {
                let width = apse_width(size.y);
                let depth = tile.x - (size.x - (width + 1) / 2);
                depth < 0 || is_in_circle(width, IVec2::new(2 * depth, off.y))
            }
        };
        off.cmplt(size).all() && is_in_shape
    }

    /// Whether it can be told for what it is at this size.
    pub(super) fn suits(self, size: IVec2) -> bool {
        match self {
            Self::Rotunda | Self::Cross => size.x == size.y && size.y >= 7,
            Self::Octagon | Self::Court => size.min_element() >= 7,
            Self::Apse => size.x >= size.y && size.y >= 7,
            _ => true,
        }
    }

    /// Whether a door must go here, if anywhere. A shape with no such tile takes doors all round.
    fn is_site(self, size: IVec2, tile: IVec2, door_width: i32) -> bool {
        let is_on_axis =
            |length: i32, at: i32| (0..door_width).contains(&(at - (length - door_width) / 2));
        let is_beyond = off_middle(size, tile).cmpge(size);
        let (length, at) = if is_beyond.x { (size.y, tile.y) } else { (size.x, tile.x) };
        let is_site = match self {
            Self::Hall => false,
            // Doors lie to one hand of the middle, so that chambers stand askew and never in rows.
            Self::Boulder => {
                let is_forward = if is_beyond.x { tile.x > 0 } else { tile.y < 0 };
                let past_corner =
                    if is_forward { length - 1 - at } else { at } - size.min_element() / 4;
                (0..door_width + length / 5).contains(&past_corner)
            }
            Self::Chamber | Self::Court | Self::Octagon | Self::Rotunda | Self::Cross => {
                is_on_axis(length, at)
            }
            Self::Nave => is_beyond.x && is_on_axis(length, at),
            Self::Apse if is_beyond.x => tile.x < 0 && is_on_axis(length, at),
            Self::Apse => (1..size.x - apse_width(size.y) / 2 - 2).contains(&at),
            Self::Screens(screen) => {
                let length = if is_beyond.x { screen.y } else { screen.x };
                is_on_axis(length, at % (length + 1))
            }
        };
        is_beyond.x != is_beyond.y && is_site
    }

    /// The room with a floor of this size, and its walls.
    pub(super) fn stencil(self, size: IVec2, door_width: i32) -> Stencil {
        let sign_at = |tile: IVec2| {
            if self.contains(size, tile - 1) {
                Sign::Floor
            } else if self.is_site(size, tile - 1, door_width) {
                Sign::Site
            } else {
                Sign::Outside
            }
        };
        // Most rooms are halls, which need no more than this.
        let in_hall = |tile: IVec2| match (tile - 1).as_uvec2().cmplt(size.as_uvec2()).all() {
            true => Sign::Floor,
            false => Sign::Outside,
        };
        let turns = match self {
            Self::Screens(_) => false,
            Self::Apse | Self::Boulder | Self::Nave => true,
            _ => size.x != size.y,
        };
        match self {
            Self::Hall => Stencil::new(size + 2, in_hall, door_width, turns, false),
            _ => Stencil::new(size + 2, sign_at, door_width, turns, self == Self::Boulder),
        }
    }
}
