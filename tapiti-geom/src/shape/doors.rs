//! Where a shape takes doors, and how many.

use smallvec::SmallVec;

use super::outline::face;
use super::{Form, Shape};
use crate::{Alphabet, Direction, Door, DoorSpan, Gauge};

impl Shape {
    /// The stretches of wall where a door may stand, clockwise from the first edge of the
    /// outline, or from the east of a disc's or a star's form.
    ///
    /// A door faces a direction of the alphabet, and its posts keep the clearance from both ends of
    /// the wall. A disc takes one in the middle of each of its door faces, and a star in its tips.
    #[inline]
    pub fn door_spans(
        &self,
        alphabet: Alphabet,
        gauge: &Gauge,
    ) -> impl ExactSizeIterator<Item = DoorSpan> + Clone + use<> {
        let mut spans = SmallVec::<[DoorSpan; 8]>::new();
        let mut add = |edge, along: Direction, inset: i32| {
            if alphabet.contains(along)
                && let Some(span) = DoorSpan::on_edge(edge, along, inset)
            {
                spans.push(span);
            }
        };
        let wall = |out, distance, width| face(out, distance, width).map(|p| self.origin + p);
        match self.form {
            Form::Disc { radius, face, doors } if face >= gauge.width() => {
                for out in self.spokes(doors) {
                    add(wall(out, radius, 0), out.turned(2), 0);
                }
            }
            Form::Disc { .. } => {}
            Form::Star { points, outer, tip, .. } => {
                for out in self.spokes(points) {
                    add(wall(out, outer, tip), out.turned(2), gauge.along(out).inset);
                }
            }
            _ => {
                for [a, b] in self.outline().edges() {
                    if let Some(along) = Direction::between(a, b) {
                        add([a, b], along, gauge.along(along).inset);
                    }
                }
            }
        }
        spans.into_iter()
    }

    /// The most doors that it takes at once, with their exit strips the clearance apart.
    ///
    /// For a rectangle, or an arm of an L, that is thinner than the clearance, this is an upper
    /// bound. [`fit`](Self::fit) makes none of those.
    pub fn capacity(&self, alphabet: Alphabet, gauge: &Gauge) -> u32 {
        let spans: SmallVec<[DoorSpan; 8]> = self.door_spans(alphabet, gauge).collect();
        let clash =
            |a: Door, b: Door| a.exit_strip(gauge).is_near(&b.exit_strip(gauge), gauge.clearance());
        if let Form::Disc { .. } = self.form {
            // At most eight single doors, so every subset can be tried.
            let chosen = |set: u32| (0..spans.len()).filter(move |i| set >> i & 1 == 1);
            let fits = |&set: &u32| {
                let clashes =
                    |i: usize, j: usize| j < i && clash(spans[i].door(0), spans[j].door(0));
                !chosen(set).any(|i| chosen(set).any(|j| clashes(i, j)))
            };
            return (0..1 << spans.len()).filter(fits).map(u32::count_ones).max().unwrap_or(0);
        }
        // Insets keep doors apart around an outer corner, so only the walls of a notch compete.
        let mut total = spans.iter().map(|span| span.capacity(gauge)).sum();
        for pair in spans.windows(2) {
            let (before, after) = (pair[0], pair[1]);
            if before.direction().turn_to(after.direction()) != -2 {
                continue;
            }
            // Each wall is filled from its far end, and gives up the doors nearest to the corner.
            let (first, second) = (before.capacity(gauge), after.capacity(gauge));
            let (mut best, mut kept) = (second, second);
            for count in 1..=first {
                let innermost = before.door((count - 1) * before.pitch(gauge));
                let rival = |kept: u32| after.door(after.steps() - (kept - 1) * after.pitch(gauge));
                while kept > 0 && clash(innermost, rival(kept)) {
                    kept -= 1;
                }
                best = best.max(count + kept);
            }
            total -= first + second - best;
        }
        total
    }
}
