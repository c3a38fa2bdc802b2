//! A campaign's diagram.

use alloc::format;
use alloc::vec::Vec;

use super::Campaign;
use super::link::LinkKind;
use crate::export::svg::{Map, Svg, Symbol};
use crate::model::RoomId;

impl Campaign {
    /// A picture of its floors side by side, with their lifts and keys.
    pub fn svg(&self) -> Svg<'_> {
        let marks = |floor: u32| {
            let mut marks: Vec<(RoomId, Symbol)> = Vec::new();
            for (number, key) in (0..).zip(self.keys()).filter(|(_, key)| key.floor == floor) {
                marks.push((key.room, Symbol::CampaignKey(number)));
            }
            let lifts = self.links().iter().filter(|link| link.kind() == LinkKind::Lift);
            for (number, lift) in (0..).zip(lifts) {
                let ends = lift.ends().into_iter().zip([false, lift.is_one_way()]);
                marks.extend(
                    ends.filter(|(end, _)| end.floor == floor)
                        .map(|(end, is_exit)| (end.room, Symbol::Lift { number, is_exit })),
                );
            }
            marks
        };
        let heading = |floor: u32| {
            let stairs = self
                .links()
                .iter()
                .filter(|it| it.kind() == LinkKind::Stairs && it.ends()[0].floor == floor);
            let needs: Vec<_> =
                stairs.flat_map(|it| it.requires()).map(|&needed| self.item_name(needed)).collect();
            format!(
                "Floor {floor}{}{}",
                if needs.is_empty() { "" } else { " · its stairs need " },
                needs.join(", ")
            )
        };
        let maps =
            (0..).zip(self.floors()).map(|(i, floor)| Map::new(floor, Some(heading(i)), marks(i)));
        Svg::new(maps.collect(), format!("Seed {} · {} floors", self.seed(), self.floors().len()))
    }
}
