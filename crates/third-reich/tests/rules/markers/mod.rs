mod balkans;
mod churchill;
mod cup;
mod empire;
mod france;
mod germany;
mod pacific;
mod pact;
mod poland;
mod screens;
mod victory;
mod weapons;

use engine::Rules;
use hexfront_third_reich::markers::{Action as Choice, Duty, Marker, Note};

use crate::support::*;

/// The opening of a scenario, with South Africa's mind made up.
fn opening(scenario: &str) -> Fixture {
    let mut position = ThirdReich::load(&data::embedded(scenario)).unwrap().scenario.position;
    position.markers.notes = vec![(Note::SouthAfrica { loyal: true }, position.turn)];
    Fixture::new().whole_war().with(|fixture| *fixture = position)
}

fn campaign() -> Fixture {
    opening("campaign-1939")
}

impl Fixture {
    /// Starts as this marker is drawn, the only one in the cup. It is as if it had never been drawn before.
    fn draw(self, marker: Marker) -> Game {
        self.with(|position| {
            position.queue.clear();
            position.markers.drawn.retain(|&(drawn, _)| drawn != marker);
            position.markers.discarded.retain(|&discarded| discarded != marker);
        })
        .cup(&[marker])
        .after(Phase::Builds)
    }

    pub fn drawn(self, marker: Marker, turn: &str) -> Self {
        self.with(|position| position.markers.drawn.push((marker, turn.parse().unwrap())))
    }

    fn influence(self, minor: Nation, major: Nation, level: u8) -> Self {
        self.with(|position| _ = position.politics.influence.entry(minor).or_default().insert(major, level))
    }
}

impl Game {
    #[track_caller]
    pub fn choose(&mut self, choice: Choice) -> &mut Self {
        self.act(Action::Markers(choice))
    }

    fn judge(&self, choice: Choice) -> &'static str {
        self.verdict(Action::Markers(choice))
    }

    /// Who is asked which question of a marker's, such as `Britain: Victim`.
    pub fn asks(&self) -> String {
        match self.play.decision() {
            Some(Decision { nation, question: Question::Markers(question) }) => {
                format!("{nation}: {}", format!("{question:?}").split('(').next().unwrap())
            }
            _ => "nobody".into(),
        }
    }

    /// What became of each marker drawn, such as `Ira returned`.
    pub fn draws(&self) -> Vec<String> {
        let fates = self.events.iter().filter_map(|event| match event {
            Event::Markers(markers::Event::TookEffect(marker)) => Some(format!("{marker:?} played")),
            Event::Markers(markers::Event::Discarded(marker)) => Some(format!("{marker:?} discarded")),
            Event::Markers(markers::Event::Returned(marker)) => Some(format!("{marker:?} returned")),
            _ => None,
        });
        fates.collect()
    }

    /// Plays the End Segment, and the next turn's income.
    pub fn end_turn(&self, change: impl FnOnce(&mut Position)) -> Self {
        self.resume(Phase::Repairs, change)
    }

    pub fn base(&self, nation: Nation) -> i32 {
        self.now().power(nation).economy.unwrap().base
    }

    /// What a nation has paid or received for this cause.
    pub fn ledger(&self, nation: Nation, why: Cause) -> i32 {
        let changes = self.events.iter().map(|event| match *event {
            Event::Brps { nation: payer, change, cause, .. } if (payer, cause) == (nation, why) => change,
            _ => 0,
        });
        changes.sum()
    }

    /// What a nation receives if this turn is the last before Spring.
    pub fn spring_income(&self, nation: Nation, change: impl FnOnce(&mut Position)) -> i32 {
        let spring = self.end_turn(|position| {
            position.turn.season = Season::Winter;
            position.powers.values_mut().flat_map(|power| &mut power.economy).for_each(|it| it.stockpile = 0);
            change(position);
        });
        spring.ledger(nation, Cause::Income)
    }

    fn boxes<const N: usize>(&self, minor: Nation, majors: [Nation; N]) -> [u8; N] {
        majors.map(|major| self.now().politics.influence[&minor][&major])
    }

    pub fn at_war(&self, one: Nation, other: Nation) -> bool {
        self.now().enemies(one).contains(other)
    }

    fn holder(&self, number: &str) -> Option<Nation> {
        self.now().controller(hex(number))
    }

    pub fn count(&self, nation: Nation, face: &str, place: &str) -> usize {
        let wanted = (nation, face.parse().unwrap(), place.parse().unwrap());
        self.now().units.iter().filter(|unit| (unit.nation, unit.front, unit.place) == wanted).count()
    }

    pub fn ships(&self, nation: Nation, ship: Ship, berth: &str) -> u8 {
        let there = self.play.position().navy.at(berth.parse().unwrap());
        there.filter(|it| (it.nation, it.ship) == (nation, ship)).map(|it| it.factors).sum()
    }

    fn named(&self, name: &str) -> UnitId {
        self.now().all_units().find(|(_, unit)| &*unit.name == name).unwrap().0
    }

    pub fn owes(&self, duty: Duty) -> bool {
        self.now().markers.owes(&duty)
    }
}

/// Moves a unit by hand.
pub fn put(position: &mut Position, unit: UnitId, place: &str) {
    position.units[usize::from(unit.0)].place = place.parse().unwrap();
}

/// Sends every unit in some hexes to its force pool.
fn vacate(position: &mut Position, numbers: &str) {
    let there = position.units.iter_mut().filter(|unit| unit.hex().is_some_and(|hex| hexes(numbers).contains(&hex)));
    there.for_each(|unit| unit.place = Place::Pool);
}

/// Gives Germany Warsaw, so that Poland falls in the End Segment.
fn take_warsaw(position: &mut Position) {
    vacate(position, "2112");
    position.control.insert(hex("2112"), Germany);
}
