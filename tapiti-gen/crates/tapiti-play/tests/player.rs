//! A player on tiles is held to every rule, and told why.

use tapiti_gen::build::{Area, Gate, ItemKind, LinkDraft, Need, RoomDraft, Rules};
use tapiti_gen::play::{Event, Hindrance, Player, SaveError};
use tapiti_gen::room::Terrain;
use tapiti_gen::{Floor, IVec2, Role};

/// Rooms of three tiles by three in a row, with these doors between them, at x = 4, 8 and so on.
/// All that can be found is in the first, off the middle row.
fn row(gates: &[Gate]) -> Floor {
    let mut floor = Floor::builder(Rules::tiles(4 * gates.len() as u32 + 5, 5));
    floor.item("key", ItemKind::SmallKey).item("lever", ItemKind::Toggle);
    let room = |at: usize| RoomDraft::new(Area::rect([4 * at as i32 + 1, 1], [3, 3]));
    let first = (room(0).name("hall").role(Role::Start).center([2, 2]))
        .pickup("key", Some([1, 1].into()), Need::ALWAYS)
        .pickup("gem", Some([3, 1].into()), "lever")
        .pickup("lever", Some([1, 3].into()), Need::ALWAYS);
    let mut last = floor.room(first);
    for (at, gate) in (1..).zip(gates) {
        let role = if at == gates.len() { Role::Stairs } else { Role::Empty };
        let next = floor.room(room(at).role(role));
        floor.link(LinkDraft::door(last, next, [4 * at as i32, 2]).gate(gate.clone()));
        last = next;
    }
    floor.build().unwrap()
}

fn told(outcome: Result<Vec<Event>, Hindrance>) -> String {
    match outcome {
        Ok(events) => Vec::from_iter(events.iter().map(ToString::to_string)).join(" "),
        Err(hindrance) => format!("No: {hindrance}"),
    }
}

/// Steps by the keys `w`, `a`, `s` and `d`, acts on `!`, and gives all that was said.
fn press(player: &mut Player, keys: &str) -> String {
    let said = keys.chars().map(|key| {
        let step = [[0, -1], [-1, 0], [0, 1], [1, 0]].get("wasd".find(key).unwrap_or(4)).copied();
        told(match step {
            Some(step) => player.step(player.tile() + IVec2::from(step)),
            None => player.act(),
        })
    });
    Vec::from_iter(said.filter(|line| !line.is_empty())).join(" ")
}

#[test]
fn each_step_tells_what_happened_or_what_is_missing() {
    let gates = [
        Gate::OPEN.spends("key"),
        Gate::OPEN.requires(Need::all([Need::has("gem"), Need::off("lever")])).secret(),
        Gate::OPEN.one_way(),
    ];
    let mut player = row(&gates).player().unwrap();
    for (keys, said) in [
        ("dd", "No: It is locked. You need a key."),
        ("ww", "You cannot get the gem without the lever. No: The way is blocked."),
        ("!aas!", "No: There is nothing to use here. You take the key. You turn the lever on."),
        ("ddws", "You take the gem."),
        ("d", "You unlock the door with the key."),
        ("dddd", "You enter room 1. No: It is locked. You need the lever off."),
        ("aaaaa!ddddd", "You enter hall. You turn the lever off. You enter room 1."),
        ("d", "The wall gives way: a secret door!"),
        ("dddd", "You enter room 2. There is no way back through here."),
        ("a", "No: It does not open from this side."),
        ("dd", "You enter room 3. You have found the way out."),
    ] {
        assert_eq!(press(&mut player, keys), said, "{keys}");
    }
    assert_eq!(Vec::from_iter(player.inventory()), [("gem", 1)]);
    assert_eq!(Vec::from_iter(player.items().map(|it| it.0)), ["lever"]);
}

#[test]
fn paths_and_monsters_keep_to_the_players_locks() {
    let gates = [Gate::OPEN.spends("key"), Gate::OPEN.secret(), Gate::OPEN.one_way()];
    let mut player = row(&gates).player().unwrap();
    let steps = |player: &Player, x| {
        (player.path_to([x, 2]).map(|it| it.len()), player.distances().get([x, 2]))
    };
    assert_eq!(steps(&player, 6), (None, None));
    press(&mut player, "awds");
    assert_eq!(steps(&player, 6), (Some(4), None));
    assert!(player.is_shut([4, 2]));
    press(&mut player, "ddaa");
    assert_eq!([steps(&player, 6), steps(&player, 10)], [(Some(4), Some(4)), (None, None)]);
    assert!(!player.is_shut([4, 2]) && player.is_hidden([8, 2]) && player.is_shut([8, 2]));
    assert!(player.reveal([8, 2]) && !player.is_shut([8, 2]));
    assert_eq!([steps(&player, 10), steps(&player, 14)], [(Some(8), Some(8)), (Some(12), None)]);
}

#[test]
fn terrain_is_crossed_by_the_holder_of_its_item() {
    let mut floor = Floor::builder(Rules::tiles(12, 5));
    floor.given_item("rope", ItemKind::Key);
    let pool = Terrain::DEEP_WATER.crossed_by("rope");
    let hall = RoomDraft::new(Area::rect([1, 1], [5, 3])).terrain(pool, Area::rect([1, 1], [2, 1]));
    let hall = floor.room(hall.role(Role::Start).center([2, 2]));
    let exit = floor.room(RoomDraft::new(Area::rect([7, 1], [3, 3])).role(Role::Stairs));
    floor.link(LinkDraft::door(hall, exit, [6, 2]));
    let floor = floor.build().unwrap();

    let refusal = "No: You need the rope to cross the deep water.";
    assert_eq!(press(&mut floor.player_with(&[]).unwrap(), "w"), refusal);
    assert_eq!(
        press(&mut floor.player().unwrap(), "was"),
        "You cross the deep water with the rope."
    );
}

#[test]
fn a_save_of_another_game_or_a_damaged_one_is_refused() {
    let mut player = row(&[Gate::OPEN.spends("key")]).player().unwrap();
    let mut other = row(&[Gate::OPEN]).player().unwrap();
    assert_eq!(other.load(player.save()), Err(SaveError::OtherWorld));

    let text = serde_json::to_string(&player.save()).unwrap();
    for (old, new) in [
        ("[2,2]", "[6,2]"),
        ("[2,2]", "[0,0]"),
        (r#""held":[]"#, r#""held":[[0,1]]"#),
        (r#""floor":0"#, r#""floor":1"#),
    ] {
        assert!(text.contains(old), "{text}");
        let save = serde_json::from_str(&text.replace(old, new)).unwrap();
        assert_eq!(player.load(save), Err(SaveError::Damaged), "{new}");
    }
}
