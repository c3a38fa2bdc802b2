//! The missions that are refused before any work.

use alloc::format;
use alloc::string::String;
use core::ops::RangeInclusive;

use tapiti_core::{OrdSet, ParamsError, require};

use super::{Mission, Special, carried};
use crate::crosses;

impl Mission {
    /// Checks each number by itself. Whether all fit in the rooms shows only when they are placed.
    pub(crate) fn check(&self) -> Result<(), ParamsError> {
        for (field, range) in [
            ("rooms", &self.rooms),
            ("small_keys", &self.small_keys),
            ("kept_items", &self.kept_items),
            ("secrets", &self.secrets),
        ] {
            let (value, most) = (spelled(range), Self::MAX_ROOMS);
            require!(!range.is_empty(), field, value, "the lesser number must come first");
            require!(*range.end() <= most, field, value, "a mission has at most {most} rooms");
        }
        for (field, wish) in [("min_loops", self.min_loops), ("min_hops", self.min_hops)] {
            let most = Self::MAX_ROOMS;
            require!(wish <= most, field, wish, "a mission has at most {most} rooms");
        }
        let (least, what) = if self.boss { (5, "with") } else { (3, "without") };
        let rooms = spelled(&self.rooms);
        require!(
            *self.rooms.end() >= least,
            "rooms",
            rooms,
            "a mission {what} a boss needs {least}"
        );
        require!(
            (0.0..=1.0).contains(&self.danger),
            "danger",
            self.danger,
            "it is a share from 0 to 1"
        );
        let mut names = OrdSet::new();
        for name in &self.item_names {
            let is_new = !name.is_empty() && names.insert(name);
            require!(
                is_new,
                "item_names",
                format!("{:?}", self.item_names),
                "each needs a name of its own"
            );
        }
        carried::check(&self.carried)?;
        let is_named = |item: &str| {
            let carried = self.carried.iter().map(|it| &it.name);
            self.item_names.iter().chain(carried).any(|name| name == item)
        };
        crosses::check(&self.crosses, is_named, "none of item_names")?;
        let (count, most) = (self.specials.len(), Self::MAX_ROOMS as usize);
        require!(
            count <= most,
            "specials",
            format!("{count} long"),
            "a mission has at most {most} rooms"
        );
        self.specials.iter().try_for_each(|special| special.check(*self.rooms.end() - least + 1))
    }
}

impl Special {
    fn check(&self, free_rooms: u32) -> Result<(), ParamsError> {
        let Self { tag, count, chance, depth, .. } = self;
        let of = |value: String| format!("{value} for {tag:?}");
        require!(!tag.is_empty(), "specials.tag", "empty", "a special is known by its tag");
        require!(
            !count.is_empty(),
            "specials.count",
            of(spelled(count)),
            "the lesser number must come first"
        );
        require!(
            *count.end() <= free_rooms,
            "specials.count",
            of(spelled(count)),
            "only {free_rooms} rooms are free; ask for fewer, or for more rooms"
        );
        require!(
            (0.0..=1.0).contains(chance),
            "specials.chance",
            of(format!("{chance}")),
            "it is a share from 0 to 1, such as 0.6"
        );
        require!(
            !depth.is_empty() && *depth.end() <= 100,
            "specials.depth",
            of(spelled(depth)),
            "it is a span of percentages, the lesser first"
        );
        Ok(())
    }
}

fn spelled(range: &RangeInclusive<u32>) -> String {
    format!("{} to {}", range.start(), range.end())
}
