//! The heart of a leaderboard server: it believes no score, and flies every entry again.
//!
//! `cargo run --example leaderboard` ranks a few made-up entries for today's cave.

use std::collections::BTreeMap;
use std::error::Error;

use tunl_cave::game::Game;
use tunl_cave::{Cave, Day, Pilot, Replay, Run, Tier};

struct Leaderboard {
    cave: Cave,
    /// Each player's best run, which has the ghost for others to race.
    best: BTreeMap<String, Run>,
}

impl Leaderboard {
    /// Takes whatever a client sent. Decoding and verifying are bounded in time and memory.
    fn submit(&mut self, player: &str, message: &str) -> Result<u32, Box<dyn Error>> {
        let run = message.parse::<Replay>()?.verify(&self.cave)?;
        let score = run.score();
        if self.best.get(player).is_none_or(|best| score > best.score()) {
            self.best.insert(player.to_owned(), run);
        }
        Ok(score)
    }

    fn ranking(&self) -> Vec<(&String, &Run)> {
        let mut ranking: Vec<_> = self.best.iter().collect();
        ranking.sort_by_key(|(_, run)| std::cmp::Reverse(run.score()));
        ranking
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs() as i64;
    let today = Day::from_unix_seconds(now)?;
    let game = Game::new("Moth Run")?;
    let cave = Cave::daily(today).with_game(&game);
    let mut board = Leaderboard { cave: cave.clone(), best: BTreeMap::new() };

    // Pilots stand in for players. A game sends `run.replay().to_string()`.
    let play = |tier, cave: &Cave| Pilot::new(tier, 1).fly(cave).replay().to_string();
    let yesterdays = Cave::daily(today.add_days(-1)?).with_game(&game);
    let wider = Cave::daily(today).with_game(&game.with_gap(1.25)?);
    let entries = [
        ("average pilot", play(Tier::Average, &cave)),
        ("good pilot", play(Tier::Good, &cave)),
        ("expert pilot", play(Tier::Expert, &cave)),
        ("a day late", play(Tier::Expert, &yesterdays)),
        ("wider walls", play(Tier::Expert, &wider)),
        ("half pasted", play(Tier::Expert, &cave)[..40].to_owned()),
        ("just a claim", "score=9999".to_owned()),
    ];
    for (player, message) in entries {
        if let Err(error) = board.submit(player, &message) {
            println!("refused {player}: {error}");
        }
    }

    println!("\n{}, {}", board.cave, board.cave.archetype());
    for (place, (player, run)) in (1..).zip(board.ranking()) {
        let ending = run.ending().map_or("gave up".to_owned(), |ending| ending.to_string());
        println!("{place}. {player:14}{:5}  {ending}", run.score());
    }
    println!("The next cave comes in {} minutes.", today.seconds_left(now).div_ceil(60));
    Ok(())
}
