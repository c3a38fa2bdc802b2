//! The heart of a leaderboard server: it believes no score, and flies every entry again.
//!
//! `cargo run --example leaderboard` ranks a few made-up entries for today's cave.

use std::collections::BTreeMap;
use std::error::Error;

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
    let today = Day::today()?;
    let mut board = Leaderboard { cave: Cave::daily(today), best: BTreeMap::new() };

    // Pilots stand in for players. A game sends `run.replay().to_string()`.
    let play = |tier, day| Pilot::new(tier, 1).fly(&Cave::daily(day)).replay().to_string();
    let entries = [
        ("average pilot", play(Tier::Average, today)),
        ("good pilot", play(Tier::Good, today)),
        ("expert pilot", play(Tier::Expert, today)),
        ("a day late", play(Tier::Expert, today.add_days(-1)?)),
        ("half pasted", play(Tier::Expert, today)[..40].to_owned()),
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
    Ok(())
}
