//! Neutrals, Mongolia and the Dutch.

use itertools::Itertools;

use super::access::Footing;
use crate::{
    Cause, Event, Fact, Group, Kind, Leaning, Note,
    Power::{self, *},
    Side, Situation, Space, Unit,
    places::{INDOCHINA, KOREA},
    situation::Sketch,
};

/// What a land unit that can attack gains by ending its noncombat move in a territory.
pub fn claim(now: &Situation, at: Space) -> Vec<Event> {
    let notes: &[Note] = match (now.holder(at), now.footing(now.power, at)) {
        (None, Footing::Welcoming) => &[Note::Taken(at), Note::Claimed(at)],
        // These were friendly already, so aircraft may land. But nothing may be built there yet.
        (None, Footing::Friendly) => &[Note::Adopted(at)],
        (Some(Dutch), _) if matches!(now.power, Uk | Anzac) && !now.house_rules() => &[Note::Adopted(at)],
        _ => return Vec::new(),
    };
    enlist(now, at, now.power).into_iter().chain(notes.iter().copied().map(Event::note)).collect()
}

/// A neutral and its army join a power.
fn enlist(now: &Situation, at: Space, power: Power) -> Vec<Event> {
    let fielded = now.groups_where(at, |unit| unit.power == Neutral).collect_vec();
    let army = fielded.iter().copied().chain(now.latent_army(at)).map(|group| group.0).sum();
    let control = Event::Control { at, holder: Some(power), cause: Cause::Neutral };
    let recruits = Event::adding(at, [Group(army, Unit::new(power, Kind::Infantry).spent())], Cause::Neutral);
    [Some(control), Event::removing(at, fielded, Cause::Neutral), recruits].into_iter().flatten().collect()
}

/// What the attacks of a combat move bring about.
pub fn react(sketch: &mut Sketch) {
    let now = sketch.now();
    let attacked = now.turn.notes.iter().filter_map(|note| match *note {
        Note::Attacked(at, holder) => Some((at, holder)),
        _ => None,
    });
    let (power, attacked) = (now.power, attacked.collect_vec());
    for &(at, holder) in &attacked {
        sketch.add((power == Japan && at == INDOCHINA).then_some(Event::record(Fact::IndochinaAttacked)));
        sketch.apply(|now| match (power, holder) {
            (Ussr, Some(Japan)) if at == KOREA || borders_mongolia(now, at) => vec![Event::record(Fact::PactBroken)],
            (_, None) => invade(now, at),
            _ => Vec::new(),
        });
    }
    let now = sketch.now();
    let wakes_mongolia = |&(at, holder): &(Space, Option<Power>)| match holder {
        Some(holder) => holder == Ussr && borders_mongolia(&now, at),
        None => now.map.site(at).neutral == Some(Leaning::Mongolia),
    };
    if power == Japan && !now.recalls(Fact::PactBroken) && attacked.iter().any(wakes_mongolia) {
        sketch.apply(|now| pact_lands(now).flat_map(|at| enlist(now, at, Ussr)).collect_vec());
    }
}

/// What the pact brings the USSR: Mongolian land that is still strict, or leans to the Allies, and is not under attack.
fn pact_lands<'a>(now: &'a Situation) -> impl Iterator<Item = Space> + 'a {
    Space::territories().filter(|&at| {
        now.map.site(at).neutral == Some(Leaning::Mongolia)
            && matches!(now.spaces[at].neutral, Some(Leaning::Mongolia | Leaning::ProAllied))
            && !now.noted(Note::Attacked(at, None))
    })
}

fn borders_mongolia(now: &Situation, at: Space) -> bool {
    let is_mongolian = |space| now.map.site(space).neutral == Some(Leaning::Mongolia);
    !is_mongolian(at) && now.map.beside(at).any(is_mongolian)
}

fn untouched<'a>(now: &'a Situation, leaning: Leaning) -> impl Iterator<Item = Space> + 'a {
    Space::territories().filter(move |&at| now.spaces[at].neutral == Some(leaning))
}

/// The leanings that an attack on a neutral would turn against the attacker.
pub fn offended(now: &Situation, at: Space) -> &'static [Leaning] {
    let is_pact_in_force = !now.recalls(Fact::PactBroken);
    match (now.spaces[at].neutral, now.power) {
        (Some(Leaning::Mongolia), Japan) if is_pact_in_force => &[],
        (Some(Leaning::Mongolia), Ussr) => &[Leaning::Strict, Leaning::Mongolia],
        (Some(Leaning::Strict | Leaning::Mongolia), power) => match power.side() {
            Some(Side::Axis) => &[Leaning::Strict, Leaning::Mongolia],
            _ => &[Leaning::Strict],
        },
        _ => &[],
    }
}

fn invade(now: &Situation, at: Space) -> Vec<Event> {
    if now.holder(at).is_some() || now.spaces[at].invaded {
        return Vec::new();
    }
    let neutral = Leaning::toward(now.power.opposing_side());
    let others = offended(now, at).iter().flat_map(|&leaning| untouched(now, leaning)).filter(|&other| other != at);
    let leans = [at].into_iter().chain(others).map(|it| Event::Leans { at: it, neutral, invaded: it == at });
    Event::adding(at, now.latent_army(at), Cause::Neutral).into_iter().chain(leans).collect()
}
