//! Each power's option on each front.

use engine::screen::{Counter, Role, Section, Sheet, Symbol, words::count};
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::{allies, cautions};
use crate::{
    Action, Choice, Front, FrontOption, Situation,
    combat::attrition,
    economy::{accounts, options},
    screen::{
        counters,
        desk::{Desk, Draft, draft},
    },
};

fn standing(now: &Situation) -> Vec<Choice> {
    let pairs = now.acting().majors().cartesian_product(Front::iter().collect_vec());
    let engaged = pairs.filter(|&(power, front)| options::is_engaged(now, power, front));
    engaged.map(|(power, front)| Choice { power, front, option: options::option(now, power, front) }).collect()
}

pub fn choose(desk: &mut Desk, made: &Draft) {
    let now = desk.now;
    let choices = if let Draft::Options(choices) = made { choices.clone() } else { standing(now) };
    let price = now.charts.costs.offensive;
    desk.say(
        "",
        format!("Tap a front to change its option. An offensive costs {price} BRPs; attrition and a pass are free."),
    );
    for (place, &Choice { power, front, option }) in choices.iter().enumerate() {
        let with = |option| {
            let mut changed = choices.clone();
            changed[place].option = option;
            options::check(now, &changed).map(|_| draft(Draft::Options(changed)))
        };
        let (symbol, next) = match option {
            FrontOption::Attrition => {
                (Symbol::Infantry, with(FrontOption::Offensive).or_else(|_| with(FrontOption::Pass)))
            }
            FrontOption::Offensive => (Symbol::Armour, with(FrontOption::Pass)),
            FrontOption::Pass => (Symbol::Flag, with(FrontOption::Attrition)),
        };
        let figures = front_tag(front).into();
        let counter = Counter { figures, ..counters::plain(power, symbol, &format!("option on the {front} front")) };
        desk.offer.piece(counter, option.to_string(), option == FrontOption::Offensive, next);
    }
    let costs = options::check(now, &choices).unwrap_or_default();
    for power in choices.iter().map(|it| it.power).dedup() {
        let left = accounts::allowance(now, power) - costs.get(&power).unwrap_or(&0);
        desk.offer.figure(format!("{} may still spend", power.name()), left);
    }
    let row = |it: &Choice| {
        Some([format!("{}, {}", it.power.livery().tag, front_tag(it.front)), prospect(now, &choices, it)?])
    };
    let table = Section::default().rows(choices.iter().filter_map(row));
    desk.offer.prompt.card = (!table.rows.is_empty()).then(|| Sheet::of("What the options give", table));
    desk.face_the_enemy();
    allies::offer_borders(desk);
    let cost: i32 = costs.values().sum();
    desk.offer.prompt.cautions.extend(cautions::double_move(now, cost));
    desk.act(
        if cost > 0 { format!("Pay {cost} BRPs") } else { "Keep these".into() },
        Role::Finish,
        Action::Choose(choices),
    );
}

fn front_tag(front: Front) -> &'static str {
    ["West", "East", "Med"][front as usize]
}

/// Nothing is said of attrition on a quiet front.
fn prospect(now: &Situation, all: &[Choice], choice: &Choice) -> Option<String> {
    let &Choice { power, front, option } = choice;
    let words = match option {
        FrontOption::Offensive if options::option(now, power, front) == option => {
            "Any number of attacks, already paid for.".into()
        }
        FrontOption::Offensive => format!("Any number of attacks, for {} BRPs.", now.charts.costs.offensive),
        FrontOption::Pass => "No attacks, and no move toward the enemy.".into(),
        FrontOption::Attrition => {
            let is_pressing = |nation| all.contains(&Choice { power: now.lead(nation), ..*choice });
            let mut units = attrition::participants(now, now.camp(power), front);
            units.retain(|&id| is_pressing(now.unit(id).nation()));
            let factors = now.strength(&units);
            let [(most, hexes), (least, _)] = [1, 6].map(|die| now.charts.attrition(factors, die));
            let ground = if hexes > 0 { format!(", and up to {}", count(hexes, "hex")) } else { String::new() };
            let toll = (factors > 0).then(|| {
                format!(
                    "{} in contact: the enemy loses {least} to {}{ground}.",
                    count(factors, "factor"),
                    count(most, "unit")
                )
            });
            let refusal = options::check(now, &[Choice { option: FrontOption::Offensive, ..*choice }]).err();
            toll.into_iter().chain(refusal.map(|it| format!("No offensive: {}.", it.reason))).join(" ")
        }
    };
    Some(words).filter(|it| !it.is_empty())
}
