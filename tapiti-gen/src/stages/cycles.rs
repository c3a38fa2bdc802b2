//! Adds corridors between places that are already connected.

use alloc::collections::BinaryHeap;
use alloc::vec;

use super::pairs::widened;
use super::scaffold::Scaffold;
use crate::RoomId;
use crate::layout::{Blocked, Choices, Guard, Link, Network, Plan, Router, Site, Ticket};
use crate::odds::{Odds, share};
use crate::random::Seed;

/// A pair whose best few routes are blocked has only ugly ones left.
const MOST_DRAWS: u32 = 3;
/// A cycle of three offers no real choice of way.
const TRIANGLE: Odds = Odds::times(0.02);

/// The cycles that would fit, those that were aimed at, and those that there are.
#[derive(Clone, Copy)]
pub(crate) struct CycleCounts {
    pub(crate) reference: u32,
    pub(crate) asked: u32,
    pub(crate) delivered: u32,
}

pub(crate) fn add_cycles(
    mut network: Network,
    mut choices: Choices,
    plan: &Plan,
    scaffold: &Scaffold,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) -> (Network, CycleCounts) {
    let settings = router.settings;
    for room in (0..scaffold.blocks.len() as u32).map(RoomId) {
        choices.add_tees(room, &network, sites, router);
    }
    let mut filled = network.clone();
    close_cycles(&mut filled, &choices, u32::MAX, None, sites, router);
    let reference = cycle_count(&filled, sites);

    let topology = &settings.params.topology;
    let asked = topology.cycles.unwrap_or(share(topology.cycle_density, reference));
    let mut guard = Guard::new(&network, plan, settings);
    close_cycles(&mut network, &choices, asked, Some((&mut guard, seed)), sites, router);
    if topology.cycles.is_some() && cycle_count(&network, sites) < asked {
        let choices = widened(|_| true, 1, scaffold, sites, router);
        close_cycles(&mut network, &choices, asked, Some((&mut guard, seed.key(0))), sites, router);
    }
    let delivered = cycle_count(&network, sites);
    (network, CycleCounts { reference, asked, delivered })
}

/// Right for a connected network, and no other is valid.
fn cycle_count(network: &Network, sites: &[Site]) -> u32 {
    (network.passages.len() + 1).saturating_sub(sites.len() + network.junctions.len()) as u32
}

/// Why a ticket is in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    First,
    /// It would make a triangle, and has paid for that.
    Demoted,
    /// It ran into a corridor, and is back as an X.
    Crossing,
}

/// Lays links until there are `target` cycles: drawn by luck within what a guard allows, or else
/// simply the heaviest first.
fn close_cycles(
    network: &mut Network,
    choices: &Choices,
    target: u32,
    drawn: Option<(&mut Guard, Seed)>,
    sites: &[Site],
    router: &Router,
) {
    let (mut guard, luck) = drawn.unzip();
    let groups = (0..).zip(choices.groups());
    let open =
        groups.filter(|(_, group)| group.to.is_none_or(|to| !network.are_joined(group.from, to)));
    let mut tickets: BinaryHeap<(Ticket, Turn)> =
        open.filter_map(|(group, _)| Some((choices.ticket(group, luck)?, Turn::First))).collect();
    let mut is_laid = vec![false; choices.groups().len()];

    while let Some(missing @ 1..) = target.checked_sub(cycle_count(network, sites)) {
        let Some((ticket, turn)) = tickets.pop() else { break };
        let Some(mut link) =
            choices.link(ticket, network).filter(|_| !is_laid[ticket.group as usize])
        else {
            continue;
        };
        if turn == Turn::Crossing {
            link.junction = network.crossed_by(link.route);
            if missing < 2 || link.junction.is_none() {
                continue;
            }
        }
        if turn == Turn::First && luck.is_some() && makes_triangle(&link, network) {
            tickets.push((ticket.times(TRIANGLE), Turn::Demoted));
            continue;
        }
        if guard.as_mut().is_some_and(|guard| !guard.allows(&link, network)) {
            continue;
        }
        let (places, _) = Guard::joined(&link, network);
        match network.lay(&link, sites, router) {
            Ok(()) => {
                is_laid[ticket.group as usize] = true;
                guard.iter_mut().for_each(|guard| guard.record(&places, network));
            }
            Err(_) if turn == Turn::Crossing => {}
            Err(blocked) => {
                if let (Blocked::Crossing, Some(odds)) =
                    (blocked, router.crossing_instead(link.route))
                {
                    tickets.push((ticket.times(odds), Turn::Crossing));
                }
                if ticket.draws() < MOST_DRAWS {
                    tickets.extend(choices.after(ticket, luck).map(|next| (next, Turn::First)));
                }
            }
        }
    }
}

fn makes_triangle(link: &Link, network: &Network) -> bool {
    match (link.junction, link.to) {
        (Some(host), _) => {
            let ends = network.passages[host.passage as usize].ends;
            ends.into_iter().any(|end| network.are_joined(link.from, end))
        }
        (None, to) => {
            to.is_some_and(|to| network.neighbors(link.from).any(|it| network.are_joined(it, to)))
        }
    }
}
