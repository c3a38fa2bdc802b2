//! Many seeds. `GAMES` may name the files of other plans, as `PATH` names folders.

use std::{env, fs};

use tapiti_gen::CampaignPlan;

use crate::{ISLES, MINE, plan, play_through};

fn plans() -> Vec<CampaignPlan> {
    let Some(paths) = env::var_os("GAMES") else { return vec![plan(MINE), plan(ISLES)] };
    env::split_paths(&paths).map(|path| plan(&fs::read_to_string(path).unwrap())).collect()
}

#[test]
#[ignore = "takes minutes"]
fn every_game_is_finished_from_the_start_and_after_wandering() {
    for plan in plans() {
        (0..200).for_each(|seed| play_through(&plan, seed, 2000));
    }
}
