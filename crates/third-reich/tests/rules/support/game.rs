use std::rc::Rc;

use engine::{Answer, Chance, Play, Rules, Source};

use super::*;

/// Waits at every batch of dice until the test gives its faces.
pub struct Game {
    pub play: Play<ThirdReich>,
    /// Everything that has happened since the start.
    pub events: Vec<Event>,
    start: Position,
    rules: Rc<ThirdReich>,
}

impl Game {
    pub fn start(rules: Rc<ThirdReich>, start: Position) -> Self {
        let (play, events) = Play::start(rules.clone(), start.clone(), Source::Scripted);
        Self { play, events, start, rules }
    }

    /// Goes on from this position, changed by hand, as a phase ends.
    pub fn resume(&self, phase: Phase, change: impl FnOnce(&mut Position)) -> Self {
        let mut position = Position { phase, queue: Vec::new(), cup: Vec::new(), ..self.play.position().clone() };
        change(&mut position);
        Self::start(self.rules.clone(), position)
    }

    pub fn now(&self) -> Situation<'_> {
        self.play.rules().situation(self.play.position())
    }

    /// Who is asked what, such as `Germany: Move`; or `dice` and their number, such as `dice 2`; or `draw 3`.
    pub fn asked(&self) -> String {
        match (self.play.decision(), self.play.chance()) {
            (Some(Decision { nation, question }), _) => {
                format!("{nation}: {}", format!("{question:?}").split('(').next().unwrap())
            }
            (_, Some(Chance { count, sides: 6, .. })) => format!("dice {count}"),
            (_, Some(Chance { sides, .. })) => format!("draw {sides}"),
            _ => "game over".into(),
        }
    }

    #[track_caller]
    pub fn answer(&mut self, answer: Answer<ThirdReich>) -> &mut Self {
        let (asked, action) = (self.asked(), answer.action.clone());
        match self.play.answer(answer) {
            Ok(events) => self.events.extend(events),
            Err(refusal) => panic!("at \"{asked}\", {action:?} was refused: {refusal}"),
        }
        self
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.answer(Answer::open(action))
    }

    #[track_caller]
    pub fn done(&mut self) -> &mut Self {
        self.act(Action::Done)
    }

    /// The rule that refuses an order, or `allowed`. Nothing is played.
    pub fn verdict(&self, action: Action) -> &'static str {
        self.play.check(&Answer::open(action)).map_or_else(|refusal| refusal.rule, |()| "allowed")
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u8]) -> &mut Self {
        let asked = self.asked();
        let Some(events) = self.play.supply(faces) else { panic!("at \"{asked}\", {faces:?} does not fit") };
        self.events.extend(events);
        self
    }

    /// Gives default answers until this is asked. `wanted` is all of [`Self::asked`], its start or its end.
    #[track_caller]
    pub fn skip_to(&mut self, wanted: &str) -> &mut Self {
        for _ in 0..200 {
            if self.asked().starts_with(wanted) || self.asked().ends_with(&format!(": {wanted}")) {
                return self;
            }
            let Some(decision) = self.play.decision() else { break };
            self.answer(self.play.rules().default_answer(self.play.position(), decision));
        }
        panic!("stopped at \"{}\" before \"{wanted}\"", self.asked());
    }

    /// Moves every unit in the first hex of a path along it.
    #[track_caller]
    pub fn march(&mut self, path: &str) -> &mut Self {
        self.act(self.marching(path))
    }

    pub fn marching(&self, path: &str) -> Action {
        Action::March { units: self.ids(path.split(' ').next().unwrap()), path: hexes(path) }
    }

    /// An attack by every unit in some hexes.
    pub fn attacking(&self, from: &str, targets: &str, support: Vec<Sortie>) -> Action {
        let own = |&id: &UnitId| self.now().active().nations.contains(self.now().unit(id).nation);
        Action::Attack {
            attack: Attack { units: self.ids(from).into_iter().filter(own).collect(), targets: hexes(targets) },
            support,
        }
    }

    /// Goes on to declare this attack alone, and on to its dice.
    #[track_caller]
    pub fn attack(&mut self, from: &str, targets: &str) -> &mut Self {
        self.skip_to("Attack");
        self.act(self.attacking(from, targets, Vec::new())).skip_to("Fight").act(Action::Fight(hexes(targets)[0]))
    }

    /// Rolls a battle in which the attackers throw this many dice, so that each side scores just so many hits.
    #[track_caller]
    pub fn hits(&mut self, attack_dice: usize, scored: usize, taken: usize) -> &mut Self {
        let dice = self.play.chance().map_or(0, |chance| chance.count as usize);
        let side = |dice: usize, hits: usize| {
            assert!(hits <= dice, "{dice} dice cannot score {hits} hits");
            (0..dice).map(move |die| if die < hits { 6 } else { 1 })
        };
        self.roll(&side(attack_dice, scored).chain(side(dice - attack_dice, taken)).collect::<Vec<_>>())
    }

    /// The volleys of the latest fight, such as `Germany 4 on 5`.
    pub fn volleys(&self) -> Vec<String> {
        let volleys = self
            .events
            .iter()
            .rev()
            .find_map(|event| if let Event::Fired { volleys, .. } = event { Some(volleys) } else { None });
        volleys
            .into_iter()
            .flatten()
            .map(|volley| format!("{} {} on {}", volley.nation, volley.faces.len(), volley.hits_on))
            .collect()
    }

    pub fn ids(&self, numbers: &str) -> Vec<UnitId> {
        hexes(numbers).into_iter().flat_map(|hex| self.play.position().units_in(hex).map(|(id, _)| id)).collect()
    }

    /// The faces that are up in a hex.
    pub fn units_in(&self, number: &str) -> Vec<String> {
        self.ids(number).into_iter().map(|id| self.play.position().unit(id).face().to_string()).collect()
    }

    /// Where the unit is that the fixture made as this one, counting from 0.
    pub fn place_of(&self, unit: u16) -> String {
        self.play.position().unit(UnitId(unit)).place.to_string()
    }

    /// A nation's aircraft at a post, such as `2112`, `spent 2112` or `pool`.
    pub fn factors(&self, nation: Nation, post: &str) -> u8 {
        let squadrons = self.play.position().air.at(post.parse().unwrap());
        squadrons.filter(|squadron| squadron.nation() == nation).map(|squadron| squadron.factors).sum()
    }

    pub fn brps_lost(&self, nation: Nation) -> i32 {
        self.start.power(nation).economy.unwrap().stockpile - self.now().stockpile(nation)
    }
}
