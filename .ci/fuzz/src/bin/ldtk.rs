//! An LDtk project, read as rooms and painted on.
#![no_main]

use std::sync::LazyLock;

use tapiti_gen::design::Design;
use tapiti_gen::ldtk::Project;
use tapiti_gen::mission::{Mission, Preset};
use tapiti_gen::scene::Scene;

static SCENES: LazyLock<[Scene; 1]> = LazyLock::new(|| {
    [Design::new(Mission::new(Preset::Quest, 10..=14)).generate(7).unwrap().scene().unwrap()]
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(project) = Project::new(text) else { return };
    drop(project.rooms());
    let Ok(painting) = project.paint(&*SCENES) else { return };
    let mut files = painting.files("out");
    files.relocate(|path| format!("../{path}"));
    let read = |path: &str| files.levels.get(path).cloned().ok_or("it was not written");
    // A project at a limit may pass it with the new level.
    match Project::with_files(&files.project, read) {
        Ok(again) => drop(again.rooms()),
        Err(error) => assert!(!error.to_string().contains(" at line "), "{error}"),
    }
});
