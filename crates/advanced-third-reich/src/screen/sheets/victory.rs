//! How near each contender is to winning, and who holds the objectives.

use engine::screen::{
    Goal, Section,
    words::{capitalised, count},
};
use itertools::Itertools;
use strum::{IntoEnumIterator, VariantArray};

use crate::{
    Fact, Front, Hex, Nation, Situation, Stance,
    screen::terms,
    victory::{self, Condition, Contender, Level},
};

pub fn sections(now: &Situation) -> Vec<Section> {
    let terms = now.scenario.terms(now.format.plays_on);
    let goals = |contender: Contender| {
        let levels = Level::VARIANTS.iter().zip(terms.victory.get(&contender).into_iter().flatten());
        let goals = levels.filter_map(|(&level, &condition)| Some(goal(now, contender, level, condition?)));
        let handicap = if is_handicapped(now, contender) {
            "Troops have left Siberia, which costs an objective or a turn."
        } else {
            ""
        };
        Section::new(contender.name()).text(handicap).goals(goals)
    };
    let end = format!(
        "The game ends after {}, or when Germany falls. The highest level then wins, and equal levels draw (7.251).",
        terms.last_turn
    );
    let end = now.result.as_ref().map(victory::verdict).map_or(end, |it| format!("{}. {}", it.headline, it.reason));
    let mut sections = victory::contenders(now).into_iter().map(goals).collect_vec();
    sections.push(Section::new("The end").text(end));
    sections.extend(Front::iter().map(|front| objectives(now, front)).filter(|section| !section.rows.is_empty()));
    sections.push(Section::new("Source").text(now.scenario.provenance.to_string()));
    sections
}

fn is_handicapped(now: &Situation, contender: Contender) -> bool {
    contender.powers().contains(Nation::Russia) && victory::is_siberia_stripped(now)
}

fn goal(now: &Situation, contender: Contender, level: Level, condition: Condition) -> Goal {
    let (is_met, first) = (victory::is_met(now, contender, condition), now.scenario.position.turn);
    let held = |contender: Contender| u32::from(victory::objectives(now, contender.powers()));
    let to_go = |have: u32, need: u32, thing| match need.saturating_sub(have) {
        0 => "Enough for now".into(),
        short => format!("{} short", count(short, thing)),
    };
    let tally = |have, need, thing| (have, need, to_go(have, need, thing));
    let (have, need, note) = match condition {
        Condition::Objectives(need) => {
            tally(held(contender), u32::from(need) + u32::from(is_handicapped(now, contender)), "objective")
        }
        Condition::AxisObjectives { count, after } => match now.scores.get(&after) {
            Some(&score) => (score.into(), count.into(), format!("It held {score}")),
            None => tally(held(Contender::Axis), count.into(), "objective"),
        },
        Condition::GermanyFallsBy(turn) => {
            let left = if now.turn > turn {
                "Too late".into()
            } else {
                format!("{} left", count(turn.since(now.turn) + 1, "turn"))
            };
            (is_met.into(), 1, left)
        }
        Condition::SurvivesUntil(turn) => {
            let fell = contender.powers().iter().next().and_then(|power| now.since(Fact::Fell(power)));
            let (have, need, note) =
                tally(fell.unwrap_or(now.turn).since(first).into(), turn.since(first).into(), "turn");
            (have, need, fell.map_or(note, |turn| format!("It fell in {turn}")))
        }
        Condition::Conquests(need) => {
            let is_beaten =
                |&major: &Nation| matches!(now.power(major).stance, Stance::Conquered | Stance::Surrendered);
            tally(contender.side().other().majors().filter(is_beaten).count() as u32, need.into(), "power")
        }
    };
    // What is counted at the end is not won before it.
    let is_final = now.result.is_some() || !matches!(condition, Condition::Objectives(_) | Condition::Conquests(_));
    let is_won = is_met && is_final;
    let (name, text) = (format!("{} victory", capitalised(level)), capitalised(condition.describe()));
    Goal { name, text, have: have.min(need), need, is_won, note: if is_won { String::new() } else { note } }
}

fn objectives(now: &Situation, front: Front) -> Section {
    let hexes = now.map.objectives().filter(|&hex| now.is_in_play(hex) && now.map.front(hex) == front);
    let credit = |&hex: &Hex| victory::credit(now, hex);
    let holders = hexes.sorted_by_key(|hex| (credit(hex).is_none(), credit(hex), now.map.name(*hex))).chunk_by(credit);
    let rows = holders.into_iter().map(|(holder, hexes)| {
        let names = hexes.map(|hex| now.map.name(hex)).collect_vec();
        [holder.map_or("Neutral", Nation::name).into(), names.len().to_string(), names.join(", ")]
    });
    Section::new(format!("Objectives on {}", terms::front(front))).columns(["Holder", "Number", "Cities"]).rows(rows)
}
