//! How a chart draws each kind of object, and its legend.

use core::fmt;

use glam::DVec2;

use super::markup::{DANGER, FAINT_INK, GOLD, NIGHT, Points};
use crate::object::{Body, CoinKind, Object, SHOT_MEETING};
use crate::shape::Shape;

const SLOW: &str = "#8fb4ff";
const FIRE: &str = "#ff9a3d";

/// The definitions that [`sprite`] refers to.
pub(super) fn definitions(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let halo = |colour| {
        alloc::format!(
            r#"<circle r="25" fill="{colour}" opacity=".09"/><circle r="17" fill="{colour}" opacity=".16"/>"#
        )
    };
    let [gold_halo, slow_halo, mine_halo, shot_halo] = [GOLD, SLOW, DANGER, FIRE].map(halo);
    writeln!(
        f,
        r##"<g id="cave-gold">{gold_halo}<circle r="8.6" fill="{GOLD}"/><circle r="4.6" fill="none" stroke="#b97d10" stroke-width="1.8"/></g>
<g id="cave-slow">{slow_halo}<circle r="8.6" fill="{SLOW}"/><path d="M0-5V0H4" fill="none" stroke="{NIGHT}" stroke-width="2"/></g>
<g id="cave-mine">{mine_halo}<path d="M-14 0H14M0-14V14M-10-10 10 10M-10 10 10-10" stroke="{DANGER}" stroke-width="3"/><circle r="10.5" fill="{DANGER}"/><circle r="4" fill="{NIGHT}"/></g>
<g id="cave-shot">{shot_halo}<circle r="12.4" fill="{FIRE}"/><circle r="6.5" fill="#ffe9c2"/></g>
<g id="cave-craters" fill="#1a2142"><circle cx="-.3" cy="-.3" r=".3"/><circle cx=".45" cy=".1" r=".2"/><circle cx="-.1" cy=".52" r=".15"/></g>
<g id="cave-cannon"><circle r="13" fill="{FIRE}"/><circle r="5" fill="{NIGHT}"/></g>"##
    )
}

fn sprite(f: &mut fmt::Formatter<'_>, name: &str, at: DVec2) -> fmt::Result {
    writeln!(f, r##"<use href="#cave-{name}" x="{:.1}" y="{:.1}"/>"##, at.x, at.y)
}

/// Draws what an object has besides its [`outline`], as the ship finds it in passing.
pub(super) fn draw(f: &mut fmt::Formatter<'_>, object: &Object, origin: DVec2) -> fmt::Result {
    let x = object.position().x;
    let at = object.shape(x).focus() - origin;
    if let Some(shot) = object.shot(x - SHOT_MEETING) {
        let shot = shot.focus() - origin;
        let barrel = Points([at, at + (shot - at).normalize() * 22.0]);
        let course = Points([at, shot]);
        writeln!(
            f,
            r#"<g stroke="{FIRE}"><path d="M{course}" stroke-width="3" stroke-dasharray="1 11"/><path d="M{barrel}" stroke-width="10"/></g>"#
        )?;
        sprite(f, "shot", shot)?;
    }
    match object.body {
        Body::Mine { .. } => sprite(f, "mine", at),
        Body::Cannon { .. } => sprite(f, "cannon", at),
        Body::Coin(CoinKind::Gold) => sprite(f, "gold", at),
        Body::Coin(CoinKind::Slow) => sprite(f, "slow", at),
        Body::Boulder { radius } => {
            let DVec2 { x, y } = at;
            let turn = object.id().get() % 360 * 47;
            writeln!(
                f,
                r##"<use href="#cave-craters" transform="translate({x:.1} {y:.1}) scale({radius:.1}) rotate({turn})"/>"##
            )
        }
        Body::Stalactite { .. } => Ok(()),
    }
}

/// Adds a stalactite or a boulder to a path.
pub(super) fn outline(f: &mut fmt::Formatter<'_>, object: &Object, origin: DVec2) -> fmt::Result {
    match (object.body, object.envelope()) {
        (_, Shape::Triangle(corners)) => write!(f, "M{}Z", Points(corners.map(|at| at - origin))),
        (Body::Boulder { radius }, shape) => {
            let top = Points([shape.focus() - origin - DVec2::Y * radius]);
            write!(f, "M{top}a{radius:.1} {radius:.1} 0 1 0 .1 0Z")
        }
        _ => Ok(()),
    }
}

/// A line of named sprites that ends at `end`.
pub(super) fn legend(f: &mut fmt::Formatter<'_>, end: DVec2) -> fmt::Result {
    let mut at = end;
    for (name, label) in [("shot", "shot"), ("mine", "mine"), ("slow", "slow"), ("gold", "gold")] {
        at.x -= 150.0;
        sprite(f, name, at)?;
        let DVec2 { x, y } = at + DVec2::new(30.0, 10.0);
        writeln!(f, r#"<text x="{x}" y="{y}" font-size="28" fill="{FAINT_INK}">{label}</text>"#)?;
    }
    Ok(())
}
