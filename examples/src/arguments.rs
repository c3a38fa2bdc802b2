//! What holds for the arguments of every command.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command};
use tapiti_json::is_same_keyword;

use crate::files::{Destination, Guard};

/// Rewrites the words after the program's name in the spelling that `command` knows.
///
/// A keyword may be in any case and have `-` or `_`, and a whole number may be written as `4.0`.
/// All else, such as the name of a file, is left as it is.
pub(crate) fn respell(
    mut command: &Command,
    words: impl Iterator<Item = OsString>,
) -> Vec<OsString> {
    // The option whose value is the next word.
    let mut waiting: Option<&Arg> = None;
    let mut positionals = command.get_positionals().collect::<Vec<_>>().into_iter();
    let mut respelled = Vec::new();
    for word in words {
        let text = word.to_string_lossy();
        let known = if let Some(option) = waiting.take() {
            value(option, &text)
        } else if let Some((name, given)) = text.split_once('=').filter(|_| text.starts_with("--"))
        {
            option(command, name).and_then(|it| value(it, given)).map(|it| format!("{name}={it}"))
        } else if text.len() > 1 && text.starts_with('-') {
            waiting = option(command, &text).filter(|it| it.get_action().takes_values());
            None
        } else if let Some(subcommand) = command.find_subcommand(&word) {
            command = subcommand;
            positionals = command.get_positionals().collect::<Vec<_>>().into_iter();
            None
        } else {
            positionals.next().and_then(|positional| value(positional, &text))
        };
        respelled.push(known.map_or(word, OsString::from));
    }
    respelled
}

/// The option that `word` names, as `--output` or `-o`.
fn option<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| {
        let longs = option.get_long_and_visible_aliases().unwrap_or_default();
        longs.iter().any(|long| word == format!("--{long}"))
            || option.get_short().is_some_and(|short| word == format!("-{short}"))
    })
}

/// `text` as `argument` would have it, if that is another spelling.
fn value(argument: &Arg, text: &str) -> Option<String> {
    let integers = [TypeId::of::<u32>(), TypeId::of::<i32>(), TypeId::of::<u64>()];
    let parsed = argument.get_value_parser().type_id();
    // As a seed, `4.0` is text like any other, here as in the libraries.
    if integers.iter().any(|&integer| parsed == integer) && argument.get_id() != "seed" {
        let (whole, fraction) = text.split_once('.')?;
        return fraction.bytes().all(|digit| digit == b'0').then(|| whole.into());
    }
    let keywords = argument.get_possible_values();
    let mut names = keywords.iter().flat_map(|keyword| keyword.get_name_and_aliases());
    names.find(|name| is_same_keyword(name, text)).map(String::from)
}

/// Refuses to write over an input. Every [`PathBuf`] argument counts as one.
pub(crate) fn protect_inputs(matches: &ArgMatches) -> Result<Guard> {
    let matches = matches.subcommand().map_or(matches, |(_, matches)| matches);
    let mut guard = Guard::new(all_of::<PathBuf>(matches));
    all_of(matches).try_for_each(|destination: &Destination| guard.claim(destination))?;
    Ok(guard)
}

fn all_of<T: Clone + Send + Sync + 'static>(matches: &ArgMatches) -> impl Iterator<Item = &T> {
    matches.ids().filter_map(|id| matches.try_get_many(id.as_str()).ok()?).flatten()
}
