//! What the tests of conquest and of single nations have in common.

pub use hexfront_third_reich::politics::{self, Fact, Terms};

pub use crate::support::*;

pub const PARIS: &str = "1019";
pub const LONDON: &str = "0717";
pub const MARSEILLE: &str = "1424";
pub const TOULON: &str = "1524";
pub const ALGIERS: &str = "1530";
pub const TUNIS: &str = "2129";
pub const DAMASCUS: &str = "4323";

/// The whole war in Summer 1941. Germany fights Britain, and Italy and the USSR look on. Every base is 100.
pub fn europe() -> Fixture {
    let peace = |power: &mut Power| power.enemies = Nations::NONE;
    let majors = Fixture::new().whole_war().turn("Summer 1941").power(Germany, peace).power(Ussr, peace);
    majors.brps(Italy, 30).brps(Britain, 40).brps(UnitedStates, 0).war(Germany, Britain)
}

/// The same, with France as Britain's ally.
pub fn western_front() -> Fixture {
    europe().base(France, 85).brps(France, 31).ally(France, Britain)
}

/// A year after a Peace with Honor, with Vichy's marker in a box from 1 (A4) to 9 (G4).
pub fn with_vichy(attitude: u8) -> Fixture {
    let fallen = europe().base(France, 85).conquered(France, Germany).base(Vichy, 10);
    let lands = ["Vichy", "Morocco", "Algeria", "Tunisia", "Syria"];
    (lands.into_iter().fold(fallen, |fixture, land| fixture.title(Vichy, land)))
        .fact(Fact::VichyFounded { patron: Germany }, "Summer 1940")
        .with(|position| position.politics.vichy_attitude = Some(attitude))
}

pub trait History: Sized {
    fn base(self, nation: Nation, base: i32) -> Self;
    fn fact(self, fact: Fact, turn: &str) -> Self;
    /// Gives a nation a territory, with all of its hexes.
    fn title(self, nation: Nation, land: &str) -> Self;
    /// The nation surrendered in Summer 1940.
    fn conquered(self, nation: Nation, by: Nation) -> Self;
    fn marker_drawn(self, marker: markers::Marker) -> Self;
    fn americans_at_war(self) -> Self;
    /// Takes up a game where it stands, to start it at another point.
    fn resume(game: &Game) -> Self;
    /// Starts as the End Segment does.
    fn end(self) -> Game;
    /// What a nation receives in the Spring of 1942, after a Winter that it ends with nothing.
    fn income(self, nation: Nation) -> i32;
}

impl History for Fixture {
    fn base(self, nation: Nation, base: i32) -> Self {
        self.power(nation, |power| power.economy.get_or_insert(Economy { base, stockpile: 0 }).base = base)
    }

    fn fact(self, fact: Fact, turn: &str) -> Self {
        self.with(|position| position.politics.facts.push((fact, turn.parse().unwrap())))
    }

    fn title(self, nation: Nation, land: &str) -> Self {
        self.occupy(nation, land).with(|position| position.conquests.extend([(land.to_owned(), nation)]))
    }

    fn conquered(self, nation: Nation, by: Nation) -> Self {
        let fallen =
            self.title(by, nation.name()).power(nation, |power| power.surrendered = "Summer 1940".parse().ok());
        if nation.is_major() { fallen } else { fallen.fact(Fact::FirstConquered { minor: nation, by }, "Summer 1940") }
    }

    fn marker_drawn(self, marker: markers::Marker) -> Self {
        self.with(|position| position.markers.drawn.push((marker, "Spring 1940".parse().unwrap())))
    }

    fn americans_at_war(self) -> Self {
        self.ally(UnitedStates, Britain).brps(UnitedStates, 50)
    }

    fn resume(game: &Game) -> Self {
        europe().with(|position| *position = Position { queue: Vec::new(), ..game.play.position().clone() })
    }

    fn end(self) -> Game {
        self.after(Phase::Repairs)
    }

    fn income(self, nation: Nation) -> i32 {
        let mut game = self.brps(nation, 0).turn("Winter 1941").end();
        while game.now().turn.year == 1941 || game.question().ends_with("Divide") {
            game.holds_out();
        }
        game.now().stockpile(nation)
    }
}

pub trait Fortunes {
    /// Who is asked which political question, such as `Germany: Terms`. Otherwise as [`Game::asked`].
    fn question(&self) -> String;
    /// The modifier of the latest political roll.
    fn modifier(&self) -> i32;
    /// Throws sixes in a surrender roll, draws the first of anything else, and gives default answers.
    fn holds_out(&mut self) -> &mut Self;
    /// Does so until this is asked, drawing the first of anything else that is rolled for.
    fn holds_out_until(&mut self, question: &str) -> &mut Self;
    fn order(&mut self, action: politics::Action) -> &mut Self;
    fn has_fallen(&self, nation: Nation) -> bool;
    fn holder(&self, land: &str) -> Option<Nation>;
    fn controllers<const N: usize>(&self, numbers: [&str; N]) -> [Nation; N];
    /// A nation's ships at a berth, or in a port whether spent or not.
    fn fleet(&self, nation: Nation, berth: &str) -> u8;
    fn attitude(&self) -> Option<u8>;
}

impl Fortunes for Game {
    fn question(&self) -> String {
        match self.play.decision() {
            Some(Decision { nation, question: Question::Politics(question) }) => {
                format!("{nation}: {}", format!("{question:?}").split(['(', ' ']).next().unwrap())
            }
            _ => self.asked(),
        }
    }

    fn modifier(&self) -> i32 {
        let mut rolls = self.events.iter().rev().filter_map(|event| match event {
            Event::Politics(politics::Event::Rolled { modifier, .. }) => Some(*modifier),
            _ => None,
        });
        rolls.next().unwrap()
    }

    fn holds_out(&mut self) -> &mut Self {
        match self.play.decision() {
            Some(decision) => {
                self.answer(engine::Rules::default_answer(self.play.rules(), self.play.position(), decision))
            }
            None if self.asked() == "dice 2" => self.roll(&[6, 6]),
            None => self.roll(&[1]),
        }
    }

    #[track_caller]
    fn holds_out_until(&mut self, question: &str) -> &mut Self {
        let deadline = self.now().turn.plus(2);
        while !self.question().ends_with(question) {
            assert!(self.now().turn < deadline, "\"{question}\" was never asked");
            match self.play.chance() {
                Some(chance) => self.roll(&vec![1; chance.count as usize]),
                None => self.holds_out(),
            };
        }
        self
    }

    #[track_caller]
    fn order(&mut self, action: politics::Action) -> &mut Self {
        self.act(action.into())
    }

    fn has_fallen(&self, nation: Nation) -> bool {
        self.now().fell(nation).is_some()
    }

    fn holder(&self, land: &str) -> Option<Nation> {
        self.now().holder(self.now().map.territory(land).unwrap())
    }

    fn controllers<const N: usize>(&self, numbers: [&str; N]) -> [Nation; N] {
        numbers.map(|number| self.now().controller(hex(number)).unwrap())
    }

    fn fleet(&self, nation: Nation, berth: &str) -> u8 {
        let berth: Berth = berth.parse().unwrap();
        let is_there = |it: &Flotilla| it.berth == berth || berth.port().is_some() && it.berth.port() == berth.port();
        self.play.position().navy.iter().filter(|it| it.nation == nation).filter(is_there).map(|it| it.factors).sum()
    }

    fn attitude(&self) -> Option<u8> {
        self.now().politics.vichy_attitude
    }
}

/// The modifier of the surrender roll that the position calls for, if it calls for one.
pub fn surrender_modifier(fixture: Fixture) -> Option<i32> {
    let mut game = fixture.end();
    (game.asked() == "dice 2").then(|| game.roll(&[6, 6]).modifier())
}

pub fn place(unit: u16, at: &str) -> Action {
    Action::Place { units: vec![UnitId(unit)], at: hex(at) }
}

pub fn cede(territory: &str, to: Nation) -> Action {
    politics::Action::Cede { territory: territory.into(), to }.into()
}

pub fn declare(on: Nation) -> Action {
    politics::Action::Declare { on, surprise: false }.into()
}

/// Plays on to the major's step of the Diplomacy Segment.
#[track_caller]
pub fn diplomacy(game: &mut Game, major: Nation) -> &mut Game {
    game.holds_out_until(&format!("{major}: Diplomacy"))
}

/// Plays a Soviet impulse in which nothing happens, as far as its end.
pub fn after_an_impulse(fixture: Fixture) -> Game {
    let mut game = fixture.chit(Ussr, Chit::AirEffort);
    while game.now().impulse.is_some() {
        game.holds_out();
    }
    game
}
