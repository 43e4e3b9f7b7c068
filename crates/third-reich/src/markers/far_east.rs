//! The markers of the Pacific cup, and what the Pacific changes in Europe's.

use geography::Hex;
use itertools::repeat_n;

use super::{
    Duty, Ending, Event, Marker, Note, Question, Routine, Test, aif,
    counters::{armour, back, infantry},
    effects::{change_base, note, owe},
    fate::{Void, as_no_event, discard_if, return_if},
    levy::{Kind, Levy},
    pacific::COST_OF_JAPAN_FIRST,
};
use crate::{
    Aircraft, Arm, Berth, Cause, Chit, Flotilla,
    Nation::{self, Britain, Japan, UnitedStates, Ussr},
    Outcome, Place, Post, Ship, Situation, Squadron, Theatre, Unit, Wing,
    economy::brps,
    pacific::{self, Track, china, embargo, japan, tracks},
    politics::Fact,
    sea::{Navigator, Zones},
    variants::{f_go, ina},
};

/// What it costs Japan to ignore the Emperor.
pub const DISGRACE: i32 = 10;
const COST_OF_AMERICA_JOINS: i32 = 50;

/// Whether a marker takes effect, if the Pacific war decides that.
pub(super) fn fate(now: &Situation, marker: Marker) -> Option<Result<(), Void>> {
    let no_effect_if = |applies, why| return_if(applies, why).map_err(as_no_event);
    let japan_fights = |nation| now.wars(Japan).contains(nation);
    Some(match marker {
        _ if !now.map.has(Theatre::Pacific) => return None,
        Marker::JapanFirst => return_if(!japan_fights(UnitedStates), "Japan and the United States are at peace"),
        _ if marker < Marker::OilEmbargo || marker == Marker::ManhattanPacific => return None,
        _ if !now.stands(Japan) => no_effect_if(true, "Japan has surrendered"),
        _ if marker.is_embargo() => discard_if(embargo::is_void(now), "no embargo can hurt Japan now"),
        Marker::ImperialEdict => {
            let is_at_war = now.wars(Japan).iter().any(|it| !(it.is_chinese() && now.pacific.limited_war));
            no_effect_if(!is_at_war, "Japan has no war but the limited one")
        }
        Marker::IjaPolitics | Marker::RussoJapaneseDispute => {
            return_if(now.fights_a_major(Japan), "Japan is at war with a major")
        }
        Marker::IjaInfluence | Marker::IjnInfluence | Marker::GovernmentSanctionsMilitary => {
            no_effect_if(!japan::is_restrained(now), "Japan is at war with a major")
        }
        Marker::NationalistTraining => {
            return_if(!now.us_fights_in(Theatre::Pacific), "the United States is at peace in the Pacific")
        }
        Marker::InvadeAmerica => no_effect_if(!japan_fights(UnitedStates), "Japan and the United States are at peace"),
        Marker::Aif if now.map.is_world() => no_effect_if(!japan_fights(Britain), "Japan and Britain are at peace"),
        Marker::Aif => no_effect_if(aif::corps(now).is_none(), "the force pool has no ANZAC 3-4 INF"),
        Marker::DivineWind => no_effect_if(!is_japan_threatened(now), "no western force is near Japan"),
        _ => Ok(()),
    })
}

/// What a marker does, if the Pacific war decides that.
pub(super) fn effect(now: &Situation, marker: Marker) -> Option<Outcome> {
    let ask_japan = |question: pacific::Question| Outcome::step(question.put_to(Japan));
    Some(match marker {
        _ if !now.map.has(Theatre::Pacific) => return None,
        _ if marker.is_embargo() => Outcome::all(brps(now, Japan, -embargo::SHOCK, Cause::Marker)),
        Marker::ImperialEdict => Outcome::of(owe(Duty::ImperialEdict, Some(now.turn))),
        Marker::IjaInfluence => tracks::shift(now, [(Track::JapanUssr, 1)]),
        Marker::IjnInfluence => tracks::shift(now, [(Track::JapanWest, 1)]),
        Marker::GovernmentSanctionsMilitary => ask_japan(pacific::Question::Sanctions),
        Marker::TripartitePact => tracks::shift(now, [(Track::UsEurope, 1), (Track::UsPacific, 1)]),
        Marker::NationalistTraining => offer_training(now),
        Marker::InvadeAmerica if !hawaiian_cities(now).is_empty() => ask_japan(pacific::Question::Hawaii),
        Marker::Aif => Outcome::of(owe(Duty::Aif, Some(now.turn.plus(2)))),
        Marker::ProjectFGo => f_go::seek_uranium(),
        Marker::IndianNationalArmy if ina::has_returned(now, marker) => ina::raise(now),
        // The Spring's income looks for it.
        Marker::IndianNationalArmy => Outcome::default(),
        Marker::ChurchillDirects if !now.map.is_world() => {
            Outcome::of(Event::Discarded(marker).into()).then(Question::Scheme.put_to(Japan))
        }
        Marker::AmericaJoins => Outcome::all(change_base(now, UnitedStates, -COST_OF_AMERICA_JOINS))
            .then(pacific::Routine::Shift(Track::UsPacific, -1).into()),
        Marker::JapanFirst => japan_first(now),
        _ => return None,
    })
}

/// The United States gets what the European game would lose.
fn japan_first(now: &Situation) -> Outcome {
    let nation = UnitedStates;
    let corps =
        repeat_n(infantry(3, 4), 4).chain([armour(5, 6)]).map(|it| Unit::new(nation, it, back(it), Place::Pool));
    let air =
        [Aircraft::Tac, Aircraft::Sac].map(|it| Squadron { wing: Wing(nation, it), post: Post::Pool, factors: 5 });
    let ships = [(Ship::Cv, 4), (Ship::Surf, 18)].map(|(ship, factors)| Flotilla {
        nation,
        ship,
        prize: false,
        berth: Berth::Pool,
        factors,
    });
    Outcome::all(change_base(now, nation, COST_OF_JAPAN_FIRST))
        .and_all(corps.map(crate::Event::UnitRaised))
        .and_all(air.map(crate::Event::AirRaised))
        .and_all(ships.map(|it| pacific::Event::ShipsRaised(it).into()))
        .then(Routine::Levy(Levy::new(Marker::JapanFirst, Ussr, &[(Kind::Ground(infantry(3, 3)), 1)])).into())
}

/// The zones within two of a land, its own coast being the first.
pub(super) fn waters_off(now: &Situation, is_land: impl Fn(Hex) -> bool) -> Zones {
    let coast =
        now.map.grid.hexes().filter(|&hex| is_land(hex)).fold(Zones::NONE, |all, hex| all | now.map.seas.zones(hex));
    Navigator::new(now, Japan).reach(coast, Ship::Sub, 2, Zones::ALL)
}

/// Divine Wind
fn is_japan_threatened(now: &Situation) -> bool {
    let near = waters_off(now, |hex| now.map.is_heartland(Japan, hex));
    let ground = now.fielded().map(|(_, unit, hex)| (unit.nation, hex));
    let air = now.air.iter().filter_map(|it| Some((it.nation(), it.post.base()?)));
    let ships = now.navy.iter().filter_map(|it| Some((it.nation, it.berth.hex()?)));
    let is_western = |nation: Nation| now.wars(Japan).contains(nation) && nation != Ussr && !nation.is_chinese();
    ground.chain(air).chain(ships).any(|(nation, hex)| is_western(nation) && now.map.seas.zones(hex).meets(near))
}

/// IJA Politics: whether the nation has a free HQ chit for the cup that is being filled.
pub fn army_acts(now: &Situation, nation: Nation) -> bool {
    nation == Japan && now.cup_on_sale() == Theatre::Pacific && now.drawn_this_turn(Marker::IjaPolitics)
}

/// IJA Politics is void in a turn in which Japan declares war on a major, so the free chit is paid for after all.
pub fn bill_the_army(now: &Situation) -> Option<crate::Event> {
    let is_new = |fact| now.since(fact) == Some(now.turn);
    let was_free = now.drawn_this_turn(Marker::IjaPolitics) && !is_new(Fact::Bound(Japan));
    let has_declared = now.wars(Japan).majors().any(|on| is_new(Fact::Declared { by: Japan, on }));
    let (hq, ..) = now.fielded().find(|(_, unit, _)| (unit.nation, unit.arm()) == (Japan, Arm::Hq))?;
    brps(now, Japan, -Chit::Hq(hq).cost(), Cause::Chits).filter(|_| was_free && has_declared)
}

pub fn offer_training(now: &Situation) -> Outcome {
    Outcome::default().then_all(china::recruits(now).next().map(|_| pacific::Question::Training.put_to(UnitedStates)))
}

pub fn sanction(now: &Situation, track: Track) -> Outcome {
    tracks::shift(now, [(track, -1)]).then(Test::Sanctions.roll())
}

/// On 5 or 6 the ministers are murdered, and the marker leaves the game.
pub(super) fn sanctions_rolled(face: u8) -> Outcome {
    Outcome::all((face >= 5).then(|| Event::Discarded(Marker::GovernmentSanctionsMilitary).into()))
}

/// Imperial Edict: once the impulses are over.
pub fn inspect_edict(now: &Situation) -> Outcome {
    match (now.markers.owes(&Duty::ImperialEdict), now.since(Fact::JapanAttacked) == Some(now.turn)) {
        (false, _) => Outcome::default(),
        (true, true) => Duty::ImperialEdict.close(Ending::Met),
        (true, false) => disgrace(now, Duty::ImperialEdict),
    }
}

fn disgrace(now: &Situation, duty: Duty) -> Outcome {
    duty.close(Ending::Failed).and_all(brps(now, Japan, -DISGRACE, Cause::Marker))
}

pub fn hawaiian_cities(now: &Situation) -> Vec<Hex> {
    now.map.centres().filter(|site| site.city.is_some() && site.lies_in("Hawaii")).map(|site| site.id).collect()
}

/// Invade America: the turn of the draw is the first of the three.
pub fn order_invasion(now: &Situation, city: Hex) -> Outcome {
    Outcome::all([note(Note::Hawaii(city)), owe(Duty::InvadeAmerica, Some(now.turn.plus(2)))])
}

/// Dutch Harbor and the Hawaiian city, once Japan has named that.
pub fn american_goals(now: &Situation) -> Vec<Hex> {
    let city =
        now.markers.notes.iter().find_map(|(note, _)| if let &Note::Hawaii(hex) = note { Some(hex) } else { None });
    let harbour = || now.map.centres().find(|site| site.lies_in("Dutch Harbor")).map(|site| site.id);
    city.into_iter().chain(city.and_then(|_| harbour())).collect()
}

pub(super) fn inspect_invasion(now: &Situation, is_last_chance: bool) -> Option<Outcome> {
    match american_goals(now).into_iter().any(|hex| now.controller(hex) == Some(Japan)) {
        true => Some(Duty::InvadeAmerica.close(Ending::Met)),
        false => is_last_chance.then(|| disgrace(now, Duty::InvadeAmerica)),
    }
}

/// A goal that is held as any impulse ends satisfies the Emperor, whatever becomes of it later.
pub fn after_impulse(now: &Situation) -> Outcome {
    now.markers.owes(&Duty::InvadeAmerica).then(|| inspect_invasion(now, false)).flatten().unwrap_or_default()
}

/// 27.2: those of them that Japan holds, and that are not objectives anyway.
pub fn emperors_objectives(now: &Situation) -> usize {
    american_goals(now)
        .into_iter()
        .filter(|&hex| now.controller(hex) == Some(Japan) && !now.map.site(hex).objective)
        .count()
}
