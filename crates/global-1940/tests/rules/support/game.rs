use std::rc::Rc;

use engine::{Answer, Play, Rules, Source, selfplay::SelfPlay};
use itertools::Itertools;

use super::*;

/// Waits at every batch of dice until the test gives its faces. Every step is checked against the invariants.
pub struct Game {
    pub play: Play<Global>,
    /// Everything that has happened since the start.
    pub events: Vec<Event>,
    start: Position,
}

impl Game {
    pub fn start(rules: Rc<Global>, start: Position) -> Self {
        start.validate().unwrap();
        let (play, events) = Play::start(rules, start.clone(), Source::Scripted);
        Self { play, events, start }
    }

    pub fn now(&self) -> Situation<'_> {
        self.play.rules().situation(self.play.position())
    }

    /// Who is asked what, such as `Germany: CombatMove`; or `dice` and their number, such as `dice 2`.
    pub fn asked(&self) -> String {
        match (self.play.decision(), self.play.chance()) {
            (Some(Decision { power, question }), _) => {
                format!("{power}: {}", format!("{question:?}").split('(').next().unwrap())
            }
            (_, Some(chance)) => format!("dice {}", chance.count),
            _ => "game over".into(),
        }
    }

    #[track_caller]
    pub fn expect(&mut self, asked: &str) -> &mut Self {
        assert_eq!(self.asked(), asked);
        self
    }

    #[track_caller]
    fn record(&mut self, before: &Position, events: Vec<Event>) -> &mut Self {
        self.play.rules().audit(before, &events, self.play.position()).unwrap();
        self.events.extend(events);
        self
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        let (asked, before) = (self.asked(), self.play.position().clone());
        match self.play.answer(Answer::open(action.clone())) {
            Ok(events) => self.record(&before, events),
            Err(refusal) => panic!("at \"{asked}\", {action:?} was refused: {refusal}"),
        }
    }

    #[track_caller]
    pub fn done(&mut self) -> &mut Self {
        self.act(Action::Done)
    }

    /// The rule that refuses an order, or [`ALLOWED`]. Nothing is played.
    pub fn verdict(&self, action: Action) -> &'static str {
        self.play.check(&Answer::open(action)).map_or_else(|refusal| refusal.rule, |()| ALLOWED)
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u8]) -> &mut Self {
        let (asked, before) = (self.asked(), self.play.position().clone());
        let Some(events) = self.play.supply(faces) else { panic!("at \"{asked}\", {faces:?} does not fit") };
        self.record(&before, events)
    }

    /// Throws so many ones, and sixes for the rest.
    #[track_caller]
    pub fn hits(&mut self, hits: u32) -> &mut Self {
        let dice = self.play.chance().map_or(0, |chance| chance.count);
        assert!(hits <= dice, "{hits} hits cannot be scored at \"{}\"", self.asked());
        self.roll(&(0..dice).map(|die| if die < hits { 1 } else { 6 }).collect_vec())
    }

    /// The same, and the proposed losses are taken.
    #[track_caller]
    pub fn score(&mut self, hits: u32) -> &mut Self {
        if self.hits(hits).asked().ends_with("Losses") { self.as_proposed() } else { self }
    }

    /// A round in which both sides throw.
    #[track_caller]
    pub fn exchange(&mut self, scored: u32, taken: u32) -> &mut Self {
        self.score(scored).score(taken)
    }

    /// Gives the default answer.
    #[track_caller]
    pub fn as_proposed(&mut self) -> &mut Self {
        let Some(decision) = self.play.decision() else { panic!("nobody can answer at \"{}\"", self.asked()) };
        self.act(self.play.rules().default_answer(self.play.position(), decision).action)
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

    /// Gives default answers until another power is on the move.
    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        let power = self.now().power;
        while self.now().power == power && self.now().result.is_none() {
            self.as_proposed();
        }
        self
    }

    pub fn buying(&self, list: &str) -> Action {
        Action::Buy { items: items(list), repairs: Vec::new() }
    }

    #[track_caller]
    pub fn buy(&mut self, list: &str) -> &mut Self {
        self.act(self.buying(list))
    }

    /// For the first economy that has anything to place.
    pub fn placing(&self, list: &str, at: &str) -> Action {
        let &(economy, _) = self.now().turn.basket.keys().next().unwrap();
        Action::Place { economy, at: space(at), items: items(list) }
    }

    #[track_caller]
    pub fn place(&mut self, list: &str, at: &str) -> &mut Self {
        self.act(self.placing(list, at))
    }

    pub fn may_place(&self, list: &str, at: &str) -> &'static str {
        self.verdict(self.placing(list, at))
    }

    /// Takes hits on the side that is asked: `destroyed` are lost, and `damaged` take their first hit.
    pub fn losing(&self, destroyed: &str, damaged: &str) -> Action {
        let Some(Decision { question: Question::Losses(toll), .. }) = self.play.decision() else {
            panic!("no losses are due at \"{}\"", self.asked())
        };
        let pick = |list| moves::pick(self.now().force(toll.role), list).into_iter();
        let losses = pick(destroyed).map(Loss::Destroyed).chain(pick(damaged).map(Loss::Damaged));
        Action::Lose { losses: losses.collect(), always: false }
    }

    #[track_caller]
    pub fn lose(&mut self, destroyed: &str, damaged: &str) -> &mut Self {
        self.act(self.losing(destroyed, damaged))
    }

    pub fn may_lose(&self, destroyed: &str, damaged: &str) -> &'static str {
        self.verdict(self.losing(destroyed, damaged))
    }

    /// Scrambles or intercepts, for the power that is asked.
    pub fn taking_off(&self, aircraft: &str, base: &str) -> Action {
        let groups = groups(self.play.decision().unwrap().power, aircraft);
        Action::TakeOff(groups.into_iter().map(|group| (space(base), group)).collect())
    }

    #[track_caller]
    pub fn take_off(&mut self, aircraft: &str, base: &str) -> &mut Self {
        self.act(self.taking_off(aircraft, base))
    }

    #[track_caller]
    pub fn submerge(&mut self, boats: &str) -> &mut Self {
        let power = self.play.decision().unwrap().power;
        let now = self.now();
        let afloat = now.groups_where(now.battle().at, |it| it.power == power && it.duty != Duty::Submerged).collect();
        self.act(Action::Submerge(moves::pick(afloat, boats)))
    }

    /// A power's units in a space, written as a fixture reads them.
    pub fn units(&self, power: Power, at: &str) -> String {
        notation::written(self.now().groups_where(space(at), |unit| unit.power == power))
    }

    pub fn holder(&self, at: &str) -> Option<Power> {
        self.now().holder(space(at))
    }

    pub fn damage(&self, facility: Facility, at: &str) -> Option<u8> {
        self.now().damage(space(at), facility)
    }

    /// Every batch so far, such as `Germany Attack: 2 at 1, 1 at 3`.
    pub fn throws(&self) -> Vec<String> {
        let write = |throw: &Throw| match throw.scores_on {
            Some(value) => format!("{} at {value}", throw.faces.len()),
            None => throw.faces.len().to_string(),
        };
        let rolled = self.events.iter().filter_map(|event| match event {
            Event::Rolled { power, purpose, throws, .. } => {
                let throws = throws.iter().sorted_by_key(|throw| throw.scores_on).map(write).join(", ");
                Some(format!("{power} {purpose:?}: {throws}"))
            }
            _ => None,
        });
        rolled.collect()
    }

    pub fn last_throw(&self) -> String {
        self.throws().pop().unwrap_or_default()
    }

    /// What one cause has brought a treasury, or cost it, in the turn in which the game started.
    pub fn gained(&self, economy: Economy, why: Cause) -> i32 {
        let (mut funds, mut gained) = (self.start.treasury(economy) as i32, 0);
        for event in self.events.iter().take_while(|event| !matches!(event, Event::TurnBegun { .. })) {
            if let Event::Treasury { economy: whose, now, cause } = *event
                && whose == economy
            {
                gained += i32::from(cause == why) * (i32::from(now) - funds);
                funds = now.into();
            }
        }
        gained
    }
}
