//! The ways of the United States and Japan into the war, and what moves their entry markers.

use engine::screen::{Mark, Role, Section, Sheet};
use itertools::Itertools;

use super::{conclude, weigh};
use crate::{
    Nation::{Britain, Germany, Japan, UnitedStates, Ussr},
    Nations, Outcome, Question, Situation, Theatre,
    combat::odds,
    economy::funds,
    map::OffMap,
    pacific::{
        self, Action, Routine, Track,
        colonies::INDO_CHINA,
        congress::{self, COST_OF_A_VOTE, COST_OF_PROPAGANDA, PROPAGANDA_NEEDS},
        embargo, orders,
        tracks::JAPAN_MAY_FIGHT,
    },
    politics::{self, Fact, declaration},
    screen::{
        desk::{Desk, toggle},
        pacific::sheets::entry::chance_of_a_vote,
        words::{self, count, percent},
    },
};

const AMERICAN: [Track; 2] = [Track::UsEurope, Track::UsPacific];

/// Adds the Pacific's orders to the step of declarations, and the wars that an entry track still bars.
pub fn show_declarations(desk: &mut Desk) {
    let (now, by) = (desk.now, desk.nation);
    let (rivals, tracks): (&[_], &[_]) = match by {
        _ if !now.map.has(Theatre::Pacific) => return,
        Japan => (&[UnitedStates, Britain, Ussr], &Track::JAPANESE),
        UnitedStates => (&[Japan, Germany], &AMERICAN),
        _ => (&[], &[]),
    };
    for &on in rivals.iter().filter(|&&on| now.stands(on) && !now.wars(by).contains(on)) {
        if let Err(refusal) = pacific::check_declaration(now, declaration::plan(now, by, on, false)) {
            desk.offer.option(format!("War on {on}…"), Role::Plain, Err(refusal));
        }
    }
    let proposals = orders::declarations(now, by).into_iter().map(|order| (label(&order), order));
    for (label, order) in proposals.unique_by(|&(label, _)| label) {
        desk.offer.option(format!("{label}…"), Role::Plain, weigh(order));
    }
    if !rivals.is_empty() && desk.offer.prompt.spaces.is_empty() && declaration::targets(now, by).next().is_none() {
        desk.offer.prompt.text = format!("{by} may declare no war as things stand. Tap a war to see what it needs.");
    }
    let standing = standing(now, tracks);
    if !standing.rows.is_empty() {
        desk.offer.prompt.card = Some(Sheet::of("The way to war", standing));
    }
}

fn label(order: &Action) -> &'static str {
    match order {
        Action::UnlimitedWar => "Unlimited war on China",
        Action::DemandIndoChina => "Demand Indo-China",
        Action::TakeIceland => "Take Iceland",
        _ => "Ask Congress",
    }
}

/// Where these markers stand, and what that allows.
pub fn standing(now: &Situation, tracks: &[Track]) -> Section {
    let rows = tracks.iter().filter_map(|&track| {
        let at = now.entry(track)?;
        let voted = |it| Track::american(it) == track && now.since(Fact::Authorised(it)) == Some(now.turn);
        let meaning = match at {
            _ if Theatre::BOTH.into_iter().any(voted) => "Congress allows war in this turn".into(),
            _ if AMERICAN.contains(&track) => format!("A vote for war has a chance of {}", chance_of_a_vote(at)),
            _ if at == track.top() => "The armed forces demand war".into(),
            JAPAN_MAY_FIGHT.. => "War may be declared".into(),
            _ => format!("War needs box {JAPAN_MAY_FIGHT}"),
        };
        Some([track.to_string(), at.to_string(), meaning])
    });
    Section::new("Entry tracks").columns(["Track", "Box", "Meaning"]).rows(rows)
}

/// The entry markers that an outcome would move, once it has become known.
pub fn shifts(now: &Situation, outcome: Outcome) -> Section {
    let rows = now.foresee(outcome.then(Routine::Review.into()), |then| {
        let moved = now.pacific.tracks.iter().filter(|&(&track, &from)| then.entry(track) != Some(from));
        let change = |track, from| then.entry(track).map_or("Ends".into(), |to| format!("{from} to {to}"));
        moved.map(|(&track, &from)| [track.to_string(), change(track, from)]).collect_vec()
    });
    Section::new("Entry tracks").rows(rows)
}

pub fn congress(desk: &mut Desk, asked: &[Theatre]) {
    let now = desk.now;
    let text = "If three dice come to the entry marker's box or less, you may declare war on that map in this turn. If \
                not, the marker falls back a box.";
    desk.offer.ask("Ask Congress", "23.41", text);
    let open = Theatre::BOTH.into_iter().filter_map(|it| Some((it, now.entry(Track::american(it))?))).collect_vec();
    for &(theatre, at) in &open {
        let (place, is_asked) = (words::theatre(theatre), asked.contains(&theatre));
        if is_asked {
            desk.offer.figure(format!("Chance in {place} ({at} or less)"), chance_of_a_vote(at));
        }
        if open.len() > 1 {
            let mut other = asked.to_vec();
            toggle(&mut other, theatre);
            if other.is_empty() {
                other.extend(Theatre::BOTH.into_iter().filter(|&it| it != theatre));
            }
            other.sort();
            desk.offer.option(format!("War in {place}"), Role::Toggle(is_asked), weigh(Action::AskCongress(other)));
        }
    }
    desk.offer.figure("BRPs to spend", funds(now, desk.nation));
    conclude(desk, format!("Pay {COST_OF_A_VOTE} BRPs and vote"), &Action::AskCongress(asked.to_vec()));
}

/// The way in from diplomacy.
pub fn show_propaganda(desk: &mut Desk) {
    if congress::campaign(desk.now, desk.nation).is_ok() {
        desk.offer.option("Propaganda in America…", Role::Plain, weigh(Action::Propaganda));
    }
}

pub fn propaganda(desk: &mut Desk) {
    let (now, modifiers) = (desk.now, congress::propaganda_modifiers(desk.now));
    let text = "Success brings the United States one box nearer to war in Europe. It ends your diplomacy for this turn, \
                so pay any bribes first.";
    desk.offer.ask("Propaganda", "23.45", text);
    let needs = u8::try_from(PROPAGANDA_NEEDS - modifiers.total()).unwrap_or(1);
    let chance = odds::hits(&[(needs, 1)]).get(1).copied().unwrap_or(0.0);
    desk.offer.figure(format!("Chance ({})", words::roll(needs)), percent(chance));
    desk.offer.figure("BRPs to spend", funds(now, desk.nation));
    let added = modifiers.0.iter().map(|&(value, reason)| [reason.to_owned(), format!("{value:+}")]);
    let sections = [standing(now, &[Track::UsEurope]), Section::new("Added to the die").rows(added)];
    desk.offer.prompt.card = Some(filled("American opinion", sections));
    conclude(desk, format!("Pay {COST_OF_PROPAGANDA} BRPs and roll"), &Action::Propaganda);
}

/// Unlimited war, the demand for Indo-China, or the war for Iceland.
pub fn provocation(desk: &mut Desk, proposal: &Action) {
    let (now, by) = (desk.now, desk.nation);
    let (rule, text, places) = match proposal {
        Action::UnlimitedWar => {
            let text = format!(
                "Japan may then buy any chits and attack the Chinese anywhere, and America may send China more. \
                 It puts {} in the political cup.",
                count(embargo::held_back(now).len(), "embargo marker")
            );
            ("25.32", text, Vec::new())
        }
        Action::DemandIndoChina => {
            let text = "The colony passes to Japan without a war. Siam then joins Japan once it fights Britain.";
            ("19.6", text.into(), now.map.territory(INDO_CHINA).map(|it| it.keys.clone()).unwrap_or_default())
        }
        _ => {
            let text = "This is a war on Denmark for Reykjavik alone, which troops must then take. It offends nobody \
                        while you keep out of Denmark itself.";
            ("5.49", text.into(), Vec::from_iter(now.map.hex_of(OffMap::Reykjavik)))
        }
    };
    desk.offer.ask(label(proposal), rule, text);
    places.into_iter().for_each(|hex| desk.mark(hex, Mark::Selected, None));
    let judge =
        || orders::judge(now, by, &Question::Politics(politics::Question::Declare), proposal).unwrap_or_default();
    let price = now.foresee(judge(), |then| now.stockpile(by) - then.stockpile(by));
    let enemies: Nations = now.foresee(judge(), |then| then.wars(by).without(now.wars(by)));
    desk.offer.figure("BRPs to spend", funds(now, by));
    let wars = Section::new("New enemies").rows(enemies.iter().map(|it| [it.to_string()]));
    desk.offer.prompt.card =
        Some(filled("What follows", [wars, shifts(now, judge())])).filter(|it| !it.sections.is_empty());
    conclude(desk, format!("{} for {}", label(proposal), count(price, "BRP")), proposal);
}

fn filled(title: &str, sections: impl IntoIterator<Item = Section>) -> Sheet {
    Sheet { title: title.into(), sections: sections.into_iter().filter(|it| !it.rows.is_empty()).collect() }
}
