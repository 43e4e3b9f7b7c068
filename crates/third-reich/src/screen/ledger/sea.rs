//! The battle board of a fight at sea.

use engine::screen::{BattleSide, DiceSource, Section, Sheet};
use itertools::Itertools;

use super::{chances, sources::signed};
use crate::{
    Nation, Nations, Situation,
    sailing::{
        Hits, Kind, Round, Target,
        round::{Battery, Phase},
    },
    screen::{counters::livery, sea::picker, words},
    variants::leaders::admirals,
};

const TITLE: &str = "Naval battle board";

/// A round that is still to be fought, as one nation sees it.
pub fn ahead(now: &Situation, nation: Nation, round: &Round) -> Sheet {
    let forces = round.line.forces(now);
    let present: Nations = forces.iter().map(|force| force.nation()).collect();
    let foes = |of: Nations| {
        let [one, other] = round.quarrel;
        let quarrel = [(one, other), (other, one)].into_iter().filter(|(own, _)| own.meets(of)).map(|(_, foes)| foes);
        of.iter().map(|it| now.enemies(it)).chain(quarrel).fold(Nations::NONE, |all, foes| all | foes) & present
    };
    let hostile = foes(now.friends(nation) | nation);
    let camps = [("Your side", foes(hostile).without(hostile)), ("The enemy", hostile)];
    let [in_the_air, at_sea] = [Phase::Air, Phase::Sea].map(|phase| round.batteries(now, phase));
    let sources = |batteries: &[Battery], camp: Nations| {
        batteries.iter().filter(|it| camp.contains(it.nation)).map(|it| source(now, round, it)).collect()
    };

    let fleets = camps.map(|(name, camp)| BattleSide { sources: sources(&at_sea, camp), ..side(name, camp, &forces) });
    let [own, enemy] = camps.map(|(_, camp)| camp);
    let sinkings = |title, firers: Nations, victims: Nations| {
        let firing = at_sea.iter().copied().filter(|it| firers.contains(it.nation)).collect_vec();
        let targets = forces.iter().copied().filter(|it| victims.contains(it.nation())).collect_vec();
        chances::of_sinkings(title, &firing, &targets)
    };
    let chart = Section::default().chances([sinkings("The enemy loses", own, enemy), sinkings("You lose", enemy, own)]);
    let mut sections = vec![Section::default().sides(fleets)];
    if in_the_air.is_empty() {
        sections.push(chart.text("Ships sunk in one round."));
    } else {
        let aircraft =
            camps.map(|(name, camp)| BattleSide { sources: sources(&in_the_air, camp), ..side(name, camp, &[]) });
        sections.push(chart.text("Ships sunk in one round, if no aircraft are lost first."));
        sections.push(Section::new("First, in the air").sides(aircraft));
    }
    Sheet { title: TITLE.into(), sections }
}

/// Both fleets as hits are assigned. Absent where the hits come from outside the line, as in an air raid.
pub fn under_way(now: &Situation, hits: &Hits) -> Option<Sheet> {
    let forces = hits.line.forces(now);
    let firing = side("Firing", now.friends(hits.firer) | hits.firer, &forces);
    let note = format!("{} to take.", words::count(hits.due(&hits.targets(now)), "hit"));
    let struck = BattleSide { notes: vec![note], ..side("Hit", hits.victims, &forces) };
    (!firing.counters.is_empty()).then(|| Sheet::of(TITLE, Section::default().sides([firing, struck])))
}

fn side(name: &str, camp: Nations, forces: &[Target]) -> BattleSide {
    let own = forces.iter().copied().filter(|force| camp.contains(force.nation()));
    let caption = |force: Target| if force.is_laden() { "Laden" } else { "" }.to_owned();
    let laden = own.clone().any(Target::is_laden).then(|| "Ships with passengers hold their fire (10.13).".into());
    BattleSide {
        name: name.into(),
        nations: own.clone().map(Target::nation).sorted().dedup().map(livery).collect(),
        counters: own.map(|force| (picker::counter(force), caption(force))).collect(),
        sources: Vec::new(),
        summary: String::new(),
        notes: laden.into_iter().collect(),
    }
}

fn source(now: &Situation, round: &Round, &Battery { nation, kind, dice, hits_on }: &Battery) -> DiceSource {
    let is_led = admirals::dice_among(now, &round.line.forces(now), nation, kind) > 0;
    let led = if is_led { ", counting its admirals" } else { "" };
    let kind = if let Kind::Ship(ship) = kind { ship.to_string() } else { "TAC".into() };
    let (help, rule) = if round.coastal.contains(nation) { (", +1 near its coast", "6.83") } else { ("", "6.31") };
    let name = format!("{} {dice} {kind}{led}{help}", livery(nation).tag);
    DiceSource { name, rule, dice: [(words::roll(hits_on), signed(dice))].into() }
}
