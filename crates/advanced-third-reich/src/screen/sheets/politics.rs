//! Where each country stands, and what would change that.

use engine::screen::{
    Goal, Section,
    words::{capitalised, list},
};
use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Camp, Fact,
    Nation::{self, *},
    Situation, Stance,
    politics::{conquest, diplomacy, minors, surrender, tension, war},
    screen::terms::{self, the},
};

pub fn minors(now: &Situation) -> Vec<Section> {
    let is_in_play =
        |&country: &Nation| !country.is_major() && now.map.country(country).iter().any(|hex| now.is_in_play(hex));
    let countries = Nation::VARIANTS.iter().copied().filter(is_in_play).filter(|&it| conquest::is_conquerable(now, it));
    let (free, owned): (Vec<_>, Vec<_>) = countries.sorted_by_key(|it| it.name()).partition(|&it| now.is_sovereign(it));
    let line = |country: Nation, state: String| {
        let keys = match conquest::keys(now, country) {
            keys if keys.iter().all(|&hex| now.map.site(hex).city.is_some()) => {
                list(keys.into_iter().map(|hex| now.map.name(hex)))
            }
            keys if keys.len() == 1 => "Its one hex".into(),
            keys => format!("All its {} hexes", keys.len()),
        };
        [country.name().into(), state, now.charts.value(country).to_string(), keys]
    };
    let unrest = match minors::is_iraq_restless(now) {
        true => {
            format!("Iraq has no garrison, and revolts on a roll of {} or more in each turn.", minors::IRAQ_REVOLTS_ON)
        }
        false => String::new(),
    };
    vec![
        Section::new("Independent")
            .columns(["Country", "Status", "BRPs", "Falls with"])
            .rows(free.into_iter().map(|it| line(it, capitalised(terms::status(now.status(it)))))),
        Section::new("Colonies and conquests")
            .text(unrest)
            .columns(["Country", "Owner", "BRPs", "Falls with"])
            .rows(owned.into_iter().map(|it| line(it, now.owner(it).name().into()))),
    ]
}

pub fn diplomacy(now: &Situation) -> Vec<Section> {
    let chart = &now.charts.diplomacy;
    if now.scenario.spares_neutrals && !diplomacy::is_played(now) {
        return Vec::new();
    }
    if now.format.fixed_dates {
        let dates = chart.fixed_dates.iter().map(|(&it, turn)| {
            [it.name().into(), format!("{} from {turn}", if it.is_major() { "May go to war" } else { "Joins Germany" })]
        });
        return vec![
            Section::new("Fixed dates").text("This game is played without diplomatic points (1.12).").rows(dates),
        ];
    }
    let scale = format!(
        "One die is rolled, with these modifiers. {} or more makes a German ally, and {} or more opens its trade to Germany. \
         0 or less ends that trade, and {} or less wins it for the Allies. A target is named once in a year.",
        chart.axis_ally, chart.penetration, chart.allied_ally
    );
    let targets =
        chart.targets.keys().copied().filter(|&it| it != UnitedStates && diplomacy::is_open(now, it)).map(|target| {
            let modifiers = diplomacy::modifiers(now, target);
            let reasons = modifiers.0.iter().map(|(value, reason)| format!("{reason} {value:+}")).join("; ");
            let named = if now.diplomacy.named.contains_key(&target) { "Yes" } else { "No" };
            [target.name().into(), named.into(), format!("{:+}", modifiers.total()), reasons]
        });
    let points = super::standing(now).into_iter().map(|power| {
        let laid = if now.diplomacy.pledges.contains_key(&power) { "Face down" } else { "None" };
        [power.name().into(), diplomacy::points(now, power).to_string(), laid.into()]
    });
    let mut sections = Vec::from_iter(diplomacy::is_open(now, UnitedStates).then(|| america(now)));
    sections.push(Section::new("Targets").text(scale).columns(["Country", "Named", "Modifier", "From"]).rows(targets));
    sections.push(Section::new("Diplomatic points").columns(["Power", "Each year", "Laid in this year"]).rows(points));
    sections
}

fn america(now: &Situation) -> Section {
    let (have, need) = (now.diplomacy.tension.max(0).unsigned_abs(), now.charts.diplomacy.us_tension.into());
    let note = format!(
        "It rises by {} in each turn, and with Axis declarations, Allied defeats and Allied diplomatic points",
        tension::EACH_TURN
    );
    let (name, text) = ("US tension".into(), "The US may declare war".into());
    Section::new("The United States").goals([Goal {
        name,
        text,
        have: have.min(need),
        need,
        is_won: have >= need,
        note,
    }])
}

pub fn surrenders(now: &Situation) -> Vec<Section> {
    now.powers.keys().map(|&power| surrender(now, power)).collect()
}

fn surrender(now: &Situation, power: Nation) -> Section {
    let (section, stance) = (Section::new(power.name()), now.power(power).stance);
    let since = now.since(Fact::Fell(power)).map(|turn| format!(" in {turn}")).unwrap_or_default();
    let figure = |name: &str, figure: u32| [name.to_owned(), figure.to_string()];
    match (stance, power) {
        (Stance::Conquered, _) => section.text(format!("Conquered{since}.")),
        (Stance::Surrendered, _) => {
            let ((all, troops), (ground, air)) =
                (war::garrison(power), now.factors_in(now.members(Camp::Axis), now.map.country(power)));
            let text = format!(
                "Surrendered{since}. It may fight again unless the Axis keeps {all} factors there, {troops} of them on the ground."
            );
            section.text(text).rows([figure("Axis ground factors", ground), figure("Axis air factors", air)])
        }
        (_, Russia) => {
            let (russian, axis) = surrender::russian_balance(now);
            let text = format!(
                "It asks for terms once, if it ends its turn at war with fewer than {} ground and air factors while the Axis has half as many again inside Russia.",
                surrender::RUSSIAN_RESISTANCE
            );
            let pact = now.has_pact().then(|| {
                figure(
                    &format!("German factors in the east, of {} that keep the Pact", war::EASTERN_GARRISON),
                    war::eastern_factors(now),
                )
            });
            section
                .text(text)
                .rows([figure("Russian factors", russian), figure("Axis factors in Russia", axis)])
                .rows(pact)
        }
        _ => {
            let Some(capital) = now.map.capital(power) else { return section.text("It cannot be conquered.") };
            let danger =
                surrender::captor(now, power).map(|by| format!(" It is now held by {}.", the(by))).unwrap_or_default();
            let text = format!(
                "It falls if the enemy still holds {} after its own combat phase.{danger}",
                now.map.name(capital)
            );
            if power != Italy {
                return section.text(text);
            }
            let woes = surrender::italian_woes(now).map(|(woe, holds)| [woe, if holds { "Yes" } else { "No" }]);
            section.text(text + " It also gives up once all of these are so.").rows(woes)
        }
    }
}
