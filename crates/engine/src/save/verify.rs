use super::{SaveError, block};
use crate::{
    Game, Rules,
    history::{Checkpoint, Chunk, Entry},
    replay::replay,
};

/// What a check of the whole history had to take on trust, because another revision of the rules made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub opening_not_rechecked: bool,
    pub entries_not_rechecked: usize,
}

impl<R: Rules> Game<R> {
    /// Plays all sealed history through the rules again. Opening the game has already checked the rest.
    pub fn verify(&self) -> Result<(), SaveError> {
        self.verified().map(drop)
    }

    /// Like [`Game::verify`], and says what could not be rechecked.
    pub fn verified(&self) -> Result<Verified, SaveError> {
        let foreign = |entries: &[Entry<R>]| entries.iter().filter(|entry| entry.is_foreign()).count();
        let opening_not_rechecked = self.first_revision != R::REVISION;
        let mut entries_not_rechecked = foreign(&self.entries);
        let mut reached = Self::opening(self.play.rules(), &self.setup, self.first_revision, &self.blocks[0]);
        for (page, packed) in self.blocks.iter().enumerate().skip(1) {
            let Chunk { start, entries } = self.chunk(page)?;
            continues(reached, &start, opening_not_rechecked)?;
            replay(&mut self.play_from(&start)?, &entries, &self.play.secrets)?;
            reached = start.after(&entries);
            // A checkpoint has no agenda, so the rest of the procedure would be skipped.
            if entries.last().is_some_and(|entry| entry.unfinished) {
                let how = "its history breaks off in the middle of a procedure".to_owned();
                return Err(SaveError::Altered { action: reached.actions, how });
            }
            reached.add_chunk(packed);
            entries_not_rechecked += foreign(&entries);
        }
        continues(reached, &self.checkpoint, opening_not_rechecked)?;
        Ok(Verified { opening_not_rechecked, entries_not_rechecked })
    }

    /// The sealed chunk in that block; the first is in block 1.
    pub(crate) fn chunk(&self, block: usize) -> Result<Chunk<R>, SaveError> {
        let packed = self.blocks.get(block).map_or("", String::as_str);
        block::unpack(packed, &format!("part {block} of its history"))
    }
}

fn continues<P: Clone + PartialEq>(
    mut reached: Checkpoint<P>,
    stored: &Checkpoint<P>,
    trust_opening: bool,
) -> Result<(), SaveError> {
    // Another revision may have set the scenario up differently.
    if reached.chunks == 0 && trust_opening {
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
