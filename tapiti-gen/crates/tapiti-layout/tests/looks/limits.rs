//! Each floor is measured on its tiles against every limit and count that its design set.

use std::ops::RangeInclusive;

use tapiti_gen::blueprint::{ItemKind, LinkBy};
use tapiti_gen::design::{Design, Flow};
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::mission::{Mission, Pattern, Placement, Preset, Special};
use tapiti_gen::{DoorwayId, Floor, Role, Stream};

use crate::design;

/// For each link, the tiles between its two doors; `None` for a door in a shared wall.
fn corridor_lengths(floor: &Floor) -> Vec<Option<u32>> {
    let tiles = floor.tiles().unwrap();
    let lengths = floor.numbered_corridors().map(|(id, _)| {
        let [from, to] = [0, 1].map(|end| tiles.door_tiles(DoorwayId(2 * id.0 + end)));
        let distances =
            tiles.distances(from, |_, next| tiles.get(next).region() == Some(id.into()));
        to.filter_map(|tile| distances.get(tile)).min().unwrap().checked_sub(1)
    });
    lengths.collect()
}

fn measure(design: &Design, floor: &Floor) {
    let Flow::Mission(mission) = &design.flow else { panic!("only missions are drawn") };
    let (scene, lengths) = (floor.scene().unwrap(), corridor_lengths(floor));
    let name = format!("seed {} of {design:?}", floor.seed());
    assert!(lengths.iter().all(|&it| it <= design.longest_corridor.or(it)), "{lengths:?}, {name}");
    assert!(design.links != Some(LinkBy::Door) || lengths.iter().all(Option::is_none), "{name}");
    assert!(
        design.links != Some(LinkBy::Corridor) || lengths.iter().all(Option::is_some),
        "{name}"
    );
    assert!(design.fit.is_none_or(|it| it.to_array() == [scene.width, scene.height]), "{name}");
    assert!(design.start_at.is_none_or(|it| it.as_ivec2() == scene.start), "{name}");
    let width = design.look.as_ref().unwrap().corridor_width as usize;
    assert!(scene.doorways.iter().all(|doorway| doorway.tiles.len() >= width), "{name}");

    let is_within = |range: &RangeInclusive<u32>, count: usize| range.contains(&(count as u32));
    let tagged =
        |tag: &str| scene.rooms.iter().filter(|it| it.tags.iter().any(|it| it == tag)).count();
    let copies = |kind| scene.items.iter().filter(move |item| item.kind == kind);
    let boss_keys = copies(ItemKind::Key).filter(|item| item.name == "boss key").count();
    assert!(is_within(&mission.rooms, scene.rooms.len()), "{name}");
    assert!(is_within(&mission.small_keys, copies(ItemKind::SmallKey).count()), "{name}");
    assert!(is_within(&mission.kept_items, copies(ItemKind::Key).count() - boss_keys), "{name}");
    assert!(is_within(&mission.secrets, tagged("secret")), "{name}");
    assert_eq!(boss_keys, usize::from(mission.boss_key), "{name}");
    assert_eq!(floor.rooms_with(Role::Boss).count(), usize::from(mission.boss), "{name}");
    assert!(mission.specials.iter().all(|it| is_within(&it.count, tagged(&it.tag))), "{name}");
    let hides = |special: &Special| special.at == Placement::BehindSecret;
    let may_hide = *mission.secrets.end() > 0
        || mission.patterns.contains_key(&Pattern::HiddenShortcut)
        || mission.specials.iter().any(hides);
    assert!(may_hide || scene.doors.iter().all(|it| !it.door.gate.secret), "{name}");
}

/// A design, and the settings that were changed in it.
fn random_design(dice: &mut Stream) -> (Design, Vec<&'static str>) {
    fn span(dice: &mut Stream, least: u32, choices: u32) -> RangeInclusive<u32> {
        let low = least + dice.below(choices);
        low..=low + dice.below(choices / 2 + 1)
    }
    let mut mission = Mission::new(*dice.pick(Preset::ALL).unwrap(), span(dice, 5, 40));
    let mut look = Look::new(*dice.pick(LookKind::ALL).unwrap());
    let (mut design, mut changed) = (Design::new(mission.clone()), vec!["rooms"]);
    let settings = "small_keys kept_items secrets boss boss_key patterns specials look.room_size \
                    look.corridor_width links longest_corridor fit start_at";
    for setting in settings.split_whitespace() {
        if !dice.percent(20) {
            continue;
        }
        changed.push(setting);
        match setting {
            "small_keys" => mission.small_keys = span(dice, 0, 6),
            "kept_items" => mission.kept_items = span(dice, 0, 3),
            "secrets" => mission = mission.secrets(span(dice, 0, 3)),
            "boss" => mission.boss = false,
            "boss_key" => mission.boss_key ^= true,
            "patterns" => mission.patterns.retain(|_, _| dice.percent(30)),
            "specials" => {
                let at = *dice.pick(Placement::ALL).unwrap();
                mission.specials.push(Special::new("forge").count(span(dice, 1, 2)).at(at));
            }
            "look.room_size" => look.room_size = span(dice, 3, 14),
            "look.corridor_width" => look.corridor_width = 2 + dice.below(3),
            "links" => design.links = dice.pick(&[LinkBy::Door, LinkBy::Corridor]).copied(),
            "longest_corridor" => design.longest_corridor = Some(1 + dice.below(16)),
            "fit" => design = design.fit(40 + dice.below(100), 40 + dice.below(60)),
            _ => design = design.start_at(1 + dice.below(38), 1 + dice.below(38)),
        }
    }
    design.flow = mission.into();
    (design.look(look), changed)
}

fn sweep(seeds: impl Iterator<Item = u64>) {
    let (mut made, mut failed) = (0, 0);
    for seed in seeds {
        let (design, changed) = random_design(&mut Stream::new(seed, 0));
        match design.generate(seed) {
            Ok(floor) => {
                measure(&design, &floor);
                made += 1;
            }
            Err(error) => {
                let message = error.to_string();
                let forms =
                    |it| [format!("{it} back from"), format!("{it} is"), format!("{it}.count is")];
                let listed = message.split_once("ask for less in").map_or("", |it| it.1);
                let is_named =
                    |it| listed.contains(it) || forms(it).iter().any(|it| message.contains(it));
                assert!(changed.iter().copied().any(is_named), "{seed}: {changed:?}: {message}");
                failed += 1;
            }
        }
    }
    println!("{made} floors were measured, and {failed} failures name a setting");
    assert!(made > failed);
}

#[test]
fn no_corridor_is_longer_than_the_longest_in_any_look() {
    for &look in LookKind::ALL {
        let design = design(Preset::Quest, look).longest_corridor(4);
        (0..8).for_each(|seed| measure(&design, &design.generate(seed).unwrap()));
    }
    let design = design(Preset::Raid, LookKind::Keep).links(LinkBy::Corridor).longest_corridor(2);
    (0..8).for_each(|seed| measure(&design, &design.generate(seed).unwrap()));
}

#[test]
#[ignore = "some of its searches take seconds to give up"]
fn a_thousand_random_designs_keep_their_limits_or_name_a_setting() {
    sweep(0..1000);
}
