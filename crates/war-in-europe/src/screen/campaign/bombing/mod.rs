//! The strategic air war (24, 25).

mod allocation;
mod basing;
mod log;
pub mod markers;
mod sheets;
mod targets;
pub mod umpire;

use std::rc::Rc;

use engine::screen::{ArrowKind, Help, Mark, Next, Role, Stroke};

pub use self::{
    allocation::ask,
    log::{describe, particulars, rolls},
    sheets::sheets,
    targets::why_not,
};
use crate::{
    Hex, Phase, Situation,
    campaign::{
        bombing::{Orders, Route, proposals},
        cycle::Stage,
    },
    screen::{
        desk::{Desk, Draft, Edit, Goal, Lead, Topic},
        space, terms,
    },
};

/// Returns whether the phase was this subject's to lay out.
pub fn lay_out(desk: &mut Desk) -> bool {
    let help = match desk.now.phase {
        Phase::Cycle(Stage::Targets) => targets::lay_out(desk),
        Phase::Cycle(Stage::Allocation | Stage::Basing) => in_secret(desk),
        _ => return false,
    };
    desk.offer.prompt.help = Some(help);
    true
}

fn in_secret(desk: &mut Desk) -> Help {
    desk.offer.prompt.secret = true;
    let orders = match desk.draft.edit() {
        Some(Edit::Orders(orders)) => orders.clone(),
        _ => proposals::orders(desk.now, desk.decision.side, 0),
    };
    match orders {
        Orders::Strikes { strikes, directs } => allocation::strikes(desk, &strikes, directs),
        Orders::Interception { watches, directs } => allocation::interception(desk, &watches, directs),
        Orders::Basing(orders) => basing::allied(desk, orders),
        Orders::Interceptors(points) => basing::axis(desk, &points),
    }
}

fn commit(desk: &mut Desk, orders: Orders) {
    let next = orders.check(desk.now, desk.decision.side).map(|()| Next::Answer(orders.into()));
    desk.confirm("Commit", next);
}

/// The draft with this edit, and with another topic.
fn turned(draft: &Draft, topic: Topic, edit: Edit) -> Lead {
    draft.with(|draft| (draft.topic, draft.edit) = (topic, Some(Rc::new(edit))))
}

fn edited(draft: &Draft, edit: Edit) -> Lead {
    turned(draft, Topic::Survey, edit)
}

/// Asks for any hex of the map, if the player has chosen to point at one.
fn point(desk: &mut Desk, rule: &'static str, text: &str) -> bool {
    let is_pointing = desk.draft.topic == Topic::Pointing;
    if is_pointing {
        desk.say(rule, text);
        desk.offer.prompt.stroke = Some(Stroke::Line);
        desk.offer.option("Back", Role::Cancel, desk.draft.to(Topic::Survey));
    }
    is_pointing
}

/// The hex that has just been pointed at. It is not in the draft's edit yet.
fn pointed(draft: &Draft) -> Option<Hex> {
    if let Topic::Preview(Goal::Far(hex)) = draft.topic { Some(hex) } else { None }
}

/// A base in open country goes by the town beside it.
fn base_name(now: &Situation, base: Hex) -> String {
    let near = [base].into_iter().chain(base.neighbours()).find(|hex| now.map.places.contains_key(hex));
    terms::place(now, near.unwrap_or(base))
}

/// The camera follows the routes of the base in hand.
fn show_route(
    desk: &mut Desk,
    route: Route,
    base: Option<Hex>,
    label: impl Into<String>,
    next: impl Into<Option<Lead>>,
) {
    desk.arrow(ArrowKind::Flight, [route.base, route.target]);
    desk.mark(route.target, if base == Some(route.base) { Mark::Engaged } else { Mark::Declared }, label, next);
    desk.offer.prompt.front.extend([route.base, route.target].map(space));
}

/// Points that are shared among several steppers.
struct Pool {
    shares: Vec<u16>,
    points: u16,
    /// What each share keeps.
    least: u16,
}

impl Pool {
    /// A share grows by a point that is spare, or else at the cost of the largest other.
    fn stepper(&self, desk: &mut Desk, label: String, place: usize, lead: impl Fn(&[u16]) -> Lead) {
        let Self { shares, points, least } = self;
        let pass = |from: Option<usize>, to: Option<usize>| {
            let mut shares = shares.clone();
            from.into_iter().for_each(|from| shares[from] -= 1);
            to.into_iter().for_each(|to| shares[to] += 1);
            lead(&shares)
        };
        let donors = (0..shares.len()).filter(|&other| other != place && shares[other] > *least);
        let more = match donors.max_by_key(|&other| shares[other]) {
            _ if shares.iter().sum::<u16>() < *points => Some(pass(None, Some(place))),
            donor => donor.map(|donor| pass(Some(donor), Some(place))),
        };
        let less = (shares[place] > *least).then(|| pass(Some(place), None));
        desk.offer.quantity(label, shares[place].into(), less, more);
    }
}
