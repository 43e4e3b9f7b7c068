use std::borrow::Borrow;

use super::{
    Checking, Headway, SaveError,
    claims::{Claim, note_claims},
};
use crate::{
    Game, Rules,
    history::{Accord, Checkpoint, are_laid_alike},
    replay::replay,
};

/// What a check of the whole history had to take on trust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub opening_not_rechecked: bool,
    pub entries_not_rechecked: usize,
    /// Edits, returns and changes of dice, which rest on the seats' word and on no rule.
    pub by_agreement: usize,
}

/// How far a check of the history has come.
struct Check<R: Rules> {
    first_page: usize,
    page: usize,
    reached: Checkpoint<R::Position>,
    claims: Vec<Claim>,
    verified: Verified,
}

impl<R: Rules> Check<R> {
    fn page_by_page<'a, G: Borrow<Game<R>> + 'a, T>(
        mut self,
        game: G,
        then: impl FnOnce(G, Verified) -> Result<T, SaveError> + 'a,
    ) -> Checking<'a, T>
    where
        R: 'a,
    {
        Checking::new(move || match game.borrow().check_on(&mut self)? {
            Some(verified) => then(game, verified).map(Headway::Done),
            None => {
                let (done, pages) = (self.page - self.first_page, game.borrow().pages() - self.first_page);
                Ok(Headway::Partway { done, pages, rest: self.page_by_page(game, then) })
            }
        })
    }
}

impl<R: Rules> Game<R> {
    /// Plays all archived history through the rules again. Opening the game has already checked the rest.
    pub fn verify(&self) -> Result<(), SaveError> {
        self.verified().map(drop)
    }

    /// Like [`Game::verify`], and says what could not be rechecked.
    pub fn verified(&self) -> Result<Verified, SaveError> {
        self.check()?.finish()
    }

    pub fn check(&self) -> Result<Checking<'_, Verified>, SaveError> {
        Ok(self.check_from(0)?.page_by_page(self, |_, verified| Ok(verified)))
    }

    /// Checks what this copy, which has been checked before, does not vouch for in another. A sound file goes to `then`.
    pub fn check_arrival<'a, G: Borrow<Self> + 'a, T>(
        &self,
        file: G,
        then: impl FnOnce(G, Verified) -> Result<T, SaveError> + 'a,
    ) -> Result<Checking<'a, T>, SaveError>
    where
        R: 'a,
    {
        Ok(file.borrow().check_beyond(self)?.page_by_page(file, then))
    }

    fn check_beyond(&self, known: &Self) -> Result<Check<R>, SaveError> {
        let page = self.shared_blocks(known).saturating_sub(1);
        let (ours, theirs) = (self.archived(page)?, known.archived(page)?);
        let start = self.stretch(&ours).0;
        let is_vouched = self.setup == known.setup
            && start == known.stretch(&theirs).0
            && are_laid_alike(&self.play.secrets, &known.play.secrets, start.slots as usize);
        let mut page = if is_vouched { page } else { 0 };
        // A secret is audited where it was laid down.
        if let Some(slot) = self.first_opened_since(known) {
            while page > 0 && self.stretch(&self.archived(page)?).0.slots > slot {
                page -= 1;
            }
        }
        self.check_from(page)
    }

    pub(crate) fn shared_blocks(&self, other: &Self) -> usize {
        self.blocks.iter().zip(&other.blocks).take_while(|(ours, theirs)| ours == theirs).count()
    }

    fn check_from(&self, page: usize) -> Result<Check<R>, SaveError> {
        let verified = Verified { opening_not_rechecked: self.first_revision != R::REVISION, ..Verified::default() };
        let reached = match page {
            0 => Self::opening(&*self.rules_with(0)?, &self.setup, self.first_revision, &self.blocks[0]),
            page => self.stretch(&self.archived(page)?).0.clone(),
        };
        Ok(Check { first_page: page, page, reached, claims: Vec::new(), verified })
    }

    /// Checks one more page. Returns the outcome after the last.
    fn check_on(
        &self,
        Check { page, reached, claims, verified, .. }: &mut Check<R>,
    ) -> Result<Option<Verified>, SaveError> {
        let archived = self.archived(*page)?;
        let (start, entries) = self.stretch(&archived);
        let altered = |action, how: &str| Err(SaveError::Altered { action, how: how.to_owned() });
        continues(reached, start, verified.opening_not_rechecked)?;
        let is_umpired = entries.first().is_some_and(|entry| matches!(entry.agreed, Some(Accord::Umpire { .. })));
        if *page > 0 && start.corrected as usize == *page && !is_umpired {
            return altered(start.actions, "its data changes without the seats' agreement");
        }
        note_claims(start.actions, entries, claims)?;
        verified.entries_not_rechecked += entries.iter().filter(|entry| entry.is_foreign()).count();
        verified.by_agreement += entries.iter().filter(|entry| entry.agreed.is_some()).count();
        let Some(chunk) = &archived else {
            claims.sort_by_key(|claim| claim.to);
            return claims.iter().try_for_each(|claim| self.check_claim(claim)).map(|()| Some(*verified));
        };
        let (rules, store) = (self.rules_with(start.corrected)?, &self.play.secrets);
        replay(&mut Self::play_at(rules, &self.setup, start, store)?, entries, store)?;
        *reached = start.after(entries);
        // A checkpoint has no agenda, so the rest of the procedure would be skipped.
        if entries.last().is_some_and(|entry| entry.unfinished) {
            return altered(reached.actions, "its history breaks off in the middle of a procedure");
        }
        *page += 1;
        reached.add_chunk(&self.blocks[*page], chunk.corrections.is_some());
        Ok(None)
    }
}

fn continues<P: Clone + PartialEq>(
    reached: &mut Checkpoint<P>,
    stored: &Checkpoint<P>,
    trust_opening: bool,
) -> Result<(), SaveError> {
    // Another revision may have set the scenario up differently.
    if reached.chunks == 0 && trust_opening {
        reached.position = stored.position.clone();
    }
    let how = if reached.chain != stored.chain {
        "its set-up, data or older history is not what it was played with"
    } else if reached != stored {
        "the position stored there is not the one that play had reached"
    } else {
        return Ok(());
    };
    Err(SaveError::Altered { action: reached.actions, how: how.to_owned() })
}
