//! Finding floors, editing their JSON, and expecting violations.

use serde_json::{Value, json};
use tapiti_gen::geom::{Route, Shape};
use tapiti_gen::{
    Corridor, CorridorId, Floor, IVec2, Params, Part, RoomId, Rule, Size, Style, Violation,
};

pub(crate) fn plain() -> Params {
    Params::default()
}

pub(crate) fn rich() -> Params {
    Params::new(Size::Medium, Style::Rich)
}

pub(crate) fn room(index: usize) -> Part {
    Part::Room(RoomId(index as u32))
}

pub(crate) fn corridor(index: usize) -> Part {
    Part::Corridor(CorridorId(index as u32))
}

/// The first valid floor in which `pick` finds something, and that.
pub(crate) fn search<T>(params: &Params, pick: impl Fn(&Floor) -> Option<T>) -> (Floor, T) {
    let floors = (0..500).filter_map(|seed| tapiti_gen::generate(params, seed).ok());
    let found = { floors }.find_map(|floor| pick(&floor).map(|part| (floor, part)));
    let (floor, part) = found.expect("no floor has what this test needs");
    assert_eq!(after(&floor, |_| {}), []);
    (floor, part)
}

pub(crate) fn any(params: &Params) -> Floor {
    search(params, |_| Some(())).0
}

/// A floor, and the first of its corridors that is `wanted`.
pub(crate) fn with_corridor(params: &Params, wanted: impl Fn(&Corridor) -> bool) -> (Floor, usize) {
    search(params, |floor| floor.corridors().iter().position(&wanted))
}

pub(crate) fn after(floor: &Floor, edit: impl FnOnce(&mut Value)) -> Vec<Violation> {
    let mut json = json!(floor);
    edit(&mut json);
    serde_json::from_value::<Floor>(json).unwrap().validate()
}

/// With one parameter, such as `scaffold.gap`, changed.
pub(crate) fn asking(floor: &Floor, field: &str, value: impl Into<Value>) -> Vec<Violation> {
    let (group, name) = field.split_once('.').unwrap();
    after(floor, |json| json["recipe"]["params"][group][name] = value.into())
}

pub(crate) fn push(list: &mut Value, value: Value) {
    list.as_array_mut().unwrap().push(value);
}

pub(crate) fn move_room(json: &mut Value, floor: &Floor, index: usize, by: IVec2) {
    let old = floor.rooms()[index].shape().unwrap();
    let shape = Shape::new(old.form(), old.origin() + by, old.rotation()).unwrap();
    json["rooms"][index]["geometry"] = json!(shape);
    json["rooms"][index]["outline"] = json!(shape.outline());
}

/// Gives a corridor another path, and the outline that goes with it.
pub(crate) fn reroute(json: &mut Value, floor: &Floor, index: usize, path: &[IVec2]) {
    json["corridors"][index]["path"] = json!(path);
    json["corridors"][index]["outline"] = json!(Route::new(path).unwrap().outline(floor.gauge()));
}

/// Adds a copy of a corridor, moved by so much.
pub(crate) fn copy_corridor(json: &mut Value, floor: &Floor, index: usize, by: IVec2) {
    let original = &floor.corridors()[index];
    push(&mut json["corridors"], json!(floor)["corridors"][index].take());
    let path: Vec<_> = original.path().iter().map(|&at| at + by).collect();
    reroute(json, floor, floor.corridors().len(), &path);
}

/// Asserts that one violation is of this rule, parts and measured value, and says these words.
#[track_caller]
pub(crate) fn expect(
    violations: &[Violation],
    rule: Rule,
    parts: &[Part],
    measured: impl Into<Option<u32>>,
    words: &str,
) {
    let wanted = (rule, parts, measured.into().map(f64::from));
    let found = violations.iter().find(|it| {
        (it.rule(), it.parts(), it.measured()) == wanted && it.to_string().contains(words)
    });
    let text =
        found.unwrap_or_else(|| panic!("no {wanted:?} {words:?} in {violations:?}")).to_string();
    assert!(text.contains(&format!("{rule}: ")), "{text}");
    if rule != Rule::Stairs {
        assert!(parts.iter().all(|part| text.contains(&part.to_string())), "{text}");
    }
}
