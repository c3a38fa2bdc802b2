//! Adds a painting to the text of its project.

mod defs;
mod level;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use self::level::Writer;
use crate::json::{Edits, Json, Node, listed};
use crate::names::Taken;
use crate::paint::Painting;
use crate::schema::{Defs, Style, Uid, World};

/// The files of a project.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Files {
    /// The text of the `.ldtk` file.
    pub project: String,
    /// The text of each level that lies apart, by its path from the project's folder.
    pub levels: BTreeMap<String, String>,
}

type Span = Range<usize>;

/// Where a project's text may be edited.
#[derive(Clone, Debug)]
pub(crate) struct Places {
    next_uid: Span,
    /// The lists that may be added to.
    levels: Span,
    layers: Span,
    entities: Span,
    toc: Span,
    values: Vec<Span>,
    enum_values: Vec<Span>,
    /// For each entity in the table of contents, its `instancesData` and perhaps its `instances`.
    contents: BTreeMap<String, (Span, Option<Span>)>,
    /// The `externalRelPath` of each level.
    level_paths: Vec<Option<Span>>,
    /// The text of each field of the last level.
    last_fields: BTreeMap<Uid, String>,
}

impl Places {
    pub(crate) fn find(text: &str, defs: &Defs, worlds: &[World]) -> Option<Self> {
        let root = Node::root(text);
        let list = |node: Node<'_>| node.text.starts_with('[').then(|| node.span());
        let mut lists = Vec::from([root.member("levels")?]);
        lists.extend(root.select("worlds.*.levels"));
        let levels = Vec::from_iter(lists.iter().flat_map(|list| list.select("*")));
        let (defs_node, toc) = (root.member("defs")?, root.member("toc")?);
        let spans = |path| Vec::from_iter(defs_node.select(path).into_iter().map(Node::span));
        let contents = toc.select("*").into_iter().map(|entry| {
            let lists =
                (list(entry.member("instancesData")?)?, entry.member("instances").and_then(list));
            Some((entry.member("identifier")?.string()?, lists))
        });
        let fields = levels.last().into_iter().flat_map(|it| it.select("fieldInstances.*"));
        let fields =
            fields.map(|it| Some((it.member("defUid")?.text.parse().ok()?, it.text.into())));
        let places = Self {
            next_uid: root.member("nextUid")?.span(),
            levels: lists.last()?.span(),
            layers: defs_node.member("layers")?.span(),
            entities: defs_node.member("entities")?.span(),
            toc: list(toc)?,
            values: spans("layers.*.intGridValues"),
            enum_values: spans("enums.*.values"),
            contents: contents.collect::<Option<_>>()?,
            level_paths: levels
                .iter()
                .map(|it| it.member("externalRelPath").map(Node::span))
                .collect(),
            last_fields: fields.collect::<Option<_>>()?,
        };
        let found = [lists.len(), places.values.len(), places.enum_values.len()];
        (found == [worlds.len(), defs.layers.len(), defs.enums.len()]).then_some(places)
    }
}

impl Painting<'_> {
    /// The project with the new levels as its last, to be saved beside the old one as `{name}.ldtk`.
    ///
    /// All that it had stays as it was written. Levels that lie apart go into the folder `name`, where
    /// the editor looks for them, so that the two projects share only pictures.
    pub fn files(&self, name: &str) -> Files {
        let (project, defs) = (self.draft.project, &self.draft.defs);
        let (places, mut edits) = (&project.places, Edits::of(&project.text));
        edits.replace(&places.next_uid, self.draft.next_uid.to_string());
        for layer in self.draft.new_layers() {
            edits.prepend(&places.layers, defs::layer(layer));
        }
        let new_entities = &defs.entities[project.defs.entities.len()..];
        edits.append(&places.entities, new_entities.iter().map(defs::entity));
        let layers = project.defs.layers.iter().zip(&defs.layers[self.draft.new_layers().len()..]);
        for (list, (old, new)) in places.values.iter().zip(layers) {
            edits.append(
                list,
                new.int_grid_values[old.int_grid_values.len()..].iter().map(defs::value),
            );
        }
        for (list, (old, new)) in
            places.enum_values.iter().zip(project.defs.enums.iter().zip(&defs.enums))
        {
            edits.append(list, new.values[old.values.len()..].iter().map(defs::enum_value));
        }

        let (mut levels, mut taken) = (BTreeMap::new(), Taken::default());
        let mut keep_apart = |level: &str, text: String| {
            let path = format!("{name}/{}.ldtkl", taken.take(&Style::Free.identifier(level)));
            levels.insert(path.clone(), text);
            path
        };
        let old_levels = project.levels().zip(&project.level_texts).zip(&places.level_paths);
        for ((level, text), place) in old_levels {
            let (Some(text), Some(place)) = (text, place) else { continue };
            edits.replace(place, Json(keep_apart(&level.identifier, text.clone())).to_string());
        }
        let writer = Writer::new(self);
        let new_levels = self.levels.iter().enumerate().map(|(index, level)| {
            let whole = writer.level(index, None);
            if !project.keeps_levels_apart {
                return whole;
            }
            writer.level(index, Some(&keep_apart(&level.name, whole)))
        });
        edits.append(&places.levels, new_levels);
        add_contents(&mut edits, places, &writer);
        Files { project: edits.apply(), levels }
    }
}

/// Lists the new entities in the table of contents, if their kinds ask for that.
fn add_contents(edits: &mut Edits<'_>, places: &Places, writer: &Writer<'_>) {
    let mut new_entries = Vec::new();
    for (name, instances) in writer.contents() {
        let (ids, data): (Vec<_>, Vec<_>) = instances.into_iter().unzip();
        if let Some((list, old_form)) = places.contents.get(name) {
            edits.append(list, data.into_iter());
            // A project without the old form has an empty list there.
            if let Some(list) = old_form.as_ref().filter(|it| it.len() > "[]".len()) {
                edits.append(list, ids.into_iter());
            }
        } else {
            let (name, data) = (Json(name), listed(data.into_iter()));
            new_entries.push(format!(
                r#"{{ "identifier": {name}, "instances": [], "instancesData": [{data}] }}"#
            ));
        }
    }
    edits.append(&places.toc, new_entries.into_iter());
}

impl Files {
    /// Changes the path of each picture and other file that it refers to, but for its levels. That lets
    /// it be saved in another folder than the old project.
    pub fn relocate(&mut self, mut new_path: impl FnMut(&str) -> String) {
        for text in self.levels.values_mut().chain([&mut self.project]) {
            let mut edits = Edits::of(text);
            for node in paths(Node::root(text)) {
                let Some(old) = node.string().filter(|it| !it.is_empty()) else { continue };
                edits.replace(&node.span(), Json(new_path(&old)).to_string());
            }
            *text = edits.apply();
        }
    }
}

/// Where a project, or a level that lies apart, has a path from the project's folder or else null.
pub(crate) fn paths(root: Node<'_>) -> Vec<Node<'_>> {
    const OF_PROJECT: [&str; 4] = [
        "backupRelPath",
        "defs.tilesets.*.relPath",
        "defs.enums.*.externalRelPath",
        "defs.externalEnums.*.externalRelPath",
    ];
    const OF_FIELD: [&str; 3] = ["__value", "__value.*", "realEditorValues.*.params.*"];
    let mut found = Vec::from_iter(OF_PROJECT.iter().flat_map(|path| root.select(path)));
    let levels = ["levels.*", "worlds.*.levels.*"].into_iter().flat_map(|path| root.select(path));
    for level in levels.chain([root]) {
        let (layers, mut fields) =
            (level.select("layerInstances.*"), level.select("fieldInstances.*"));
        found.extend(level.member("bgRelPath"));
        found.extend(layers.iter().filter_map(|it| it.member("__tilesetRelPath")));
        fields.extend(layers.iter().flat_map(|it| it.select("entityInstances.*.fieldInstances.*")));
        let kind = |field: &Node<'_>| field.member("__type")?.string();
        fields.retain(|it| matches!(kind(it).as_deref(), Some("FilePath" | "Array<FilePath>")));
        found.extend(fields.iter().flat_map(|it| OF_FIELD.iter().flat_map(|path| it.select(path))));
    }
    found
}
