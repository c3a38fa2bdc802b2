//! Where data goes, without ever losing a file.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use super::sink::Sink;

/// A file to write, or standard output for `-`.
///
/// Every argument that names a file to write has this type, which is how [`refuse_clashes`] is
/// given all of them.
#[derive(Clone)]
pub(crate) struct Destination(PathBuf);

impl From<OsString> for Destination {
    fn from(path: OsString) -> Self {
        Self(path.into())
    }
}

impl Display for Destination {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path() {
            Some(path) => path.display().fmt(formatter),
            None => formatter.write_str("standard output"),
        }
    }
}

impl Destination {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `None` for standard output.
    pub(crate) fn path(&self) -> Option<&Path> {
        Some(&*self.0).filter(|&path| path != Path::new("-"))
    }

    /// Stores what `produce` writes.
    ///
    /// A regular file is replaced whole, and stays as it was if `produce` fails or writes nothing.
    pub(crate) fn write(&self, produce: impl FnOnce(&mut Sink<'_>) -> Result<()>) -> Result<()> {
        let failure = || format!("cannot write {self}");
        // `/dev/stdout` may lead to a regular file, which the shell is writing to as well.
        let Some(path) = self.path().filter(|path| !is_same(handle(path), Handle::stdout().ok()))
        else {
            return Sink::fill(&mut io::stdout().lock(), self, produce).map(drop);
        };
        if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            // A device or a pipe has no content to lose, and must not be replaced.
            let mut stream = File::create(path).with_context(failure)?;
            return Sink::fill(&mut stream, self, produce).map(drop);
        }
        let path = resolve(path).with_context(failure)?;
        let mut draft = draft_for(&path).with_context(failure)?;
        if Sink::fill(draft.as_file_mut(), self, produce)? {
            draft.as_file().sync_all().with_context(failure)?;
            draft.persist(&path).map_err(|error| error.error).with_context(failure)?;
        }
        Ok(())
    }
}

/// An empty file beside `path`, with the permissions that `path` has or would get.
fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.with_file_name("");
    let draft = tempfile::Builder::new().prefix(".levelgen-").make_in(folder, |draft| {
        // The default would be readable by its owner alone.
        File::create_new(draft)
    })?;
    // Opening it keeps a write-protected file safe, which renaming over it would not.
    match File::options().write(true).open(path) {
        Ok(old) => draft.as_file().set_permissions(old.metadata()?.permissions())?,
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(draft)
}

/// The absolute path of the file that `path` leads to through any links, though it may not exist.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            // `file_name` overlooks a last `/`, which asks for a folder.
            let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let name = path.file_name().filter(|_| !is_folder).ok_or(error)?;
            let folder = fs::canonicalize(path.with_file_name("."))?;
            match fs::read_link(path) {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(folder.join(name)),
            }
        }
        resolved => resolved,
    }
}

/// The identity of a regular file. Opening anything else may block, or take its input.
fn handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn is_same<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
    a.is_some() && a == b
}

/// Refuses a destination that is one of the inputs or another destination, under whatever name.
pub(crate) fn refuse_clashes(inputs: &[&PathBuf], destinations: &[&Destination]) -> Result<()> {
    let paths: Vec<&Path> = destinations.iter().filter_map(|it| it.path()).collect();
    for (index, path) in paths.iter().enumerate() {
        let name = path.display();
        for &input in inputs {
            let read = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
            let advice = "write to another file";
            ensure!(!is_same(handle(path), read), "{name} is this command's input; {advice}");
            let is_map = path.extension().is_some_and(|it| it == "tmx" || it == "tmj");
            let folder = fs::canonicalize(path.with_file_name(".")).ok();
            let is_among_rooms = is_map && is_same(folder, fs::canonicalize(input).ok());
            ensure!(!is_among_rooms, "{name} would be taken for a room; write to another folder");
        }
        for other in &paths[..index] {
            let is_stream = path.exists() && !path.is_file();
            let is_twice = !is_stream && is_same(resolve(path).ok(), resolve(other).ok());
            ensure!(!is_twice, "{name} would be written twice; give each output its own file");
        }
    }
    Ok(())
}
