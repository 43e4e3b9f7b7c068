//! The prompt for each question, with its help, its cautions and its reasons for what it leaves out.

pub(super) mod attack;
mod battle;
mod build_sheet;
mod cautions;
mod chits;
pub(super) mod flying;
mod help;
pub(super) mod marching;
pub(super) mod pacific;
mod production;
mod reasons;
mod repair;
mod shipyard;

pub use reasons::why_not;

use super::desk::Desk;
use crate::Question;

pub fn lay_out(desk: &mut Desk, question: &Question) {
    if let Some(proposal) = &desk.draft.proposal {
        return pacific::consider(desk, proposal);
    }
    match question {
        Question::Pacific(question) => pacific::lay_out(desk, question),
        Question::Sea(question) => super::sea::lay_out(desk, question),
        Question::Sailing(question) => super::sailing::lay_out(desk, question),
        Question::Politics(question) => super::politics::lay_out(desk, question),
        Question::Markers(question) => super::markers::lay_out(desk, question),
        Question::Variants(question) => super::variants::ask(desk, question),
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
    super::variants::offer_orders(desk, question);
    pacific::show_claim(desk, question);
    if question.leads_an_impulse() {
        super::politics::offer_intervention(desk);
    }
}

/// Completes a prompt that has been laid out.
pub fn add_guidance(desk: &mut Desk, question: &Question) {
    desk.offer.prompt.help = Some(help::help(desk, question));
    if desk.offer.prompt.finish().is_some() {
        desk.offer.prompt.cautions = cautions::cautions(desk.now, desk.nation, question);
    }
    desk.offer.prompt.explain_the_rest();
}
