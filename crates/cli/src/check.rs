//! `hexfront check`.

use std::{fs::File, io::Read, path::Path};

use anyhow::Context;
use catalog::{Particulars, Vetted};
use engine::screen::{MAX_DATA_FILE_BYTES, SCENARIO, differences};
use serde_json::json;

use crate::output::{Output, one_line};

pub fn run(game: &str, path: &Path, output: Output) -> anyhow::Result<()> {
    let title = catalog::title(game)?;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_DATA_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{} cannot be read", path.display()))?;
    let games = title.embedded();
    let Vetted { part, text, particulars: Particulars { provenance, name, span, .. }, misfits } =
        title.vet(&bytes, &games)?;
    // A scenario is compared with its namesake, if it has one.
    let namesake = title.scenarios.iter().zip(&games).find(|(scenario, _)| scenario.name == name);
    let changes = namesake.and_then(|(_, data)| data.text(part.id)).map(|shipped| differences(shipped, &text));
    let changes = changes.unwrap_or_default();
    let report = json!({"part": part.id, "provenance": provenance, "changes": changes, "misfits": misfits});
    output.print(&report, || {
        let what = if part.id == SCENARIO { format!("{name}, {span}") } else { part.name.to_owned() };
        let lines = [format!("{what}: sound."), provenance.clone()].into_iter().chain(changes).chain(misfits);
        lines.map(|line| one_line(&line)).collect::<Vec<_>>().join("\n")
    })
}
