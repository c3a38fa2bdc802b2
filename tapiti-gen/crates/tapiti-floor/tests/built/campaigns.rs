//! Floors of any origin, joined.

use tapiti_gen::build::{Gate, ItemKind, LinkDraft, Rules};
use tapiti_gen::progression::{Budget, State};
use tapiti_gen::{Campaign, Error, Floor, KeyParams, LiftParams, Params, Role, Rule, generate};

use crate::samples::{self, named};

#[test]
fn built_and_generated_floors_make_one_campaign() {
    let grid = generate(&Params::default(), 7).unwrap();
    let mut keep = samples::keep();
    keep.goal_requires("bombs");
    let floors = vec![keep.build().unwrap(), grid, samples::polygons().build().unwrap()];
    let campaign =
        Campaign::join(floors, &[LiftParams::one_way(1, 0)], &[KeyParams::new(0, 1)], 7).unwrap();
    assert_eq!(campaign.validate(), []);
    assert_eq!(campaign.links()[0].requires().to_string(), "bombs of floor 0");
    assert_eq!(campaign.params(), None);

    let level = campaign.level();
    let mut player = State::new(&level);
    for step in level.walkthrough(Budget::default()).unwrap().unwrap() {
        player.play(&level, step).unwrap();
    }
    assert!(
        player.has_finished(&level) && player.has(level.item_named("rope of floor 2").unwrap())
    );
    let loaded: Campaign =
        serde_json::from_str(&serde_json::to_string(&campaign).unwrap()).unwrap();
    assert_eq!(loaded, campaign);
    assert!(campaign.svg().to_string().contains("its stairs need bombs"));
}

#[test]
fn a_trap_behind_the_stairs_is_refused() {
    let mut floor = Floor::builder(Rules::tiles(14, 5));
    floor.item("key", ItemKind::SmallKey);
    let hall = floor.room(named("hall", [1, 1], [3, 3]).role(Role::Start));
    let exit = floor.room(named("exit", [5, 1], [3, 3]).role(Role::Stairs));
    let pit = floor.room(named("pit", [9, 1], [3, 3]));
    floor.link(LinkDraft::door(hall, exit, [4, 2]));
    floor.link(LinkDraft::door(exit, pit, [8, 2]).gate(Gate::OPEN.one_way()));
    let error = floor.build().unwrap_err();
    assert_eq!(error.violations()[0].rule(), Rule::Progression);
    assert!(error.to_string().contains("pit"), "{error}");

    let floor = error.floor().unwrap().clone();
    let joined = Campaign::join(vec![floor.clone(), floor], &[], &[], 0);
    assert!(matches!(joined, Err(Error::InCampaign { floor: 0, .. })));
}
