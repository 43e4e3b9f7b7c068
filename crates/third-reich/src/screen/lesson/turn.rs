//! The frame of a turn: first words, chits, the steps that the lesson passes by, supply and victory.

use engine::screen::{Advice, Cue, Role, Subject};

use super::{
    BRPS, CHITS, COUNTERS, INSPECTING, MAP, SUPPLY, WINNING,
    coach::{Coach, tap},
};
use crate::{Arm, Chit, Nation::Germany, Phase, Question};

pub fn introduce(coach: &Coach) -> Option<Advice> {
    let map = "It is 1939, and you lead Germany's dark counters. To win, take Warsaw this year. Drag the map to look \
        around, and pinch or scroll to zoom.";
    let counters = || {
        let (_, unit, hex) =
            coach.now.fielded().find(|(_, unit, _)| unit.nation == Germany && unit.arm() == Arm::Armour)?;
        let (strength, movement) = (unit.face().strength, unit.face().movement);
        let text = format!(
            "An oval is armour (ARM), and a cross is infantry (INF). This {strength}-{movement} rolls {strength} dice \
            in battle, and moves up to {movement} hexes."
        );
        coach.lecture(COUNTERS, coach.place(hex), text)
    };
    let inspecting = || {
        let text = "A hex can hold a stack of counters. See what defends Warsaw.".into();
        let cue = Cue::Inspect(coach.now.map.space(coach.goal));
        (!coach.has_covered(INSPECTING)).then_some(Advice { topic: INSPECTING, text, cue, subject: None })
    };
    coach.lecture(MAP, coach.place(coach.goal), map).or_else(counters).or_else(inspecting)
}

/// Supply is explained once there is a spearhead to cut off, and victory once Warsaw has fallen or the turn is ending.
pub fn review(coach: &Coach) -> Option<Advice> {
    let (now, question) = (coach.now, &coach.decision.question);
    let is_ending = matches!(now.phase, Phase::MinorImpulses | Phase::Supply | Phase::Repairs);
    let supply = || {
        let germans = now.fielded().filter(|(_, unit, _)| unit.nation == Germany);
        let spearhead = germans.map(|(.., hex)| hex).min_by_key(|hex| hex.distance(coach.goal))?;
        let text = "Each unit needs a path home that no enemy blocks. One that is cut off shows a warning triangle, \
            and is weakened at the end of the turn.";
        let is_due = is_ending || now.active().exploiting && matches!(question, Question::Attack);
        coach.lecture(SUPPLY, coach.place(spearhead), text).filter(|_| is_due)
    };
    let winning = || {
        let text = match coach.holds_goal() {
            true => "Warsaw is yours! Poland surrenders if you still hold it when the turn ends.",
            false if is_ending => {
                "Warsaw holds out. Poland surrenders only if you hold it at the end of a turn, and Winter is the last."
            }
            false => return None,
        };
        coach.lecture(WINNING, coach.place(coach.goal), text)
    };
    supply().or_else(winning)
}

/// The General Offensive if it is to be had, and otherwise every HQ's chit.
pub fn buy_chits(coach: &Coach) -> Option<Advice> {
    let worth = |chits: &[Chit]| -> i32 {
        let of = |chit: &Chit| match chit {
            Chit::GeneralOffensive => 100,
            Chit::Hq(_) => 10,
            _ => -1,
        };
        chits.iter().map(of).sum()
    };
    let best = coach.drafts().max_by_key(|(_, draft)| worth(&draft.chits));
    Some(match best.filter(|(_, draft)| worth(&draft.chits) > worth(&coach.draft.chits).max(0)) {
        Some((choice, draft)) if draft.chits.contains(&Chit::GeneralOffensive) => tap(
            CHITS,
            choice,
            "Units act only when a chit of yours is drawn from the cup. A General Offensive, once a year, lets all of them act.",
        ),
        Some((choice, _)) => tap(
            CHITS,
            choice,
            "The General Offensive is spent. An HQ's chit lets the units within four hexes of it act.",
        ),
        None => tap(
            CHITS,
            coach.button(Role::Confirm).or_else(|| coach.finish())?,
            "What you buy goes into the cup, face down. In a bigger game the enemy's chits are in there too.",
        ),
    })
}

/// The German steps in which the lesson gives no order.
pub fn pass(coach: &Coach) -> Option<Advice> {
    let (topic, first, again) = match coach.decision.question {
        Question::Build => {
            let text = "Basic Resource Points, at the top, are your money. A turn begins with building, but your army \
                is big enough: keep them for the attack.";
            let advice = coach.teach(BRPS, coach.finish()?, text, "A new turn. Keep your BRPs for chits.");
            return Some(Advice { subject: Some(Subject::Treasuries), ..advice });
        }
        Question::Redeploy => (
            "Redeploying",
            "Units behind the front could now travel far by rail, but could not then fight. Yours are already in place.",
            "Nothing needs to travel.",
        ),
        Question::CounterAir => (
            "Airfields",
            "Aircraft could strike enemy airfields now, but each flies only once a turn. Keep yours for the battles.",
            "Keep your aircraft for the battles.",
        ),
        Question::Repair => (
            "Repairs",
            "Last in a turn, BRPs can bring weakened units back to full strength. You can do without.",
            "You can do without repairs.",
        ),
        Question::Land => ("Landing", "After the battles, aircraft fly home.", "The aircraft fly home."),
        Question::AirLosses(_) => {
            return Some(tap("Losses in the air", coach.duty()?, "Fighters have shot down some of your aircraft."));
        }
        Question::Intercept => ("Interception", "Your fighters could meet this flight. Let it pass.", "Let it pass."),
        _ => return None,
    };
    Some(coach.teach(topic, coach.finish()?, first, again))
}

pub fn answer_for_poland(coach: &Coach) -> Option<Advice> {
    const TOPIC: &str = "Poland's choice";
    let what = match coach.decision.question {
        Question::Build => "Poland could build now, but saves its BRPs.",
        Question::Redeploy => "Poland leaves its units where they are.",
        Question::Intercept => "Polish fighters could meet your aircraft, but stay at home.",
        Question::DefensiveSupport => "Poland could add its aircraft to a defence, but holds them back.",
        Question::MinorImpulse => "A small nation may make one small push each turn. Poland stays put.",
        Question::Repair => "Poland repairs nothing.",
        Question::AirLosses(_) => "Poland chooses which of its aircraft are lost.",
        Question::Land => "Poland's aircraft need somewhere to land.",
        _ => "The other side has nothing to do here.",
    };
    let first = format!(
        "Both sides share this screen, and the bar says whose choice it is. Today you answer for Poland too. {what}"
    );
    Some(coach.teach(TOPIC, coach.duty()?, &first, what))
}
