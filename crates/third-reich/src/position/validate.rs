//! Checks a position's structure. Whether it obeys the rules is another matter: rules get corrected.

use engine::Slot;
use geography::Hex;

use crate::{Map, Place, Position, Post, Scenario, air::factors, sea::placement::MAX_POSTINGS};

const MAX_UNITS: usize = 2_000;
const MAX_AIR_FACTORS: u32 = 2_000;
const MAX_NAVAL_FACTORS: u32 = 5_000;
const MAX_BRPS: u32 = 100_000;
const MAX_CHITS: usize = 60;

impl Position {
    pub(crate) fn validate(&self, map: &Map, scenario: &Scenario, slots: Slot) -> Result<(), String> {
        let check = |holds: bool, fault: &str| if holds { Ok(()) } else { Err(fault.to_owned()) };
        check(self.units.len() <= MAX_UNITS && self.flights.len() <= MAX_UNITS, "it has too many units")?;
        check(factors(self.air.iter()) <= MAX_AIR_FACTORS, "it has too many air factors")?;
        let naval_factors: u32 = self.navy.iter().map(|flotilla| u32::from(flotilla.factors)).sum();
        check(naval_factors <= MAX_NAVAL_FACTORS, "it has too many naval factors")?;
        self.validate_records()
            .then_some(())
            .ok_or("its records of the sea or of production are too long or too large")?;
        self.validate_politics()?;
        self.validate_pacific()?;
        check(self.cup.len() + self.track.len() <= MAX_CHITS, "it has too many impulse chits")?;
        check(self.cup.iter().all(|&(_, slot)| slot < slots), "a chit in the cup has no face")?;
        check(self.variants.secret_fronts.values().all(|&slot| slot < slots), "a secret HQ has no face")?;
        check(self.result.is_none_or(|index| usize::from(index) < scenario.victory.len()), "its result is unknown")?;
        for (nation, economy) in self.powers.iter().filter_map(|(nation, power)| Some((nation, power.economy?))) {
            if economy.base.unsigned_abs().max(economy.stockpile.unsigned_abs()) > MAX_BRPS {
                return Err(format!("{nation} has more than {MAX_BRPS} BRPs"));
            }
        }
        for (id, unit) in self.all_units() {
            if unit.back.is_some_and(|back| back == 0 || back >= unit.front.strength) {
                return Err(format!("unit {} has a reduced side that is no weaker than its front, or is 0", id.0));
            }
        }
        check(self.sailing.is_in_bounds(), "its records of fleets are too long")?;
        let flies_in_no_flight = |post| matches!(post, Post::Flight(id) if self.flight(id).path.is_empty());
        check(!self.air.iter().any(|squadron| flies_in_no_flight(squadron.post)), "aircraft are in an unknown flight")?;
        match self.occupied_hexes().find(|&hex| !map.site(hex).terrain.is_passable()) {
            Some(hex) => Err(format!("a piece stands in {hex}, which is not a land hex of the map")),
            None => Ok(()),
        }
    }

    fn validate_records(&self) -> bool {
        let (sea, industry) = (&self.sea, &self.industry);
        let at_sea = [sea.postings.len(), sea.former_postings.len(), sea.convoys.len()];
        let ashore =
            [industry.bought.len(), industry.scrapped.len(), industry.transfers.len(), industry.in_transit.len()];
        at_sea.into_iter().chain(ashore).all(|length| length <= MAX_POSTINGS)
            && industry.bought.iter().all(|(_, cost)| cost.unsigned_abs() <= MAX_BRPS)
    }

    fn occupied_hexes(&self) -> impl Iterator<Item = Hex> {
        let units = self.units.iter().filter_map(|unit| match unit.place {
            Place::Map(hex) | Place::Fortress(hex) => Some(hex),
            _ => None,
        });
        let (bases, ports) =
            (self.air.iter().filter_map(|it| it.post.base()), self.navy.iter().filter_map(|it| it.berth.hex()));
        units.chain(bases).chain(ports).chain(self.airbases.keys().chain(self.beachheads.keys()).copied())
    }
}
