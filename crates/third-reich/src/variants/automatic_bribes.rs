//! Bribes too large to refuse (16.131).

use engine::Refusal;

use super::{Action, Entry, Event, Game, Order};
use crate::{
    Cause, Nation, Outcome, Question, Situation,
    economy::{funds, spend},
    politics::{
        self, Approach, Routine, Sway,
        diplomacy::bribery::{self, ALLOWANCE},
        influence::{self, ALLY, CLIENT},
    },
};

pub const ENTRY: Entry = Entry {
    id: "automatic-bribes",
    name: "Automatic bribes",
    rule: "16.131",
    explanation: "In a minor that is its client or ally, a major may pay 10 to 20 BRPs to move one marker without a roll.",
    games: Game::EUROPEAN_WAR,
    orders: Some(orders),
    ..Entry::USUAL
};

fn price(now: &Situation, by: Nation, minor: Nation, against: Option<Nation>) -> u8 {
    match (against, now.influence(minor, against.unwrap_or(by))) {
        (None, Some(CLIENT)) => 10,
        (Some(_), Some(2 | ALLY)) => 20,
        _ => 15,
    }
}

/// It takes the place of all other bribes in the minor, so it is open wherever the largest of those is.
fn orders(now: &Situation, by: Nation, question: &Question) -> Vec<Order> {
    let is_due = matches!(question, Question::Politics(politics::Question::Diplomacy));
    let clients = bribery::minors(now, by).filter(|&minor| is_due && now.patrons(minor).contains(by));
    let open = clients.flat_map(|minor| bribery::possible(now, by, minor)).filter(|it| it.brps == ALLOWANCE);
    let orders = open.filter_map(|Approach { minor, against, .. }| {
        let brps = price(now, by, minor, against);
        let aim = against.map_or("rise".into(), |rival| format!("lower {rival}"));
        let order = Order::button(format!("Pay {brps} BRPs to {aim} without a roll"), Action::Buy { minor, against });
        (funds(now, by) >= brps.into()).then_some(order)
    });
    orders.collect()
}

pub(super) fn pay(now: &Situation, by: Nation, minor: Nation, against: Option<Nation>) -> Result<Outcome, Refusal> {
    let approach = Approach { by, minor, against, brps: price(now, by, minor, against) };
    let moved =
        bribery::target(now, approach).map(|to| influence::place(minor, against.unwrap_or(by), to, Sway::Bribe));
    Ok(Outcome::all(spend(now, by, approach.brps.into(), Cause::Diplomacy)?)
        .and(Event::Bought(approach).into())
        .and_all(moved)
        .then(Routine::Settle.into()))
}
