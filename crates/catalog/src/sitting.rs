use std::cell::OnceCell;

use engine::{
    Answer, Game, Refusal, Seat,
    save::{SaveError, Verified},
    screen::{Board, Choice, Ledger, Lesson, LogLine, Next, Offer, Prompt, Sheet, Sight, SpaceId, Throw, Umpire, View},
};

use crate::{Summary, Table, umpiring::Bench};

/// All that a game implements to be played in the app.
pub(crate) trait Hosted: Ledger + Lesson + Sight + Umpire + 'static {}
impl<R: Ledger + Lesson + Sight + Umpire + 'static> Hosted for R {}

/// A game, and the order that its player is assembling.
pub(crate) struct Sitting<R: Hosted> {
    pub game: Game<R>,
    pub draft: R::Draft,
    /// Kept from one tap to the next, because finding every legal choice is the dearest part of a tap.
    offer: OnceCell<Option<Offer<R>>>,
    /// The answer that redo gives next is last.
    pub undone: Vec<Answer<R>>,
    pub bench: Bench<R>,
    pub is_sandbox: bool,
}

impl<R: Hosted> Sitting<R> {
    pub fn at(game: Game<R>) -> Self {
        let (draft, offer, undone, bench) = Default::default();
        Self { game, draft, offer, undone, bench, is_sandbox: false }
    }

    pub fn table(game: Game<R>) -> Box<dyn Table> {
        Box::new(Self::at(game))
    }

    pub fn rules(&self) -> &R {
        self.game.play().rules()
    }

    pub fn position(&self) -> &R::Position {
        self.game.play().position()
    }

    pub fn decider(&self) -> Option<&Seat> {
        Some(self.rules().decider(self.position(), self.game.play().decision()?))
    }

    /// Drops the order in the making.
    pub fn clear_desk(&mut self) {
        (self.draft, self.offer) = Default::default();
    }

    /// Call it after any change to the game but undo and redo.
    pub fn moved_on(&mut self) {
        self.clear_desk();
        self.undone.clear();
    }

    pub fn offer(&self) -> Option<&Offer<R>> {
        self.offer.get_or_init(|| self.work_out_offer()).as_ref()
    }

    fn work_out_offer(&self) -> Option<Offer<R>> {
        Some(self.rules().offer(self.position(), self.game.play().decision()?, &self.draft))
    }
}

impl<R: Hosted> Table for Sitting<R> {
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
            real_dice: self.game.play().has_real_dice(),
            sandbox: self.is_sandbox,
        }
    }

    fn seats(&self) -> Vec<Seat> {
        self.rules().seats().to_vec()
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
                self.moved_on();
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
        !self.is_sandbox && changes_hands && self.offer().is_some_and(|offer| offer.prompt.secret)
    }

    fn awaited_throw(&self) -> Option<Throw> {
        self.game.awaited_throw()
    }

    fn throw(&mut self, faces: Option<&[u8]>) -> Result<(), Refusal> {
        self.moved_on();
        self.game.throw(faces)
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
