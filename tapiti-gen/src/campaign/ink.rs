//! A campaign's drawing in ink.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Campaign;
use super::link::{CampaignItem, Link, LinkKind, Spot};
use crate::export::ink::{Extra, Ink, Subject};
use crate::view::ViewError;

impl Campaign {
    /// A drawing of its floors in ink, side by side, each with its own key.
    ///
    /// # Errors
    ///
    /// As [`Floor::tiles`](crate::Floor::tiles).
    #[cfg_attr(docsrs, doc(cfg(feature = "svg")))]
    pub fn ink(&self) -> Result<Ink<'_>, ViewError> {
        let mut subjects: Vec<_> =
            self.floors().iter().map(Subject::of_floor).collect::<Result<_, _>>()?;
        for (index, subject) in subjects.iter_mut().enumerate() {
            subject.heading = Some(format!("Floor {index}"));
        }
        let mut add = |spot: Spot, extra, words| {
            subjects[spot.floor as usize].extras.push((spot.room, extra, words));
        };
        for (number, &spot) in (0..).zip(self.keys()) {
            add(spot, Extra::Key, format!("Holds {}", CampaignItem::Key(number)));
        }
        let of_kind = |kind| self.links().iter().filter(move |link| link.kind() == kind);
        for stairs in of_kind(LinkKind::Stairs).filter(|it| !it.requires().is_empty()) {
            add(stairs.ends()[0], Extra::Remark, format!("Down{}", self.needs_of(stairs)));
        }
        for (number, lift) in (0..).zip(of_kind(LinkKind::Lift)) {
            let ([from, to], back) = (lift.ends(), if lift.is_one_way() { "from" } else { "to" });
            for (here, way, there) in [(from, "to", to), (to, back, from)] {
                let words = format!("Lift {way} floor {}{}", there.floor, self.needs_of(lift));
                add(here, Extra::Lift(number), words);
            }
        }
        Ok(Ink::new(subjects, self.seed()))
    }

    /// Such as `: requires key 0 and campaign key 1`, or nothing.
    fn needs_of(&self, link: &Link) -> String {
        let names: Vec<_> = link.requires().iter().map(|&it| self.item_name(it)).collect();
        if names.is_empty() { String::new() } else { format!(": requires {}", names.join(" and ")) }
    }
}
