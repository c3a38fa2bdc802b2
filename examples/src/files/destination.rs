//! Where data goes, without ever losing a file.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

use super::sink::Sink;

/// A file to write, or standard output for `-`.
///
/// Every argument that names a file to write has this type, which is how the
/// [`Guard`](super::Guard) is given all of them.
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

    /// `None` for standard output, a device or a pipe, which have no content to lose and no folder
    /// of their own.
    pub(crate) fn file(&self) -> Option<&Path> {
        let is_special = |path: &Path| fs::metadata(path).is_ok_and(|it| !it.is_file());
        self.path().filter(|path| !self.is_stdout() && !is_special(path))
    }

    /// `/dev/stdout` may lead to a regular file, which the shell is writing to as well.
    fn is_stdout(&self) -> bool {
        let is_stdout = |file| Handle::stdout().is_ok_and(|stdout| stdout == file);
        self.path().is_none_or(|path| handle(path).is_some_and(is_stdout))
    }

    /// Stores what `produce` writes.
    ///
    /// A regular file is replaced whole, and stays as it was if `produce` fails or writes nothing.
    pub(crate) fn write(&self, produce: impl FnOnce(&mut Sink<'_>) -> Result<()>) -> Result<()> {
        self.draft(produce)?.map_or(Ok(()), Draft::commit)
    }

    /// As [`write`](Self::write), but a regular file is not replaced yet.
    pub(super) fn draft(
        &self,
        produce: impl FnOnce(&mut Sink<'_>) -> Result<()>,
    ) -> Result<Option<Draft>> {
        let failure = || format!("cannot write {self}");
        let Some(path) = self.file() else {
            let mut stream: Box<dyn Write> = if self.is_stdout() {
                Box::new(io::stdout().lock())
            } else {
                Box::new(File::create(&self.0).with_context(failure)?)
            };
            return Sink::fill(&mut stream, self, produce).map(|_| None);
        };
        let target = resolve(path).with_context(failure)?;
        let mut file = draft_for(&target).with_context(failure)?;
        if !Sink::fill(file.as_file_mut(), self, produce)? {
            return Ok(None);
        }
        file.as_file().sync_all().with_context(failure)?;
        Ok(Some(Draft { file: file.into_temp_path(), target }))
    }
}

/// A finished file beside the one that it is to replace. Dropping it deletes it.
pub(super) struct Draft {
    file: TempPath,
    target: PathBuf,
}

impl Draft {
    pub(super) fn commit(self) -> Result<()> {
        let renamed = self.file.persist(&self.target).map_err(|failure| failure.error);
        renamed.with_context(|| format!("cannot write {}", self.target.display()))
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
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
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
pub(super) fn handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
