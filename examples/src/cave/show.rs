//! `levelgen cave`: a stretch as a picture or as data.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Serialize, Serializer};
use tunl_cave::{
    Archetype, Bob, Cave, Chart, CoinKind, Firing, HEIGHT, Object, ObjectId, ObjectKind, Objects,
    Shape, Side, WORLD_END,
};

use super::choice::{Choice, Name, position};
use super::{replays, verify};
use crate::Answer;
use crate::files::Output;

/// Goes a row past the start of the deep features.
pub(super) const DEFAULT_LENGTH: f64 = 12_000.0;

/// Draw a stretch of a cave (by default today's), or list its walls and objects
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    #[command(flatten)]
    cave: Choice,
    /// Where the stretch starts
    #[arg(long, value_name = "X", default_value_t = 0.0, value_parser = position)]
    from: f64,
    /// Where the stretch ends [default: 12000 after its start]
    #[arg(long, value_name = "X", value_parser = position)]
    to: Option<f64>,
    /// List the walls at each of these x, in JSON
    #[arg(long, value_name = "X,X,...", value_delimiter = ',', value_parser = position)]
    at: Vec<f64>,
    /// Draw the path of this replay, in its own cave
    #[arg(long, value_name = "FILE", conflicts_with = "at")]
    replay: Option<PathBuf>,
    /// [default: what --output is named for, else json with --at, else svg]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let to = args.to.unwrap_or((args.from + DEFAULT_LENGTH).clamp(0.0, WORLD_END));
    ensure!(args.from <= to, "--from {} is past --to {to}; swap them", args.from);
    let implied = if args.at.is_empty() { Format::Svg } else { Format::Json };
    let format = args.output.format_or(args.format, implied)?;

    if format == Format::Json {
        ensure!(args.replay.is_none(), "--replay draws a path, so it needs --format svg");
        let cave = args.cave.or_today()?;
        // Streams, since the whole world has millions of objects.
        let stretch = Stretch::new(&cave, &args.at, cave.objects(args.from..to));
        args.output.write(|sink| sink.json(&stretch))?;
        return Ok(Answer::Yes);
    }
    ensure!(args.at.is_empty(), "--at lists numbers, so it needs --format json");
    let chart = match &args.replay {
        Some(path) => {
            let rules = (!args.cave.is_empty()).then(|| args.cave.rules()).transpose()?;
            let (file, mut replays) = (path.display(), replays::read(path)?);
            ensure!(replays.len() == 1, "--replay draws one run, but {file} has {}", replays.len());
            let run = verify::fly(replays.remove(0), rules.as_ref())
                .context(format!("cannot use {file}"))?;
            Chart::new(run.cave(), args.from..to)?.with_ghost(run.ghost())
        }
        None => Chart::new(&args.cave.or_today()?, args.from..to)?,
    };
    args.output
        .write(|sink| if format == Format::Png { sink.png(chart) } else { sink.line(chart) })?;
    Ok(Answer::Yes)
}

#[derive(Serialize)]
struct Stretch<'a> {
    #[serde(flatten)]
    name: Name,
    height: f64,
    phases: [f64; 2],
    amplitude_jitter: f64,
    frequency_jitter: f64,
    archetype: Archetype,
    samples: Vec<Sample>,
    #[serde(serialize_with = "list")]
    objects: Objects<'a>,
}

impl<'a> Stretch<'a> {
    fn new(cave: &Cave, xs: &[f64], objects: Objects<'a>) -> Self {
        Self {
            name: Name::of(cave),
            height: HEIGHT,
            phases: cave.phases(),
            amplitude_jitter: cave.amplitude_jitter(),
            frequency_jitter: cave.frequency_jitter(),
            archetype: cave.archetype(),
            samples: xs.iter().map(|&x| Sample::new(cave, x)).collect(),
            objects,
        }
    }
}

#[derive(Serialize)]
struct Sample {
    x: f64,
    top: f64,
    bottom: f64,
    baseline_top: f64,
    baseline_bottom: f64,
    lane: f64,
    speed: f64,
}

impl Sample {
    fn new(cave: &Cave, x: f64) -> Self {
        let (walls, baseline) = (cave.bounds(x), cave.baseline_bounds(x));
        Self {
            x,
            top: walls.top,
            bottom: walls.bottom,
            baseline_top: baseline.top,
            baseline_bottom: baseline.bottom,
            lane: cave.lane(x),
            speed: cave.speed(x),
        }
    }
}

#[derive(Serialize)]
struct Entry {
    id: ObjectId,
    kind: ObjectKind,
    x: f64,
    y: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coin: Option<CoinKind>,
    /// As the ship finds it in passing.
    shape: Shape,
    #[serde(skip_serializing_if = "Option::is_none")]
    bob: Option<Bob>,
    #[serde(skip_serializing_if = "Option::is_none")]
    firing: Option<Firing>,
}

fn list<S: Serializer>(objects: &Objects, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(objects.clone().map(|object: Object| {
        let [x, y] = object.position().to_array();
        let (side, coin, shape) = (object.side(), object.coin_kind(), object.shape(x));
        let (bob, firing) = (object.bob(), object.firing());
        Entry { id: object.id(), kind: object.kind(), x, y, side, coin, shape, bob, firing }
    }))
}
