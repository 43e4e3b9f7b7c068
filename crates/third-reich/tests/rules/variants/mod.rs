//! The optional rules, each with it on and off. `Fixture::variants` switches them on.

mod admirals;
mod cannibalism;
mod cavalry;
mod chits;
mod combat;
mod diplomacy;
mod east_west;
mod economy;
mod f_go;
mod heisenberg;
mod ina;
mod leaders;
mod oil;
mod play;
mod supply;
mod table;
mod taps;
mod turn_end;

use engine::{
    Rules,
    screen::{Offer, Presenter},
};
use hexfront_third_reich::variants::{Action as Optional, Variant};

use crate::support::*;

/// What a trial gives without an optional rule, and with it.
fn off_and_on<T>(variant: Variant, fixture: Fixture, trial: impl Fn(Fixture) -> T) -> [T; 2] {
    [trial(fixture.clone()), trial(fixture.variants(&[variant]))]
}

fn offer(game: &Game) -> Offer<ThirdReich> {
    game.play.rules().offer(game.play.position(), game.play.decision().unwrap(), &Default::default())
}

/// Who is asked, and the title of the prompt.
fn prompted(game: &Game) -> String {
    format!("{}: {}", game.play.decision().unwrap().nation, offer(game).prompt.title)
}

fn buttons(game: &Game) -> Vec<String> {
    offer(game).prompt.options.into_iter().map(|option| option.label).collect()
}

#[track_caller]
fn press<'a>(game: &'a mut Game, label: &str) -> &'a mut Game {
    let (offer, all) = (offer(game), buttons(game));
    let button = offer.prompt.options.iter().find(|option| option.label.starts_with(label));
    let choice = button.and_then(|option| option.choice).unwrap_or_else(|| panic!("no {label:?} in {all:?}"));
    let Some(engine::screen::Next::Answer(answer)) = offer.follow(choice) else { panic!("{label:?} gives no order") };
    game.answer(answer)
}

/// The log's lines for the events of optional rules, worded from the position as it is now.
fn logged(game: &Game) -> Vec<String> {
    let own = game.events.iter().filter(|event| matches!(event, Event::Variants(_)));
    own.filter_map(|event| game.play.rules().describe(game.play.position(), event)).map(|line| line.text).collect()
}

/// A scenario with these options, or why it cannot have them.
fn seated(scenario: &str, variants: &[Variant]) -> Result<ThirdReich, String> {
    let mut rules = ThirdReich::load(&data::embedded(scenario)).unwrap();
    rules.seat(&variants.iter().map(|it| it.entry().id.into()).collect()).map(|()| rules).map_err(|bad| bad.fault)
}
