//! `levelgen dungeon`.

use anyhow::{Result, ensure};

use super::format::Export;
use super::notes::Notes;
use super::seeds::Seeds;
use super::source::{Order, Source};
use super::stock::{self, StockOption};
use crate::Answer;
use crate::files::{self, Guard};

/// Generate a floor, or a campaign of several
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// Make this many, from consecutive seeds, as one line of JSON each or as one picture
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    #[command(flatten)]
    stock: StockOption,
    #[command(flatten)]
    export: Export,
    #[command(flatten)]
    source: Source,
}

pub(crate) fn run(args: &Args, guard: Guard) -> Result<Answer> {
    let order = args.source.order()?;
    let stock = args.stock.read()?;
    ensure!(
        !matches!(order, Order::Stored(_)) || args.count.is_none() && args.seeds.typed() == "0",
        "--from alone writes the floor as it is; for --seed or --count, say what to --reroll or --keep"
    );
    let stored_seed = order.stored_seed().map(|seed| seed.to_string());
    let seed = stored_seed.as_deref().unwrap_or(args.seeds.typed());
    let table = args.source.design.ldtk_table(args.export.ldtk.as_deref())?;
    let mut writer = args.export.writer(args.count, seed, table, guard)?;
    let seeds = args.seeds.take(args.count.unwrap_or(1))?;
    let mut answer = Answer::Yes;
    let mut notes = Notes::on_order(&order);
    args.export.output.write(|sink| {
        for seed in seeds {
            let made = order.make(seed)?.map_err(|defeat| defeat.to_string());
            match made.and_then(|dungeon| stock::fill(dungeon, stock.as_ref(), seed)) {
                Ok(dungeon) => {
                    notes.on_dungeon(&dungeon, &order, stock.as_ref(), args.count.map(|_| seed));
                    writer.write(seed, &dungeon, sink)?;
                }
                Err(defeat) => {
                    files::say(defeat);
                    answer = Answer::No;
                }
            }
        }
        writer.finish(sink)
    })?;
    writer.commit()?;
    Ok(answer)
}
