//! The orders of the two move phases. Each has a form that makes it, one that plays it and one that only judges it.

use itertools::Itertools;

use super::*;

/// Finds listed units among some groups, taking the earlier groups first. Cargo counts only if the list names some.
#[track_caller]
pub fn pick(among: Vec<Group>, list: &str) -> Vec<Group> {
    let mut left = among.into_iter().flat_map(Group::units).collect_vec();
    let holds = |unit: Unit| unit.cargo.iter().map(|passenger| passenger.kind).collect_vec();
    let picked = groups(Neutral, list).into_iter().flat_map(Group::units).map(|wanted| {
        let is_meant = |&unit: &Unit| {
            (unit.kind, unit.damaged) == (wanted.kind, wanted.damaged)
                && (wanted.cargo.is_empty() || holds(unit) == holds(wanted))
        };
        left.remove(left.iter().position(is_meant).unwrap_or_else(|| panic!("there is no {list} to pick")))
    });
    picked.sorted().dedup_with_count().map(|(count, unit)| Group(count as u16, unit)).collect()
}

impl Game {
    /// Units of the power on the move. Those that can still move are taken first.
    #[track_caller]
    pub fn own(&self, units: &str, at: Space) -> Vec<Group> {
        let now = self.now();
        pick(now.own(at).sorted_by_key(|group| !now.can_move(group.1, at)).collect(), units)
    }

    #[track_caller]
    pub fn going(&self, units: &str, path: &str) -> Action {
        let path = spaces(path);
        Action::Move(vec![Leg::March { groups: self.own(units, path[0]), path }])
    }

    #[track_caller]
    pub fn go(&mut self, units: &str, path: &str) -> &mut Self {
        self.act(self.going(units, path))
    }

    #[track_caller]
    pub fn may_go(&self, units: &str, path: &str) -> &'static str {
        self.verdict(self.going(units, path))
    }

    #[track_caller]
    pub fn raiding(&self, aircraft: &str, path: &str) -> Action {
        let path = spaces(path);
        Action::Move(vec![Leg::Raid { groups: self.own(aircraft, path[0]), path }])
    }

    #[track_caller]
    pub fn raid(&mut self, aircraft: &str, path: &str) -> &mut Self {
        self.act(self.raiding(aircraft, path))
    }

    #[track_caller]
    pub fn may_raid(&self, aircraft: &str, path: &str) -> &'static str {
        self.verdict(self.raiding(aircraft, path))
    }

    /// One transport sails the zones of a path. The troops board if it starts on land, and land if it ends there.
    #[track_caller]
    pub fn lifting(&self, troops: &str, path: &str) -> Action {
        let (now, path) = (self.now(), spaces(path));
        let route = path.iter().copied().filter(|space| space.is_sea()).collect_vec();
        let kinds = groups(now.power, troops).into_iter().flat_map(Group::units).map(|unit| unit.kind).collect_vec();
        let ships = now.groups_where(route[0], |it| it.kind == Kind::Transport && it.power.sides_with(now.power));
        let Group(_, ship) = ships.min_by_key(|group| (group.1.power != now.power, group.1.duty)).unwrap();
        let boarding = kinds.iter().map(|&kind| (path[0], kind)).filter(|it| it.0.is_land()).collect();
        let landing = path.last().filter(|to| to.is_land()).map(|&to| (to, kinds));
        Action::Move(vec![Leg::Lift(Lift { ship, route, boarding, landing })])
    }

    #[track_caller]
    pub fn lift(&mut self, troops: &str, path: &str) -> &mut Self {
        self.act(self.lifting(troops, path))
    }

    #[track_caller]
    pub fn may_lift(&self, troops: &str, path: &str) -> &'static str {
        self.verdict(self.lifting(troops, path))
    }

    /// Leaves the route, and any transports, to the planner.
    #[track_caller]
    pub fn sending(&self, units: &str, from: &str, to: &str) -> Result<Action, engine::Refusal> {
        let picks = self.own(units, space(from)).into_iter().map(|group| (space(from), group)).collect_vec();
        plan(&self.now(), &picks, space(to), Errand::Move).map(Action::Move)
    }

    #[track_caller]
    pub fn send(&mut self, units: &str, from: &str, to: &str) -> &mut Self {
        self.act(self.sending(units, from, to).unwrap())
    }

    #[track_caller]
    pub fn may_send(&self, units: &str, from: &str, to: &str) -> &'static str {
        self.sending(units, from, to).map_or_else(|refusal| refusal.rule, |action| self.verdict(action))
    }

    #[track_caller]
    pub fn declare(&mut self, on: Power) -> &mut Self {
        self.act(Action::Declare(on))
    }

    pub fn may_declare(&self, on: Power) -> &'static str {
        self.verdict(Action::Declare(on))
    }
}
