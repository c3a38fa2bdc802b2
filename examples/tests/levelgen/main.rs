//! `levelgen`, run as a user runs it.

mod cave;
mod dungeon;
mod lint;

use assert_cmd::cargo::cargo_bin_cmd;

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
