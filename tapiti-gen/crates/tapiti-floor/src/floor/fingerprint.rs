//! A short number that changes whenever a floor's content does.

use tapiti_core::{Digest, Footing};

use super::{Floor, Format, ListedItem};
use crate::model::{Labels, Patch, PlaceId, Play, Room, Way};

impl Floor {
    /// A hash of everything generated, for tests that pin a seed.
    ///
    /// It is the same on every platform and in every release. It leaves out the seed, the
    /// recipe, the rules and the report, and is no defence against forgery.
    pub fn fingerprint(&self) -> u64 {
        let item = |digest: &mut Digest, item: &ListedItem| digest.word(item.code());
        let lists = self.lists();
        let (mut in_rooms, mut on_corridors) = (lists.rooms.iter(), lists.corridors.iter());
        let mut digest = Digest::new();
        digest.list(&self.rooms, |digest, room| {
            digest.word(room.shape_or_box().class() as u32);
            digest.list(room.outline.corners(), Digest::point);
            digest.word(room.role as u32);
            digest.word(room.leaf);
            in_rooms.next().inspect(|items| digest.list(items, item));
            digest.list(&room.furniture, |digest, piece| {
                digest.word(piece.kind as u32);
                digest.point(&piece.center);
                digest.word(piece.radius);
            });
        });
        digest.list(&self.junctions, |digest, junction| digest.point(&junction.position));
        digest.list(&self.corridors, |digest, corridor| {
            corridor
                .ends()
                .into_iter()
                .for_each(|end: PlaceId| digest.word(self.own_vertex(end).0));
            digest.list(&corridor.path, Digest::point);
            digest.list(corridor.outline.corners(), Digest::point);
            on_corridors.next().inspect(|items| digest.list(items, item));
        });
        for corridors in [&self.main_path, &self.long_loop] {
            digest.list(corridors, |digest, corridor| digest.word(corridor.0));
        }
        // The lists say all that a floor of format 1 has.
        if self.format == Format::Two {
            self.rooms.iter().for_each(|room| details(&mut digest, room));
            self.digest_play(&mut digest);
        }
        for thing in &self.things {
            digest.text(&thing.name);
            digest.point(&thing.tile);
            [thing.facing as u32, thing.group].into_iter().for_each(|it| digest.word(it));
        }
        if let Some(entrance) = &self.entrance {
            digest.point(&entrance.tile);
            digest.word(entrance.facing as u32);
        }
        digest.finish()
    }

    fn digest_play(&self, digest: &mut Digest) {
        let Play { items, portals, ways, more_goals, goal_requires, restart } = &self.play;
        digest.list(items, |digest, item| {
            digest.text(&item.name);
            digest.word(item.kind as u32 | u32::from(item.given) << 8);
        });
        digest.list(portals, |digest, portal| {
            digest.list(portal.positions.as_slice().as_flattened(), Digest::point);
        });
        digest.list(ways, |digest, Way { ends, gate, tags, pattern, crossing, .. }| {
            digest.list(ends, |digest, &end| digest.word(self.own_vertex(end).0));
            digest.word(gate.requires.fingerprint());
            digest.list(gate.back_requires.as_slice(), |digest, it| digest.word(it.fingerprint()));
            [gate.one_way, gate.shortcut, gate.secret].into_iter().for_each(|it| digest.word(it));
            [&gate.spends, tags, pattern.as_slice()].into_iter().for_each(|it| digest.texts(it));
            crossing.iter().for_each(|it| patch(digest, it));
        });
        digest.list(more_goals, |digest, goal| digest.word(goal.0));
        digest.word(goal_requires.fingerprint());
        digest.word(*restart);
    }
}

fn details(digest: &mut Digest, room: &Room) {
    let none = Labels::default();
    let labels = room.labels.as_deref().unwrap_or(&none);
    for texts in [labels.name.as_slice(), &labels.tags, &labels.zone, labels.pattern.as_slice()] {
        digest.texts(texts);
    }
    digest.point(&room.center());
    digest.list(&room.pickups, |digest, pickup| {
        digest.word(ListedItem::named(pickup.item).code());
        digest.list(pickup.position.as_slice(), Digest::point);
        digest.word(pickup.requires.fingerprint());
    });
    digest.list(&room.markers, |digest, marker| {
        digest.text(&marker.name);
        digest.point(&marker.position);
    });
    digest.list(&room.patches, patch);
    digest.list(labels.template.as_slice(), |digest, template| {
        digest.text(&template.name);
        digest.point(&template.origin);
        digest.word(template.mirrored);
        digest.word(template.turns);
    });
    digest.list(labels.difficulty.as_slice(), |digest, &it| digest.word(it));
    digest.list(&labels.cells, Digest::point);
    labels.pockets.iter().for_each(|it| digest.point(it));
}

fn patch(digest: &mut Digest, Patch { terrain, polygons }: &Patch) {
    let is_veil = terrain.blocks_sight() && terrain.footing() != Footing::Solid;
    digest.text(terrain.name());
    digest.word(terrain.footing() as u32 | u32::from(is_veil) << 8);
    terrain.crossed_with().into_iter().for_each(|item| digest.text(item));
    digest.list(polygons, |digest, it| digest.list(it.corners(), Digest::point));
}
