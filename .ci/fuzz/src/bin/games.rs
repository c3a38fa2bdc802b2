//! A request for a floor or a campaign, in TOML or JSON. What it gives is valid, and can be won.
#![no_main]

use tapiti_gen::play::Player;
use tapiti_json::{CampaignRequest, FloorRequest, read_json_or_toml};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Ok(floor)) = read_json_or_toml::<FloorRequest>(text).map(|it| it.generate(7)) {
        assert_eq!(floor.validate(), []);
        _ = floor.player().map(win);
    }
    if let Ok(Ok(game)) = read_json_or_toml::<CampaignRequest>(text).map(|it| it.generate(7)) {
        assert_eq!(game.validate(), []);
        _ = game.player().map(win);
    }
});

fn win(mut player: Player) {
    for action in player.walkthrough().unwrap() {
        player.play(action).unwrap();
    }
    assert!(player.has_finished());
}
