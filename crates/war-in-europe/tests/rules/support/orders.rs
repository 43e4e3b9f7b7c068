//! Orders on land, written with hex numbers. A path begins with the hex in which the unit stands.

use hexfront_war_in_europe::{
    charts::CombatResult,
    combat::{
        WHOLE,
        odds::{self, Odds},
    },
};

use super::*;

impl Game {
    /// The phasing player's units in some hexes.
    pub fn own(&self, at: &str) -> Vec<UnitId> {
        let now = self.now();
        self.ids(at).into_iter().filter(|&id| now.own(id).is_ok()).collect()
    }

    /// The first of them that has not yet moved in this phase, or else the first.
    #[track_caller]
    pub fn next_in(&self, at: &str) -> UnitId {
        let own = self.own(at);
        own.iter().copied().find(|id| !self.unit(id.0).is(Mark::Halted)).unwrap_or(own[0])
    }

    #[track_caller]
    pub fn moving(&self, path: &str) -> Command {
        Command::Move(Move::along(self.next_in(&path[..5]), hexes(path)[1..].into()))
    }

    #[track_caller]
    pub fn may_march(&self, path: &str) -> &'static str {
        self.may(self.moving(path))
    }

    #[track_caller]
    pub fn march(&mut self, path: &str) -> &mut Self {
        self.give(self.moving(path))
    }

    /// The movement points that the rules charge for a path.
    #[track_caller]
    pub fn cost(&self, path: &str) -> u32 {
        let (unit, path) = (self.unit(self.next_in(&path[..5]).0), hexes(path));
        land::Mover::new(&self.now(), unit, path[0]).cost(&path[1..]).unwrap()
    }

    /// How many hexes down its column a unit may go without a forced march.
    #[track_caller]
    pub fn reach(&self, at: &str) -> usize {
        let path = |steps| (1..=steps).map(|step| Hex::from_index(hex(at).index() + step)).collect();
        let gait = |steps| land::check(&self.now(), &Move::along(self.next_in(at), path(steps)));
        (1..).take_while(|&steps| gait(steps) == Ok(Gait::March)).count()
    }

    /// By every unit in the path's first hex.
    pub fn overrunning(&self, path: &str) -> Command {
        let moves = self.own(&path[..5]).into_iter().map(|id| Move::along(id, hexes(path)[1..].into()));
        Command::Overrun { moves: moves.collect(), capture: false }
    }

    pub fn may_overrun(&self, path: &str) -> &'static str {
        self.may(self.overrunning(path))
    }

    #[track_caller]
    pub fn overrun(&mut self, path: &str) -> &mut Self {
        self.give(self.overrunning(path))
    }

    #[track_caller]
    pub fn train(&self, from: &str, to: &str, then: Exit) -> Command {
        Command::Rail(Train { unit: self.next_in(from), from: None, to: hex(to), then })
    }

    #[track_caller]
    pub fn may_ride(&self, from: &str, to: &str, then: Exit) -> &'static str {
        self.may(self.train(from, to, then))
    }

    #[track_caller]
    pub fn ride(&mut self, from: &str, to: &str, then: Exit) -> &mut Self {
        self.give(self.train(from, to, then))
    }

    /// By every unit of the phasing player's in `from`.
    pub fn attacking(&self, from: &str, targets: &str) -> Attack {
        Attack { units: self.own(from), targets: hexes(targets), air_support: false }
    }

    pub fn may_attack(&self, from: &str, targets: &str) -> &'static str {
        self.verdict(Action::Attack(vec![self.attacking(from, targets)]))
    }

    /// The game then waits for the die.
    #[track_caller]
    pub fn attack(&mut self, from: &str, targets: &str) -> &mut Self {
        self.act(Action::Attack(vec![self.attacking(from, targets)]))
    }

    #[track_caller]
    pub fn odds(&self, from: &str, targets: &str) -> Odds {
        odds::assess(&self.now(), &self.attacking(from, targets)).unwrap()
    }

    /// Such as `7.5 to 3`.
    #[track_caller]
    pub fn strengths(&self, from: &str, targets: &str) -> String {
        let (odds, points) = (self.odds(from, targets), |total| f64::from(total) / f64::from(WHOLE));
        format!("{} to {}", points(odds.attack.total), points(odds.defence.total))
    }

    /// Attacks, and throws a die that gives this result.
    #[track_caller]
    pub fn fight(&mut self, from: &str, targets: &str, result: CombatResult) -> &mut Self {
        let results = self.odds(from, targets).results(&self.now());
        let Some(die) = (1..).zip(results).find(|it| it.1 == result) else { panic!("{results:?} has no {result}") };
        self.attack(from, targets).roll(&[die.0])
    }

    #[track_caller]
    pub fn last_battle(&self) -> Event {
        self.events.iter().rfind(|event| matches!(event, Event::Battle { .. })).unwrap().clone()
    }

    /// A retreat or an advance of units, by their numbers.
    pub fn shifting(postings: &[(u16, &str)]) -> Action {
        Action::Shift(postings.iter().map(|&(number, to)| Posting(UnitId(number), hex(to))).collect())
    }

    pub fn may_shift(&self, postings: &[(u16, &str)]) -> &'static str {
        self.verdict(Self::shifting(postings))
    }

    #[track_caller]
    pub fn shift(&mut self, postings: &[(u16, &str)]) -> &mut Self {
        self.act(Self::shifting(postings))
    }

    pub fn may_pick(&self, numbers: &[u16]) -> &'static str {
        self.verdict(Action::Pick(numbers.iter().copied().map(UnitId).collect()))
    }

    #[track_caller]
    pub fn pick(&mut self, numbers: &[u16]) -> &mut Self {
        self.act(Action::Pick(numbers.iter().copied().map(UnitId).collect()))
    }
}
