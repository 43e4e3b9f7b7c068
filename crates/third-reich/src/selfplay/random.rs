//! A player who picks among legal orders by chance, leaning toward the ones that bring on a fight.

use engine::{Refusal, Slot};
use geography::Hex;
use itertools::Itertools;
use rand::Rng;

use crate::{
    Action, Answer, Attack, Chit, Decision, Mission,
    Nation::{self, Britain, France, Germany, Italy, UnitedStates, Ussr},
    Nations, Question, Situation, Sortie, Squadron,
    air::{interception, landing, missions::Dispatcher, targets},
    combat::{advance, declaration, losses, retreat},
    deployment::Area,
    economy::{
        building::{self, Yard},
        funds, transfers,
    },
    impulse::{activation, chits},
    land::{movement, stacking},
    markers,
    redeployment::{self, Railway},
};

const TRIES: usize = 12;
/// Armies that blunder about conquer little, so in half of all games of the whole war some majors give up the fight.
const DOOMED: [&[Nation]; 4] = [&[Germany, Italy], &[France, Ussr], &[Britain, France, UnitedStates], &[Italy, France]];

pub fn answer(now: &Situation, decision: &Decision, temper: u32, rng: &mut impl Rng) -> Answer {
    let doomed = DOOMED.get(temper as usize % (2 * DOOMED.len())).filter(|_| now.scenario.whole_war);
    let mut player = Player {
        now,
        nation: decision.nation,
        doomed: doomed.into_iter().flat_map(|it| it.iter().copied()).collect(),
        rng,
    };
    if matches!(decision.question, Question::BuyChits) {
        return Answer { action: Action::BuyChits, face_down: player.chits() };
    }
    if let Question::Markers(markers::Question::Designate(count)) = decision.question {
        return Answer { action: Action::BuyChits, face_down: super::markers::designate(&mut player, count) };
    }
    let wish = player.action(&decision.question).map(Answer::open);
    let legal = wish.filter(|answer| decision.judge(now, answer, Slot::MIN).is_ok());
    legal.unwrap_or_else(|| Answer::open(decision.default_action(now)))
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
        let is_doomed = self.doomed.contains(self.nation);
        match question {
            Question::Build | Question::Redeploy if is_doomed => None,
            Question::Repair if is_doomed => self.percent(90).then(|| self.disband())?,
            Question::Sea(question) => super::sea::action(self, question),
            Question::Sailing(question) => super::sailing::action(self, question),
            Question::Politics(question) => super::politics::action(self, question),
            Question::Markers(question) => super::markers::action(self, question),
            Question::Deploy if self.at_sea(15) => self.deploy_ships(),
            Question::Deploy => self.percent(85).then(|| self.deploy())?,
            Question::Build => self.percent(80).then(|| self.build())?,
            Question::BuyChits => None,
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

    pub fn percent(&mut self, chance: u32) -> bool {
        self.rng.random_ratio(chance, 100)
    }

    /// The same, in a scenario that has ships.
    fn at_sea(&mut self, chance: u32) -> bool {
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
    fn site(
        &mut self,
        hexes: impl IntoIterator<Item = Hex>,
        check: impl Fn(Hex) -> Result<(), Refusal>,
    ) -> Option<Hex> {
        self.try_some(hexes, |_, hex| check(hex).ok().map(|()| hex))
    }

    /// The cities and ports where a nation is likeliest to be able to build.
    fn cities(&self, nation: Nation) -> Vec<Hex> {
        let (now, friends) = (self.now, self.now.friends(nation));
        let held = now.map.centres().filter(|site| site.name().is_some() && now.is_held_by(friends, site.id));
        held.map(|site| site.id).max_set_by_key(|&hex| now.map.is_home(nation, hex))
    }

    fn disband(&mut self) -> Option<Action> {
        let own = self.now.fielded().filter(|(_, unit, _)| unit.nation == self.nation).map(|(id, ..)| id).collect_vec();
        self.pick(own).map(Action::Eliminate)
    }

    pub fn some_of(&mut self, squadron: Squadron) -> Squadron {
        Squadron { factors: self.rng.random_range(1..=squadron.factors.min(5)), ..squadron }
    }

    fn chits(&mut self) -> Vec<Chit> {
        let mut bought = Vec::new();
        let is_doomed = self.doomed.contains(self.nation);
        // A second chit would bind a major at peace to a war.
        let is_peaceable = chits::war_chest(self.now, self.nation).is_some() && self.percent(92);
        for chit in chits::mix(self.now, self.nation).into_iter().filter(|_| !is_doomed) {
            bought.push(chit);
            if self.percent(if chit == Chit::GeneralOffensive { 60 } else { 25 })
                || is_peaceable && chits::are_warlike(&bought)
                || chits::check(self.now, self.nation, &bought).is_err()
            {
                bought.pop();
            }
        }
        bought
    }

    pub fn deploy(&mut self) -> Option<Action> {
        let (now, nation) = (self.now, self.nation);
        let (unit, ..) = self.pick(now.fielded().filter(|(_, unit, _)| unit.nation == nation))?;
        let area = Area::new(now, nation);
        let at = self.pick(area.hexes().filter(|&hex| area.check_units(&[unit], hex).is_ok()))?;
        Some(Action::Place { units: vec![unit], at })
    }

    fn build(&mut self) -> Option<Action> {
        let (now, nation) = (self.now, self.nation);
        // A major that spent everything here could buy no chit.
        if nation.is_major() && funds(now, nation) < 25 * (4 - now.turn.season as i32) {
            return None;
        }
        if self.at_sea(25) {
            return self.build_for_the_sea();
        }
        if self.percent(10) {
            let yard = Yard::new(now, nation);
            return self.site(self.cities(nation), |hex| yard.check_airbase(hex)).map(Action::BuildAirbase);
        }
        if self.percent(20) {
            let squadron = self.pick(building::air_pool(now, nation))?;
            let (squadron, yard) = (self.some_of(squadron), Yard::new(now, squadron.nation()));
            return self
                .site(self.cities(squadron.nation()), |hex| yard.check_air(squadron, hex))
                .map(|at| Action::PlaceAir { squadron, at });
        }
        let unit = self.pick(building::pool(now, nation))?;
        let yard = Yard::new(now, now.unit(unit).nation);
        let site = self.site(self.cities(now.unit(unit).nation), |hex| yard.check_unit(unit, hex));
        let site = site.or_else(|| self.pick(yard.sites(|hex| yard.check_unit(unit, hex))));
        Some(site.map_or(Action::BuildForLater(unit), |at| Action::Place { units: vec![unit], at }))
    }

    fn redeploy(&mut self) -> Option<Action> {
        if self.percent(6) {
            return self.fly(Mission::Redeploy).map(Action::Fly);
        }
        let unit = self.pick(redeployment::candidates(self.now, self.nation))?;
        let railway = Railway::new(self.now, self.nation, unit).ok()?;
        let at = self.site(railway.reached.marked(), |hex| railway.check(hex))?;
        Some(Action::Place { units: vec![unit], at })
    }

    fn repair(&mut self) -> Option<Action> {
        let (now, nation, disbands) = (self.now, self.nation, self.percent(2));
        let own =
            now.fielded().filter(|(_, unit, _)| now.paymaster(unit.nation) == nation && (unit.reduced || disbands));
        self.pick(own).map(|(unit, ..)| if disbands { Action::Eliminate(unit) } else { Action::Repair(unit) })
    }

    /// Walks a unit hex by hex, mostly toward the nearest enemy unit or objective.
    fn march(&mut self) -> Option<Action> {
        let (now, impulse) = (self.now, self.now.active());
        let fresh = impulse.active.iter().filter(|active| !active.moved).map(|active| active.unit);
        self.try_some(fresh, |player, unit| {
            let (start, enemies) = (now.hex_of(unit), now.enemies(now.unit(unit).nation));
            let foes = now.fielded().filter(|(_, unit, _)| enemies.contains(unit.nation)).map(|(.., hex)| hex);
            let prizes =
                now.map.centres().filter(|site| (site.capital || site.objective) && now.is_held_by(enemies, site.id));
            let goal = match player.rng.random_range(0..10_u32) {
                _ if super::sailing::awaits_craft(now, unit) => return None,
                0..3 => foes.min_by_key(|foe| foe.distance(start)),
                3..9 => prizes.map(|site| site.id).min_by_key(|prize| prize.distance(start)),
                _ => None,
            };
            let goal = goal.or_else(|| player.pick(now.map.grid.within(start, 3)))?;
            let mut path = movement::head_for(now, impulse, unit, goal);
            let careless = player.percent(1);
            while path.len() > 1 && !careless && stacking::would_overstack(now, &[unit], retreat::end(&path)) {
                path.pop();
            }
            let may_stop = path.len() > 1 && movement::check_arrival(now, &[unit], retreat::end(&path)).is_ok();
            may_stop.then(|| Action::March { units: vec![unit], path })
        })
    }

    pub fn fly(&mut self, mission: Mission) -> Option<Sortie> {
        let dispatcher = Dispatcher::new(self.now, self.nation, mission);
        let aim = |player: &mut Self, group: Sortie| {
            let now = player.now;
            let is_legal = |&hex: &Hex| targets::check(now, mission, &group, hex).is_ok();
            let mut prospects = dispatcher.prospects(&group).collect_vec();
            let start = player.rng.random_range(0..=u16::try_from(prospects.len()).ok()?);
            prospects.rotate_left(start.into());
            dispatcher.sorties_to(&group, &[prospects.into_iter().find(is_legal)?]).pop()
        };
        match self.pick(dispatcher.paras()) {
            Some(para) if mission == Mission::Drop || self.percent(30) => {
                let base = self.now.hex_of(para);
                let escorts = dispatcher
                    .squadrons()
                    .into_iter()
                    .filter(|it| mission == Mission::Drop && it.post.base() == Some(base));
                let air = escorts.filter(|_| self.percent(50)).map(|it| (it.wing, it.factors)).collect();
                aim(self, Sortie { path: vec![base], air, para: Some(para) })
            }
            _ => self.try_some(dispatcher.squadrons(), |player, squadron| {
                let group = Sortie::of(player.some_of(squadron));
                aim(player, group)
            }),
        }
    }

    fn attack(&mut self) -> Option<Action> {
        let now = self.now;
        let open = declaration::targets(now);
        let first = self.pick(open.iter().copied())?;
        let line = open.into_iter().filter(|&hex| hex == first || hex.touches(first) && self.percent(15)).collect_vec();
        let all_out = |targets: Vec<Hex>| Attack { units: declaration::strongest(now, &targets), targets };
        let attack = Some(all_out(line))
            .filter(|line| declaration::check(now, line).is_ok())
            .unwrap_or_else(|| all_out(vec![first]));
        let dispatcher = Dispatcher::new(now, self.nation, Mission::OffensiveSupport);
        let mut support = Vec::new();
        for squadron in dispatcher.squadrons() {
            if self.percent(50) {
                let more =
                    [support.clone(), dispatcher.sorties_to(&Sortie::of(self.some_of(squadron)), &[first])].concat();
                if more.len() > support.len() && declaration::declare(now, &attack, &more).is_ok() {
                    support = more;
                }
            }
        }
        Some(Action::Attack { attack, support })
    }
}
