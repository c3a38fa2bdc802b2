//! A project, read and checked.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use crate::error::{LdtkError, Result, ensure};
use crate::json::Node;
use crate::level::Level;
use crate::limits::Budget;
use crate::rules;
use crate::schema::{Defs, LayerKind, LevelJson, Root, Style, Uid, World};
use crate::table::{self, Settings, Table};
use crate::write::{self, Places};

/// An LDtk project of version 1.5, read and prepared for any number of floors.
///
/// ```
/// let refusal = tapiti_gen::ldtk::Project::new(r#"{ "jsonVersion": "1.3.3" }"#).unwrap_err();
/// assert_eq!(refusal.to_string(), "it is from LDtk 1.3.3; open and save it in LDtk 1.5");
/// ```
#[derive(Clone)]
pub struct Project {
    pub(crate) text: String,
    /// The text of each level's own file, if it has one, in the order of `levels`.
    pub(crate) level_texts: Vec<Option<String>>,
    pub(crate) places: Places,
    pub(crate) defs: Defs,
    /// The first has the levels at the project's root. New levels join the last.
    pub(crate) worlds: Vec<World>,
    pub(crate) next_uid: Uid,
    pub(crate) style: Style,
    pub(crate) background: String,
    pub(crate) keeps_levels_apart: bool,
    pub(crate) settings: Settings,
}

impl Project {
    /// Reads the text of an `.ldtk` file.
    ///
    /// # Errors
    ///
    /// If it is damaged, of an earlier version or past a limit, or has levels in files of their own.
    pub fn new(text: &str) -> Result<Self> {
        Self::with_files(text, |_| Err("it is a file of its own; use `Project::with_files`"))
    }

    /// The same, where `read` gives the text of an `.ldtkl` file by its path from the project's folder.
    ///
    /// # Errors
    ///
    /// If `read` fails, or a file is damaged, of an earlier version or past a limit.
    pub fn with_files<E: Display>(
        text: &str,
        mut read: impl FnMut(&str) -> core::result::Result<String, E>,
    ) -> Result<Self> {
        let (text, mut bytes) = (without_mark(text), 0);
        count(&mut bytes, text)?;
        check_version(text)?;
        let mut root: Root = serde_json::from_str(text).map_err(damaged)?;
        check_defs(&root.defs)?;
        let mut worlds = Vec::from([World {
            iid: root.dummy_world_iid,
            world_layout: root.world_layout,
            world_grid_width: root.world_grid_width,
            world_grid_height: root.world_grid_height,
            levels: root.levels,
        }]);
        worlds.append(&mut root.worlds);
        let mut level_texts = Vec::new();
        for level in worlds.iter_mut().flat_map(|world| &mut world.levels) {
            let mut own_text = None;
            if let Some(path) = level.external_rel_path.take() {
                let unread =
                    |why| LdtkError::new(format_args!("cannot read the level {path:?}: {why}"));
                let text = read(&path).map_err(|error| unread(format!("{error}")))?;
                let text = without_mark(&text);
                count(&mut bytes, text)?;
                *level =
                    serde_json::from_str(text).map_err(|it| unread(format!("{}", damaged(it))))?;
                (level.external_rel_path, own_text) = (Some(path), Some(text.into()));
            }
            check_level(&root.defs, level)?;
            root.next_uid = root.next_uid.max(level.uid.saturating_add(1));
            level_texts.push(own_text);
        }
        ensure!(root.next_uid < 1 << 30, "it is damaged: its `nextUid` is {}", root.next_uid);
        let places = Places::find(text, &root.defs, &worlds);
        Ok(Self {
            text: text.into(),
            level_texts,
            places: places.ok_or_else(|| damaged("it has a list in the place of an object"))?,
            defs: root.defs,
            worlds,
            next_uid: root.next_uid,
            style: root.identifier_style,
            background: root.default_level_bg_color,
            keeps_levels_apart: root.external_levels,
            settings: Settings::default(),
        })
    }

    /// The same with a table, in place of any that it had.
    ///
    /// # Errors
    ///
    /// If the table names something that the project lacks, or a value does not suit its field.
    pub fn with_table(self, table: &Table) -> Result<Self> {
        Ok(Self { settings: table.settings(&self.defs)?, ..self })
    }

    /// One of its own levels, with the rules run anew.
    ///
    /// # Errors
    ///
    /// If it has none of that name, or a limit is passed.
    pub fn level(&self, name: &str) -> Result<Level> {
        let Some(json) = self.levels().find(|it| it.identifier == name) else {
            return Err(table::unknown("level", name, self.levels().map(|it| &it.identifier)));
        };
        let mut level = Level::of_json(&self.defs, json, &self.background);
        self.repaint(&mut level)?;
        Ok(level)
    }

    /// Runs the rules again, after a game has changed a level's values or its biome. Chance falls as
    /// before in each cell, so tiles change only near what did.
    ///
    /// # Errors
    ///
    /// If a limit is passed. The level then stays as it was.
    pub fn repaint(&self, level: &mut Level) -> Result<()> {
        let mut budget = Budget::default();
        level.layers.iter().try_for_each(|layer| budget.cells(layer.cell_count()))?;
        rules::run(&self.defs, level, &mut budget)
    }

    /// Each file that it refers to, as a path from its folder: levels, pictures and the like.
    pub fn paths(&self) -> BTreeSet<String> {
        let texts = self.level_texts.iter().flatten().chain([&self.text]);
        let paths = texts.flat_map(|text| write::paths(Node::root(text))).filter_map(Node::string);
        paths.chain(self.levels().filter_map(|it| it.external_rel_path.clone())).collect()
    }

    pub(crate) fn levels(&self) -> impl DoubleEndedIterator<Item = &LevelJson> {
        self.worlds.iter().flat_map(|world| &world.levels)
    }

    pub(crate) fn last_world(&self) -> &World {
        &self.worlds[self.worlds.len() - 1]
    }
}

/// Leaves out the text, which may be megabytes.
impl fmt::Debug for Project {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let levels = Vec::from_iter(self.levels().map(|it| &it.identifier));
        formatter.debug_struct("Project").field("levels", &levels).finish_non_exhaustive()
    }
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}')
}

fn damaged(why: impl Display) -> LdtkError {
    LdtkError::new(format_args!("it is damaged: {why}"))
}

fn count(bytes: &mut usize, text: &str) -> Result<()> {
    *bytes = bytes.saturating_add(text.len());
    let most = Project::MAX_BYTES >> 20;
    ensure!(*bytes <= Project::MAX_BYTES, "it has over {most} MB; use a copy with fewer levels");
    Ok(())
}

/// The version explains whatever else would be amiss.
fn check_version(text: &str) -> Result<()> {
    ensure!(!text.trim().is_empty(), "it is empty");
    let Some(version) = Node::root(text).member("jsonVersion").and_then(Node::string) else {
        let json = serde_json::from_str::<serde::de::IgnoredAny>(text);
        json.map_err(|error| LdtkError::new(format_args!("it is no JSON: {error}")))?;
        return Err(LdtkError::new("it is no LDtk project, as it has no `jsonVersion`"));
    };
    let numbers = version.split('.').map(|it| it.parse::<u32>().unwrap_or(0));
    let version = version.escape_debug();
    ensure!(numbers.ge([1, 5]), "it is from LDtk {version}; open and save it in LDtk 1.5");
    Ok(())
}

fn check_defs(defs: &Defs) -> Result<()> {
    let (count, most) = (defs.layers.len(), Project::MAX_LAYERS);
    ensure!(count <= most, "it has {count} layers, but may have {most}");
    let mut uids = BTreeSet::new();
    for layer in &defs.layers {
        let name = &layer.identifier;
        ensure!(uids.insert(layer.uid), "it is damaged: the layer {name:?} has another's `uid`");
        let source = layer.source().map(|uid| defs.layer(uid).map(|it| it.kind));
        ensure!(
            source.is_none_or(|kind| kind == Some(LayerKind::IntGrid)),
            "it is damaged: the rules of the layer {name:?} read no IntGrid of the project"
        );
        ensure!(
            layer.tileset_def_uid.is_none_or(|uid| defs.tileset(uid).is_some()),
            "it is damaged: the layer {name:?} has a tileset that the project lacks"
        );
    }
    Ok(())
}

fn check_level(defs: &Defs, level: &mut LevelJson) -> Result<()> {
    let (name, most) = (&level.identifier, Project::MAX_SIDE);
    let side = level.px_wid.max(level.px_hei).get();
    ensure!(side <= most, "the level {name:?} is {side} pixels across, but may be {most}");
    let mut layers = level.layer_instances.take().unwrap_or_default();
    // The editor too drops a layer whose definition is gone.
    let mut uids = BTreeSet::new();
    layers.retain(|it| defs.layer(it.layer_def_uid).is_some() && uids.insert(it.layer_def_uid));
    for layer in &layers {
        let Some(def) = defs.layer(layer.layer_def_uid) else { continue };
        let (cells, values) =
            (u64::from(layer.columns) * u64::from(layer.rows), layer.int_grid_csv.len());
        ensure!(
            cells <= Project::MAX_CELLS
                && (def.kind != LayerKind::IntGrid || cells == values as u64),
            "it is damaged: the layer {:?} of {name:?} has {values} values for {cells} cells",
            def.identifier
        );
    }
    level.layer_instances = Some(layers);
    Ok(())
}
