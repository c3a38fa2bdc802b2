//! An error names what the user changed, in the user's units, and a way out.

use tapiti_gen::{CampaignParams, Measure, Params, Size, Style, Target};
use tapiti_gen::{best_of, generate, generate_campaign};

use crate::dice::Dice;
use crate::edits::{VALUES, edited};

fn failure(params: &Params, seed: u64) -> String {
    generate(params, seed).map(|floor| floor.seed()).unwrap_err().to_string()
}

#[test]
fn errors_name_the_cause_and_a_way_out() {
    let file = |lines| failure(&edited(&Params::default(), lines), 0);
    let errors = [
        file("corridors.max_length = 100"),
        file("routes.weights = { i = 0, z = 0 }"),
        file(
            "scaffold.drop = 0.6
             topology = { min_exit_routes = 2, bottleneck = { from = 0.3, to = 0.7 } }",
        ),
        file("shapes.weights = { rect = 0, disc = 1 }\ntopology.min_hub_degree = 5"),
        file("shapes.quotas.rect = 5"),
        file("corridors.width = 64"),
        file("corridors.max_length = 100\ntopology.cycles = 40\ncontent.traps = 3"),
        failure(&edited(&Params::default(), "topology.min_exit_routes = 4"), 20),
        failure(&Params::default().with_grid(2, 2), 0),
        failure(&Params::roguelike(20, 10), 0),
        failure(&Params::roguelike(5000, 5000), 0),
    ];
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn best_of_and_campaigns_name_it_too() {
    let params = edited(&Params::new(Size::Small, Style::Plain), "corridors.max_length = 100");
    let target = Target::new(Measure::Hops, 9.0, 1.0);
    for error in [
        best_of(&params, 0, 3, &[target]).unwrap_err(),
        generate_campaign(&CampaignParams::descent(&params, 2), 0).unwrap_err(),
    ] {
        assert!(error.to_string().contains("put corridors.max_length back from 100"), "{error}");
    }
}

/// Makes so many random sets of one to four changes to a preset. Gives how many of them failed.
fn sweep(count: u64, presets: &[Params]) -> u32 {
    let (mut dice, mut failures) = (Dice::new(3), 0);
    for seed in 0..count {
        let preset = &presets[seed as usize % presets.len()];
        let (mut params, mut changed) = (preset.clone(), Vec::new());
        for _ in 0..dice.pick(&[1, 2, 3, 4]) {
            let (setting, values) = dice.pick(VALUES);
            let value = dice.pick(&Vec::from_iter(values.split('|')));
            params = edited(&params, &format!("{setting} = {value}"));
            changed.push(setting);
        }
        let Err(error) = generate(&params, seed) else { continue };
        failures += 1;
        // Being mentioned is not enough: it is what the message is about, or what to put back.
        let message = error.to_string();
        let subject = message.split(' ').next().unwrap();
        let is_blamed = |setting: &&str| {
            setting.starts_with(subject) || message.contains(&format!("{setting} back from"))
        };
        assert!(changed.iter().any(is_blamed), "{changed:?}: {message}");
    }
    failures
}

#[test]
fn a_failure_after_random_changes_names_one_of_them() {
    assert!(sweep(30, &[Params::new(Size::Small, Style::Plain)]) > 5);
}

#[test]
#[ignore = "a long sweep"]
fn so_does_every_failure_of_any_preset() {
    println!("{} of 300 failed", sweep(300, &[Params::default()]));
    let mut presets = vec![Params::roguelike(80, 50), Params::roguelike(64, 36)];
    presets.push(Params::default().with_grid(9, 4));
    for &size in Size::ALL {
        presets.extend(Style::ALL.iter().map(|&style| Params::new(size, style)));
    }
    println!("{} of 3300 failed", sweep(3300, &presets));
}
