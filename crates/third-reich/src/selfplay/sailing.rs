//! The random player's part in ships under way, and what must hold of them.

use geography::Hex;
use itertools::Itertools;
use rand::Rng;

use super::random::Player;
use crate::{
    Action, Arm, Berth, Chit, Flotilla, Mission, Place, Post, Ship, Situation, Stage, UnitId,
    combat::declaration::holders,
    sailing::{
        Action::{Assign, Bomb, Choose, Disembark, Engage, Land, Sail, Scramble, Strike},
        Errand, Event, FleetId, Progress, Question, Scene, Voyage, Wave, beachhead,
        cargo::{self, Shore},
        carriers, coast, french_fleet, landing,
        voyage::Admiral,
    },
};

/// How many hexes are tried before a mission is given up.
const TRIES: usize = 6;

pub fn action(player: &mut Player<impl Rng>, question: &Question) -> Option<Action> {
    let (now, nation) = (player.now, player.nation);
    let action = match question {
        Question::Hits(hits) => Assign(vec![player.pick(hits.targets(now))?.with(u8::try_from(hits.count).ok()?)]),
        Question::FrenchFleet if now.active().stage == Stage::CounterAir => return raid(player),
        Question::FrenchFleet => Sail(player.bombardment()?),
        Question::Sail if now.active().stage == Stage::Landings => Sail(player.percent(85).then(|| player.landing())??),
        Question::Sail => Sail(player.percent(75).then(|| player.crossing(None))??),
        Question::Onward(fleet) if player.percent(30) => Disembark(player.pick(now.loads(*fleet))?.0),
        Question::Onward(fleet) => Sail(player.percent(40).then(|| player.crossing(Some(*fleet)))??),
        Question::Encounter(encounter) => Engage(player.most_of(encounter.forces(now, nation))),
        Question::Sally(hex) => Engage(player.most_of(coast::forces(now, nation, *hex))),
        Question::Cover(_) => return player.percent(60).then(|| player.fly(Mission::Cover))?.map(Action::Fly),
        Question::Refuge(refugees) => Choose(player.pick(refugees.refuges(now))?),
        Question::Land(party) => Land(player.most_of(party.suggestion(now))),
        Question::Beachhead(_) => Choose(player.pick(beachhead::markers(now, nation))?),
    };
    Some(action.into())
}

pub fn raid(player: &mut Player<impl Rng>) -> Option<Action> {
    let bombs = player.now.active().chit != Chit::Naval && player.percent(60);
    let action = match bombs {
        true => Bomb(player.fly(Mission::Bomb)?),
        false if player.percent(50) => Strike(player.fly(Mission::Strike)?),
        false => Sail(player.carrier_mission(Errand::Strike)?),
    };
    Some(action.into())
}

pub fn scramble(player: &mut Player<impl Rng>) -> Option<Action> {
    let (flight, carriers, at) = player.pick(carriers::scrambles(player.now, player.nation))?;
    Some(Scramble { flight, carriers, at }.into())
}

/// Troops in a port with LC wait there for a landing.
pub fn awaits_craft(now: &Situation, unit: UnitId) -> bool {
    now.navy.at(Berth::Ready(now.hex_of(unit))).any(|flotilla| flotilla.ship == Ship::Lc)
}

impl<R: Rng> Player<'_, R> {
    fn most_of<T>(&mut self, mut things: Vec<T>) -> Vec<T> {
        things.retain(|_| self.percent(85));
        things
    }

    fn carrier_mission(&mut self, errand: fn(Hex) -> Errand) -> Option<Voyage> {
        let (now, admiral) = (self.now, Admiral::new(self.now, None));
        let port = self.pick(admiral.ships().filter(|flotilla| flotilla.ship == Ship::Cv))?.berth.port()?;
        let mut ships = admiral.ships_in(port);
        ships.retain(|flotilla| flotilla.ship == Ship::Cv || flotilla.ship == Ship::Surf && self.percent(50));
        let (helm, mut targets) = (admiral.helm(port, &ships, &[]), carriers::targets(now, errand));
        if errand(port) == Errand::Support(port) {
            targets.retain(|&hex| now.is_beside(now.active().nations, hex));
        }
        (0..TRIES).find_map(|_| carriers::plans(admiral, now, &helm, errand(self.pick(&targets).copied()?)).pop())
    }

    fn bombardment(&mut self) -> Option<Voyage> {
        let (now, admiral) = (self.now, Admiral::new(self.now, None));
        let ships = self.pick(admiral.ships().filter(|flotilla| flotilla.ship == Ship::Surf))?;
        let port = self.pick(french_fleet::ports(now))?;
        french_fleet::plans(admiral, &admiral.helm(ships.berth.port()?, &[ships], &[]), port).pop()
    }

    /// From port to port. Empty LC make for troops, and ships with passengers often for the LC.
    fn crossing(&mut self, fleet: Option<FleetId>) -> Option<Voyage> {
        let (now, admiral) = (self.now, Admiral::new(self.now, fleet));
        if fleet.is_none() && self.percent(15) && now.active().chit == Chit::GeneralOffensive {
            return self.carrier_mission(Errand::Support);
        }
        let has_troops = |port| {
            now.units_in(port).any(|(_, it)| it.arm().storms_beaches() && now.active().nations.contains(it.nation))
        };
        let is_free = |it: &Flotilla| {
            it.berth.port().is_none_or(|port| !now.map.is_depot(port) && (it.ship != Ship::Lc || !has_troops(port)))
        };
        let first = match fleet {
            Some(id) => self.pick(now.ships_of(id))?,
            None => self.pick(admiral.ships().filter(is_free))?,
        };
        let from = fleet.map(|id| now.fleet(id).to).or(first.berth.port())?;
        let mut ships = admiral.ships_in(from);
        ships.retain(|it| {
            let goes = *it == first || it.berth.port().is_none() || is_free(it) && self.percent(40);
            goes && (it.ship == Ship::Sub) == (first.ship == Ship::Sub)
        });
        let units =
            self.pick(admiral.troops_in(from)).filter(|&unit| !awaits_craft(now, unit)).into_iter().collect_vec();
        let air = self.pick(admiral.air_in(from)).filter(|_| self.percent(20)).into_iter().collect_vec();
        let stowed =
            cargo::stow(now, ships.clone(), (&units, &air), Shore::Port, Ship::Lc).ok().filter(|_| fleet.is_none());
        let (loads, escorts) = stowed.unwrap_or((Vec::new(), ships));
        let (helm, aboard) = (admiral.helm(from, &escorts, &loads), [admiral.aboard(), loads.clone()].concat());
        let mut ports = helm.ports().collect_vec();
        let has_craft = |port| now.navy.in_port(port).any(|flotilla| flotilla.ship == Ship::Lc);
        let is_wanted =
            |&port: &Hex| if aboard.is_empty() { helm.has(Ship::Lc) && has_troops(port) } else { has_craft(port) };
        if ports.iter().any(is_wanted) && self.percent(80) {
            ports.retain(is_wanted);
        }
        let to =
            (0..TRIES).find_map(|_| self.pick(&ports).copied().filter(|&to| helm.check_stay(to, &aboard).is_ok()))?;
        let errand = if admiral.allows(Errand::Call) && self.percent(12) { Errand::Call } else { Errand::Port };
        Some(Voyage { from, escorts, loads, route: helm.route_to(to)?, to, errand })
    }

    /// On an enemy's coast, and by preference against its troops.
    fn landing(&mut self) -> Option<Voyage> {
        let (now, admiral) = (self.now, Admiral::new(self.now, None));
        let from = self.pick(admiral.ports())?;
        let mut ships = admiral.ships_in(from);
        ships.retain(|flotilla| flotilla.ship != Ship::Sub);
        let (helm, enemies) = (admiral.helm(from, &ships, &[]), now.enemies(self.nation));
        let (reach, seeks_battle) = (helm.reach(), self.percent(65));
        let coasts = now.map.grid.hexes().filter(|&hex| now.map.seas.zones(hex).meets(reach));
        let mut coasts =
            coasts.filter(|&hex| landing::is_coast(now, hex) && now.is_held_by(enemies, hex)).collect_vec();
        let is_held = |&hex: &Hex| now.troops(hex).meets(enemies) || now.navy.in_port(hex).next().is_some();
        if seeks_battle && coasts.iter().any(is_held) {
            coasts.retain(is_held);
        }
        // A second force often joins the first, and one that may be joined prefers a beach.
        let bound = now.fleets().find(|(_, fleet)| fleet.is_landing()).map(|(_, fleet)| (fleet.to, fleet.errand));
        let bound = bound.filter(|_| now.active().chit == Chit::Naval || self.percent(70));
        if let Some((hex, _)) = bound {
            coasts = vec![hex];
        } else if coasts.iter().any(|&hex| now.map.site(hex).beach) && self.percent(60) {
            coasts.retain(|&hex| now.map.site(hex).beach);
        }
        let mut troops = admiral.troops_in(from);
        troops.retain(|&unit| !matches!(now.unit(unit).arm(), Arm::Para | Arm::Garrison));
        troops.sort_by_key(|&unit| !now.unit(unit).arm().storms_beaches());
        (0..TRIES).find_map(|_| {
            let to = self.pick(&coasts).copied()?;
            let joined =
                now.active().chit == Chit::GeneralOffensive && !holders(now, to).is_empty() && self.percent(40);
            let (route, errand) = (helm.route_to(to)?, bound.map_or(Errand::Landing { joined }, |(_, errand)| errand));
            (1..=troops.len()).rev().find_map(|count| {
                let shore = Shore::for_landing(now, to);
                let (loads, escorts) =
                    cargo::stow(now, ships.clone(), (&troops[..count], &[]), shore, Ship::Lc).ok()?;
                let voyage = Voyage { from, escorts, loads, route: route.clone(), to, errand };
                admiral.check_errand(&helm, &voyage).is_ok().then_some(voyage)
            })
        })
    }
}

/// Whatever is at sea belongs to a fleet, and no fleet outlasts its impulse.
pub fn audit(now: &Situation) -> Result<(), String> {
    let is_manned = |hold| now.fleet(FleetId::of_hold(hold)).progress != Progress::Gone;
    let ships = now.navy.iter().filter_map(|it| if let Berth::Sailing(hold) = it.berth { Some(hold) } else { None });
    let units = now.units.iter().filter_map(|it| if let Place::Aboard(hold) = it.place { Some(hold) } else { None });
    let air = now.air.iter().filter_map(|it| if let Post::Aboard(hold) = it.post { Some(hold) } else { None });
    if let Some(hold) = ships.chain(units).chain(air).find(|&hold| !is_manned(hold)) {
        return Err(format!("something is adrift in hold {hold}"));
    }
    let is_overdue = |progress| now.impulse.is_none() && !matches!(progress, Progress::Outbound | Progress::Homing);
    match now.fleets().find(|(_, fleet)| is_overdue(fleet.progress)) {
        Some((_, fleet)) => Err(format!("{fleet:?} is still at sea")),
        None => Ok(()),
    }
}

pub fn feat(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Fired { in_the_air: false, scene: Scene::Port(_), .. } => "coastal_battles",
        Event::Fired { in_the_air: false, .. } => "naval_battles",
        Event::Sailed(_, fleet) => match fleet.errand {
            Errand::Port | Errand::Call if fleet.holds > 0 && !fleet.served => "transports",
            Errand::Strike(_) => "carrier_strikes",
            Errand::Support(_) => "carrier_supports",
            _ => "voyages",
        },
        Event::Displaced { .. } => "displacements",
        Event::Landed(landed) => match landed.wave {
            Wave::Unopposed => "unopposed_landings",
            Wave::Assault => "opposed_landings",
            Wave::FollowUp => "follow_ups",
        },
        Event::Aborted(_) => "aborted_landings",
        Event::Repelled(_) => "repelled_landings",
        Event::Struck { .. } => "naval_strikes",
        Event::Bombed { .. } => "bombings",
        Event::FalloutRolled { face: 1, .. } => "fallouts",
        Event::FrenchFleetAttacked => "french_fleet_attacks",
        _ => return None,
    })
}
