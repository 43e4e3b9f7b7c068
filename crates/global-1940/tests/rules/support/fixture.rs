use std::rc::Rc;

use engine::{Data, Rules};

use super::*;

fn load(scenario: &str) -> Rc<Global> {
    Rc::new(Global::load(&data::embedded(scenario)).unwrap())
}

thread_local! {
    static BASE: Rc<Global> = load("base");
    static HOUSE: Rc<Global> = load("short");
}

/// The borders and the wars of 1940, with no units, facilities or money.
#[derive(Clone)]
pub struct Fixture {
    pub rules: Rc<Global>,
    pub position: Position,
}

impl Fixture {
    pub fn base() -> Self {
        Self::bare(BASE.with(Rc::clone))
    }

    pub fn house() -> Self {
        Self::bare(HOUSE.with(Rc::clone))
    }

    /// A scenario as it opens, with all its pieces.
    pub fn set_up(scenario: &str) -> Self {
        let rules = load(scenario);
        Self { position: rules.scenario.position.clone(), rules }
    }

    fn bare(rules: Rc<Global>) -> Self {
        let mut position = rules.scenario.position.clone();
        position.treasuries.clear();
        for space in Space::all() {
            position.spaces[space].units.clear();
            position.spaces[space].facilities.clear();
        }
        Self { rules, position }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.position);
        self
    }

    fn after(self, events: impl IntoIterator<Item = Event>) -> Self {
        self.with(|position| events.into_iter().for_each(|event| position.apply(&event)))
    }

    pub fn put(self, power: Power, units: &str, at: &str) -> Self {
        self.after(Event::adding(space(at), groups(power, units), Cause::Umpire))
    }

    pub fn build(self, facility: Facility, at: &str) -> Self {
        self.damaged(facility, 0, at)
    }

    pub fn damaged(self, facility: Facility, damage: u8, at: &str) -> Self {
        self.after([Event::Facility { at: space(at), facility, damage: Some(damage), cause: Cause::Umpire }])
    }

    pub fn hold(self, power: Power, territories: &str) -> Self {
        let control = |at| Event::Control { at, holder: Some(power), cause: Cause::Umpire };
        self.after(spaces(territories).into_iter().map(control))
    }

    pub fn war(self, by: Power, on: Power) -> Self {
        self.after([Event::War { by, on, holds: true }])
    }

    pub fn peace(self, by: Power, on: Power) -> Self {
        self.after([Event::War { by, on, holds: false }])
    }

    /// Every Axis power fights every Ally.
    pub fn world_war(self) -> Self {
        let wars = Side::Axis.powers().flat_map(|by| Side::Allies.powers().map(move |on| (by, on)));
        self.with(|position| position.wars.extend(wars))
    }

    pub fn round(self, round: u8) -> Self {
        self.with(|position| position.round = round)
    }

    pub fn ipcs(self, economy: Economy, ipcs: u16) -> Self {
        self.after([Event::Treasury { economy, now: ipcs, cause: Cause::Umpire }])
    }

    pub fn knows(self, power: Power, advance: Advance) -> Self {
        self.after([Event::Advance { power, advance, holds: true }])
    }

    pub fn recalls(self, fact: Fact) -> Self {
        self.after([Event::record(fact)])
    }

    /// Starts at a power's phase, or at the first question after it.
    pub fn phase(self, power: Power, phase: Phase) -> Game {
        Game::start(self.rules, Position { power, phase, ..self.position })
    }

    pub fn turn(self, power: Power) -> Game {
        self.phase(power, Phase::Start)
    }

    pub fn combat_move(self, power: Power) -> Game {
        self.phase(power, Phase::CombatMove)
    }

    pub fn noncombat(self, power: Power) -> Game {
        self.phase(power, Phase::Noncombat)
    }

    /// Germans from Holland attack the French in Normandy. The game waits for the first dice, or the first question.
    pub fn land_battle(self, attackers: &str, defenders: &str) -> Game {
        let fixture = self.put(Germany, attackers, "Holland Belgium").put(France, defenders, "Normandy Bordeaux");
        let mut game = fixture.combat_move(Germany);
        game.send(attackers, "Holland Belgium", "Normandy Bordeaux").done();
        game
    }

    /// The same for German ships from zone 112, and aircraft from Norway, against the UK in zone 111.
    pub fn sea_battle(self, ships: &str, aircraft: &str, defenders: &str) -> Game {
        let fixture = self.put(Germany, ships, "112").put(Germany, aircraft, "Norway").put(Uk, defenders, "111");
        let mut game = fixture.combat_move(Germany);
        for (units, from) in [(ships, "112"), (aircraft, "Norway")].into_iter().filter(|it| !it.0.is_empty()) {
            game.send(units, from, "111");
        }
        game.done();
        game
    }

    /// The files of a scenario that opens with this position.
    pub fn data(&self) -> Data {
        let mut data = data::embedded(if self.rules.scenario.house_rules { "short" } else { "base" });
        let mut scenario: serde_json::Value = serde_json::from_str(data.text("scenario").unwrap()).unwrap();
        scenario["position"] = serde_json::to_value(&self.position).unwrap();
        data.insert("scenario", scenario.to_string());
        data
    }
}
