//! Where in a file a fault of sense lies.
//!
//! Such a fault is found after reading, when positions are gone. But its message quotes the names
//! that it concerns, the one at fault last, and the file quotes them too.

use crate::tree::Tree;

/// The line and the column, from 1, of the name that `message` is about in a TOML or JSON `file`.
///
/// Of the places where that name stands, it is the nearest to the other names of the message.
///
/// ```
/// let file = "places = ['hall', 'den']\ndoors = [{ from = 'hall', to = 'dne' }]";
/// let message = r#"the door from "hall" names "dne", which is not among the places"#;
/// assert_eq!(tapiti_json::locate(message, file), Some([2, 32]));
/// ```
pub fn locate(message: &str, file: &str) -> Option<[usize; 2]> {
    offset_of(message, file).map(|offset| position_at(offset, file))
}

/// The same for a fault in a room's map, whose message counts the lines of the map alone. It also
/// gives the message without those. There is none for a map that is written with escapes.
pub(crate) fn locate_in_map(
    message: &str,
    file: &str,
    document: &Tree,
) -> Option<([usize; 2], String)> {
    let (room, rest) = message.split_once("\", line ")?;
    let (line, rest) = rest.split_once(", column ")?;
    let (column, fault) = rest.split_once(": ")?;
    let room = format!("{room}\"");
    let (name, near) = (*quoted(&room).last()?, offset_of(&room, file)?);
    let map = map_of(name, document)?;
    let start = file.match_indices(map).map(|(at, _)| at).min_by_key(|at| at.abs_diff(near))?;
    let before_signs = map.len() - map.trim_start().len();
    let first_row = start + map[..before_signs].rfind('\n').map_or(0, |at| at + 1);
    let [first_line, first_column] = position_at(first_row, file);
    let [down, across] = [line.parse::<usize>().ok()?, column.parse().ok()?];
    let column = if down == 1 { first_column + across - 1 } else { across };
    Some(([first_line + down - 1, column], format!("{room}: {fault}")))
}

fn map_of<'a>(room: &str, document: &'a Tree) -> Option<&'a str> {
    let Tree::List(rooms) = document.member("rooms")? else { return None };
    let is_it = |it: &&Tree| matches!(it.member("name"), Some(Tree::Text(name)) if name == room);
    let Tree::Text(map) = rooms.iter().find(is_it)?.member("map")? else { return None };
    Some(map)
}

fn offset_of(message: &str, file: &str) -> Option<usize> {
    let mut names = quoted(message);
    let at_fault = names.pop()?;
    let places = mentions(at_fault, file);
    names.retain(|&name| name != at_fault);
    if names.is_empty() && places.len() > 1 {
        // It is about the member that starts it, as `goal`, or else about what has the name.
        let keys = [message.split(' ').next()?, "name"];
        let has_key = |&at: &usize, key| {
            let before = file[..at].trim_end_matches([' ', '=', ':', '[', '"']);
            before.ends_with(key)
        };
        return keys.iter().find_map(|key| places.iter().copied().rfind(|at| has_key(at, key)));
    }
    let others: Vec<_> = names.iter().map(|name| mentions(name, file)).collect();
    let distance = |&at: &usize| -> usize {
        let nearest = |others: &Vec<usize>| {
            let next = others.partition_point(|&other| other < at);
            others[next.saturating_sub(1)..].iter().take(2).map(|it| it.abs_diff(at)).min()
        };
        others.iter().filter_map(nearest).sum()
    };
    places.into_iter().min_by_key(distance)
}

fn quoted(message: &str) -> Vec<&str> {
    /// A message that lists more is about no one place.
    const MOST: usize = 4;
    let names: Vec<_> = message.split('"').skip(1).step_by(2).collect();
    if names.len() > MOST { Vec::new() } else { names }
}

/// The offset of the opening quote wherever a name is a value, in order.
fn mentions(name: &str, file: &str) -> Vec<usize> {
    let (mut offsets, mut start) = (Vec::new(), 0);
    for line in file.split_inclusive('\n') {
        if !line.trim_start().starts_with('#') {
            for quoted in [format!("\"{name}\""), format!("'{name}'")] {
                let is_value = |&at: &usize| !line[at + quoted.len()..].starts_with(':');
                let found = line.match_indices(&quoted).map(|(at, _)| at).filter(is_value);
                offsets.extend(found.map(|at| start + at));
            }
        }
        start += line.len();
    }
    offsets.sort_unstable();
    offsets
}

/// In characters from 1.
pub(crate) fn position_at(offset: usize, file: &str) -> [usize; 2] {
    let before = file.get(..offset).unwrap_or(file);
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    [before.matches('\n').count() + 1, before[line_start..].chars().count() + 1]
}
