//! What each step is for, and what a sensible player does in it.

mod operations;
mod pacific;
mod politics;
mod sea;
mod turn;

use engine::screen::Help;

use crate::{
    Question, Stage,
    screen::desk::{Desk, Tool},
};

pub fn help(desk: &Desk, question: &Question) -> Help {
    let (now, draft) = (desk.now, desk.draft);
    if let Some(help) =
        draft.proposal.as_ref().map(pacific::of_proposal).or_else(|| pacific::in_place_of(desk, question))
    {
        return help;
    }
    match question {
        Question::Variants(question) => crate::screen::variants::help(now, question),
        Question::Deploy => turn::DEPLOY,
        Question::Build if draft.tool == Some(Tool::Scrap) => turn::SCRAP,
        Question::Build => turn::BUILD,
        Question::BuyChits => turn::CHITS,
        Question::DeclareWar => turn::SCRIPTED_WAR,
        Question::Redeploy if draft.sea.transfer.is_some() => turn::TRANSFER,
        Question::Redeploy if draft.sea.landfall.is_some() => turn::CROSSING,
        Question::Redeploy => turn::REDEPLOY,
        Question::MinorImpulse => turn::MINOR_IMPULSE,
        Question::Repair if draft.tool == Some(Tool::Disband) => turn::DISBAND,
        Question::Repair => turn::REPAIR,
        Question::Surprise(_) => operations::SURPRISE,
        Question::Centre => operations::CENTRE,
        Question::Move if now.active().exploiting => operations::EXPLOIT,
        Question::Move if now.active().active.is_empty() => operations::REBASE,
        Question::Move => operations::MOVE,
        Question::CounterAir if now.scenario.whole_war => operations::RAIDS,
        Question::CounterAir => operations::COUNTER_AIR,
        Question::Airdrop => operations::AIRDROP,
        Question::Attack if now.sailing.assaults_only => sea::ASSAULT,
        Question::Attack => operations::ATTACK,
        Question::DefensiveSupport => operations::DEFENSIVE_SUPPORT,
        Question::Fight => operations::FIGHT,
        Question::Advance => operations::ADVANCE,
        Question::Intercept => operations::INTERCEPT,
        Question::AirLosses(_) => operations::AIR_LOSSES,
        Question::Land => operations::LAND,
        Question::Loss(_) => operations::LOSS,
        Question::Stand(_) => operations::STAND,
        Question::Retreat(_) => operations::RETREAT,
        Question::Sea(question) => sea::in_boxes(question, now.phase),
        Question::Sailing(question) => sea::under_way(question, now.active().stage == Stage::Landings),
        Question::Politics(question) => politics::of_nations(question),
        Question::Markers(question) => politics::of_markers(question),
        Question::Pacific(question) => pacific::of_question(question),
    }
}
