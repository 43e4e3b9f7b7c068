//! The odds calculator, with the shipped charts.

use engine::screen::{
    BattleSide, Calculator, Entries, Field, FieldGroup, Figure, Reckoned, Section, Sheet, words::percent,
};

use crate::{
    Charts,
    combat::{
        attack::SUPPORT,
        chances::Chances,
        overrun,
        strength::{Footing, Strengths},
    },
    data,
    screen::prompts::battle_board,
};

const GROUND: &str = "Ground factors";
const AIR: &str = "Ground support";
const GUNS: &str = "Bombardment";
const COVER: &str = "Defensive air";
/// Each with whether it is infantry, and whether it is abroad.
const DEFENDERS: [(&str, bool, bool); 4] = [
    ("Infantry", true, false),
    ("Armour, airborne", false, false),
    ("Minor infantry", true, true),
    ("Minor armour", false, true),
];
const ROUGH: &str = "Mountain or swamp";
const FORTRESS: &str = "Fortress";
const OBJECTIVE: &str = "Capital or objective";
const WATER: &str = "Wholly across a river or strait";
const LANDING: &str = "With a landing";
const EXPLOITING: &str = "By exploiting armour";
const WINTER: &str = "On the Axis in the Russian winter";

pub fn calculator() -> Calculator {
    let factors = |labels: &[&'static str], first: u8| {
        (0..)
            .zip(labels)
            .map(|(place, &label)| Field { label, start: if place == 0 { first } else { 0 }, most: 99 })
            .collect()
    };
    let toggles = |labels: &[&'static str]| labels.iter().map(|&label| Field { label, start: 0, most: 1 }).collect();
    let defenders = [&DEFENDERS.map(|it| it.0)[..], &[COVER]].concat();
    let groups = [
        ("Attack", "Bombardment is 1 for each three idle naval factors.", factors(&[GROUND, AIR, GUNS], 12)),
        (
            "Defence",
            "Printed factors. Infantry includes replacements. Minor units are those abroad, other than Finns, Swedes and the Free French.",
            factors(&defenders, 3),
        ),
        ("The hex", "With none, it is clear.", toggles(&[ROUGH, FORTRESS, OBJECTIVE])),
        ("The attack comes", "", toggles(&[WATER, LANDING, EXPLOITING, WINTER])),
    ];
    Calculator { groups: groups.map(|(name, hint, fields)| FieldGroup { name, hint, fields }).into(), reckon }
}

fn footing(form: &Entries, is_infantry: bool, is_abroad: bool) -> Footing {
    Footing {
        by_sea: form.is_on(LANDING),
        is_behind_water: form.is_on(WATER) && !form.is_on(LANDING),
        is_rough: form.is_on(ROUGH),
        is_fortified: form.is_on(FORTRESS),
        is_abroad,
        is_overtaken: is_infantry && form.is_on(EXPLOITING) && !form.is_on(OBJECTIVE),
        is_frozen: form.is_on(WINTER),
    }
}

fn reckon(values: &[u8]) -> Result<Reckoned, String> {
    let form = calculator().read(values);
    let [ground, air, guns, cover] = [GROUND, AIR, GUNS, COVER].map(|label| u32::from(form.value(label)));
    let (mut printed, mut multiplied, mut notes) = (0, 0, Vec::new());
    for (label, is_infantry, is_abroad) in DEFENDERS.into_iter().filter(|it| form.is_on(it.0)) {
        let (factors, multipliers) =
            (u32::from(form.value(label)), footing(&form, is_infantry, is_abroad).multipliers());
        let times = multipliers.total().max(1).unsigned_abs();
        let reasons: Vec<_> = multipliers.0.iter().map(|(value, reason)| format!("{reason} {value:+}")).collect();
        notes.push(format!("{label}: {factors} × {times}. {}.", reasons.join("; ")));
        (printed, multiplied) = (printed + factors, multiplied + factors * times);
    }
    let faults = [
        (ground == 0 || printed == 0, "Each side needs some ground factors.".to_owned()),
        (
            air > SUPPORT * ground || cover > SUPPORT * printed,
            format!("Air support is at most {SUPPORT} times the ground factors."),
        ),
        (guns > 0 && !form.is_on(LANDING), "Ships bombard only for a landing.".into()),
        (form.is_on(EXPLOITING) && form.is_on(LANDING), "No landing is made during exploitation.".into()),
    ];
    faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))?;
    let strengths = Strengths {
        attack: ground + air + guns,
        defence: multiplied + cover,
        printed_attack: ground + air,
        printed_defence: printed + cover,
    };
    report(strengths, notes)
}

fn report(strengths: Strengths, notes: Vec<String>) -> Result<Reckoned, String> {
    let odds = strengths.odds().ok_or("At less than 1:4 the attackers would all be lost.")?;
    let charts: Charts = serde_json::from_str(data::CHARTS).map_err(|error| error.to_string())?;
    let chances = Chances::of(&charts, strengths);
    let cleared = f64::from(chances.cleared(strengths)) / f64::from(chances.total());
    let figures = [("Odds", odds.to_string()), ("Hex cleared", percent(cleared))];
    let side = |name: &str, factors: u32, notes| BattleSide {
        name: name.into(),
        summary: format!("Strength {factors}"),
        notes,
        ..BattleSide::default()
    };
    let can_overrun = strengths.printed_attack >= overrun::ODDS * strengths.defence;
    let hint =
        can_overrun.then(|| format!("At {}:1, one or two units with armour could overrun instead.", overrun::ODDS));
    let sections = vec![
        Section::default()
            .sides([side("Attack", strengths.attack, Vec::from_iter(hint)), side("Defence", strengths.defence, notes)]),
        Section::default()
            .text(format!("The shipped charts. {}", charts.provenance))
            .chances([battle_board::outcomes(chances, strengths)]),
    ];
    let headline = figures.map(|(label, value)| Figure { label: label.into(), value }).into();
    Ok(Reckoned { headline, board: Sheet { title: "Battle board".into(), sections } })
}
