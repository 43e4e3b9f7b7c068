//! How each event changes a position. No rule is consulted, and no event, however wrong, can panic.

use crate::{
    Activation, Berth, Event, FlightId, Flotilla, Leg, Nation, Nations, Phase, Place, Position, Post, Power, Squadron,
    Stage, Turn, Unit, UnitId, Weather, Wing, economy, sailing,
};

impl Position {
    pub(crate) fn apply(&mut self, event: &Event) {
        if let Event::Placed { unit, place, .. } = *event {
            economy::remember(self, unit, place);
        }
        match event {
            Event::TurnBegan(turn) => self.begin_turn(*turn),
            Event::PhaseBegan { phase, queue } => {
                (self.phase, self.queue) = (*phase, queue.clone());
                self.flights.clear();
                self.politics.approaches.clear();
            }
            Event::Finished(nation) => {
                let queue = self.impulse.as_mut().map_or(&mut self.queue, |impulse| &mut impulse.queue);
                queue.retain(|waiting| waiting != nation);
            }
            Event::WeatherRolled { weather, .. } => self.weather = *weather,
            Event::WeatherCleared => self.weather = Weather::Fair,
            Event::GameEnded { condition } => self.result = Some(*condition),

            Event::Brps { nation, stockpile, .. } => {
                self.power_mut(*nation).economy.iter_mut().for_each(|economy| economy.stockpile = *stockpile);
            }
            Event::BaseGrew { nation, base } => {
                self.power_mut(*nation).economy.iter_mut().for_each(|economy| economy.base = *base);
            }
            Event::WarDeclared { by, on, surprise } => {
                let power = self.power_mut(*by);
                power.plans_war_on = None;
                if *surprise {
                    power.surprises = power.surprises | *on;
                }
            }
            Event::WentToWar(one, other) => {
                self.make_enemies(*one, *other);
                self.make_enemies(*other, *one);
            }
            Event::Allied(one, other) => {
                for (nation, ally) in [(*one, *other), (*other, *one)].into_iter().filter(|it| it.1.is_major()) {
                    self.power_mut(nation).allies = self.power(nation).allies | ally;
                }
            }
            Event::Surrendered { nation, .. } => self.surrender(*nation),
            Event::Conquered { territory, by } => drop(self.conquests.insert(territory.clone(), *by)),
            Event::ControlTaken { nation, hexes } => self.control.extend(hexes.iter().map(|&hex| (hex, *nation))),
            Event::FortressDestroyed(hex) => drop(self.ruins.insert(*hex)),
            Event::AirbaseBuilt { nation, at } => drop(self.airbases.insert(*at, *nation)),
            Event::AirbaseRemoved(hex) => drop(self.airbases.remove(hex)),

            Event::ChitsBought { nation, slots, general_offensive } => {
                self.cup.extend(slots.iter().map(|&slot| (*nation, slot)));
                if self.phase == Phase::PacificChits {
                    self.pacific.today.cup.extend(slots);
                    self.pacific.general_offensives.extend(general_offensive.then_some((*nation, self.turn)));
                } else if *general_offensive {
                    self.power_mut(*nation).general_offensive = Some(self.turn);
                }
            }
            Event::ChitReturned { by, victim } => {
                self.power_mut(*by).surprises = self.power(*by).surprises.without(*victim)
            }
            Event::ChitPlayed { slot, played } => {
                self.cup.retain(|(_, left)| left != slot);
                self.track.push(*played);
            }
            Event::HaltRolled { halted, .. } => self.cup.retain(|_| !halted),
            Event::Activated(impulse) => self.impulse = Some(impulse.clone()),
            Event::ImpulseEnded => {
                self.impulse = None;
                self.sailing.end_impulse();
                self.flights.clear();
            }
            Event::RedeploymentSpent { payer, in_africa_by } => {
                self.power_mut(*payer).redeployments = self.power(*payer).redeployments.saturating_add(1);
                in_africa_by.iter().for_each(|&nation| self.power_mut(nation).redeployed_in_africa = true);
            }

            Event::Placed { unit, place, .. } => self.change(*unit, |unit| {
                unit.place = *place;
                if unit.hex().is_none() {
                    (unit.reduced, unit.spent, unit.dropped) = (false, false, false);
                }
            }),
            Event::Flipped { unit, reduced, .. } => self.change(*unit, |unit| unit.reduced = *reduced),
            Event::Spent(units) => units.iter().for_each(|&unit| self.change(unit, |unit| unit.spent = true)),
            Event::Marched { units, path, .. } => {
                for (&(unit, points), &hex) in units.iter().zip(path.last().into_iter().cycle()) {
                    self.change(unit, |unit| (unit.place, unit.spent) = (Place::Map(hex), true));
                    self.change_activation(unit, |active| (active.points, active.moved) = (points, true));
                }
            }
            Event::Dropped { unit, at } => {
                self.change(*unit, |unit| (unit.place, unit.spent, unit.dropped) = (Place::Map(*at), true, true));
                self.change_activation(*unit, |active| (active.points, active.moved) = (0, true));
            }

            Event::TookOff(flight) => self.flights.push(flight.clone()),
            Event::AirMoved { squadron, to, .. } => self.air.shift(*squadron, *to),
            Event::Arrived(flight) => self.set_leg(*flight, Leg::OnStation),
            Event::Recalled(flights) => flights.iter().for_each(|&flight| self.set_leg(flight, Leg::Homing)),
            Event::Fired { .. } => {}

            Event::ShipsMoved { flotilla, to, .. } => self.navy.shift(*flotilla, *to),
            Event::ShipsTransferred { flotilla, to, prize } => {
                let factors = self.navy.take(*flotilla);
                self.navy.add(Flotilla { nation: *to, prize: *prize, factors, ..*flotilla });
            }
            Event::AirTransferred { squadron, to } => {
                let factors = self.air.take(*squadron);
                self.air.add(Squadron { wing: Wing(*to, squadron.aircraft()), factors, ..*squadron });
            }
            Event::UnitTransferred { unit, to } => self.change(*unit, |unit| unit.nation = *to),
            Event::UnitRaised(unit) => self.units.push(unit.clone()),
            Event::AirRaised(squadron) => self.air.add(*squadron),
            Event::BeachheadPlaced { nation, at } => drop(self.beachheads.insert(*at, *nation)),
            Event::BeachheadRemoved(hex) => drop(self.beachheads.remove(hex)),
            Event::Economy(event) => event.apply(self),
            Event::Sea(event) => event.apply(self),
            Event::Sailing(event) => event.apply(self),
            Event::Politics(event) => event.apply(self),
            Event::Markers(event) => event.apply(self),
            Event::Pacific(event) => event.apply(self),
            Event::Variants(event) => event.apply(self),
            Event::Umpired(edit) => edit.apply(self),
            Event::StageBegan { .. }
            | Event::ExploitationBegan(_)
            | Event::AttackDeclared(_)
            | Event::BattleBegan(_)
            | Event::AdvanceOffered(_) => self.apply_to_impulse(event),
        }
    }

    fn apply_to_impulse(&mut self, event: &Event) {
        let Some(impulse) = &mut self.impulse else { return };
        match event {
            Event::StageBegan { stage, queue } => (impulse.stage, impulse.queue) = (*stage, queue.clone()),
            Event::ExploitationBegan(units) => {
                let before = std::mem::take(&mut impulse.active);
                let renew = |&(unit, points): &(UnitId, u8)| {
                    let mired = before.iter().any(|active| active.unit == unit && active.mired);
                    Activation { unit, points, mired, moved: false, attacked: false }
                };
                impulse.active = units.iter().map(renew).collect();
                (impulse.stage, impulse.exploiting) = (Stage::Movement, true);
            }
            Event::AttackDeclared(attack) => {
                impulse.attacks.push(attack.clone());
                for &unit in &attack.units {
                    self.change(unit, |unit| unit.spent = true);
                    self.change_activation(unit, |active| active.attacked = true);
                }
            }
            Event::BattleBegan(attack) => impulse.attacks.retain(|declared| declared != attack),
            Event::AdvanceOffered(advance) => impulse.advance.clone_from(advance),
            _ => {}
        }
    }

    fn begin_turn(&mut self, turn: Turn) {
        self.turn = turn;
        self.track.clear();
        self.sea.begin_turn();
        self.variants.begin_turn();
        self.pacific.today = Default::default();
        self.industry.begin_turn(turn);
        self.sailing = sailing::State::default();
        for unit in &mut self.units {
            (unit.spent, unit.dropped) = (false, false);
        }
        for power in self.powers.values_mut() {
            (power.surprises, power.redeployments, power.redeployed_in_africa) = (Nations::NONE, 0, false);
        }
        let upright =
            |squadron: Squadron| Squadron { post: squadron.post.base().map_or(squadron.post, Post::Ready), ..squadron };
        self.air = self.air.iter().map(upright).collect::<Vec<_>>().into();
        let upright = |it: Flotilla| Flotilla { berth: it.berth.port().map_or(it.berth, Berth::Ready), ..it };
        self.navy = self.navy.iter().map(upright).collect::<Vec<_>>().into();
    }

    fn make_enemies(&mut self, nations: Nations, enemies: Nations) {
        for nation in nations.iter() {
            let power = self.power_mut(nation);
            (power.enemies, power.allies) = (power.enemies | enemies, power.allies.without(enemies));
            power.plans_war_on.take_if(|victim| enemies.contains(*victim));
        }
    }

    fn surrender(&mut self, nation: Nation) {
        for power in self.powers.values_mut() {
            (power.enemies, power.allies) = (power.enemies.without(nation), power.allies.without(nation));
            power.controller.take_if(|controller| *controller == nation);
        }
        self.politics.vichy_attitude.take_if(|_| nation == Nation::Vichy);
        *self.power_mut(nation) =
            Power { surrendered: Some(self.turn), economy: self.power(nation).economy, ..Power::default() };
    }

    fn set_leg(&mut self, flight: FlightId, leg: Leg) {
        if let Some(flight) = self.flights.get_mut(usize::from(flight.0)) {
            flight.leg = leg;
        }
    }

    pub(crate) fn power_mut(&mut self, nation: Nation) -> &mut Power {
        self.powers.of_mut(nation)
    }

    pub(crate) fn change(&mut self, unit: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.get_mut(usize::from(unit.0)) {
            change(unit);
        }
    }

    fn change_activation(&mut self, unit: UnitId, change: impl FnOnce(&mut Activation)) {
        let mut active = self.impulse.iter_mut().flat_map(|impulse| &mut impulse.active);
        if let Some(activation) = active.find(|activation| activation.unit == unit) {
            change(activation);
        }
    }
}
