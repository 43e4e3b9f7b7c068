//! Forming strikes and interceptions, and the questions in the course of the raids.

use std::cmp::Reverse;

use engine::screen::{Help, Mark, Role};
use itertools::Itertools;

use super::{Pool, base_name, commit, edited, log::wing, show_route};
use crate::{
    Action, Front, Hex, Situation,
    campaign::bombing::{
        Letter, MOST_STRIKES, Orders, Patrol, Question, Route, Strike, Watch, allocation, damage, interceptors, targets,
    },
    screen::{
        capitalised,
        desk::{Desk, Draft, Edit, Lead},
        terms::{self, count, list},
    },
};

const STRIKES: Help = Help {
    purpose: "Each target gets one strike, lettered A, B or C at its base. The Axis knows the targets, but sends its \
              interceptors against letters. Escorts fight only the interceptors that wait within their range.",
    advice: "Change the letters against a player who knows the proposal. Direct the bombing to choose the centres at \
             Ploesti yourself; otherwise half the bombers go for each of two.",
    rules: &["24.7", "24.76", "25.13"],
};
const INTERCEPTION: Help = Help {
    purpose: "Each base has three strikes, A, B and C, and you do not know which goes where. Interceptors meet a strike \
              only if they are on its letter and its target is on their front.",
    advice: "Points within escort range always find their strike, but must face its escorts. Those beyond avoid them, \
             and find only a strike that goes so far. Direct the battle to turn points on the escorts.",
    rules: &["24.52", "24.76"],
};
const DIVERSION: Help = Help {
    purpose: "Each interceptor that got past the escorts attacks either them or the bombers. Those that were shot down \
              fire back at the escorts in any case.",
    advice: "Go for the bombers, unless a point or two would take you to a better column against the escorts.",
    rules: &["24.76", "24.81"],
};
const AIM: Help = Help {
    purpose: "The hex has several centres, and the bombers may attack two of them.",
    advice: "Halve the strike between two that still work.",
    rules: &["25.13", "25.15"],
};

type Field<T> = fn(&mut T) -> &mut u16;

/// Steppers are shown for one of these at a time. Returns its place.
fn tabs(desk: &mut Desk, tabs: &[(Hex, String)]) -> usize {
    let open = tabs.iter().position(|(hex, _)| Some(*hex) == desk.draft.from).unwrap_or(0);
    for (place, (hex, label)) in tabs.iter().enumerate().filter(|_| tabs.len() > 1) {
        desk.offer.option(label, Role::Toggle(place == open), desk.draft.with(|draft| draft.from = Some(*hex)));
    }
    open
}

fn reach(now: &Situation, route: Route) -> &'static str {
    if targets::is_escorted(now, route) { "within" } else { "beyond" }
}

pub fn strikes(desk: &mut Desk, strikes: &[Strike], directs: bool) -> Help {
    let (now, draft, raids) = (desk.now, desk.draft, &desk.now.campaign.bombing.raids);
    let lead = |strikes: Vec<Strike>, directs| edited(draft, Edit::Orders(Orders::Strikes { strikes, directs }));
    desk.say("24.7", "Share each base's points among its strikes, in secret. Tap a target to change its letter.");
    let senders =
        allocation::senders(now).into_iter().sorted_by_key(|&(_, [bombers, _])| Reverse(bombers)).collect_vec();
    let open = tabs(desk, &senders.iter().map(|&(hex, _)| (hex, base_name(now, hex))).collect_vec());
    for (place, (raid, strike)) in raids.iter().zip(strikes).enumerate() {
        let next = lead(relettered(now, strikes, place, raid.route.base), directs);
        show_route(desk, raid.route, senders.get(open).map(|it| it.0), strike.letter.to_string(), next);
    }
    if let Some(&(base, [bombers, escorts])) = senders.get(open) {
        let own = allocation::raids_from(now, base);
        let kinds: [(&str, Field<Strike>, _, _); 2] =
            [("bombers", |it| &mut it.bombers, bombers, 1), ("escorts", |it| &mut it.escorts, escorts, 0)];
        for ((rank, &place), (kind, field, points, least)) in own.iter().enumerate().cartesian_product(kinds) {
            if points == 0 {
                continue;
            }
            let pool = Pool { shares: own.iter().map(|&it| *field(&mut { strikes[it] })).collect(), points, least };
            let label = format!("{}, {}: {kind}", strikes[place].letter, terms::place(now, raids[place].route.target));
            pool.stepper(desk, label, rank, |shares| {
                let mut strikes = strikes.to_vec();
                own.iter().zip(shares).for_each(|(&place, &share)| *field(&mut strikes[place]) = share);
                lead(strikes, directs)
            });
        }
        desk.offer.prompt.subject = format!("from {}", base_name(now, base));
        desk.offer.figure("At the base", wing(bombers, escorts));
        show_reach(desk, own.iter().map(|&place| raids[place].route).collect());
    }
    for front in allocation::approaches(now).into_iter().map(|(front, _)| front).dedup() {
        desk.offer.figure(format!("Interceptors, {front}"), interceptors::ready(now, front));
    }
    desk.offer.option("Direct the bombing", Role::Toggle(directs), lead(strikes.to_vec(), !directs));
    commit(desk, Orders::Strikes { strikes: strikes.to_vec(), directs });
    STRIKES
}

fn show_reach(desk: &mut Desk, routes: Vec<Route>) {
    let now = desk.now;
    for word in routes.iter().map(|&route| reach(now, route)).unique() {
        let names = routes.iter().filter(|&&route| reach(now, route) == word).map(|it| terms::place(now, it.target));
        desk.offer.figure(format!("{} escort range", capitalised(word)), list(names));
    }
}

/// One strike takes the next letter, and whichever had that takes the old one.
fn relettered(now: &Situation, strikes: &[Strike], place: usize, base: Hex) -> Vec<Strike> {
    let (mut strikes, old) = (strikes.to_vec(), strikes[place].letter);
    let new = Letter::ALL[(old as usize + 1) % MOST_STRIKES];
    let holder = allocation::raids_from(now, base).into_iter().find(|&other| strikes[other].letter == new);
    holder.into_iter().for_each(|other| strikes[other].letter = old);
    strikes[place].letter = new;
    strikes
}

pub fn interception(desk: &mut Desk, watches: &[Watch], directs: bool) -> Help {
    let (now, draft, approaches) = (desk.now, desk.draft, allocation::approaches(desk.now));
    desk.say("24.52", "Guess which letters will come, and put your interceptors on them in secret.");
    // A base may come at two fronts, so a tab goes by its first target.
    let tab = |&(front, base): &(Front, Hex)| {
        let sent: u16 =
            watches.iter().filter(|it| (it.front, it.base) == (front, base)).map(|it| it.patrol.total()).sum();
        let target = allocation::routes_of(now, (front, base)).first().map_or(base, |route| route.target);
        (target, format!("{}, {front} ({sent})", base_name(now, base)))
    };
    let open = tabs(desk, &approaches.iter().map(tab).collect_vec());
    let in_hand = approaches.get(open).map(|it| it.1);
    now.campaign.bombing.raids.iter().for_each(|raid| show_route(desk, raid.route, in_hand, "", None));
    if let Some(&(front, base)) = approaches.get(open) {
        let routes = allocation::routes_of(now, (front, base));
        let goes_beyond = routes.iter().any(|&route| !targets::is_escorted(now, route));
        patrol_steppers(desk, watches, directs, (front, base), goes_beyond);
        desk.offer.prompt.subject = format!("strikes from {}", base_name(now, base));
        if let Some(base) = now.campaign.bombing.base(base) {
            desk.offer.figure("At the base", wing(base.bombers, base.escorts));
        }
        show_reach(desk, routes);
        let sent: u16 = watches.iter().filter(|it| it.front == front).map(|it| it.patrol.total()).sum();
        desk.offer.figure(format!("Flying, {front}"), format!("{sent} of {}", interceptors::ready(now, front)));
    }
    desk.offer.option("Direct the battle", Role::Toggle(directs), watching(draft, watches.to_vec(), !directs));
    commit(desk, Orders::Interception { watches: watches.to_vec(), directs });
    INTERCEPTION
}

fn watching(draft: &Draft, watches: Vec<Watch>, directs: bool) -> Lead {
    edited(draft, Edit::Orders(Orders::Interception { watches, directs }))
}

/// All the tracks of a front draw on its points, though only one base's are shown.
fn patrol_steppers(desk: &mut Desk, watches: &[Watch], directs: bool, (front, base): (Front, Hex), goes_beyond: bool) {
    let (now, draft) = (desk.now, desk.draft);
    let manned = |track: Watch| watches.iter().copied().find(|it| it.track() == track.track()).unwrap_or(track);
    let (tracks, others): (Vec<_>, Vec<_>) =
        allocation::tracks(now).into_iter().map(manned).partition(|it| it.front == front);
    let shares = tracks.iter().flat_map(|track| [track.patrol.within, track.patrol.beyond]).collect();
    let pool = Pool { shares, points: interceptors::ready(now, front), least: 0 };
    let boxes = tracks.iter().cartesian_product(["within", "beyond"]).enumerate();
    for (place, (track, word)) in boxes.filter(|(_, (it, word))| it.base == base && (goes_beyond || *word == "within"))
    {
        pool.stepper(desk, format!("{}: {word} escort", track.letter), place, |shares| {
            let patrols = shares.iter().tuples().map(|(&within, &beyond)| Patrol { within, beyond });
            let changed = tracks.iter().zip(patrols).map(|(&track, patrol)| Watch { patrol, ..track });
            watching(draft, changed.chain(others.iter().copied()).filter(|it| it.patrol.total() > 0).collect(), directs)
        });
    }
}

pub fn ask(desk: &mut Desk, question: &Question) -> Help {
    let (now, draft) = (desk.now, desk.draft);
    let usual = if let Action::Split(shares) = question.usual(now) { shares } else { Vec::new() };
    let shares = if let Some(Edit::Counts(shares)) = draft.edit() { shares.clone() } else { usual.clone() };
    let (title, rule, text, help) = match question {
        Question::Divert(_) => ("Interception", "24.76", "Choose what your interceptors attack.", DIVERSION),
        Question::Aim(_) => ("Strategic bombing", "25.13", "Share the bombers between one or two centres.", AIM),
    };
    desk.offer.ask(title, rule, text);
    if let Some(raid) = question.raid(now) {
        let hex = raid.route.target;
        desk.offer.prompt.subject = now.map.name(hex);
        desk.mark(hex, Mark::Engaged, "", None);
        let pool = Pool { shares: shares.clone(), points: usual.iter().sum(), least: 0 };
        for place in 0..shares.len() {
            let hits = list(damage::hits_on(now, hex, place));
            let label = match question {
                Question::Divert(_) if place == 0 => format!("Against {}", count(raid.strike.escorts, "escort")),
                Question::Divert(_) => format!("Against {}", count(raid.bombers(), "bomber")),
                Question::Aim(_) if hits.is_empty() => format!("Centre {}", place + 1),
                Question::Aim(_) => format!("Centre {} (hit: {hits})", place + 1),
            };
            pool.stepper(desk, label, place, |shares| draft.edited(Edit::Counts(shares.to_vec())));
        }
    }
    desk.confirm("Attack", desk.judged(Action::Split(shares)));
    help
}
