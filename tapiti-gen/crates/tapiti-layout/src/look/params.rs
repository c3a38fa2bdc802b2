//! What a game asks of generated rooms.

#[cfg(feature = "serde")]
mod spelling;

use core::ops::RangeInclusive;

use tapiti_core::{ParamsError, named, require};

named! {
    /// A way of making rooms. Each generated room has its kind's name as a tag.
    #[derive(Default)]
    "look" LookKind {
        /// Built: halls, crosses, rotundas and apses that share walls, with symmetric furnishing.
        #[default]
        Keep = "keep",
        /// Grown: ragged chambers, winding tunnels, lakes, and chasms with bridges.
        Cavern = "cavern",
        /// Equal rooms on a lattice, some of two or four cells, with doors in the middle of walls.
        Screens = "screens",
        /// Planned: courts and halls along an axis that ends at the boss, and wings that mirror each other.
        Temple = "temple",
    }
}

/// The recipe for generated rooms. Begin with a [`LookKind`], and change what you like.
///
/// In a file it is a kind's name, or a table with `kind` and the fields that differ from that kind's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// How rooms are made.
    pub kind: LookKind,
    /// The least and the most tiles across a room, walls apart. Closets are near the least, and the
    /// boss near the most. For `screens` the two are one screen's height and width.
    ///
    /// A room is larger where its doors or items need that, and a cavern's walls stray by a few tiles.
    pub room_size: RangeInclusive<u32>,
    /// How many tiles wide doors and passages are, from 1 to 4. A cavern's are wider in places.
    ///
    /// A floor has the greatest of its looks'. Beside hand-made rooms, doors are as wide as theirs.
    pub corridor_width: u32,
    /// How ragged a cavern's walls are, and how much rubble lies about, from 0 to 1.
    pub roughness: f64,
    /// How much there is of lakes, pools and moats, from 0 to 1.
    pub water: f64,
    /// How common chasms and pits are, from 0 to 1.
    pub chasms: f64,
    /// How common pillars, blocks and daises are, from 0 to 1.
    pub furnishing: f64,
}

impl Look {
    /// The sizes that rooms may be given: from the least that has a middle, to a few screenfuls.
    pub const ROOM_SIZES: RangeInclusive<u32> = 3..=64;

    /// A kind, with the numbers that suit it.
    pub const fn new(kind: LookKind) -> Self {
        let Self { room_size, corridor_width, roughness, water, chasms, furnishing, .. } =
            &kind.style().usual;
        Self {
            kind,
            room_size: *room_size.start()..=*room_size.end(),
            corridor_width: *corridor_width,
            roughness: *roughness,
            water: *water,
            chasms: *chasms,
            furnishing: *furnishing,
        }
    }

    /// The same look without terrain that blocks the way, for a game of only floor and wall.
    #[must_use]
    pub fn bare(self) -> Self {
        Self { water: 0.0, chasms: 0.0, furnishing: 0.0, ..self }
    }

    pub(crate) fn check(&self) -> Result<(), ParamsError> {
        let (sizes, least, most) = (Self::ROOM_SIZES, self.room_size.start(), self.room_size.end());
        require!(
            least <= most && sizes.contains(least) && sizes.contains(most),
            "look.room_size",
            format_args!("{least}..{most}"),
            "must lie within {}..{}, the least first",
            sizes.start(),
            sizes.end()
        );
        let width = self.corridor_width;
        require!((1..=4).contains(&width), "look.corridor_width", width, "must be from 1 to 4");
        for (field, share) in [
            ("look.roughness", self.roughness),
            ("look.water", self.water),
            ("look.chasms", self.chasms),
            ("look.furnishing", self.furnishing),
        ] {
            require!((0.0..=1.0).contains(&share), field, share, "must be from 0 to 1");
        }
        Ok(())
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::new(LookKind::default())
    }
}

impl From<LookKind> for Look {
    fn from(kind: LookKind) -> Self {
        Self::new(kind)
    }
}
