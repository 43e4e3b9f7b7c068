//! How the United States is brought to war where the Pacific is played (5.23, 23.41-23.45).

use engine::{Modifiers, Refusal, ensure};

use super::{
    Event, Roll, Test, Theatre, Track, news,
    tracks::{self, TOP_OF_US_ENTRY},
};
use crate::{
    Cause,
    Nation::{self, Britain, France, FreeFrance, Japan, UnitedStates, Ussr},
    Nations, Outcome, Situation, Step, are_distinct,
    economy::{brps, spend},
    markers::change_base,
    politics::{self, Casus, Fact, VichyNews, War, diplomacy::opinion, nations::vichy, note},
};

/// 23.42, 23.45
pub const COST_OF_A_VOTE: i32 = 10;
pub const COST_OF_PROPAGANDA: i32 = 10;
pub const PROPAGANDA_NEEDS: i32 = 6;
const SEASONS: i32 = 4;

fn front(now: &Situation, enemy: Nation) -> Theatre {
    now.on_the_table(enemy.home_theatre())
}

/// 23.41
pub(super) fn check_declaration(now: &Situation, war: War) -> Result<(), Refusal> {
    for on in war.principals(now).iter().filter(|&on| now.us_level(front(now, on)).is_some()) {
        let is_voted = now.since(Fact::Authorised(front(now, on))) == Some(now.turn);
        ensure!(is_voted, "23.41", "Congress has not voted for that war in this turn");
        let is_named = match front(now, on) {
            Theatre::Pacific => now.leader(on) == Some(Japan),
            _ if now.fell(Britain).is_none() && now.fights_a_major(Britain) => now.wars(Britain).contains(on),
            Theatre::Europe => now.leader(on).is_some_and(|major| major != Britain),
        };
        ensure!(is_named, "23.41", "The vote of Congress does not allow war on {on}");
    }
    Ok(())
}

/// 23.41, 23.42
pub fn ask(now: &Situation, by: Nation, theatres: &[Theatre]) -> Result<Outcome, Refusal> {
    ensure!(by == UnitedStates, "23.41", "Only the United States asks Congress");
    let is_open = |&theatre: &Theatre| now.us_level(theatre).is_some();
    let are_open = !theatres.is_empty() && are_distinct(theatres) && theatres.iter().all(is_open);
    ensure!(are_open, "23.41", "Congress votes only for a map on which the United States is at peace");
    ensure!(now.since(Fact::CongressAsked) != Some(now.turn), "23.42", "Congress votes once in a turn");
    Ok(Outcome::of(note(Fact::CongressAsked))
        .and_all(spend(now, by, COST_OF_A_VOTE, Cause::War)?)
        .then_all(theatres.iter().map(|&theatre| Roll::Congress(theatre).dice(3))))
}

pub(super) fn voted(now: &Situation, theatre: Theatre, faces: &[u8]) -> Outcome {
    let track = Track::american(theatre);
    let passed = Some(faces.iter().sum()) <= now.entry(track);
    let outcome = Outcome::of(Test::Congress(theatre).rolled(faces, 0, passed));
    if passed { outcome.and(note(Fact::Authorised(theatre))) } else { outcome.with(tracks::shift(now, [(track, -1)])) }
}

/// 23.45: it is the last thing that Britain does in its step.
pub fn campaign(now: &Situation, by: Nation) -> Result<Outcome, Refusal> {
    let can_rise = now.entry(Track::UsEurope).is_some_and(|at| at < TOP_OF_US_ENTRY);
    ensure!(by == Britain && can_rise, "23.45", "Only Britain works on American opinion, while that can still rise");
    Ok(Outcome::all(spend(now, by, COST_OF_PROPAGANDA, Cause::Diplomacy)?)
        .and(crate::Event::Finished(by))
        .then(Roll::Propaganda.dice(1)))
}

pub fn propaganda_modifiers(now: &Situation) -> Modifiers {
    let has_fallen = |major| now.conqueror(major).is_some_and(Nation::is_european_axis);
    Modifiers::default()
        .when(has_fallen(France), 1, "France has been conquered")
        .when(has_fallen(Ussr), 1, "The USSR has been conquered")
        .when(news::is_britain_invaded(now), 1, "The enemy is in Britain")
}

pub(super) fn propaganda_rolled(now: &Situation, face: u8) -> Outcome {
    let modifier = propaganda_modifiers(now).total();
    let passed = i32::from(face) + modifier >= PROPAGANDA_NEEDS;
    Outcome::of(Test::Propaganda.rolled(&[face], modifier, passed))
        .with(tracks::shift(now, [(Track::UsEurope, passed.into())]))
}

/// The United States has an enemy on a map whose marker is still on its track.
pub(super) fn enter(now: &Situation) -> Option<Outcome> {
    let on_the_map =
        |nations: Nations, theatre| nations.iter().filter(|&it| front(now, it) == theatre).collect::<Nations>();
    let is_due =
        |&theatre: &Theatre| now.us_level(theatre).is_some() && !on_the_map(now.wars(UnitedStates), theatre).is_empty();
    let theatre = Theatre::BOTH.into_iter().find(is_due)?;
    let (enemies, britains) = (on_the_map(now.wars(UnitedStates), theatre), on_the_map(now.wars(Britain), theatre));
    // 5.23
    let is_against_britain = enemies.meets(now.friends(Britain)) || now.wars(UnitedStates).contains(Britain);
    let joins = !britains.is_empty() && !britains.contains(France) && !is_against_britain;
    let foes = if joins { britains.without(now.friends(UnitedStates)) } else { Nations::NONE };
    let outcome = Outcome::of(Event::Moved { track: Track::american(theatre), to: None }.into())
        .and_all(now.since(Fact::UsAtWar).is_none().then(|| note(Fact::UsAtWar)))
        .with(rouse(now, theatre, enemies))
        .and_all(joins.then_some(crate::Event::Allied(UnitedStates, Britain)))
        .then_all(
            foes.iter().map(|on| politics::Routine::War(War { by: UnitedStates, on, casus: Casus::Obligation }).into()),
        );
    if theatre == Theatre::Pacific {
        return Some(outcome);
    }
    let adopts = now.leader(FreeFrance) == Some(Britain) && !is_against_britain;
    Some(
        outcome
            .and_all(adopts.then(|| politics::Event::AllianceEnded(FreeFrance, Britain).into()))
            .then_all(opinion::on_us_entry(now, foes | enemies).map(Step::from))
            .with(vichy::hear(now, [(VichyNews::UsEntered, -1)])),
    )
}

/// 5.23: it makes no difference which of the two Japan has attacked first.
pub(super) fn join_britain(now: &Situation) -> Option<Outcome> {
    let is_due = now.wars(Japan).contains(UnitedStates)
        && now.wars(Japan).contains(Britain)
        && !now.power(Britain).allies.contains(UnitedStates)
        && !now.wars(Britain).meets(now.power(UnitedStates).allies | UnitedStates | France);
    is_due.then(|| Outcome::of(crate::Event::Allied(UnitedStates, Britain)))
}

/// 23.43: if it was attacked, its base rises to the top of the track. The gain is paid for what is left of the year.
fn rouse(now: &Situation, theatre: Theatre, enemies: Nations) -> Outcome {
    let is_by_choice = enemies.iter().any(|on| now.since(Fact::Declared { by: UnitedStates, on }).is_some());
    let top = tracks::level(now, theatre, TOP_OF_US_ENTRY).base;
    let gain = now.us_level(theatre).filter(|_| !is_by_choice).map_or(0, |level| top - level.base);
    let income = gain * (SEASONS - now.turn.season as i32) / SEASONS;
    Outcome::all(change_base(now, UnitedStates, gain)).and_all(brps(now, UnitedStates, income, Cause::Income))
}
