//! Who may send BRPs to whom, and how many (14.9, 14.91, 14.94, 14.95, 23.47).

use engine::{Refusal, ensure};

use super::{Event as Industry, Remittance, Route, Transfer, brps, funds, income, routes};
use crate::{
    Cause, Event,
    Nation::{self, Britain, France, Germany, Japan, UnitedStates, Ussr},
    Nations, Outcome, Situation, Theatre,
    pacific::america,
    redeployment::{self, consent::Proposal},
    variants::lending,
};

/// 14.91: between two majors in a turn.
const MOST_IN_A_TURN: i32 = 40;
/// 14.92
pub const CONVOY: u8 = 20;
const CONVOYS_IN_A_YEAR: i32 = 2;
/// 14.94: the turn of a declaration and the three after it.
const OUTCRY: u16 = 4;

/// 14.92: whether BRPs go between these two only in convoys.
pub fn is_convoy(from: Nation, to: Nation) -> bool {
    from == UnitedStates || matches!(from, Britain | France) && to == Ussr
}

/// 14.94: whether a giver is the United States at peace.
pub fn is_lend_lease(now: &Situation, from: Nation) -> bool {
    from == UnitedStates
        && !now.us_fights_in(if now.map.has(Theatre::Europe) { Theatre::Europe } else { Theatre::Pacific })
}

/// 14.94: what a declaration of war does to American opinion.
pub fn outcry(now: &Situation, by: Nation, on: Nation) -> Option<Event> {
    let is_heard = matches!(by, Britain | France | Ussr) && is_lend_lease(now, UnitedStates);
    (is_heard && now.wars(on).is_empty()).then(|| Industry::Outcry(by).into())
}

/// 7.52: a transfer counts against Europe's limit.
fn srs_left(now: &Situation, nation: Nation) -> u8 {
    redeployment::left_on(now, nation, Theatre::Europe)
}

fn sent(now: &Situation, counts: impl Fn(&Remittance) -> bool) -> i32 {
    now.industry.transfers.iter().filter(|it| counts(it)).map(|it| i32::from(it.brps)).sum()
}

/// What a nation could give away. The United States at peace gives from a yearly budget.
pub fn purse(now: &Situation, nation: Nation) -> i32 {
    match is_lend_lease(now, nation) {
        true => {
            let budget =
                america::yearly_aid(now).saturating_sub(sent(now, |it| it.from == nation && !it.to.is_chinese()));
            if now.takes_part(nation) { budget.min(funds(now, nation)) } else { budget }
        }
        false => funds(now, nation),
    }
}

/// Each giver and receiver that a major might arrange a transfer between.
pub fn pairs(now: &Situation, major: Nation) -> Vec<(Nation, Nation)> {
    let partners = if is_lend_lease(now, major) { Nations::from(Britain) | France | Ussr } else { now.friends(major) };
    let partners = income::economies(now)
        .filter(|&other| other != major && !other.is_chinese() && partners.contains(other) && major.is_major());
    let both_ways = |other: Nation| [Some((major, other)), (!other.is_major()).then_some((other, major))];
    let is_own = |other: &Nation| other.is_major() || now.power(*other).allies.contains(major);
    partners.filter(is_own).flat_map(both_ways).flatten().collect()
}

pub fn has_choice(now: &Situation, major: Nation) -> bool {
    let is_open = |&(from, to): &(Nation, Nation)| most(now, from, to).is_ok() && routes::find(now, from, to).is_ok();
    pairs(now, major).iter().any(is_open)
}

/// The most that may go from one nation to another now, given a route.
pub fn most(now: &Situation, from: Nation, to: Nation) -> Result<u8, Refusal> {
    check_partners(now, from, to)?;
    lending::check(now, from, to)?;
    let this_turn = |counts: &dyn Fn(&Remittance) -> bool| sent(now, |it| it.turn == now.turn && counts(it));
    let one_way = this_turn(&|it| it.to == from || it.from == to) == 0;
    ensure!(one_way, "14.91", "No nation both gives and receives BRPs in one turn");
    for nation in [from, to] {
        ensure!(srs_left(now, nation) > 0, "14.9", "A transfer costs each side an SR, and {nation} has none");
    }
    let (between, purse) = (|it: &Remittance| (it.from, it.to) == (from, to), purse(now, from));
    if is_convoy(from, to) {
        let is_due = this_turn(&between) == 0 && sent(now, between) < CONVOYS_IN_A_YEAR * i32::from(CONVOY);
        ensure!(is_due, "14.92", "{from} sends {to} at most one convoy in a turn and two in a year");
        let rule = if is_lend_lease(now, from) { "14.94" } else { "14.14" };
        ensure!(purse >= CONVOY.into(), rule, "A convoy takes {CONVOY} BRPs, and {from} has {purse} to give");
        return Ok(CONVOY);
    }
    let base = now.power(to).economy.map_or(0, |economy| economy.base);
    let yearly = base - sent(now, |it| it.to == to && !is_convoy(it.from, it.to));
    let (taken, limit) = (this_turn(&|it| it.from == from), MOST_IN_A_TURN - this_turn(&between));
    let limits = [
        (purse, "14.14", format!("{from} has no BRPs to give")),
        (yearly, "14.91", format!("{to} has received as much as its base this year")),
        match (from.is_major(), to.is_major()) {
            (false, _) => ((purse + taken) / 2 - taken, "14.95", "Tribute is at most half of a stockpile".into()),
            (_, true) => (limit, "14.91", format!("Two majors pass at most {MOST_IN_A_TURN} BRPs in a turn")),
            _ => (u8::MAX.into(), "14.91", String::new()),
        },
    ];
    limits.into_iter().try_fold(u8::MAX, |most, (limit, rule, reason)| match limit {
        ..=0 => Err(Refusal::new(rule, reason)),
        _ => Ok(most.min(u8::try_from(limit).unwrap_or(u8::MAX))),
    })
}

fn check_partners(now: &Situation, from: Nation, to: Nation) -> Result<(), Refusal> {
    if is_lend_lease(now, from) {
        ensure!(
            now.wars(to).meets(Nations::from(Germany) | Japan),
            "23.47",
            "Lend-Lease goes only to a power at war with Germany or Japan"
        );
        let is_shamed = now.industry.outcry.get(&to).is_some_and(|&turn| now.turn.since(turn) < OUTCRY);
        ensure!(!is_shamed, "14.94", "{to} has attacked a nation at peace, and gets no aid for four turns");
    } else {
        ensure!(now.wars(from).meets(now.wars(to)), "14.91", "{from} and {to} have no enemy in common");
    }
    Ok(())
}

pub fn propose(now: &Situation, step_of: Nation, transfer: &Transfer) -> Result<Proposal, Refusal> {
    let &Transfer { from, to, brps: amount, ref route } = transfer;
    let is_pair = pairs(now, step_of).contains(&(from, to));
    ensure!(
        is_pair,
        "14.9",
        "A major gives BRPs to an ally that has a stockpile, or takes them from its own minor ally"
    );
    let most = most(now, from, to)?;
    if is_convoy(from, to) {
        ensure!(amount == CONVOY, "14.92", "A convoy carries {CONVOY} BRPs, no more and no less");
    }
    let rule = if from.is_major() { "14.91" } else { "14.95" };
    ensure!((1..=most).contains(&amount), rule, "{from} can send {to} from 1 to {most} BRPs");
    let Proposal { outcome, concerns } = routes::open(now, from, to, route)?;
    let delayed = is_delayed(now, to, route);
    let mut spent = Vec::new();
    for payer in [from, to] {
        let cost = 1 + u8::from(delayed);
        ensure!(srs_left(now, payer) >= cost, "14.93", "With the Straits lost, each side spends two SRs");
        spent.extend((0..cost).map(|_| Event::RedeploymentSpent { payer, in_africa_by: None }));
    }
    let (remittance, amount) = (Remittance { from, to, brps: amount, turn: now.turn }, i32::from(amount));
    let outcome = Outcome::of(Industry::Transferred { remittance, delayed }.into())
        .and_all(spent)
        .and_all(lending::on_transfer(now, from, to))
        .with(outcome)
        .and_all(
            brps(now, from, -amount, Cause::Transfer).filter(|_| now.takes_part(from) || !is_lend_lease(now, from)),
        )
        .and_all(brps(now, to, amount, Cause::Transfer).filter(|_| !delayed));
    // 14.95: each of a minor's patrons has a say in its tribute.
    let patrons = if from.is_major() { Nations::NONE } else { now.patrons(from) };
    Ok(Proposal { outcome, concerns: concerns | patrons | to })
}

/// 14.93: the enemy holds three of the four hexes of the Turkish Straits.
pub fn is_delayed(now: &Situation, to: Nation, route: &Route) -> bool {
    let straits = now.map.sites().iter().filter(|site| site.narrows && site.lies_in("Turkish Straits"));
    matches!(route, Route::MiddleEast(_))
        && straits.filter(|site| now.is_held_by(now.enemies(to), site.id)).count() >= 3
}

/// 14.93: only the USSR is ever kept waiting.
pub fn deliver(now: &Situation) -> Outcome {
    let total = now.industry.in_transit.iter().map(|it| i32::from(it.brps)).sum();
    let received = brps(now, Ussr, total, Cause::Transfer).filter(|_| now.power(Ussr).surrendered.is_none());
    Outcome::all((!now.industry.in_transit.is_empty()).then(|| Industry::Delivered.into())).and_all(received)
}
