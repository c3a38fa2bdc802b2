//! The list that notes on parameters are gathered in.

use alloc::format;
use alloc::vec::Vec;
use core::fmt::Display;

use tapiti_core::Note;

use crate::params::Params;
use crate::params::changes::Changes;
use crate::params::fields::FIELDS;

/// The notes on some parameters so far, at most one for each field.
pub(super) struct Notes<'a> {
    params: &'a Params,
    pub(super) changes: Changes<'a>,
    pub(super) list: Vec<Note>,
}

impl<'a> Notes<'a> {
    pub(super) fn new(params: &'a Params) -> Self {
        Self { params, changes: Changes::of(params), list: Vec::new() }
    }

    /// Adds `{setting} is {value}, but {objection}`.
    pub(super) fn add(&mut self, setting: &str, objection: impl Display) {
        let field = FIELDS.iter().find(|field| field.name == setting).expect("a field's name");
        if self.list.iter().all(|note| note.setting() != setting) {
            let text = format!("{setting} is {}, but {objection}", (field.show)(self.params));
            self.list.push(Note::new(field.name, text));
        }
    }

    /// The same, but only if the user set it: what a preset leaves unused is nobody's wish.
    pub(super) fn add_if_changed(&mut self, setting: &str, objection: impl Display) {
        if self.changes.has(setting) {
            self.add(setting, objection);
        }
    }
}
