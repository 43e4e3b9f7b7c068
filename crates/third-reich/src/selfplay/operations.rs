//! The random player marches, flies and attacks.

use geography::Hex;
use itertools::Itertools;
use rand::Rng;

use super::random::Player;
use crate::{
    Action, Attack, Mission, Sortie,
    air::{missions::Dispatcher, targets},
    combat::{declaration, retreat},
    land::{movement, stacking},
};

impl<R: Rng> Player<'_, R> {
    /// Walks a unit hex by hex, mostly toward the nearest enemy unit or objective.
    pub fn march(&mut self) -> Option<Action> {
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

    pub fn attack(&mut self) -> Option<Action> {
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
