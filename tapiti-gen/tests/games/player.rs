//! A player finishes whole games, from the start and after wandering.

use tapiti_gen::design::Design;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::{CampaignParams, Params, Size, Stream, Style};

use crate::{ISLES, MINE, finish, plan, play_through, wander};

#[test]
fn whole_games_are_finished_from_the_start_and_after_wandering() {
    for seed in 0..3 {
        play_through(&plan(MINE), seed, 1500);
        play_through(&plan(ISLES), seed, 1500);
    }
}

#[test]
fn so_are_lone_floors_and_campaigns_of_grids() {
    let mut grid = Params::new(Size::Small, Style::Rich);
    (grid.progression.keys, grid.progression.switches) = (1, 1);
    for seed in 0..4 {
        let descent = tapiti_gen::generate_campaign(&CampaignParams::descent(&grid, 3), seed);
        let floors =
            Preset::ALL.iter().map(|&it| Design::new(Mission::new(it, 30..=30)).generate(seed));
        let players = floors.map(|floor| floor.unwrap().player().unwrap());
        for fresh in players.chain([descent.unwrap().player().unwrap()]) {
            finish(fresh.clone(), &fresh);
            let mut lost = fresh.clone();
            wander(&mut lost, 800, &mut Stream::new(seed, 0));
            finish(lost, &fresh);
        }
    }
}
