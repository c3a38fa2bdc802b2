//! Draws the class of shape for each block.

use alloc::vec::Vec;

use tapiti_core::{Odds, Seed};
use tapiti_geom::{Shape, ShapeClass};

use super::scaffold::Scaffold;
use crate::block::Block;
use crate::params::CLASSES;
use crate::settings::Settings;

/// Each sweep draws every class again beside its neighbours; a few let patches form.
const SWEEPS: u64 = 4;
/// A round room leaves half of a long block empty.
const ROUND_IN_A_LONG_BLOCK: Odds = Odds::times(0.15);
/// Few blocks can hold a star, so it is favoured in those.
const STAR: Odds = Odds::times(3.0);

/// The odds of each class in one block; `None` where it may not be drawn.
pub(super) type ClassOdds = [Option<Odds>; 5];

pub(super) fn class_weights(settings: &Settings) -> ClassOdds {
    settings.params.shapes.weights.by_class().map(Odds::of_weight)
}

/// What is left of `weights` in a block, which not every class fits.
pub(super) fn odds_in(block: &Block, weights: &ClassOdds, settings: &Settings) -> ClassOdds {
    CLASSES.map(|class| {
        let odds = weights[class as usize]?;
        let bias = match class {
            ShapeClass::Star if block.cell_count() < settings.params.shapes.star_cells => {
                return None;
            }
            ShapeClass::Rect | ShapeClass::L => Odds::EVEN,
            _ if block.is_long() => ROUND_IN_A_LONG_BLOCK,
            ShapeClass::Star if block.cell_count() > 1 => STAR,
            _ => Odds::EVEN,
        };
        Shape::fit(class, block.frame, settings.upright(), &settings.gauge).map(|_| odds + bias)
    })
}

/// Draws a class that still has some of its quota, and takes one from that.
pub(super) fn draw_within(
    quotas: &mut [u32; 5],
    odds: &ClassOdds,
    seed: Seed,
) -> Option<ShapeClass> {
    let open = (0..5).filter(|&i| quotas[i] > 0);
    let class = Odds::draw(seed, open.filter_map(|i| Some((i as u32, odds[i]?, CLASSES[i]))))?;
    quotas[class as usize] -= 1;
    Some(class)
}

pub(super) fn draw_classes(
    scaffold: &Scaffold,
    settings: &Settings,
    seed: Seed,
) -> Vec<ShapeClass> {
    let (blocks, shapes) = (&scaffold.blocks, &settings.params.shapes);
    let weights = class_weights(settings);
    let mut in_use = CLASSES.into_iter().filter(|&class| weights[class as usize].is_some());
    if let (Some(only), None) = (in_use.next(), in_use.next()) {
        return alloc::vec![only; blocks.len()];
    }
    let mut odds: Vec<ClassOdds> =
        blocks.iter().map(|block| odds_in(block, &weights, settings)).collect();
    if let Some(hub) = scaffold.hub {
        keep_roomy(&mut odds[hub.index()], &blocks[hub.index()], settings);
    }
    // The settings vouch that some class without a quota fits every block.
    let draw = |odds: &ClassOdds, quotas: &mut [u32; 5], round: u64, block: usize| {
        draw_within(quotas, odds, seed.key(round).key(block as u64)).unwrap_or(ShapeClass::Rect)
    };
    let mut unlimited = [u32::MAX; 5];
    let mut classes: Vec<_> =
        (0..blocks.len()).map(|i| draw(&odds[i], &mut unlimited, 0, i)).collect();

    if shapes.homophily != 0.0 {
        let pull = Odds::exponent(shapes.homophily);
        for sweep in 1..=SWEEPS {
            for i in 0..blocks.len() {
                let mut odds = odds[i];
                for other in scaffold.around(blocks[i].cells, 1) {
                    if blocks[i].shares_a_side(&blocks[other.index()])
                        && let Some(odds) = &mut odds[classes[other.index()] as usize]
                    {
                        *odds += pull;
                    }
                }
                classes[i] = draw(&odds, &mut unlimited, sweep, i);
            }
        }
    }

    let mut quotas = shapes.quotas.by_class();
    if quotas != [u32::MAX; 5] {
        let mut order: Vec<usize> = (0..blocks.len()).collect();
        seed.key(SWEEPS + 1).stream().shuffle(&mut order);
        for i in order {
            match &mut quotas[classes[i] as usize] {
                0 => {
                    classes[i] =
                        draw(&odds_in(&blocks[i], &weights, settings), &mut quotas, SWEEPS + 2, i);
                }
                left => *left -= 1,
            }
        }
    }
    classes
}

/// Leaves a hub the classes that have doors to spare on every side, if there are any.
fn keep_roomy(odds: &mut ClassOdds, block: &Block, settings: &Settings) {
    let params = &settings.params;
    let mut roomy = [None; 5];
    for class in CLASSES {
        if class != ShapeClass::L
            && let Some(shape) = Shape::fit(class, block.frame, settings.upright(), &settings.gauge)
            && shape.capacity(params.doors.directions, &settings.gauge)
                >= 2 * params.topology.min_hub_degree
        {
            roomy[class as usize] = odds[class as usize];
        }
    }
    if roomy != [None; 5] {
        *odds = roomy;
    }
}
