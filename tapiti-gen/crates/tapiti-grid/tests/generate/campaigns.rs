//! Campaigns can be finished, and lifts spoil no lock.

use tapiti_gen::graph::{EdgeId, VertexId};
use tapiti_gen::progression::{Budget, State};
use tapiti_gen::{
    Campaign, CampaignItem, CampaignParams, CorridorId, KeyParams, LiftParams, Size, Style,
    generate, generate_campaign,
};

use crate::preset;

/// Five locked floors, a key from an earlier floor, and lifts up, down and within a floor.
pub(crate) fn five_floors() -> CampaignParams {
    let floor = preset(Size::Medium, Style::Rich, |it| {
        (it.progression.keys, it.progression.switches) = (2, 1);
    });
    let mut params = CampaignParams::new(vec![floor; 5]);
    params.keys = vec![KeyParams::new(0, 2), KeyParams::new(3, 3)];
    params.lifts = vec![
        LiftParams::one_way(4, 1),
        LiftParams::one_way(0, 2),
        LiftParams::two_way(1, 3),
        LiftParams::one_way(2, 2),
    ];
    params
}

pub(crate) fn assert_playable(campaign: &Campaign) {
    assert_eq!(campaign.validate(), []);
    let level = campaign.level();
    assert!(level.check(Budget::default()).is_safe());
    assert_eq!(level.optional_items(Budget::default()).unwrap(), []);
    let mut player = State::new(&level);
    for step in level.walkthrough(Budget::default()).unwrap().unwrap() {
        player.play(&level, step).unwrap();
    }
    assert_eq!(Some(player.place()), campaign.vertex(4, campaign.floors()[4].stairs()));
    assert!(player.has(campaign.item_id(CampaignItem::Key(0)).unwrap()));
}

#[test]
fn campaigns_can_be_finished_and_need_every_item() {
    (0..20).for_each(|seed| assert_playable(&generate_campaign(&five_floors(), seed).unwrap()));
}

#[test]
fn a_lift_onward_requires_what_it_skips_and_a_lift_back_nothing() {
    let campaign = generate_campaign(&five_floors(), 0).unwrap();
    let [.., back, onward, _, _] = campaign.links() else { panic!("four lifts were asked for") };
    assert!(back.requires().is_always());
    for item in ["key 0 of floor 1", "key 1 of floor 1", "switch 0 of floor 1"] {
        assert!(onward.requires().items().any(|it| it == item));
    }
}

#[test]
fn ids_go_to_and_from_the_joint_level() {
    let campaign = generate_campaign(&five_floors(), 0).unwrap();
    let (level, graph) = (campaign.level(), campaign.graph());
    let ends = |edge: Option<EdgeId>| {
        let edge = graph.edges()[edge.unwrap().index()];
        [edge.from, edge.to].map(|end| campaign.place(end).unwrap())
    };
    for (index, floor) in (0..).zip(campaign.floors()) {
        for (id, corridor) in floor.numbered_corridors() {
            assert_eq!(
                ends(campaign.corridor_edge(index, id)),
                corridor.ends().map(|end| (index, end))
            );
        }
    }
    for (at, link) in campaign.links().iter().enumerate() {
        assert_eq!(ends(campaign.link_edge(at)), link.ends().map(|it| (it.floor, it.room.into())));
    }
    assert_eq!(campaign.items().count(), 17);
    for (item, spot) in campaign.items() {
        let id = campaign.item_id(item).unwrap();
        assert_eq!(campaign.item(id), Some(item));
        assert!(level.items_at(campaign.vertex(spot.floor, spot.room).unwrap()).any(|it| it == id));
    }
    assert_eq!(campaign.place(VertexId(graph.vertex_count() as u32)), None);
    assert_eq!(campaign.corridor_edge(0, CorridorId(u32::MAX)).or(campaign.link_edge(8)), None);
}

#[test]
fn each_floor_stands_alone_and_does_not_depend_on_the_others() {
    let long = generate_campaign(&five_floors(), 3).unwrap();
    let short =
        generate_campaign(&CampaignParams::new(five_floors().floors[..2].to_vec()), 3).unwrap();
    assert_eq!(short.floors(), &long.floors()[..2]);
    assert_ne!(long.floors()[0].fingerprint(), long.floors()[1].fingerprint());
    for floor in long.floors() {
        assert_eq!(&generate(floor.params().unwrap(), floor.seed()).unwrap(), floor);
    }
    assert_eq!(generate_campaign(&long.params().unwrap(), long.seed()).unwrap(), long);
}

#[test]
fn bad_campaigns_are_refused_by_name() {
    let refusal = |change: fn(&mut CampaignParams)| {
        let mut params = five_floors();
        change(&mut params);
        generate_campaign(&params, 0).unwrap_err().to_string()
    };
    let changes: [fn(&mut CampaignParams); 6] = [
        |it| it.floors.clear(),
        |it| *it = CampaignParams::descent(&it.floors[0], u32::MAX),
        |it| it.floors[3].scaffold.drop = 2.0,
        |it| it.lifts[0].to = 5,
        |it| it.keys[0].opens = 4,
        |it| it.keys[0].floor = 3,
    ];
    insta::assert_snapshot!(changes.map(refusal).join("\n"));
}
