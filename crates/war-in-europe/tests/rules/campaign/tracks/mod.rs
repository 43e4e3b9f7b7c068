//! The strategic cycle, the U-boat war and the cycle record tracks (21 to 23, U1, U2, W1, E1, E4).

mod allies;
mod army;
mod axis;
mod barbarossa;
mod cycle;
mod u_boats;

use engine::computer::{Character, Level, Strategist};
use hexfront_war_in_europe::campaign::{
    cycle::Stage,
    tracks::{Command as Order, Markers},
};
use itertools::Itertools;

use crate::support::*;

const DIVISION: &str = "Commonwealth 8-10/2-10 motorized division";
const BRIGADE: &str = "Commonwealth 3-10 motorized brigade";
const AMERICANS: &str = "US 8-10/2-10 motorized division";
const DUE: Whereabouts = Whereabouts::Due { turn: 1, entry: None };

/// A campaign on the level map, in the first week of a cycle, and with nothing on any track.
fn bare(form: Form, cycle: &str) -> Fixture {
    let mut fixture = listed(form, cycle);
    let tables = &mut fixture.charts.tracks;
    (tables.west, tables.east, tables.common, tables.withdrawals) = Default::default();
    fixture
}

/// The same with the shipped tracks. D1410 is a British city and port.
fn listed(form: Form, cycle: &str) -> Fixture {
    let fixture = Fixture::new().campaign(form).date(&format!("1/{cycle}")).source(Axis, "D0610");
    let fixture = fixture.with(|it| it.campaign.politics.points = 40);
    if form == Form::East { fixture.source(Soviet, "D1410") } else { fixture.source(Allies, "D1410") }
}

fn with_track(mut fixture: Fixture, nation: Nation, entries: serde_json::Value) -> Fixture {
    fixture.charts.tracks.west.insert(nation, serde_json::from_value(entries).unwrap());
    fixture
}

fn lagging(fixture: Fixture, commonwealth: i8, us: i8, saved: u8) -> Fixture {
    fixture.with(|it| it.campaign.tracks.markers = Markers { commonwealth, us, saved })
}

/// It waits for the dice of the U-boat war.
fn at_sea(fixture: Fixture) -> Game {
    fixture.phase(Axis, Phase::Cycle(Stage::Record))
}

/// The U-boats have let one cycle's reinforcements through.
fn convoy(fixture: Fixture) -> Game {
    let mut game = at_sea(fixture);
    game.roll(&[1]);
    game
}

/// Gives default answers, and a 3 for every die, until this holds.
fn until(game: &mut Game, holds: impl Fn(&Game) -> bool) -> &mut Game {
    for _ in 0..500 {
        if holds(game) || game.now().result.is_some() {
            return game;
        }
        match game.play.chance() {
            Some(chance) => game.roll(&vec![chance.sides.min(3); chance.count as usize]),
            None => game.as_proposed(),
        };
    }
    panic!("still at \"{}\"", game.asked());
}

impl Game {
    /// The computer plays a side to the end of a turn. The others do as is proposed, and every die is a 3.
    pub fn leave_to_the_computer(&mut self, side: Side, last: Date) {
        while self.now().date <= last && self.now().result.is_none() {
            let (play, character) = (&self.play, Character { level: Level::Strong, whim: 0 });
            match (play.decision(), play.chance()) {
                (Some(decision), _) if decision.side == side => {
                    let counsels = play.rules().counsel(play.position(), decision, character);
                    counsels.into_iter().for_each(|counsel| _ = self.answer(counsel.answer));
                }
                (_, Some(chance)) => _ = self.roll(&vec![3; chance.count as usize]),
                _ => _ = self.as_proposed(),
            }
        }
    }
}

/// Plays the cycle that the fixture opens with, to its end.
fn whole_cycle(fixture: Fixture) -> Game {
    let mut game = at_sea(fixture.unit(INFANTRY, "D0610"));
    until(&mut game, |game| !matches!(game.now().phase, Phase::Cycle(_)));
    game
}

/// A nation's units in play, such as `2x2-4 1x1-3`.
fn roster(game: &Game, nation: Nation) -> String {
    let now = game.now();
    let faces = now.units.iter().filter(|unit| unit.nation() == nation && unit.is_alive()).map(Unit::face);
    faces.sorted().rev().dedup_with_count().map(|(count, face)| format!("{count}x{face}")).join(" ")
}

fn may_enter(game: &Game, unit: u16, at: &str) -> bool {
    game.may(Command::Enter { unit: UnitId(unit), hex: hex(at), entrained: false }) == ALLOWED
}

fn arrivals(fixture: Fixture, side: Side) -> Game {
    fixture.phase(side, Phase::Cycle(Stage::Arrivals))
}
