//! One note, and the list that notes on parameters are gathered in.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use crate::recipe::grid::Params;
use crate::recipe::grid::changes::Changes;
use crate::recipe::grid::fields::FIELDS;

/// A wish that has no effect or was not met. It displays as one line: what was asked, and why not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) setting: &'static str,
    pub(super) text: String,
}

impl Note {
    /// The field as a file spells it, such as `content.leaves`, or the measure of a target.
    pub fn setting(&self) -> &str {
        self.setting
    }
}

impl Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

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
        if self.list.iter().all(|note| note.setting != setting) {
            let text = format!("{setting} is {}, but {objection}", (field.show)(self.params));
            self.list.push(Note { setting: field.name, text });
        }
    }

    /// The same, but only if the user set it: what a preset leaves unused is nobody's wish.
    pub(super) fn add_if_changed(&mut self, setting: &str, objection: impl Display) {
        if self.changes.has(setting) {
            self.add(setting, objection);
        }
    }
}
