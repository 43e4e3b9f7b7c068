//! `hexfront verify`.

use std::{fs::File, io::Read, path::Path};

use anyhow::Context;
use catalog::Summary;
use engine::{
    save::{MAX_FILE_BYTES, Parts},
    seal::Audit,
};
use serde_json::json;

use crate::output::{Output, one_line};

pub fn run(path: &Path, output: Output) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{} cannot be read", path.display()))?;
    let table = catalog::resume(Parts::from_file(&bytes)?)?;
    let not_rechecked = table.verify()?.entries_not_rechecked;
    let (Summary { game, scenario, turn, actions, waiting_for, verdict, .. }, digest) =
        (table.summary(), table.digest());
    let audit = table.audit();
    let report = json!({
        "game": game,
        "scenario": scenario,
        "turn": turn,
        "actions": actions,
        "digest": digest,
        "not_rechecked": not_rechecked,
        "sealed": table.is_sealed(),
        "unopened_secrets": audit.as_ref().map_or(0, |audit| audit.closed + audit.lost),
    });
    output.print(&report, || {
        let state =
            verdict.map(|verdict| verdict.headline).or(waiting_for.map(|seat| format!("Waiting for {}", seat.name)));
        let checked = match not_rechecked {
            0 => format!("All {actions} actions follow the rules."),
            some => format!(
                "Of {actions} actions, {some} were made under another revision of the rules and were not rechecked."
            ),
        };
        let heading = one_line(&format!("{game}, {scenario}, {turn}. {}.", state.unwrap_or_default()));
        let audit = audit.map(|Audit { opened, closed, lost, .. }| {
            format!("\nIts links are sound. Sealed secrets: {opened} opened, {closed} closed, {lost} lost.")
        });
        format!("{heading}\n{checked}{}\nPosition {digest}", audit.unwrap_or_default())
    })
}
