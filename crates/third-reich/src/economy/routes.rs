//! How transferred BRPs travel (14.91-14.93), and what that does to the trade that raiders can reach (14.42-14.44).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex};
use itertools::Itertools;

use super::{
    Route,
    transfers::{is_convoy, is_lend_lease},
};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Britain, France, Japan, UnitedStates, Ussr},
    Outcome, Ship, Situation, Zone,
    politics::limits::Passport,
    redeployment::{
        Rails,
        consent::Proposal,
        escorts::{self, Escorts, SURF_FACTORS},
        passage::Helm,
    },
    sea::{Course, Crossing, Navigator, Trade, Waters, controllers, ports, trade},
};

/// The routes that are open, best first, each with escorts that would do.
pub fn find(now: &Situation, from: Nation, to: Nation) -> Result<Vec<Route>, Refusal> {
    let candidates = if is_convoy(from, to) {
        let ships = muster(now, from);
        vec![Route::Atlantic(ships.clone()), Route::MiddleEast(ships)]
    } else if spans_the_axis(from, to) || open(now, from, to, &Route::Overland).is_ok() {
        vec![Route::Overland]
    } else {
        vec![crossings(now, from, to)?.into_iter().next().map_or(Route::Overland, Route::Sea)]
    };
    let (routes, refusals): (Vec<_>, Vec<_>) =
        candidates.into_iter().map(|route| open(now, from, to, &route).map(|_| route)).partition_result();
    refusals.into_iter().next().filter(|_| routes.is_empty()).map_or(Ok(routes), Err)
}

/// 14.91, 7.22: every leg by sea that joins the two capitals and has escorts, best first.
pub fn crossings(now: &Situation, from: Nation, to: Nation) -> Result<Vec<Crossing>, Refusal> {
    Ok(Capitals::new(now, from, to)?.crossings())
}

/// The SURF that could escort a leg by sea.
pub fn escorts_at_hand(now: &Situation, from: Nation, to: Nation, crossing: &Crossing) -> Vec<Flotilla> {
    let helm = Helm::new(now, tracer(from, to));
    Escorts::new(now, &helm, [crossing.from, crossing.to], crossing.by, crossing.course).ready().collect()
}

pub fn spans_the_axis(from: Nation, to: Nation) -> bool {
    from.is_axis() && to.is_axis() && (from == Japan || to == Japan)
}

/// The giver, or the major that takes tribute.
fn tracer(from: Nation, to: Nation) -> Nation {
    if from.is_major() { from } else { to }
}

/// 14.92: the SURF that could escort a convoy.
pub fn escort_pool<'a>(now: &'a Situation, giver: Nation) -> impl Iterator<Item = Flotilla> + 'a {
    let is_free = |berth| matches!(berth, Berth::Ready(port) if !ports::is_icebound(now, port));
    now.navy.iter().filter(move |it| (it.nation, it.ship) == (giver, Ship::Surf) && is_free(it.berth))
}

pub fn open(now: &Situation, from: Nation, to: Nation, route: &Route) -> Result<Proposal, Refusal> {
    let by_convoy = matches!(route, Route::Atlantic(_) | Route::MiddleEast(_));
    ensure!(
        by_convoy == is_convoy(from, to),
        "14.92",
        "Convoys carry all American aid, all British and French aid to the USSR, and nothing else"
    );
    let is_hostile = |zone| Navigator::new(now, to).waters(zone) == Waters::Hostile;
    let aided = || trade::change(now, Trade { aided: now.sea.trade.aided | to, ..now.sea.trade });
    match route {
        Route::Overland if to == UnitedStates => Ok(Outcome::default().into()),
        _ if spans_the_axis(from, to) => {
            let suez =
                now.map.city("Suez").and_then(|hex| now.controller(hex)).filter(|&it| now.friends(Japan).contains(it));
            let holds_the_sea =
                |it| [Zone::ArabianSea, Zone::IndianOcean1].iter().any(|&zone| controllers(now, zone).contains(it));
            let reason = "One Axis nation must hold both Suez and the Arabian Sea or Indian Ocean 1";
            ensure!(*route == Route::Overland && suez.is_some_and(holds_the_sea), "14.91", "{reason}");
            Ok(Outcome::default().into())
        }
        Route::Overland => {
            let capitals = Capitals::new(now, from, to)?;
            let joined = capitals.networks[0].get(capitals.hexes[1]);
            ensure!(joined, "14.91", "No SR path joins the capitals: by sea it takes {SURF_FACTORS} SURF in its ports");
            Ok(Outcome::default().into())
        }
        Route::Sea(crossing) => {
            let Proposal { outcome, concerns } = Capitals::new(now, from, to)?.cross(crossing)?;
            Ok(Proposal { outcome: outcome.and_all(aided().filter(|_| (from, to) == (Britain, France))), concerns })
        }
        Route::Atlantic(ships) => {
            let is_cut = to == Britain && is_hostile(Zone::NorthAtlantic) && is_hostile(Zone::WesternApproaches);
            ensure!(!is_cut, "14.92", "The enemy alone controls both the North Atlantic and the Western Approaches");
            let is_cut = to == Ussr && (is_hostile(Zone::NorwegianSea) || trade::has_lost(now, Ussr, "Gorki"));
            ensure!(!is_cut, "14.92", "The way to Murmansk is cut: the enemy holds the Norwegian Sea or Gorki");
            Ok(escort(now, from, ships)?.and_all(aided().filter(|_| to.is_major())).into())
        }
        Route::MiddleEast(ships) => {
            ensure!(to == Ussr && from != France, "14.93", "Only British and American aid to the USSR goes this way");
            let mut zones = [Zone::EasternAtlantic, Zone::Aegean].into_iter().chain(trade::MEDITERRANEAN);
            if let Some(zone) = zones.find(|&zone| is_hostile(zone)) {
                return Err(Refusal::new("14.93", format!("The enemy alone controls the {zone}")));
            }
            escort(now, from, ships).map(Into::into)
        }
    }
}

fn muster(now: &Situation, giver: Nation) -> Vec<Flotilla> {
    let ships = escort_pool(now, giver).sorted_by_key(|it| std::cmp::Reverse(it.factors));
    escorts::muster(ships, SURF_FACTORS).unwrap_or_default()
}

/// 23.48: activates an escort, from the largest flotillas.
pub fn escort_any(now: &Situation, giver: Nation) -> Result<Outcome, Refusal> {
    escort(now, giver, &muster(now, giver))
}

fn escort(now: &Situation, giver: Nation, ships: &[Flotilla]) -> Result<Outcome, Refusal> {
    let is_escorted = if is_lend_lease(now, giver) && escort_pool(now, giver).next().is_none() {
        // Its fleet is not yet on the table, but serves all the same.
        let fleet = now.navy.iter().filter(|it| (it.nation, it.ship) == (giver, Ship::Surf));
        let fleet = escorts::factors(&fleet.filter(|it| matches!(it.berth, Berth::Waiting(_))).collect_vec());
        let busy = now.industry.transfers.iter().filter(|it| (it.from, it.turn) == (giver, now.turn));
        ships.is_empty() && busy.map(|_| SURF_FACTORS).sum::<u32>() + SURF_FACTORS <= fleet
    } else {
        escorts::are_among(ships, escort_pool(now, giver)) && escorts::factors(ships) == SURF_FACTORS
    };
    ensure!(is_escorted, "14.92", "A convoy needs {SURF_FACTORS} SURF factors of {giver} that have not activated");
    Ok(Outcome::all(ships.iter().filter_map(|&flotilla| {
        Some(Event::ShipsMoved { flotilla, to: Berth::Spent(flotilla.berth.port()?), cause: Cause::Transfer })
    })))
}

/// 14.91: the two capitals, with the land that an SR could reach from each.
struct Capitals<'a> {
    now: &'a Situation<'a>,
    tracer: Nation,
    hexes: [Hex; 2],
    networks: [PerHex<bool>; 2],
}

impl<'a> Capitals<'a> {
    fn new(now: &'a Situation<'a>, from: Nation, to: Nation) -> Result<Self, Refusal> {
        let tracer = tracer(from, to);
        let rails = Rails::new(now, Passport::new(now, tracer));
        let hexes = [from, to].map(|nation| now.map.capital(nation).unwrap_or(Hex::NOWHERE));
        for (nation, hex) in [from, to].into_iter().zip(hexes) {
            ensure!(rails.check(hex).is_ok(), "14.91", "No SR path of {tracer} can use the capital of {nation}");
        }
        Ok(Self { now, tracer, hexes, networks: hexes.map(|hex| rails.network(hex)) })
    }

    fn crossings(&self) -> Vec<Crossing> {
        let (now, helm) = (self.now, Helm::new(self.now, self.tracer));
        let [near, far] = [0, 1].map(|end| ports::all(now).filter(|&port| self.networks[end].get(port)).collect_vec());
        let pairs = near.into_iter().cartesian_product(far).filter(|&(from, to)| helm.check_ports(from, to).is_ok());
        let ways = pairs.flat_map(|(from, to)| escorts::crossings(now, &helm, from, to));
        let ways = ways.filter(|(crossing, _)| crossing.by == Ship::Surf && crossing.course != Course::Cape);
        ways.map(|(it, _)| it).sorted_by_key(|it| (escorts::factors(&it.escorts), it.from.distance(it.to))).collect()
    }

    fn cross(&self, crossing: &Crossing) -> Result<Proposal, Refusal> {
        let (helm, &Crossing { from, to, course, by, .. }) = (Helm::new(self.now, self.tracer), crossing);
        ensure!(by == Ship::Surf, "14.92", "Only SURF escort BRPs");
        let joined = self.networks[0].get(from) && self.networks[1].get(to) && course != Course::Cape;
        ensure!(joined, "14.91", "No SR path joins those ports to the two capitals");
        helm.check_ports(from, to)?;
        Escorts::new(self.now, &helm, [from, to], by, course).activate(crossing, &helm.passage(from, to, by, course)?)
    }
}
