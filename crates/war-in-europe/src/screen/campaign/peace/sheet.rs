//! Who is at war with whom, and the Pact's timetable.

use engine::screen::Section;
use itertools::Itertools;

use crate::{
    Form, Nation, Side, Situation,
    campaign::peace::{self, Claim, Milestone, Status, pact, partition::Partition, war},
    screen::{capitalised, sheets::filled, terms::list},
};

pub fn sections(now: &Situation) -> Vec<Section> {
    if now.form() != Form::Europe {
        return Vec::new();
    }
    let pairs = Side::ALL.into_iter().tuple_combinations().map(|(one, other)| {
        let terms = if now.are_hostile(one, other) { "At war" } else { "Associates" };
        [format!("{} and {}", one.name(), other.name()), terms.to_owned()]
    });
    let order = ["Order of play".to_owned(), list(peace::order_of_play(now).iter().map(|side| side.name()))];
    let claims = Claim::ALL.into_iter().filter(|_| pact::holds(now)).map(|it| [capitalised(it.name()), claim(now, it)]);
    let turkey =
        Partition::Turkey.date(now).map(|date| ["Turkey".to_owned(), format!("Divided when {date} ends (41.11)")]);
    let sections = [
        Section::new("The players").rows(pairs.chain([order])),
        Section::new("The Soviet Union").rows([[peace::status(now).name().to_owned(), outlook(now)]]),
        Section::new("The Pact").rows(claims.chain(turkey)),
    ];
    filled(sections, None)
}

fn outlook(now: &Situation) -> String {
    let opens = war::TOTAL_WAR_OPENS;
    match peace::status(now) {
        Status::TotalWar if now.campaign.peace.has_reached(Milestone::Exiled) => {
            "It has surrendered. What Siberia builds is the Allied player's (45.9).".into()
        }
        Status::TotalWar => now.total_war.map_or(String::new(), |date| format!("From {date}.")),
        Status::LimitedWar => {
            let seized = now.enemies(Side::Soviet).map(|side| war::centres_seized(now, side)).max().unwrap_or(0);
            format!(
                "Total War comes when an enemy holds {} personnel centres, and {seized} are held (38.1). The Soviets \
                 may declare it from {opens} (U7.0).",
                war::CENTRES_FOR_TOTAL_WAR
            )
        }
        Status::Peace if peace::is_uninvaded(now) => {
            format!("Uninvaded, it produces as in Limited War, and may declare Total War from {opens} (U7.0).")
        }
        Status::Peace => format!(
            "An Axis attack brings Total War (38.1). With none by {}, it produces as in Limited War (U7.0).",
            peace::INVASION_DUE
        ),
    }
}

fn claim(now: &Situation, claim: Claim) -> String {
    match (claim, pact::is_open(now, claim)) {
        _ if now.campaign.peace.has_annexed(claim) => "Soviet".into(),
        (Claim::EasternPoland, _) => match Partition::Poland.date(now) {
            Some(date) if now.has_surrendered(Nation::Polish) => format!("Soviet when {date} ends (45.51)"),
            _ => format!(
                "Open to the Soviets from {}, and theirs two turns after Poland falls (45.51)",
                peace::POLAND_OPENS
            ),
        },
        (_, Ok(())) => "The Soviets can take it now".into(),
        (_, Err(refusal)) => format!("{} ({})", refusal.reason, refusal.rule),
    }
}
