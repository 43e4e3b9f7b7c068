//! Diplomatic points, and the naming of a target.

use engine::screen::{
    Caution, Mark, Role, Section, Sheet,
    words::{count, percent},
};
use itertools::Itertools;

use super::war::dossier;
use crate::{
    Action, Answer, Nation, Secret, Side, Situation, Status,
    politics::diplomacy::{self, MOST_ON_ONE},
    screen::{
        desk::{Desk, Draft, draft, flag, seat_of},
        terms,
    },
};

const RESULTS: [&str; 4] = ["Joins the Axis", "Pays Germany", "Neutral", "Joins the Allies"];

/// The chance of each of the [`RESULTS`], with so many more Axis points than Allied ones.
fn prospects(now: &Situation, target: Nation, lead: i32) -> [String; 4] {
    let modifier = diplomacy::modifiers(now, target).total() + lead;
    let column = |die| match diplomacy::result(now, target, die + modifier) {
        Status::Ally(patron) | Status::Associated(patron) => 3 * usize::from(patron.side() == Side::Allies),
        Status::Penetrated => 1,
        Status::Neutral | Status::Invaded(_) => 2,
    };
    [0, 1, 2, 3].map(|result| percent((1..=6).filter(|&die| column(die) == result).count() as f64 / 6.0))
}

fn table(first: &str, rows: impl Iterator<Item = (String, [String; 4])>) -> Section {
    let rows = rows.map(|(name, chances)| [name].into_iter().chain(chances).collect()).collect();
    Section { rows, columns: [first].into_iter().chain(RESULTS).map(String::from).collect(), ..Section::new("Chances") }
}

fn tension(now: &Situation) -> String {
    let (tension, needed) = (now.diplomacy.tension, now.charts.diplomacy.us_tension);
    format!(
        "US tension is {tension}, and the US may go to war at {needed}. Each Allied point adds 1, and each Axis point takes 1 off."
    )
}

pub fn pledge(desk: &mut Desk, made: &Draft) {
    let (now, power) = (desk.now, desk.decision.nation);
    let targets = now.charts.diplomacy.targets.keys().copied().collect_vec();
    let amount = |secret| if let Secret::Points { points, .. } = secret { points } else { 0 };
    let (bought, shares) = match made {
        Draft::Pledge(bought, shares) => (*bought, shares.clone()),
        _ => (0, diplomacy::usual(now, power, 0, 0).into_iter().map(amount).collect()),
    };
    let spare = diplomacy::points(now, power).saturating_add(bought).saturating_sub(shares.iter().sum());
    desk.say(power.name(), "Share out the year's points in secret. They count when anyone names that country.");
    desk.offer.prompt.secret = true;
    desk.offer.figure("Points left", spare);
    let open = targets.iter().copied().enumerate().filter(|it| diplomacy::is_open(now, it.1)).collect_vec();
    for &(place, target) in &open {
        let set = |points| {
            let mut shares = shares.clone();
            shares[place] = points;
            draft(Draft::Pledge(bought, shares))
        };
        let more = (spare > 0 && shares[place] < MOST_ON_ONE).then(|| set(shares[place] + 1));
        desk.offer.share(
            flag(target),
            target.name().into(),
            shares[place].into(),
            shares[place].checked_sub(1).map(set),
            more,
        );
    }
    if bought > 0 || diplomacy::check_purchase(now, power, 1).is_ok() {
        let buy = |bought| draft(Draft::Pledge(bought, shares.clone()));
        let label = format!("Bought, at {} BRPs each", now.charts.costs.diplomatic_point);
        let more = diplomacy::check_purchase(now, power, bought + 1).map(|_| buy(bought + 1));
        desk.offer.quantity(label, bought.into(), bought.checked_sub(1).filter(|_| spare > 0).map(buy), more);
    }
    let sign = if power.side() == Side::Axis { 1 } else { -1 };
    let minors = open.iter().filter(|it| !it.1.is_major());
    let rows = minors.map(|&(place, it)| (it.name().to_owned(), prospects(now, it, sign * i32::from(shares[place]))));
    let note = if diplomacy::is_open(now, Nation::UnitedStates) { tension(now) } else { String::new() };
    desk.offer.prompt.card = Some(Sheet::of("With your points alone", table("Country", rows).text(note)));
    if spare > 0 && open.iter().any(|it| shares[it.0] < MOST_ON_ONE) {
        let text = format!("{} would go unused for the whole year.", count(spare, "point"));
        desk.offer.prompt.cautions.push(Caution { text, rule: "R59", spaces: Vec::new() });
    }
    let face_down =
        targets.into_iter().zip(shares).map(|(target, points)| Secret::Points { power, target, points }).collect();
    desk.offer.option(
        "Lay them face down",
        Role::Finish,
        desk.judge(Answer { action: Action::Pledge { bought }, face_down }),
    );
}

pub fn targets(desk: &mut Desk) {
    let now = desk.now;
    desk.say("", "You may name one country. Every power's points there are turned up, and a die decides.");
    for &target in now.charts.diplomacy.targets.keys().filter(|&&it| diplomacy::may_name(now, it).is_ok()) {
        let open = || draft(Draft::Country(target));
        desk.offer.piece(flag(target), target.name().into(), false, open());
        seat_of(now, target).into_iter().for_each(|hex| desk.mark(hex, Mark::Target, "", open()));
    }
    desk.face_home();
    desk.finish("Name nobody");
}

pub fn name(desk: &mut Desk, target: Nation) {
    let now = desk.now;
    seat_of(now, target).into_iter().for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
    if target.is_major() {
        desk.say(target.name(), tension(now));
    } else {
        desk.say(
            target.name(),
            "A country is named once in a year. Its chances turn on which side has more points there.",
        );
        let lead = |points: i32| match points {
            0 => "Even".to_owned(),
            1.. => format!("Axis by {points}"),
            _ => format!("Allies by {}", -points),
        };
        let most = i32::from(MOST_ON_ONE);
        let chances =
            table("Points", (-most..=most).rev().map(|points| (lead(points), prospects(now, target, points))));
        let parts =
            diplomacy::modifiers(now, target).0.into_iter().map(|(value, why)| [why.to_owned(), format!("{value:+}")]);
        let modifiers = Section::new("Added to the die").text("High rolls favour the Axis.").rows(parts);
        let sections = vec![chances, modifiers, dossier(now, target)];
        desk.offer.prompt.card = Some(Sheet { title: target.name().into(), sections });
    }
    desk.confirm(format!("Name {}", terms::the(target)), Action::Name(target));
    desk.cancel();
}
