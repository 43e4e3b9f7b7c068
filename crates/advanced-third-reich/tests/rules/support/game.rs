use std::rc::Rc;

use engine::{Answer, Play, Rules, Source};

use super::*;

/// Waits at every batch of dice until the test gives its faces. After every step the position must be valid, and the
/// default answer legal.
pub struct Game {
    pub play: Play<AdvancedThirdReich>,
    /// Everything that has happened since the start.
    pub events: Vec<Event>,
}

impl Game {
    #[track_caller]
    pub fn start(rules: Rc<AdvancedThirdReich>, position: Position) -> Self {
        let (play, events) = Play::start(rules, position, Source::Scripted);
        let mut game = Self { play, events: Vec::new() };
        game.record(events);
        game
    }

    pub fn now(&self) -> Situation<'_> {
        self.play.rules().situation(self.play.position())
    }

    /// Such as `Germany: Movement`, `Belgium: Muster`, `France: Losses`, `dice 2` or `game over`.
    pub fn asked(&self) -> String {
        let position = self.play.position();
        let Some(Decision { nation, question }) = self.play.decision() else {
            let idle = if position.result.is_some() { "game over" } else { "stalled" };
            return self.play.chance().map_or(idle.into(), |chance| format!("dice {}", chance.count));
        };
        let what = match question {
            Question::Phase if position.mustering.is_empty() => format!("{:?}", position.phase),
            Question::Phase => "Muster".into(),
            _ => format!("{question:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
        };
        format!("{nation:?}: {what}")
    }

    /// The id of the seat that is asked.
    pub fn seat(&self) -> &str {
        &self.play.rules().decider(self.play.position(), self.play.decision().unwrap()).id
    }

    #[track_caller]
    pub fn expect(&mut self, asked: &str) -> &mut Self {
        assert_eq!(self.asked(), asked);
        self
    }

    #[track_caller]
    fn record(&mut self, events: Vec<Event>) -> &mut Self {
        self.events.extend(events);
        let fault = self.play.rules().validate(self.play.position(), engine::Slot::MAX).err();
        let refusal = self.play.decision().and_then(|_| self.play.check(&self.proposal()).err());
        assert_eq!((fault, refusal), (None, None), "at \"{}\"", self.asked());
        assert_ne!(self.asked(), "stalled");
        self
    }

    #[track_caller]
    pub fn answer(&mut self, answer: Answer<AdvancedThirdReich>) -> &mut Self {
        let complaint = format!("at \"{}\", {:?} was refused", self.asked(), answer.action);
        let events = self.play.answer(answer).expect(&complaint);
        self.record(events)
    }

    /// Plays an action or an order.
    #[track_caller]
    pub fn give(&mut self, deed: impl Deed) -> &mut Self {
        self.answer(deed.answer())
    }

    #[track_caller]
    pub fn done(&mut self) -> &mut Self {
        self.give(Action::Done)
    }

    /// The rule that refuses an action or an order, or [`ALLOWED`]. Nothing is played.
    pub fn may(&self, deed: impl Deed) -> &'static str {
        self.play.check(&deed.answer()).err().map_or(ALLOWED, |refusal| refusal.rule)
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u8]) -> &mut Self {
        self.expect(&format!("dice {}", faces.len()));
        let events = self.play.supply(faces).unwrap();
        self.record(events)
    }

    /// The default answer.
    #[track_caller]
    pub fn proposal(&self) -> Answer<AdvancedThirdReich> {
        let decision = self.play.decision().ok_or_else(|| self.asked()).unwrap();
        self.play.rules().default_answer(self.play.position(), decision)
    }

    /// Gives the default answer, or rolls threes.
    #[track_caller]
    pub fn as_proposed(&mut self) -> &mut Self {
        match self.play.chance() {
            Some(chance) => self.roll(&vec![3; chance.count as usize]),
            None => self.answer(self.proposal()),
        }
    }

    /// Goes on as proposed until something holds.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let mut steps = 0..200;
        while !holds(self) {
            assert!(steps.next().is_some(), "gave up at \"{}\"", self.asked());
            self.as_proposed();
        }
        self
    }

    /// `wanted` is all of [`Self::asked`], its start, or what follows its colon.
    #[track_caller]
    pub fn skip_to(&mut self, wanted: &str) -> &mut Self {
        self.until(|game| game.asked().starts_with(wanted) || game.asked().ends_with(&format!(": {wanted}")))
    }

    /// Goes on until the next game turn has begun, or the game is over.
    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        let turn = self.now().turn;
        self.until(|game| game.now().turn > turn || game.now().result.is_some())
    }

    pub fn unit(&self, number: u16) -> Unit {
        *self.now().unit(UnitId(number))
    }

    /// Where a unit is, such as `L30`, `Berlin` or `unbuilt`.
    pub fn at(&self, number: u16) -> String {
        MAP.name(self.unit(number).at)
    }

    pub fn holder(&self, at: &str) -> Nation {
        self.now().holder(hex(at)).unwrap()
    }

    pub fn brps(&self, major: Nation) -> i32 {
        self.now().power(major).brps
    }

    /// Whatever their state.
    pub fn factors(&self, service: Service, nation: Nation, at: &str) -> u16 {
        let forces = self.play.position().forces.iter();
        forces.filter(|it| (it.service, it.nation, it.at) == (service, nation, place(at))).map(|it| it.factors).sum()
    }
}
