//! The yardstick for designed floors, which does not move as today's code gets faster.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The commit of release 0.1.0.
const COMMIT: &str = "eb6095c";

/// That commit's files, with the timer as the program of `tapiti-gen`.
static SOURCES: LazyLock<PathBuf> = LazyLock::new(|| {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let sources = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    let archive = sources.with_extension("tar");
    fs::create_dir_all(&sources).unwrap();
    run(Command::new("git").current_dir(repository).args(["archive", COMMIT, "-o"]).arg(&archive));
    run(Command::new("tar").current_dir(&sources).arg("-xf").arg(&archive));
    fs::write(sources.join("tapiti-gen/src/main.rs"), include_str!("../released/timer.rs"))
        .unwrap();
    sources
});

/// The seconds that release 0.1.0 takes just now for a plain huge grid floor.
pub(crate) fn huge_grid_floor() -> f64 {
    let arguments = "run --quiet --locked --release --package tapiti-gen --target-dir target";
    let printed =
        run(Command::new(env!("CARGO")).current_dir(&*SOURCES).args(arguments.split(' ')));
    printed.trim().parse().unwrap()
}

fn run(command: &mut Command) -> String {
    match command.stderr(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => String::from_utf8(output.stdout).unwrap(),
        failure => {
            panic!("timing {COMMIT} needs git, tar and its history: {command:?}: {failure:?}")
        }
    }
}
