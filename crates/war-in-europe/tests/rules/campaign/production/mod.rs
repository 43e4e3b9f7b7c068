//! German and Soviet production (26 to 32, 45.3, 45.4, 45.7).

mod building;
mod german;
mod growth;
mod placement;
mod planner;
mod soviet;

use hexfront_war_in_europe::campaign::{
    cycle::Stage,
    production::{Command as Order, Line, Product, Programme, Work},
};

use crate::support::*;

const PRODUCTION: Phase = Phase::Cycle(Stage::Production);
const ARRIVALS: Phase = Phase::Cycle(Stage::Arrivals);
const POOL: &str = "German production";
const TANKS: &str = "Soviet 2-5 armour brigade";
const MECHANIZED: &str = "Soviet 3-5 mechanized brigade";
const ARMS_CENTRE: &str = "Soviet 0-1-0 arms-centre unit";
const TRAINING_CENTRE: &str = "Soviet 0-10-0 training-centre unit";

/// The real map with no unit on it, and all its land and track in Axis hands.
fn reich(form: Form, date: &str) -> Fixture {
    let fixture = Fixture::real_map().campaign(form).date(date);
    let track: HexSet = fixture.map.rails.iter().flat_map(|line| line.split_whitespace()).map(hex).collect();
    // An air point to commit keeps the next turn from passing by itself.
    fixture.with(|position| position.rails.axis = track).stock("German air south", 1)
}

/// The same with the Soviet Union of 1941 in Soviet hands, invaded on 1/7/41. It has a training centre in Gorki.
fn russia(form: Form, date: &str) -> Fixture {
    let fixture = reich(form, date).with(|position| position.total_war = Some("1/7/41".parse().unwrap()));
    let hexes = fixture.map.regions["Soviet 1941"].iter().flat_map(HexSet::iter).collect();
    let fixture = fixture.after(Event::Held { side: Some(Soviet), hexes });
    let mut hexes = fixture.scenario.position.control.soviet.clone();
    hexes.keep_only(&fixture.scenario.position.rails.axis);
    fixture.after(Event::Track { side: Some(Soviet), hexes }).unit(TRAINING_CENTRE, "G5524")
}

fn at_peace(date: &str) -> Fixture {
    russia(Form::Europe, date).with(|position| position.total_war = None)
}

/// Opens a side's production stage as the sequence of play does.
fn stage(fixture: Fixture, side: Side) -> Game {
    let mut game = fixture.phase(Axis, if side == Axis { Phase::Cycle(Stage::Basing) } else { ARRIVALS });
    game.as_proposed();
    game
}

fn order(order: Order) -> Command {
    Command::Production(order)
}

/// Each line has its recipe, its count and the numbers of its cadres.
fn building(lines: &[(&str, u16, &[u16])]) -> Command {
    let line = |&(recipe, count, cadres): &(&str, u16, &[u16])| Line {
        recipe: recipe.into(),
        count,
        cadres: cadres.iter().copied().map(UnitId).collect(),
    };
    order(Order::Build { lines: lines.iter().map(line).collect(), repeating: Programme::new() })
}

/// The counts and dates on the spirals, such as `2 for 1/4/42`.
fn spiral(game: &Game) -> Vec<String> {
    game.now().campaign.production.spiral.iter().map(|work| format!("{} for {}", work.count, work.due)).collect()
}

fn due(fixture: Fixture, product: Product, count: u16) -> Fixture {
    fixture.with(|it| it.campaign.production.spiral.push(Work { due: it.date, product, count, siberian: false }))
}

fn trained(fixture: Fixture, count: usize, counter: &str) -> Fixture {
    (0..count).fold(fixture, |fixture, _| fixture.off_map(counter, Whereabouts::Trained))
}
