//! The lines of a drawing that stop sight and movement.

use alloc::vec::Vec;

use tapiti_geom::glam::Vec2;

use super::lines;
use super::plan::Plan;
use super::subject::Subject;
use super::terrain::Surface;
use super::visibility::Audience;

/// All in squares, from the picture's top left.
pub(super) struct Occluders {
    pub(super) walls: Vec<Vec<Vec2>>,
    pub(super) pillars: Vec<Vec<Vec2>>,
    pub(super) doors: Vec<[Vec2; 2]>,
    pub(super) secret_doors: Vec<[Vec2; 2]>,
}

impl Occluders {
    pub(super) fn new(subject: &Subject<'_>, picture: &Plan) -> Self {
        let in_picture = |point: Vec2| point - picture.origin;
        let ring = |ring: &Vec<Vec2>| ring.iter().copied().map(in_picture).collect();
        let concealed: Vec<_> = picture.visibility.concealed_doorways(subject.floor).collect();
        let opened = (!concealed.is_empty()).then(|| Plan::new(subject, Audience::GameMaster));
        let walls: Vec<Vec<_>> =
            opened.as_ref().unwrap_or(picture).walls.iter().map(ring).collect();

        // Walls leave the tiles' edges, and light would pass between a door and its wall.
        let on_wall = |post| {
            let edges = walls.iter().flat_map(|ring| lines::edges(ring));
            lines::nearest(in_picture(post), edges)
        };
        let shut = picture.doors.iter().filter(|door| door.is_shut());
        let doors = shut.map(|door| door.posts().map(on_wall)).collect();
        // A secret door is flush with its room's wall, since a niche would give it away.
        let flush =
            concealed.iter().map(|(_, it)| it.segment().map(|post| subject.in_squares(post)));
        let secret_doors = flush.map(|posts| posts.map(on_wall)).collect();
        let standing = [Surface::Pillar, Surface::Crystal, Surface::Solid];
        let pillars =
            standing.iter().filter_map(|surface| picture.ground.areas.get(surface)).flatten();
        Self { pillars: pillars.map(ring).collect(), walls, doors, secret_doors }
    }

    pub(super) fn segments(&self) -> usize {
        let edges = self.walls.iter().chain(&self.pillars).flatten().count();
        edges + self.doors.len() + self.secret_doors.len()
    }

    /// Simplified as little as brings it to `most` segments, or else as far as is safe.
    pub(super) fn within(&self, most: usize) -> Self {
        /// In squares.
        const TOLERANCES: [f32; 4] = [0.04, 0.08, 0.15, 0.25];
        /// Twice this leaves something of a wall, or a tunnel, that is one square wide.
        const COARSEST: f32 = 0.33;
        let mut trials = TOLERANCES.into_iter().map(|tolerance| self.simplified(tolerance));
        trials.find(|it| it.segments() <= most).unwrap_or_else(|| self.simplified(COARSEST))
    }

    fn simplified(&self, tolerance: f32) -> Self {
        // An edge that a door hangs on stays, so that no gap opens.
        let posts = || self.doors.iter().chain(&self.secret_doors).flatten();
        let holds_door = |edge| posts().any(|&post| lines::distance(post, edge) < 0.01);
        Self {
            walls: self
                .walls
                .iter()
                .map(|it| lines::simplified(it, tolerance, holds_door))
                .collect(),
            pillars: self
                .pillars
                .iter()
                .map(|it| lines::simplified(it, tolerance, |_| false))
                .collect(),
            doors: self.doors.clone(),
            secret_doors: self.secret_doors.clone(),
        }
    }
}
