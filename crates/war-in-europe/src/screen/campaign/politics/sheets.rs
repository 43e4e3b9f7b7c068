//! The Politics sheet.

use engine::screen::Section;
use itertools::Itertools;

use super::{log, neutrals};
use crate::{
    Country, Form, Nation, Side, Situation,
    campaign::politics::{self, CHARTERS, Charter, Prize, occupation, violation},
    screen::{capitalised, sheets::filled, terms::adjective},
};

pub fn sheets(now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    if !politics::is_in_force(now) {
        return Vec::new();
    }
    let head = Section::new(format!("Political points: {}", politics::points(now))).text(
        "The total measures the Axis's prestige. A high one brings it allies, and a low one drives them off (36.0).",
    );
    let tables = filled([terms(now), violations(now), occupied(now), prizes(now)], None);
    let east = filled([eastern_front(now)], Some(&now.charts.provenance));
    vec![("Politics", [head].into_iter().chain(tables).chain(east).collect())]
}

fn in_play<'a>(now: &'a Situation) -> impl Iterator<Item = &'static Charter> + 'a {
    CHARTERS.iter().filter(|it| it.nation != Nation::Finnish || now.form() == Form::Europe)
}

fn terms(now: &Situation) -> Section {
    let row = |charter: &Charter| {
        let (nation, (needed, from)) = (charter.nation, charter.joins?);
        let text = match now.side_of(nation) {
            _ if now.has_surrendered(nation) => return None,
            Some(Side::Axis) if charter.deserts > 0 => format!("Surrenders below {}", charter.deserts),
            Some(Side::Axis) if nation == Nation::Italian => {
                format!("Can be forced to surrender below {}", politics::ITALY_HOLDS)
            }
            Some(_) => return None,
            None => match nation {
                Nation::Italian => format!("Joins at {needed}, or when the Axis is beside Paris"),
                Nation::Swedish => format!("Joins at {needed}, if the Allies have violated Denmark"),
                Nation::Finnish if politics::finland_is_aggrieved(now) => {
                    "Joins two turns after war begins in the east".into()
                }
                _ if from > now.date => format!("Joins at {needed}, from {}", from.as_cycle()),
                _ => format!("Joins at {needed}"),
            },
        };
        Some([nation.name().to_owned(), text])
    };
    Section::new("Friends of the Axis").rows(in_play(now).filter_map(row))
}

fn violations(now: &Situation) -> Section {
    let armed = in_play(now).filter(|it| politics::is_neutral(now, it.nation)).filter_map(|it| it.nation.home());
    let is_neutral = |&country: &Country| now.map.country(country).iter().any(|hex| now.holder(hex).is_none());
    let countries = armed.chain([Country::Denmark, Country::Luxembourg].into_iter().filter(is_neutral));
    let row = |country: Country| {
        let cells = now.scenario.players.iter().map(move |&by| match violation::of_country(now, by, country) {
            _ if (by, country) == (Side::Axis, Country::Finland) && politics::finland_is_aggrieved(now) => {
                "Not allowed".into()
            }
            it => format!("{:+}; would {}", it.points, neutrals::response(it.response)),
        });
        [country.to_string()].into_iter().chain(cells).collect_vec()
    };
    let columns = now.scenario.players.iter().map(|side| format!("By the {}", side.name()));
    Section {
        columns: ["Neutral".to_owned()].into_iter().chain(columns).collect(),
        rows: countries.map(row).sorted().collect(),
        ..Section::new("Violating a neutral")
            .text("To violate the Netherlands or Luxembourg is to violate Belgium too (43.36).")
    }
}

fn occupied(now: &Situation) -> Section {
    let row = |country: Country| {
        let side = politics::occupier(now, country)?;
        let loss = if side == Side::Axis { occupation::worth(now, country)[1] } else { 0 };
        Some([country.to_string(), adjective(side).into(), loss.to_string()])
    };
    Section::new("Occupied countries")
        .text("Occupying a minor power earns the Axis 3, and a major one 10. One enemy unit in major supply there liberates it (36.3).")
        .columns(["Country", "Occupation", "If liberated"])
        .rows(occupation::countries().filter_map(row))
}

fn prizes(now: &Situation) -> Section {
    let row = |prize: Prize| {
        let once = if prize.is_given_once() { ", once" } else { "" };
        let counted = if now.campaign.politics.prizes.contains(&prize) { "Yes" } else { "No" };
        [capitalised(log::prize(now, prize)), format!("{:+}{once}", prize.worth(now)), counted.into()]
    };
    Section::new("Places")
        .text("These are counted as each game turn ends (36.1).")
        .columns(["When", "Points", "Counted"])
        .rows(Prize::all(now).into_iter().map(row))
}

fn eastern_front(now: &Situation) -> Section {
    let ahead =
        now.charts.politics.eastern_front.iter().filter(|(date, _)| now.form() == Form::West && **date > now.date);
    Section::new("To come from the eastern front")
        .rows(ahead.map(|(date, change)| [date.as_cycle(), format!("{change:+}")]))
}
