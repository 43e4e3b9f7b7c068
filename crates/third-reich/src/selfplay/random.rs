//! A player who picks among legal orders by chance, leaning toward the ones that bring on a fight.

use engine::{Refusal, selfplay::Attempt};
use geography::Hex;
use itertools::Itertools;
use rand::Rng;

use crate::{
    Action, Answer, Decision, Mission,
    Nation::{self, Britain, France, Germany, Italy, Japan, UnitedStates, Ussr},
    Nations, Question, Situation, Squadron, ThirdReich,
    air::{interception, landing},
    combat::{advance, losses, retreat},
    economy::transfers,
    impulse::activation,
    markers,
};

const TRIES: usize = 12;
/// Armies that blunder about conquer little, so in half of all games of the whole war some majors give up the fight.
const DOOMED: [&[Nation]; 4] =
    [&[Germany, Italy, Japan], &[France, Ussr], &[Britain, France, UnitedStates], &[Italy, France]];

pub fn attempt(now: &Situation, decision: &Decision, temper: u32, rng: &mut impl Rng) -> Attempt<ThirdReich> {
    let doomed = DOOMED.get(temper as usize % (2 * DOOMED.len())).filter(|_| now.scenario.whole_war);
    let mut player = Player {
        now,
        nation: decision.nation,
        doomed: doomed.into_iter().flat_map(|it| it.iter().copied()).collect(),
        rng,
    };
    if matches!(decision.question, Question::BuyChits) {
        return Attempt::Legal(Answer { action: Action::BuyChits, face_down: player.chits() });
    }
    if let Question::Markers(markers::Question::Designate(count)) = decision.question {
        let face_down = super::markers::designate(&mut player, count);
        return Attempt::Legal(Answer { action: Action::BuyChits, face_down });
    }
    if matches!(decision.question, Question::Variants(crate::variants::Question::Front))
        && player.percent(70)
        && let Some(hq) = player.pick(crate::variants::soviet_limits::secret_choices(now))
    {
        return Attempt::Legal(Answer { action: Action::BuyChits, face_down: vec![hq] });
    }
    match player.action(&decision.question) {
        Some(wish) => Attempt::Wish(Answer::open(wish)),
        None => Attempt::Legal(Answer::open(decision.default_action(now))),
    }
}

pub struct Player<'a, R> {
    pub now: &'a Situation<'a>,
    pub nation: Nation,
    /// These majors buy nothing, and disband what they have.
    pub doomed: Nations,
    pub rng: &'a mut R,
}

impl<R: Rng> Player<'_, R> {
    fn action(&mut self, question: &Question) -> Option<Action> {
        let now = self.now;
        let is_doomed = self.is_doomed();
        let optional = crate::variants::offered(now, self.nation, question);
        if !optional.is_empty() && self.percent(if matches!(question, Question::Variants(_)) { 75 } else { 15 }) {
            return self.pick(optional).map(|order| order.action.into());
        }
        if let Some(order) = super::pacific::action(self, question) {
            return Some(order);
        }
        match question {
            Question::Build | Question::Redeploy if is_doomed => None,
            Question::Repair if is_doomed => self.percent(90).then(|| self.disband())?,
            Question::Sea(question) => super::sea::action(self, question),
            Question::Sailing(question) => super::sailing::action(self, question),
            Question::Politics(question) => super::politics::action(self, question),
            Question::Markers(question) => super::markers::action(self, question),
            Question::Pacific(question) => self.pick(question.choices(now, self.nation)).map(Into::into),
            Question::Deploy if self.at_sea(15) => self.deploy_ships(),
            Question::Deploy => self.percent(85).then(|| self.deploy())?,
            Question::Build => self.percent(80).then(|| self.build())?,
            Question::BuyChits | Question::Variants(_) => None,
            Question::DeclareWar => Some(Action::DeclareWar { surprise: self.percent(50) }),
            Question::Redeploy if transfers::is_lend_lease(now, self.nation) => {
                self.percent(40).then(|| self.transfer())?
            }
            Question::Redeploy if self.at_sea(35) => self.redeploy_by_sea(),
            Question::Redeploy => self.percent(60).then(|| self.redeploy())?,
            Question::MinorImpulse | Question::Centre => {
                self.pick(activation::ready_for_attrition(now, self.nation)).map(Action::Centre)
            }
            Question::Repair => self.percent(85).then(|| self.repair())?,
            Question::Surprise(_) => self.percent(50).then_some(Action::ReturnChit),
            Question::Move if self.percent(2) => self.fly(Mission::Rebase).map(Action::Fly),
            Question::Move => self.percent(99).then(|| self.march())?,
            Question::CounterAir if now.plays(crate::variants::Variant::AirSupply) && self.percent(20) => {
                self.fly(Mission::Supply).map(Action::Fly)
            }
            Question::CounterAir if now.scenario.whole_war && self.percent(60) => super::sailing::raid(self),
            Question::Intercept if now.scenario.whole_war && self.percent(15) => super::sailing::scramble(self),
            Question::CounterAir => self.percent(30).then(|| self.fly(Mission::Strafe))?.map(Action::Fly),
            Question::Airdrop => self.percent(60).then(|| self.fly(Mission::Drop))?.map(Action::Fly),
            Question::Attack => self.percent(92).then(|| self.attack())?,
            Question::DefensiveSupport => {
                self.percent(70).then(|| self.fly(Mission::DefensiveSupport))?.map(Action::Fly)
            }
            Question::Fight => self.pick(&now.active().attacks).map(|attack| super::markers::fight(now, attack)),
            Question::Advance => {
                let units = vec![self.pick(advance::candidates(now))?];
                let path = self.pick(advance::paths(now, &units))?;
                self.percent(80).then_some(Action::Advance { units, path })
            }
            Question::Intercept if self.percent(60) => None,
            Question::Intercept => {
                let mission = self.pick(interception::dispatchers(now, self.nation))?.mission;
                let Mission::Intercept(flight) = mission else { return None };
                self.fly(mission).map(|sortie| Action::Intercept { flight, sortie })
            }
            Question::AirLosses(losses) => self.pick(losses.choices(now)),
            Question::Land if self.percent(60) => None,
            Question::Land => {
                let (squadron, flight) = self.pick(landing::homing_for(now, self.nation))?;
                let (at, factors) = self.pick(landing::places(now, squadron, flight))?;
                Some(Action::PlaceAir { squadron: Squadron { factors, ..squadron }, at })
            }
            Question::Loss(battle) => self.pick(losses::choices(now, battle)).map(Action::Reduce),
            Question::Stand(_) => self.percent(35).then_some(Action::FallBack),
            Question::Retreat(battle) => {
                let units = vec![self.pick(battle.holding(now))?];
                self.pick(retreat::ends(now, battle, &units)).map(|at| Action::Place { units, at })
            }
        }
    }

    /// A Britain that has fallen takes heart again, so that it builds in exile.
    pub fn is_doomed(&self) -> bool {
        self.doomed.contains(self.nation) && self.now.fell(self.nation).is_none()
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.rng.random_ratio(chance, 100)
    }

    /// The same, in a scenario that has ships.
    pub fn at_sea(&mut self, chance: u32) -> bool {
        self.now.scenario.whole_war && self.percent(chance)
    }

    /// Draws a `u32`, so that a seed plays the same game on every platform.
    pub fn pick<T>(&mut self, things: impl IntoIterator<Item = T>) -> Option<T> {
        let mut things = things.into_iter().collect_vec();
        let count = u32::try_from(things.len()).ok().filter(|&count| count > 0)?;
        Some(things.swap_remove(self.rng.random_range(0..count) as usize))
    }

    /// Tries a few of these things at random, for the first that gives something.
    pub fn try_some<T, U>(
        &mut self,
        things: impl IntoIterator<Item = T>,
        mut attempt: impl FnMut(&mut Self, T) -> Option<U>,
    ) -> Option<U> {
        let mut things = things.into_iter().collect_vec();
        (0..TRIES).find_map(|_| {
            let count = u32::try_from(things.len()).ok().filter(|&count| count > 0)?;
            let thing = things.swap_remove(self.rng.random_range(0..count) as usize);
            attempt(self, thing)
        })
    }

    /// One of a few of these hexes that passes a check.
    pub fn site(
        &mut self,
        hexes: impl IntoIterator<Item = Hex>,
        check: impl Fn(Hex) -> Result<(), Refusal>,
    ) -> Option<Hex> {
        self.try_some(hexes, |_, hex| check(hex).ok().map(|()| hex))
    }

    pub fn some_of(&mut self, squadron: Squadron) -> Squadron {
        Squadron { factors: self.rng.random_range(1..=squadron.factors.min(5)), ..squadron }
    }
}
