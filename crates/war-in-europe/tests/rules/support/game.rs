use std::rc::Rc;

use engine::{Answer, Play, Rules, Source};

use super::*;

/// Waits at every batch of dice until the test gives its faces. Every position is validated, and every question's
/// default answer must be legal.
pub struct Game {
    pub play: Play<WarInEurope>,
    /// Everything that has happened since the start.
    pub events: Vec<Event>,
}

impl Game {
    pub fn start(rules: Rc<WarInEurope>, position: Position) -> Self {
        let (play, events) = Play::start(rules, position, Source::Scripted);
        Self { play, events }
    }

    pub fn now(&self) -> Situation<'_> {
        self.play.rules().situation(self.play.position())
    }

    /// Who is asked what, such as `Axis: Movement` or `Soviet: Retreat`; or `dice` and their number, such as `dice 2`.
    pub fn asked(&self) -> String {
        match (self.play.decision(), self.play.chance()) {
            (Some(Decision { side, question: Question::Phase }), _) => format!("{side:?}: {:?}", self.now().phase),
            (Some(Decision { side, question }), _) => {
                format!("{side:?}: {}", format!("{question:?}").split(['(', ' ']).next().unwrap())
            }
            (_, Some(chance)) => format!("dice {}", chance.count),
            _ if self.now().result.is_some() => "game over".into(),
            _ => "stalled".into(),
        }
    }

    #[track_caller]
    pub fn expect(&mut self, asked: &str) -> &mut Self {
        assert_eq!(self.asked(), asked);
        self
    }

    #[track_caller]
    fn record(&mut self, events: Vec<Event>) -> &mut Self {
        self.events.extend(events);
        self.play.rules().validate(self.play.position(), engine::Slot::MAX).unwrap();
        assert_ne!(self.asked(), "stalled");
        if self.play.decision().is_some_and(|decision| decision.question != Question::Phase) {
            assert_eq!(self.play.check(&self.proposal()), Ok(()), "the default answer at \"{}\"", self.asked());
        }
        self
    }

    /// Takes an air commitment too.
    #[track_caller]
    pub fn answer(&mut self, answer: impl Into<Answer<WarInEurope>>) -> &mut Self {
        let (asked, answer) = (self.asked(), answer.into());
        let action = answer.action.clone();
        match self.play.answer(answer) {
            Ok(events) => self.record(events),
            Err(refusal) => panic!("at \"{asked}\", {action:?} was refused: {refusal}"),
        }
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.answer(Answer::open(action))
    }

    #[track_caller]
    pub fn give(&mut self, command: Command) -> &mut Self {
        self.act(Action::Commands(vec![command]))
    }

    #[track_caller]
    pub fn done(&mut self) -> &mut Self {
        self.act(Action::Done)
    }

    /// The rule that refuses an action, or [`ALLOWED`]. Nothing is played.
    pub fn verdict(&self, action: Action) -> &'static str {
        self.play.check(&Answer::open(action)).map_or_else(|refusal| refusal.rule, |()| ALLOWED)
    }

    /// The same for a command.
    pub fn may(&self, command: Command) -> &'static str {
        self.verdict(Action::Commands(vec![command]))
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u8]) -> &mut Self {
        let asked = self.asked();
        let Some(events) = self.play.supply(faces) else { panic!("at \"{asked}\", {faces:?} does not fit") };
        self.record(events)
    }

    #[track_caller]
    pub fn proposal(&self) -> Answer<WarInEurope> {
        let Some(decision) = self.play.decision() else { panic!("nobody can answer at \"{}\"", self.asked()) };
        self.play.rules().default_answer(self.play.position(), decision)
    }

    /// Gives the default answer.
    #[track_caller]
    pub fn as_proposed(&mut self) -> &mut Self {
        self.answer(self.proposal())
    }

    /// Gives default answers until this is asked. `wanted` is all of [`Self::asked`], its start or its end.
    #[track_caller]
    pub fn skip_to(&mut self, wanted: &str) -> &mut Self {
        for _ in 0..200 {
            if self.asked().starts_with(wanted) || self.asked().ends_with(&format!(": {wanted}")) {
                return self;
            }
            self.as_proposed();
        }
        panic!("stopped at \"{}\" before \"{wanted}\"", self.asked());
    }

    /// Gives default answers until the next game turn has begun, or the game is over.
    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        let turn = self.now().turn;
        while self.now().turn == turn && self.now().result.is_none() {
            self.as_proposed();
        }
        self
    }

    /// By its place in the order in which the fixture added them.
    pub fn unit(&self, number: u16) -> Unit {
        *self.now().unit(UnitId(number))
    }

    /// A unit's hex, or else such as `Dead`.
    pub fn whereabouts(&self, number: u16) -> String {
        self.unit(number).hex().map_or_else(|| format!("{:?}", self.unit(number).at), |hex| hex.to_string())
    }

    /// The units in some hexes, whoever owns them.
    pub fn ids(&self, at: &str) -> Vec<UnitId> {
        let now = self.now();
        hexes(at).into_iter().flat_map(|hex| now.stack(hex).map(|unit| unit.id)).collect()
    }

    /// Their faces, such as `6-5 1-5`.
    pub fn faces(&self, at: &str) -> String {
        self.ids(at).iter().map(|id| self.unit(id.0).face().to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn holder(&self, at: &str) -> Option<Side> {
        self.now().holder(hex(at))
    }

    pub fn stock(&self, stock: &str) -> u16 {
        self.now().stock(stock.parse().unwrap())
    }

    /// Whether the first unit in a hex can trace supply at this moment.
    #[track_caller]
    pub fn is_supplied(&self, at: &str) -> bool {
        supply::is_supplied(&self.now(), &self.unit(self.ids(at)[0].0))
    }
}
