//! The pages on diplomacy and on surrender.

use engine::{
    Modifiers,
    screen::{Lane, Section, Sheet},
};
use itertools::Itertools;

use crate::{
    Nation::{self, Britain, France, Germany, Italy, Japan, Ussr, Vichy},
    Nations, Situation, Theatre,
    politics::{
        Fact,
        conquest::liberation::{self, TENURE},
        influence::ALLY,
        nations::{
            armistice, morale,
            vichy::{LAST_BOX, UNDECIDED},
        },
        war::{self, guests},
    },
    screen::{counters::livery, words::percent},
};

pub fn sheets(now: &Situation) -> Vec<Sheet> {
    let politics =
        if now.map.has(Theatre::Europe) { diplomacy(now) } else { Sheet::of("Wars and alliances", wars(now)) };
    vec![politics, surrender(now)]
}

pub fn list(nations: Nations) -> String {
    nations.iter().join(", ")
}

fn diplomacy(now: &Situation) -> Sheet {
    let courted = now.politics.influence.keys().copied().filter(|&minor| now.track(minor).next().is_some());
    let mut sections = vec![tracks(now, |_| true), statuses(), wars(now)];
    sections.extend(now.politics.vichy_attitude.map(|_| vichy_boxes()));
    sections.extend(Some(deadlines(now)).filter(|section| !section.rows.is_empty()));
    sections.extend(courted.filter_map(|minor| leanings(now, minor)));
    Sheet { title: "Diplomacy".into(), sections }
}

fn wars(now: &Situation) -> Section {
    let is_listed = |&nation: &Nation| now.stands(nation) && (nation.is_major() || !now.is_neutral(nation));
    let rows = now.powers.keys().copied().filter(is_listed).map(|nation| {
        let power = now.power(nation);
        let player = power.controller.filter(|&major| !power.allies.contains(major));
        let allies = power.allies.majors().map(|ally| ally.to_string());
        let allies = allies.chain(player.map(|major| format!("played by {major}"))).join(", ");
        let foes = now.wars(nation).iter().filter(|&foe| foe.is_major() || now.leader(foe).is_none());
        [nation.to_string(), allies, list(foes.collect())]
    });
    let section = Section::new("Wars and alliances").text("A major's minor allies share its wars.");
    section.columns(["Nation", "Allied to", "At war with"]).rows(rows)
}

pub fn tracks(now: &Situation, wanted: impl Fn(Nation) -> bool) -> Section {
    let minors =
        now.politics.influence.keys().copied().filter(|&minor| wanted(minor) && now.track(minor).next().is_some());
    let lanes = minors.map(|minor| {
        let markers =
            |number| now.track(minor).filter(|&(_, at)| at == number).map(|(major, _)| livery(major)).collect();
        Lane {
            name: minor.to_string(),
            boxes: (1..=ALLY).map(|number| (number.to_string(), markers(number))).collect(),
        }
    });
    let vichy = now.politics.vichy_attitude.filter(|_| wanted(Vichy)).map(|at| Lane {
        name: Vichy.to_string(),
        boxes: (1..=LAST_BOX)
            .map(|it| (vichy_box(it), (it == at).then(|| livery(Vichy)).into_iter().collect()))
            .collect(),
    });
    Section::new("Influence").lanes(lanes.chain(vichy))
}

pub fn vichy_box(number: u8) -> String {
    match number {
        ..UNDECIDED => format!("A{}", UNDECIDED - number),
        UNDECIDED => "N".into(),
        _ => format!("G{}", number - UNDECIDED),
    }
}

pub fn attitude(now: &Situation) -> String {
    now.politics.vichy_attitude.map(vichy_box).unwrap_or_default()
}

pub fn statuses() -> Section {
    Section::new("What the boxes mean").rows([
        ["1 Hostile", "It may declare war on you each turn (16.31)."],
        ["2-5 Neutral", "Its land is closed (16.32)."],
        ["6-7 Friendly", "Your flights and supply may cross it (16.33)."],
        ["8-9 Client", "You may enter it and use its bases, but not attack from it (16.34)."],
        ["10 Ally", "It joins your wars, and your chits move its units (16.35)."],
    ])
}

pub fn vichy_boxes() -> Section {
    Section::new("Vichy's attitude").rows([
        ["A1-A4", "It admits Britain and the US, and its units may defect to Americans beside them (19.61, 19.71)."],
        ["N", "Its land is closed."],
        ["G1-G4", "It admits Germany."],
        ["The number", "The highest die that brings it into the war when it is asked (19.63)."],
    ])
}

/// 16.21
pub fn leanings(now: &Situation, minor: Nation) -> Option<Section> {
    let chart = &now.charts.politics;
    let (wars, gifts) =
        (chart.reactions.get(&minor).into_iter().flatten(), chart.gifts.get(&minor).into_iter().flatten());
    let wars = wars.map(|(enemy, by)| [format!("War with {enemy}"), format!("{by:+}")]);
    let gifts = gifts.map(|(land, by)| [format!("A gift of {land}"), format!("{by:+}")]);
    Some(Section::new(format!("What moves {minor}")).rows(wars.chain(gifts))).filter(|section| !section.rows.is_empty())
}

fn deadlines(now: &Situation) -> Section {
    let pact = now.since(Fact::Pact).filter(|_| war::pact_holds(now));
    let pact = pact.map(|signed| {
        ["The pact".into(), format!("Germany and the USSR keep the peace until {} ends.", signed.plus(3))]
    });
    let intruders = guests::intrusions(now).map(|(guest, host, turns)| {
        let fate = if guests::risks_war(now, guest, host) { "there is war" } else { "they are interned" };
        let by = if turns == 0 { "next turn" } else { "this turn" };
        [guest.to_string(), format!("Its units must leave the land of {host} by the end of {by}, or {fate} (16.34).")]
    });
    let claims = liberation::claims(now).map(|(minor, by, turns)| {
        [minor.to_string(), format!("{by} has held it for {turns} of the {TENURE} turns that can restore it (26.3).")]
    });
    Section::new("Deadlines").rows(pact.into_iter().chain(intruders).chain(claims))
}

pub fn modifiers(section: Section, modifiers: &Modifiers) -> Section {
    let lines = modifiers.0.iter().map(|&(value, reason)| [reason.to_owned(), format!("{value:+}")]);
    let total = (modifiers.0.len() > 1).then(|| ["Total".to_owned(), format!("{:+}", modifiers.total())]);
    section.rows(lines.chain(total))
}

fn surrender(now: &Situation) -> Sheet {
    let method = "A major gives up if two dice and its modifiers come to 0 or less. A minor falls with its capital.";
    let mut sections = vec![Section::new("The roll").text(method)];
    if now.map.has(Theatre::Europe) {
        sections.extend([
            resolve(now, France, "the enemy holds one of its mainland cities (19.1)"),
            resolve(now, Italy, "an enemy unit stands on its mainland (20.2)"),
            resolve(now, Britain, "an enemy unit stands in one of its cities (18.4)"),
            resolve(now, Germany, "an enemy unit stands in one of its cities (21.3)"),
            soviet_resolve(now),
        ]);
    }
    if now.map.has(Theatre::Pacific) {
        let trigger = "an enemy unit stands in a city of its home islands, or once an atomic bomb has hit one (24.1)";
        sections.push(resolve(now, Japan, trigger));
    }
    Sheet { title: "Surrender".into(), sections }
}

/// How near a major is to giving up.
fn resolve(now: &Situation, major: Nation, trigger: &str) -> Section {
    let (section, list) = (Section::new(major.name()), morale::modifiers(now, major));
    let text = match now.fell(major) {
        Some(turn) => return section.text(format!("It surrendered in {turn}.")),
        None if major == France && armistice::fights_to_the_last(now) => {
            return section.text("It has refused terms twice, and fights to the last (19.4).");
        }
        None if morale::is_due(now, major) => {
            let chance = percent(f64::from(morale::chances(list.total())) / 36.0);
            format!("It must roll as this turn ends. The chance of 0 or less is {chance}.")
        }
        None => format!("It rolls at the end of a turn in which {trigger}."),
    };
    modifiers(section.text(text), &list)
}

fn soviet_resolve(now: &Situation) -> Section {
    let left = now.map.objectives_of(Ussr).filter(|&hex| !now.is_held_by(now.wars(Ussr), hex)).count();
    Section::new(Ussr.name()).text(match now.fell(Ussr) {
        Some(turn) => format!("It surrendered in {turn}."),
        None => format!("It surrenders only with its last objective, and has {left} (22.3)."),
    })
}
