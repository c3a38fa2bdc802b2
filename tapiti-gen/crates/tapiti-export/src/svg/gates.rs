//! Draws what bars each link: a bar for each item, and a sign for each other rule.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use tapiti_floor::{Floor, Gate, LinkId, Lock};
use tapiti_geom::glam::DVec2;
use tapiti_geom::{Direction, IVec2};
use tapiti_progression::named::Need;
use tapiti_progression::{ItemId, ItemKind};

use super::symbols::{Symbol, lock_color};

/// More would run on into the next room.
const MOST_BARS: usize = 18;

/// The gates of a floor that are not simply open.
#[derive(Clone, Debug)]
pub(super) struct Gates(Vec<Barrier>);

/// All the gates of one link, where they stand.
#[derive(Clone, Debug)]
struct Barrier {
    posts: [IVec2; 2],
    /// Out of the room that it is drawn in.
    outward: Direction,
    bars: Vec<(ItemId, ItemKind)>,
    /// Each with the direction that it points in.
    signs: Vec<(Symbol, Direction)>,
}

impl Gates {
    pub(super) fn new(floor: &Floor) -> Self {
        let doorways = floor.doorways();
        let barrier = |(link, lock): (LinkId, Lock)| {
            let (room, posts, outward) = match link {
                LinkId::Corridor(id) => {
                    let first = doorways.partition_point(|it| it.corridor() < id);
                    let mut own = doorways[first..].iter().take_while(|it| it.corridor() == id);
                    let doorway = own.find(|it| it.holds_gate())?;
                    (doorway.room(), doorway.segment(), doorway.normal())
                }
                // Under the sign of its first end.
                LinkId::Portal(id) => {
                    let portal = floor.portals()[id.index()];
                    let at = portal
                        .positions()
                        .map_or(floor.rooms()[portal.rooms()[0].index()].center(), |it| it[0]);
                    let half = floor.gauge().width() as i32 / 2;
                    (
                        portal.rooms()[0],
                        [half, -half].map(|x| at + IVec2::new(x, 3 * half)),
                        Direction::South,
                    )
                }
            };
            let bars = lock.items().take(MOST_BARS).map(|it| (it, floor.item_kind(it))).collect();
            let mut barrier = Barrier { posts, outward, bars, signs: Vec::new() };
            for way in lock.ways() {
                let forward =
                    if way.ends()[0] == room.into() { outward } else { outward.opposite() };
                barrier.add_signs(way.gate(), forward);
            }
            Some(barrier)
        };
        Self(floor.locks().into_iter().filter_map(barrier).collect())
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.iter().flat_map(|barrier| {
            let bars = barrier.bars.iter().map(|&(item, kind)| Symbol::Item(item, kind));
            bars.chain(barrier.signs.iter().map(|&(symbol, _)| symbol))
        })
    }

    /// For corridors this wide.
    pub(super) fn draw(&self, out: &mut impl Write, width: f64) -> fmt::Result {
        self.0.iter().try_for_each(|barrier| barrier.draw(out, width))
    }
}

impl Barrier {
    fn add_signs(&mut self, gate: &Gate, forward: Direction) {
        let needs = || [&gate.requires].into_iter().chain(&gate.back_requires);
        let is_while_off = |need: &Need| !need.is_always() && !need.holds(|_| u32::MAX);
        let is_a_choice = |need: &Need| {
            need.items()
                .take(MOST_BARS)
                .any(|left| need.holds(|it| if it == left { 0 } else { u32::MAX }))
        };
        // A way back that is free makes it a one-way door until its lock is opened.
        let is_free_back =
            gate.back_requires.as_ref().is_some_and(Need::is_always) && !gate.requires.is_always();
        let is_free_onward = gate.back_requires.as_ref().is_some_and(|it| !it.is_always())
            && gate.requires.is_always();
        let signs = [
            (gate.one_way || is_free_onward, Symbol::OneWay, forward),
            (is_free_back && !gate.one_way, Symbol::OneWay, forward.opposite()),
            (gate.shortcut, Symbol::Shortcut, forward),
            (gate.secret, Symbol::Secret, Direction::East),
            (needs().any(is_while_off), Symbol::WhileOff, Direction::East),
            (
                needs().any(|it| !is_while_off(it) && is_a_choice(it)),
                Symbol::AnyOf,
                Direction::East,
            ),
        ];
        self.signs.extend(
            signs.into_iter().filter(|it| it.0).map(|(_, symbol, toward)| (symbol, toward)),
        );
    }

    fn draw(&self, out: &mut impl Write, width: f64) -> fmt::Result {
        let outward =
            self.outward.step().as_dvec2() * if self.outward.is_diagonal() { 0.71 } else { 1.0 };
        let posts = self.posts.map(|post| post.as_dvec2());
        for (i, &(item, kind)) in (0..).zip(&self.bars) {
            let [left, right] = posts.map(|post| post + outward * (f64::from(i) * 0.7 * width));
            let mut bar = |color: &str, thickness: f64| {
                writeln!(
                    out,
                    r#"<path d="M{:.1} {:.1}L{:.1} {:.1}" stroke="{color}" stroke-width="{:.1}" stroke-linecap="square"/>"#,
                    left.x,
                    left.y,
                    right.x,
                    right.y,
                    thickness * width
                )
            };
            bar("#fff", 0.75)?;
            bar(lock_color(item), 0.55)?;
            // A keyhole tells a lock that eats its key.
            if kind == ItemKind::SmallKey {
                let DVec2 { x, y } = (left + right) / 2.0;
                writeln!(
                    out,
                    r##"<circle cx="{x:.1}" cy="{y:.1}" r="{:.1}" fill="#fff"/>"##,
                    0.17 * width
                )?;
            }
        }
        // Signs stand in the doorway, or before it where it has bars.
        let first = if self.bars.is_empty() { 0.4 } else { -1.05 };
        for (i, &(symbol, toward)) in (0..).zip(&self.signs) {
            let DVec2 { x, y } =
                (posts[0] + posts[1]) / 2.0 + outward * ((first - 1.3 * f64::from(i)) * width);
            writeln!(
                out,
                r#"<g transform="translate({x:.1} {y:.1}) rotate({})">"#,
                45 * Direction::East.turn_to(toward)
            )?;
            symbol.draw(out, [0.0, 0.0], 0.65 * width)?;
            writeln!(out, "</g>")?;
        }
        Ok(())
    }
}
