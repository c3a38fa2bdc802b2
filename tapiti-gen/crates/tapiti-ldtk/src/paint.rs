//! From scenes to levels: `ground` gives the values, `pieces` what stands on them, `cast` an entity
//! for each piece, and `by_hand` and the rules the tiles.

mod by_hand;
mod cast;
mod ground;
mod pieces;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{Note, OrdSet, Quoted, Seed, Stage};
use tapiti_floor::Scene;
use tapiti_floor::geom::glam::UVec2;

pub(crate) use self::ground::Base;
use crate::error::{Result, ensure};
use crate::level::{Field, Layer, Level};
use crate::limits::Budget;
use crate::names::Taken;
use crate::project::Project;
use crate::rules;
use crate::schema::{Defs, EntityDef, LayerDef, Uid};

/// New levels in a project's art: to draw, or to [save with the project](Self::files).
#[derive(Clone, Debug)]
pub struct Painting<'a> {
    pub(crate) draft: Draft<'a>,
    pub(crate) levels: Vec<Level>,
    /// One for each level.
    pub(crate) ids: Vec<Ids>,
    cell_size: u32,
}

/// A project's definitions, with what its new levels make us add to them and say of them.
#[derive(Clone, Debug)]
pub(crate) struct Draft<'a> {
    pub(crate) project: &'a Project,
    /// New layers come first in their list, and all else that is new comes last.
    pub(crate) defs: Defs,
    pub(crate) next_uid: Uid,
    notes: OrdSet<String>,
}

/// The source of a level's `iid`, and of those within it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ids {
    pub(crate) uid: Uid,
    seed: Seed,
}

impl Project {
    /// Makes a level of each scene: one of a floor, or all of a campaign, whose stairs then refer to
    /// each other. The tile (x, y) of a scene is that cell of the layer with the walls.
    ///
    /// # Errors
    ///
    /// If the project has no `IntGrid` value, or a limit is passed.
    pub fn paint(&self, scenes: &[Scene]) -> Result<Painting<'_>> {
        let (defs, notes) = (self.defs.clone(), OrdSet::new());
        let mut draft = Draft { project: self, defs, next_uid: self.next_uid, notes };
        let (base, mut budget) = (Base::of(self)?, Budget::default());
        draft.notes.extend(base.note.clone());
        let ids = Vec::from_iter(scenes.iter().map(|scene| Ids::new(draft.uid(), scene)));
        let mut taken = Taken::of(self.levels().map(|it| &it.identifier));
        let names = Vec::from_iter(scenes.iter().map(|scene| {
            let floor = scene.campaign.as_ref().map(|it| it.floor.clone());
            taken.take(&self.style.identifier(&floor.unwrap_or(format!("seed {}", scene.seed))))
        }));
        let pieces = pieces::of(scenes, &names);
        let entities = cast::entities(&mut draft, &pieces, &ids, base.grid, &mut budget)?;

        let mut levels = Vec::new();
        for ((scene, name), entities) in scenes.iter().zip(names).zip(entities) {
            let mut level = draft.empty_level(name, scene, base.grid, &mut budget)?;
            ground::lay(&mut draft, &base, scene, &mut level);
            by_hand::copy(&mut draft, &base, scene, &mut level, &mut budget)?;
            for (uid, entity) in entities {
                if let Some(layer) = level.layers.iter_mut().find(|it| it.uid == uid) {
                    layer.entities.push(entity);
                }
            }
            rules::run(&draft.defs, &mut level, &mut budget)?;
            levels.push(level);
        }
        draft.notes.extend(self.defs.entities.iter().filter_map(|def| too_many(def, &levels)));
        Ok(Painting { draft, levels, ids, cell_size: base.grid })
    }
}

/// Says so if the levels have more of an entity than the editor allows.
fn too_many(def: &EntityDef, levels: &[Level]) -> Option<String> {
    let most = Some(def.max_count as usize).filter(|&most| most > 0)?;
    let counts = levels.iter().map(|level| {
        level.layers.iter().flat_map(|it| &it.entities).filter(|it| it.uid == def.uid).count()
    });
    let is_for_world = def.limit_scope.as_deref() == Some("PerWorld");
    let (count, name) = (if is_for_world { counts.sum() } else { counts.max()? }, &def.identifier);
    (count > most).then(|| {
        format!("{count} of the entity {name:?} were placed, but its limit is {most}; raise that before you edit them")
    })
}

impl Painting<'_> {
    /// One for each scene.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The same, for a game to keep.
    pub fn into_levels(self) -> Vec<Level> {
        self.levels
    }

    /// How many of a level's pixels a tile of its scene is wide.
    pub const fn cell_size(&self) -> u32 {
        self.cell_size
    }

    /// What had no match in the project, and what was added to it or stands in.
    pub fn notes(&self) -> Vec<Note> {
        let (old, new) = (&self.draft.project.defs, &self.draft.defs);
        let added = |what: String, names: Vec<String>| {
            let text = format!("added to the project's {what}: {}", Quoted(&names));
            (!names.is_empty()).then_some(text)
        };
        let layers = self.draft.new_layers().iter().map(|it| it.identifier.clone());
        let entities = new.entities[old.entities.len()..].iter().map(|it| it.identifier.clone());
        let enums = old.enums.iter().zip(&new.enums).map(|(old, new)| {
            let values = new.values[old.values.len()..].iter().map(|it| it.id.clone());
            added(format!("enum {:?}", old.identifier), values.collect())
        });
        let additions = [
            added("layers".into(), layers.collect()),
            added("entities".into(), entities.collect()),
        ];
        let texts =
            self.draft.notes.iter().cloned().chain(additions.into_iter().chain(enums).flatten());
        texts.map(|text| Note::new("names", text)).collect()
    }
}

impl Draft<'_> {
    fn uid(&mut self) -> Uid {
        self.next_uid += 1;
        self.next_uid - 1
    }

    pub(crate) fn new_layers(&self) -> &[LayerDef] {
        &self.defs.layers[..self.defs.layers.len() - self.project.defs.layers.len()]
    }

    /// One that is set up as the project's last, but where the table says otherwise.
    fn empty_level(
        &self,
        name: String,
        scene: &Scene,
        grid: u32,
        budget: &mut Budget,
    ) -> Result<Level> {
        let Self { project, defs, .. } = self;
        let (model, world) = (project.levels().next_back(), project.last_world());
        let sides =
            [(scene.width, world.world_grid_width), (scene.height, world.world_grid_height)];
        let [width, height] = sides.map(|(tiles, step)| {
            let step = step.filter(|_| world.world_layout.as_deref() == Some("GridVania"));
            (u64::from(tiles) * u64::from(grid))
                .next_multiple_of(step.map_or(1, |it| it.get().into()))
        });
        let (side, most) = (width.max(height), Project::MAX_SIDE);
        ensure!(side <= most.into(), "{name} would be {side} pixels across, but may be {most}");
        let size = UVec2::new(width as u32, height as u32);

        let mut layers = Vec::new();
        for def in defs.layers.iter().rev() {
            let cells = size.map(|side| side.div_ceil(def.grid()));
            let mut layer = Layer::new(defs, def, cells, model.and_then(|it| it.layer(def.uid)));
            budget.cells(layer.cell_count())?;
            // The editor's seeds have seven digits.
            layer.seed = root(scene).key(def.uid.into()).stream().below(10_000_000);
            if let Some(chosen) = &project.settings.optional_rules {
                let own = def.auto_rule_groups.iter().map(|it| it.uid);
                layer.optional_rules = own.filter(|uid| chosen.contains(uid)).collect();
            }
            layers.push(layer);
        }
        let fields = defs.level_fields.iter().map(|def| {
            let chosen = project.settings.fields.iter().find(|it| it.uid == def.uid).cloned();
            let copied = || model?.field_instances.iter().find(|it| it.def_uid == def.uid);
            chosen.or_else(|| copied().map(Field::of_json)).unwrap_or_else(|| def.field(None))
        });
        let background = model.and_then(|it| it.bg_color.as_ref()).unwrap_or(&project.background);
        Ok(Level { name, size, background: background.clone(), fields: fields.collect(), layers })
    }
}

fn root(scene: &Scene) -> Seed {
    Seed::new(scene.seed, 0).stage(Stage::Look).key(u32::from_be_bytes(*b"ldtk").into())
}

impl Ids {
    /// The `uid` keeps them apart from those of an earlier painting of the same seed.
    fn new(uid: Uid, scene: &Scene) -> Self {
        Self { uid, seed: root(scene).pair(1, uid) }
    }

    pub(crate) fn of_level(self) -> String {
        uuid(self.seed.pair(0, 0))
    }

    pub(crate) fn of_layer(self, uid: Uid) -> String {
        uuid(self.seed.pair(1, uid))
    }

    fn of_piece(self, index: usize) -> String {
        uuid(self.seed.pair(2, index as u32))
    }
}

/// One of version 4.
fn uuid(seed: Seed) -> String {
    let [high, low] = [0, 1].map(|half| seed.key(half).bits());
    let (first, second, third) = (high >> 32, high >> 16 & 0xFFFF, high & 0xFFF);
    format!(
        "{first:08x}-{second:04x}-4{third:03x}-{:04x}-{:012x}",
        0x8000 | low >> 50,
        low << 16 >> 16
    )
}
