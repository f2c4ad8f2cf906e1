//! The lessons show what clang really makes of their source.

use crate::support::{Folder, json, sample_text};
use crate::tools::{run, wavefit};

#[test]
fn the_lessons_assembly_has_the_figures_of_their_source() {
    let folder = Folder::with(&[]);
    run(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons/hip/build"),
        &[&folder.path("").display().to_string()],
    );
    for name in ["first.s", "tuning.s"] {
        let code =
            |text: String| text.lines().filter(|line| !line.contains("cuid")).collect::<Vec<_>>().join("\n");
        assert!(
            code(folder.read(name)) == code(sample_text(&format!("assets/lessons/hip/{name}"))),
            "{name} is stale"
        );
    }
    let report = json(wavefit(&["report", "--kernel", "original"]).arg(folder.path("tuning.s")), 0);
    let vgprs = &report["functions"][0]["compiler"]["vgprs"];
    assert!(sample_text("assets/lessons/13-tuning.toml").contains(&format!("original  gfx942    {vgprs}  ")));
}
