//! Leaders on the map, in the odds, in the log and on a sheet of their own.

use engine::screen::{Counter, LogLine, Mark, Section, Sheet, Symbol, Weight};
use geography::Hex;

use crate::{
    Nations, Odds, Ship, Situation,
    combat::engagement::Engagement,
    economy::funds,
    screen::{counters, desk::Desk, prompts::attack, words},
    variants::leaders::{self, Calling, Event, Fate, Leader, LeaderId, Question, Station, admirals, battle, generals},
};

fn counter(now: &Situation, id: LeaderId) -> Counter {
    let leader = now.leader_of(id);
    let [left, right] = leader.ratings;
    Counter {
        figures: format!("{left}/{right}"),
        name: leader.name.clone(),
        spent: now.variants.leaders.used.contains(&id),
        ..counters::marker(leader.nation, Symbol::Headquarters, &format!("leader {leader}"))
    }
}

pub fn on_the_map(now: &Situation) -> impl Iterator<Item = (LeaderId, Hex, Counter)> {
    now.leaders().filter_map(|(id, _)| Some((id, now.leaders_hex(id)?, counter(now, id))))
}

/// What the chance to clear becomes with the best leader who could still be committed on each side.
pub fn show_prospects(desk: &mut Desk, engagement: &Engagement) {
    let now = desk.now;
    for (defending, how) in [(false, "With"), (true, "Against")] {
        if let Some(&id) = battle::candidates(now, engagement, defending).first() {
            let chance = Odds::of(&engagement.clone().under(now, id)).cleared;
            desk.offer.figure(format!("{how} {}", now.leader_of(id)), words::percent(chance));
        }
    }
}

pub fn illustrate(desk: &mut Desk, question: &Question) {
    match question {
        Question::Commit(call) => {
            attack::show_odds(desk, &Engagement::of(desk.now, &call.attack));
            call.attack.targets.iter().for_each(|&hex| desk.mark(hex, Mark::Engaged, None));
        }
        Question::Generals | Question::Admirals => {
            let (now, nation, naval) = (desk.now, desk.nation, matches!(question, Question::Admirals));
            let allowed = if naval { admirals::limit(now, nation) } else { generals::complement(now, nation) };
            let serving = leaders::serving(now, nation, naval).len();
            if serving >= allowed {
                desk.offer.prompt.text =
                    "Every post is filled. To buy one from the force pool, first retire another.".into();
            }
            desk.offer.figure("Serving", format!("{serving} of {allowed}"));
            desk.offer.figure("BRPs to spend", funds(now, nation));
            show_officers(desk, naval);
        }
        Question::Transfers => show_officers(desk, false),
        _ => {}
    }
}

fn show_officers(desk: &mut Desk, naval: bool) {
    let (now, nation) = (desk.now, desk.nation);
    let is_listed = |it: &Leader| {
        it.nation == nation && it.seat.is_none() && it.from <= now.turn && (it.calling == Calling::Naval) == naval
    };
    let title = format!("{}: {nation}", if naval { "Admirals" } else { "Generals" });
    desk.offer.prompt.card = Some(Sheet::of(title, roster(now, "", is_listed)));
}

fn whereabouts(now: &Situation, station: Station) -> String {
    match station {
        Station::Pool => "in the force pool".into(),
        Station::Capital => "in the capital".into(),
        Station::Hq(hq) => match now.unit(hq).hex() {
            Some(hex) => format!("with the HQ in {}", now.map.name(hex)),
            None => "with an HQ that is off the map".into(),
        },
        Station::City(hex) => format!("in {}", now.map.name(hex)),
        Station::Ships(ship, berth) => format!("with the {ship} {}", admirals::whereabouts(now, berth)),
        Station::Gone => "out of the game".into(),
    }
}

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let name = |id| format!("{} of {}", now.leader_of(id).name, now.leader_of(id).nation);
    Some(match *event {
        Event::Followed(..) | Event::BattleOver => return None,
        Event::Posted(id, station) => {
            let weight = if station == Station::Gone { Weight::News } else { Weight::Detail };
            LogLine::new(weight, format!("{} is now {}.", name(id), whereabouts(now, station)))
        }
        Event::Committed(id, hex) => {
            let text = format!("{} leads in the battle for {}.", name(id), now.map.name(hex));
            LogLine::new(Weight::News, text).at(now.map.space(hex))
        }
        Event::Tested { leader, ref faces, modifier, fate } => {
            let result = match fate {
                Fate::Lost => "is lost for good",
                Fate::Relieved => "is relieved of command",
                Fate::Spared => "comes through",
            };
            let label = if modifier == 0 { "His fate".into() } else { format!("His fate, with {modifier:+}") };
            LogLine::new(Weight::News, format!("{} {result}.", name(leader))).dice(label, faces, None)
        }
    })
}

fn roster(now: &Situation, heading: &str, is_listed: impl Fn(&Leader) -> bool) -> Section {
    let rows = now.leaders().filter(|(_, leader)| is_listed(leader)).map(|(id, leader)| {
        let dice = match (leader.calling, leader.ratings) {
            (Calling::Naval, _) => {
                format!("{} with SURF, {} with CV", leader.skill(Ship::Surf), leader.skill(Ship::Cv))
            }
            (Calling::Armour, [attack, defence]) => format!("{attack} attack, {defence} defence, as ARM"),
            (Calling::Infantry, [attack, defence]) => format!("{attack} attack, {defence} defence"),
        };
        let place = match now.station(id) {
            Station::Pool if leader.seat.is_some() => "not in play".into(),
            Station::Pool if leader.from > now.turn => format!("due in {}", leader.from),
            Station::Pool => format!("in the force pool, for {}", words::count(leader.cost(), "BRP")),
            station => whereabouts(now, station),
        };
        [leader.name.clone(), dice, place]
    });
    Section::new(heading).columns(["Leader", "Dice", "Where"]).rows(rows)
}

pub fn sheet(now: &Situation) -> Option<Sheet> {
    let nations: Nations = now.leaders().map(|(_, leader)| leader.nation).collect();
    let tables = nations.iter().map(|nation| roster(now, nation.name(), |leader| leader.nation == nation));
    let source = Section::new("The ratings").text(&now.charts.leaders.note);
    (!nations.is_empty()).then(|| Sheet { title: "Leaders".into(), sections: tables.chain([source]).collect() })
}
