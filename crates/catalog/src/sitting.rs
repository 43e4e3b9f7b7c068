use std::cell::OnceCell;

use engine::{
    Game, Refusal, Seat,
    save::{SaveError, Verified},
    screen::{Board, Choice, LogLine, Next, Offer, Presenter, Prompt, Sheet, SpaceId, View},
};

use crate::{Summary, Table};

/// A game, and the order that its player is assembling.
pub struct Sitting<R: Presenter> {
    game: Game<R>,
    draft: R::Draft,
    /// Kept from one tap to the next, because finding every legal choice is the dearest part of a tap.
    offer: OnceCell<Option<Offer<R>>>,
}

impl<R: Presenter + 'static> Sitting<R> {
    pub fn table(game: Game<R>) -> Box<dyn Table> {
        Box::new(Self { game, draft: R::Draft::default(), offer: OnceCell::new() })
    }

    fn rules(&self) -> &R {
        self.game.play().rules()
    }

    fn position(&self) -> &R::Position {
        self.game.play().position()
    }

    fn decider(&self) -> Option<&Seat> {
        Some(self.rules().decider(self.position(), self.game.play().decision()?))
    }

    fn offer(&self) -> Option<&Offer<R>> {
        self.offer.get_or_init(|| self.work_out_offer()).as_ref()
    }

    fn work_out_offer(&self) -> Option<Offer<R>> {
        Some(self.rules().offer(self.position(), self.game.play().decision()?, &self.draft))
    }
}

impl<R: Presenter + 'static> Table for Sitting<R> {
    fn summary(&self) -> Summary {
        let standing = self.rules().standing(self.position());
        Summary {
            id: self.game.setup().id,
            game: R::GAME,
            scenario: self.game.setup().scenario.clone(),
            turn: standing.turn,
            actions: self.game.play().actions(),
            waiting_for: self.decider().map(|seat| seat.name.clone()),
            verdict: standing.verdict,
            taken_up_again: self.game.was_taken_up_again(),
        }
    }

    fn board(&self) -> Board {
        self.rules().board()
    }

    fn view(&self) -> View {
        self.rules().view(self.position())
    }

    fn prompt(&self) -> Option<Prompt> {
        self.offer().map(|offer| offer.prompt.clone())
    }

    fn choose(&mut self, choice: Choice) -> Result<bool, Refusal> {
        match self.offer.take().unwrap_or_else(|| self.work_out_offer()).and_then(|offer| offer.follow(choice)) {
            Some(Next::Answer(answer)) => {
                self.game.answer(answer)?;
                self.draft = R::Draft::default();
                return Ok(true);
            }
            Some(Next::Draft(draft)) => self.draft = draft,
            None => {}
        }
        Ok(false)
    }

    fn why_not(&self, space: SpaceId) -> Option<Refusal> {
        self.rules().why_not(self.position(), self.game.play().decision()?, &self.draft, space)
    }

    fn needs_curtain(&self) -> bool {
        let changes_hands = self.decider().is_some_and(|seat| self.game.last_seat() != Some(&seat.id));
        changes_hands && self.offer().is_some_and(|offer| offer.prompt.secret)
    }

    fn can_undo(&self) -> bool {
        self.game.can_undo()
    }

    fn undo(&mut self) -> Result<(), SaveError> {
        (self.draft, self.offer) = Default::default();
        self.game.undo()
    }

    fn inspect(&self, space: SpaceId) -> Option<Sheet> {
        self.rules().inspect(self.position(), space)
    }

    fn sheets(&self) -> Vec<Sheet> {
        self.rules().sheets(self.position())
    }

    fn report(&self) -> Vec<LogLine> {
        self.game.report()
    }

    fn log_pages(&self) -> usize {
        self.game.log_pages()
    }

    fn log(&self, page: usize) -> Result<Vec<LogLine>, SaveError> {
        self.game.log(page)
    }

    fn head(&self) -> String {
        self.game.head()
    }

    fn blocks(&self) -> &[String] {
        self.game.blocks()
    }

    fn export(&self) -> String {
        self.game.export()
    }

    fn verify(&self) -> Result<Verified, SaveError> {
        self.game.verified()
    }

    fn digest(&self) -> String {
        self.game.digest()
    }
}
