//! A temple's furnishing. Rooms of one size are furnished alike, and no pillar hides a door.

use tapiti_core::{Role, Seed, Stream, share};
use tapiti_geom::IVec2;

use crate::look::brief::Rank;
use crate::look::furnish::{Frame, Motif};
use crate::look::plot::weighted;
use crate::look::shape::RoomShape;
use crate::look::site::Site;
use crate::look::terrain_map::{Cover, TerrainMap};

/// Furnishes a room, and gives the tile that it is built round.
pub(super) fn furnish(
    map: &mut TerrainMap,
    site: &Site<'_>,
    seed: Seed,
    own: &mut Stream,
) -> IVec2 {
    let (brief, size) = (site.brief, site.size());
    let (look, breadth, length) = (brief.look, size.min_element(), size.max_element());
    let alike = &mut seed.pair(breadth as u32, length as u32).stream();
    let frame = Frame::along(map, site.shape, site.heading, true);
    let lengthwise = if size.x >= size.y {
        frame
    } else {
        Frame::along(map, site.shape, site.heading.perp(), true)
    };
    let is_grand = breadth >= 9;
    let has_pillars = alike.percent(share(look.furnishing, if is_grand { 300 } else { 105 }));
    let has_water =
        alike.percent(share(look.water, if site.shape == RoomShape::Court { 300 } else { 60 }));
    let has_dais = own.percent(share(look.furnishing, 300)) && breadth >= 5;
    let has_pit = brief.role == Role::Trap && own.percent(share(look.chasms, 400));
    let has_font = brief.role == Role::Rest && own.percent(share(look.water, 200));
    let has_canals = alike.percent(share(look.water, 100));

    let mut focus = size / 2;
    if site.shape == RoomShape::Court {
        let garden = [IVec2::splat(2), lengthwise.size - 7].map(|it| it.max(IVec2::splat(2)));
        let basins = [
            (Motif::Basin, 3),
            (Motif::Quarters(Cover::DeepWater, garden), 2 * u32::from(breadth >= 11)),
        ];
        if has_water {
            lengthwise.lay(map, weighted(&basins, alike));
        }
        if has_pillars {
            lengthwise.lay(map, Motif::Peristyle);
        }
        return frame.tile(focus);
    }
    if has_dais && (brief.is_shrine || site.shape == RoomShape::Apse) {
        if frame.is_central() || length < 7 {
            frame.lay(map, Motif::MiddleDais);
        } else if frame.lay(map, Motif::HighDais) {
            focus.x = size.x - 1 - frame.dais_depth() / 2;
        }
    } else if has_pit && breadth >= 5 && !frame.is_central() {
        if lengthwise.lay(map, Motif::Trench(Cover::Chasm)) {
            return frame.tile(focus);
        }
    } else if (has_font || has_water && is_grand)
        && breadth >= 5
        && (breadth >= 7 || length <= 7)
        && brief.role != Role::Start
    {
        lengthwise.lay(map, Motif::Pool);
    }
    if brief.rank == Rank::Boss && has_canals && !frame.is_central() {
        frame.lay(map, Motif::Canals);
    }
    let pillars = match breadth {
        13.. if frame.is_central() => Motif::Crown,
        _ if frame.is_central() => Motif::Ring,
        7 if length == 7 => Motif::Ring,
        _ if brief.rank == Rank::Boss || site.shape == RoomShape::Apse => Motif::Colonnade,
        9.. => Motif::Hypostyle,
        7.. => weighted(&[(Motif::Colonnade, 4), (Motif::Tombs, 1)], alike),
        _ => weighted(&[(Motif::Colonnade, 2), (Motif::Tombs, 1)], alike),
    };
    if has_pillars && breadth >= 5 && length >= 7 {
        lengthwise.lay(map, pillars);
    }
    frame.tile(focus)
}
