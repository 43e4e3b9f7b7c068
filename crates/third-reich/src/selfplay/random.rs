//! A player who picks among legal orders by chance, leaning toward the ones that bring on a fight.

use engine::Slot;
use geography::Hex;
use itertools::Itertools;
use rand::Rng;

use crate::{
    Action, Answer, Attack, Chit, Decision, Mission, Nation, Question, Situation, Sortie, Squadron,
    air::{interception, landing, missions::Dispatcher},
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

pub fn answer(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Answer {
    let mut player = Player { now, nation: decision.nation, rng };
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
    pub rng: &'a mut R,
}

impl<R: Rng> Player<'_, R> {
    fn action(&mut self, question: &Question) -> Option<Action> {
        let now = self.now;
        match question {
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
                self.pick(activation::centres(now, self.nation)).map(|(hex, _)| Action::Centre(hex))
            }
            Question::Repair => self.percent(85).then(|| self.repair())?,
            Question::Surprise(_) => self.percent(50).then_some(Action::ReturnChit),
            Question::Move if self.percent(4) => self.fly(Mission::Rebase).map(Action::Fly),
            Question::Move => self.percent(96).then(|| self.march())?,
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
            Question::Intercept => {
                let mission = self.pick(interception::dispatchers(now, self.nation))?.mission;
                let (Mission::Intercept(flight), true) = (mission, self.percent(40)) else { return None };
                self.fly(mission).map(|sortie| Action::Intercept { flight, sortie })
            }
            Question::AirLosses(losses) => self.pick(losses.choices(now)),
            Question::Land => {
                let (squadron, flight) = self.pick(landing::homing_for(now, self.nation))?;
                let (at, factors) = self.pick(landing::places(now, squadron, flight))?;
                self.percent(40).then_some(Action::PlaceAir { squadron: Squadron { factors, ..squadron }, at })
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

    pub fn some_of(&mut self, squadron: Squadron) -> Squadron {
        Squadron { factors: self.rng.random_range(1..=squadron.factors.min(5)), ..squadron }
    }

    fn chits(&mut self) -> Vec<Chit> {
        let mut bought = Vec::new();
        // A second chit would bind a major at peace to a war.
        let is_peaceable = chits::war_chest(self.now, self.nation).is_some() && self.percent(92);
        for chit in chits::mix(self.now, self.nation) {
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
        if nation.is_major() && funds(now, nation) < 30 {
            return None;
        }
        if self.at_sea(25) {
            return self.build_for_the_sea();
        }
        if self.percent(10) {
            let yard = Yard::new(now, nation);
            return self.pick(yard.sites(|hex| yard.check_airbase(hex))).map(Action::BuildAirbase);
        }
        if self.percent(20) {
            let squadron = self.pick(building::air_pool(now, nation))?;
            let (squadron, yard) = (self.some_of(squadron), Yard::new(now, squadron.nation()));
            return self
                .pick(yard.sites(|hex| yard.check_air(squadron, hex)))
                .map(|at| Action::PlaceAir { squadron, at });
        }
        let unit = self.pick(building::pool(now, nation))?;
        let yard = Yard::new(now, now.unit(unit).nation);
        let site = self.pick(yard.sites(|hex| yard.check_unit(unit, hex)));
        Some(site.map_or(Action::BuildForLater(unit), |at| Action::Place { units: vec![unit], at }))
    }

    fn redeploy(&mut self) -> Option<Action> {
        if self.percent(15) {
            return self.fly(Mission::Redeploy).map(Action::Fly);
        }
        let unit = self.pick(redeployment::candidates(self.now, self.nation))?;
        let at = self.pick(Railway::new(self.now, self.nation, unit).ok()?.stations())?;
        Some(Action::Place { units: vec![unit], at })
    }

    fn repair(&mut self) -> Option<Action> {
        let (now, nation, disbands) = (self.now, self.nation, self.percent(2));
        let own =
            now.fielded().filter(|(_, unit, _)| now.paymaster(unit.nation) == nation && (unit.reduced || disbands));
        self.pick(own).map(|(unit, ..)| if disbands { Action::Eliminate(unit) } else { Action::Repair(unit) })
    }

    /// Walks a unit hex by hex, mostly toward the nearest enemy.
    fn march(&mut self) -> Option<Action> {
        let (now, impulse) = (self.now, self.now.active());
        let mut fresh = impulse.active.iter().filter(|active| !active.moved).map(|active| active.unit).collect_vec();
        for _ in 0..12 {
            let unit = self.pick(fresh.iter().copied())?;
            fresh.retain(|&other| other != unit);
            if super::sailing::awaits_craft(now, unit) {
                continue;
            }
            let (start, enemies) = (now.hex_of(unit), now.enemies(now.unit(unit).nation));
            let foes = now.fielded().filter(|(_, unit, _)| enemies.contains(unit.nation)).map(|(.., hex)| hex);
            let capitals =
                enemies.iter().filter_map(|enemy| now.map.capital(enemy)).filter(|&it| now.is_held_by(enemies, it));
            let goal = match self.pick(0..10)? {
                0..5 => foes.min_by_key(|foe| foe.distance(start)),
                5..9 => capitals.min_by_key(|capital| capital.distance(start)),
                _ => self.pick(now.map.grid.within(start, 4)),
            };
            let mut path = movement::head_for(now, impulse, unit, goal.unwrap_or(start));
            let careless = self.percent(1);
            while path.len() > 1 && !careless && stacking::check_room(now, &[unit], retreat::end(&path)).is_err() {
                path.pop();
            }
            if path.len() > 1 && movement::check_arrival(now, &[unit], retreat::end(&path)).is_ok() {
                return Some(Action::March { units: vec![unit], path });
            }
        }
        None
    }

    pub fn fly(&mut self, mission: Mission) -> Option<Sortie> {
        let dispatcher = Dispatcher::new(self.now, self.nation, mission);
        let group = match self.pick(dispatcher.paras()) {
            Some(para) if mission == Mission::Drop || self.percent(30) => {
                let base = self.now.hex_of(para);
                let escorts = dispatcher
                    .squadrons()
                    .into_iter()
                    .filter(|it| mission == Mission::Drop && it.post.base() == Some(base));
                let air = escorts.filter(|_| self.percent(50)).map(|it| (it.wing, it.factors)).collect();
                Sortie { path: vec![base], air, para: Some(para) }
            }
            _ => {
                let is_useful = |&it: &Squadron| mission.leaves_for_good() || dispatcher.has_target(it);
                let squadron = self.pick(dispatcher.squadrons().into_iter().filter(is_useful))?;
                Sortie::of(self.some_of(squadron))
            }
        };
        self.pick(dispatcher.sorties(&group))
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
                if declaration::declare(now, &attack, &more).is_ok() {
                    support = more;
                }
            }
        }
        Some(Action::Attack { attack, support })
    }
}
