//! A look from outside the crates.

use tapiti_gen::design::{Design, Meaning, RoomSet, Template};
use tapiti_gen::look::{LookKind, OwnLook, RoomBrief};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::room::{Footing, Terrain};
use tapiti_gen::{Floor, Role, Stream};

/// Fields with a haystack, but for the start. It holds the name of that terrain.
struct Farm(&'static str);

impl OwnLook for Farm {
    fn room(&self, brief: RoomBrief<'_>, dice: &mut Stream) -> Option<Template> {
        let row = ".".repeat(5 + dice.below(4) as usize);
        let map = format!("{row}\n{row}\n.h{}\n{row}\n{row}", &row[2..]);
        let field = Template::new("field", map).tag("outdoors").enclose();
        (brief.place.role != Role::Start).then(|| field.sign('h', Meaning::Terrain(self.0.into())))
    }

    fn terrain(&self) -> Vec<Terrain> {
        vec![Terrain::new("hay", Footing::Blocked).opaque()]
    }
}

fn quest() -> Mission {
    Mission::new(Preset::Quest, 12..=16)
}

#[test]
fn it_draws_the_places_that_nothing_else_claims() {
    let arena = Template::new("arena", "#######\n#.....#\n#.....#\n#.....#\n#######").tag("boss");
    let design = Design::new(quest()).rooms(RoomSet::new([arena]).unwrap()).look(LookKind::Keep);
    let floor = design.look_for("stairs", LookKind::Cavern).generate_with(&Farm("hay"), 1);
    let scene = floor.unwrap().scene().unwrap();
    for room in &scene.rooms {
        match room.role {
            Role::Boss => assert_eq!(room.template.as_ref().unwrap().name, "arena"),
            Role::Start => assert_eq!(room.tags[0], "keep"),
            Role::Stairs => assert_eq!(room.tags[0], "cavern"),
            _ => assert_eq!(room.tags[..2], ["field", "outdoors"]),
        }
    }
    let hay = scene.terrain.iter().find(|it| it.name == "hay").unwrap();
    assert_eq!((hay.walkable, hay.tiles.len()), (false, scene.rooms.len() - 3));
}

#[test]
fn a_stored_floor_is_made_again_without_the_look() {
    let floor = Design::new(quest()).generate_with(&Farm("hay"), 2).unwrap();
    let stored: Floor = serde_json::from_str(&serde_json::to_string(&floor).unwrap()).unwrap();
    assert_eq!(stored.recipe().generate(stored.seed()).unwrap(), floor);
}

#[test]
fn a_prize_with_no_island_is_left_out() {
    let mut mission = quest().crosses("hookshot", "chasm");
    mission.kept_items = 1..=1;
    let has_prize =
        |floor: &Floor| floor.item_ids().any(|it| floor.item_name(it).ends_with("prize"));
    let design = Design::new(mission);
    for seed in 0..3 {
        assert!(has_prize(&design.generate(seed).unwrap()));
        let floor = design.generate_with(&Farm("hay"), seed).unwrap();
        let scene = floor.scene().unwrap();
        let prize = scene.items.iter().find(|it| it.name.ends_with("prize"));
        assert!(prize.is_none_or(|it| {
            scene.rooms.iter().any(|room| room.name == it.room && room.role == Role::Start)
        }));
    }
}

#[test]
fn a_badly_drawn_room_is_named_with_its_place() {
    let message = Design::new(quest()).generate_with(&Farm("straw"), 0).unwrap_err().to_string();
    assert!(message.contains("\"field for exit\"") && message.contains("straw"), "{message}");
}
