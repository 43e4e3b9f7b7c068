//! The entry tracks: where each marker stands, what that allows, and what will move it.

use engine::screen::{self, Lane, Livery, Section, Sheet, TrackBox};
use itertools::Itertools;

use crate::{
    Nation::{Japan, UnitedStates},
    Situation, Theatre,
    markers::Marker,
    pacific::{
        Level, News, Track, congress, japan,
        tracks::{self, JAPAN_MAY_FIGHT, MOBILISATION},
    },
    politics::Fact,
    screen::{
        counters::livery,
        pacific::log::on_map,
        words::{count, percent},
    },
    sea::atlantic_boxes,
};

/// Without Europe's map, these happen only on a date that the charts give.
const EUROPEAN: [News; 8] = [
    News::NetherlandsFell,
    News::FranceFell,
    News::BritainInvaded,
    News::BritainFell,
    News::WarInRussia,
    News::MoscowFell,
    News::NeutralViolated,
    News::AmericaInEurope,
];

pub fn sheet(now: &Situation) -> Sheet {
    let standing = now.pacific.tracks.iter().map(|(&track, &at)| {
        let marker = |number| (number == at).then(|| owner(track)).into_iter().collect();
        let boxes = (1..=track.top()).map(|number| (number.to_string(), marker(number))).collect();
        let lane = Lane { name: format!("Box {at}"), boxes };
        let section = Section::new(track.to_string()).text(allows(now, track, at)).lanes([lane]);
        section.columns(["What will move it", "Boxes"]).rows(causes(now, track))
    });
    let levels = Theatre::BOTH.into_iter().filter(|&it| now.us_level(it).is_some()).map(|it| levels(now, it));
    Sheet { title: "Entry tracks".into(), sections: standing.chain(levels).collect() }
}

/// The same markers, beside the turn track.
pub fn tracks(now: &Situation) -> impl Iterator<Item = screen::Track> {
    now.pacific.tracks.iter().map(|(&track, &at)| {
        let boxes = (1..=track.top()).map(|number| TrackBox {
            label: number.to_string(),
            marker: (number == at).then(|| (owner(track), "Entry".into())),
            current: number == at,
        });
        screen::Track { name: track.name(), note: allows(now, track, at), boxes: boxes.collect() }
    })
}

fn owner(track: Track) -> Livery {
    livery(if Track::JAPANESE.contains(&track) { Japan } else { UnitedStates })
}

fn allows(now: &Situation, track: Track, at: u8) -> String {
    let Some(theatre) = Theatre::BOTH.into_iter().find(|&it| Track::american(it) == track) else {
        return japanese(now, track, at);
    };
    let Level { base, aid, redeployments, patrols } = tracks::level(now, theatre, at);
    let freedoms = match theatre {
        Theatre::Europe => {
            let boxes = atlantic_boxes().iter().take(patrols.into()).join(", ");
            let boxes = if boxes.is_empty() { "no Atlantic box".into() } else { boxes };
            format!("give {aid} BRPs a year, and patrol {boxes}")
        }
        Theatre::Pacific => {
            format!("send China {aid} BRPs a turn, and make {} from the West Coast", count(redeployments, "SR"))
        }
    };
    format!(
        "This box adds {base} to the American base. The United States may {freedoms}. A vote for war costs {} BRPs, and \
         passes if three dice come to {at} or less: {} (23.41).",
        congress::COST_OF_A_VOTE,
        chance_of_a_vote(at)
    )
}

pub fn chance_of_a_vote(at: u8) -> String {
    let throws = itertools::iproduct!(1..=6, 1..=6, 1..=6).filter(|&(a, b, c)| a + b + c <= at);
    percent(throws.count() as f64 / 216.0)
}

fn japanese(now: &Situation, track: Track, at: u8) -> String {
    let foes = if track == Track::JapanUssr { "the USSR" } else { "the United States, Britain or France" };
    let (top, fine) = (track.top(), japan::COST_OF_DEFIANCE);
    let freedom = match at {
        ..JAPAN_MAY_FIGHT => format!("Japan may not declare war on {foes} until box {JAPAN_MAY_FIGHT}."),
        _ => format!("Japan may declare war on {foes}."),
    };
    match now.since(Fact::Ultimatum) {
        Some(turn) => format!(
            "{freedom} Its generals demanded a war in {turn}. Peace costs {fine} BRPs on the turn after that, and in \
             every later Spring (24.31)."
        ),
        None => format!("{freedom} In box {top} it must fight a major by the next turn, or lose {fine} BRPs (24.31)."),
    }
}

fn causes(now: &Situation, track: Track) -> Vec<[String; 2]> {
    let chart = &now.charts.pacific;
    let dated = chart.every_turn_from.iter().map(|(turn, shifts)| (format!("Every turn from {turn}"), shifts));
    let unheard = chart.news.iter().filter(|&(news, _)| !now.pacific.heard.contains(news) && !news.holds(now));
    let news = unheard.filter_map(|(news, shifts)| match chart.news_from_europe.get(news) {
        _ if now.map.has(Theatre::Europe) => Some((news.to_string(), shifts)),
        Some(turn) => Some((format!("{news}: due in {turn}"), shifts)),
        None => (!EUROPEAN.contains(news)).then(|| (news.to_string(), shifts)),
    });
    let charted = [("Every Spring".to_owned(), &chart.every_spring)].into_iter().chain(dated).chain(news);
    let charted = charted.filter_map(|(cause, shifts)| Some((cause, *shifts.get(&track)?)));

    let by_marker = |marker: Marker, by| (format!("Political marker: {marker}"), by);
    let pact = now.drawn(Marker::TripartitePact).is_none().then(|| by_marker(Marker::TripartitePact, 1));
    let (refusal, sanction) =
        (("Congress votes no".to_owned(), -1), by_marker(Marker::GovernmentSanctionsMilitary, -1));
    let played = match track {
        Track::UsEurope => [pact, Some(("British propaganda succeeds".into(), 1)), Some(refusal)],
        Track::UsPacific => [pact, Some(refusal), None],
        Track::JapanWest => [Some(by_marker(Marker::IjnInfluence, 1)), Some(sanction), None],
        Track::JapanUssr => {
            let dispute = ("Japan wins ground in a border dispute".into(), 1);
            [Some(by_marker(Marker::IjaInfluence, 1)), Some(dispute), Some(sanction)]
        }
    };
    charted.chain(played.into_iter().flatten()).map(|(cause, by)| [cause, format!("{by:+}")]).collect()
}

fn levels(now: &Situation, theatre: Theatre) -> Section {
    let (aid, reach) =
        if theatre == Theatre::Europe { ("Aid a year", "Boxes patrolled") } else { ("Aid a turn", "West Coast SRs") };
    let rows = (1..=Track::american(theatre).top()).map(|at| {
        let level = tracks::level(now, theatre, at);
        let reach = if theatre == Theatre::Europe { level.patrols } else { level.redeployments };
        [at.to_string(), level.base.to_string(), level.aid.to_string(), reach.to_string(), chance_of_a_vote(at)]
    });
    let markers = MOBILISATION.map(|(sum, marker)| format!("{marker} joins the cup at {sum}")).join(", and ");
    Section::new(format!("The American boxes {}", on_map(theatre)))
        .text(format!("These figures are reconstructed. Counting every American track together, {markers}."))
        .columns(["Box", "Base", aid, reach, "Vote for war"])
        .rows(rows)
}
