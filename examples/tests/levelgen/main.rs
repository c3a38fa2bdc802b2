//! `levelgen`, run as a user runs it.

mod cave;
mod dungeon;
mod ldtk;
mod lint;
mod mission;
mod notes;
mod outputs;
mod spellings;
mod stock;
mod stored;

use std::fs;
use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

/// The exit code, standard output and standard error.
fn outcome(command: &mut assert_cmd::Command) -> (i32, String, String) {
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn levelgen(line: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    outcome(cargo_bin_cmd!("levelgen").args(line.split(' ')).write_stdin(input))
}

fn succeeds(line: &str, input: impl Into<Vec<u8>>) -> String {
    let (code, output, errors) = levelgen(line, input);
    assert_eq!(code, 0, "{line}: {errors}");
    output
}

/// Runs a command whose last argument is a file of this name and content.
fn with_file(line: &str, name: &str, content: impl AsRef<[u8]>) -> (i32, String, String) {
    Folder::with(name, content).run(&format!("{line} {name}"))
}

/// A temporary folder to run commands in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        fs::write(folder.path(name), content).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of its files, sorted.
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn run(&self, line: &str) -> (i32, String, String) {
        outcome(cargo_bin_cmd!("levelgen").current_dir(&self.0).args(line.split(' ')))
    }
}
