//! Neutral Vichy: its attitude, its colonies, and its way into the war (19.6).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::defection;
use crate::{
    Action, Event,
    Nation::{self, Britain, France, Germany, Italy, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation, Stage,
    land::movement,
    out_of_place,
    politics::{
        Action::Accept, Event as Politics, Fact, Question, Roll, Routine, Test, VichyNews, dice_rolled, note, war,
    },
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
        UnitedStates => allied_leaning(now).is_some() && now.takes_part_in_europe(nation),
        _ => axis_leaning(now).is_some() && nation == patron(now),
    }
}

/// 19.61: which way a major's bribe moves the marker, if it may bribe. At the end of the track that is 0.
pub fn pull(now: &Situation, major: Nation) -> Option<i8> {
    let attitude = now.politics.vichy_attitude?;
    match major {
        _ if major.is_european_axis() || major == patron(now) => Some(i8::from(attitude < LAST_BOX)),
        Britain | UnitedStates => Some(-i8::from(attitude > 1)),
        _ => None,
    }
}

fn shift(now: &Situation, by: i8) -> Option<Event> {
    let from = now.politics.vichy_attitude?;
    let to = from.saturating_add_signed(by).clamp(1, LAST_BOX);
    (to != from).then(|| Politics::Attitude(Some(to)).into())
}

pub fn sway(now: &Situation, by: i8) -> Outcome {
    Outcome::all(shift(now, by)).then(Routine::Settle.into())
}

/// 19.62: moves the marker for whatever of this is new.
pub fn hear(now: &Situation, news: impl IntoIterator<Item = (VichyNews, i8)>) -> Outcome {
    let is_new = |news| now.politics.vichy_attitude.is_some() && now.since(Fact::VichyHeard(news)).is_none();
    let fresh = news.into_iter().filter(|&(news, _)| is_new(news)).collect_vec();
    Outcome::all(fresh.iter().map(|&(news, _)| note(Fact::VichyHeard(news))))
        .and_all(shift(now, fresh.iter().map(|&(_, by)| by).sum()))
}

/// 19.64: Syria, Tunisia, Morocco or Algeria.
pub fn is_colony(now: &Situation, hex: Hex) -> bool {
    now.map.country(hex).is_some_and(|land| land.colony && land.owner == Some(France)) && !hex.is_annexed()
}

/// 19.62: what the board has to tell.
pub fn listen(now: &Situation) -> Outcome {
    if now.politics.vichy_attitude.is_none() {
        return Outcome::default();
    }
    let west = Nations::from(Britain) | UnitedStates;
    let has_landed =
        |land| now.fielded().any(|(_, unit, hex)| west.contains(unit.nation) && now.map.is_heartland(land, hex));
    let is_settled = now.since(Fact::VichyFounded { patron: patron(now) }).is_none_or(|then| then.plus(2) <= now.turn);
    let has_fallen = |city| now.map.city(city).is_some_and(|hex| now.is_held_by(now.wars(Ussr), hex));
    let news = [
        now.fell(Britain).map(|_| (VichyNews::BritainFell, 2)),
        (has_fallen("Moscow") && has_fallen("Leningrad")).then_some((VichyNews::RussiaFalling, 1)),
        has_landed(Italy).then_some((VichyNews::ItalyInvaded, -1)),
        (is_settled && has_landed(France)).then_some((VichyNews::FranceInvaded, -2)),
    ];
    hear(now, news.into_iter().flatten().chain(entries(now)))
}

/// 19.62: the armies in Vichy's colonies. One that was there first and is on its way out has not entered.
fn entries(now: &Situation) -> Vec<(VichyNews, i8)> {
    let visitors = now.fielded().filter_map(|(_, unit, hex)| {
        let colony = now.map.country(hex).filter(|land| now.is_colony_of(Vichy, land) && !hex.is_annexed())?;
        Some((*colony.keys.first()?, unit.nation))
    });
    let visitors = visitors.collect_vec();
    let holds_axis_troops = |colony| visitors.iter().any(|&(at, nation)| at == colony && nation.is_european_axis());
    let is_leaving =
        |guest| now.since(Fact::Intruding { guest, host: Vichy }).is_some() && !now.enemies(guest).contains(Vichy);
    let news = visitors.iter().filter(|&&(_, nation)| !is_leaving(nation)).filter_map(|&(colony, nation)| {
        let (by, shift) = match nation {
            Germany | Italy => (Germany, -1),
            UnitedStates => (UnitedStates, if holds_axis_troops(colony) { 0 } else { -1 }),
            _ if now.leader(nation) == Some(Britain) => (Britain, 1),
            _ => return None,
        };
        Some((colony, by, shift))
    });
    news.sorted().dedup().map(|(colony, by, shift)| (VichyNews::Entered { colony, by }, shift)).collect()
}

/// 19.62: aircraft strafe a hex, or strike its port.
pub fn on_raid(now: &Situation, by: Nation, hex: Hex) -> Outcome {
    let hits_vichy = now.aircraft(hex).contains(Vichy) || now.navy.in_port(hex).any(|it| it.nation == Vichy);
    hear(now, (hits_vichy && matches!(by, Britain | UnitedStates)).then_some((VichyNews::Attacked(hex), 1)))
}

pub fn after_impulse(now: &Situation) -> Outcome {
    listen(now).with(defection::test(now)).then(Routine::Settle.into())
}

/// 19.63: the major whose way Vichy leans, with the highest face that would bring it in.
pub fn suitor(now: &Situation) -> Option<(Nation, u8)> {
    let west = if now.takes_part_in_europe(UnitedStates) { UnitedStates } else { Britain };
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
    Outcome::of(dice_rolled(Test::Courtship(major), Vichy, &[face], 0, passed)).with(match passed {
        true => Outcome::of(Politics::Attitude(None).into()).with(war::ally(now, Vichy, major)),
        false => sway(now, if allied_leaning(now).is_some() { 1 } else { -1 }),
    })
}

/// 19.64: those who would open the fight: a major in its step of declarations, or those whom its chit activates.
fn interveners(now: &Situation, by: Nation) -> Nations {
    let acting =
        now.impulse.as_ref().map_or(by.into(), |impulse| impulse.nations) & (Nations::from(Britain) | UnitedStates);
    acting.iter().filter(|&major| now.takes_part_in_europe(major) && !now.enemies(major).contains(Vichy)).collect()
}

pub fn check_intervention(now: &Situation, by: Nation) -> Result<(), Refusal> {
    let may =
        matches!(by, Britain | UnitedStates) && now.takes_part_in_europe(by) && now.politics.vichy_attitude.is_some();
    ensure!(may, "19.64", "Only Britain and the United States fight a neutral Vichy short of war");
    ensure!(!interveners(now, by).is_empty(), "19.64", "{by} is fighting for the colonies already");
    let Some(impulse) = &now.impulse else { return Ok(()) };
    let is_early = matches!(impulse.stage, Stage::Movement | Stage::CounterAir | Stage::Sailing) && !impulse.exploiting;
    ensure!(is_early && !now.sailing.french_fleet, "19.64", "It is too late in this impulse to open that fight");
    movement::check_stacks(now, impulse)
}

pub fn intervene(now: &Situation, by: Nation) -> Result<Outcome, Refusal> {
    check_intervention(now, by)?;
    Ok(Outcome::of(Event::WentToWar(interveners(now, by), Vichy.into())).then(Routine::Settle.into()))
}

/// 19.65: nobody plays the forces of a neutral Vichy, so they do nothing that would take an order.
pub fn is_idle(now: &Situation, nation: Nation) -> bool {
    nation == Vichy && now.politics.vichy_attitude.is_some()
}

/// 19.66, 19.73: a major declares war on neutral Vichy.
pub fn attacked(now: &Situation, by: Nation) -> Outcome {
    if now.politics.vichy_attitude.is_none() {
        return Outcome::default();
    }
    let (patron, outcome) = (patron(now), Outcome::of(Politics::Attitude(None).into()));
    match by == patron {
        true => {
            outcome.and(Politics::Peace(Vichy.into(), now.enemies(Vichy)).into()).with(defection::retaliation(now, by))
        }
        false => outcome.and_all(now.stands(patron).then_some(Event::Allied(Vichy, patron))),
    }
}
