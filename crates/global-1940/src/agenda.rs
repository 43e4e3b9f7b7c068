//! Every routine, roll and question, with the rule that handles it.

use engine::{Chance, Refusal};

use crate::{
    Action, Dive, Economy, Facility, Group, Outcome, Power, Role, Situation, Space, Step, Toll,
    combat::{
        assault, battle, dice::Shot, engagements, kamikaze, losses, raid, replies, retreat, stranded, submarines,
    },
    economy::{
        convoys::{self, Blockade},
        free_french, income, mobilize, purchase, research,
    },
    movement::{self, sea},
    politics::war,
    sequence, victory,
};

#[derive(Clone, Debug)]
pub enum Routine {
    EndPhase,
    EndTurn,
    /// Awards the tokens, and notes who meets the base game's victory condition.
    Judge,
    Collect,
    Engage(Space),
    GoAshore(Space),
    OpenBattle(Space, Vec<Shot>),
    /// With the dice of a bombardment.
    Round(Vec<Shot>),
    OfferToSubmerge(Role),
    Strike,
    Fire(battle::Opening),
    TakeLosses(Toll),
    Press,
    Bomb,
    Blast,
    CloseRaid,
    Recover,
}

#[derive(Clone, Debug)]
pub enum Roll {
    Research,
    Breakthrough(u8),
    Kamikaze(Vec<Dive>),
    Volley(battle::Volley),
    Flak(Facility, Vec<Group>),
    Bombs(Facility, Vec<Group>),
    /// The bombs of the earlier raid system.
    Blast,
    Rocket(Facility),
    Convoys(Vec<Blockade>),
    WarBonds,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub power: Power,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Research,
    Chart,
    Buy(Economy),
    CombatMove,
    Passage(Space),
    Kamikaze,
    Scramble(Space),
    Intercept(Space),
    ChooseBattle,
    Bombard(Space),
    Submerge(Role),
    Losses(Toll),
    Press,
    BreakOff,
    Aim,
    Divert(Space, Group),
    FreeFrench,
    Noncombat,
    Mobilize,
    /// The USA's chance to go to war at the end of its third turn.
    Entry,
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(routine)
    }
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::EndPhase => sequence::end_phase(now),
            Self::EndTurn => sequence::end_turn(now),
            Self::Judge => Outcome::all(victory::judge(now)),
            Self::Collect => income::collect(now),
            Self::Engage(space) => engagements::begin(now, space),
            Self::GoAshore(territory) => assault::approach(now, territory),
            Self::OpenBattle(space, bombardment) => battle::open(now, space, bombardment),
            Self::Round(bombardment) => battle::round(now, bombardment),
            Self::OfferToSubmerge(role) => submarines::offer(now, role),
            Self::Strike => submarines::strike(now),
            Self::Fire(opening) => battle::fire(now, opening),
            Self::TakeLosses(toll) => losses::offer(now, toll),
            Self::Press => retreat::offer(now),
            Self::Bomb => raid::approach(now),
            Self::Blast => raid::blast(now),
            Self::CloseRaid => raid::close(now),
            Self::Recover => stranded::recover(now),
        }
    }
}

impl Roll {
    pub(crate) fn dice(self, count: u32) -> Step {
        Step::Roll(Chance::dice(count), self)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        match self {
            Self::Research => research::rolled(now, faces),
            Self::Breakthrough(chart) => research::breakthrough(now, chart, faces),
            Self::Kamikaze(dives) => kamikaze::rolled(&dives, faces),
            Self::Volley(volley) => battle::volley_rolled(now, volley, faces),
            Self::Flak(facility, bombers) => raid::flak_rolled(now, facility, &bombers, faces),
            Self::Bombs(facility, bombers) => raid::bombs_rolled(now, facility, &bombers, faces),
            Self::Blast => raid::blast_rolled(now, faces),
            Self::Rocket(facility) => raid::rocket_rolled(now, facility, faces),
            Self::Convoys(blockades) => convoys::rolled(now, &blockades, faces),
            Self::WarBonds => income::war_bonds(now, faces),
        }
    }
}

impl Question {
    pub(crate) fn put_to(self, power: Power) -> Step {
        Step::Ask(Decision { power, question: self })
    }
}

impl Decision {
    pub(crate) fn judge(&self, now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
        use Question::*;
        let (power, nothing) = (self.power, Vec::new());
        match (&self.question, action) {
            (Research | CombatMove | Noncombat | Entry, Action::Done) => Ok(sequence::end_phase(now)),
            (Research, Action::Research(payments)) => research::buy(now, payments),
            (Chart, &Action::Chart(chart)) => research::choose(now, chart),
            (&Buy(economy), Action::Done) => purchase::buy(now, economy, &[], &[]),
            (&Buy(economy), Action::Buy { items, repairs }) => purchase::buy(now, economy, items, repairs),
            (CombatMove | Entry, &Action::Declare(on)) => war::declare(now, on),
            (CombatMove | Noncombat, &Action::AskPassage(key)) => sea::ask_passage(now, key),
            (&Passage(key), Action::Agree | Action::Done) => Ok(sea::answer_passage(key, *action == Action::Agree)),
            (CombatMove | Noncombat, Action::Move(legs)) => movement::judge(now, legs),
            (CombatMove, &Action::Engage(zone, fights)) => sea::engage(now, zone, fights),
            (CombatMove, &Action::Rocket { from, at, facility }) => raid::aim_rocket(now, from, at, facility),
            (Kamikaze, Action::Done) => kamikaze::launch(now, &[]),
            (Kamikaze, Action::Kamikaze(dives)) => kamikaze::launch(now, dives),
            (&Scramble(zone), Action::Done) => replies::scramble(now, power, zone, &nothing),
            (&Scramble(zone), Action::TakeOff(aircraft)) => replies::scramble(now, power, zone, aircraft),
            (&Intercept(at), Action::Done) => replies::intercept(now, power, at, &nothing),
            (&Intercept(at), Action::TakeOff(aircraft)) => replies::intercept(now, power, at, aircraft),
            (ChooseBattle, &Action::Fight(space)) => engagements::choose(now, space),
            (&Bombard(territory), Action::Bombard(ships)) => assault::land(now, territory, ships),
            (Submerge(_), Action::Done) => Ok(Outcome::default()),
            (&Submerge(role), Action::Submerge(boats)) => submarines::submerge(now, role, boats),
            (Losses(toll), Action::Lose { losses, always }) => losses::take(now, toll, losses, *always),
            (Press, Action::Done) => Ok(retreat::fight_on(now, None)),
            (Press, &Action::FightOn(limit)) => Ok(retreat::fight_on(now, Some(limit))),
            (Press, &Action::Retreat(to)) => retreat::withdraw(now, to),
            (BreakOff, Action::Done) => Ok(raid::press_on(now)),
            (BreakOff, Action::Retreat(None)) => Ok(Outcome::default()),
            (Aim, Action::Aim(shares)) => raid::aim(now, shares),
            (&Divert(from, group), &Action::Divert(count, to)) => stranded::divert(now, from, group, count, to),
            (FreeFrench, Action::Done) => free_french::raise(now, &[]),
            (FreeFrench, Action::Buy { items, repairs }) if repairs.is_empty() => free_french::raise(now, items),
            (Mobilize, Action::Place { economy, at, items }) => mobilize::place(now, *economy, *at, items),
            (Mobilize, Action::Done) => Err(Refusal::new("mobilizing", "Whatever can be placed must be")),
            _ => Err(Refusal::new("turn", "That order cannot be given in this step")),
        }
    }

    pub(crate) fn default_action(&self, now: &Situation) -> Action {
        let action = match self.question {
            Question::Chart => research::open_charts(now).next().map(Action::Chart),
            Question::ChooseBattle => engagements::due(now).first().map(|&space| Action::Fight(space)),
            Question::Bombard(territory) => Some(Action::Bombard(assault::broadside(now, territory))),
            Question::Losses(ref toll) => Some(Action::Lose { losses: losses::propose(now, toll), always: false }),
            Question::Aim => Some(Action::Aim(raid::best_aim(now))),
            Question::Divert(from, group) => stranded::best_refuge(now, from, group),
            Question::FreeFrench => Some(free_french::usual()),
            Question::Mobilize => mobilize::next_placement(now),
            _ => None,
        };
        action.unwrap_or(Action::Done)
    }
}
