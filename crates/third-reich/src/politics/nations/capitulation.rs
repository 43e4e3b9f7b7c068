//! Complete Surrender: France is disarmed, its fleet is fought over, and the colonies become Free France (19.21).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{armistice, free_french};
use crate::{
    Action, Arm, Berth, Cause, Event, Flotilla,
    Nation::{self, Belgium, France, FreeFrance, Germany, Italy, Luxembourg, Netherlands, Spain, Switzerland},
    Outcome, Place, Post, Situation, out_of_place,
    politics::{Action::Take, Fact, Question, Routine, Test, dice_rolled, note},
};

/// France, Belgium, and the countries that border them.
const DISARMED: [Nation; 8] = [France, Belgium, Germany, Italy, Spain, Switzerland, Luxembourg, Netherlands];
const FREE_REDEPLOYMENTS: u8 = 3;

/// What a die does to the ships in one port.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Seized,
    Scuttled,
    Escapes,
}

impl Fate {
    fn of(face: u8) -> Self {
        match face {
            ..=4 => Self::Seized,
            5 => Self::Scuttled,
            _ => Self::Escapes,
        }
    }
}

/// The ports of France that hold French ships. Each takes a die.
pub fn naval_ports(now: &Situation) -> Vec<Hex> {
    let ports = now.navy.iter().filter(|it| it.nation == France).filter_map(|it| it.berth.port());
    ports.filter(|&port| now.map.is_home(France, port)).sorted().dedup().collect()
}

pub fn ports_rolled(now: &Situation, victor: Nation, faces: &[u8]) -> Outcome {
    let fates = naval_ports(now).into_iter().zip(faces.iter().map(|&face| Fate::of(face))).collect_vec();
    let ports = |wanted| fates.iter().filter(move |&&(_, fate)| fate == wanted).map(|&(port, _)| port);
    let seized = ports(Fate::Seized).collect_vec();
    let can_share = !seized.is_empty() && sharers(now, victor).next().is_some();
    let reserves = now.units.iter().filter(|unit| unit.nation == France && unit.place == Place::Pool);
    let volunteers = reserves.map(|unit| unit.front.strength).fold(0, u8::saturating_add);
    Outcome::all((!faces.is_empty()).then(|| dice_rolled(Test::Fleet, France, faces, 0, true)))
        .and_all(divide_the_fleet(now, victor, &fates))
        .with(armistice::fall(now, victor, FreeFrance, |_| true))
        .with(free_french::found(now, now.friends(victor)))
        .and_all(disarm(now))
        .and(free_french::recruit(now, volunteers, 0))
        .and(note(Fact::Regrouping { nation: FreeFrance, ships_only: false }))
        .then_all(ports(Fate::Escapes).map(|port| Routine::Escape { nation: FreeFrance, port }.into()))
        .then(Routine::Settle.into())
        .then_all(can_share.then(|| Question::Spoils(seized).put_to(victor)))
        .then_all([Routine::Demobilise, Routine::Occupation { victor, left: FREE_REDEPLOYMENTS }].map(Into::into))
}

fn divide_the_fleet(now: &Situation, victor: Nation, fates: &[(Hex, Fate)]) -> impl Iterator<Item = Event> {
    let fleet = now.navy.iter().filter(|it| it.nation == France && it.berth != Berth::Lost);
    fleet.map(move |flotilla| {
        let rolled = fates.iter().find(|&&(port, _)| flotilla.berth.port() == Some(port));
        match rolled.map(|&(_, fate)| fate) {
            Some(Fate::Seized) => Event::ShipsTransferred { flotilla, to: victor, prize: true },
            Some(Fate::Scuttled) => Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Scuttling },
            _ if flotilla.berth.is_afloat() => Event::ShipsTransferred { flotilla, to: FreeFrance, prize: true },
            _ => Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Surrender },
        }
    })
}

fn disarm(now: &Situation) -> impl Iterator<Item = Event> {
    let (cause, is_near) = (Cause::Surrender, |hex: Hex| DISARMED.iter().any(|&land| now.map.is_home(land, hex)));
    let army = now.all_units().filter(|(_, unit)| unit.nation == France && unit.place != Place::Lost);
    let ground = army.map(move |(unit, piece)| match piece.hex() {
        Some(hex) if !is_near(hex) && piece.arm() != Arm::Hq => Event::UnitTransferred { unit, to: FreeFrance },
        _ => Event::Placed { unit, place: Place::Lost, cause },
    });
    let air = now.air.iter().filter(|it| it.nation() == France && it.post != Post::Dormant);
    ground.chain(air.map(move |squadron| {
        match squadron.post.base().is_some_and(is_near) || matches!(squadron.post, Post::PoolFrom(_)) {
            true => Event::AirMoved { squadron, to: Post::Dormant, cause },
            false => Event::AirTransferred { squadron, to: FreeFrance },
        }
    }))
}

pub fn sharers(now: &Situation, victor: Nation) -> impl Iterator<Item = Nation> + use<> {
    now.power(victor).allies.without(France).majors()
}

pub fn spoils<'a>(now: &'a Situation, victor: Nation, ports: &'a [Hex]) -> impl Iterator<Item = Flotilla> + 'a {
    ports.iter().flat_map(|&port| now.navy.in_port(port)).filter(move |it| it.nation == victor && it.prize)
}

pub fn decide_spoils(now: &Situation, victor: Nation, ports: &[Hex], action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(Outcome::step(Routine::Settle.into())),
        Action::Politics(Take { flotilla, by }) => {
            let is_spoil = spoils(now, victor, ports).any(|it| it == Flotilla { factors: it.factors, ..flotilla });
            ensure!(is_spoil && now.navy.holds(flotilla), "19.21", "Choose French ships that have been seized");
            ensure!(sharers(now, victor).any(|ally| ally == by), "19.21", "{by} is no major ally of {victor}");
            Ok(Outcome::of(Event::ShipsTransferred { flotilla, to: by, prize: true })
                .then(Question::Spoils(ports.to_vec()).put_to(victor)))
        }
        _ => Err(out_of_place("19.21")),
    }
}
