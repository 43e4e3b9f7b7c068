//! The free redeployments into a France that has surrendered outright (19.21).

use engine::{Refusal, ensure};
use geography::Hex;

use crate::{
    Action, Cause, Event, Nation, Outcome, Place, Situation, Terrain, UnitId,
    land::{movement, stacking},
    out_of_place,
    politics::{Question, Routine, limits::Passport},
};

pub fn offer(now: &Situation, victor: Nation, left: u8) -> Outcome {
    let has_choice = left > 0 && candidates(now, victor).next().is_some();
    Outcome::default().then_all(has_choice.then(|| Question::Occupation { left }.put_to(victor)))
}

pub fn candidates(now: &Situation, victor: Nation) -> impl Iterator<Item = UnitId> {
    let friends = now.friends(victor);
    let free = now
        .fielded()
        .filter(move |&(_, unit, hex)| friends.contains(unit.nation) && !now.is_beside(now.enemies(unit.nation), hex));
    free.map(|(id, ..)| id)
}

/// The French hexes that a unit can reach as by any redeployment over land (7.12).
pub fn stations(now: &Situation, unit: UnitId) -> Vec<Hex> {
    let (passport, start) = (Passport::of_unit(now, unit), now.hex_of(unit));
    let is_open = |hex| {
        now.is_held_by(passport.friends, hex)
            && passport.bar_to_entry(hex).is_none()
            && !matches!(now.map.site(hex).terrain, Terrain::Mountain | Terrain::Desert)
            && !now.is_beside(passport.enemies, hex)
    };
    let reached = now.map.grid.flood([start], |from, to| now.map.joined_by_land(from, to) && is_open(to));
    let has_room =
        |hex| stacking::check_room(now, &[unit], hex).is_ok() && movement::check_arrival(now, &[unit], hex).is_ok();
    reached.marked().filter(|&hex| hex != start && now.map.is_home(Nation::France, hex) && has_room(hex)).collect()
}

pub fn decide(now: &Situation, victor: Nation, left: u8, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(Outcome::default()),
        Action::Place { ref units, at } => {
            let unit = candidates(now, victor).find(|unit| units[..] == [*unit]);
            let unit =
                unit.ok_or_else(|| Refusal::new("19.21", "Choose one unit of your side that is clear of the enemy"))?;
            ensure!(stations(now, unit).contains(&at), "19.21", "That unit cannot redeploy to that hex of France");
            Ok(Outcome::of(Event::Placed { unit, place: Place::Map(at), cause: Cause::Redeployment })
                .then(Routine::Occupation { victor, left: left - 1 }.into()))
        }
        _ => Err(out_of_place("19.21")),
    }
}
