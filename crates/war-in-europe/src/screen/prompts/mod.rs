//! A prompt for each question.

mod air;
mod attack;
mod battle_board;
mod cautions;
mod command;
mod engineering;
mod errands;
mod flights;
mod help;
mod march;
mod preview;
mod rail;
mod reinforce;
pub(super) mod replies;
mod sea;
mod shifts;
mod why_not;

use engine::screen::Stroke;

pub use self::{command::can_act, replies::yes_or_no, why_not::why_not};
use super::{
    campaign,
    desk::{Desk, Draft, Goal, Topic},
};
use crate::{Decision, Hex, Phase, Question, Situation, campaign::cycle::Stage};

/// More marks than this would slow the map down. What they leave out can be pointed at.
const MOST_MARKS: usize = 400;

pub fn lay_out(desk: &mut Desk) {
    let Decision { question, .. } = desk.decision;
    desk.offer.prompt.help = help::of(question, desk.now.phase);
    match question {
        Question::Phase if desk.now.is_campaign() => {
            if !campaign::lay_out(desk) {
                phase(desk);
                campaign::add_orders(desk);
            }
        }
        Question::Phase => phase(desk),
        Question::AirShares(sortie) => air::shares(desk, sortie),
        Question::AirGroups(engagement) => air::groups(desk, engagement),
        &Question::AirKills { front, foe, kills } => air::kills(desk, front, foe, kills),
        Question::Intercept(convoy, fronts) => sea::intercept(desk, convoy, fronts),
        Question::TurnBack(convoy) => sea::turn_back(desk, convoy),
        Question::Swap(battle, result) => replies::swap(desk, battle, *result),
        Question::Retreat(retreat) => shifts::retreat(desk, retreat),
        Question::Losses(toll) => replies::losses(desk, toll),
        Question::Advance(aftermath) => shifts::advance(desk, aftermath),
        &Question::Overstack(hex) => replies::overstack(desk, hex),
        Question::Frostbite => replies::frostbite(desk),
        &Question::Uprising(centre) => replies::uprising(desk, centre),
        Question::Demand(demand) => replies::demand(desk, demand),
        Question::Associate => replies::associate(desk),
        Question::Peace(question) => desk.offer.prompt.help = Some(campaign::peace::ask(desk, question)),
        Question::Politics(question) => desk.offer.prompt.help = Some(campaign::politics::ask(desk, question)),
        Question::Tracks(question) => desk.offer.prompt.help = Some(campaign::tracks::ask(desk, question)),
        Question::Bombing(question) => desk.offer.prompt.help = Some(campaign::bombing::ask(desk, question)),
        Question::Partisans(question) => desk.offer.prompt.help = Some(campaign::partisans::ask(desk, question)),
    }
}

fn phase(desk: &mut Desk) {
    match (desk.now.phase, &desk.draft.topic) {
        (Phase::AirCommitment, _) => air::commit(desk),
        (Phase::PortSuppression, _) => air::suppress(desk),
        (Phase::Combat, _) => attack::lay_out(desk),
        (Phase::Sea, _) => sea::lay_out(desk),
        (_, Topic::Preview(goal)) => preview::lay_out(desk, goal),
        (_, Topic::Lasso) => draw(desk, Stroke::Lasso, "Draw a loop around the units that you want."),
        (Phase::Interdiction, Topic::Line) => draw(desk, Stroke::Line, "Tap a hex to interdict, or trace several."),
        (_, Topic::Line) => {
            draw(desk, Stroke::Line, "Trace the line that they are to hold. They spread out along it.");
            command::face_the_enemy(desk);
        }
        (Phase::Reinforcement | Phase::Cycle(_) | Phase::Air | Phase::Deployment(_), Topic::Pointing) => {
            draw(desk, Stroke::Line, "Tap the hex that you want.");
        }
        (_, Topic::Pointing) => draw(desk, Stroke::Line, "Tap their destination. It may be many turns away."),
        (_, Topic::More) => errands::more(desk),
        (_, Topic::Roster) => errands::roster(desk),
        (_, Topic::Scrapping) => errands::scrap(desk),
        (_, Topic::Razing) => engineering::raze(desk),
        (_, Topic::Transfers) => reinforce::transfers(desk),
        (Phase::Air, _) => flights::lay_out(desk),
        (_, &Topic::Unit(id)) => errands::unit(desk, id),
        (Phase::Reinforcement, _) => reinforce::survey(desk),
        (Phase::Cycle(Stage::Arrivals), _) => reinforce::new_units(desk),
        (Phase::Fortification, _) => engineering::fortify(desk),
        (Phase::Interdiction, _) => air::interdict(desk),
        (_, Topic::Stack) => command::stack(desk),
        (_, Topic::Group) => command::group(desk),
        _ => command::survey(desk),
    }
    if desk.offer.prompt.finish().is_some() {
        cautions::add(desk);
    }
}

fn draw(desk: &mut Desk, stroke: Stroke, text: &str) {
    desk.say(command::rule(desk.now), text);
    desk.offer.prompt.stroke = Some(stroke);
    command::point_out(desk);
    command::back(desk);
}

pub fn stroked(now: &Situation, draft: &Draft, hexes: &[Hex]) -> Option<Draft> {
    let land = || hexes.iter().copied().filter(|&hex| now.scenario.area.contains(hex));
    let goal = match draft.topic {
        Topic::Lasso => return command::lassoed(now, draft, hexes),
        Topic::Line => land().next().map(|_| Goal::Line(land().collect()))?,
        Topic::Pointing => Goal::Far(land().next_back()?),
        Topic::Hideout(_) => return Some(Draft::about(Topic::Hideout(land().next_back()))),
        _ => return None,
    };
    Some(Draft { topic: Topic::Preview(goal), ..draft.clone() })
}
