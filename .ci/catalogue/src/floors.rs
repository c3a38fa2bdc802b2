//! A line for each floor, campaign and winner of `best_of`.

use alloc::format;
use alloc::string::String;

use tapiti_gen::{
    CampaignParams, Error, Floor, IVec2, LiftParams, Measure, Params, Size, Style, Target,
};
use tapiti_gen::{best_of, generate, generate_campaign};

use crate::{hash, recipes};

pub(crate) const SEEDS: [u64; 8] =
    [0, 7, u64::MAX, 1 << 32, 1, 2, 20_261_225, 0x9E37_79B9_7F4A_7C15];

pub(crate) fn lines() -> impl Iterator<Item = String> {
    let floors = recipes::all().into_iter().flat_map(|(name, params, seeds)| {
        SEEDS[..seeds].iter().map(move |&seed| line("floor", &name, seed, floor(&params, seed)))
    });
    let others =
        [("plain", Style::Plain), ("rich", Style::Rich)].into_iter().flat_map(|(name, style)| {
            SEEDS.into_iter().flat_map(move |seed| {
                [
                    line("campaign", name, seed, campaign(style, seed)),
                    line("best-of", name, seed, winner(style, seed)),
                ]
            })
        });
    floors.chain(others)
}

pub(crate) fn line(kind: &str, name: &str, seed: u64, facts: Result<String, Error>) -> String {
    format!("{kind} {name} {seed} {}", facts.unwrap_or_else(|error| format!("FAILED: {error}")))
}

pub(crate) fn word(point: IVec2) -> u64 {
    u64::from(point.x as u32) << 32 | u64::from(point.y as u32)
}

fn floor(params: &Params, seed: u64) -> Result<String, Error> {
    let floor = generate(params, seed)?;
    let measures = [Measure::Length, Measure::Diameter, Measure::AlgebraicConnectivity];
    let [length, diameter, connectivity] = measures.map(|it| floor.measure(it).map(f64::to_bits));
    let facts = format!(
        "{:016x} tiles={:016x} queries={:016x} measures={:016x}",
        floor.fingerprint(),
        floor.tiles()?.fingerprint(),
        queries(&floor)?,
        hash([
            length?,
            diameter?,
            connectivity?,
            floor.report().reference_cycles().unwrap_or(0).into()
        ]),
    );
    #[cfg(feature = "extras")]
    let facts =
        format!("{facts} walls={:016x}", hash(floor.walls()?.rings().flatten().copied().map(word)));
    Ok(facts)
}

fn queries(floor: &Floor) -> Result<u64, Error> {
    let lookup = floor.lookup()?;
    let points = floor.numbered_rooms().flat_map(|(id, _)| lookup.spawn_points(id, 10, 1).take(3));
    let doorways = floor.doorways().into_iter().flat_map(|it| {
        let [left, right] = it.segment().map(word);
        [left, right, it.lock().items().count() as u64, it.leads_to_stairs().into()]
    });
    Ok(hash(points.map(word).chain(doorways).chain([floor.stream(1).below(u32::MAX).into()])))
}

fn campaign(style: Style, seed: u64) -> Result<String, Error> {
    let mut params = CampaignParams::descent(&recipes::locked(Params::new(Size::Medium, style)), 5);
    params.lifts.push(LiftParams::two_way(1, 3));
    Ok(format!("{:016x}", generate_campaign(&params, seed)?.fingerprint()))
}

fn winner(style: Style, seed: u64) -> Result<String, Error> {
    let targets = [
        Target::new(Measure::Hops, 9.0, 1.0),
        Target::new(Measure::AlgebraicConnectivity, 0.1, 4.0),
    ];
    let best = best_of(&Params::new(Size::Medium, style), seed, 12, &targets)?;
    Ok(format!("{:016x} score={:016x}", best.fingerprint(), best.score(&targets)?.to_bits()))
}
