//! Political points, the nations and victory in a campaign (36, 41 to 43, 47, 48, C9).

mod armies;
mod entry;
mod joins;
mod points;
mod screen;
mod special;
mod transport;
mod vichy;
mod victory;
mod violation;

use std::sync::LazyLock;

use Country::*;
use hexfront_war_in_europe::campaign::politics::{self, Allegiance, Milestone};

use crate::support::*;

static MAP: LazyLock<Map> = LazyLock::new(|| Map::new(Fixture::real_map().map).unwrap());
static WEST: LazyLock<Fixture> = LazyLock::new(|| bare("poland-campaign"));
static EUROPE: LazyLock<Fixture> = LazyLock::new(|| bare("campaign-1939"));

const ITALIAN: &str = "Italian 2-4 infantry division";
const AMERICAN: &str = "US 8-10/2-10 motorized division";

/// The frontiers of 1939 with no armies, in a clear week of 1940 that no strategic cycle follows.
fn bare(id: &str) -> Fixture {
    let emptied = Fixture::scenario(id).with_scenario(|it| it.deployment.clear()).with(|it| it.units.clear());
    emptied.with(|it| it.stocks.clear()).game_turn(2).date("2/7/40").points(40)
}

fn west() -> Fixture {
    WEST.clone()
}

fn europe() -> Fixture {
    EUROPE.clone()
}

fn at(name: &str) -> String {
    MAP.find(name).unwrap().to_string()
}

/// Two neighbouring clear hexes of a country.
fn doorway(country: Country) -> [String; 2] {
    let is_plain = |hex: Hex| {
        let is_contested = [Region::Soviet1941, Region::Arctic].iter().any(|&it| MAP.region(it).contains(hex));
        MAP.is_in(hex, country) && !is_contested && !MAP.places.contains_key(&hex)
    };
    let steps = MAP.country(country).iter().flat_map(|from| MAP.around(from).map(move |(to, side)| (from, to, side)));
    let is_open = |side: map::Hexside| [Feature::Sea, Feature::Lake, Feature::Blocked].iter().all(|&it| !side.has(it));
    let (from, to, _) =
        steps.into_iter().find(|&(from, to, side)| is_plain(from) && is_plain(to) && is_open(side)).unwrap();
    [from, to].map(|hex| hex.to_string())
}

fn troops(side: Side) -> &'static str {
    [INFANTRY, BRITISH, RIFLES][side as usize]
}

trait Politics: Sized {
    fn points(self, points: u16) -> Self;
    fn land(self, side: Side, country: Country) -> Self;
    fn stand(self, counter: &str, side: Side, at: &str) -> Self;
    fn neutrals(self, counter: &str, at: &str) -> Self;
    fn fallen(self, nation: Nation) -> Self;
    fn reached(self, milestone: Milestone, turn: u16) -> Self;
    fn invaded(self, by: Side, country: Country) -> Game;
    fn turn_ended(self) -> Game;
}

impl Politics for Fixture {
    fn points(self, points: u16) -> Self {
        self.with(|it| it.campaign.politics.points = points)
    }

    /// Gives a side a country, with its railways.
    fn land(self, side: Side, country: Country) -> Self {
        let (side, hexes) = (Some(side), MAP.country(country).clone());
        let track = hexes.iter().filter(|&hex| MAP.rails.contains(hex)).collect();
        self.after(Event::Held { side, hexes }).after(Event::Track { side, hexes: track })
    }

    fn stand(self, counter: &str, side: Side, at: &str) -> Self {
        self.hold(side, at).unit(counter, at)
    }

    fn neutrals(self, counter: &str, at: &str) -> Self {
        self.unit(counter, at).aligned(counter.parse::<Counter>().unwrap().nation, None)
    }

    fn fallen(self, nation: Nation) -> Self {
        self.after(Event::Surrendered { nation, date: "1/1/39".parse().unwrap() }).aligned(nation, None)
    }

    fn reached(self, milestone: Milestone, turn: u16) -> Self {
        self.after(Event::Politics(politics::Event::Reached { milestone, turn }))
    }

    /// A unit that has one hex of the country marches into the next.
    fn invaded(self, by: Side, country: Country) -> Game {
        let [from, to] = doorway(country);
        let mut game = self.stand(troops(by), by, &from).movement(by);
        game.march(&format!("{from} {to}"));
        game
    }

    fn turn_ended(self) -> Game {
        let last = *self.scenario.players.last().unwrap();
        // With no unit to move, the turns would run on by themselves.
        let mut game = self.stand(INFANTRY, Axis, &doorway(Germany)[0]).phase(last, Phase::Interdiction);
        game.done();
        while game.asked() == "Allies: Partisans" {
            game.done();
        }
        game
    }
}

fn points(game: &Game) -> u16 {
    politics::points(&game.now())
}

fn side(game: &Game, nation: Nation) -> Option<Side> {
    game.now().side_of(nation)
}

/// On the map or due.
fn count(game: &Game, nation: Nation) -> usize {
    game.now().units.iter().filter(|unit| unit.nation() == nation && unit.is_alive()).count()
}

fn occupied(fixture: Fixture, country: Country) -> Fixture {
    let now = Allegiance { friend: Allies, violator: None, occupier: Some(Axis) };
    fixture.land(Axis, country).after(Event::Politics(politics::Event::Allegiance { country, now }))
}

fn at_war_in_the_east(date: &str) -> Fixture {
    europe().date(date).with(|it| it.total_war = Some("1/7/41".parse().unwrap()))
}
