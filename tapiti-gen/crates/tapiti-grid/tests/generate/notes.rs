//! A wish that has no effect or is not met gets a note.

use tapiti_gen::notes::{Note, on_floor, on_params, on_targets};
use tapiti_gen::{Measure, Params, Profile, Size, Style, Target, best_of, generate};

use crate::edits::{VALUES, edited};
use crate::floors;

fn lines(notes: &[Note]) -> String {
    notes.iter().map(|note| format!("{note}\n")).collect()
}

#[test]
fn notes_say_what_was_asked_and_why_not() {
    let mut text = String::new();
    for file in [
        "content.furniture_density = 5",
        "routes.weights.w = 1000",
        "topology.min_branch_depth = 3",
        "topology.routes_from = 0.5",
        "content.leaf_shapes = ['star']",
        "shapes.star_cells = 5",
        "shapes = { star_cells = 5, weights.star = 0.5 }",
        "shapes.weights = { disc = 1 }",
        "content.pacing = true\ntopology.min_exit_routes = 2",
        "scaffold = { gap = 10, jitter = 200, big_blocks = 100 }",
        "content.traps = 50",
        "shapes = { weights = { rect = 0.1, oct = 5 }, quotas.oct = 0 }",
    ] {
        let notes = on_floor(&generate(&edited(&Params::default(), file), 0).unwrap());
        assert!(!notes.is_empty(), "{file}");
        text += &format!("> {}\n{}", file.replace('\n', "; "), lines(&notes));
    }
    insta::assert_snapshot!(text);
}

#[test]
fn presets_and_wishes_that_are_met_have_none() {
    for &style in Style::ALL {
        assert_eq!(on_floor(&generate(&Params::new(Size::Small, style), 0).unwrap()), []);
        for &size in Size::ALL {
            assert_eq!(on_params(&Params::new(size, style)), []);
        }
        assert_eq!(on_params(&Params::new(Size::Huge, style).with_grid(20, 20)), []);
    }
    assert_eq!(on_params(&Params::roguelike(64, 36)), []);
    for &profile in Profile::ALL {
        assert_eq!(on_params(&Params::default().with_profile(profile)), []);
    }
    for file in [
        "content = { furniture = true, furniture_density = 5 }",
        "routes.weights.w = 1000\ncorridors.max_bends = 4",
        "shapes.weights = { rect = 0, disc = 1 }",
        "content.pacing = true\ntopology.min_exit_routes = 2\nprogression.objectives = ['boss']",
    ] {
        assert_eq!(on_params(&edited(&Params::default(), file)), [], "{file}");
    }
}

#[test]
fn a_setting_that_is_said_to_have_no_effect_has_none() {
    let prints =
        |params: &Params| Vec::from_iter(floors(params, 3).iter().map(|it| it.fingerprint()));
    let (preset, mut checked) = (Params::default(), 0);
    for (setting, values) in VALUES {
        for value in values.split('|') {
            let params = edited(&preset, &format!("{setting} = {value}"));
            if lines(&on_params(&params)).contains("no effect") {
                assert_eq!(prints(&params), prints(&preset), "{setting} = {value}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 12, "{checked}");
}

#[test]
#[ignore = "a long sweep"]
fn a_change_that_changes_no_floor_has_a_note() {
    let prints = |params: &Params| -> Vec<_> {
        (0..6).map(|seed| generate(params, seed).ok().map(|floor| floor.fingerprint())).collect()
    };
    let (preset, mut silent) = (Params::default(), Vec::new());
    let usual = prints(&preset);
    for (setting, values) in VALUES {
        for value in values.split('|') {
            let params = edited(&preset, &format!("{setting} = {value}"));
            let is_noted = || floors(&params, 1).iter().any(|floor| !on_floor(floor).is_empty());
            if params != preset && prints(&params) == usual && !is_noted() {
                silent.push(*setting);
            }
        }
    }
    // These are limits, which count only for a seed that comes up against them.
    silent.retain(|setting| !["attempts", "routes.weights.x"].contains(setting));
    assert_eq!(silent, [""; 0]);
}

#[test]
fn targets_that_are_missed_are_noted() {
    let targets = [
        Target::new(Measure::Rooms, 20.0, 1.0),
        Target::new(Measure::ExitRoutes, 2.0, 1.0),
        Target::new(Measure::Hops, 5.0, 0.0),
    ];
    let floor = best_of(&Params::default(), 0, 32, &targets).unwrap();
    assert_eq!(floor.rooms().len(), 20);
    let notes = on_targets(&floor, &targets);
    assert_eq!(Vec::from_iter(notes.iter().map(Note::setting)), ["exit_routes", "hops"]);
}

#[test]
fn a_grid_changes_the_size_of_a_roguelike_as_its_docs_say() {
    let floor = generate(&Params::roguelike(80, 50).with_grid(4, 4), 0).unwrap();
    assert_eq!(floor.tiles().unwrap().iter().last().unwrap().0.to_array(), [45, 39]);
}

#[test]
fn a_long_way_through_a_junction_gets_a_note() {
    let mut params = Params::new(Size::Large, Style::Rich);
    (params.corridors.max_length, params.routes.weights.t) = (Some(380), 50.0);
    let floors = (0..20).filter_map(|seed| generate(&params, seed).ok());
    let mut notes = floors.flat_map(|floor| on_floor(&floor));
    let note = notes.find(|note| note.setting() == "corridors.max_length").unwrap();
    assert!(note.to_string().contains("apart by a junction"), "{note}");
}
