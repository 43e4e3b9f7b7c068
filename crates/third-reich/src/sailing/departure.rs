//! A fleet casts off (6.7, 10.1).

use engine::Refusal;
use itertools::Itertools;

use super::{Errand, Event as Sailing, Fleet, Progress, Routine, Voyage, course::Helm, voyage::Admiral};
use crate::{Berth, Cause, Event, Flotilla, Nation::Britain, Outcome, Post, pacific::trains};

impl Admiral<'_> {
    pub fn sail(self, voyage: &Voyage) -> Result<Outcome, Refusal> {
        self.check_company(voyage.from, &voyage.escorts, &voyage.loads)?;
        let helm = self.helm(voyage.from, &voyage.escorts, &voyage.loads);
        self.check_errand(&helm, voyage)?;
        Ok(self.depart(&helm, voyage, Cause::Sailing))
    }

    /// Sails a voyage that is known to be legal.
    pub fn depart(self, helm: &Helm, voyage: &Voyage, cause: Cause) -> Outcome {
        let (now, &Voyage { from, to, errand, .. }) = (self.now, voyage);
        let id = self.fleet.unwrap_or_else(|| now.next_fleet());
        let nation = now.impulse.as_ref().filter(|_| cause == Cause::Sailing).map(|impulse| impulse.nation);
        let fresh = || Fleet::lying_in(nation.or(helm.flagship()).unwrap_or(Britain), from, errand, Progress::Outbound);
        let mut fleet = self.fleet.map_or_else(fresh, |id| now.fleet(id).clone());
        let under_way = |ship| helm.ships.iter().any(|it| it.ship == ship && it.berth.port().is_none());
        let so_far = |ship| if under_way(ship) { fleet.entered(ship) } else { 0 };
        let types = helm.ships.iter().map(|flotilla| flotilla.ship).sorted().dedup();
        fleet.entered = types.map(|ship| (ship, so_far(ship).saturating_add(helm.cost(&voyage.route)))).collect();
        let is_far = fleet.entered.iter().any(|&(ship, zones)| zones > ship.range());
        let tending =
            helm.flagship().filter(|_| is_far).and_then(|it| trains::tend_behind(now, it, fleet.home, &helm.ships));
        fleet.served |= !matches!(errand, Errand::Port | Errand::Call);
        (fleet.from, fleet.to, fleet.errand, fleet.progress) = (from, to, errand, Progress::Outbound);
        fleet.route.clone_from(&voyage.route);

        let moved = |to| move |&flotilla: &Flotilla| Event::ShipsMoved { flotilla, to, cause: Cause::Sailing };
        let mut outcome = Outcome::all(self.staying(&voyage.escorts).iter().map(moved(Berth::Spent(from))))
            .and_all(voyage.escorts.iter().filter(|it| it.berth != id.escorts()).map(moved(id.escorts())));
        for load in &voyage.loads {
            fleet.holds += 1;
            let hold = id.hold(fleet.holds);
            outcome = outcome
                .and_all(load.ships.iter().map(moved(Berth::Sailing(hold))))
                .and_all(load.units.iter().map(|&unit| Sailing::Embarked { unit, hold }.into()))
                .and_all(load.air.map(|squadron| Event::AirMoved { squadron, to: Post::Aboard(hold), cause }));
        }
        let first = usize::from(helm.at_sea.is_some());
        outcome.and_all(tending).and(Sailing::Sailed(id, fleet).into()).then(Routine::Enter(id, first).into())
    }
}
