//! Ships that redeploy by themselves (7.21).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{
    check_payer, owners,
    passage::{COURSES, Helm, Passage},
    pay,
};
use crate::{
    Berth, Cause, Event, Flotilla, Nation, Outcome, Situation,
    pacific::trains,
    sea::{Course, ports},
};

/// The ships that could be redeployed, if they have a way.
pub fn candidates<'a>(now: &'a Situation, nation: Nation) -> impl Iterator<Item = Flotilla> + 'a {
    let owners = owners(now, nation);
    let is_free = move |it: &Flotilla| matches!(it.berth, Berth::Ready(port) if !ports::is_icebound(now, port) && super::has_sr_at(now, nation, it.nation, port));
    let ready = now.navy.iter().filter(move |flotilla| owners.contains(flotilla.nation) && is_free(flotilla));
    ready.filter_map(|flotilla| trains::free_to_move(now, flotilla))
}

/// The cheapest way to a port, with its cost in SRs.
pub fn best(now: &Situation, helm: &Helm, flotilla: Flotilla, to: Hex) -> Result<(Passage, u8), Refusal> {
    let Berth::Ready(from) = flotilla.berth else {
        return Err(Refusal::new("7.21", "Only ships in port that have not activated can redeploy"));
    };
    helm.check_ports(from, to)?;
    ports::check_room(now, to, flotilla.ship, flotilla.factors.into())?;
    let priced = |course| {
        let passage = helm.passage(from, to, flotilla.ship, course)?;
        let cost = passage.cost * if passage.contested && course != Course::Cape { 2 } else { 1 };
        Ok((passage, cost))
    };
    let cheapest = COURSES.into_iter().filter_map(|course| priced(course).ok()).min_by_key(|&(_, cost)| cost);
    cheapest.map_or_else(|| priced(Course::Contested), Ok)
}

pub fn send(now: &Situation, step_of: Nation, flotilla: Flotilla, to: Hex) -> Result<Outcome, Refusal> {
    let (ship, most) = (flotilla.ship, now.charts.sea.largest_counter_of(flotilla.nation, flotilla.ship));
    ensure!(now.navy.holds(flotilla), "7.21", "That port has too few of those ships");
    ensure!(flotilla.factors <= most, "7.21", "An SR moves one counter: up to {most} {ship} factors");
    let from = flotilla.berth.port().unwrap_or(Hex::NOWHERE);
    check_payer(now, step_of, flotilla.nation, from)?;
    trains::check_free(now, flotilla)?;
    let helm = Helm::of_ships(now, flotilla);
    let (passage, cost) = best(now, &helm, flotilla, to)?;
    Ok(pay(now, step_of, flotilla.nation, cost, false, [from, to])?
        .and_all(helm.log(&passage, cost)?)
        .and(Event::ShipsMoved { flotilla, to: Berth::Spent(to), cause: Cause::Redeployment }))
}
