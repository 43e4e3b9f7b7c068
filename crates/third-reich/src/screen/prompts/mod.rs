//! The prompt for each question, and why a hex that it leaves out cannot be chosen.

pub(super) mod attack;
mod battle;
mod build_sheet;
mod chits;
pub(super) mod flying;
pub(super) mod marching;
mod production;
mod repair;
mod shipyard;

use engine::Refusal;
use geography::Hex;

use super::desk::Desk;
use crate::{Mission, Question};

pub fn lay_out(desk: &mut Desk, question: &Question) {
    match question {
        Question::Sea(question) => super::sea::lay_out(desk, question),
        Question::Sailing(question) => super::sailing::lay_out(desk, question),
        Question::Politics(question) => super::politics::lay_out(desk, question),
        Question::Markers(question) => super::markers::lay_out(desk, question),
        Question::Deploy => marching::deploy(desk),
        Question::Build => production::build(desk),
        Question::BuyChits => chits::buy(desk),
        Question::DeclareWar => chits::declare_war(desk),
        Question::Redeploy => marching::redeploy(desk),
        Question::MinorImpulse | Question::Centre => chits::centre(desk),
        Question::Repair => repair::repair(desk),
        Question::Surprise(drawn) => chits::surprise(desk, *drawn),
        Question::Move => marching::movement(desk),
        Question::CounterAir if desk.now.scenario.whole_war => super::sailing::raids::plan(desk),
        Question::CounterAir => flying::counter_air(desk),
        Question::Airdrop => flying::airdrop(desk),
        Question::Attack => attack::declare(desk),
        Question::DefensiveSupport => flying::defensive_support(desk),
        Question::Fight => battle::fight(desk),
        Question::Advance => battle::advance(desk),
        Question::Intercept => flying::intercept(desk),
        Question::AirLosses(losses) => flying::losses(desk, losses),
        Question::Land => flying::land(desk),
        Question::Loss(battle) => battle::loss(desk, battle),
        Question::Stand(battle) => battle::stand(desk, battle),
        Question::Retreat(battle) => battle::retreat(desk, battle),
    }
}

/// `Ok` where there is nothing to explain.
pub fn why_not(desk: &Desk, question: &Question, hex: Hex) -> Result<(), Refusal> {
    match question {
        Question::Deploy => marching::why_not_deploy(desk, hex),
        Question::Build => production::why_not(desk, hex),
        Question::Redeploy => marching::why_not_redeploy(desk, hex),
        Question::Move => marching::why_not_move(desk, hex),
        Question::CounterAir if desk.now.scenario.whole_war => super::sailing::raids::why_not(desk, hex),
        Question::CounterAir => flying::why_not(desk, Mission::Strafe, hex),
        Question::Airdrop => flying::why_not(desk, Mission::Drop, hex),
        Question::DefensiveSupport => flying::why_not(desk, Mission::DefensiveSupport, hex),
        Question::Intercept => flying::why_not_intercept(desk, hex),
        Question::Land => flying::why_not_land(desk, hex),
        Question::Attack => attack::why_not(desk, hex),
        Question::Advance => battle::why_not_advance(desk, hex),
        Question::Retreat(battle) => battle::why_not_retreat(desk, battle, hex),
        Question::Sea(question) => super::sea::why_not(desk, question, hex),
        Question::Sailing(question) => super::sailing::why_not(desk, question, hex),
        Question::Politics(question) => super::politics::why_not(desk, question, hex),
        Question::Markers(question) => super::markers::why_not(desk, question, hex),
        _ => Ok(()),
    }
}
