//! The random player's part in political markers, and what must hold of them.

use rand::Rng;

use super::random::Player;
use crate::{
    Action, Attack, Chit, Mission, Situation, Theatre,
    markers::{
        Action as Choice, Duty, Ending, Event, Marker, Note, Proposal, Question, balkans, directive, empire,
        french_fleet, pacific, schemes, secret_weapons, upgrades,
    },
};

pub fn action(player: &mut Player<impl Rng>, question: &Question) -> Option<Action> {
    let now = player.now;
    Some(Action::Markers(match question {
        Question::Proposal(proposal) => {
            let keenness = if matches!(proposal, Proposal::DefendRomania(_)) { 25 } else { 80 };
            player.percent(keenness).then_some(Choice::Accept)?
        }
        Question::Share => Choice::Share { masovia: player.percent(40) },
        Question::Victim => Choice::Victim(player.pick(balkans::victims(now))?),
        Question::Scheme => {
            // Ports outnumber the other schemes, so the kind is picked first.
            let tasks = schemes::tasks(now);
            let kinds = tasks.chunk_by(|one, other| std::mem::discriminant(one) == std::mem::discriminant(other));
            let kind = player.pick(kinds)?;
            Choice::Order(player.pick(kind)?.clone())
        }
        Question::ChitCount => Choice::Chits(player.pick(0..=directive::most_chits(now))?),
        Question::Designate(_) => return None,
        Question::Harbour => Choice::Hex(player.pick(french_fleet::harbours(now))?),
        Question::Iraq => Choice::Send(player.pick(empire::garrisons_for_iraq(now))?),
        Question::GiveUp(levy) => Choice::GiveUp(player.percent(70).then(|| player.pick(levy.choices(now)))??),
        Question::Siberians(_) => Choice::Hex(player.pick(pacific::siberian(now)?.1)?),
        Question::Bomb => return player.fly(Mission::AtomicBomb).map(Action::Fly),
        Question::Upgrade => {
            let exchange = player.pick(upgrades::exchanges(now, player.nation))?;
            Choice::Upgrade { unit: player.pick(exchange.units(now))?, to: exchange.to }
        }
    }))
}

/// Germany uses its secret weapons as soon as it can.
pub fn fight(now: &Situation, attack: &Attack) -> Action {
    match secret_weapons::may_favour(now, attack) {
        true => Action::Markers(Choice::SecretWeapons(attack.hex())),
        false => Action::Fight(attack.hex()),
    }
}

/// The chits that the USSR picks for Germany.
pub fn designate(player: &mut Player<impl Rng>, count: u8) -> Vec<Chit> {
    let mut chits = directive::mix(player.now);
    while let Some(index) = player.pick(0..chits.len()).filter(|_| chits.len() > count.into()) {
        chits.remove(index);
    }
    chits
}

pub fn audit(now: &Situation) -> Result<(), String> {
    let state = &now.markers;
    if let Some((duty, _)) = state.duties.iter().find(|(_, by)| by.is_some_and(|by| by < now.turn)) {
        return Err(format!("{duty:?} is past its last turn"));
    }
    // 28.61: Hitler can die with Berlin, besides the turn's marker.
    let is_latest = state.drawn.last().is_some_and(|&(marker, _)| marker == Marker::HitlerKilled);
    if now.plays(crate::variants::Variant::GroundLeaders) && (is_latest || now.drawn_this_turn(Marker::HitlerKilled)) {
        return Ok(());
    }
    let Some((&(latest, turn), earlier)) = state.drawn.split_last() else { return Ok(()) };
    if now.map.has(Theatre::Pacific) {
        return audit_cups(now);
    }
    let repeats = !latest.returns() && latest != Marker::PartisansYugoslavia && earlier.iter().any(|it| it.0 == latest);
    let is_second_of_turn = turn > now.scenario.position.turn && earlier.last().is_some_and(|it| it.1 == turn);
    if repeats || is_second_of_turn { Err(format!("{latest} should not have taken effect")) } else { Ok(()) }
}

/// With the Pacific cup, a turn has a marker from each cup and perhaps an embargo.
fn audit_cups(now: &Situation) -> Result<(), String> {
    let today = now
        .markers
        .drawn
        .iter()
        .filter(|&&(it, turn)| turn == now.turn && turn > now.scenario.position.turn && !it.is_embargo());
    if today.count() > 1 + usize::from(now.map.is_world()) {
        Err("too many markers have taken effect".into())
    } else {
        Ok(())
    }
}

pub fn feat(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::TookEffect(marker) => marker.into(),
        Event::Noted(Note::OilWells) => "oil_wells",
        Event::Noted(Note::Sudtirol { .. } | Note::SouthStyria) => "annexations",
        Event::Noted(Note::Ukraine) => "ukraine_founded",
        Event::Detonated(_) => "atomic_bombs",
        Event::Noted(Note::SecretWeapons) => "secret_weapon_attacks",
        Event::Noted(Note::SouthAfrica { loyal: false }) => "south_africa_neutral",
        Event::Noted(Note::FrenchUpgrade(Some(_))) => "french_upgrades",
        Event::Closed(Duty::Partition, Ending::Met) => "pact_partitions",
        Event::Closed(Duty::Churchill(..), Ending::Met) => "churchill_obeyed",
        Event::Closed(Duty::Churchill(..), Ending::Failed) => "churchill_fines",
        _ => return None,
    })
}
