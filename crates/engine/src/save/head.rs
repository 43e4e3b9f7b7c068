//! Writes a game's head, and opens a game from one.

use std::{collections::BTreeSet, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{FORMAT, Parts, SaveError, VERSION, block};
use crate::{
    Game, Rules, Seat, Setup,
    data::parse_json,
    history::{Checkpoint, Entry, Held},
    replay::replay,
};

/// Generic over its large fields, so that it can be written from borrowed ones.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Head<C, E, S> {
    format: String,
    version: u32,
    game: String,
    scenario: String,
    id: String,
    options: BTreeSet<String>,
    seats: Vec<Seat>,
    seed: String,
    checkpoint: C,
    entries: E,
    settled: usize,
    superseded: E,
    secrets: S,
}

type ReadHead<R> = Head<Checkpoint<<R as Rules>::Position>, Vec<Entry<R>>, Vec<Held<<R as Rules>::Secret>>>;

#[derive(Serialize)]
struct File<'a, H> {
    #[serde(flatten)]
    head: H,
    blocks: &'a [String],
}

impl<R: Rules> Game<R> {
    /// Opens a save from its head and its data. Older history is left packed; [`Game::verify`] checks it.
    pub fn open(parts: Parts) -> Result<Self, SaveError> {
        let head: ReadHead<R> = parse_json(&parts.head).map_err(SaveError::Damaged)?;
        let Head { scenario, options, checkpoint, mut superseded, secrets, settled, .. } = head;
        let setup = Setup { id: number(&head.id, "id")?, scenario, options, seed: number(&head.seed, "seed")? };
        let blocks = parts.blocks;
        let Some(data) = blocks.first().filter(|_| blocks.len() - 1 == checkpoint.chunks as usize) else {
            return Err(SaveError::Damaged("part of its history is missing".into()));
        };
        let rules = Rc::new(R::load(&block::unpack(data, "its data")?)?);
        let mut play = Self::play_at(rules, &setup, &checkpoint, &secrets)?;
        let mut replayed = replay(&mut play, head.entries, &secrets)?;
        if play.can_run_on() {
            replayed.entries.push(play.run_on(Entry::unprompted()));
        }
        superseded.append(&mut replayed.superseded);
        Ok(Self { setup, blocks, checkpoint, entries: replayed.entries, superseded, settled, play })
    }

    /// The part of the save that changes with every action.
    pub fn head(&self) -> String {
        block::to_json(&self.borrowed_head())
    }

    pub fn blocks(&self) -> &[String] {
        &self.blocks
    }

    /// The whole save, as one file.
    pub fn export(&self) -> String {
        block::to_json(&File { head: self.borrowed_head(), blocks: &self.blocks }) + "\n"
    }

    /// A fingerprint of the position: two games agree on it exactly when their tables look the same.
    pub fn digest(&self) -> String {
        block::link("", &block::to_json(self.play.position()))
    }

    fn borrowed_head(&self) -> impl Serialize {
        Head {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: R::GAME.to_owned(),
            scenario: self.setup.scenario.clone(),
            // As text, because other programs round JSON numbers of this size.
            id: format!("{:016x}", self.setup.id),
            options: self.setup.options.clone(),
            seats: self.play.rules().seats().to_vec(),
            seed: format!("{:016x}", self.setup.seed),
            checkpoint: &self.checkpoint,
            entries: &self.entries,
            settled: self.settled,
            superseded: &self.superseded,
            secrets: &self.play.secrets,
        }
    }
}

fn number(text: &str, field: &str) -> Result<u64, SaveError> {
    u64::from_str_radix(text, 16).map_err(|_| SaveError::Damaged(format!("its {field} is not 16 hexadecimal digits")))
}
