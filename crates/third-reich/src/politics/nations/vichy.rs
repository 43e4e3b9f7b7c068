//! Neutral Vichy: its attitude, its colonies, and its way into the war (19.6).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{free_french, morale};
use crate::{
    Action, Event,
    Nation::{self, Britain, France, Germany, Italy, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation, out_of_place,
    politics::{self, Action::Accept, Fact, Question, Roll, Routine, Test, VichyNews, note, war},
};

/// 19.61: the middle box. Those below are A1 to A4, and those above G1 to G4.
pub const UNDECIDED: u8 = 5;
pub const LAST_BOX: u8 = 9;

/// 19.6: the conqueror of France.
pub fn patron(now: &Situation) -> Nation {
    let founder = now.recall(|fact| if let Fact::VichyFounded { patron } = fact { Some(patron) } else { None });
    founder.map_or(Germany, |(patron, _)| patron)
}

/// The number of the A box that holds the marker.
pub fn allied_leaning(now: &Situation) -> Option<u8> {
    UNDECIDED.checked_sub(now.politics.vichy_attitude?).filter(|&number| number > 0)
}

/// The number of the G box.
pub fn axis_leaning(now: &Situation) -> Option<u8> {
    now.politics.vichy_attitude?.checked_sub(UNDECIDED).filter(|&number| number > 0)
}

/// 19.61: whether Vichy treats the nation as a client treats its patron.
pub fn admits(now: &Situation, nation: Nation) -> bool {
    match nation {
        Britain => allied_leaning(now).is_some(),
        UnitedStates => allied_leaning(now).is_some() && now.us_entered(),
        _ => axis_leaning(now).is_some() && nation == patron(now),
    }
}

/// 19.61: which way a major's bribe moves the marker, if it may bribe. At the end of the track that is 0.
pub fn pull(now: &Situation, major: Nation) -> Option<i8> {
    let attitude = now.politics.vichy_attitude?;
    match major {
        _ if major.is_axis() || major == patron(now) => Some(i8::from(attitude < LAST_BOX)),
        Britain | UnitedStates => Some(-i8::from(attitude > 1)),
        _ => None,
    }
}

pub fn sway(now: &Situation, by: i8) -> Outcome {
    let moved =
        now.politics.vichy_attitude.filter(|_| by != 0).map(|at| at.saturating_add_signed(by).clamp(1, LAST_BOX));
    Outcome::all(moved.map(|to| politics::Event::Attitude(Some(to)).into()))
        .then_all(moved.map(|_| Routine::Settle.into()))
}

/// 19.62: moves the marker for whatever of this is new.
pub fn hear(now: &Situation, news: impl IntoIterator<Item = (VichyNews, i8)>) -> Outcome {
    let is_new = |&(news, by): &(VichyNews, i8)| {
        now.politics.vichy_attitude.is_some() && by != 0 && now.since(Fact::VichyHeard(news)).is_none()
    };
    let fresh = news.into_iter().filter(is_new).collect_vec();
    Outcome::all(fresh.iter().map(|&(news, _)| note(Fact::VichyHeard(news))))
        .with(sway(now, fresh.iter().map(|it| it.1).sum()))
}

/// 19.64: Syria, Tunisia, Morocco or Algeria.
pub fn is_colony(now: &Situation, hex: Hex) -> bool {
    now.map.country(hex).is_some_and(|land| land.colony && land.owner == Some(France))
}

/// 19.62: what the board has to tell.
pub fn listen(now: &Situation) -> Outcome {
    if now.politics.vichy_attitude.is_none() {
        return Outcome::default();
    }
    let west = Nations::from(Britain) | UnitedStates;
    let has_landed =
        |land| now.fielded().any(|(_, unit, hex)| west.contains(unit.nation) && morale::is_heartland(now, land, hex));
    let is_settled =
        now.since(Fact::VichyFounded { patron: patron(now) }).is_none_or(|founded| founded.plus(2) <= now.turn);
    let has_fallen = |city| now.map.city(city).is_some_and(|hex| now.is_held_by(now.wars(Ussr), hex));
    let visitors = now.fielded().filter(|&(.., hex)| is_colony(now, hex)).filter_map(|(_, unit, hex)| {
        let colony = now.map.country(hex).filter(|land| now.holder(land) == Some(Vichy))?;
        let by = now.leader(unit.nation).map(|leader| if leader.is_axis() { Germany } else { leader })?;
        Some((*colony.keys.first()?, by))
    });
    let visitors = visitors.sorted().dedup().collect_vec();
    let entries = visitors.iter().map(|&(colony, by)| {
        let shift = match by {
            Britain => 1,
            Germany => -1,
            UnitedStates if !visitors.contains(&(colony, Germany)) => -1,
            _ => 0,
        };
        (VichyNews::Entered { colony, by }, shift)
    });
    let news = [
        (VichyNews::BritainFell, 2 * i8::from(now.fell(Britain).is_some())),
        (VichyNews::RussiaFalling, i8::from(has_fallen("Moscow") && has_fallen("Leningrad"))),
        (VichyNews::ItalyInvaded, -i8::from(has_landed(Italy))),
        (VichyNews::FranceInvaded, -2 * i8::from(is_settled && has_landed(France))),
    ];
    hear(now, news.into_iter().chain(entries))
}

/// 19.62: each hex in which Vichy's ships or aircraft have been attacked in the impulse that is ending.
pub fn outrage(now: &Situation) -> Outcome {
    let is_raid =
        |flight: &&crate::Flight| matches!(flight.nation, Britain | UnitedStates) && flight.mission.strikes_a_base();
    let struck = now
        .flights
        .iter()
        .filter(is_raid)
        .map(|flight| flight.target())
        .filter(|&hex| now.controller(hex) == Some(Vichy));
    let mut outcome = sway(now, struck.sorted().dedup().map(|_| 1).fold(0, i8::saturating_add));
    outcome.steps.clear();
    outcome
}

pub fn after_impulse(now: &Situation) -> Outcome {
    listen(now).with(free_french::defections(now)).then(Routine::Settle.into())
}

/// 19.63: the major whose way Vichy leans, with the highest face that would bring it in.
pub fn suitor(now: &Situation) -> Option<(Nation, u8)> {
    let west = if now.us_entered() { UnitedStates } else { Britain };
    let leaning =
        allied_leaning(now).map(|number| (west, number)).or(axis_leaning(now).map(|number| (patron(now), number)));
    leaning.filter(|&(major, _)| now.stands(major) && !now.wars(major).is_empty())
}

pub fn offer_courtship(now: &Situation) -> Outcome {
    Outcome::default().then_all(suitor(now).map(|(major, _)| Question::Courtship.put_to(major)))
}

pub fn decide_courtship(major: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Done => Ok(Outcome::default()),
        Action::Politics(Accept) => Ok(Outcome::step(Roll::Courtship(major).dice(1))),
        _ => Err(out_of_place("19.63")),
    }
}

pub fn courted(now: &Situation, major: Nation, face: u8) -> Outcome {
    let passed = suitor(now).is_some_and(|(_, number)| face <= number);
    let rolled =
        politics::Event::Rolled { test: Test::Courtship(major), nation: Vichy, faces: vec![face], modifier: 0, passed };
    Outcome::of(rolled.into()).with(match passed {
        true => Outcome::of(politics::Event::Attitude(None).into()).with(war::ally(now, Vichy, major)),
        false => sway(now, if allied_leaning(now).is_some() { 1 } else { -1 }),
    })
}

/// 19.64
pub fn check_intervention(now: &Situation, by: Nation) -> Result<(), Refusal> {
    let may = matches!(by, Britain | UnitedStates) && now.takes_part(by) && now.politics.vichy_attitude.is_some();
    ensure!(may, "19.64", "Only Britain and the United States fight a neutral Vichy short of war");
    ensure!(!now.enemies(by).contains(Vichy), "19.64", "{by} is fighting for the colonies already");
    Ok(())
}

pub fn intervene(now: &Situation, by: Nation) -> Result<Outcome, Refusal> {
    check_intervention(now, by)?;
    Ok(Outcome::of(Event::WentToWar(by.into(), Vichy.into())).then(Routine::Settle.into()))
}

/// 19.66, 19.73: neutral Vichy meets a declaration of war, made by it or on it.
pub fn attacked(now: &Situation, by: Nation) -> Outcome {
    if now.politics.vichy_attitude.is_none() {
        return Outcome::default();
    }
    let patron = patron(now);
    let outcome = Outcome::all(
        [politics::Event::Attitude(None), politics::Event::Peace(Vichy.into(), now.enemies(Vichy))].map(Event::from),
    );
    match by == patron {
        true => outcome.with(free_french::retaliation(now, by)),
        false => outcome.and_all(now.stands(patron).then_some(Event::Allied(Vichy, patron))),
    }
}
