//! V1, V5, topology and progression.

use serde_json::json;
use tapiti_gen::{Floor, IVec2, JunctionId, Params, Part, PlaceId, Profile, Role, Rule};

use crate::edit::*;

const JUNCTION: JunctionId = JunctionId(0);

/// A floor, and the arms of its first junction. There are three, and each leads to a room.
fn tee() -> (Floor, [usize; 3]) {
    search(&rich(), |floor| {
        let ends = |arm: &usize| floor.corridors()[*arm].ends();
        let arms = (0..floor.corridors().len()).filter(|arm| ends(arm).contains(&JUNCTION.into()));
        let arms: [usize; 3] = arms.collect::<Vec<_>>().try_into().ok()?;
        arms.iter().all(|arm| ends(arm).iter().any(|end| end.room().is_some())).then_some(arms)
    })
}

fn with_keys(keys: u32) -> Floor {
    let mut params = Params::default();
    params.progression.keys = keys;
    any(&params)
}

#[test]
fn a_room_is_cut_off() {
    let floor = any(&plain());
    let spare = floor.rooms().iter().position(|it| it.role() == Role::Empty).unwrap();
    let found = after(&floor, |json| push(&mut json["rooms"], json!(floor)["rooms"][spare].take()));
    expect(&found, Rule::Connectivity, &[room(floor.rooms().len())], 2, "2 pieces");
}

#[test]
fn a_junction_has_too_few_or_too_many_arms() {
    let (floor, arms) = tee();
    let other = floor.corridors().iter().position(|it| !it.ends().contains(&JUNCTION.into()));
    let found = after(&floor, |json| {
        json["corridors"][arms[0]] = json["corridors"][other.unwrap()].clone();
    });
    expect(&found, Rule::Connectivity, &[Part::Junction(JUNCTION)], 2, "2 arms");
    let found = after(&floor, |json| {
        arms[..2]
            .iter()
            .for_each(|&arm| push(&mut json["corridors"], json!(floor)["corridors"][arm].take()));
    });
    expect(&found, Rule::Connectivity, &[Part::Junction(JUNCTION)], 5, "5 arms");
}

#[test]
fn arms_miss_their_junction() {
    let (floor, arms) = tee();
    let moved = floor.junctions()[0].position() + IVec2::X;
    let found = after(&floor, |json| json["junctions"][0]["position"] = json!(moved));
    for arm in arms {
        let parts = [Part::Junction(JUNCTION), corridor(arm)];
        expect(&found, Rule::Connectivity, &parts, None, "ends at");
    }
}

#[test]
fn arms_are_not_square_and_share_a_room() {
    let (floor, [arm, ..]) = tee();
    let found = after(&floor, |json| copy_corridor(json, &floor, arm, IVec2::ZERO));
    let parts = [Part::Junction(JUNCTION), corridor(arm), corridor(floor.corridors().len())];
    expect(&found, Rule::Connectivity, &parts, None, "do not meet squarely");
    let shared = floor.corridors()[arm].ends().into_iter().find_map(PlaceId::room).unwrap();
    expect(&found, Rule::Connectivity, &[parts[0], Part::Room(shared)], None, "two arms");
}

#[test]
fn there_is_not_one_start_and_one_stairs() {
    let floor = any(&plain());
    let found =
        after(&floor, |json| json["rooms"][floor.stairs().index()]["role"] = json!("start"));
    expect(&found, Rule::Stairs, &[], 2, "the role start");
    expect(&found, Rule::Stairs, &[], 0, "the role stairs");
}

#[test]
fn the_stairs_have_too_many_doors_or_are_too_near() {
    let floor = any(&plain());
    let (stairs, hops) = ([Part::Room(floor.stairs())], floor.main_path().len() as u32);
    let last = floor.main_path().last().unwrap().index();
    let found = after(&floor, |json| copy_corridor(json, &floor, last, IVec2::ZERO));
    expect(&found, Rule::Stairs, &stairs, 2, "2 doors, but may have 1");
    expect(&asking(&floor, "stairs.min_hops", hops + 1), Rule::Stairs, &stairs, hops, "hops");
    assert_eq!(asking(&floor, "stairs.min_hops", hops), []);
}

#[test]
fn the_main_path_or_the_loop_is_none() {
    let floor = any(&plain().with_profile(Profile::Loop));
    let path = floor.main_path();
    for wrong in
        [path[1..].to_vec(), path[..path.len() - 1].to_vec(), [&[path[0]; 2], path].concat()]
    {
        let found = after(&floor, |json| json["main_path"] = json!(wrong));
        expect(&found, Rule::Topology, &[], None, "main_path is no shortest way");
    }
    let found = after(&floor, |json| json["long_loop"] = json!(path));
    expect(&found, Rule::Topology, &[], None, "long_loop is no loop");
}

#[test]
fn each_requirement_is_held_to() {
    let (floor, ()) = search(&plain(), |floor| (floor.graph().cycle_count() == 1).then_some(()));
    let graph = floor.graph();
    let (girth, degree) = (graph.girth().unwrap(), graph.degrees().max().unwrap());
    let branches =
        graph.main_path(floor.start().0, floor.stairs().0).unwrap().branches().len() as u32;
    for (name, has) in [
        ("cycles", 1),
        ("min_branches", branches),
        ("min_exit_routes", 1),
        ("min_hub_degree", degree),
        ("min_girth", girth),
        ("min_loop", girth),
    ] {
        let field = format!("topology.{name}");
        expect(&asking(&floor, &field, has + 1), Rule::Topology, &[], has, name);
        assert_eq!(asking(&floor, &field, has), []);
    }
}

#[test]
fn a_bottleneck_is_missing() {
    let (floor, ()) = search(&plain().with_profile(Profile::TwoRoutes), |floor| {
        let cuts = floor.graph().vertex_disjoint_routes(floor.start().0, floor.stairs().0);
        (cuts.unwrap().count() == 2).then_some(())
    });
    let found = asking(&floor, "topology.bottleneck", json!({ "from": 0.3, "to": 0.7 }));
    expect(&found, Rule::Topology, &[], None, "bottleneck");
}

#[test]
fn items_are_not_those_asked_for() {
    let floor = with_keys(2);
    let found = asking(&floor, "progression.keys", 1);
    expect(&found, Rule::Progression, &[], None, "key 1, which the parameters do not ask for");
    expect(&asking(&floor, "progression.switches", 1), Rule::Progression, &[], 0, "switch 0 lies");
    let found = asking(&floor, "progression.objectives", json!(["boss"]));
    expect(&found, Rule::Progression, &[], 0, "objective boss lies");
    let found = after(&floor, |json| {
        push(&mut json["rooms"][floor.stairs().index()]["items"], json!({ "key": 0 }));
    });
    expect(&found, Rule::Progression, &[], 2, "key 0 lies in 2 rooms");
}

#[test]
fn a_key_is_behind_its_own_lock() {
    let floor = with_keys(1);
    let (key, (_, place)) = (json!({ "key": 0 }), floor.items().next().unwrap());
    let last = floor.main_path().last().unwrap().index();
    let found = after(&floor, |json| {
        (0..floor.corridors().len()).for_each(|i| json["corridors"][i]["requires"] = json!([]));
        json["corridors"][last]["requires"] = json!([key]);
        json["rooms"][place.index()]["items"] = json!([]);
        json["rooms"][floor.stairs().index()]["items"] = json!([key]);
    });
    expect(&found, Rule::Progression, &[Part::Room(floor.stairs())], 1, "cannot be reached");
}

#[test]
fn a_key_is_not_needed() {
    let floor = with_keys(1);
    let found = after(&floor, |json| {
        floor
            .main_path()
            .iter()
            .for_each(|it| json["corridors"][it.index()]["requires"] = json!([]));
    });
    expect(&found, Rule::Progression, &[], None, "can be reached without key 0");
}

#[test]
fn a_boss_objective_needs_its_boss() {
    let mut params = Params::default();
    params.progression.objectives = vec![tapiti_gen::Objective::Boss];
    let floor = tapiti_gen::generate(&params, 7).unwrap();
    let lair = floor.rooms_with(Role::Boss).next().unwrap();
    let found = after(&floor, |json| json["rooms"][lair.index()]["role"] = json!("empty"));
    let [found] = &found[..] else { panic!("{found:?}") };
    assert_eq!((found.rule(), found.parts()), (Rule::Progression, &[Part::Room(lair)][..]));
}
