//! Why a hex that a prompt leaves out cannot be chosen.

use engine::{Refusal, ensure, screen::Mark};
use geography::Hex;

use super::{attack, battle, flying, marching, pacific, production, repair};
use crate::{
    Chit, Mission, Nations, Question,
    economy::spend,
    impulse::{activation, chits},
    markers,
    politics::{self, Approach, declaration, diplomacy::bribery},
    sailing,
    screen::{self, desk::Desk},
    sea,
};

/// For a desk that has been laid out. `Ok` if the hex can be chosen, or is open sea that nobody could mean to choose.
pub fn why_not(desk: &Desk, question: &Question, hex: Hex) -> Result<(), Refusal> {
    let (now, prompt) = (desk.now, &desk.offer.prompt);
    let marked = prompt.spaces.iter().find(|marked| marked.space == now.map.space(hex));
    let is_open_sea =
        now.map.site(hex).terrain.is_water() && now.charts.sea.box_at(hex).is_none() && !now.map.is_depot(hex);
    if marked.map_or(is_open_sea && !has_picked(desk), |marked| marked.choice.is_some()) {
        return Ok(());
    }
    by_the_rules(desk, question, hex)?;
    Err(Refusal::new(prompt.rule, in_general(desk, question, hex)))
}

fn has_picked(desk: &Desk) -> bool {
    let prompt = &desk.offer.prompt;
    prompt.pieces.iter().any(|piece| piece.chosen)
        || prompt.spaces.iter().any(|it| it.mark == Mark::Selected && it.choice.is_some())
}

/// What the rules would say to the order that the tap seems to mean. `Ok` if it means none.
fn by_the_rules(desk: &Desk, question: &Question, hex: Hex) -> Result<(), Refusal> {
    match question {
        _ if desk.draft.proposal.is_some() => Ok(()),
        Question::Deploy => marching::why_not_deploy(desk, hex),
        Question::Build => production::why_not(desk, hex),
        Question::BuyChits => hq_chit(desk, hex),
        Question::Redeploy => marching::why_not_redeploy(desk, hex),
        Question::MinorImpulse | Question::Centre => activation::centre_on(desk.now, desk.nation, hex).map(drop),
        Question::Repair => repair::why_not(desk, hex),
        Question::Move => marching::why_not_move(desk, hex),
        Question::CounterAir if desk.now.scenario.whole_war => screen::sailing::raids::why_not(desk, hex),
        Question::CounterAir => flying::why_not(desk, Mission::Strafe, hex),
        Question::Airdrop => flying::why_not(desk, Mission::Drop, hex),
        Question::DefensiveSupport => flying::why_not(desk, Mission::DefensiveSupport, hex),
        Question::Intercept => flying::why_not_intercept(desk, hex),
        Question::Land => flying::why_not_land(desk, hex),
        Question::Attack => attack::why_not(desk, hex),
        Question::Advance => battle::why_not_advance(desk, hex),
        Question::Retreat(battle) => battle::why_not_retreat(desk, battle, hex),
        Question::Sea(question) => screen::sea::why_not(desk, question, hex),
        Question::Sailing(question) => screen::sailing::why_not(desk, question, hex),
        Question::Politics(question) => {
            screen::politics::why_not(desk, question, hex)?;
            match question {
                politics::Question::Diplomacy if desk.offer.prompt.rule != "17.1" => bribe(desk, hex),
                politics::Question::Declare => war(desk, hex),
                _ => Ok(()),
            }
        }
        Question::Markers(question) => screen::markers::why_not(desk, question, hex),
        _ => Ok(()),
    }
}

fn hq_chit(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let (now, nation) = (desk.now, desk.nation);
    let chit = chits::mix(now, nation).into_iter().find(|&chit| matches!(chit, Chit::Hq(hq) if now.hex_of(hq) == hex));
    chit.map_or(Ok(()), |chit| chits::check(now, nation, &[&desk.draft.chits[..], &[chit]].concat()).map(drop))
}

fn bribe(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let (now, by) = (desk.now, desk.nation);
    let Some(minor) = now.controller(hex) else { return Ok(()) };
    ensure!(!minor.is_major(), "16.1", "Only minors can be bribed, and that hex is held by {minor}");
    let is_open = bribery::possible(now, by, minor).next().is_some();
    ensure!(!is_open, "16.1", "To work on {minor}, tap its capital or its button");
    let brps = bribery::allowance_left(now, by, minor);
    bribery::check(now, Approach { by, minor, against: None, brps })?;
    spend(now, by, brps.into(), crate::Cause::Diplomacy).map(drop)
}

fn war(desk: &Desk, hex: Hex) -> Result<(), Refusal> {
    let (now, by) = (desk.now, desk.nation);
    let Some(on) = now.controller(hex) else { return Ok(()) };
    ensure!(on != by, "5.4", "That is your own land. To declare war, tap another nation's marked capital");
    declaration::check(now, by, on, false)?;
    let capital = now.map.capital(on).map(|capital| format!("its capital, {}", now.map.name(capital)));
    Err(Refusal::new("5.4", format!("To consider war on {on}, tap {}", capital.unwrap_or("its button".into()))))
}

/// What the step wants in place of that hex.
fn in_general(desk: &Desk, question: &Question, hex: Hex) -> String {
    use politics::Question as Politics;
    let idle = |verb| nothing_to_pick(desk, hex, verb);
    let said = match question {
        _ if desk.draft.proposal.is_some() => "Give the order in the bar below, or cancel it",
        Question::Pacific(question) => pacific::in_general(question),
        Question::Deploy | Question::Politics(Politics::Mobilise | Politics::Resettle) => return idle("be set up"),
        Question::Redeploy if desk.draft.sea.transfer.is_some() => {
            "A transfer uses only the ports that are marked, if any"
        }
        Question::Redeploy | Question::Politics(Politics::Occupation { .. }) => return idle("redeploy"),
        Question::Move => return idle("move"),
        Question::CounterAir => return idle("make a raid"),
        Question::Airdrop => return idle("drop"),
        Question::DefensiveSupport => return idle("reach a hex under attack"),
        Question::Intercept => return idle("intercept"),
        Question::Repair if desk.draft.tool.is_some() => return idle("be disbanded"),
        Question::Repair => return idle("be repaired"),
        Question::Sea(sea::Question::Place) if has_picked(desk) => "Ships and TAC go to a marked box, not to a hex",
        Question::Sea(sea::Question::Place) => return idle("go in a sea box"),
        Question::Sailing(sailing::Question::Sail | sailing::Question::FrenchFleet) => return idle("sail"),
        Question::Sailing(sailing::Question::Cover(_)) => return idle("cover the landing"),
        Question::Markers(markers::Question::Bomb) => return idle("carry the bomb"),
        Question::Markers(markers::Question::Iraq) => return idle("go to Iraq"),
        Question::Markers(markers::Question::Upgrade) => return idle("be exchanged"),
        Question::Markers(markers::Question::GiveUp(_)) => return idle("be given up"),
        Question::Build if desk.draft.tool == Some(screen::desk::Tool::Scrap) => {
            "Ships to scrap are picked in the bar below"
        }
        Question::Build => "First tap a piece in the bar below. The hexes that can take it are then marked",
        Question::BuyChits => "Chits are bought in the bar below, or by tapping one of your HQs",
        Question::MinorImpulse | Question::Centre => "No unit that can still act stands within 3 hexes of there",
        Question::Attack if desk.now.active().attacks.iter().any(|it| it.targets.contains(&hex)) => {
            "That attack is declared already"
        }
        Question::Attack => "Only an enemy next to your active units can be attacked, and each such hex is marked",
        Question::Fight if desk.now.active().attacks.iter().any(|it| it.targets.contains(&hex)) => {
            "That battle is next: roll the dice for it in the bar below"
        }
        Question::Fight => "No attack on that hex is waiting to be fought",
        Question::Loss(_) | Question::AirLosses(_) => "Tap the counter in the bar below that takes the loss",
        Question::Stand(_) => "First choose, in the bar below, whether to stand or to retreat",
        Question::Land | Question::Sea(sea::Question::Return | sea::Question::Withdraw { .. }) if !has_picked(desk) => {
            "First tap a counter in the bar below. The bases open to it are then marked"
        }
        Question::Sea(sea::Question::Order(_)) => "Only a marked sea box has anything left to settle",
        Question::Sailing(sailing::Question::Beachhead(_)) => "Only a marked beachhead of yours can be moved",
        Question::Markers(markers::Question::Victim) => "Mussolini will attack only one of the marked countries",
        Question::Markers(markers::Question::Share) => "The choice is between the two marked lands",
        Question::Markers(markers::Question::Scheme) => {
            "Churchill orders only what Britain has the means for, which is marked"
        }
        _ if desk.offer.prompt.spaces.iter().any(|it| it.choice.is_some()) => {
            "Only the marked hexes can be chosen in this step"
        }
        _ => "This choice is made in the bar below, not on the map",
    };
    said.into()
}

/// For the steps that begin by picking up pieces from the map.
fn nothing_to_pick(desk: &Desk, hex: Hex, verb: &str) -> String {
    let now = desk.now;
    let present = now.troops(hex) | now.aircraft(hex) | now.navy.in_port(hex).map(|it| it.nation).collect::<Nations>();
    let has_sources = desk.offer.prompt.spaces.iter().any(|it| it.mark == Mark::Source);
    let next = if has_sources { "Tap a framed stack first" } else { "None can now, so end the step" };
    match present.iter().next() {
        _ if has_picked(desk) => "What you have picked cannot go there. Tap a marked hex, or cancel".into(),
        Some(owner) if !present.contains(desk.nation) && !now.active().nations.meets(present) => {
            format!("Those pieces belong to {owner}, and this step is for {}", desk.nation)
        }
        Some(_) => format!("Nothing in that hex can {verb} in this step"),
        None => format!("There is no piece there to {verb}. {next}"),
    }
}
