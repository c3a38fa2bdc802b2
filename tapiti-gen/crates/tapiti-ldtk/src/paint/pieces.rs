//! All that stands on a scene's tiles, in our own words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_core::{OrdMap, OrdSet};
use tapiti_floor::geom::IVec2;
use tapiti_floor::progression::named::DoorEntry;
use tapiti_floor::{Data, ExitKind, ItemKind, Need, Scene, SceneDoor};

use crate::fields::spelled;

/// A sort of piece.
pub(super) struct Kind {
    pub(super) word: &'static str,
    /// Those whose entity will do instead, if its fields can say all that matters.
    pub(super) wider: &'static [&'static str],
    /// Of the entity that is added where there is none. Without a colour, none is.
    pub(super) color: Option<&'static str>,
    pub(super) fields: &'static str,
}

macro_rules! kinds {
    ($($NAME:ident = $word:literal, $wider:expr, $color:expr, $fields:expr;)*) => {$(
        const $NAME: &Kind = &Kind { word: $word, wider: &$wider, color: $color, fields: $fields };
    )*};
}

const GATE_FIELDS: &str = "requires back_requires spends one_way shortcut facing";

kinds! {
    START = "start", [], Some("#3EC46D"), "";
    STAIRS = "stairs", [], Some("#F4F4F4"), "name requires floor to_x to_y destination";
    DOOR = "door", [], None, "";
    GATE = "gate", ["door"], Some("#E4572E"), GATE_FIELDS;
    ONE_WAY = "one_way_door", ["gate", "door"], Some("#4CB5F5"), GATE_FIELDS;
    SECRET = "secret_door", ["gate", "door"], Some("#9A6FB0"), GATE_FIELDS;
    CROSSING = "crossing", [], Some("#2B7C9E"), GATE_FIELDS;
    PORTAL = "portal", [], Some("#D65DB1"), "requires spends one_way shortcut secret destination";
    ITEM = "item", [], Some("#FFC93C"), "name item_kind requires given";
    LEVER = "lever", [], Some("#FF8C42"), "name item_kind requires given targets";
    MONSTER = "monster", ["thing"], Some("#C81D25"), "name facing blocks note data";
    THING = "thing", [], Some("#A9927D"), "name facing blocks note data";
    MARKER = "marker", [], Some("#8D99AE"), "name";
}

pub(super) struct Piece {
    pub(super) kind: &'static Kind,
    /// Which one of its kind it is, such as `hookshot`.
    pub(super) name: Option<String>,
    /// Its top left tile, and how many it is wide and high.
    pub(super) corner: IVec2,
    pub(super) size: IVec2,
    pub(super) facts: Vec<Fact>,
}

/// What a field may hold.
pub(super) struct Fact {
    pub(super) name: String,
    pub(super) value: Value,
    /// Whether the level would play otherwise without it.
    pub(super) matters: bool,
}

pub(super) enum Value {
    Plain(Data),
    /// Of items and the like, which an enum may be extended by.
    Names(Vec<String>),
    /// Other pieces, each by the position of its scene and its own there.
    Links(Vec<(usize, usize)>),
}

impl Piece {
    fn new(kind: &'static Kind, tiles: &[IVec2]) -> Self {
        let corner = tiles.iter().copied().reduce(IVec2::min).unwrap_or_default();
        let size = tiles.iter().copied().fold(corner, IVec2::max) - corner + 1;
        Self { kind, name: None, corner, size, facts: Vec::new() }
    }

    fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }.with("name", Value::Names(vec![name.into()]), true)
    }

    fn with(mut self, name: &str, value: Value, matters: bool) -> Self {
        self.facts.push(Fact { name: name.into(), value, matters });
        self
    }

    fn detail(self, name: &str, value: impl Into<Data>) -> Self {
        self.with(name, Value::Plain(value.into()), false)
    }

    fn flag(self, name: &str, is_set: bool) -> Self {
        if is_set { self.with(name, Value::Plain(true.into()), true) } else { self }
    }

    fn need(self, name: &str, need: &Need) -> Self {
        match need.items().next() {
            Some(item) if *need == Need::has(item) => {
                self.with(name, Value::Names(vec![item.into()]), true)
            }
            _ if need.is_always() => self,
            _ => self.with(name, Value::Plain(need.to_string().into()), true),
        }
    }

    fn spends(self, keys: &[String]) -> Self {
        if keys.is_empty() { self } else { self.with("spends", Value::Names(keys.into()), true) }
    }
}

/// The pieces of each scene, whose levels have these names.
pub(super) fn of(scenes: &[Scene], names: &[String]) -> Vec<Vec<Piece>> {
    let floors =
        scenes.iter().zip(0..).filter_map(|(it, at)| Some((&it.campaign.as_ref()?.floor, at)));
    let floors: OrdMap<_, usize> = floors.collect();
    let of_scene = |(index, scene): (usize, &Scene)| {
        // The exits come first, so that other floors know their positions.
        let mut pieces =
            Vec::from_iter(scene.campaign.iter().flat_map(|it| &it.exits).map(|exit| {
                let name = match exit.kind {
                    ExitKind::Down | ExitKind::Up => format!("stairs_{}", exit.kind),
                    ExitKind::Back => "way_back".into(),
                    kind => kind.to_string(),
                };
                let floor = floors.get(&exit.floor).copied();
                let far_end = floor.and_then(|floor| {
                    let exits = &scenes[floor].campaign.as_ref()?.exits;
                    Some((
                        floor,
                        exits.iter().position(|it| (it.tile, it.to) == (exit.to, exit.tile))?,
                    ))
                });
                (Piece::new(STAIRS, &[exit.tile]).named(&name).need("requires", &exit.requires))
                    .with(
                        "floor",
                        Value::Plain(floor.map_or(&*exit.floor, |it| &names[it]).into()),
                        true,
                    )
                    .detail("to_x", exit.to.x)
                    .detail("to_y", exit.to.y)
                    .with("destination", Value::Links(far_end.into_iter().collect()), false)
            }));
        if index == 0 || scene.campaign.is_none() {
            pieces.push(Piece::new(START, &[scene.start]));
        }
        if scene.campaign.as_ref().is_none_or(|it| it.is_goal) {
            pieces.push(
                Piece::new(STAIRS, &[scene.stairs]).need("requires", &scene.level.goal_requires),
            );
        }
        let opened_by = add_doors(scene, index, &mut pieces);
        add_portals(scene, index, &mut pieces);
        pieces.extend(items(scene, &opened_by).chain(things(scene)).chain(markers(scene)));
        pieces
    };
    scenes.iter().enumerate().map(of_scene).collect()
}

/// Gives the gates that ask for each item.
fn add_doors<'a>(scene: &'a Scene, index: usize, pieces: &mut Vec<Piece>) -> Gates<'a> {
    let (mut opened_by, mut taken) = (Gates::new(), OrdSet::new());
    let doorways =
        OrdMap::from_iter(scene.doorways.iter().map(|it| ([&it.room, &it.to], it.facing)));
    for whole @ SceneDoor { door, tiles, terrain, hidden_tiles, .. } in &scene.doors {
        let DoorEntry { from, to, gate, .. } = door;
        let is_directed = gate.one_way || gate.shortcut || gate.back_requires.is_some();
        let kind = match () {
            () if terrain.is_some() => CROSSING,
            () if gate.secret => SECRET,
            () if is_directed => ONE_WAY,
            () if gate.is_open() => continue,
            () => GATE,
        };
        let own =
            scene.doorways.iter().find(|it| it.tiles == *tiles && [from, to].contains(&&it.room));
        let facing = own.map(|it| if it.room == *from { it.facing } else { it.facing.opposite() });
        let facing = facing.or_else(|| doorways.get(&[from, to]).copied());
        let secret = |piece: Piece| piece.flag("secret", gate.secret);
        for area in whole.areas() {
            let piece = Piece::new(kind, &[area.min(), area.max()]);
            let mut piece = (piece.need("requires", &gate.requires).spends(&gate.spends))
                .flag("one_way", gate.one_way)
                .flag("shortcut", gate.shortcut);
            if let Some(need) = &gate.back_requires {
                piece = piece.with("back_requires", Value::Plain(need.to_string().into()), true);
            }
            if let Some(facing) = facing {
                piece = piece.with("facing", Value::Plain(facing.to_string().into()), is_directed);
            }
            gate.items().for_each(|item| opened_by.or_default(item).push((index, pieces.len())));
            pieces.push(secret(piece));
        }
        pieces.extend((!hidden_tiles.is_empty()).then(|| secret(Piece::new(SECRET, hidden_tiles))));
        taken.extend(tiles.iter().chain(hidden_tiles).map(IVec2::to_array));
    }
    let inner =
        scene.terrain.iter().filter(|it| it.name == "door").flat_map(|it| it.tiles.chunks(1));
    let outer = scene.doorways.iter().map(|it| (&it.tiles[..], Some(it.facing)));
    for (tiles, facing) in outer.chain(inner.map(|tile| (tile, None))) {
        if tiles.first().is_some_and(|tile| taken.insert(tile.to_array())) {
            let faced = |door: Piece, facing| door.detail("facing", format!("{facing}"));
            pieces.push(facing.into_iter().fold(Piece::new(DOOR, tiles), faced));
        }
    }
    opened_by
}

type Gates<'a> = OrdMap<&'a str, Vec<(usize, usize)>>;

/// Each end says what it takes to enter there.
fn add_portals(scene: &Scene, index: usize, pieces: &mut Vec<Piece>) {
    for SceneDoor { door: DoorEntry { gate, .. }, tiles, .. } in &scene.portals {
        let first = pieces.len();
        for (end, tile) in tiles.chunks(1).enumerate() {
            let back = gate.back_requires.as_ref().filter(|_| end == 1);
            let onward = (end == 0 || !gate.one_way).then_some((index, first + (end ^ 1)));
            let piece = Piece::new(PORTAL, tile).need("requires", back.unwrap_or(&gate.requires));
            pieces.push(
                (piece.spends(&gate.spends).flag("secret", gate.secret))
                    .flag("shortcut", gate.shortcut && end == 0)
                    .detail("one_way", gate.one_way)
                    .with("destination", Value::Links(onward.into_iter().collect()), true),
            );
        }
    }
}

fn items<'a>(scene: &'a Scene, opened_by: &'a Gates<'_>) -> impl Iterator<Item = Piece> + 'a {
    let mut needs = OrdMap::<_, Vec<&Need>>::new();
    for item in &scene.level.items {
        for pickup in item.at.iter().rev() {
            needs.or_default([&item.name, &pickup.place]).push(&pickup.requires);
        }
    }
    scene.items.iter().map(move |item| {
        let is_lever = matches!(item.kind, ItemKind::Switch | ItemKind::Toggle);
        let need = needs.get_mut(&[&item.name, &item.room]).and_then(Vec::pop);
        let targets = opened_by.get(&*item.name).filter(|_| is_lever).cloned().unwrap_or_default();
        (Piece::new(if is_lever { LEVER } else { ITEM }, &[item.tile]).named(&item.name))
            .need("requires", need.unwrap_or(&Need::ALWAYS))
            .flag("given", item.given)
            .detail("item_kind", item.kind.to_string().replace(' ', "_"))
            .with("targets", Value::Links(targets), false)
    })
}

fn things(scene: &Scene) -> impl Iterator<Item = Piece> {
    scene.things.iter().map(|thing| {
        let piece = Piece::new(if thing.hostile { MONSTER } else { THING }, &[thing.tile]);
        let mut piece = (Piece { size: IVec2::splat(thing.size as i32), ..piece }
            .named(&thing.name))
        .detail("facing", thing.facing.to_string())
        .detail("blocks", thing.blocks)
        .detail("hostile", thing.hostile);
        piece = thing.note.iter().fold(piece, |piece, note| piece.detail("note", &**note));
        if let Some(Data::Table(members)) = &thing.data {
            piece = members.iter().fold(piece, |piece, (name, it)| piece.detail(name, it.clone()));
        }
        thing.data.iter().fold(piece, |piece, data| piece.detail("data", spelled(data)))
    })
}

/// A marker such as `Chest.gold=5` is a field of the `Chest` on its tile.
fn markers(scene: &Scene) -> impl Iterator<Item = Piece> {
    let all = OrdSet::from_iter(scene.markers.iter().map(|it| (&*it.name, it.tile.to_array())));
    let mut fields = OrdMap::<_, OrdMap<&str, Vec<Data>>>::new();
    let owners = Vec::from_iter(scene.markers.iter().filter(|marker| {
        let field = marker.name.split_once('=').and_then(|(path, value)| {
            let (owner, field) = path.split_once('.')?;
            let owner = (owner, marker.tile.to_array());
            all.contains(&owner).then_some((owner, field, value))
        });
        let Some((owner, field, value)) = field else { return true };
        fields.or_default(owner).or_default(field).push(value.into());
        false
    }));
    owners.into_iter().map(move |marker| {
        let own = fields.get(&(&*marker.name, marker.tile.to_array())).into_iter().flatten();
        let piece = own.fold(Piece::new(MARKER, &[marker.tile]), |piece, (name, values)| {
            piece.with(name, Value::Plain(Data::List(values.clone())), true)
        });
        piece.named(&marker.name)
    })
}
