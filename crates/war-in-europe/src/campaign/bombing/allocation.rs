//! Forming strikes and interceptions in secret, and matching them (24.52, 24.7).

use engine::ensure;
use itertools::Itertools;

use super::{Event, Letter, Patrol, Raid, Route, Strike, Watch, interceptors, targets, total};
use crate::{Front, Hex, Plan, Ruling, Side, Situation};

/// The raids that a base has announced, by their places in the list.
pub fn raids_from(now: &Situation, base: Hex) -> Vec<usize> {
    now.campaign.bombing.raids.iter().positions(|raid| raid.route.base == base).collect()
}

/// The bases that have announced raids, each with its bombers and its escorts.
pub fn senders(now: &Situation) -> Vec<(Hex, [u16; 2])> {
    let state = &now.campaign.bombing;
    let points = |hex| state.base(hex).map_or([0, 0], |base| [base.bombers, base.escorts]);
    state.raids.iter().map(|raid| raid.route.base).unique().map(|hex| (hex, points(hex))).collect()
}

pub(super) fn check_strikes(now: &Situation, strikes: &[Strike]) -> Ruling {
    ensure!(strikes.len() == now.campaign.bombing.raids.len(), "24.73", "Each target announced needs one strike");
    for (base, [bombers, escorts]) in senders(now) {
        let (own, name) = (raids_from(now, base).into_iter().map(|place| strikes[place]), now.map.name(base));
        let letters = own.clone().map(|strike| strike.letter).sorted().dedup().count();
        ensure!(letters == own.len(), "24.23", "Each strike from {name} needs a letter of its own");
        // Only an umpire can have left a base with too few.
        let is_short = usize::from(bombers) < own.len();
        ensure!(is_short || own.clone().all(|strike| strike.bombers > 0), "24.74", "Each strike needs a bomber");
        ensure!(total(own.clone().map(|strike| strike.bombers)) <= bombers, "24.7", "{name} has no more bombers");
        ensure!(total(own.map(|strike| strike.escorts)) <= escorts, "24.7", "{name} has no more escorts");
    }
    Ok(())
}

pub(super) fn launch(plan: &mut Plan, strikes: &[Strike], directs: bool) {
    let raids = plan.campaign.bombing.raids.iter().zip(strikes).filter(|(_, strike)| strike.bombers > 0);
    let raids = raids.map(|(raid, &strike)| Raid { strike, ..Raid::new(raid.route) }).collect();
    plan.emit(Event::Launched { raids, directs }.into());
}

/// 24.53, 37.51: the front whose interceptors can meet a raid, unless it is against the Soviets.
pub fn front_of(now: &Situation, route: Route) -> Option<Front> {
    now.holds(Side::Axis, route.target).then(|| now.map.site(route.target).front)
}

/// Each front that has interceptors, with each base that has announced a raid on it.
pub fn approaches(now: &Situation) -> Vec<(Front, Hex)> {
    let all = now.campaign.bombing.raids.iter().filter_map(|it| Some((front_of(now, it.route)?, it.route.base)));
    all.filter(|&(front, _)| interceptors::ready(now, front) > 0).sorted().dedup().collect()
}

/// The routes announced from a base to a front.
pub fn routes_of(now: &Situation, (front, base): (Front, Hex)) -> Vec<Route> {
    let routes = now.campaign.bombing.raids.iter().map(|raid| raid.route);
    routes.filter(|&route| route.base == base && front_of(now, route) == Some(front)).collect()
}

/// Every track on which interceptors could meet a raid, with none yet.
pub fn tracks(now: &Situation) -> Vec<Watch> {
    let tracks = approaches(now).into_iter().cartesian_product(Letter::ALL);
    tracks.map(|((front, base), letter)| Watch { front, base, letter, patrol: Patrol::default() }).collect()
}

impl Watch {
    pub fn track(&self) -> (Front, Hex, Letter) {
        (self.front, self.base, self.letter)
    }
}

pub(super) fn check_watches(now: &Situation, watches: &[Watch]) -> Ruling {
    let mut free = tracks(now);
    for watch in watches {
        let is_free = free.extract_if(.., |it| it.track() == watch.track()).count() == 1;
        ensure!(is_free, "24.53", "Interceptors meet only the strikes at their own front, with one patrol to a track");
    }
    for front in Front::ALL {
        let sent = total(watches.iter().filter(|watch| watch.front == front).map(|watch| watch.patrol.total()));
        ensure!(sent <= interceptors::ready(now, front), "24.52", "The {front} front has no more interceptors");
    }
    Ok(())
}

/// 24.76: those beyond escort range wait in vain for a strike that stays within it.
pub(super) fn intercept(plan: &mut Plan, watches: &[Watch], directs: bool) {
    let meet = |raid: &Raid| {
        let track = front_of(plan, raid.route).map(|front| (front, raid.route.base, raid.strike.letter));
        let patrol = watches.iter().find(|it| Some(it.track()) == track).map(|it| it.patrol).unwrap_or_default();
        if targets::is_escorted(plan, raid.route) { Patrol { beyond: 0, ..patrol } } else { patrol }
    };
    let met = plan.campaign.bombing.raids.iter().map(meet).collect();
    plan.emit(Event::Intercepted { watches: watches.to_vec(), met, directs }.into());
}
