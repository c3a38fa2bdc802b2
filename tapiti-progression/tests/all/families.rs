//! Kinds of level whose states multiply, at any size. The benchmark times them too.

use tapiti_progression::ItemKind::{self, Key, Objective, SmallKey, Toggle};
use tapiti_progression::named::{DoorEntry, Gate, ItemEntry, LevelFile, Need};
use tapiti_progression::{Level, Verdict};

const START: &str = "start";

/// A level that grows a room at a time.
struct Draft {
    file: LevelFile,
    dice: u64,
}

impl Draft {
    fn new() -> Self {
        let mut file = LevelFile::new(START, START);
        file.places.push(START.into());
        Self { file, dice: 1 }
    }

    fn below(&mut self, count: usize) -> usize {
        self.dice = self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.dice >> 33) as usize % count
    }

    fn room(&mut self, from: &str, gate: Gate) -> String {
        let name = format!("room {}", self.file.places.len());
        self.file.places.push(name.clone());
        self.door(from, &name, gate);
        name
    }

    fn door(&mut self, from: &str, to: &str, gate: Gate) {
        self.file.doors.push(DoorEntry::new(from, to, gate));
    }

    fn put(&mut self, item: &str, kind: ItemKind, place: &str) {
        match self.file.items.iter_mut().rev().take(2).find(|entry| entry.name == item) {
            Some(entry) => entry.at.push(place.into()),
            None => self.file.items.push(ItemEntry::new(item, kind, [place])),
        }
    }

    /// Puts an item in a new side room.
    fn aside(&mut self, item: &str, kind: ItemKind, from: &str) {
        let room = self.room(from, Gate::OPEN);
        self.put(item, kind, &room);
    }

    /// A random tree of locked wings that each give their key back. Returns one more locked room.
    fn wings(&mut self, entrance: &str, key: &str, keys: usize) -> String {
        let mut halls = vec![entrance.to_owned()];
        self.aside(key, SmallKey, entrance);
        for _ in 1..keys {
            let from = self.below(halls.len());
            let hall = self.room(&halls[from], Gate::OPEN.spends(key));
            self.aside(key, SmallKey, &hall);
            halls.push(hall);
        }
        self.room(&halls[keys - 1], Gate::OPEN.spends(key))
    }

    fn finish(mut self, from: &str, gate: Gate) -> LevelFile {
        self.file.goal = vec![self.room(from, gate)];
        self.file
    }
}

/// Small keys in the open, and a locked closet for each. The goal is behind one more lock.
fn closets(keys: usize, closets: usize) -> LevelFile {
    let mut draft = Draft::new();
    (0..keys).for_each(|_| draft.aside("key", SmallKey, START));
    (0..closets).for_each(|_| _ = draft.room(START, Gate::OPEN.spends("key")));
    draft.finish(START, Gate::OPEN.spends("key"))
}

fn wings(keys: usize, last: Gate) -> LevelFile {
    let mut draft = Draft::new();
    let vault = draft.wings(START, "key", keys);
    draft.finish(&vault, last)
}

/// Dungeons with their own keys. Opening a prize's door too soon leaves some wings shut for good.
fn dungeons(count: usize, keys: usize) -> LevelFile {
    let mut draft = Draft::new();
    for dungeon in 0..count {
        let entrance = draft.room(START, Gate::OPEN);
        let vault = draft.wings(&entrance, &format!("key {dungeon}"), keys);
        draft.put(&format!("prize {dungeon}"), Objective, &vault);
    }
    draft.finish(START, Gate::OPEN.requires(Need::all((0..count).map(|it| format!("prize {it}")))))
}

/// Dungeons with one key, which opens either of two ways to the prize.
fn forks(count: usize) -> LevelFile {
    let mut draft = Draft::new();
    for dungeon in 0..count {
        let (key, entrance) = (format!("key {dungeon}"), draft.room(START, Gate::OPEN));
        draft.aside(&key, SmallKey, &entrance);
        let [left, right] = [(); 2].map(|()| draft.room(&entrance, Gate::OPEN.spends(&key)));
        draft.door(&left, &right, Gate::OPEN);
        draft.aside(&format!("prize {dungeon}"), Objective, &left);
    }
    draft.finish(START, Gate::OPEN.requires(Need::all((0..count).map(|it| format!("prize {it}")))))
}

/// A lever before each gate, and a drop back to the start. Each may also shut a side room.
fn levers_in_a_row(count: usize, shuts: bool) -> LevelFile {
    let (mut draft, mut hall) = (Draft::new(), START.to_owned());
    for lever in (0..count).map(|it| format!("lever {it}")) {
        draft.aside(&lever, Toggle, &hall);
        if shuts {
            draft.room(&hall, Gate::OPEN.requires(Need::off(&lever)));
        }
        hall = draft.room(&hall, Gate::OPEN.requires(lever));
    }
    draft.door(&hall, START, Gate::OPEN.one_way());
    draft.finish(&hall, Gate::OPEN)
}

/// Levers in the open, a harmless drop, and a vault that wants each lever on, or every other off.
fn vault(count: usize, alternates: bool) -> LevelFile {
    let mut draft = Draft::new();
    let porch = draft.room(START, Gate::OPEN);
    draft.door(&porch, START, Gate::OPEN.one_way());
    let lever = |nth| format!("lever {nth}");
    (0..count).for_each(|nth| draft.aside(&lever(nth), Toggle, START));
    let setting =
        |nth| if alternates && nth % 2 == 1 { Need::off(lever(nth)) } else { lever(nth).into() };
    draft.finish(&porch, Gate::OPEN.requires(Need::all((0..count).map(setting))))
}

/// A randomizer's world: a tree with an item in every third room, and doors that take either of two
/// earlier items. Each ledge drops to a room nearer the start, and a pit leads nowhere.
fn world(rooms: usize, ledges: usize, pit: Option<usize>) -> LevelFile {
    let (mut draft, mut parents) = (Draft::new(), vec![0]);
    let item = |nth| format!("item {nth}");
    for room in 1..rooms {
        let (parent, items) = (draft.below(room), draft.file.items.len());
        let gate = match items > 0 && draft.below(3) == 0 {
            true => Gate::OPEN.requires(Need::any([(); 2].map(|()| item(draft.below(items))))),
            false => Gate::OPEN,
        };
        let name = draft.room(&draft.file.places[parent].clone(), gate);
        if room % 3 == 0 {
            draft.put(&item(items), Key, &name);
        }
        parents.push(parent);
    }
    let places = draft.file.places.clone();
    for _ in 0..ledges {
        let top = draft.below(rooms);
        draft.door(&places[top], &places[parents[parents[top]]], Gate::OPEN.one_way());
    }
    pit.into_iter().for_each(|room| _ = draft.room(&places[room], Gate::OPEN.one_way()));
    let last = draft.file.items.len();
    draft.finish(START, Gate::OPEN.requires(Need::all((last - 7..last).map(item))))
}

/// A row of locks, with a key in a side room before each.
pub(crate) fn chain(rooms: usize, kind: ItemKind) -> Level {
    let (mut draft, mut hall) = (Draft::new(), START.to_owned());
    for lock in 0..rooms / 2 {
        let key = if kind == SmallKey { "key".to_owned() } else { format!("key {lock}") };
        draft.aside(&key, kind, &hall);
        let gate = if kind == SmallKey { Gate::OPEN.spends(key) } else { Gate::OPEN.requires(key) };
        hall = draft.room(&hall, gate);
    }
    draft.finish(&hall, Gate::OPEN).to_level().unwrap()
}

/// Each family at 50 keys, 50 toggles or 8 dungeons, with the verdict that it has by construction.
pub(crate) fn families() -> Vec<(&'static str, LevelFile, Verdict)> {
    use Verdict::{Safe, SoftLock, Unfinishable};
    vec![
        ("50 keys in the open", closets(50, 49), Safe),
        ("50 keys in the open, and one door more", closets(50, 50), SoftLock),
        ("50 wings that give their key back", wings(50, Gate::OPEN), Safe),
        ("50 such wings, and one door more", wings(50, Gate::OPEN.spends("key")), Unfinishable),
        ("8 dungeons of 5 keys", dungeons(8, 5), Safe),
        ("8 dungeons of 50 keys", dungeons(8, 50), Safe),
        ("50 dungeons with a choice of doors", forks(50), Safe),
        ("50 levers in a row", levers_in_a_row(50, false), Safe),
        ("50 levers that also shut a door", levers_in_a_row(50, true), Safe),
        ("50 levers for one vault", vault(50, false), Safe),
        ("50 levers in a combination", vault(50, true), Safe),
        ("300 rooms with 99 items and 30 ledges", world(300, 30, None), Safe),
        ("300 rooms with 99 items and a pit", world(300, 0, Some(150)), SoftLock),
    ]
}
