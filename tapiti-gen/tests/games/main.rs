//! Whole games: their plans, their proof, and a player in them.

mod course;
mod exports;
mod plans;
mod player;
mod proof;
mod sweeps;

use tapiti_gen::play::{Player, Save};
use tapiti_gen::{CampaignPlan, IVec2, Stream};

/// A mine whose stairs line up, with a branch, and a part of the grid generator.
const MINE: &str = r#"
    each.design = { fit = [70, 40], flow.mission = { preset = "cycles", rooms = [8, 13], boss = false } }
    parts = [
        { name = "shaft", floors = 3, last.design.flow.mission.boss = true },
        { name = "seam", floors = 2, from = "shaft 2", each.design.look = "cavern" },
        { name = "vaults", each.grid.progression.keys = 1, requires = "pick" },
    ]
    items = [
        { name = "pick", found = "seam 2", bars = "shaft 2", opens = "shaft 1" },
        { name = "canary", found = "vaults", bars = "vaults", opens = "seam" },
    ]
"#;

const ISLES: &str = include_str!("../../../examples/designs/isles.toml");

fn plan(text: &str) -> CampaignPlan {
    toml::from_str(text).unwrap()
}

/// Follows the walkthrough to the end, and halfway goes on from a save as another player.
#[track_caller]
fn finish(mut player: Player, fresh: &Player) {
    let actions = player.walkthrough().expect("a way to finish");
    for (count, &action) in actions.iter().enumerate() {
        if count == actions.len() / 2 {
            let text = serde_json::to_string(&player.save()).unwrap();
            player = fresh.clone();
            player.load(serde_json::from_str::<Save>(&text).unwrap()).unwrap();
        }
        player.play(action).unwrap();
    }
    assert!(player.has_finished());
}

/// Makes for doors, items and stairs at random, as single steps would seldom leave the first room.
fn wander(player: &mut Player, steps: usize, dice: &mut Stream) {
    const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
    let mut left = steps;
    while left > 0 {
        let doors = player.tiles().iter().filter(|it| it.1.doorway().is_some()).map(|it| it.0);
        let exits = player.floor().exits().iter().flat_map(|exit| [exit.tile; 4]);
        let goals = Vec::from_iter(doors.chain(exits).chain(player.items().map(|it| it.2)));
        let mut path = player.path_to(*dice.pick(&goals).unwrap()).unwrap_or_default();
        path.truncate(left);
        left = left.saturating_sub(path.len() + 4);
        path.into_iter().for_each(|tile| _ = player.step(tile).unwrap());
        _ = player.act();
        (0..3).for_each(|_| _ = player.step(player.tile() + dice.pick(&SIDES).unwrap()));
    }
}

fn play_through(plan: &CampaignPlan, seed: u64, steps: usize) {
    let fresh = plan.generate(seed).unwrap().player().unwrap();
    finish(fresh.clone(), &fresh);
    let mut lost = fresh.clone();
    wander(&mut lost, steps, &mut Stream::new(seed, 0));
    finish(lost, &fresh);
}
