//! A copy of a game to try things out on.

use std::rc::Rc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    AccordError, Game, Rules, Setup,
    accord::repeat,
    history::{Checkpoint, Entry},
    mail::Post,
    past::{Unpacked, rewind},
    save::{SaveError, block},
};

impl<R: Rules> Game<R> {
    /// The position after an action, with other dice to come. It tells nothing of the real game: only the person who
    /// must decide now keeps their face-down pieces. It has no past, so no file made from it passes verification.
    pub fn sandbox(&self, action: u32, seed: u64) -> Result<Self, AccordError> {
        let sealed = self.sealed(self.page_of(action)?)?;
        let (quiet, procedure) = rewind(self.stretch(&sealed), action);
        let mut store = self.play.secrets.clone();
        let keeper = self.play.decider().filter(|seat| self.computer_at(seat).is_none());
        let position = quiet.after(procedure).position;
        for (slot, guess) in self.play.rules.stand_ins(&position, &mut ChaCha8Rng::seed_from_u64(!seed)) {
            if let Some(held) = store.get_mut(slot as usize).filter(|held| Some(&*held.seat) != keeper) {
                held.secret = guess;
            }
        }

        let setup = Setup { id: seed, seed, ..self.setup.clone() };
        let checkpoint = Checkpoint { chunks: 0, corrected: 0, ..quiet };
        let start = || {
            let play = Self::play_at(Rc::clone(&self.play.rules), &setup, &checkpoint, &store)?;
            Ok::<_, SaveError>((play, Vec::new()))
        };
        let laid = store.get(checkpoint.slots as usize..).unwrap_or_default();
        let (mut play, mut entries) = repeat(start, procedure, laid)?;
        if play.can_run_on() {
            entries.push(play.run_on(Entry::unprompted()));
        }
        let mut sandbox = Self {
            setup,
            first_revision: R::REVISION,
            blocks: vec![block::pack(&self.data()?)],
            checkpoint,
            settled: entries.len(),
            entries,
            superseded: Vec::new(),
            play,
            post: Post::default(),
            unpacked: Unpacked::default(),
        };
        if let Some(seat) = self.play.rules.seats().first().filter(|_| sandbox.play.terms.real_dice) {
            sandbox.use_real_dice(&seat.id, false)?;
        }
        Ok(sandbox)
    }
}
