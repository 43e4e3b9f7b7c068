//! The charts: victory, incomes, objectives, wars, units and research.

use engine::screen::{self, Section, Sheet};
use itertools::Itertools;
use strum::VariantArray;

use super::{capitalised, counters};
use crate::{
    Advance, Economy, Item, Kind, Power, Side, Situation, Token,
    economy::{income, mobilize, objectives},
    victory::{self, Goal},
};

pub fn all(now: &Situation) -> Vec<Sheet> {
    let mut sheets = vec![victory(now), incomes(now), objectives(now), wars(now), units(now)];
    sheets.extend(now.options.research.then(|| research(now)));
    sheets.push(sources(now));
    sheets
}

fn progress(now: &Situation, side: Side, (name, text): (&str, &str), goal: &Goal, is_won: bool) -> screen::Goal {
    let missing = goal.spaces.iter().filter(|&&at| !now.side_holds(side, at)).collect_vec();
    let note = match missing.len() {
        _ if is_won || goal.is_met() => String::new(),
        0 | 9.. => String::new(),
        // The goal's own words name the place.
        _ if goal.need == 1 => String::new(),
        _ => format!("Not held: {}", missing.iter().join(", ")),
    };
    screen::Goal { name: name.into(), text: text.into(), have: goal.have, need: goal.need, is_won, note }
}

fn victory(now: &Situation) -> Sheet {
    let tokens = |side: Side| {
        let own = Token::VARIANTS.iter().filter(|token| token.side() == side);
        let goals = own.map(|token| progress(now, side, token.words(), &token.goal(now), now.tokens.contains(token)));
        Section::new(format!("{side}: {} won", victory::tokens(now, side))).goals(goals)
    };
    let cities = |side: Side| {
        let conditions = victory::conditions(now, side).into_iter();
        Section::new(side.to_string())
            .goals(conditions.map(|(name, goal)| progress(now, side, (name, ""), &goal, false)))
    };
    let last = now.scenario.last_round;
    let rule = match now.house_rules() {
        true => format!(
            "A token is won at once, and kept. After round {last} the side with more wins, and the Allies win a tie."
        ),
        false => format!(
            "A side wins by meeting one of its goals for a whole round, with a capital of its own. After round {last} it is a draw."
        ),
    };
    let sides = Side::BOTH.map(|side| if now.house_rules() { tokens(side) } else { cities(side) });
    Sheet { title: "Victory".into(), sections: [Section::default().text(rule)].into_iter().chain(sides).collect() }
}

fn incomes(now: &Situation) -> Sheet {
    let row = |&economy: &Economy| {
        let figures = [now.treasury(economy), income::of_land(now, economy), objectives::earned(now, economy)];
        let [treasury, land, goals] = figures.map(|figure| figure.to_string());
        let note = match income::collects(now, economy) {
            true => String::new(),
            false if economy == Economy::China => format!(
                "Recruits {}",
                mobilize::recruits(now).iter().filter(|it| it.1 > 0).map(|it| it.0.counted(it.1)).join(", ")
            ),
            false => "Its capital has fallen".into(),
        };
        [economy.to_string(), treasury, land, goals, note]
    };
    Sheet::of(
        "Incomes",
        Section::default()
            .columns(["Power", "IPCs", "Land", "Objectives", "Note"])
            .rows(Economy::VARIANTS.iter().map(row)),
    )
}

fn objectives(now: &Situation) -> Sheet {
    let section = |&economy: &Economy| {
        let rows = objectives::of(now, economy)
            .into_iter()
            .map(|it| [it.text.to_owned(), it.ipcs.to_string(), (it.ipcs * it.times).to_string()]);
        Some(Section::new(economy.to_string()).columns(["Objective", "Pays", "Now"]).rows(rows))
            .filter(|it| !it.rows.is_empty())
    };
    Sheet { title: "Objectives".into(), sections: Economy::VARIANTS.iter().filter_map(section).collect() }
}

fn wars(now: &Situation) -> Sheet {
    let row = |ally: Power| {
        let [germany, japan, italy] = [Power::Germany, Power::Japan, Power::Italy]
            .map(|axis| if now.at_war(axis, ally) { "War" } else { "Peace" });
        [ally.livery().name, germany, japan, italy]
    };
    Sheet::of(
        "Wars",
        Section::default().columns(["Ally", "Germany", "Japan", "Italy"]).rows(Side::Allies.powers().map(row)),
    )
}

pub fn ability(kind: Kind, house_rules: bool) -> &'static str {
    match kind {
        Kind::Infantry => "Attacks at 2 with an artillery",
        Kind::Mechanized => "Attacks at 2 with an artillery; blitzes with a tank",
        Kind::Artillery => "Supports one infantry of either kind",
        Kind::Tank => "Blitzes through an empty territory",
        Kind::Aaa => "Fires at up to three aircraft before a battle",
        Kind::Fighter => "Lands on carriers, scrambles, escorts and intercepts",
        Kind::Tactical => "Attacks at 4 with a fighter or a tank; bombs bases",
        Kind::Strategic => "Bombs any facility, for a die plus 2",
        Kind::Submarine => "Strikes first or submerges, unless a destroyer is there",
        Kind::Transport if house_rules => "Carries a land unit and an infantry; three can take one hit",
        Kind::Transport => "Carries a land unit and an infantry; is lost last",
        Kind::Destroyer => "Finds submarines",
        Kind::Cruiser if house_rules => "Bombards; throws two dice against air and sea together",
        Kind::Cruiser => "Bombards",
        Kind::Carrier => "Takes two hits; holds two aircraft unless damaged",
        Kind::Battleship if house_rules => "Takes two hits; bombards; undamaged, throws two dice against air and sea",
        Kind::Battleship => "Takes two hits; bombards",
    }
}

fn units(now: &Situation) -> Sheet {
    let row = |kind: Kind| {
        let profile = now.profile(kind);
        let [cost, movement, attack, defence] =
            [profile.cost, profile.movement, profile.attack, profile.defence].map(|it| it.to_string());
        [capitalised(kind), cost, movement, attack, defence, ability(kind, now.house_rules()).into()]
    };
    let pieces = Kind::all().map(|kind| (counters::item(now.power, Item::Unit(kind)), capitalised(kind)));
    let section = Section::default().text("A die hits if it shows the unit's value or less.").counters(pieces);
    Sheet::of(
        "Units",
        section.columns(["Unit", "Cost", "Move", "Attack", "Defence", "Ability"]).rows(Kind::all().map(row)),
    )
}

pub fn research(now: &Situation) -> Sheet {
    let chart = |chart| {
        let rows = Advance::chart(chart).iter().map(|&advance| {
            let holders = Power::PLAYERS.into_iter().filter(|&power| now.knows(power, advance)).join(", ");
            [advance.to_string(), advance.effect().into(), holders]
        });
        Section::new(format!("Chart {chart}")).columns(["Advance", "Effect", "Held by"]).rows(rows)
    };
    Sheet { title: "Research".into(), sections: vec![chart(1), chart(2)] }
}

fn sources(now: &Situation) -> Sheet {
    let parts =
        [("Map", &now.map.provenance), ("Charts", &now.charts.provenance), ("Scenario", &now.scenario.provenance)];
    Sheet {
        title: "Sources".into(),
        sections: parts.map(|(name, source)| Section::new(name).text(source.to_string())).into(),
    }
}
