use std::cell::OnceCell;

use engine::{
    Answer, Game, Refusal, Seat,
    computer::{Intent, Strategist},
    mail::{Here, Rehearsal},
    save::{Checking, Piecemeal, SaveError, Verified},
    screen::{Board, Choice, Ledger, Lesson, LogLine, Next, Offer, Prompt, Sheet, Sight, SpaceId, Throw, Umpire, View},
};

use crate::{Summary, Table, counselling::Left, umpiring::Bench};

/// All that a game implements to be played in the app.
pub(crate) trait Hosted: Ledger + Lesson + Sight + Strategist + Umpire + 'static {}
impl<R: Ledger + Lesson + Sight + Strategist + Umpire + 'static> Hosted for R {}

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
    /// The seats that people play at this device. None of them is the computer's.
    pub here: Here,
    /// While it lasts, the table shows it in place of the game.
    pub rehearsal: Option<Rehearsal<R>>,
    /// The computer's counsel for the decision at hand.
    pub intent: Option<Intent<R>>,
    pub left: Option<Left>,
}

impl<R: Hosted> Sitting<R> {
    pub fn at(game: Game<R>) -> Self {
        let (draft, offer, undone, bench, intent, left) = Default::default();
        let seats = game.play().rules().seats().iter().map(|seat| seat.id.clone());
        let here = seats.filter(|seat| game.computer_at(seat).is_none()).collect();
        Self { game, draft, offer, undone, bench, is_sandbox: false, here, rehearsal: None, intent, left }
    }

    pub fn table(game: Game<R>) -> Box<dyn Table> {
        Box::new(Self::at(game))
    }

    pub fn rules(&self) -> &R {
        self.game.play().rules()
    }

    pub fn position(&self) -> &R::Position {
        self.rehearsal.as_ref().map_or(self.game.play().position(), Rehearsal::position)
    }

    /// What a player at this device is being asked.
    pub fn decision(&self) -> Option<&R::Decision> {
        let is_ours = || self.game.awaited().is_some_and(|it| self.here.contains(&it.id)) && !self.game.has_proposal();
        let real = || self.game.play().decision().filter(|_| is_ours() && self.game.need(&self.here).is_none());
        self.rehearsal.as_ref().map_or_else(real, Rehearsal::decision).filter(|_| self.left.is_none())
    }

    pub fn is_away(&self) -> bool {
        self.game.awaited().is_some_and(|seat| self.is_distant(seat))
    }

    pub fn is_distant(&self, seat: &Seat) -> bool {
        !self.here.contains(&seat.id) && self.game.computer_at(&seat.id).is_none()
    }

    pub fn is_by_mail(&self) -> bool {
        self.rules().seats().iter().any(|seat| self.is_distant(seat))
    }

    pub fn decider(&self) -> Option<&Seat> {
        Some(self.rules().decider(self.position(), self.decision()?))
    }

    /// Drops the order in the making, and whatever the computer had in hand.
    pub fn clear_desk(&mut self) {
        (self.draft, self.offer, self.intent, self.left) = Default::default();
    }

    /// Call it after any change to the game but undo and redo.
    pub fn moved_on(&mut self) {
        self.clear_desk();
        self.undone.clear();
        self.rehearsal = None;
        self.game.follow_orders(&self.here);
    }

    pub fn answer(&mut self, answer: Answer<R>) -> Result<(), Refusal> {
        let Some(rehearsal) = &mut self.rehearsal else { return self.game.answer(answer).map(|()| self.moved_on()) };
        self.game.plan(rehearsal, answer)?;
        self.rehearsal.take_if(|rehearsal| rehearsal.decision().is_none());
        self.clear_desk();
        Ok(())
    }

    pub fn offer(&self) -> Option<&Offer<R>> {
        self.offer.get_or_init(|| self.work_out_offer()).as_ref()
    }

    fn work_out_offer(&self) -> Option<Offer<R>> {
        Some(self.rules().offer(self.position(), self.decision()?, &self.draft))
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
            waiting_for: self.game.awaited().cloned(),
            is_away: self.is_away(),
            is_the_computers: self.game.computer_due().is_some(),
            has_proposal: self.game.has_proposal(),
            verdict: self.game.verdict(),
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
        self.rules().view_during(
            self.position(),
            self.rehearsal.as_ref().map_or(self.game.play().decision(), Rehearsal::decision),
        )
    }

    fn prompt(&self) -> Option<Prompt> {
        self.offer().map(|offer| offer.prompt.clone())
    }

    fn choose(&mut self, choice: Choice) -> Result<bool, Refusal> {
        match self.offer.take().unwrap_or_else(|| self.work_out_offer()).and_then(|offer| offer.follow(choice)) {
            Some(Next::Answer(answer)) => {
                self.answer(answer)?;
                return Ok(true);
            }
            Some(Next::Draft(draft)) => self.draft = draft,
            None => {}
        }
        Ok(false)
    }

    fn stroke(&mut self, spaces: &[SpaceId]) -> bool {
        let asked = self.decision().filter(|_| self.offer().is_some_and(|offer| offer.prompt.stroke.is_some()));
        let draft = asked.and_then(|decision| self.rules().stroked(self.position(), decision, &self.draft, spaces));
        draft.map(|draft| (self.draft, self.offer) = (draft, OnceCell::new())).is_some()
    }

    fn why_not(&self, space: SpaceId) -> Option<Refusal> {
        self.rules().why_not(self.position(), self.decision()?, &self.draft, space)
    }

    fn needs_curtain(&self) -> bool {
        let changes_hands = self.decider().is_some_and(|seat| self.game.last_seat() != Some(&seat.id));
        !self.is_sandbox
            && self.here.len() > 1
            && changes_hands
            && self.offer().is_some_and(|offer| offer.prompt.secret)
    }

    fn awaited_throw(&self) -> Option<Throw> {
        self.game.awaited_throw().filter(|_| !self.game.has_proposal() && self.game.verdict().is_none())
    }

    fn throw(&mut self, faces: Option<&[u8]>) -> Result<(), Refusal> {
        self.game.throw(faces).map(|()| self.moved_on())
    }

    fn inspect(&self, space: SpaceId) -> Option<Sheet> {
        let (rules, position) = self.shown();
        rules.inspect(position, space)
    }

    fn sheets(&self) -> Vec<Sheet> {
        let (rules, position) = self.shown();
        rules.sheets(position)
    }

    fn report(&self) -> Vec<LogLine> {
        if self.rehearsal.is_some() { Vec::new() } else { self.game.report() }
    }

    fn head(&self) -> String {
        self.game.head()
    }

    fn head_by_pieces(&self, written: &mut Piecemeal) -> Option<String> {
        self.game.head_by_pieces(written)
    }

    fn blocks(&self) -> &[String] {
        self.game.blocks()
    }

    fn vital_blocks(&self) -> [usize; 2] {
        self.game.vital_blocks()
    }

    fn is_whole(&self) -> bool {
        self.game.is_whole()
    }

    fn mend(&mut self, donor: &[String]) -> bool {
        self.game.mend(donor)
    }

    fn export(&self) -> String {
        self.game.export()
    }

    fn check(&self) -> Result<Checking<'_, Verified>, SaveError> {
        self.game.check()
    }

    fn digest(&self) -> String {
        self.game.digest()
    }
}
