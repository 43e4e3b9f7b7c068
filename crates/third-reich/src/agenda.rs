//! The steps that the agenda can hold, and the rule that handles each. None of them is ever stored.

use engine::{Chance, Refusal, Slot, ensure};
use geography::Hex;

use crate::{
    Action, Answer, Attack, Event, FlightId, Nation, Outcome, Phase, Situation, Step,
    air::{battle::AirBattle, flights, interception, landing, losses::AirLosses, overrun},
    combat::{Battle, advance, battle, declaration as attacks, losses, retreat},
    deployment,
    economy::{building, income, repair},
    impulse::{activation, chits, draw, draw::Drawn, stages},
    land::movement,
    markers,
    order_of_play::Ranking,
    pacific, politics,
    politics::{declaration, nations::vichy, surrender},
    redeployment, sailing, sea, sequence, supply, variants, weather,
};

/// A step that needs neither dice nor a player.
#[derive(Debug)]
pub enum Routine {
    /// The nation has nothing to decide in its step.
    Pass(Nation),
    EndPhase,
    Begin(Phase),
    Income,
    Weather,
    CheckSupply,
    CheckSurrender,
    EndYear,
    EndTurn,

    EndStage,
    EndImpulse,

    OfferInterception(Nation),
    NextFlight,
    Arrive(FlightId),
    AirBattle(AirBattle),
    /// 11.93
    SecondVolley(AirBattle),
    AirLosses(AirLosses),
    Overrun(Hex),
    OfferLanding,
    SendHome(Nation),

    Fire(Attack),
    Losses(Box<Battle>),
    Retreat(Box<Battle>),
    Aftermath(Box<Battle>),
    CloseAdvance,

    Sea(sea::Routine),
    Sailing(sailing::Routine),
    Politics(politics::Routine),
    Markers(markers::Routine),
    Pacific(pacific::Routine),
    Variants(variants::Routine),
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::Pass(nation) => Outcome::of(Event::Finished(nation)),
            Self::EndPhase => sequence::end_phase(now),
            Self::Begin(phase) => sequence::begin(now, phase),
            Self::Income => income::collect(now),
            Self::Weather => weather::begin(now),
            Self::CheckSupply => supply::check(now),
            Self::CheckSurrender => surrender::check(now),
            Self::EndYear => income::end_year(now),
            Self::EndTurn => sequence::end_turn(now),
            Self::EndStage => stages::end(now),
            Self::EndImpulse => draw::end_impulse(now),
            Self::OfferInterception(nation) => interception::offer(now, nation),
            Self::NextFlight => flights::next(now),
            Self::Arrive(flight) => flights::arrive(now, flight),
            Self::AirBattle(battle) => battle.begin(now),
            Self::SecondVolley(battle) => battle.second_volley(now),
            Self::AirLosses(losses) => losses.take(now),
            Self::Overrun(hex) => overrun::begin(now, hex),
            Self::OfferLanding => landing::offer(now),
            Self::SendHome(nation) => landing::send_home(now, nation),
            Self::Fire(attack) => battle::fire(now, &attack),
            Self::Losses(battle) => losses::allocate(now, battle),
            Self::Retreat(battle) => retreat::next(now, battle),
            Self::Aftermath(battle) => battle::aftermath(now, &battle),
            Self::Sea(routine) => routine.run(now),
            Self::Sailing(routine) => routine.run(now),
            Self::Politics(routine) => routine.run(now),
            Self::Markers(routine) => routine.run(now),
            Self::Pacific(routine) => routine.run(now),
            Self::Variants(routine) => routine.run(now),
            Self::CloseAdvance => Outcome::of(Event::AdvanceOffered(None)),
        }
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(routine)
    }
}

/// What a batch of dice, or a draw, is for.
#[derive(Debug)]
pub enum Roll {
    Weather,
    OrderOfPlay(Ranking),
    Draw,
    Halt,
    AirBattle(AirBattle),
    Strafing(FlightId),
    Escape(Hex),
    Battle(Box<Battle>),
    /// 9.37
    AllyToBeHit(Box<Battle>),

    Sea(sea::Roll),
    Sailing(sailing::Roll),
    Politics(politics::Roll),
    Markers(markers::Roll),
    Pacific(pacific::Roll),
    Variants(variants::Roll),
}

impl Roll {
    pub(crate) fn dice(self, count: u32) -> Step {
        Step::Roll(Chance::dice(count), self)
    }

    pub(crate) fn among(self, things: usize) -> Step {
        Step::Roll(Chance::draw(things), self)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        let drawn = faces.first().map_or(0, |&face| usize::from(face) - 1);
        match self {
            Self::Weather => weather::rolled(now, faces),
            Self::OrderOfPlay(ranking) => ranking.break_tie(now, drawn),
            Self::Draw => Outcome::default().then_all(now.cup.get(drawn).map(|&(_, slot)| Step::Open(slot))),
            Self::Halt => Outcome::of(draw::halt_result(now, faces, 0)),
            Self::AirBattle(battle) => battle.rolled(now, faces),
            Self::Strafing(flight) => flights::strafed(now, flight, faces),
            Self::Escape(hex) => overrun::rolled(now, hex, faces),
            Self::Battle(battle) => battle::fired(battle, faces),
            Self::Sea(roll) => roll.read(now, faces),
            Self::Sailing(roll) => roll.read(now, faces),
            Self::Politics(roll) => roll.read(now, faces),
            Self::Markers(roll) => roll.read(now, faces),
            Self::Pacific(roll) => roll.read(now, faces),
            Self::Variants(roll) => roll.read(now, faces),
            Self::AllyToBeHit(battle) => losses::ally_drawn(now, battle, drawn),
        }
    }
}

/// A question for the seat that plays a nation.
#[derive(Debug)]
pub struct Decision {
    pub nation: Nation,
    pub question: Question,
}

#[derive(Debug, strum::IntoStaticStr)]
pub enum Question {
    Deploy,
    Build,
    BuyChits,
    DeclareWar,
    Redeploy,
    MinorImpulse,
    Repair,

    Surprise(Drawn),
    Centre,
    Move,
    CounterAir,
    Airdrop,
    Attack,
    DefensiveSupport,
    Fight,
    Advance,

    Intercept,
    AirLosses(AirLosses),
    Land,

    Loss(Box<Battle>),
    Stand(Box<Battle>),
    Retreat(Box<Battle>),

    Sea(sea::Question),
    Sailing(sailing::Question),
    Politics(politics::Question),
    Markers(markers::Question),
    Pacific(pacific::Question),
    Variants(variants::Question),
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        Step::Ask(Decision { nation, question: self })
    }

    /// 19.64: the steps of an impulse in which the fight for Vichy's colonies may be opened.
    pub(crate) fn leads_an_impulse(&self) -> bool {
        matches!(self, Self::Move | Self::CounterAir | Self::Sailing(sailing::Question::Sail))
    }
}

impl Decision {
    pub(crate) fn judge(&self, now: &Situation, answer: &Answer, first_slot: Slot) -> Result<Outcome, Refusal> {
        let (nation, action) = (self.nation, &answer.action);
        ensure!(answer.face_down.is_empty() || *action == Action::BuyChits, "4.2", "Only chits are laid face down");
        if let Action::Pacific(order) = action
            && !matches!(self.question, Question::Pacific(_))
        {
            return pacific::orders::judge(now, nation, &self.question, order);
        }
        if let Action::Variants(order) = action
            && !matches!(self.question, Question::Variants(_))
        {
            return variants::judge(now, nation, &self.question, order);
        }
        match &self.question {
            question if question.leads_an_impulse() && *action == politics::Action::Intervene.into() => {
                vichy::intervene(now, nation)
            }
            Question::Sea(question) => question.judge(now, nation, action),
            Question::Sailing(question) => question.judge(now, nation, action),
            Question::Politics(question) => question.judge(now, nation, action),
            Question::Markers(question) => question.judge(now, nation, answer, first_slot),
            Question::Pacific(question) => question.judge(now, nation, action),
            Question::Variants(variants::Question::Front) if *action == Action::BuyChits => {
                variants::soviet_limits::hide_front(now, &answer.face_down, first_slot)
            }
            Question::Variants(question) => question.judge(now, nation, action),
            Question::Deploy => deployment::decide(now, nation, action),
            Question::Build => building::decide(now, nation, action),
            Question::BuyChits => chits::decide(now, nation, answer, first_slot),
            Question::DeclareWar => declaration::decide(now, nation, action),
            Question::Redeploy => redeployment::decide(now, nation, action),
            Question::MinorImpulse => activation::decide_minor_impulse(now, nation, action),
            Question::Repair => repair::decide(now, nation, action),
            Question::Surprise(drawn) => draw::decide_surprise(now, nation, *drawn, action),
            Question::Centre => activation::decide_centre(now, action),
            Question::Move => stages::decide_movement(now, action),
            Question::CounterAir | Question::Airdrop | Question::DefensiveSupport => {
                stages::decide_mission(now, nation, action)
            }
            Question::Attack => attacks::decide(now, action),
            Question::Fight => battle::decide(now, action),
            Question::Advance => advance::decide(now, action),
            Question::Intercept => interception::decide(now, nation, action),
            Question::AirLosses(losses) => losses.decide(now, action),
            Question::Land => landing::decide(now, nation, action),
            Question::Loss(battle) => losses::decide(now, battle, action),
            Question::Stand(battle) => retreat::decide_stand(battle, action),
            Question::Retreat(battle) => retreat::decide(now, battle, action),
        }
    }

    /// Ends the step where that is allowed, and otherwise does the least that the rules demand.
    pub(crate) fn default_action(&self, now: &Situation) -> Action {
        let duty = match &self.question {
            Question::Build => politics::caretaker::owed_build(now, self.nation),
            Question::DeclareWar => Some(Action::DeclareWar { surprise: false }),
            Question::Move => movement::excess(now, now.active()).first().copied().map(Action::Eliminate),
            Question::Attack => attacks::owed(now).map(|attack| Action::Attack { attack, support: Vec::new() }),
            Question::Fight => now.active().attacks.first().map(|attack| Action::Fight(attack.hex())),
            Question::AirLosses(losses) => losses.choices(now).into_iter().next(),
            Question::Loss(battle) => losses::choices(now, battle).first().copied().map(Action::Reduce),
            Question::Retreat(battle) => retreat::first_choice(now, battle),
            Question::Sea(question) => question.duty(now, self.nation),
            Question::Sailing(question) => question.duty(now, self.nation),
            Question::Politics(question) => question.duty(now, self.nation),
            Question::Markers(question) => question.duty(now, self.nation),
            Question::Pacific(question) => question.duty(now, self.nation),
            Question::Variants(question) => question.duty(now, self.nation),
            Question::BuyChits => (!chits::owed(now, self.nation).is_empty()).then_some(Action::BuyChits),
            _ => None,
        };
        duty.unwrap_or(Action::Done)
    }
}
