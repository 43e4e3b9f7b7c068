//! What a player would regret on ending a phase.

use engine::screen::{Caution, words::count};
use itertools::Itertools;

use super::{attack, phase, proposal, reach};
use crate::{
    FrontOption, Hex, Mark, Nation, Phase, Season, Situation,
    economy::accounts,
    land::stacking,
    politics::{minors, war},
    screen::{desk::seat_of, space, terms},
    sequence::initiative_total,
    supply::Assessment,
};

/// An enemy this near could reach a capital in its next turn.
const THREAT: u32 = 6;

fn caution(text: impl Into<String>, rule: &'static str, hexes: impl IntoIterator<Item = Hex>) -> Option<Caution> {
    let spaces = hexes.into_iter().map(space).sorted().dedup().collect_vec();
    (!spaces.is_empty()).then(|| Caution { text: text.into(), rule, spaces })
}

pub fn all(now: &Situation) -> Vec<Caution> {
    let checks: &[fn(&Situation) -> Option<Caution>] = match phase(now) {
        Phase::Movement => &[overstacked, unentered, starving, open_capital],
        Phase::Combat => &[lapsing, idle_offensive, starving],
        Phase::Exploitation => &[unexploited],
        Phase::ExploitationCombat => &[idle_armour],
        Phase::Redeployment => &[open_capital, eastern_garrison, india, iraq],
        _ => &[],
    };
    checks.iter().filter_map(|check| check(now)).collect()
}

/// The side that moves first risks two enemy turns in a row if it falls behind in BRPs. A new year starts afresh.
pub fn double_move(now: &Situation, cost: i32) -> Option<Caution> {
    let [ours, theirs] = [now.side, now.side.other()].map(|side| initiative_total(now, side));
    let is_at_stake = now.initiative == now.side && now.turn.season != Season::Winter && now.minor.is_none();
    (is_at_stake && (ours - cost..ours).contains(&(theirs - 1))).then(|| Caution {
        text: format!(
            "This leaves your side {} BRPs to the enemy's {theirs}, who could then move twice in a row.",
            ours - cost
        ),
        rule: "9.11",
        spaces: Vec::new(),
    })
}

fn overstacked(now: &Situation) -> Option<Caution> {
    let is_own = |&hex: &Hex| now.stack(hex).any(|unit| now.acting().contains(unit.nation()));
    caution(
        "Units beyond a hex's stacking limit will be lost.",
        "R11",
        stacking::overstacked(now).into_iter().filter(is_own),
    )
}

fn lapses(now: &Situation, is_at_risk: impl Fn(Nation) -> bool) -> Option<Caution> {
    let is_own = |minor| matches!(now.status(minor), crate::Status::Invaded(by) if now.acting().contains(by));
    let minors = war::idle_wars(now).into_iter().filter(|&it| is_own(it) && is_at_risk(it)).collect_vec();
    let text = format!(
        "The war on {} lapses unless you enter or attack it in this turn.",
        minors.iter().map(|&it| terms::the(it)).join(" and ")
    );
    caution(text, "9.22", minors.iter().filter_map(|&it| seat_of(now, it)))
}

fn lapsing(now: &Situation) -> Option<Caution> {
    lapses(now, |_| true)
}

/// Troops that stand next to its army can still attack it.
fn unentered(now: &Situation) -> Option<Caution> {
    let is_defended = |minor, hex| now.stack(hex).any(|unit| unit.nation() == minor);
    lapses(now, |minor| !proposal::own_units(now).any(|(_, at)| now.map.by_land(at).any(|hex| is_defended(minor, hex))))
}

fn starving(now: &Situation) -> Option<Caution> {
    let lost = Assessment::of(now, |unit| unit.is(Mark::Unsupplied) && now.acting().contains(unit.nation())).unsupplied;
    let text = format!("{} will be lost after combat, unless a supply line is opened.", count(lost.len(), "unit"));
    caution(text, "R29", lost.iter().filter_map(|&id| now.unit(id).hex()))
}

fn open_capital(now: &Situation) -> Option<Caution> {
    let is_open = |&(nation, capital): &(Nation, Hex)| {
        let lines = now.lines(now.camp(nation));
        let is_threatened = lines.enemies.iter().any(|hex| hex.distance(capital) <= THREAT);
        lines.held.contains(capital) && !lines.occupied.contains(capital) && is_threatened
    };
    let capitals = now.acting().iter().filter_map(|nation| Some((nation, now.map.capital(nation)?)));
    let hexes = capitals.filter(is_open).map(|it| it.1).collect_vec();
    let names = hexes.iter().map(|&hex| now.map.name(hex)).join(" or ");
    caution(format!("No unit guards {names}, and the enemy is near."), "4.52", hexes)
}

fn idle_offensive(now: &Situation) -> Option<Caution> {
    let is_unused = |attack: &crate::Attack| {
        let (power, front) = (proposal::leader(now, &attack.units), now.map.front(attack.target));
        now.power(power).options.get(&front) == Some(&FrontOption::Offensive)
            && !now.attacked.iter().any(|hex| now.map.front(hex) == front)
    };
    let has_offensive =
        now.acting().majors().any(|it| now.power(it).options.values().contains(&FrontOption::Offensive));
    let targets = has_offensive.then(|| attack::openings(now))?.into_iter().filter(is_unused).map(|it| it.target);
    caution("You have an offensive on this front, and have made no attack there.", "9.23", targets)
}

fn unexploited(now: &Situation) -> Option<Caution> {
    let is_ready = |&id: &crate::UnitId| {
        now.acting().contains(now.unit(id).nation()) && reach::may_lift(now, now.unit(id)).is_ok()
    };
    let unused = now.breakthroughs.iter().filter(|it| it.chain.is_empty() && it.reserves.iter().any(is_ready));
    caution(
        "No armour has gone through this breakthrough, and it closes with this phase.",
        "R15",
        unused.map(|it| it.hex),
    )
}

fn idle_armour(now: &Situation) -> Option<Caution> {
    let targets = attack::openings(now).into_iter().map(|it| it.target).filter(|_| now.attacked.is_empty());
    caution("Your exploiting armour has made no attack.", "R15", targets)
}

fn eastern_garrison(now: &Situation) -> Option<Caution> {
    let is_short =
        now.acting().contains(Nation::Germany) && now.has_pact() && war::eastern_factors(now) < war::EASTERN_GARRISON;
    let text =
        format!("With under {} German factors on the eastern front, Russia may declare war.", war::EASTERN_GARRISON);
    caution(text, "R58", seat_of(now, Nation::Poland).filter(|_| is_short))
}

fn india(now: &Situation) -> Option<Caution> {
    let short = accounts::indian_shortfall(now) * u32::from(now.acting().contains(Nation::Britain));
    let text = format!("India is {} short, which costs Britain BRPs in every turn.", count(short, "ground factor"));
    caution(text, "4.95", now.map.locate(crate::OffMap::India.into()).filter(|_| short > 0))
}

fn iraq(now: &Situation) -> Option<Caution> {
    let is_restless = now.acting().contains(Nation::Britain) && minors::is_iraq_restless(now);
    caution("Iraq has no garrison, and may revolt.", "R53", seat_of(now, Nation::Iraq).filter(|_| is_restless))
}
