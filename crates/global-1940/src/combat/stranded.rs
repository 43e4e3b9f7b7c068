//! After the battles: the defenders' aircraft go home, or find another place within one move.

use engine::{Refusal, ensure};

use crate::{
    Action, Cause, Duty, Event, Group, Outcome, Power, Question, Routine, Situation, Space, Step, Unit, movement::decks,
};

/// The next aircraft that are not where they can stay.
fn homeless(now: &Situation) -> Option<(Space, Group)> {
    let mut aircraft = now.everywhere().filter(|(_, group)| group.kind().is_air() && group.1.power != now.power);
    let scrambled = aircraft.clone().find(|(_, group)| matches!(group.1.duty, Duty::Scrambled(_)));
    scrambled.or_else(|| {
        aircraft.find_map(|(at, Group(count, craft))| {
            let is_overrun = now.holder(at).is_some_and(|holder| !holder.sides_with(craft.power));
            let too_many = if at.is_sea() {
                -decks::own_room(now, craft.power, at)
            } else {
                i32::from(is_overrun) * i32::from(count)
            };
            (too_many > 0).then(|| (at, Group(too_many.min(count.into()) as u16, craft)))
        })
    })
}

/// Where they could go, and how many of them.
pub fn refuges(now: &Situation, from: Space, Group(count, craft): Group) -> Vec<(Space, u16)> {
    let stays = (matches!(craft.duty, Duty::Scrambled(_)) && from.is_sea()).then_some(from);
    let room = |to: Space| match to {
        to if to.is_land() => i32::from(count) * i32::from(now.is_friendly(craft.power, to)),
        _ if craft.power == Power::China => 0,
        // It is counted in the zone already.
        to if to == from => decks::room(now, craft.power, to) + i32::from(count),
        to => decks::room(now, craft.power, to) * i32::from(craft.kind.fits_a_deck()),
    };
    let places = now.map.beside(from).chain(stays).map(|to| (to, room(to).clamp(0, count.into()) as u16));
    places.filter(|&(_, room)| room > 0).collect()
}

/// The one with most defenders.
pub fn best_refuge(now: &Situation, from: Space, group: Group) -> Option<Action> {
    let (to, room) = refuges(now, from, group).into_iter().max_by_key(|&(to, _)| now.count(to, |_| true))?;
    Some(Action::Divert(room, to))
}

pub fn next(now: &Situation) -> Option<Step> {
    homeless(now).map(|_| Routine::Recover.into())
}

fn flight(from: Space, to: Space, group: Group) -> Outcome {
    let path = if from == to { &[from][..] } else { &[from, to] };
    Outcome::all(Event::moving(path, [group], |craft: Unit| craft.on(Duty::Idle)))
}

pub fn recover(now: &Situation) -> Outcome {
    let Some((at, group @ Group(_, craft))) = homeless(now) else { return Outcome::default() };
    match craft.duty {
        Duty::Scrambled(home) if now.is_friendly(craft.power, home) => return flight(at, home, group),
        Duty::Scrambled(_) => {}
        _ => {
            if let Some(stowed) = decks::stow(now, at, craft) {
                return Outcome::all(stowed.into_iter().flatten());
            }
        }
    }
    match refuges(now, at, group)[..] {
        [] => Outcome::all(Event::removing(at, [group], Cause::NoLanding)),
        [(to, room)] => flight(at, to, Group(room, craft)),
        _ => Outcome::step(Question::Divert(at, group).put_to(craft.power)),
    }
}

pub fn divert(now: &Situation, from: Space, group: Group, count: u16, to: Space) -> Result<Outcome, Refusal> {
    let has_room = refuges(now, from, group).iter().any(|&(place, room)| place == to && (1..=room).contains(&count));
    ensure!(has_room, "stranded aircraft", "They have one move, to friendly land or to a carrier with room");
    Ok(flight(from, to, Group(count, group.1)))
}
