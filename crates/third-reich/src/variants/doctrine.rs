//! Armies that must learn to exploit (9.63).

use super::{Entry, Event, Variant, record};
use crate::{
    Arm,
    Nation::{self, Britain, France, Germany, Italy, Japan, UnitedStates, Ussr},
    Nations, Situation, Step, UnitId,
    combat::{engagement::Engagement, force::Force},
    markers::Marker,
};

pub const ENTRY: Entry = Entry {
    id: "exploitation-doctrine",
    name: "Exploitation doctrine",
    rule: "9.63",
    explanation: "Only Germany exploits at first. The others learn how by fighting, most of them in three turns.",
    starts: 0..=1939,
    next: Some(study),
    ..Entry::USUAL
};

pub const BY_1943: Entry = Entry {
    id: "doctrine-by-1943",
    name: "Every major exploits by 1943",
    rule: "9.63",
    explanation: "Any major that has not yet learned to exploit does so in Spring 1943.",
    games: super::Game::WHOLE_WAR,
    starts: 0..=1939,
    needs: &[Variant::ExploitationDoctrine],
    ..Entry::USUAL
};

const TURNS_TO_LEARN: u16 = 3;
const ALL_HAVE_LEARNED: u16 = 1943;

fn has_learned(now: &Situation, nation: Nation) -> bool {
    nation == Germany
        || now.variants.doctrines.get(&nation).is_some_and(|&from| from <= now.turn)
        || nation.is_major() && now.plays(Variant::DoctrineBy1943) && now.turn.year >= ALL_HAVE_LEARNED
}

pub fn may_exploit(now: &Situation, id: UnitId) -> bool {
    let nation = now.unit(id).nation;
    // A PARA waits until its own nation has learned.
    let is_led = || {
        let mut stack = now.units_in(now.hex_of(id));
        stack.any(|(_, it)| it.nation == Germany && matches!(it.arm(), Arm::Armour | Arm::Cavalry))
    };
    !now.plays(Variant::ExploitationDoctrine)
        || has_learned(now, nation)
        || nation == Italy && now.unit(id).arm() != Arm::Para && is_led()
}

fn lesson(now: &Situation, nation: Nation, turns: u16) -> Option<Event> {
    let is_new = !now.variants.doctrines.contains_key(&nation) && !has_learned(now, nation);
    is_new.then(|| Event::Learns { nation, from: now.turn.plus(turns) })
}

/// The first nation that a war, an alliance or a marker has set learning.
fn study(now: &Situation) -> Option<Step> {
    let has_a_teacher = |&nation: &Nation| match nation {
        Britain | France | Ussr => now.wars(nation).meets(Nations::from(Germany) | Japan),
        Italy => now.drawn(Marker::AfvLicense).is_some(),
        _ if nation.is_major() => false,
        _ => (now.wars(nation) | now.power(nation).allies).majors().any(|major| has_learned(now, major)),
    };
    let mut pupils = now.powers.keys().copied().filter(has_a_teacher);
    Some(record([pupils.find_map(|nation| lesson(now, nation, TURNS_TO_LEARN))?]))
}

/// The United States and Japan learn only in battle.
pub fn on_battle(now: &Situation, engagement: &Engagement) -> Vec<crate::Event> {
    let sides = [&engagement.attackers, &engagement.defenders];
    let side_of = |nation| sides.iter().position(|side: &&Force| side.units.iter().any(|it| it.nation == nation));
    let lessons = [(UnitedStates, Germany, 1), (Japan, Ussr, TURNS_TO_LEARN)].into_iter();
    let fought = lessons.filter(|&(pupil, teacher, _)| {
        now.plays(Variant::ExploitationDoctrine) && side_of(pupil).zip(side_of(teacher)).is_some_and(|(a, b)| a != b)
    });
    fought.filter_map(|(pupil, _, turns)| lesson(now, pupil, turns)).map(Into::into).collect()
}
