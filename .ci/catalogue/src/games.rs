//! A line for each part of a whole game: crossings, wishes, edits, stock, sight, campaigns and art.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::design::{Design, Edit, Holds, Meaning, RoomSet, Template};
use tapiti_gen::geom::Direction;
use tapiti_gen::look::LookKind;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::stock::{Kind, Per, Rule, Stock};
use tapiti_gen::{
    CampaignPart, CampaignPlan, CarriedItem, Error, Floor, Measure, Params, Target, generate,
};

use crate::designs::{classic, facts};
use crate::floors::{SEEDS, line, word};
use crate::hash;

pub(crate) fn lines() -> Vec<String> {
    let (stock, mut lines) = (stock(), Vec::new());
    for &seed in &SEEDS[..3] {
        let mut add = |kind, name: &str, facts| lines.push(line(kind, name, seed, facts));
        for (name, design) in designs() {
            add("design", &name, design.generate(seed).and_then(|it| played(&it)));
        }
        for &kind in LookKind::ALL {
            let quest = Design::new(Mission::new(Preset::Quest, 18..=24)).look(kind);
            add("stock", kind.name(), quest.generate(seed).and_then(|it| stocked(it, &stock)));
            add("edits", kind.name(), edited(kind, seed));
            add("plan", kind.name(), adventure(kind, seed, &stock));
            let targets = [Target::new(Measure::Backtracking, 0.1, 1.0)];
            let best = quest.best_of(seed, 4, &targets);
            add("design-best-of", kind.name(), best.and_then(|it| played(&it)));
        }
        let grid = generate(&Params::roguelike(80, 50), seed);
        add("stock", "grid", grid.and_then(|it| stocked(it, &stock)));
    }
    lines
}

fn designs() -> Vec<(String, Design)> {
    let mut all = vec![("vaults".into(), Design::new(ring()).rooms(vaults()))];
    for &kind in LookKind::ALL {
        let mut wishful = Mission::new(Preset::Cycles, 16..=20);
        (wishful.min_loops, wishful.min_hops) = (3, 5);
        let designs = [
            ("delve", Design::new(Mission::new(Preset::Delve, Preset::ROOMS)).look(kind)),
            ("delve-small", classic(Preset::Delve, kind)),
            ("crossings", Design::new(crossings()).look(kind)),
            ("wishes", Design::new(wishful).look(kind).entrance(Direction::South)),
        ];
        all.extend(designs.map(|(name, design)| (format!("{name}-{kind}"), design)));
    }
    all
}

fn crossings() -> Mission {
    let mut mission = Mission::new(Preset::Quest, 20..=28);
    mission.kept_items = 2..=2;
    mission.crosses("hookshot", "chasm").crosses("hammer", "deep_water")
}

fn ring() -> Blueprint {
    let mut flow = Blueprint::new("gate", "exit");
    flow.chain(["gate", "yard", "hall", "crypt", "well", "gate"]);
    flow.door("hall", "exit");
    flow.paced = true;
    flow
}

/// With signs that are drawn for each copy.
fn vaults() -> RoomSet {
    let rubble = |each| Meaning::OneOf { signs: vec!['o', '.', '~'], each };
    let vault = |name, each| {
        Template::new(name, ".......\n.?.?.?.\n...S...\n.?...?.\n.......")
            .enclose()
            .sign('?', rubble(each))
            .sign('~', Meaning::Terrain("shallow_water".into()))
            .sign('S', Meaning::Holds(Holds::Start))
    };
    RoomSet::new([vault("even", false), vault("ruined", true)]).unwrap()
}

fn stock() -> Stock {
    Stock::builder()
        .thing("rat", Kind::new().group(2..=4).difficulty(0..=60).hostile())
        .thing("ogre", Kind::new().cost(5).size(2).hostile())
        .thing("statue", Kind::new().group(2..=4).blocks().mirrored())
        .thing("potion", Kind::new())
        .thing("scroll", Kind::new().floors(1..=2))
        .table("loot", [("potion", 1.0), ("scroll", 1.0 / 3.0)])
        .table("monsters", [("rat", 6), ("ogre", 2), ("loot", 1)])
        .rule(Rule::count("healing", "potion", 2..=2).per(Per::Floor).before("stairs"))
        .rule(Rule::count("props", "statue", 0..=1).at(["corner", "wall"]))
        .rule(Rule::count("caches", "loot", 0..=1).at(["by_item", "hidden"]))
        .rule(Rule::budget("fights", "monsters", 3, 12).at(["open", "anywhere"]))
        .build()
        .unwrap()
}

/// With the order of play and what the start sees.
fn played(floor: &Floor) -> Result<String, Error> {
    let (tiles, scene) = (floor.tiles()?, floor.scene()?);
    let order = scene.rooms.iter().filter_map(|room| room.order).map(u64::from);
    let onward = floor.doorways().into_iter().map(|it| it.leads_on().into());
    let view = tiles.field_of_view(tiles.start(), 20, |_| false).into_iter().map(word);
    let (facts, order, view) = (facts(floor)?, hash(order.chain(onward)), hash(view));
    Ok(format!("{facts} order={order:016x} view={view:016x}"))
}

fn stocked(floor: Floor, stock: &Stock) -> Result<String, Error> {
    let floor = floor.stocked(stock)?;
    let facts = format!("{:016x} things={}", floor.fingerprint(), floor.things().len());
    #[cfg(feature = "extras")]
    let facts = format!("{facts} painted={:016x}", painted(&floor)?);
    Ok(facts)
}

#[cfg(feature = "extras")]
fn painted(floor: &Floor) -> Result<u64, Error> {
    use tapiti_gen::ldtk::{Project, SAMPLE};

    let project = Project::new(SAMPLE).unwrap();
    let levels = project.paint(&[floor.scene()?]).unwrap().into_levels();
    let boxes = levels[0].sprites().flat_map(|sprite| [sprite.source, sprite.target]);
    Ok(hash(boxes.flatten().map(|it| it as u64)))
}

/// A closet is added, and then two rooms are rolled again.
fn edited(kind: LookKind, seed: u64) -> Result<String, Error> {
    let floor = Design::new(ring()).look(kind).generate(seed)?;
    let mut flow = ring();
    flow.door("crypt", "closet");
    let floor = floor.edited(Edit::blueprint(flow))?;
    facts(&floor.edited(Edit::reroll(["yard", "well"]).seed(3))?)
}

fn adventure(kind: LookKind, seed: u64, stock: &Stock) -> Result<String, Error> {
    let design = |preset| Design::new(Mission::new(preset, 12..=16)).look(kind);
    let plan = CampaignPlan::default()
        .part(CampaignPart::new("keep", design(Preset::Delve)).floors(2))
        .part(CampaignPart::new("crypt", design(Preset::Cycles)).branches_from("keep 1"))
        .part(CampaignPart::new("lair", design(Preset::Quest)))
        .item(CarriedItem::new("rope", "crypt").crosses("chasm").bars(["lair"]).opens(["keep 2"]));
    Ok(format!("{:016x}", plan.generate(seed)?.stocked(stock)?.fingerprint()))
}
