//! The edits that go together, so that play can go on from what an umpire has done.

use itertools::Itertools;

use super::{Edit, Relation};
use crate::{
    Berth, Economy, Flotilla, Nation, Phase, Place, Post, Season, Situation, Squadron, Turn, economy::income,
    order_of_play, sailing::FleetId, sea,
};

/// Later turns would let arrivals fall due in years that a save cannot name.
pub const LAST_TURN: Turn = Turn { year: 1955, season: Season::Winter };

pub const PHASES: [(Phase, &str); 13] = [
    (Phase::Deployment, "Deployment"),
    (Phase::Builds, "Building"),
    (Phase::Chits, "Buying chits"),
    (Phase::PacificChits, "Buying chits for the Pacific"),
    (Phase::Diplomacy, "Diplomacy"),
    (Phase::SeaControl, "Sea control"),
    (Phase::Raiding, "Raiding"),
    (Phase::Declarations, "Declarations of war"),
    (Phase::Redeployment, "Redeployment"),
    (Phase::Operations, "Operations"),
    (Phase::MinorImpulses, "Minors' impulses"),
    (Phase::Supply, "Supply"),
    (Phase::Repairs, "Repairs"),
];

/// Puts factors at a post. Unless they are new, they leave their own.
pub fn shift_air(now: &Situation, squadron: Squadron, is_new: bool, to: Post) -> Edit {
    let mut air = now.air.clone();
    if is_new {
        air.add(Squadron { post: to, ..squadron })
    } else {
        air.shift(squadron, to)
    }
    let posts = (!is_new).then_some(squadron.post).into_iter().chain([to]);
    Edit::Air(posts.map(|post| Squadron { post, factors: air.factors(squadron.wing, post), ..squadron }).collect())
}

pub fn shift_ships(now: &Situation, flotilla: Flotilla, is_new: bool, to: Berth) -> Edit {
    let mut navy = now.navy.clone();
    if is_new {
        navy.add(Flotilla { berth: to, ..flotilla })
    } else {
        navy.shift(flotilla, to)
    }
    let berths =
        (!is_new).then_some(flotilla.berth).into_iter().chain([to]).map(|berth| Flotilla { berth, ..flotilla });
    let count = |it: Flotilla| Flotilla { factors: navy.take(Flotilla { factors: u8::MAX, ..it }), ..it };
    Edit::Ships(berths.dedup().map(count).collect())
}

/// Whatever is in the air or at sea goes back, spent, to where it set out from.
pub fn recall(now: &Situation) -> Vec<Edit> {
    let on_land = |hex| now.map.site(hex).terrain.is_passable().then_some(hex);
    let home = |hold| on_land(now.fleet(FleetId::of_hold(hold)).home);
    let (mut position, mut edits) = ((**now).clone(), Vec::new());
    let mut make = |edit: &dyn Fn(&Situation) -> Edit| {
        let edit = edit(&now.supposing(&position));
        edit.apply(&mut position);
        edits.push(edit);
    };
    for squadron in now.air.iter() {
        let base = match squadron.post {
            Post::Flight(flight) => on_land(now.flight(flight).base()),
            Post::Aboard(hold) => home(hold),
            _ => continue,
        };
        make(&|now| shift_air(now, squadron, false, base.map_or(Post::Pool, Post::Spent)));
    }
    for flotilla in now.navy.iter() {
        if let Berth::Sailing(hold) = flotilla.berth {
            make(&|now| shift_ships(now, flotilla, false, home(hold).map_or(Berth::Pool, Berth::Spent)));
        }
    }
    for (unit, counter) in now.all_units() {
        let is_contested = counter.hex().is_some_and(|hex| now.is_held_by(now.enemies(counter.nation), hex));
        let dropped_from = now.flights.iter().find(|flight| flight.para == Some(unit)).map(|flight| flight.base());
        let from = match (counter.place, now.sailing.landing_of(unit), dropped_from) {
            (Place::Aboard(hold), ..) => home(hold),
            (_, Some(landed), _) if is_contested => home(landed.hold),
            (.., Some(base)) if is_contested => on_land(base),
            _ => continue,
        };
        make(&|_| Edit::Placed { unit, place: from.map_or(Place::Pool, Place::Map) });
    }
    edits
}

pub fn end_impulse(now: &Situation) -> Vec<Edit> {
    recall(now).into_iter().chain(now.impulse.as_ref().map(|_| Edit::ImpulseEnded)).collect()
}

/// Play goes on from the start of a phase. A nation with nothing to decide in it will pass.
pub fn begin_phase(now: &Situation, phase: Phase) -> Vec<Edit> {
    let ranked = |nations: Vec<Nation>| nations.into_iter().sorted_by_key(|&it| order_of_play::rank(now, it)).collect();
    let queue = match phase {
        Phase::Operations | Phase::Dispute | Phase::Supply => Vec::new(),
        Phase::Deployment => now.scenario.deployment.iter().map(|deployment| deployment.nation).collect(),
        Phase::SeaControl | Phase::Raiding => sea::placement::order(now),
        Phase::MinorImpulses => ranked(now.powers.keys().copied().filter(|nation| !nation.is_major()).collect()),
        _ => ranked(income::economies(now).collect()),
    };
    let keeps_cup = PHASES[3..=9].iter().any(|&(between, _)| between == phase);
    let emptied = (!keeps_cup && !now.cup.is_empty()).then(|| Edit::Cup(Vec::new()));
    // Otherwise Japan and the USSR would stay at war.
    let truce = now.pacific.today.dispute.is_some().then_some(Edit::DisputeEnded);
    end_impulse(now).into_iter().chain(emptied).chain(truce).chain([Edit::Step { phase, queue }]).collect()
}

/// The next turn from its builds, with the income that is due. Nothing else that ends or opens a turn is done.
pub fn next_turn(now: &Situation) -> Vec<Edit> {
    let turn = now.turn.plus(1);
    let earners = income::economies(now).filter(|_| turn.season == Season::Spring);
    let paid = earners.filter_map(|nation| {
        let economy = now.power(nation).economy?;
        let stockpile = economy.stockpile.min(0) + income::total(&income::statement(now, nation));
        Some(Edit::Economy { nation, economy: Economy { stockpile, ..economy } })
    });
    begin_phase(now, Phase::Builds).into_iter().chain([Edit::TurnBegan(turn)]).chain(paid).collect()
}

/// A minor that goes to war or joins a major needs somebody to play it (5.53).
pub fn relate(now: &Situation, one: Nation, other: Nation, relation: Relation) -> Vec<Edit> {
    let patronage = [(one, other), (other, one)].into_iter().filter_map(|(minor, counterpart)| {
        let power = now.power(minor);
        let by = match relation {
            Relation::Alliance => Some(counterpart),
            Relation::War if power.controller.is_none() => now.enemies(counterpart).majors().next(),
            Relation::War | Relation::Peace => None,
        };
        (!minor.is_major() && by.is_some() && by != power.controller).then_some(Edit::Controller { minor, by })
    });
    [Edit::Relation(one, other, relation)].into_iter().chain(patronage).collect()
}

impl Situation<'_> {
    pub(crate) fn relation(&self, one: Nation, other: Nation) -> Relation {
        if self.enemies(one).contains(other) {
            Relation::War
        } else if self.power(one).allies.contains(other) || self.power(other).allies.contains(one) {
            Relation::Alliance
        } else {
            Relation::Peace
        }
    }
}
