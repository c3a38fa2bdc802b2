//! Fits values to the types of a project's fields.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use tapiti_floor::Data;

use crate::json::Json;
use crate::level::Field;
use crate::names::{Names, same};
use crate::schema::{Defs, EnumDef, FieldDef, TileRect};

impl FieldDef {
    /// Its type, or that of its entries.
    pub(crate) fn entry(&self) -> &str {
        let inner = self.kind.strip_prefix("Array<").and_then(|it| it.strip_suffix('>'));
        inner.unwrap_or(&self.kind)
    }

    pub(crate) fn is_array(&self) -> bool {
        self.entry() != self.kind
    }

    /// The position of its enum among the project's own, which may be added to.
    pub(crate) fn local_enum(&self, defs: &Defs) -> Option<usize> {
        let name = self.entry().strip_prefix("LocalEnum.")?;
        defs.enums.iter().position(|it| it.identifier == name)
    }

    pub(crate) fn enum_def<'a>(&self, defs: &'a Defs) -> Option<&'a EnumDef> {
        let (_, name) = self.entry().split_once('.')?;
        defs.enums.iter().chain(&defs.external_enums).find(|it| it.identifier == name)
    }

    /// With a chosen value, or else with the one that the editor would give it.
    pub(crate) fn field(&self, value: Option<Data>) -> Field {
        let (name, is_default) = (self.identifier.clone(), value.is_none());
        Field { name, value: value.unwrap_or_else(|| self.usual()), uid: self.uid, is_default }
    }

    fn usual(&self) -> Data {
        match (self.entry(), self.default_override.as_ref().map(|it| &it.params[0])) {
            _ if self.is_array() => Data::List(Vec::new()),
            ("Color", color) => {
                format!("#{:06X}", color.and_then(Data::as_integer).unwrap_or(0)).into()
            }
            ("Tile" | "Point" | "EntityRef", _) => Data::Null,
            (_, Some(value)) => value.clone(),
            ("Bool", _) => false.into(),
            _ if self.can_be_null => Data::Null,
            ("Int" | "Float", _) => 0.into(),
            ("String" | "Multilines", _) => "".into(),
            _ => Data::Null,
        }
    }

    /// Its value for these entries, if it has room for so many.
    pub(crate) fn holding(&self, mut entries: Vec<Data>) -> Option<Data> {
        match entries.len() {
            _ if self.is_array() => Some(Data::List(entries)),
            1 => entries.pop(),
            _ if matches!(self.entry(), "String" | "Multilines") => {
                let texts = Vec::from_iter(entries.iter().filter_map(Data::as_text));
                Some(texts.join(", ").into())
            }
            _ => None,
        }
    }

    /// A value or a list in its type, if that can hold it.
    pub(crate) fn fitted(&self, defs: &Defs, names: &Names, value: &Data) -> Option<Data> {
        let fit = |entry| self.fitted_entry(defs, names, entry);
        match value {
            Data::List(entries) => self.holding(entries.iter().map(fit).collect::<Option<_>>()?),
            entry => self.holding([fit(entry)?].into()),
        }
    }

    pub(crate) fn fitted_entry(&self, defs: &Defs, names: &Names, value: &Data) -> Option<Data> {
        let text = spelled(value);
        match self.entry() {
            _ if *value == Data::Null => self.can_be_null.then_some(Data::Null),
            "Int" => text.parse::<i32>().ok().map(Data::from),
            "Float" => text.parse().ok().filter(|it: &f64| it.is_finite()).map(Data::from),
            "Bool" => text.parse::<bool>().ok().map(Data::from),
            "Color" => color(&text).map(|_| text.into()),
            "String" | "Multilines" | "FilePath" => Some(text.into()),
            _ => {
                let values = &self.enum_def(defs)?.values;
                let named = |word| values.iter().find(|it| same(&it.id, word));
                let exact = values.iter().find(|it| it.id == text);
                let found = exact.or_else(|| names.words(&text).find_map(named));
                found.map(|it| it.id.as_str().into())
            }
        }
    }
}

/// Text as itself, and all else as JSON.
pub(crate) fn spelled(value: &Data) -> String {
    value.as_text().map_or_else(|| Json(value).to_string(), String::from)
}

/// The number of `#rrggbb`.
pub(crate) fn color(text: &str) -> Option<u32> {
    u32::from_str_radix(text.strip_prefix('#').filter(|it| it.len() == 6)?, 16).ok()
}

/// The tile that the editor shows for a value of an enum.
pub(crate) fn tile(defs: &Defs, def: &FieldDef, field: &Field) -> Option<TileRect> {
    let id = field.values().first()?.as_text()?;
    def.enum_def(defs)?.values.iter().find(|it| it.id == id)?.tile_rect
}
