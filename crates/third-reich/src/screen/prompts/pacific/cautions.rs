//! What the Pacific war adds to the things that a player would regret.

use engine::{Refusal, screen::Caution};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Attack,
    Nation::{self, Britain, Japan, UnitedStates},
    Question, Season, Situation, Theatre,
    combat::declaration,
    markers::{Duty, far_east::DISGRACE},
    pacific::{
        colonies, embargo,
        japan::{self, COST_OF_DEFIANCE},
    },
    politics::{self, Fact},
    screen::{
        desk::Desk,
        prompts::cautions::{caution, is_near},
        words,
    },
};

pub fn cautions(now: &Situation, nation: Nation, question: &Question) -> Vec<Option<Caution>> {
    let impulse = now.active();
    match question {
        _ if !now.map.has(Theatre::Pacific) => Vec::new(),
        Question::Politics(politics::Question::Declare) => vec![ultimatum(now, nation), unused_vote(now, nation)],
        Question::BuyChits if now.cup_on_sale() == Theatre::Pacific => vec![edict(now, nation)],
        Question::Redeploy => vec![short_garrisons(now, nation, |_| true)],
        Question::Move => {
            let active = impulse.active.iter().map(|it| it.unit).filter(|&it| now.unit(it).hex().is_some());
            let active = active.collect_vec();
            let ends_here = !active.is_empty() && !declaration::has_target(now);
            vec![
                short_garrisons(now, nation, |hex| is_near(now, &active, hex)),
                edict(now, nation).filter(|_| ends_here),
            ]
        }
        Question::Attack if impulse.attacks.is_empty() => vec![edict(now, nation)],
        _ => Vec::new(),
    }
}

fn ultimatum(now: &Situation, nation: Nation) -> Option<Caution> {
    let text = format!(
        "The armed forces have demanded war with a major. Without one, Japan loses {COST_OF_DEFIANCE} BRPs now."
    );
    caution(now, "24.31", text, &[]).filter(|_| nation == Japan && japan::defies_the_ultimatum(now))
}

fn unused_vote(now: &Situation, nation: Nation) -> Option<Caution> {
    let is_unused = |&it: &Theatre| now.since(Fact::Authorised(it)) == Some(now.turn) && now.us_level(it).is_some();
    let theatre = Theatre::BOTH.into_iter().find(is_unused).filter(|_| nation == UnitedStates)?;
    let text =
        format!("Congress has voted for war in {}, and its vote lapses with this turn.", words::theatre(theatre));
    caution(now, "23.41", text, &[])
}

fn edict(now: &Situation, nation: Nation) -> Option<Caution> {
    let is_owed = now.markers.owes(&Duty::ImperialEdict) && now.since(Fact::JapanAttacked) != Some(now.turn);
    let text = format!(
        "The Emperor has ordered an attack. Japan loses {DISGRACE} BRPs unless its ground units make one this turn."
    );
    caution(now, "3.14", text, &[]).filter(|_| nation == Japan && is_owed)
}

/// Garrisons are counted for the Spring's income, so only Winter's steps warn, of lands that they could still reach.
fn short_garrisons(now: &Situation, nation: Nation, can_help: impl Fn(Hex) -> bool) -> Option<Caution> {
    let lands = colonies::garrisons(now, nation).filter(|_| now.turn.season == Season::Winter);
    let is_restless = |name: &str| nation == Britain && name == "India" && colonies::is_india_restless(now);
    let (lacks, hexes): (Vec<_>, Vec<_>) = lands
        .filter(|&(land, has, needs)| {
            (has < needs || is_restless(&land.name)) && land.keys.iter().any(|&it| can_help(it))
        })
        .map(|(land, has, needs)| {
            let lack = match is_restless(&land.name) {
                true => "India needs a 3-4 INF from abroad in each objective".into(),
                false => format!("{} has {has} of {}", land.name, words::count(needs, "unit")),
            };
            (lack, land.keys.first().copied())
        })
        .unzip();
    let text = format!("A land that is short of its garrison pays less in the Spring: {}.", lacks.join("; "));
    caution(now, "14.83", text, &hexes.into_iter().flatten().collect_vec()).filter(|_| !lacks.is_empty())
}

/// Warns, as an attack is put together, that it may bring an embargo.
pub fn show_embargo_risk(desk: &mut Desk, attack: &Attack) {
    let now = desk.now;
    if attack.units.iter().any(|&unit| now.unit(unit).nation == Japan) && embargo::is_risked(now, attack) {
        let reason = format!("An attack in China puts an embargo in the cup, {} times in 6", embargo::PROVOKED_ON);
        desk.offer.prompt.warning = Some(Refusal::new("24.2", reason));
    }
}
