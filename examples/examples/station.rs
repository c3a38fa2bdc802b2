//! A look of the game's own: draws a space station, and writes its picture to `station.svg`.
//!
//! `cargo run --example station`

use tapiti_gen::blueprint::LinkBy;
use tapiti_gen::design::{Design, Meaning, Template};
use tapiti_gen::look::{OwnLook, RoomBrief};
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::room::{Footing, Terrain};
use tapiti_gen::{Role, Stream};

struct Station;

impl OwnLook for Station {
    fn terrain(&self) -> Vec<Terrain> {
        vec![
            Terrain::new("console", Footing::Blocked),
            Terrain::new("core", Footing::Blocked).opaque(),
            Terrain::new("grating", Footing::Walkable),
            Terrain::new("algae", Footing::Walkable),
        ]
    }

    fn room(&self, brief: RoomBrief<'_>, dice: &mut Stream) -> Option<Template> {
        // Sizes are in tiles from the middle to the wall.
        let (name, length, radius) = match (brief.place.role, brief.doors) {
            (Role::Boss, _) => ("reactor", 8, 8),
            (Role::Rest, _) => ("garden", 6, 3),
            (_, 1) => ("pod", 2, 2),
            (_, 2) => ("module", dice.between(4, 6), 2),
            _ => ("node", 4, 4),
        };
        // Each is a capsule, with a hatch at either end and in the middle of either side.
        let sign = |x: i32, y: i32| {
            let from_spine = (x - (length - radius)).max(0).pow(2) + y * y;
            match name {
                _ if [(length + 1, 0), (0, radius + 1)].contains(&(x, y)) => '+',
                _ if from_spine > radius * radius + radius => ' ',
                "reactor" if from_spine < 7 => 'O',
                "reactor" | "node" if x == 0 || y == 0 || (25..37).contains(&from_spine) => '=',
                "garden" if x > 0 && (1..3).contains(&y) => '"',
                "module" if y == radius && x > 0 && x < length - 1 => 'c',
                _ => '.',
            }
        };
        let row =
            |y: i32| String::from_iter((-length - 1..=length + 1).map(|x| sign(x.abs(), y.abs())));
        let map = Vec::from_iter((-radius - 1..=radius + 1).map(row)).join("\n");
        let legend = [('c', "console"), ('O', "core"), ('=', "grating"), ('"', "algae")];
        let mut room = Template::new(name, map).enclose();
        room.legend.extend(legend.map(|(sign, kind)| (sign, Meaning::Terrain(kind.into()))));
        Some(room)
    }
}

fn main() -> anyhow::Result<()> {
    let mut mission = Mission::new(Preset::Cycles, 14..=18);
    mission.item_names = vec!["space suit".into()];
    let floor = Design::new(mission).links(LinkBy::Corridor).generate_with(&Station, 3)?;
    std::fs::write("station.svg", floor.svg().title("Tycho relay").to_string())?;

    // The recipe holds the rooms as they were drawn, so it needs no `Station` to make this floor again.
    assert_eq!(floor.recipe().generate(floor.seed())?, floor);
    Ok(())
}
