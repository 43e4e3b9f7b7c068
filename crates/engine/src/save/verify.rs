use super::{SaveError, block};
use crate::{
    Game, Rules,
    history::{Checkpoint, Chunk, Entry},
    replay::replay,
};

impl<R: Rules> Game<R> {
    /// Plays all sealed history through the rules again. Opening the game has already checked the rest.
    pub fn verify(&self) -> Result<(), SaveError> {
        let mut reached = Self::opening(self.play.rules(), &self.setup, &self.blocks[0]);
        for (page, packed) in self.blocks.iter().enumerate().skip(1) {
            let Chunk { start, entries } = self.chunk(page)?;
            continues(reached, &start, &entries)?;
            let mut play = self.play_from(&start, &self.play.secrets)?;
            replay(&mut play, entries, &self.play.secrets)?;
            reached = start.after(&play);
            reached.add_chunk(packed);
        }
        continues(reached, &self.checkpoint, &self.entries)
    }

    /// The sealed chunk in that block; the first is in block 1.
    pub(crate) fn chunk(&self, block: usize) -> Result<Chunk<R>, SaveError> {
        let packed = self.blocks.get(block).map_or("", String::as_str);
        block::unpack(packed, &format!("part {block} of its history"))
    }
}

fn continues<R: Rules>(
    mut reached: Checkpoint<R::Position>,
    stored: &Checkpoint<R::Position>,
    entries: &[Entry<R>],
) -> Result<(), SaveError> {
    // Another revision may have set the scenario up differently.
    if reached.chunks == 0 && entries.first().is_some_and(|entry| entry.revision != R::REVISION) {
        reached.position = stored.position.clone();
    }
    let how = if reached.chain != stored.chain {
        "its set-up, data or older history is not what it was played with"
    } else if reached != *stored {
        "the position stored there is not the one that play had reached"
    } else {
        return Ok(());
    };
    Err(SaveError::Altered { action: reached.actions, how: how.to_owned() })
}
