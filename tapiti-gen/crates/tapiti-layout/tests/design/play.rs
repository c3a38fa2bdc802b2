//! Random rooms with every entry of the legend, played on their tiles in every state.

use std::collections::{BTreeMap, BTreeSet};

use tapiti_gen::blueprint::{Blueprint, Gate, ItemKind, Pickup};
use tapiti_gen::design::{Design, RoomSet};
use tapiti_gen::scene::Scene;
use tapiti_gen::{IVec2, Stream};

/// A plain room, and one with these fields and this map.
pub(crate) fn rooms(fields: &str, map: &str) -> String {
    format!(
        r###"repeat = "apart"
terrain = {{ lava = {{ crossed_with = "boots" }}, fog = {{ walkable = true, blocks_sight = true }} }}
[[rooms]]
name = "plain"
map = '''
#######
#.....#
#.....#
#.....#
#.....#
#######'''
[[rooms]]
name = "any"
{fields}
map = """
{map}
"""
[rooms.legend]
"~" = {{ terrain = "chasm" }}
l = {{ terrain = "lava" }}
f = {{ terrain = "fog" }}
x = {{ as = "#" }}
m = "marker"
F = {{ marker = "fixture" }}
S = {{ holds = "start" }}
E = {{ holds = "stairs" }}
I = {{ holds = "item" }}
v = {{ door = "in" }}
"^" = {{ door = "out" }}
G = {{ door = "grand", width = 2 }}
"?" = {{ one_of = ["o", ".", "~", "m"], each = true }}
"!" = {{ one_of = ["#", "f"] }}
"###
    )
}

fn random_map(dice: &mut Stream) -> (String, String) {
    let (width, height) = (dice.between(5, 9) as usize, dice.between(4, 7) as usize);
    let signs = Vec::from_iter("..............................ox~lfmFSEI???!".chars());
    let mut rows = vec![vec!['.'; width]; height];
    rows.iter_mut().flatten().for_each(|sign| *sign = *dice.pick(&signs).unwrap());
    if let Some(&band) = dice.pick(&['~', '~', 'l', '#', '.']).filter(|&&it| it != '.') {
        rows.iter_mut().for_each(|row| row[width - 3] = band);
        rows[1][width - 3] = if band == '#' && dice.percent(70) { '+' } else { band };
    }
    let (walls, sites) = (dice.below(3) as usize, dice.below(7));
    for _ in 0..walls {
        rows = [vec![vec!['#'; rows[0].len()]], rows].concat();
        rows.push(rows[0].clone());
        rows.iter_mut().for_each(|row| *row = [&['#'][..], row, &['#']].concat());
    }
    for nth in 0..if walls > 0 { sites } else { 0 } {
        let [x, y] = [width, height].map(|side| walls + dice.below(side as u32 - 1) as usize);
        let (sign, last) = (*dice.pick(&['+', '+', '+', 'v', '^']).unwrap(), rows.len() - 1);
        match nth % 4 {
            0 => rows[y][0] = sign,
            1 => rows[y][width + 2 * walls - 1] = sign,
            2 => rows[last][x] = sign,
            _ => rows[0][x..x + 2].fill('G'),
        }
    }
    let fields = format!("enclose = {}\npockets = {}", walls == 0, dice.percent(70));
    (fields, Vec::from_iter(rows.into_iter().map(String::from_iter)).join("\n"))
}

fn flow() -> Blueprint {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "yard", "shed", "gate"]);
    flow.item("rope", ItemKind::Key, "shed").crosses("rope", "chasm");
    flow.item("gem", ItemKind::Key, Pickup::new("gate").requires("rope"));
    flow.door("yard", "forge").gate(Gate::OPEN.requires("rope"));
    flow.item("boots", ItemKind::Key, "forge");
    flow.door("forge", "hall").tag("grand");
    flow.door("hall", "exit").gate(Gate::OPEN.requires("boots"));
    flow
}

/// A tile, and a bit for each of the scene's items that is held.
type State = ([i32; 2], u8);

/// The states that follow on each which a player can get into, who may leave anything lying.
fn search(scene: &Scene) -> BTreeMap<State, Vec<State>> {
    let bit = |name: &str| 1 << scene.items.iter().position(|it| it.name == name).unwrap();
    let mut needs = BTreeMap::new();
    for kind in &scene.terrain {
        let Some(item) = &kind.crossed_with else { continue };
        needs.extend(kind.tiles.iter().map(|tile| (tile.to_array(), bit(item))));
    }
    for door in scene.doors.iter().filter(|door| door.terrain.is_none()) {
        let Some(item) = door.door.gate.items().next() else { continue };
        needs.extend(door.tiles.iter().map(|tile| (tile.to_array(), bit(item))));
    }
    let admits = |&([x, y], held): &State| match needs.get(&[x, y]) {
        Some(need) => held & need != 0,
        None => b".+".contains(&scene.tiles[y as usize].as_bytes()[x as usize]),
    };
    let (mut states, mut stack) = (BTreeMap::new(), vec![(scene.start.to_array(), 0)]);
    while let Some(state @ ([x, y], held)) = stack.pop() {
        states.entry(state).or_insert_with(|| {
            let steps = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].map(|it| (it, held));
            let here = scene.items.iter().filter(|it| it.tile == IVec2::new(x, y));
            let takes = here.map(|it| ([x, y], held | bit(&it.name)));
            let next = Vec::from_iter(steps.into_iter().filter(admits).chain(takes));
            stack.extend(&next);
            next
        });
    }
    states
}

fn soundness(scene: &Scene) -> Result<(), String> {
    let states = search(scene);
    let mut earlier = BTreeMap::<State, Vec<State>>::new();
    for (&state, next) in &states {
        next.iter().for_each(|&it| earlier.entry(it).or_default().push(state));
    }
    let mut stack = Vec::from_iter(states.keys().filter(|it| it.0 == scene.stairs.to_array()));
    let mut can_finish = BTreeSet::new();
    while let Some(state) = stack.pop() {
        stack.extend(earlier.get(state).filter(|_| can_finish.insert(state)).into_iter().flatten());
    }
    if can_finish.len() < states.len() {
        return Err("the player can get stuck".into());
    }
    let held_on = |tile: [i32; 2]| states.range((tile, 0)..=(tile, u8::MAX)).map(|(it, _)| it.1);
    for room in &scene.rooms {
        let locks: &[&str] = match &*room.name {
            "forge" | "hall" => &["rope"],
            "exit" => &["rope", "boots"],
            _ => &[],
        };
        let bits = scene.items.iter().zip(0..).filter(|it| locks.contains(&&*it.0.name));
        let need: u8 = bits.map(|(_, nth)| 1 << nth).sum();
        for tile in
            room.runs.iter().flat_map(|&[x, y, length]| (x..x + length).map(move |x| [x, y]))
        {
            if held_on(tile).any(|held| held & need != need) {
                return Err(format!("a lock can be skipped to {tile:?}"));
            }
            if held_on(tile).next().is_none() != room.pockets.contains(&tile.into()) {
                return Err(format!("{tile:?} is wrongly a pocket, or none"));
            }
        }
    }
    let lost = scene.items.iter().find(|item| held_on(item.tile.into()).next().is_none());
    lost.map_or(Ok(()), |item| Err(format!("{} is out of reach", item.name)))
}

#[test]
fn any_room_is_refused_by_name_or_gives_floors_that_are_safe_on_their_tiles() {
    let (mut refused, mut used) = (0, 0);
    for seed in 0..400 {
        let (fields, map) = random_map(&mut Stream::new(seed, 0));
        let set = match toml::from_str::<RoomSet>(&rooms(&fields, &map)) {
            Ok(set) => set,
            Err(error) => {
                assert!(
                    error.message().lines().all(|it| it.starts_with("the room \"any\"")),
                    "{error}"
                );
                refused += 1;
                continue;
            }
        };
        let scene = match Design::new(flow()).rooms(set).generate(seed) {
            Ok(floor) => floor.scene().unwrap(),
            Err(error) => panic!("seed {seed}: {error}\n{fields}\n{map}"),
        };
        assert_eq!(soundness(&scene), Ok(()), "seed {seed}\n{fields}\n{map}");
        used += u32::from(scene.rooms.iter().any(|it| it.template.as_ref().unwrap().name == "any"));
    }
    println!("{refused} refused, {used} used");
    assert!(refused >= 50 && used >= 100, "{refused} refused, {used} used");
}
