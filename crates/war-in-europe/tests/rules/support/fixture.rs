use std::{rc::Rc, sync::LazyLock};

use engine::Provenance;
use hexfront_war_in_europe::{
    air::{Missions, range},
    map::MapFile,
    supply::Quality,
};

use super::*;

static CHARTS: LazyLock<Charts> = LazyLock::new(|| serde_json::from_str(data::CHARTS).unwrap());

/// Units are numbered from 0 in the order in which they are added.
#[derive(Clone)]
pub struct Fixture {
    pub map: MapFile,
    pub charts: Charts,
    pub scenario: Scenario,
    /// The first of the units that were added last.
    latest: usize,
}

impl Default for Fixture {
    fn default() -> Self {
        Self::new()
    }
}

impl Fixture {
    /// The level map, all held by the Axis, with no source of supply. The Axis plays before the Allies. It is turn 2
    /// of 50, in clear weather, under Poland's script, which has the fewest rules of its own.
    pub fn new() -> Self {
        let mut position = Position::empty(CLEAR.parse().unwrap());
        position.control.axis.clone_from(&ground::LEVEL.countries[&Country::Poland][0]);
        let scenario = Scenario {
            provenance: Provenance::Reconstructed("A position for a test.".into()),
            name: "Test".into(),
            script: Script::Poland,
            form: Form::Standard,
            begins: position.date,
            turns: 50,
            players: Vec::new(),
            area: position.control.axis.clone(),
            rail_capacity: BySide { axis: 10, allies: 10, soviet: 10 },
            deployment: Vec::new(),
            entries: Vec::new(),
            position,
        };
        let fixture = Self { map: ground::LEVEL.clone(), charts: CHARTS.clone(), scenario, latest: 0 };
        fixture.players(&[Axis, Allies]).game_turn(2)
    }

    /// The same, with both sides in supply around D1010: the Axis from D0610, and the Commonwealth from D1410.
    pub fn west() -> Self {
        Self::new().source(Axis, "D0610").source(Allies, "D1410")
    }

    /// The same with the Soviets for the Allies.
    pub fn east() -> Self {
        Self::new().players(&[Axis, Soviet]).source(Axis, "D0610").source(Soviet, "D1410")
    }

    /// As [`Self::new`], on the shipped map.
    pub fn real_map() -> Self {
        let mut fixture = Self { map: ground::REAL.clone(), ..Self::new() };
        let land = fixture.map.countries.values().flatten().flat_map(HexSet::iter).collect();
        fixture.scenario.position.control.axis = land;
        fixture
    }

    /// A shipped scenario as it opens, with all its pieces. [`Self::start`] plays it from there.
    pub fn scenario(id: &str) -> Self {
        let scenario: Scenario = data::embedded(id).parse("scenario").unwrap();
        Self { map: ground::REAL.clone(), charts: CHARTS.clone(), latest: scenario.position.units.len(), scenario }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.scenario.position);
        self
    }

    pub fn with_scenario(mut self, change: impl FnOnce(&mut Scenario)) -> Self {
        change(&mut self.scenario);
        self
    }

    pub fn after(self, event: Event) -> Self {
        self.with(|position| position.apply(&event))
    }

    pub fn script(self, script: Script) -> Self {
        self.with_scenario(|scenario| scenario.script = script)
    }

    /// Makes it a campaign, with the players and a script that suit the form.
    pub fn campaign(self, form: Form) -> Self {
        let (players, script): (&[Side], _) = match form {
            Form::East => (&[Axis, Soviet], Script::Stalingrad),
            Form::Europe => (&Side::ALL, Script::Europe),
            _ => (&[Axis, Allies], Script::Europe),
        };
        let fixture = self.players(players).script(script).with_scenario(|scenario| scenario.form = form);
        // No nation joins the Axis or leaves it at this total.
        fixture.with(|position| position.campaign.politics.points = 40)
    }

    /// In their order of play. Each has its leading nation, and no nation of another side is left.
    pub fn players(mut self, sides: &[Side]) -> Self {
        self.scenario.players = sides.into();
        self.with(|position| {
            position.sides.retain(|_, side| sides.contains(side));
            position.sides.extend(sides.iter().map(|&side| (side.leader(), side)));
        })
    }

    /// The date of the present turn.
    pub fn date(self, date: &str) -> Self {
        self.with(|position| position.date = date.parse().unwrap()).backdated()
    }

    /// The number of the present turn. Its date stays.
    pub fn game_turn(self, turn: u16) -> Self {
        self.with(|position| position.turn = turn).backdated()
    }

    fn backdated(mut self) -> Self {
        let (Position { date, turn, .. }, first) = (&self.scenario.position, Date::new(1, 1, 39));
        self.scenario.begins = first.after(date.weeks_since(first).unwrap() - turn.saturating_sub(1));
        self
    }

    /// Puts a nation on a side, or with `None` makes it neutral. Call it after its units are added.
    pub fn aligned(self, nation: Nation, side: Option<Side>) -> Self {
        self.after(Event::Aligned { nation, side })
    }

    pub fn knows(self, fact: Fact, value: u16) -> Self {
        self.after(Event::Noted { fact, value: Some(value) })
    }

    pub fn hold(self, side: Side, hexes: &str) -> Self {
        self.after(Event::Held { side: Some(side), hexes: area(hexes) })
    }

    pub fn neutral(self, hexes: &str) -> Self {
        self.after(Event::Held { side: None, hexes: area(hexes) })
    }

    /// Gives a side track that the map already has. The Soviets' is of the broad gauge.
    pub fn repaired(self, side: Side, hexes: &str) -> Self {
        let fixture = self.after(Event::Track { side: Some(side), hexes: area(hexes) });
        if side == Soviet { fixture.broad_gauge(hexes) } else { fixture }
    }

    pub fn broad_gauge(self, hexes: &str) -> Self {
        self.with(|position| position.broad_gauge.add_all(&area(hexes)))
    }

    /// Such as `German air west`.
    pub fn stock(self, stock: &str, points: u16) -> Self {
        self.after(Event::Stocked { stock: stock.parse().unwrap(), now: points, cause: Cause::Umpire })
    }

    /// Points that are already in their mission boxes. The side's leader is given them.
    pub fn flying(self, side: Side, front: Front, missions: Missions) -> Self {
        let (stock, now) = (Stock::on(front, side.leader(), Asset::Air), missions.total() as u16);
        self.after(Event::Stocked { stock, now, cause: Cause::Umpire }).after(Event::Flying { side, front, missions })
    }

    pub fn interdicted(self, by: Side, hexes: &str) -> Self {
        self.after(Event::Interdicted { side: by, hexes: area(hexes).iter().collect() })
    }

    /// One in each hex. Its nation joins its usual side, if that plays, and the side holds the hex.
    #[track_caller]
    pub fn unit(self, counter: &str, at: &str) -> Self {
        self.units(1, counter, at)
    }

    #[track_caller]
    pub fn units(self, count: usize, counter: &str, at: &str) -> Self {
        let places = hexes(at).into_iter().flat_map(|hex| vec![Whereabouts::Hex(hex); count]);
        self.add(counter, places.collect())
    }

    #[track_caller]
    pub fn off_map(self, counter: &str, at: Whereabouts) -> Self {
        self.add(counter, vec![at])
    }

    #[track_caller]
    fn add(mut self, counter: &str, places: Vec<Whereabouts>) -> Self {
        let (counter, Scenario { players, position, .. }) = (counter.parse::<Counter>().unwrap(), &mut self.scenario);
        let usual = match counter.nation {
            nation if nation <= Nation::Bulgarian => Axis,
            Nation::Soviet | Nation::Yugoslav => Soviet,
            _ => Allies,
        };
        let side = players.contains(&usual).then(|| *position.sides.entry(counter.nation).or_insert(usual));
        self.latest = position.units.len();
        for at in places {
            let unit = Unit::new(UnitId(0), counter, at);
            let is_taken = |&hex: &Hex| position.units.iter().all(|it| it.hex() != Some(hex));
            let hexes = unit.hex().filter(is_taken).filter(|&hex| position.holder(hex).is_some()).into_iter().collect();
            position.apply(&Event::Held { side, hexes });
            position.apply(&Event::Raised { unit, cause: Cause::Umpire });
        }
        self
    }

    /// Marks the units that were added last.
    pub fn marked(mut self, mark: Mark) -> Self {
        self.scenario.position.units[self.latest..].iter_mut().for_each(|unit| unit.marks.set(mark, true));
        self
    }

    #[track_caller]
    pub fn rules(self) -> WarInEurope {
        WarInEurope::new(ground::built(self.map), self.charts, self.scenario).unwrap()
    }

    /// Plays from the position as it is.
    #[track_caller]
    pub fn start(self) -> Game {
        let rules = self.rules();
        let position = rules.scenario.position.clone();
        Game::start(Rc::new(rules), position)
    }

    /// Starts inside a phase, even an idle one. Supply and air range are as its opening would have fixed them.
    #[track_caller]
    pub fn phase(self, player: Side, phase: Phase) -> Game {
        let rules = self.with(|position| (position.player, position.phase) = (player, phase)).rules();
        let (now, mut position) = (rules.situation(&rules.scenario.position), rules.scenario.position.clone());
        if matches!(phase, Phase::PreGame | Phase::Movement | Phase::Mechanized) {
            position.units.iter_mut().for_each(|it| it.marks.set(Mark::Unsupplied, !supply::is_supplied(&now, it)));
        }
        if phase.is_in_player_turn() && now.missions[player].values().any(|missions| missions.ground > 0) {
            let [major, mut minor] = [Quality::Major, Quality::Any].map(|it| range::cover(&now, player, it));
            minor.remove_all(&major);
            position.air_range = [major, minor];
        }
        drop(now);
        Game::start(Rc::new(rules), position)
    }

    /// Opens a side's player turn as the sequence of play does, and runs to its first question.
    #[track_caller]
    pub fn turn(self, side: Side) -> Game {
        let players = self.scenario.players.clone();
        let mut game = match players.iter().position(|&it| it == side).unwrap() {
            0 => self.phase(players[players.len() - 1], Phase::PortSuppression),
            place => self.phase(players[place - 1], Phase::Interdiction),
        };
        game.done();
        game
    }

    #[track_caller]
    pub fn movement(self, side: Side) -> Game {
        self.phase(side, Phase::Movement)
    }

    #[track_caller]
    pub fn combat(self, side: Side) -> Game {
        self.phase(side, Phase::Combat)
    }
}
